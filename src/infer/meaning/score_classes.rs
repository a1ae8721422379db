//! Which class each of several scores belongs to.

use super::naming::Naming;
use super::pairing::commonest_partners;
use super::{PREDICTION, TRUTH};
use crate::cell;
use crate::dataset::{Columns, Note};
use crate::infer::values::{key, raw_key};
use crate::infer::vocabulary::{distinguishing_parts, is_denial, polarity};
use crate::metrics::ClassId;
use crate::problem::{Finding, Obstacle, Question};
use crate::settings::Answer;
use foldhash::{HashMap, HashSet};

/// An order is checked on about so many rows, from all through the file.
const ROWS_CHECKED: usize = 50_000;

/// What tells the scores apart in their names: `cat` and `dog` for `prob_cat` and `prob_dog`.
pub fn names_in_headers(columns: &Columns, labels: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    if columns.scores.len() < 2 || columns.score_names.iter().any(String::is_empty) {
        return Vec::new();
    }
    let keys: HashSet<String> = labels.map(|label| loose_key(label.as_ref())).collect();
    let names: Vec<&str> = columns.score_names.iter().map(String::as_str).collect();
    distinguishing_parts(&names, |part| keys.contains(&loose_key(part))).iter().map(|part| cell::plain(part)).collect()
}

/// Headers lose punctuation: R makes `Iris.setosa` of `Iris-setosa`.
fn loose_key(name: &str) -> String {
    let key = raw_key(name);
    if cell::value(&key).is_some() { key } else { key.replace([' ', '.', '-'], "") }
}

/// The place that a class names among `count` scores, if it is a whole number.
fn index(name: &str, count: usize) -> Option<usize> {
    let value = cell::value(&key(name))?;
    (value.fract() == 0.0 && (0.0..count as f64).contains(&value)).then_some(value as usize)
}

fn are_words(headers: &[String]) -> bool {
    !headers.is_empty()
        && headers.iter().all(|header| cell::value(&key(header)).is_none())
        && headers.iter().collect::<HashSet<_>>().len() == headers.len()
}

/// Of two scores, the one called `negative` or `no`.
fn denial(headers: &[String]) -> Option<usize> {
    headers.iter().position(|header| is_denial(&key(header))).filter(|_| headers.len() == 2)
}

/// Gives classes that are mere indexes the scores' names, and tells whether there were any.
pub fn name_indexes(headers: &[String], naming: &mut Naming) -> bool {
    let (mut is_indexed, denial) = (false, denial(headers).unwrap_or(0));
    for side in [TRUTH, PREDICTION].into_iter().filter(|_| are_words(headers)) {
        // Negative truths mark unlabelled rows.
        let is_index = |name: &&str| index(name, headers.len()).is_some() || name.starts_with('-');
        let classes = naming.classes(side);
        // Of two scores, though, -1 and 1 are the two classes, and of three, -1, 0 and 1.
        let is_signed = classes.contains(&"-1") && !classes.contains(&&*(headers.len() - 1).to_string())
            || classes.len() == 2 && classes.contains(&"-1");
        if classes.iter().all(is_index) && !classes.is_empty() && !is_signed {
            naming.rename(side, |name| {
                Some(index(name, headers.len()).map_or(name, |at| &headers[at ^ denial]).to_owned())
            });
            is_indexed = true;
        }
    }
    is_indexed
}

