//! Truth and predictions that name their classes differently.

use super::naming::Naming;
use super::{PREDICTION, TRUTH};
use crate::cell;
use crate::dataset::{Note, Origin};
use crate::infer::values::key;
use crate::infer::vocabulary::{polarity, yes_or_no};
use crate::problem::{Cause, Finding, Obstacle, Question};
use crate::settings::{Answer, MeaningChoices};
use foldhash::{HashMap, HashSet};
use std::hash::Hash;

/// More unshared names than this are ids or free text, not classes to pair.
const MOST_PAIRED: usize = 1000;

type Pairs = Vec<(String, String)>;

/// Gives predicted classes, and the scores named for them, the truth's names. Asks, unless their words leave one way.
pub fn pair_classes(
    naming: &mut Naming,
    headers: &mut [String],
    choices: &MeaningChoices,
    notes: &mut Vec<Note>,
) -> Result<(), Obstacle> {
    let pairs = match &choices.pairs {
        Some(pairs) => pairs.clone(),
        None if naming.columns.origin == Origin::Typed => Vec::new(),
        None => {
            let pairs = infer_pairs(naming, choices)?;
            notes.extend((!pairs.is_empty()).then(|| Finding::Paired { pairs: pairs.clone() }.into()));
            pairs
        }
    };
    let pairs: HashMap<&str, &str> =
        pairs.iter().map(|(predicted, truth)| (predicted.as_str(), truth.as_str())).collect();
    if headers.iter().all(|header| pairs.contains_key(header.as_str())) {
        headers.iter_mut().for_each(|header| *header = pairs[header.as_str()].to_owned());
    }
    naming.rename(PREDICTION, |name| Some(pairs.get(name).copied().unwrap_or(name).to_owned()));
    Ok(())
}

fn infer_pairs(naming: &Naming, choices: &MeaningChoices) -> Result<Pairs, Obstacle> {
    let [mut truths, mut predicted] = [TRUTH, PREDICTION].map(|side| naming.classes(side));
    truths.retain(|name| !choices.unlabelled.iter().any(|each| each == name));
    let [is_true, is_predicted] = [&truths, &predicted].map(|names| names.iter().copied().collect::<HashSet<_>>());
    if is_predicted.is_subset(&is_true) || is_true.is_subset(&is_predicted) {
        return Ok(Vec::new());
    }
    if naming.columns.origin == Origin::Rows {
        cell::sort_naturally(&mut truths);
        cell::sort_naturally(&mut predicted);
    }
    let missed: Vec<&str> = truths.iter().copied().filter(|name| !is_predicted.contains(name)).collect();
    let strays: Vec<&str> = predicted.iter().copied().filter(|name| !is_true.contains(name)).collect();
    let is_disjoint = missed.len() == truths.len();
    if let Some(pairs) = by_their_words(&missed, &strays).filter(|pairs| is_disjoint || pairs.len() > 1) {
        return Ok(pairs);
    }
    // One column counts from 0 and the other from 1, or one has -1 for the other's 0.
    let [true_values, predicted_values] = [&truths, &predicted]
        .map(|names| names.iter().map(|name| cell::value(name)).collect::<Option<Vec<_>>>().unwrap_or_default());
    let is_one_ahead =
        |a: &[f64], b: &[f64]| matches!(a, [1.0, .., _]) && b.first() == Some(&0.0) && a.last() > b.last();
    let shift =
        is_one_ahead(&true_values, &predicted_values)
            .then_some(1.0)
            .or(is_one_ahead(&predicted_values, &true_values).then_some(-1.0));
    let is_signed =
        matches!((&true_values[..], &predicted_values[..]), ([-1.0, 1.0], [0.0, 1.0]) | ([0.0, 1.0], [-1.0, 1.0]));
    // Common true classes that are never predicted, beside common predictions that are never true.
    let rows = naming.columns.rows();
    let are_common = |side: usize, names: &[&str]| {
        let frequencies = naming.frequencies(side);
        names.iter().map(|name| frequencies[name]).filter(|&rows| rows >= 4).sum::<usize>() * 10 >= rows
    };
    // One row, or one class missed every time, is no evidence of another vocabulary.
    let is_tiny = true_values.len() == 1 && predicted_values.len() == 1;
    if is_tiny
        || !(is_disjoint
            || is_signed
            || shift.is_some()
            || (are_common(TRUTH, &missed) && are_common(PREDICTION, &strays)))
    {
        return Ok(Vec::new());
    }
    for (side, distinct) in [(TRUTH, truths.len()), (PREDICTION, predicted.len())] {
        if is_disjoint && (distinct > MOST_PAIRED || (distinct == rows && rows > 20)) {
            return Err(Cause::NotLabels { column: naming.column(side).titles[0].clone(), distinct }.into());
        }
    }
    let ways = ways_to_pair(naming, &truths, &predicted, shift);
    let suggested = predicted
        .iter()
        .map(|&name| ways[0].iter().find(|(from, _)| from == name).cloned().unwrap_or((name.into(), name.into())))
        .collect();
    let question =
        Question::HowClassesPair { truths: truths.iter().map(|name| (*name).to_owned()).collect(), suggested };
    Err(question.with(ways.into_iter().filter(|pairs| !pairs.is_empty()).chain([Vec::new()]).map(Answer::Pairs)))
}

