//! Everything that is counted from the rows at one threshold.

use super::{Counts, Matrix};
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
