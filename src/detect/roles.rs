//! Which column plays which part.

use super::profile::Profile;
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
        let becomes = |wanted: Role, others: &[usize]| role == wanted && !columns.is_empty() && others == columns;
        if becomes(Role::Truth, &self.prediction) || becomes(Role::Prediction, &self.truth) {
            return self.swapped();
        }
        let mut roles = self.clone();
        match role {
            Role::Unused => {}
            Role::Truth => roles.truth.clear(),
            Role::Prediction => roles.prediction.clear(),
            Role::Score => roles.scores.clear(),
            Role::Weight => roles.weight = None,
            Role::Count => roles.count = None,
        }
        if let Some(model) = models.iter().find(|model| becomes(Role::Prediction, &model.prediction)) {
            roles.scores.clone_from(&model.scores);
        }
        columns.iter().for_each(|&column| roles.assign(column, role));
        roles
    }

    /// The columns that have no role.
    pub(super) fn unused<'a>(&self, profiles: &'a [Profile<'a>]) -> Vec<&'a Profile<'a>> {
        let used: foldhash::HashSet<usize> = self.columns().into_iter().collect();
        profiles.iter().filter(|profile| !used.contains(&profile.column)).collect()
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
