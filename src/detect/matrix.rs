//! A confusion matrix that is already counted.

use super::header::{Header, distinguishing_parts};
use super::profile::{Kind, Profile};
use super::words::Word;
use crate::spelling;
use crate::table::{Sample, cell};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MatrixPlan {
    pub label_column: Option<usize>,
    /// The columns of counts, without a total.
    pub columns: Vec<usize>,
    /// The class of each; empty where nothing names them.
    pub classes: Vec<String>,
    /// The class of each of the first rows, if the labels carry more words than that.
    pub row_classes: Vec<String>,
    /// `None` where the file does not say.
    pub rows_are_truth: Option<bool>,
}

impl MatrixPlan {
    /// Whether a last row or column by this name holds totals or metrics.
    pub fn is_margin(label: &str) -> bool {
        let header = Header::of(label);
        (header.has(Word::Total) && header.all_known)
            || header.any(&[Word::Metric, Word::Percent]) && !label.contains(char::is_numeric)
            || label.starts_with("F1")
    }

    pub(super) fn find(sample: &Sample, profiles: &[Profile]) -> Option<Self> {
        let holds_counts = |profile: &&Profile| {
            let is_count = |cell: &str| {
                matches!(cell, "" | "-" | ".") || cell::count(cell.as_bytes()).is_some_and(|count| count >= 0.0)
            };
            sample.column(profile.column).all(is_count)
        };
        let mut used: Vec<_> =
            profiles.iter().filter(|profile| profile.kind != Kind::Blank || !profile.name.is_empty()).collect();
        // A merged cell down the side may name the rows' axis.
        let side = used.first().filter(|first| first.distinct() == 1 && first.name.is_empty());
        let side = side.and_then(|side| sample.column(side.column).find_map(axis_of));
        used.drain(..usize::from(side.is_some()));
        while used.len() > 3 && used.pop_if(|last| Self::is_margin(last.name) || last.name == "class.error").is_some() {
        }
        let rows = sample.rows.len();
        if sample.truth_columns.is_some()
            || rows < 2
            || rows > used.len() * 2 + 2
            || !used.iter().skip(1).all(holds_counts)
        {
            return None;
        }
        Self::labelled(sample, &used, side)
            .or_else(|| Self::unlabelled(sample, &used).filter(|_| used.iter().all(holds_counts)))
    }

    /// The first column names the rows with the same classes that name the columns.
    fn labelled(sample: &Sample, used: &[&Profile], side: Option<bool>) -> Option<Self> {
        let (labels, counts) = used.split_first()?;
        let mut row_labels: Vec<&str> = sample.column(labels.column).collect();
        while row_labels.len() > 2 && row_labels.pop_if(|last| last.is_empty() || Self::is_margin(last)).is_some() {}
        // Totals under a name that we do not know.
        let (last, others) = counts.split_last()?;
        let is_sum =
            |row: usize| others.iter().map(|other| other.numbers[row].max(0.0)).sum::<f64>() == last.numbers[row];
        let has_totals = others.len() > 1 && (0..row_labels.len()).all(is_sum);
        let counts = if has_totals { others } else { counts };
        row_labels.pop_if(|label| has_totals && *label == last.name);
        let mut column_labels: Vec<&str> = counts.iter().map(|profile| profile.name).collect();
        if column_labels.iter().all(|name| name.is_empty())
            && labels.kind == Kind::Text
            && row_labels.len() == counts.len()
        {
            column_labels.clone_from(&row_labels);
        }
        let axis = |labels: &[&str]| {
            let all = |word| labels.iter().all(|label| Header::of(label).has(word));
            (all(Word::Truth) != all(Word::Prediction)).then(|| all(Word::Truth))
        };
        let named = |labels: &[&str]| match axis(labels) {
            Some(_) => distinguishing_parts(labels, |part| {
                !Header::of(part).any(&[Word::Truth, Word::Prediction, Word::Filler]) && part.chars().count() > 1
            }),
            None => labels.iter().map(|label| (*label).to_owned()).collect(),
        };
        let (row_classes, classes) = (named(&row_labels), named(&column_labels));
        let keys =
            |classes: &[String]| classes.iter().map(|class| spelling::raw_key(class)).collect::<foldhash::HashSet<_>>();
        let (row_keys, column_keys) = (keys(&row_classes), keys(&classes));
        let in_both = row_keys.intersection(&column_keys).count();
        // pandas numbers the rows of a matrix that was given column names only.
        let is_indexed =
            labels.name.is_empty() && labels.numbers.iter().copied().eq((0..counts.len()).map(|row| row as f64));
        let is_indexed = is_indexed && in_both == 0 && !counts.iter().any(|profile| names_a_role(profile));
        let agree = row_keys.len() == row_classes.len()
            && in_both * 10 >= row_keys.len().min(column_keys.len()) * 7
            && in_both > 0;
        // In `actual \ predicted`, the rows come first.
        let corner = labels.name.split(['/', '\\', ' ']).find_map(axis_of);
        let caption = Some(&sample.caption).filter(|caption| Header::of(caption).all_known).and_then(|c| axis_of(c));
        let across = axis(&column_labels).or(caption.filter(|_| corner.is_none()));
        (counts.len() > 1 && (agree || is_indexed)).then(|| Self {
            label_column: Some(labels.column),
            columns: counts.iter().map(|profile| profile.column).collect(),
            rows_are_truth: axis(&row_labels).or(side).or(across.map(|truth| !truth)).or(corner),
            row_classes: (if is_indexed { classes.clone() } else { row_classes })
                .into_iter()
                .chain(vec![String::new(); sample.rows.len() - row_labels.len()])
                .collect(),
            classes,
        })
    }

