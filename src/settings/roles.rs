//! Which column plays which part.

use serde::{Deserialize, Serialize};

/// The columns that play each part. Truth and prediction have several only where each label has its own.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Roles {
    pub truth: Vec<usize>,
    pub prediction: Vec<usize>,
    pub scores: Vec<usize>,
    pub weight: Option<usize>,
    pub count: Option<usize>,
    /// The truth is this part of a file's path, and not the whole cell.
    pub truth_part: Option<NamePart>,
    /// The prediction is the class that a text ends on, and not the whole cell.
    pub answer_ends_text: bool,
}

/// Where a class stands in a file's path.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum NamePart {
    /// `val/cat/12.jpg`
    Folder,
    /// `cat_12.jpg`, `big_cat.12.jpg`
    BeforeNumber,
    /// `cat_a7f3.jpg`
    FirstWord,
    /// `12_cat.jpg`
    LastWord,
}

impl NamePart {
    pub const ALL: [Self; 4] = [Self::Folder, Self::BeforeNumber, Self::FirstWord, Self::LastWord];
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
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
        let (truth, prediction) = (self.prediction.clone(), self.truth.clone());
        Self { truth, prediction, truth_part: None, answer_ends_text: false, ..self.clone() }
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
            Role::Truth => (roles.truth, roles.truth_part) = Default::default(),
            Role::Prediction => (roles.prediction, roles.answer_ends_text) = Default::default(),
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

    /// The columns that a model goes by: its predictions, or else its scores.
    pub fn output(&self) -> &[usize] {
        if self.prediction.is_empty() { &self.scores } else { &self.prediction }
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