/// `yes` for 1, `pos` for `positive`, `2 stars` for 2, or option `B` for index 1. Each true class that is never predicted must have its own.
fn by_their_words(missed: &[&str], strays: &[&str]) -> Option<Pairs> {
    fn is_same_answer(a: &str, b: &str) -> bool {
        yes_or_no(a).is_some() && yes_or_no(a) == yes_or_no(b)
    }
    fn is_short_for(a: &str, b: &str) -> bool {
        a.chars().all(char::is_alphabetic) && b.starts_with(&a.to_lowercase())
    }
    fn is_option(letter: &str, index: &str) -> bool {
        matches!(letter.as_bytes(), [letter @ b'A'..=b'J'] if index == (letter - b'A').to_string())
    }
    fn is_numbered(name: &str, number: &str) -> bool {
        let mut numbers = name.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        cell::value(name).is_none() && numbers.next() == Some(number) && numbers.next().is_none()
    }
    let by = |rule: fn(&str, &str) -> bool| {
        let partner = |truth: &&str| {
            let own = key(truth);
            let mut partners = strays.iter().filter(|stray| rule(&own, &key(stray)) || rule(&key(stray), &own));
            partners
                .next()
                .filter(|_| partners.next().is_none())
                .map(|stray| ((*stray).to_owned(), (*truth).to_owned()))
        };
        let pairs: Pairs = missed.iter().map(partner).collect::<Option<_>>()?;
        (pairs.iter().map(|(stray, _)| stray).collect::<HashSet<_>>().len() == pairs.len()).then_some(pairs)
    };
    let rules: [fn(&str, &str) -> bool; 4] = [is_same_answer, is_short_for, is_numbered, is_option];
    rules.into_iter().filter(|_| missed.len() <= 10).find_map(by)
}

/// By the shift, by which is the positive one, by the rows that they share, and by their order. There is at least one.
fn ways_to_pair(naming: &Naming, truths: &[&str], predicted: &[&str], shift: Option<f64>) -> Vec<Pairs> {
    let zipped = |truths: &[&str]| {
        predicted.iter().zip(truths).map(|(&from, &to)| (from.to_owned(), to.to_owned())).collect::<Pairs>()
    };
    let shifted = |shift: f64| {
        predicted
            .iter()
            .filter_map(|&name| Some((name.to_owned(), crate::number::exact(cell::value(name)? + shift))))
            .collect()
    };
    let positive = |names: &[&str]| polarity([&key(names[0]), &key(names[1])]);
    let mut ways: Vec<Pairs> = shift.map(shifted).into_iter().collect();
    if let (&[first, second], [_, _]) = (truths, predicted) {
        let is_crossed = positive(truths).zip(positive(predicted)).is_some_and(|(a, b)| a != b);
        let mut both = [zipped(truths), zipped(&[second, first])];
        both.rotate_left(usize::from(is_crossed));
        ways.extend(both);
    }
    let rows = naming.column(PREDICTION).ids().zip(naming.column(TRUTH).ids());
    let partners = commonest_partners(
        rows.filter_map(|(a, b)| naming.class_of(PREDICTION, a as usize).zip(naming.class_of(TRUTH, b as usize))),
    );
    ways.push(
        predicted.iter().filter_map(|&name| Some((name.to_owned(), (*partners.get(name)?).to_owned()))).collect(),
    );
    ways.extend((truths.len() == predicted.len()).then(|| zipped(truths)));
    let mut seen = HashSet::default();
    ways.retain(|pairs| seen.insert(pairs.clone()));
    ways
}

/// Pairs the two sides off one to one, those that most often share a row first.
pub fn commonest_partners<A: Copy + Hash + Ord, B: Copy + Hash + Ord>(
    rows: impl Iterator<Item = (A, B)>,
) -> HashMap<A, B> {
    let mut together = HashMap::<(A, B), usize>::default();
    rows.for_each(|pair| *together.entry(pair).or_default() += 1);
    let mut together: Vec<((A, B), usize)> = together.into_iter().collect();
    together.sort_by_key(|&(pair, rows)| (usize::MAX - rows, pair));
    let (mut partners, mut taken) = (HashMap::default(), HashSet::default());
    for ((first, second), _) in together {
        if !partners.contains_key(&first) && taken.insert(second) {
            partners.insert(first, second);
        }
    }
    partners
}
