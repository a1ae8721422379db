//! The files' rows, and what has been read from them since.

use super::Crew;
use super::files::Files;
use super::loading::load_column;
use super::opening::Opened;
use super::rivals::Rival;
use crate::analysis::Grouping;
use crate::problem::Cause;
use crate::read::Input;
use crate::settings::GroupBy;
use std::rc::Rc;

pub struct Store {
    pub files: Rc<Files>,
    pub opened: Opened,
    groupings: Vec<(GroupBy, Rc<Grouping>)>,
    pub rivals: Vec<Rival>,
    /// The file's other models have been looked at.
    pub has_own_rivals: bool,
}

impl Store {
    pub fn new(files: Rc<Files>, opened: Opened) -> Self {
        Self { files, opened, groupings: Vec::new(), rivals: Vec::new(), has_own_rivals: false }
    }

    /// A ready matrix has none.
    pub fn input(&self) -> Result<&Input, Cause> {
        self.opened.input.as_ref().ok_or(Cause::NoRows)
    }

    /// Reads the column on first use.
    pub async fn grouping(&mut self, by: GroupBy, crew: &impl Crew) -> Result<Rc<Grouping>, Cause> {
        if let Some((_, known)) = self.groupings.iter().find(|(each, _)| *each == by) {
            return Ok(known.clone());
        }
        let (input, columns) = (self.input()?, &self.opened.columns);
        let grouping = Rc::new(match by {
            GroupBy::File => Grouping {
                values: input.tables.iter().map(|table| table.name().to_owned()).collect(),
                of_row: columns.files(),
            },
            GroupBy::Column(column) => match columns.groups.iter().find(|(each, _)| *each == column) {
                Some((_, loaded)) => Grouping::of(loaded),
                None => Grouping::of(&load_column(input, column, crew).await?),
            },
        });
        if grouping.of_row.len() != columns.rows() {
            return Err(Cause::Unreadable);
        }
        self.groupings.push((by, grouping.clone()));
        Ok(grouping)
    }
}
