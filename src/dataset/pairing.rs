//! Truth and predictions that name their classes differently.

use super::classes::{Naming, PREDICTION, TRUTH};
use crate::infer::polarity;
use crate::number;
use crate::problem::{Cause, Obstacle, Question};
use crate::spelling;
use foldhash::{HashMap, HashSet};

/// More unshared names than this are ids or free text, not classes to pair.
const MOST_PAIRED: usize = 1000;

/// Applies the user's `pairs`, or asks for them if the columns share no class or count from different starts.
pub fn pair_classes(naming: &mut Naming, pairs: Option<&[(String, String)]>) -> Result<(), Obstacle> {
    if let Some(pairs) = pairs {
        let pairs: HashMap<&str, &str> =
            pairs.iter().map(|(predicted, truth)| (predicted.as_str(), truth.as_str())).collect();
        naming.rename(PREDICTION, |name| Some(pairs.get(name).copied().unwrap_or(name).to_owned()));
        return Ok(());
    }
    let [mut truths, mut predicted] = [TRUTH, PREDICTION].map(|side| naming.classes(side));
    let is_true: HashSet<&str> = truths.iter().copied().collect();
    let shared = predicted.iter().filter(|name| is_true.contains(*name)).count();
    // Only numbers can be another vocabulary and still share a name.
    if shared > 0 && values(&truths).is_empty() {
        return Ok(());
    }
    spelling::sort_naturally(&mut truths);
    spelling::sort_naturally(&mut predicted);
    let (true_values, predicted_values) = (values(&truths), values(&predicted));
    let shift = shift_between(&true_values, &predicted_values);
    // -1 and 1 on one side, and 0 and 1 on the other.
    let is_signed =
        matches!((&true_values[..], &predicted_values[..]), ([-1.0, 1.0], [0.0, 1.0]) | ([0.0, 1.0], [-1.0, 1.0]));
    // One row, or one class missed every time, is no evidence of another vocabulary.
    let is_tiny = true_values.len() == 1 && predicted_values.len() == 1;
    let is_one_vocabulary = shared > 0 && shift.is_none() && !is_signed;
    if predicted.is_empty() || truths.is_empty() || is_tiny || is_one_vocabulary {
        return Ok(());
    }
    let rows = naming.columns[TRUTH].rows();
    for (side, distinct) in [(TRUTH, truths.len()), (PREDICTION, predicted.len())] {
        if shared == 0 && (distinct > MOST_PAIRED || (distinct == rows && rows > 20)) {
            return Err(Cause::NotLabels { column: naming.columns[side].titles[0].clone(), distinct }.into());
        }
    }
    let suggested = suggest(naming, &truths, &predicted, shift);
    Err(Question::HowClassesPair { truths: truths.iter().map(|name| (*name).to_owned()).collect(), suggested }.into())
}

/// Empty unless all the names are numbers.
fn values(names: &[&str]) -> Vec<f64> {
    names.iter().map(|name| spelling::value(name)).collect::<Option<_>>().unwrap_or_default()
}

/// What to add to a prediction, if one side counts from 0 and the other from 1. Both are sorted.
fn shift_between(truths: &[f64], predicted: &[f64]) -> Option<f64> {
    let is_one_ahead =
        |a: &[f64], b: &[f64]| matches!(a, [1.0, .., _]) && b.first() == Some(&0.0) && a.last() > b.last();
    is_one_ahead(truths, predicted).then_some(1.0).or(is_one_ahead(predicted, truths).then_some(-1.0))
}

/// A true class for each predicted one: by the shift, by which is the positive one, or by the rows that they share.
fn suggest(naming: &Naming, truths: &[&str], predicted: &[&str], shift: Option<f64>) -> Vec<(String, String)> {
    let positive = |names: &[&str]| match names {
        [first, second] => polarity([&spelling::key(first), &spelling::key(second)]),
        _ => None,
    };
    let is_same_order = positive(truths).zip(positive(predicted)).map(|(a, b)| a == b);
    let partners = commonest_partners(naming);
    let partner = |at: usize, name: &str| match (shift.zip(spelling::value(name)), is_same_order) {
        (Some((shift, value)), _) => number::exact(value + shift),
        (None, Some(is_same)) => truths[if is_same { at } else { 1 - at }].to_owned(),
        (None, None) => partners.get(name).copied().unwrap_or(name).to_owned(),
    };
    predicted.iter().enumerate().map(|(at, &name)| (name.to_owned(), partner(at, name))).collect()
}

/// Pairs the classes off one to one, those that most often share a row first.
fn commonest_partners<'a>(naming: &'a Naming) -> HashMap<&'a str, &'a str> {
    let mut by_spelling = HashMap::<(u32, u32), usize>::default();
    naming.columns[TRUTH]
        .ids()
        .zip(naming.columns[PREDICTION].ids())
        .for_each(|(a, b)| *by_spelling.entry((a, b)).or_default() += 1);
    let named = |((a, b), rows)| {
        Some((usize::MAX - rows, naming.class_of(TRUTH, a as usize)?, naming.class_of(PREDICTION, b as usize)?))
    };
    let mut together: Vec<(usize, &str, &str)> = by_spelling.into_iter().filter_map(named).collect();
    together.sort();
    let (mut partners, mut taken) = (HashMap::default(), HashSet::default());
    for (_, truth, predicted) in together {
        if !partners.contains_key(predicted) && taken.insert(truth) {
            partners.insert(predicted, truth);
        }
    }
    partners
}
