//! A confusion matrix that is already counted.

use super::kind::Kind;
use super::profile::Profile;
use super::{Header, Word, distinguishing_parts};
use crate::cell;
use crate::read::Sample;
use crate::spelling;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MatrixPlan {
    pub label_column: Option<usize>,
    /// The columns of counts, without a total.
    pub columns: Vec<usize>,
    /// The class of each; empty where nothing names them.
    pub classes: Vec<String>,
    /// The class of each of the first rows, if the labels carry more words than that. A blank one passes its row over.
    pub row_classes: Vec<String>,
    /// `None` where the file does not say.
    pub rows_are_truth: Option<bool>,
}

impl MatrixPlan {
    /// Whether a last row or column by this name holds totals or metrics.
    pub fn is_margin(label: &str) -> bool {
        let header = Header::of(label);
        // `10-20%` is a class.
        let is_metric = header.any(&[Word::Metric, Word::Percent]) && !label.contains(char::is_numeric);
        (header.has(Word::Total) && header.all_known) || is_metric || label.starts_with("F1")
    }

    pub(super) fn find(sample: &Sample, profiles: &[Profile]) -> Option<Self> {
        let is_used = |profile: &&Profile| profile.kind != Kind::Blank || !profile.name.is_empty();
        let mut used: Vec<_> = profiles.iter().filter(is_used).collect();
        // A merged cell down the side may name the rows' axis.
        let side = used.first().filter(|first| first.distinct() == 1 && first.name.is_empty());
        let side = side.and_then(|side| sample.column(side.column).find_map(axis_of));
        used.drain(..usize::from(side.is_some()));
        while used.len() > 3 && used.last().is_some_and(|last| Self::is_margin(last.name) || last.name == "class.error")
        {
            used.pop();
        }
        let (first, rest) = used.split_first()?;
        let is_about_square = (2..=used.len() * 2 + 2).contains(&sample.rows.len());
        if sample.truth_columns.is_some() || !is_about_square || !rest.iter().all(|each| holds_counts(sample, each)) {
            return None;
        }
        Self::labelled(sample, first, rest, side)
            .or_else(|| Self::unlabelled(sample, &used).filter(|_| holds_counts(sample, first)))
    }

    /// `labels` names the rows with the same classes that name the columns.
    fn labelled(sample: &Sample, labels: &Profile, counts: &[&Profile], side: Option<bool>) -> Option<Self> {
        let (row_labels, counts) = without_margins(sample.column(labels.column).collect(), counts)?;
        let is_unheaded = counts.iter().all(|profile| profile.name.is_empty());
        let column_labels: Vec<&str> = if is_unheaded && labels.kind == Kind::Text && row_labels.len() == counts.len() {
            row_labels.clone()
        } else {
            counts.iter().map(|profile| profile.name).collect()
        };
        let (mut row_classes, classes) = (classes_in(&row_labels), classes_in(&column_labels));
        let (row_keys, column_keys) = (keys(&row_classes), keys(&classes));
        let in_both = row_keys.intersection(&column_keys).count();
        let mostly_agree = in_both > 0 && in_both * 10 >= row_keys.len().min(column_keys.len()) * 7;
        // pandas numbers the rows of a matrix that was given column names only.
        let is_index = labels.name.is_empty() && counts_from_zero(labels.numbers.iter().copied(), counts.len());
        if is_index && in_both == 0 && !counts.iter().any(|profile| names_a_role(profile)) {
            row_classes.clone_from(&classes);
        } else if !mostly_agree || row_keys.len() < row_classes.len() {
            return None;
        }
        row_classes.resize(sample.rows.len(), String::new());
        // In `actual \ predicted`, the rows come first.
        let corner = labels.name.split(['/', '\\', ' ']).find_map(axis_of);
        let caption = axis_of(&sample.caption).filter(|_| corner.is_none() && Header::of(&sample.caption).all_known);
        let columns_are_truth = shared_axis(&column_labels).or(caption);
        (counts.len() > 1).then(|| Self {
            label_column: Some(labels.column),
            columns: counts.iter().map(|profile| profile.column).collect(),
            classes,
            row_classes,
            rows_are_truth: shared_axis(&row_labels).or(side).or(columns_are_truth.map(|truth| !truth)).or(corner),
        })
    }

