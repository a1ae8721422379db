//! One account of a table's columns: each has a role, or a reason to have none.

use crate::problem::Finding;
use crate::settings::Roles;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Of the model that is shown.
    pub roles: Roles,
    /// No name tells the truth from the prediction.
    pub is_assumed: bool,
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

impl Reading {
    /// Goes on without the scores.
    pub fn set_scores_aside(&mut self) {
        self.spare.extend(self.roles.scores.drain(..).map(|column| (column, Spare::OtherScore)));
    }

    /// What it has assumed, and what it has set aside that the user may have meant to be used.
    pub fn findings(&self) -> Vec<Finding> {
        let spare = |reason: Spare| {
            let columns: Vec<usize> =
                self.spare.iter().filter(|(_, why)| *why == reason).map(|(column, _)| *column).collect();
            (!columns.is_empty()).then_some(columns)
        };
        let is_counted = self.roles.weight.or(self.roles.count).is_some();
        let findings = [
            self.is_assumed.then(|| Finding::RolesAssumed {
                truth: self.roles.truth.clone(),
                prediction: self.roles.prediction.clone(),
            }),
            (!self.models.is_empty())
                .then(|| Finding::OtherModels { shown: self.roles.output().to_vec(), others: self.models.len() }),
            spare(Spare::OtherLabels).map(|columns| Finding::UnusedLabels { columns }),
            spare(Spare::OtherScore)
                .filter(|_| self.roles.scores.is_empty())
                .map(|columns| Finding::UnusedScores { columns }),
            spare(Spare::Amount).filter(|_| !is_counted).map(|columns| Finding::UnusedAmount { column: columns[0] }),
            spare(Spare::Training).map(|columns| Finding::UnusedTraining { columns }),
        ];
        findings.into_iter().flatten().collect()
    }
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
