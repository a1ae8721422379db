//! Where the table stands among the rows: its header, and what its columns look like.

use super::cell;
use super::dialect::commonest;
use super::summary_words::is_summary_word;
use crate::sorting::Sort;
use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

/// A row that is not blank, with its line.
pub type Line = (u32, Vec<String>);

const PREAMBLE_ROWS: usize = 40;
pub const ROWS_STUDIED: usize = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The column names; blank where there is no header.
    pub names: Vec<String>,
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
    fn of<'a>(cells: impl Iterator<Item = &'a String>) -> Self {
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
                wholes.order_by(f64::total_cmp);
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
        let mut names = header.map(|header| study.names_in(&lines[header].1)).unwrap_or_default();
        names.resize(names.len().max(study.shapes.len()), String::new());
        let under_header = &lines[header.map_or(first, |header| header + 1)..first];
        // pandas prints the index's name on a line of its own.
        if let [(_, cells)] = under_header
            && filled(cells) == 1
            && !cells[0].is_empty()
            && !is_rule(cells)
            && cells.len() < names.len()
        {
            names[0].clone_from(&cells[0]);
        }
        Self {
            header_line: header.map(|header| lines[header].0),
            first_line: lines.get(first).map_or(u32::MAX, |(line, _)| *line),
            skipped: under_header.iter().filter(|(_, cells)| !is_rule(cells)).map(|(line, _)| *line).collect(),
            shapes: (0..names.len()).map(|column| study.shapes.get(column).copied().unwrap_or(Shape::Blank)).collect(),
            has_summary_words: lines[first..].iter().take((lines.len() - first) / 2).any(|(_, cells)| {
                cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| is_summary_word(cell.as_bytes()))
            }),
            names,
        }
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }
}

/// A line of dashes, as under a Markdown table's header.
fn is_rule(cells: &[String]) -> bool {
    cells.iter().any(|cell| cell.len() > 1) && cells.iter().all(|cell| cell.chars().all(|c| "-=:+".contains(c)))
}

/// The last of Orange's three header rows.
fn is_orange_roles(cells: &[String]) -> bool {
    cells.iter().any(|cell| cell == "meta") && cells.iter().all(|cell| ["", "class", "meta"].contains(&cell.as_str()))
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// The first rows, and how the later of them look.
struct Study<'a> {
    lines: &'a [Line],
    shapes: Vec<Shape>,
    typical_filled: usize,
    /// How often each text occurs, in rows that differ from the first.
    occurrences: HashMap<&'a str, usize>,
    is_name: fn(&str) -> bool,
}

impl<'a> Study<'a> {
    fn new(lines: &'a [Line], is_name: fn(&str) -> bool) -> Self {
        let later = &lines[(lines.len() / 2).min(PREAMBLE_ROWS)..];
        let width = commonest(later.iter().map(|(_, cells)| cells.len())).map_or(0, |(width, _)| width);
        let shapes: Vec<_> = (0..width).map(|at| Shape::of(later.iter().filter_map(|(_, row)| row.get(at)))).collect();
        let typical_filled = commonest(later.iter().map(|(_, cells)| filled(cells))).map_or(0, |(filled, _)| filled);
        let mut occurrences = HashMap::default();
        for (_, cells) in lines {
            let texts = cells.iter().zip(&shapes).filter(|(_, shape)| **shape == Shape::Text);
            texts.for_each(|(cell, _)| *occurrences.entry(cell.as_str()).or_default() += 1);
        }
        Self { lines, shapes, typical_filled, occurrences, is_name }
    }

    fn header_and_first_row(&self) -> (Option<usize>, usize) {
        let mut header: Option<usize> = None;
        // Settings such as `seed,42` may look like rows, but are narrower than the table.
        let first_full = self.lines.iter().position(|(_, cells)| filled(cells) >= self.typical_filled);
        let is_named = |&at: &usize| matches!(self.likeness(&self.lines[at].1), Likeness { alike: 0, known: 2.., .. });
        let start = first_full.filter(is_named).unwrap_or(0);
        for (index, (_, cells)) in self.lines.iter().enumerate().skip(start).take(PREAMBLE_ROWS) {
            if header.is_some() && self.lines.get(index + 1).is_some_and(|(_, next)| is_orange_roles(next)) {
                return (header, index + 2);
            }
            let names = self.names_in(cells);
            let likeness = self.likeness(&names);
            let is_name_row = match header {
                _ if is_rule(cells) => continue,
                None if self.is_title(cells, &names, &likeness) => continue,
                None => {
                    likeness.text_for_number > 0
                        || likeness.alike == 0
                        || likeness.known > 1
                        || self.lacks_index_name(&names)
                        || self.numbers_its_columns(cells)
                }
                Some(header) => {
                    let better = self.merit(&names) > self.merit(&self.names_in(&self.lines[header].1));
                    let foreign = likeness.alike == 0 && likeness.text_for_number > 0;
                    // A true label alone is a row, unless it names the index, as pandas prints it.
                    if foreign && !better || (filled(cells) == 1 && likeness.alike == 0 && likeness.known == 1) {
                        continue;
                    }
                    better && (foreign || (likeness.alike == 0 && likeness.known > 1))
                }
            };
            if !is_name_row {
                return (header, index);
            }
            header = Some(index);
        }
        (header, header.map_or(0, |header| header + 1))
    }

