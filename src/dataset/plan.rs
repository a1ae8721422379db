//! Which cells to load, and how they are written.

use crate::settings::Roles;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub roles: Roles,
    pub score_cells: ScoreCells,
    /// The columns of numbers that part their thousands, each with its mark.
    pub thousands: Vec<(usize, char)>,
    /// Columns that may decide which rows are shown, such as one that tells training rows from test rows.
    pub groups: Vec<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum ScoreCells {
    /// One number in each score column.
    #[default]
    Numbers,
    /// A list of this length in one column.
    List(usize),
    /// An object with these keys in one column.
    Named(Vec<String>),
    /// One of these words, which stand for 1, 2, 3.
    Grades(Vec<String>),
}

impl Plan {
    pub fn scores_per_row(&self) -> usize {
        match &self.score_cells {
            ScoreCells::Numbers | ScoreCells::Grades(_) => self.roles.scores.len(),
            ScoreCells::List(length) => *length,
            ScoreCells::Named(names) => names.len(),
        }
    }

    pub(super) fn number(&self, column: usize, cell: &[u8]) -> Option<f64> {
        match self.thousands.iter().find(|(each, _)| *each == column) {
            Some(&(_, mark)) => crate::cell::grouped_number(cell, mark),
            None => crate::cell::number(cell),
        }
    }
}