    /// A square of numbers, under the classes' names or under nothing.
    fn unlabelled(sample: &Sample, used: &[&Profile]) -> Option<Self> {
        let has_names = used.iter().any(|profile| !profile.name.is_empty());
        let size = used.len();
        let rows = sample.rows.len();
        // pandas heads a bare matrix with 0, 1, 2, which looks like one more row.
        let has_number_row = !has_names
            && rows == size + 1
            && used.iter().map(|profile| profile.numbers[0]).eq((0..size).map(|at| at as f64));
        let is_square = if sample.complete { rows == size || has_number_row } else { size > rows };
        let is_whole = used.iter().all(|profile| profile.kind == Kind::Whole);
        if !is_square || used.iter().any(|profile| names_a_role(profile)) || (!is_whole && !sample.complete) {
            return None;
        }
        let count =
            |row: usize, column: usize| cell::count(sample.rows[row][used[column].column].as_bytes()).unwrap_or(0.0);
        let last = size - 1;
        let has_totals = rows == size
            && size > 2
            && (0..size).all(|at| {
                (0..last).map(|other| count(at, other)).sum::<f64>() == count(at, last)
                    && (0..last).map(|other| count(other, at)).sum::<f64>() == count(last, at)
            });
        let used = &used[..size - usize::from(has_totals)];
        let classes: Vec<String> = match () {
            () if has_names => used.iter().map(|profile| profile.name.to_owned()).collect(),
            () if used.len() == 2 && !has_number_row => Vec::new(),
            () => (0..used.len()).map(|class| class.to_string()).collect(),
        };
        // A blank class passes a row over.
        let row_classes = has_number_row.then(String::new).into_iter().chain(classes.iter().cloned()).collect();
        Some(Self {
            label_column: None,
            columns: used.iter().map(|profile| profile.column).collect(),
            classes,
            row_classes,
            rows_are_truth: None,
        })
    }
}

/// Whether a name stands for the truth, if it stands for that or for the predictions.
fn axis_of(name: &str) -> Option<bool> {
    let header = Header::of(name);
    header.any(&[Word::Truth, Word::Prediction]).then(|| header.has(Word::Truth))
}

fn names_a_role(profile: &Profile) -> bool {
    profile.header.all_known && profile.header.any(&[Word::Truth, Word::Label, Word::Prediction, Word::Score, Word::Id])
}
