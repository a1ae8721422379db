use super::profile::{Kind, Profile, profiles};
use super::words::{SPLIT_NAMES, Word};
use crate::problem::Cause;
use crate::table::Sample;
use serde::{Deserialize, Serialize};

/// The columns that play each part. Truth and prediction have several only where each label has its own.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Roles {
    pub truth: Vec<usize>,
    pub prediction: Vec<usize>,
    pub scores: Vec<usize>,
    pub weight: Option<usize>,
    pub count: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    Unused,
    Truth,
    Prediction,
    Score,
    Weight,
    Count,
}

impl Role {
    pub const ALL: [Self; 6] = [Self::Unused, Self::Truth, Self::Prediction, Self::Score, Self::Weight, Self::Count];
}

impl Roles {
    pub fn of(&self, column: usize) -> Role {
        match column {
            _ if self.truth.contains(&column) => Role::Truth,
            _ if self.prediction.contains(&column) => Role::Prediction,
            _ if self.scores.contains(&column) => Role::Score,
            _ if self.weight == Some(column) => Role::Weight,
            _ if self.count == Some(column) => Role::Count,
            _ => Role::Unused,
        }
    }

    /// Gives `column` this role, beside any columns that have it.
    pub fn assign(&mut self, column: usize, role: Role) {
        for columns in [&mut self.truth, &mut self.prediction, &mut self.scores] {
            columns.retain(|&each| each != column);
        }
        self.weight.take_if(|each| *each == column);
        self.count.take_if(|each| *each == column);
        let columns = match role {
            Role::Unused => return,
            Role::Weight => return self.weight = Some(column),
            Role::Count => return self.count = Some(column),
            Role::Truth => &mut self.truth,
            Role::Prediction => &mut self.prediction,
            Role::Score => &mut self.scores,
        };
        columns.insert(columns.partition_point(|&each| each < column), column);
    }

    pub fn swapped(&self) -> Self {
        Self { truth: self.prediction.clone(), prediction: self.truth.clone(), ..self.clone() }
    }

    /// With `columns` alone in `role`. Choosing the other label column swaps the two, and one of `models` brings its own scores.
    pub fn replaced(&self, role: Role, columns: &[usize], models: &[Self]) -> Self {
        let is_swap = !columns.is_empty()
            && [(Role::Truth, &self.prediction), (Role::Prediction, &self.truth)]
                .iter()
                .any(|&(each, other)| each == role && other == columns);
        let model =
            models.iter().find(|model| role == Role::Prediction && !columns.is_empty() && model.prediction == columns);
        if is_swap {
            return self.swapped();
        }
        let mut roles = Self { scores: model.map_or(&self.scores, |model| &model.scores).clone(), ..self.clone() };
        self.columns()
            .into_iter()
            .filter(|&column| self.of(column) == role)
            .for_each(|column| roles.assign(column, Role::Unused));
        columns.iter().for_each(|&column| roles.assign(column, role));
        roles
    }

    pub fn columns(&self) -> Vec<usize> {
        self.truth
            .iter()
            .chain(&self.prediction)
            .chain(&self.scores)
            .chain(&self.weight)
            .chain(&self.count)
            .copied()
            .collect()
    }
}

/// Columns without a role that the page can offer for more.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    /// Other models' predictions and scores.
    pub models: Vec<Roles>,
    /// Sets of scores that belong together.
    pub score_sets: Vec<Vec<usize>>,
    /// Columns with few enough values to slice by.
    pub slices: Vec<usize>,
    /// An id that repeats, such as a patient's.
    pub group: Option<usize>,
    /// A column called `weight`, which may as well be a body weight.
    pub possible_weight: Option<usize>,
}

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
        let numeric = roles.scores.iter().chain(&roles.weight).chain(&roles.count);
        if let Some(&column) = numeric
            .into_iter()
            .find(|&&column| profiles[column].kind == Kind::Text && profiles[column].values().count() == 0)
        {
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
        let is_split = |profile: &&Profile| {
            let is_split_name = |key: &String| SPLIT_NAMES.iter().any(|names| names.contains(&key.as_str()));
            let named = profile.header.has(Word::Split) || profile.distinct() <= 4;
            profile.kind == Kind::Text
                && named
                && roles.of(profile.column) == Role::Unused
                && profile.vocabulary().iter().any(is_split_name)
        };
        Self { split: profiles.iter().find(is_split).map(|profile| profile.column), roles, score_cells }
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
