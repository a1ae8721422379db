//! How to load the columns that have a role.

use super::Roles;
use super::kind::Kind;
use super::profile::{Profile, profiles};
use super::words::{SPLIT_NAMES, Word};
use crate::problem::Cause;
use crate::read::Sample;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ScoreCells {
    /// One number in each score column.
    Numbers,
    /// A list of this length in one column.
    List(usize),
    /// An object with these keys in one column.
    Named(Vec<String>),
}

/// Everything that the loader needs to know about the columns.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub roles: Roles,
    pub score_cells: ScoreCells,
    /// A column that may tell training rows from test rows.
    pub split: Option<usize>,
}

impl Plan {
    /// The plan for roles that the user chose.
    pub fn for_roles(roles: Roles, sample: &Sample) -> Result<Self, Cause> {
        let profiles = profiles(sample);
        if let Some(column) = roles.columns().into_iter().find(|&column| column >= profiles.len()) {
            return Err(Cause::MissingColumn { column: sample.title(column) });
        }
        let mut numeric = roles.scores.iter().chain(&roles.weight).chain(&roles.count).copied();
        let is_all_words =
            |&column: &usize| profiles[column].kind == Kind::Text && profiles[column].values().count() == 0;
        if let Some(column) = numeric.find(is_all_words) {
            let cell = sample.column(column).find(|cell| !cell.is_empty()).unwrap_or_default();
            return Err(Cause::NotNumbers { column: sample.title(column), cell: cell.chars().take(40).collect() });
        }
        Ok(Self::new(roles, &profiles))
    }

    pub(super) fn new(roles: Roles, profiles: &[Profile]) -> Self {
        let score_cells = match roles.scores[..] {
            [column] => match &profiles[column].kind {
                Kind::Vectors(length) => ScoreCells::List(*length),
                Kind::Lists => ScoreCells::List(profiles[column].vectors().next().map_or(1, |vector| vector.len())),
                Kind::Named(names) => ScoreCells::Named(names.clone()),
                _ => ScoreCells::Numbers,
            },
            _ => ScoreCells::Numbers,
        };
        let split = roles.unused(profiles).into_iter().find(|profile| is_split(profile)).map(|profile| profile.column);
        Self { roles, score_cells, split }
    }

    pub fn scores_per_row(&self) -> usize {
        match &self.score_cells {
            ScoreCells::Numbers => self.roles.scores.len(),
            ScoreCells::List(length) => *length,
            ScoreCells::Named(names) => names.len(),
        }
    }

    /// Whether these keys name both rows that a model was trained on and rows that it was not.
    pub fn are_pooled(keys: &[String]) -> bool {
        SPLIT_NAMES.iter().all(|names| keys.iter().any(|key| names.contains(&key.as_str())))
    }
}

fn is_split(profile: &Profile) -> bool {
    profile.kind == Kind::Text
        && (profile.header.has(Word::Split) || profile.distinct() <= 4)
        && SPLIT_NAMES.iter().copied().flatten().any(|name| profile.has_class(name))
}
