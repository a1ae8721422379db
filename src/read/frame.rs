//! Where the table stands among the rows: its header, and what its columns look like.

use super::heading::{Study, filled, is_rule};
use super::summary_words::is_summary_word;
use crate::cell;
use serde::{Deserialize, Serialize};

/// A row that is not blank, with its line.
pub type Line = (u32, Vec<String>);

pub const ROWS_STUDIED: usize = 200;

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
    /// Ordinary rows begin with a word such as `Average`, which therefore marks no summary.
    pub has_summary_words: bool,
}

/// What most of a column's cells are.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Blank,
    Whole { max: f64 },
    Fraction,
    Text,
}

impl Shape {
    pub(super) fn of<'a>(cells: impl Iterator<Item = &'a String>) -> Self {
        let (mut wholes, mut fractions, mut texts) = (Vec::new(), 0, 0);
        for cell in cells.filter(|cell| !cell::is_missing(cell)) {
            match cell::number(cell.as_bytes()) {
                Some(value) if value.fract() == 0.0 => wholes.push(value),
                Some(_) => fractions += 1,
                None => texts += 1,
            }
        }
        match wholes.len() + fractions {
            0 if texts == 0 => Self::Blank,
            numbers if numbers <= texts => Self::Text,
            _ if fractions * 4 > wholes.len() => Self::Fraction,
            _ => {
                // The second largest, since a totals row may be among them.
                wholes.sort_by(f64::total_cmp);
                Self::Whole { max: wholes[wholes.len().saturating_sub(2)] }
            }
        }
    }
}

impl Frame {
    /// `chosen` is the header's line, or 0 for none. `is_name` knows the words that headers use.
    pub fn find(lines: &[Line], chosen: Option<u32>, is_name: fn(&str) -> bool) -> Self {
        let study = Study::new(lines, is_name);
        let (header, first) = match chosen {
            Some(0) => (None, 0),
            Some(line) => {
                let header = lines.iter().position(|(each, _)| *each >= line);
                (header, header.map_or(lines.len(), |header| header + 1))
            }
            None => study.header_and_first_row(),
        };
        let two_rows = header.filter(|_| chosen.is_none()).and_then(|header| study.two_row_names(header, first));
        let one_row = || header.map(|header| (header, study.names_in(&lines[header].1)));
        let (header, names) = two_rows.or_else(one_row).unzip();
        let mut names = names.unwrap_or_default();
        names.resize(names.len().max(study.shapes.len()), String::new());
        let under_header = &lines[header.map_or(first, |header| header + 1)..first];
        if let [(_, cells)] = under_header
            && is_index_name(cells, names.len())
        {
            names[0].clone_from(&cells[0]);
        }
        // A real summary would be in the second half.
        let early_rows = &lines[first..first.midpoint(lines.len())];
        Self {
            header_line: header.map(|header| lines[header].0),
            first_line: lines.get(first).map_or(u32::MAX, |(line, _)| *line),
            skipped: under_header.iter().filter(|(_, cells)| !is_rule(cells)).map(|(line, _)| *line).collect(),
            shapes: (0..names.len()).map(|column| study.shapes.get(column).copied().unwrap_or(Shape::Blank)).collect(),
            has_summary_words: early_rows.iter().any(|(_, cells)| begins_like_a_summary(cells)),
            names,
        }
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }
}

/// pandas prints the index's name on a line of its own.
fn is_index_name(cells: &[String], width: usize) -> bool {
    filled(cells) == 1 && !cells[0].is_empty() && !is_rule(cells) && cells.len() < width
}

fn begins_like_a_summary(cells: &[String]) -> bool {
    cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| is_summary_word(cell.as_bytes()))
}
