//! Where a table stands among a file's rows, and what its columns look like.

use serde::{Deserialize, Serialize};

/// A row that is not blank, with its line.
pub type Line = (u32, Vec<String>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The column names; blank where there is no header.
    pub names: Vec<String>,
    /// Of a header in two rows, the lower.
    pub header_line: Option<u32>,
    pub first_line: u32,
    /// Lines such as units, passed over between the header and the data.
    pub skipped: Vec<u32>,
    pub shapes: Vec<Shape>,
    /// The words, in lower case, that may begin a summary under this table.
    pub summary_words: Vec<String>,
}

impl Frame {
    pub fn width(&self) -> usize {
        self.names.len()
    }
}

/// What most of a column's cells are.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Blank,
    Whole { max: f64 },
    Fraction,
    Text,
}