    /// A row's cells as column names: without a comment mark, and shifted over R's and pandas's unnamed index.
    fn names_in(&self, cells: &[String]) -> Vec<String> {
        let mut names = cells.to_vec();
        if names.len() > self.shapes.len() && names[0] == "#" {
            names.remove(0);
        } else if let Some(name) = names.first().and_then(|name| name.strip_prefix('#')).filter(|n| !n.is_empty()) {
            names[0] = name.trim().to_owned();
        }
        let first_cells: HashSet<_> = self.lines.iter().map(|(_, cells)| cells.first()).collect();
        if names.len() + 1 == self.shapes.len() && first_cells.len() + 1 >= self.lines.len() && filled(&names) > 1 {
            names.insert(0, String::new());
        }
        names
    }

    fn is_title(&self, cells: &[String], names: &[String], likeness: &Likeness) -> bool {
        let narrow = filled(cells) * 2 <= self.typical_filled && !self.lacks_index_name(names);
        let comment = cells[0].starts_with('#') && (names.len() != self.shapes.len() || likeness.known == 0);
        let is_mark = ["sep=", "```"].iter().any(|mark| cells[0].starts_with(mark));
        is_mark || ((narrow || comment) && likeness.alike == 0 && likeness.known < 2)
    }

    /// pandas leaves the first name blank, and the others may well be numbers.
    fn lacks_index_name(&self, names: &[String]) -> bool {
        names.len() == self.shapes.len()
            && self.shapes.iter().zip(names).skip(1).all(|(shape, name)| *shape == Shape::Blank || !name.is_empty())
            && names[0].is_empty()
            && self.lines.iter().filter(|(_, cells)| cells[0].is_empty()).count() == 1
    }

    /// pandas calls columns 0, 1, 2. Above fractions, or above 0s and 1s, such numbers are no values.
    fn numbers_its_columns(&self, cells: &[String]) -> bool {
        let is_digits = |cell: &String| cell.parse::<u32>().is_ok();
        let mut numbered = (0..cells.len()).filter(|&at| is_digits(&cells[at]));
        let stands_out = |at: usize| match self.shapes.get(at) {
            Some(Shape::Fraction) => {
                self.lines.iter().filter(|(_, row)| row.get(at).is_some_and(is_digits)).count() == 1
            }
            Some(&Shape::Whole { max }) => {
                self.lines.len() > 20 && max <= 1.0 && cells[at].parse().is_ok_and(|number: u32| number > 1)
            }
            _ => false,
        };
        numbered.clone().zip(0..).all(|(at, number)| cells[at].parse() == Ok(number))
            && numbered.clone().count() > 1
            && numbered.any(stands_out)
    }

    /// Of several rows of words above the data, the header has the most known words, then the most distinct ones.
    fn merit(&self, names: &[String]) -> (bool, usize, usize) {
        let distinct: HashSet<_> = names.iter().filter(|name| name.contains(char::is_alphanumeric)).collect();
        let known = distinct.iter().filter(|name| (self.is_name)(name)).count();
        (distinct.len() * 3 > self.typical_filled * 2, known, distinct.len())
    }

    fn likeness(&self, cells: &[String]) -> Likeness {
        let mut likeness = Likeness::default();
        let copies = self.lines.iter().filter(|(_, other)| other == cells).count().max(1);
        for (cell, shape) in cells.iter().zip(&self.shapes).filter(|(cell, _)| !cell.is_empty()) {
            let known = (self.is_name)(cell);
            // A header that is repeated further down recurs, but only as a whole.
            let recurs = || self.occurrences.get(cell.as_str()).is_some_and(|&n| n > if known { copies } else { 1 });
            let alike = match (cell::number(cell.as_bytes()), shape) {
                _ if cell::is_missing(cell) => *shape == Shape::Text && recurs(),
                (None, Shape::Whole { .. }) if cell::numbers(cell.as_bytes(), &mut Vec::new()) => true,
                (None, Shape::Whole { .. } | Shape::Fraction) => {
                    likeness.text_for_number += 1;
                    false
                }
                (None, _) => recurs() || cell.ends_with([']', ')']) && cell::items(cell).is_some(),
                (Some(_), Shape::Text | Shape::Blank) => recurs(),
                (Some(_), _) => true,
            };
            likeness.alike += usize::from(alike);
            likeness.known += usize::from(known && !alike);
        }
        likeness
    }
}

/// How a row's cells compare with the columns beneath them.
#[derive(Default)]
struct Likeness {
    alike: usize,
    text_for_number: usize,
    /// Cells that are unlike their column and hold a header's word.
    known: usize,
}
