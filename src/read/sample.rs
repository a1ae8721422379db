//! Some of a table's rows, for detection and the preview.

use super::{Flow, Row};
use serde::{Deserialize, Serialize};

const ROWS: usize = 1000;
const FEWEST_ROWS: usize = 60;
const BYTES: usize = 256 << 10;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// Blank where a column has no name.
    pub names: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub lines: Vec<u32>,
    /// These are all the rows there are.
    pub complete: bool,
    /// For joined files, how many of the columns come from the file of true labels.
    pub truth_columns: Option<usize>,
    /// The columns that the files are joined on.
    pub id_columns: Vec<usize>,
    /// The columns were written one after another, as a function's arguments are.
    pub is_lists: bool,
    bytes: usize,
}

impl Sample {
    pub fn new(names: Vec<String>) -> Self {
        Self { names, complete: true, ..Self::default() }
    }

    /// Takes rows until there are enough.
    pub(super) fn push(&mut self, row: &Row) -> Flow {
        if self.rows.len() >= ROWS || (self.rows.len() >= FEWEST_ROWS && self.bytes >= BYTES) {
            self.complete = false;
            return Flow::Stop;
        }
        let mut cells = row.to_strings();
        self.bytes += cells.iter().map(|cell| cell.len() + 1).sum::<usize>();
        if !self.names.is_empty() {
            cells.resize(self.names.len(), String::new());
        }
        self.rows.push(cells);
        self.lines.push(row.place.line);
        Flow::Continue
    }

    /// The mean, with a separator after each cell.
    pub(super) fn row_bytes(&self) -> usize {
        self.bytes / self.rows.len().max(1)
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.get(column).map_or("", String::as_str))
    }

    /// A column's name, or its letter as in a spreadsheet.
    pub fn title(&self, column: usize) -> String {
        if let Some(name) = self.names.get(column).filter(|name| !name.is_empty()) {
            return name.clone();
        }
        let mut letters = String::new();
        let mut rest = column + 1;
        while rest > 0 {
            letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        format!("[{letters}]")
    }

    /// The first rows, with long cells cut.
    pub fn preview(&self, rows: usize) -> Self {
        let cut = |row: &Vec<String>| row.iter().map(|cell| cell.chars().take(80).collect()).collect();
        Self {
            rows: self.rows.iter().take(rows).map(cut).collect(),
            lines: self.lines.iter().take(rows).copied().collect(),
            complete: self.complete && self.rows.len() <= rows,
            truth_columns: self.truth_columns,
            ..Self::new(self.names.clone())
        }
    }
}

const BLANK: u8 = 1;
const VALUE: u8 = 2;
const FRACTION: u8 = 4;

/// Draws rows evenly from a table of unknown length, the same ones every time.
/// It also keeps each row that gives a column its first blank, its first value or its first fraction.
pub(super) struct Spread {
    wanted: usize,
    seen: u64,
    /// A row is kept while its ticket is below this.
    bar: u64,
    kept: Vec<(u64, u32, Vec<String>)>,
    /// For each column, which of those three have been met.
    met: Vec<u8>,
    firsts: usize,
}

impl Spread {
    pub fn new(wanted: usize) -> Self {
        Self { wanted, seen: 0, bar: u64::MAX, kept: Vec::new(), met: Vec::new(), firsts: 0 }
    }

    pub fn offer(&mut self, row: &Row) {
        self.seen += 1;
        self.met.resize(self.met.len().max(row.width()), 0);
        let mut is_first = false;
        for (cell, met) in row.cells().zip(&mut self.met).filter(|(_, met)| **met != BLANK | VALUE | FRACTION) {
            let is_fraction = || cell.iter().skip_while(|byte| !b".,".contains(byte)).any(|byte| *byte > b'0');
            let sort = match cell {
                [] => BLANK,
                _ if *met & FRACTION == 0 && is_fraction() => VALUE | FRACTION,
                _ => VALUE,
            };
            is_first |= *met | sort != *met;
            *met |= sort;
        }
        is_first &= self.firsts * 20 < self.wanted;
        self.firsts += usize::from(is_first);
        // Multiples of the golden ratio spread evenly and fall in with no period in the rows.
        let ticket = if is_first { 0 } else { self.seen.wrapping_mul(0x9E37_79B9_7F4A_7C15) };
        if ticket < self.bar {
            self.kept.push((ticket, row.place.line, row.to_strings()));
            if self.kept.len() > 2 * self.wanted {
                self.bar /= 2;
                self.kept.retain(|(ticket, ..)| *ticket < self.bar);
            }
        }
    }

    pub fn into_sample(self, head: &Sample) -> Sample {
        let mut sample = Sample { complete: false, rows: Vec::new(), lines: Vec::new(), ..head.clone() };
        for (_, line, mut cells) in self.kept {
            cells.resize(head.names.len(), String::new());
            sample.rows.push(cells);
            sample.lines.push(line);
        }
        sample
    }
}
