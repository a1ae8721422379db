//! All that the user has decided about one drop of files, as plain values. Whatever is not set here is inferred.

mod answer;
mod format;
mod meaning;
mod roles;

pub use answer::Answer;
pub use format::{FormatChoices, Quotes, Separator};
pub use meaning::{LabelTask, MeaningChoices, ScoreMeaning};
pub use roles::{NamePart, Role, Roles};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub format: FormatChoices,
    pub files: FileChoices,
    pub roles: Option<Roles>,
    pub matrix: MatrixChoices,
    pub meaning: MeaningChoices,
    /// A row is shown if it passes all of them. `None` sets training rows, and all models but the first, aside.
    pub filters: Option<Vec<Filter>>,
}

impl Settings {
    /// Sets the columns' roles, and forgets what was said of the columns that had them.
    pub fn set_roles(&mut self, roles: Roles) {
        let meaning = std::mem::take(&mut self.meaning);
        self.meaning = MeaningChoices { score: None, score_classes: None, cut: None, pairs: None, ..meaning };
        self.roles = Some(roles);
    }

    /// Changes the format, after which the columns may be other ones.
    pub fn set_format(&mut self, format: FormatChoices) {
        *self = Self { format, files: self.files.clone(), ..Self::default() };
    }

    /// Whether the rows that were loaded under one serve the other too.
    pub fn loads_like(&self, other: &Self) -> bool {
        (&self.format, &self.files, &self.roles, &self.matrix)
            == (&other.format, &other.files, &other.roles, &other.matrix)
    }
}

/// How several files make one table.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FileChoices {
    /// Put their rows together, whatever speaks against it.
    pub stack: bool,
    /// Read this file alone.
    pub only: Option<usize>,
    /// The file of true labels.
    pub truth: Option<usize>,
    pub pairing: Option<Pairing>,
    /// True labels that another file has no row for count as wrong, or else are left out.
    pub keeps_unpaired: Option<bool>,
}

/// How the rows of joined files find each other.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Pairing {
    RowOrder,
    /// Each file's id column.
    Ids(Vec<usize>),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MatrixChoices {
    /// Of several on a sheet, the one with its first count on this line and in this column.
    pub corner: Option<(u32, usize)>,
    pub rows_are_truth: Option<bool>,
    /// For a bare 2×2: TP comes first, as in textbooks, and not last, as in scikit-learn.
    pub tp_first: Option<bool>,
    /// The last row and column are totals, though they do not add up.
    pub has_totals: Option<bool>,
    /// The user typed it: one line of class names, then a line for each true class, all to be taken as they stand.
    pub is_typed: bool,
}

/// The rows that have one value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    pub by: GroupBy,
    pub value: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum GroupBy {
    Column(usize),
    /// The file that a row comes from.
    File,
}