    /// A square of numbers, under the classes' names or under nothing.
    fn unlabelled(sample: &Sample, used: &[&Profile]) -> Option<Self> {
        let (rows, size) = (sample.rows.len(), used.len());
        let has_names = used.iter().any(|profile| !profile.name.is_empty());
        // pandas heads a bare matrix with 0, 1, 2, which looks like one more row.
        let has_number_row =
            !has_names && rows == size + 1 && counts_from_zero(used.iter().map(|each| each.numbers[0]), size);
        let could_be_square = if sample.complete {
            rows == size || has_number_row
        } else {
            rows < size && used.iter().all(|profile| profile.kind == Kind::Whole)
        };
        if !could_be_square || used.iter().any(|profile| names_a_role(profile)) {
            return None;
        }
        let used = &used[..size - usize::from(rows == size && ends_in_totals(sample, used))];
        let classes: Vec<String> = match used.len() {
            _ if has_names => used.iter().map(|profile| profile.name.to_owned()).collect(),
            2 if !has_number_row => Vec::new(),
            size => (0..size).map(|class| class.to_string()).collect(),
        };
        let row_classes = has_number_row.then(String::new).into_iter().chain(classes.iter().cloned()).collect();
        let columns = used.iter().map(|profile| profile.column).collect();
        Some(Self { label_column: None, columns, classes, row_classes, rows_are_truth: None })
    }
}

fn holds_counts(sample: &Sample, profile: &Profile) -> bool {
    let is_count =
        |text: &str| matches!(text, "" | "-" | ".") || cell::count(text.as_bytes()).is_some_and(|count| count >= 0.0);
    sample.column(profile.column).all(is_count)
}

fn counts_from_zero(numbers: impl Iterator<Item = f64>, length: usize) -> bool {
    numbers.eq((0..length).map(|at| at as f64))
}

/// The rows' labels and the columns of counts, without totals. Those are told by their sums if not by their name.
fn without_margins<'a>(
    mut labels: Vec<&'a str>,
    counts: &'a [&'a Profile<'a>],
) -> Option<(Vec<&'a str>, &'a [&'a Profile<'a>])> {
    while labels.len() > 2 && labels.last().is_some_and(|last| last.is_empty() || MatrixPlan::is_margin(last)) {
        labels.pop();
    }
    let (last, others) = counts.split_last()?;
    let is_sum = |row: usize| others.iter().map(|other| other.numbers[row].max(0.0)).sum::<f64>() == last.numbers[row];
    let has_totals = others.len() > 1 && (0..labels.len()).all(is_sum);
    labels.pop_if(|label| has_totals && *label == last.name);
    Some((labels, if has_totals { others } else { counts }))
}

/// Whether a square's last row and last column are the sums of the others.
fn ends_in_totals(sample: &Sample, square: &[&Profile]) -> bool {
    let count = |row: usize, at: usize| cell::count(sample.rows[row][square[at].column].as_bytes()).unwrap_or(0.0);
    let last = square.len() - 1;
    let adds_up = |line: &dyn Fn(usize) -> f64| (0..last).map(line).sum::<f64>() == line(last);
    last > 1 && (0..=last).all(|at| adds_up(&|other| count(at, other)) && adds_up(&|other| count(other, at)))
}

/// `cat` and `dog` from `Actual cat` and `Actual dog`.
fn classes_in(labels: &[&str]) -> Vec<String> {
    if shared_axis(labels).is_none() {
        return labels.iter().map(|label| (*label).to_owned()).collect();
    }
    let is_class =
        |part: &str| !Header::of(part).any(&[Word::Truth, Word::Prediction, Word::Filler]) && part.chars().count() > 1;
    distinguishing_parts(labels, is_class)
}

fn keys(classes: &[String]) -> foldhash::HashSet<String> {
    classes.iter().map(|class| spelling::raw_key(class)).collect()
}

/// Whether the labels stand for the truth, if all stand for that or all for the predictions.
fn shared_axis(labels: &[&str]) -> Option<bool> {
    let axis = axis_of(labels.first()?)?;
    labels.iter().all(|label| axis_of(label) == Some(axis)).then_some(axis)
}

/// Whether a name stands for the truth, if it stands for that or for the predictions.
fn axis_of(name: &str) -> Option<bool> {
    let header = Header::of(name);
    header.any(&[Word::Truth, Word::Prediction]).then(|| header.has(Word::Truth))
}

fn names_a_role(profile: &Profile) -> bool {
    profile.header.all_known && profile.header.any(&[Word::Truth, Word::Label, Word::Prediction, Word::Score, Word::Id])
}
