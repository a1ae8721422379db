//! Everything that is counted from the rows at one threshold.

use super::{ClassId, Counts, Matrix, MatrixCounter};
use crate::sorting::Sort;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// For multilabel, the label-by-label heatmap.
    pub matrix: Matrix,
    pub counts: Vec<Counts>,
    pub total: f64,
    /// The rows that are wholly right.
    pub right: f64,
    /// Multilabel only.
    pub sets: Option<SetTally>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SetTally {
    /// The sum of the rows' Jaccard indexes over all labels, with 1 for an empty row.
    pub overlap: f64,
    /// The weight of the rows with each number of hits, false alarms and misses among the averaged labels.
    pub outcomes: Vec<([u16; 3], f64)>,
}

impl From<Matrix> for Tally {
    fn from(matrix: Matrix) -> Self {
        let counts = matrix.counts();
        let total = matrix.total();
        let right = if matrix.errors().next().is_none() { total } else { counts.iter().map(|counts| counts.tp).sum() };
        Self { total, right, counts, matrix, sets: None }
    }
}

/// Adds multilabel rows up to a [`Tally`].
pub struct SetCounter {
    averaged: Vec<bool>,
    matrix: MatrixCounter,
    counts: Vec<Counts>,
    outcomes: foldhash::HashMap<[u16; 3], f64>,
    total: f64,
    right: f64,
    overlap: f64,
    missed: Vec<ClassId>,
    wrong: Vec<ClassId>,
}

impl SetCounter {
    pub fn new(labels: usize, left_out: &[usize], rows: usize) -> Self {
        let mut averaged = vec![true; labels];
        left_out.iter().filter(|&&label| label < labels).for_each(|&label| averaged[label] = false);
        Self {
            averaged,
            matrix: MatrixCounter::new(labels, rows),
            counts: vec![Counts::default(); labels],
            outcomes: foldhash::HashMap::default(),
            total: 0.0,
            right: 0.0,
            overlap: 0.0,
            missed: Vec::new(),
            wrong: Vec::new(),
        }
    }

    /// Both sets are in rising order.
    #[inline(never)]
    pub fn add(&mut self, truth: &[ClassId], predicted: &[ClassId], weight: f64) {
        self.missed.clear();
        self.wrong.clear();
        let mut outcome = [0; 3];
        for &label in truth {
            let (counts, averaged) =
                (&mut self.counts[usize::from(label)], u16::from(self.averaged[usize::from(label)]));
            if predicted.binary_search(&label).is_ok() {
                self.matrix.add(label, label, weight);
                (counts.tp, outcome[0]) = (counts.tp + weight, outcome[0] + averaged);
            } else {
                self.missed.push(label);
                (counts.fn_, outcome[2]) = (counts.fn_ + weight, outcome[2] + averaged);
            }
        }
        let hits = truth.len() - self.missed.len();
        if hits < predicted.len() {
            self.wrong.extend(predicted.iter().filter(|label| truth.binary_search(label).is_err()));
        }
        for &label in &self.wrong {
            self.counts[usize::from(label)].fp += weight;
            outcome[1] += u16::from(self.averaged[usize::from(label)]);
        }
        self.total += weight;
        *self.outcomes.entry(outcome).or_default() += weight;
        if self.missed.is_empty() && self.wrong.is_empty() {
            (self.right, self.overlap) = (self.right + weight, self.overlap + weight);
        } else {
            self.overlap += weight * hits as f64 / (truth.len() + self.wrong.len()) as f64;
            self.share_out_errors(weight);
        }
    }

    /// Each missed label shares its weight among the labels wrongly predicted, so that its row sums to its support.
    fn share_out_errors(&mut self, weight: f64) {
        let none = [self.counts.len() as ClassId];
        let share = if self.missed.is_empty() { weight } else { weight / self.wrong.len().max(1) as f64 };
        for &missed in if self.missed.is_empty() { &none } else { &self.missed[..] } {
            for &wrong in if self.wrong.is_empty() { &none } else { &self.wrong[..] } {
                self.matrix.add(missed, wrong, share);
            }
        }
    }

    pub fn finish(self) -> Tally {
        let mut outcomes: Vec<_> = self.outcomes.into_iter().collect();
        outcomes.order_by_key(|(outcome, _)| *outcome);
        Tally {
            matrix: self.matrix.finish(),
            counts: self.counts.iter().map(|sum| Counts::within(self.total, sum.tp, sum.fp, sum.fn_)).collect(),
            total: self.total,
            right: self.right,
            sets: Some(SetTally { overlap: self.overlap, outcomes }),
        }
    }
}
