//! What sort of values a column holds.

use crate::cell;
use foldhash::HashSet;

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// Nothing, or scores too patchy to use.
    Blank,
    Whole,
    Fraction,
    Text,
    /// Lists of labels, or of 0s and 1s.
    Lists,
    /// Lists of this many scores.
    Vectors(usize),
    /// A score for each of these names.
    Named(Vec<String>),
}

impl Kind {
    /// `numbers` are those of the cells that are numbers.
    pub fn of(cells: &[&str], numbers: impl Iterator<Item = f64> + Clone) -> Self {
        let filled: Vec<&str> = cells.iter().copied().filter(|cell| !cell::is_missing(cell)).collect();
        let bracketed =
            filled.iter().filter(|cell| cell::unwrap_call(cell).ends_with([']', ')', '}', '】', '］'])).count();
        let numeric = numbers.clone().count();
        // `[1]` is a number too, but beside `[1, 2]` it is a list.
        let is_numeric = is_most(numeric, &filled) && (bracketed == 0 || numeric == filled.len());
        if filled.is_empty() {
            Self::Blank
        } else if is_numeric {
            if has_fraction(numbers) { Self::Fraction } else { Self::Whole }
        } else if let Some(kind) = vectors(&filled) {
            kind
        } else if !is_most(bracketed, &filled) {
            Self::Text
        } else if let Some(kind) = named_scores(&filled) {
            kind
        } else if is_most(filled.iter().filter_map(|cell| cell::items(cell)).count(), &filled) {
            Self::Lists
        } else {
            Self::Text
        }
    }
}

fn is_most(count: usize, cells: &[&str]) -> bool {
    count * 10 >= cells.len() * 7
}

fn has_fraction(mut values: impl Iterator<Item = f64>) -> bool {
    values.any(|value| value.fract() != 0.0)
}

/// `None` unless the cells are lists of scores.
fn vectors(cells: &[&str]) -> Option<Kind> {
    let mut values = Vec::new();
    let length_of = |cell: &&str| {
        let before = values.len();
        cell::numbers(cell.as_bytes(), &mut values).then_some(values.len() - before)
    };
    let lengths: Vec<usize> = cells.iter().filter_map(length_of).collect();
    if !is_most(lengths.len(), cells) || !has_fraction(values.into_iter()) {
        return None;
    }
    let length = *lengths.get(lengths.len() / 2)?;
    let is_usual = is_most(lengths.iter().filter(|&&each| each == length).count(), cells);
    let is_longest = lengths.iter().all(|&each| each <= length);
    Some(if length > 1 && is_usual && is_longest { Kind::Vectors(length) } else { Kind::Blank })
}

/// `None` unless the cells give scores by name.
fn named_scores(cells: &[&str]) -> Option<Kind> {
    let rows: Vec<_> = cells.iter().filter_map(|cell| cell::named_numbers(cell)).collect();
    if !is_most(rows.len(), cells) || !has_fraction(rows.iter().flatten().map(|(_, value)| *value)) {
        return None;
    }
    let all: HashSet<&str> = rows.iter().flatten().map(|(name, _)| &**name).collect();
    let names: Vec<String> = rows.first()?.iter().map(|(name, _)| name.to_string()).collect();
    // Only the top few, if the names differ from row to row: not enough for a curve.
    Some(if names.len() == all.len() && names.len() > 1 { Kind::Named(names) } else { Kind::Blank })
}
