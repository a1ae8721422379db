//! A finding with the rows behind it, from which a notice is made for whichever rows are shown.

use super::{Columns, Origin, Weighting};
use crate::problem::{Finding, Notice};

pub struct Note {
    pub finding: Finding,
    /// `None` where it concerns the whole file.
    pub rows: Option<Vec<u32>>,
}

impl From<Finding> for Note {
    fn from(finding: Finding) -> Self {
        Self { finding, rows: None }
    }
}

impl Note {
    pub fn on(rows: Vec<u32>, finding: Finding) -> Self {
        Self { finding, rows: Some(rows) }
    }

    /// `None` if none of its rows is shown.
    pub fn notice(&self, columns: &Columns, is_shown: impl Fn(u32) -> bool) -> Option<Notice> {
        let Some(rows) = &self.rows else { return Some(self.finding.clone().into()) };
        let rows = || rows.iter().copied().filter(|&row| is_shown(row));
        let count = match columns.weights.as_ref().filter(|_| columns.weighting == Weighting::Counts) {
            Some(counts) => rows().map(|row| counts[row as usize]).sum::<f64>() as usize,
            None => rows().count(),
        };
        // The cells of a ready matrix are no rows of the file.
        let places = rows().take_while(|_| columns.origin == Origin::Rows).map(|row| columns.place(row));
        (count > 0).then(|| Notice::new(self.finding.clone(), count, places))
    }
}
