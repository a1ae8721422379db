//! Why a file is refused.

use serde::{Deserialize, Serialize};

/// A refused file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub file: String,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    Empty,
    NoRows,
    NotATable(Foreign),
    Damaged,
    Password,
    /// The browser can no longer read the file: it was changed, moved or removed.
    Unreadable,
    /// It cannot be read at all and has no known type, which is all that a browser shows of a folder.
    Folder,
    FormulaWithoutValue {
        line: u32,
        column: String,
    },
    OpenQuote {
        line: u32,
    },
    /// What stands between two quotes reads as cells or rows of the table.
    RowsInQuotes {
        line: u32,
    },
    TooManyCells {
        line: u32,
        found: usize,
        expected: usize,
    },
    BadJson {
        line: u32,
    },
    /// A list printed with `...` in place of its middle.
    ElidedList {
        line: u32,
    },
    /// A list that code works out or changes, as by a slice or a comprehension.
    ComputedList {
        line: u32,
    },
    UnequalLists {
        lengths: Vec<usize>,
    },
    BadWeight {
        line: u32,
        cell: String,
    },
    BadCount {
        line: u32,
        cell: String,
    },
    /// A ready matrix that has been normalised, so that its counts are lost.
    MatrixOfShares,
    NoLabels {
        column: String,
    },
    NotLabels {
        column: String,
        distinct: usize,
    },
    /// Each cell lists the labels of many rows.
    Sequences {
        column: String,
    },
    NotNumbers {
        column: String,
        cell: String,
    },
    MissingColumn {
        column: String,
    },
    UnequalFiles {
        rows: usize,
        other_rows: usize,
    },
    RepeatedId {
        line: u32,
        id: String,
    },
    NoIdsMatch,
    IdMissing {
        id: String,
    },
    /// Two models' files do not describe the same rows.
    TruthsDiffer {
        line: u32,
        first: String,
        second: String,
    },
    TasksDiffer,
    Past(Limit),
    BadLink,
    BadExport,
    NewerFormat,
    WorkerDied,
    /// Any of the above, met in one of several files.
    In {
        file: String,
        cause: Box<Cause>,
    },
}

/// A format that is recognised but not read.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Foreign {
    Image,
    Pdf,
    Archive,
    /// Parquet, Arrow, NumPy, pickle and the like.
    DataFrame,
    Markup,
    Binary,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Limit {
    Classes,
    Columns,
    RowBytes { line: u32 },
    Rows,
    Scores,
    LabelPairs,
    TextBytes,
    HeldBytes,
    PrintedBytes,
    Slices,
    Models,
    Link,
}

impl Cause {
    pub fn within(self, file: &str) -> Self {
        match self {
            Self::In { .. } => self,
            _ => Self::In { file: file.to_owned(), cause: Box::new(self) },
        }
    }
}

impl Fault {
    /// Blames `files` unless the cause names one of them itself.
    pub fn new(files: String, cause: Cause) -> Self {
        match cause {
            Cause::In { file, cause } => Self { file, cause: *cause },
            cause => Self { file: files, cause },
        }
    }
}

impl From<std::io::Error> for Cause {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::NotFound => Self::Unreadable,
            std::io::ErrorKind::IsADirectory => Self::Folder,
            std::io::ErrorKind::FileTooLarge => Self::Past(Limit::TextBytes),
            _ => Self::Damaged,
        }
    }
}
