//! What the page asks of an owner, and what it hears back.

use crate::analysis::{Aim, Comparison, Intervals, Plot, Point, Selection, SliceTable, Summary, Thresholds, View};
use crate::dataset::{MatrixChoices, Meaning, Reading};
use crate::detect::{Extras, FileChoices, Roles};
use crate::export::Context;
use crate::problem::{Fault, Notice, Place, Question};
use crate::table::{Combine, Format, FormatChoices, Sample};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Slice {
    pub column: usize,
    pub value: String,
}

/// Everything that the user has said about how to read the files.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub format: FormatChoices,
    pub files: FileChoices,
    pub roles: Option<Roles>,
    pub matrix: MatrixChoices,
    pub meaning: Meaning,
    pub slice: Option<Slice>,
}

impl Choices {
    /// Sets the columns' roles, and forgets what was said of the columns that had them.
    pub fn set_roles(&mut self, roles: Roles) {
        self.meaning = Meaning { score: None, score_classes: None, cut: None, pairs: None, ..self.meaning.clone() };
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

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Export {
    Json,
    Link,
    CurveCsv,
    RowsCsv(Selection),
}

impl Export {
    pub fn file_name(self, stem: &str) -> String {
        let ending = match self {
            Self::Json | Self::Link => ".json",
            Self::CurveCsv => "-curve.csv",
            Self::RowsCsv(_) => "-rows.csv",
        };
        format!("{stem}{ending}")
    }
}

/// Files travel beside the request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// With `if_columns`, the choices were made for an earlier file, and hold only if this one has the same columns.
    Open {
        choices: Choices,
        if_columns: Option<Vec<String>>,
        chinese: bool,
        view: View,
    },
    OpenLink(String),
    /// For choices that need no new load.
    Reinterpret {
        choices: Choices,
        view: View,
    },
    View {
        view: View,
        aim: Option<Aim>,
    },
    Rows {
        selection: Selection,
        page: usize,
    },
    Slices {
        column: usize,
    },
    /// Compares the file's other models, and those in any files sent now or before.
    Compare,
    /// Starts a bootstrap of the rows, or of the groups in a column.
    Resample {
        group: Option<usize>,
    },
    StopResampling,
    Export(Export, Context),
}

/// How the files were read, as far as that got.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Description {
    pub files: Vec<String>,
    pub sheets: Vec<String>,
    pub format: Format,
    pub combine: Option<Combine>,
    pub preview: Sample,
    pub roles: Roles,
    /// For a ready matrix, whether its rows were taken as the truth.
    pub matrix_rows_are_truth: Option<bool>,
    pub extras: Extras,
    pub choices: Choices,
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
    pub reading: Option<Reading>,
    /// Each with its number for [`Selection::Notice`], if its rows can be shown.
    pub notices: Vec<(Notice, Option<usize>)>,
    /// The view as it carries over to these classes.
    pub view: View,
    pub viewed: Viewed,
    /// What a link or an export brought along, and its notices.
    pub saved: Option<(Context, Vec<String>)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Setback {
    Ask(Question),
    Refuse(Fault),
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Loaded(Box<Loaded>),
    NotLoaded(Setback, Option<Box<Description>>),
    Viewed(Box<Viewed>),
    Rows(RowPage),
    Slices(SliceTable),
    Comparison(Comparison),
    /// A link's fragment.
    Link(String),
    /// To be saved. In a browser the text travels beside the reply, as a file.
    File {
        name: String,
        text: String,
    },
    TooLargeForLink,
    Failed(Fault),
    Done,
    /// These three come unasked.
    Progress(f64),
    Resampling(f64),
    Intervals(Intervals),
}
