//! The files' rows, and what has been read from them since.

use super::Crew;
use super::loading::load_column;
use super::opening::Opened;
use super::rivals::Rival;
use crate::analysis::Grouping;
use crate::problem::Cause;

pub struct Store {
    pub opened: Opened,
    groupings: Vec<(usize, Grouping)>,
    pub rivals: Vec<Rival>,
    /// The file's other models have been looked at.
    pub has_own_rivals: bool,
}

impl Store {
    pub fn new(opened: Opened) -> Self {
        Self { opened, groupings: Vec::new(), rivals: Vec::new(), has_own_rivals: false }
    }

    /// Reads the column on first use.
    pub async fn grouping(&mut self, column: usize, crew: &impl Crew) -> Result<&Grouping, Cause> {
        let Opened { input, columns, .. } = &self.opened;
        let known = self.groupings.iter().position(|(each, _)| *each == column);
        if known.is_none() {
            let is_loaded = column == columns.split_column && columns.split.rows() > 0;
            let text = if is_loaded { &columns.split } else { &load_column(input, column, crew).await? };
            if text.rows() != columns.rows() {
                return Err(Cause::Unreadable);
            }
            self.groupings.push((column, Grouping::of(text)));
        }
        Ok(&self.groupings[known.unwrap_or(self.groupings.len() - 1)].1)
    }
}
