//! Notices as they are gathered, with the rows behind them.

use super::Columns;
use crate::problem::{Finding, Notice};

/// A notice, and all the rows that it is about.
pub struct Note {
    pub notice: Notice,
    pub rows: Vec<u32>,
}

impl From<Notice> for Note {
    fn from(notice: Notice) -> Self {
        Self { notice, rows: Vec::new() }
    }
}

pub(super) struct Notes<'a> {
    pub columns: &'a Columns,
    pub notes: Vec<Note>,
}

impl Notes<'_> {
    pub fn on_file(&mut self, finding: Finding) {
        self.notes.push(Notice::from(finding).into());
    }

    /// Adds nothing if there are no rows.
    pub fn on_rows(&mut self, finding: Finding, rows: Vec<u32>) {
        let columns = self.columns;
        let counts = columns.weights.as_ref().filter(|_| columns.weighting == super::Weighting::Counts);
        let count =
            counts.map_or(rows.len(), |counts| rows.iter().map(|&row| counts[row as usize]).sum::<f64>() as usize);
        // The cells of a ready matrix are no rows of the file.
        let rows = if columns.keep_order { Vec::new() } else { rows };
        if count > 0 {
            self.notes
                .push(Note { notice: Notice::new(finding, count, rows.iter().map(|&row| columns.place(row))), rows });
        }
    }
}