/// The class of each score. `is_indexed` tells that classes have taken the scores' names.
pub fn match_scores(
    headers: &[String],
    naming: &Naming,
    is_indexed: bool,
    is_multilabel: bool,
    notes: &mut Vec<Note>,
) -> Result<Vec<String>, Obstacle> {
    let (columns, count) = (naming.columns, naming.columns.scores.len());
    let ask = |ways: Vec<Vec<String>>| {
        let mut classes = naming.all_classes();
        cell::sort_naturally(&mut classes);
        let title = |(at, name): (usize, &String)| {
            if name.is_empty() { format!("{}[{at}]", columns.score_title) } else { name.clone() }
        };
        let columns = columns.score_names.iter().enumerate().map(title).collect();
        Question::WhichScoreClasses { columns, classes }.with(ways.into_iter().map(Answer::ScoreClasses))
    };
    let named = by_name(headers, naming);
    if let Some(classes) = named.clone().filter(|_| !is_indexed) {
        return Ok(classes);
    }
    let matched = named.map(|classes| (classes, false)).or_else(|| by_order(headers, naming));
    if is_multilabel {
        let (classes, is_assumed) = matched.ok_or_else(|| ask(Vec::new()))?;
        notes.extend(is_assumed.then(|| Finding::ScoreOrderAssumed { classes: classes.clone() }.into()));
        return Ok(classes);
    }

    // The highest score is the predicted class's, and more often than not the true one's.
    let side = if columns.has_predictions() { PREDICTION } else { TRUTH };
    let rows = columns.best().column.iter().zip(naming.column(side).ids()).step_by(columns.rows() / ROWS_CHECKED + 1);
    let votes: Vec<(usize, &str)> = rows
        .filter(|(at, _)| **at != ClassId::MAX)
        .filter_map(|(&at, cell)| Some((usize::from(at), naming.class_of(side, cell as usize)?)))
        .collect();
    let agreement = |order: &[String]| {
        votes.iter().filter(|(at, class)| order[*at] == *class).count() as f64 / votes.len().max(1) as f64
    };
    let shown = || {
        let partners = commonest_partners(votes.iter().copied());
        let taken: HashSet<&str> = partners.values().copied().collect();
        let mut rest = naming
            .all_classes()
            .into_iter()
            .filter(|class| !taken.contains(class.as_str()))
            .chain((1..).map(|at| format!("({at})")));
        (
            (0..count)
                .filter_map(|at| partners.get(&at).map(|class| (*class).to_owned()).or_else(|| rest.next()))
                .collect::<Vec<_>>(),
            partners.len(),
        )
    };
    let own = matched.as_ref().map_or(0.0, |(classes, _)| agreement(classes));
    if own < 0.9 && !votes.is_empty() {
        let (classes, seen) = shown();
        if side == PREDICTION
            && agreement(&classes) >= 0.95
            && seen + 1 >= count.min(naming.all_classes().len())
            && votes.len() > 2 * seen
        {
            notes.push(Finding::ScoreOrderFromPredictions { classes: classes.clone() }.into());
            return Ok(classes);
        }
        let is_far_better = agreement(&classes) > own + 0.25 && votes.len() >= 10 * count;
        if matched.is_none() || is_far_better || (side == PREDICTION && own < 0.5) {
            return Err(ask([classes].into_iter().chain(matched.map(|(classes, _)| classes)).collect()));
        }
    }
    let (classes, is_assumed) = matched.ok_or_else(|| ask(Vec::new()))?;
    // Predictions that follow the order in every row, and for every class, leave nothing assumed.
    let is_confirmed = side == PREDICTION && own == 1.0 && naming.classes(PREDICTION).len() + 1 >= count;
    notes.extend((is_assumed && !is_confirmed).then(|| Finding::ScoreOrderAssumed { classes: classes.clone() }.into()));
    Ok(classes)
}

/// `None` unless the headers name the classes.
fn by_name(headers: &[String], naming: &Naming) -> Option<Vec<String>> {
    let classes = naming.all_classes();
    let by_key: HashMap<String, &String> = classes.iter().rev().map(|name| (loose_key(name), name)).collect();
    let exact: HashSet<&String> = classes.iter().collect();
    let found: Vec<Option<&String>> =
        headers.iter().map(|header| exact.get(header).or_else(|| by_key.get(&loose_key(header))).copied()).collect();
    let named: HashSet<&str> = found.iter().flatten().map(|class| class.as_str()).collect();
    let covers_truth = naming.classes(TRUTH).iter().all(|class| named.contains(class));
    let is_named = !named.is_empty()
        && (covers_truth || named.len() == headers.len() || (are_words(headers) && named.len() * 2 > headers.len()));
    is_named.then(|| found.iter().zip(headers).map(|(class, header)| class.unwrap_or(header).clone()).collect())
}

/// By the places of a vector, by the classes as indexes, or in scikit-learn's order. Also tells whether that is assumed.
fn by_order(headers: &[String], naming: &Naming) -> Option<(Vec<String>, bool)> {
    let (count, all) = (naming.columns.scores.len(), naming.all_classes());
    let mut classes =
        if all.len() == count { all } else { naming.classes(TRUTH).into_iter().map(String::from).collect() };
    if naming.cells[TRUTH].is_vector && classes.len() == count {
        return Some((classes, false));
    }
    let indexes: Option<HashMap<usize, &String>> =
        classes.iter().map(|class| Some((index(class, count)?, class))).collect();
    if let Some(indexes) = indexes {
        return Some((
            (0..count).map(|at| indexes.get(&at).map_or_else(|| at.to_string(), |class| (*class).clone())).collect(),
            false,
        ));
    }
    let are_numbers = classes.iter().all(|name| cell::value(&key(name)).is_some());
    if are_numbers {
        cell::sort_naturally(&mut classes)
    } else {
        classes.sort()
    }
    if let (Some(denial), [first, second]) = (denial(headers), &classes[..])
        && polarity([&key(first), &key(second)]) == Some(denial)
    {
        classes.reverse();
    }
    (classes.len() == count).then_some((classes, !are_numbers))
}
