//! One account of a table's columns: each has a role, or a reason to have none.

use crate::settings::Roles;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Of the model that is shown.
    pub roles: Roles,
    /// The other models' columns.
    pub models: Vec<Roles>,
    /// Sets of scores that belong together.
    pub score_sets: Vec<Vec<usize>>,
    /// Columns with few enough values to group the rows by.
    pub groups: Vec<usize>,
    /// An id that repeats, such as a patient's.
    pub subject: Option<usize>,
    /// The columns that look like labels, scores or counts and are not used.
    pub spare: Vec<(usize, Spare)>,
}

/// Why a column that looks like labels, scores or counts is not used.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Spare {
    /// It says what a used column says, in other words.
    Copy,
    /// It marks rows right or wrong.
    Flag,
    OtherModel,
    /// It is about the training rows.
    Training,
    /// It could be the truth or the predictions, but another column is far likelier.
    OtherLabels,
    /// It could be a score, but nothing ties it to these predictions.
    OtherScore,
    /// It could be a weight or a count, but may as well be a feature.
    Amount,
}
