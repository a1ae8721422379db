//! How a file's bytes make a table.

use serde::{Deserialize, Serialize};

/// What the user has set in place of a guess.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FormatChoices {
    pub encoding: Option<String>,
    pub separator: Option<Separator>,
    pub quotes: Option<Quotes>,
    pub sheet: Option<String>,
    /// 0 for no header.
    pub header_line: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Pipe,
    Spaces,
    /// One value a line.
    None,
}

impl Separator {
    /// In order of preference: commas and spaces also occur inside cells.
    pub const ALL: [Self; 6] = [Self::Tab, Self::Semicolon, Self::Comma, Self::Pipe, Self::Spaces, Self::None];

    pub fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Pipe => b'|',
            Self::Spaces => b' ',
            Self::None => b'\n',
        }
    }
}

/// What a quotation mark does in delimited text.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Quotes {
    /// It encloses a cell, in which it is written twice.
    Doubled,
    /// It encloses a cell, in which it is written `\"`, as Spark does.
    Backslashed,
    /// It is a character like any other.
    Ordinary,
}

impl Quotes {
    pub const ALL: [Self; 3] = [Self::Doubled, Self::Backslashed, Self::Ordinary];
}
