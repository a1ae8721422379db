//! Which class each of several scores belongs to.

use super::Columns;
use super::best::Best;
use super::classes::{Naming, PREDICTION, TRUTH};
use super::notes::Notes;
use crate::infer::{distinguishing_parts, polarity};
use crate::metrics::ClassId;
use crate::problem::{Finding, Question};
use crate::spelling;
use foldhash::{HashMap, HashSet};

/// What tells the scores apart in their names: `cat` and `dog` for `prob_cat` and `prob_dog`.
pub fn names_in_headers(columns: &Columns, labels: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    if columns.scores.len() < 2 || columns.score_names.iter().any(String::is_empty) {
        return Vec::new();
    }
    let keys: HashSet<String> = labels.map(|label| loose_key(label.as_ref())).collect();
    let names: Vec<&str> = columns.score_names.iter().map(String::as_str).collect();
    distinguishing_parts(&names, |part| keys.contains(&loose_key(part)))
        .iter()
        .map(|part| spelling::plain(part))
        .collect()
}

/// Headers lose punctuation: R makes `Iris.setosa` of `Iris-setosa`.
fn loose_key(name: &str) -> String {
    let key = spelling::raw_key(name);
    if spelling::value(&key).is_some() { key } else { key.replace([' ', '.', '-'], "") }
}

/// The place that a class names among `count` scores, if it is a whole number.
fn index(name: &str, count: usize) -> Option<usize> {
    let value = spelling::value(&spelling::key(name))?;
    (value.fract() == 0.0 && (0.0..count as f64).contains(&value)).then_some(value as usize)
}

fn are_words(headers: &[String]) -> bool {
    !headers.is_empty()
        && headers.iter().all(|header| spelling::value(&spelling::key(header)).is_none())
        && headers.iter().collect::<HashSet<_>>().len() == headers.len()
}

/// Of two scores, the one called `negative` or `no`. That is class 0 wherever it stands, while `benign` may be either.
fn denial(headers: &[String]) -> Option<usize> {
    let is_denial = |header: &String| {
        let key = spelling::key(header);
        ["neg", "negative", "no", "not", "non", "阴性", "负类"]
            .contains(&key.split([' ', '-']).next().unwrap_or_default())
    };
    headers.iter().position(is_denial).filter(|_| headers.len() == 2)
}

