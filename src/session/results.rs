//! What a session tells of the files.

use super::Glimpse;
use crate::analysis::{Plot, Point, Selection, Summary, Thresholds, View};
use crate::dataset::{Meaning, Reading};
use crate::export::Context;
use crate::locale::Titles;
use crate::problem::{Fault, Notice, Place, Question};
use crate::read::{Combine, Format, Sample};
use crate::settings::{Answer, Filter, Settings};
use serde::{Deserialize, Serialize};

/// How the files were read, as far as that got.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Description {
    pub files: Vec<String>,
    /// For several files, the titles of each one's columns.
    pub file_columns: Vec<Vec<String>>,
    pub sheets: Vec<String>,
    pub format: Format,
    pub combine: Option<Combine>,
    pub preview: Sample,
    pub reading: Reading,
    /// For a ready matrix, whether its rows were taken as the truth.
    pub matrix_rows_are_truth: Option<bool>,
    /// The filters in force, whether the user has set them or not.
    pub filters: Vec<Filter>,
    pub settings: Settings,
}

impl Description {
    pub fn titles(&self) -> Titles {
        let columns = (0..self.preview.names.len()).map(|column| self.preview.title(column)).collect();
        Titles { files: self.files.clone(), columns, file_columns: self.file_columns.clone() }
    }
}

/// What has changed since the last such reply.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Viewed {
    pub summary: Option<Summary>,
    pub plot: Option<Plot>,
    pub point: Option<Point>,
    /// The answer to an aim; the inner `None` if no threshold meets it.
    pub found: Option<Option<Thresholds>>,
    /// Intervals from resampling no longer hold.
    pub resets_intervals: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Loaded {
    pub description: Description,
    /// `None` for a link or an export, which has no rows.
    pub meaning: Option<Meaning>,
    pub remarks: Vec<Remark>,
    /// The view as it carries over to these classes.
    pub view: View,
    pub viewed: Viewed,
    /// What a link or an export brought along, and its notices.
    pub saved: Option<(Context, Vec<String>)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub notice: Notice,
    /// Its number for [`Selection::Notice`], if its rows can be shown.
    pub rows: Option<usize>,
    /// Ways to have it otherwise.
    pub remedies: Vec<Answer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Setback {
    /// The likeliest answer comes first.
    Ask(Box<Question>, Vec<Candidate>),
    Refuse(Fault),
}

/// One answer to a question, and what it would give.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub answer: Answer,
    /// `None` if another question comes first.
    pub glimpse: Option<Glimpse>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RowPage {
    pub selection: Selection,
    pub page: usize,
    pub total: usize,
    /// Each row's place, how sure the model was, and its cells.
    pub rows: Vec<(Place, Option<f64>, Vec<String>)>,
}

impl RowPage {
    pub const ROWS: usize = 25;
}