/// Gives classes that are mere indexes the scores' names, and tells whether there were any.
pub fn name_indexes(headers: &[String], naming: &mut Naming) -> bool {
    let (mut is_indexed, denial) = (false, denial(headers).unwrap_or(0));
    for side in [TRUTH, PREDICTION].into_iter().filter(|_| are_words(headers)) {
        // Negative truths mark unlabelled rows, and are pointed out later.
        let is_index = |name: &&str| index(name, headers.len()).is_some() || name.starts_with('-');
        let classes = naming.classes(side);
        // Of two scores, though, -1 and 1 are the two classes.
        let is_signed = headers.len() == 2 && classes.contains(&"-1") && !classes.contains(&"0");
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
/// `best` is given where each row has one label, so that the match can be checked against the predictions.
pub fn match_scores(
    columns: &Columns,
    headers: &[String],
    naming: &Naming,
    is_indexed: bool,
    best: Option<&Best>,
    notes: &mut Notes,
) -> Result<Vec<String>, Question> {
    let count = columns.scores.len();
    let (index, are_words, denial) = (|name: &str| index(name, count), are_words(headers), denial(headers));
    let mut classes = naming.all_classes();
    let is_unlabelled =
        |name: &String| spelling::value(name).is_some_and(|value| value < 0.0) && !headers.contains(name);
    if classes.len() > count || classes.iter().any(|name| name == "-100") {
        classes.retain(|name| !is_unlabelled(name));
    }

    let by_key: HashMap<String, &String> = classes.iter().rev().map(|name| (loose_key(name), name)).collect();
    let exact: HashSet<&String> = classes.iter().collect();
    let by_name: Vec<Option<&String>> =
        headers.iter().map(|header| exact.get(header).or_else(|| by_key.get(&loose_key(header))).copied()).collect();
    let named = by_name.iter().flatten().collect::<HashSet<_>>();
    let covers = |side| {
        naming
            .classes(side)
            .iter()
            .all(|name| is_unlabelled(&(*name).to_owned()) || named.contains(&&(*name).to_owned()))
    };
    let is_named =
        !named.is_empty() && (covers(TRUTH) || named.len() == count || (are_words && named.len() * 2 > count));

    let truths: Vec<String> =
        naming.classes(TRUTH).into_iter().map(String::from).filter(|name| exact.contains(name)).collect();
    let mut in_order = if classes.len() == count { classes.clone() } else { truths };
    let are_numbers = in_order.iter().all(|name| spelling::value(&spelling::key(name)).is_some());
    if are_numbers {
        spelling::sort_naturally(&mut in_order)
    } else {
        in_order.sort()
    }
    if let (Some(denial), [first, second]) = (denial, &in_order[..])
        && polarity([&spelling::key(first), &spelling::key(second)]) == Some(denial)
    {
        in_order.reverse();
    }
    let question = || {
        let mut classes = classes.clone();
        spelling::sort_naturally(&mut classes);
        let title = |(at, name): (usize, &String)| {
            if name.is_empty() { format!("{}[{at}]", columns.score_title) } else { name.clone() }
        };
        Question::WhichScoreClasses { columns: columns.score_names.iter().enumerate().map(title).collect(), classes }
    };
    let (matched, is_assumed) = if is_named {
        (by_name.iter().zip(headers).map(|(class, header)| class.unwrap_or(header).clone()).collect(), false)
    } else if !in_order.is_empty() && in_order.iter().all(|name| index(name).is_some()) {
        let name = |at: usize| by_key.get(&at.to_string()).map_or_else(|| at.to_string(), |name| (*name).clone());
        ((0..count).map(name).collect(), false)
    } else if in_order.len() == count {
        (in_order, !are_numbers)
    } else {
        return Err(question());
    };

    let votes = best.filter(|_| !is_named || is_indexed).map(|best| votes(naming, best)).unwrap_or_default();
    let all: usize = votes.values().sum();
    let agreeing = |order: &[String]| {
        votes.iter().filter(|((at, class), _)| order[*at] == *class).map(|(_, rows)| rows).sum::<usize>()
    };
    let is_comparable = votes.keys().any(|(_, class)| matched.iter().any(|each| each == class));
    if is_comparable && agreeing(&matched) * 10 < all * 9 {
        // The predictions themselves may show another order.
        let favourite = |at: usize| {
            votes
                .iter()
                .filter(|((each, _), _)| *each == at)
                .max_by_key(|((_, class), rows)| (**rows, *class))
                .map(|((_, class), _)| (*class).to_owned())
        };
        let shown: Option<Vec<String>> = (0..count).map(favourite).collect();
        match shown
            .filter(|order| order.iter().collect::<HashSet<_>>().len() == count && agreeing(order) * 100 >= all * 95)
        {
            Some(classes) => {
                notes.on_file(Finding::ScoreOrderFromPredictions { classes: classes.clone() });
                return Ok(classes);
            }
            None if agreeing(&matched) * 2 < all => return Err(question()),
            None => {}
        }
    }
    // Predictions that follow the order in every row, and for every class, leave nothing assumed.
    let is_confirmed = all > 0 && agreeing(&matched) == all && votes.len() + 1 >= count;
    if is_assumed && !is_confirmed {
        notes.on_file(Finding::ScoreOrderAssumed { classes: matched.clone() });
    }
    Ok(matched)
}

/// How many rows have each pair of highest score and predicted class.
fn votes<'a>(naming: &'a Naming, best: &Best) -> HashMap<(usize, &'a str), usize> {
    let mut by_spelling = HashMap::<(ClassId, u32), usize>::default();
    let rows = best.column.iter().zip(naming.columns[PREDICTION].ids()).filter(|(column, _)| **column != ClassId::MAX);
    rows.for_each(|(&column, id)| *by_spelling.entry((column, id)).or_default() += 1);
    let mut votes = HashMap::default();
    for ((column, id), rows) in by_spelling {
        if let Some(class) = naming.class_of(PREDICTION, id as usize) {
            *votes.entry((usize::from(column), class)).or_default() += rows;
        }
    }
    votes
}
