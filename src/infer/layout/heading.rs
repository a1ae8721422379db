//! Tells titles, the header and the data apart, by how each row compares with the columns beneath it.

use crate::cell;
use crate::infer::quirks::is_orange_roles;
use crate::infer::vocabulary::is_name;
use crate::read::{Line, Shape, commonest};
use foldhash::{HashMap, HashSet};

/// The data begins within so many rows.
const PREAMBLE_ROWS: usize = 40;
/// In fewer rows than this, a class may well occur only once.
const FEW_ROWS: usize = 10;

/// A line of dashes, as under a Markdown table's header.
pub fn is_rule(cells: &[String]) -> bool {
    cells.iter().any(|cell| cell.len() > 1) && cells.iter().all(|cell| cell.chars().all(|c| "-=:+".contains(c)))
}

/// What most of the cells are.
fn shape_of<'a>(cells: impl Iterator<Item = &'a String>) -> Shape {
    let (mut wholes, mut fractions, mut texts) = (Vec::new(), 0, 0);
    for cell in cells.filter(|cell| !cell::is_missing(cell)) {
        match cell::number(cell.as_bytes()) {
            Some(value) if value.fract() == 0.0 => wholes.push(value),
            Some(_) => fractions += 1,
            None => texts += 1,
        }
    }
    match wholes.len() + fractions {
        0 if texts == 0 => Shape::Blank,
        numbers if numbers <= texts => Shape::Text,
        _ if fractions * 4 > wholes.len() => Shape::Fraction,
        _ => {
            // The second largest, since a totals row may be among them.
            wholes.sort_by(f64::total_cmp);
            Shape::Whole { max: wholes[wholes.len().saturating_sub(2)] }
        }
    }
}

pub fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// A merged cell of the upper row has its text in its first column only, and spans the names beneath it.
fn joined_names(upper: &[String], lower: &[String]) -> Vec<String> {
    let mut spanning = "";
    let name = |column: usize| {
        let [above, below] = [upper, lower].map(|cells| cells.get(column).map_or("", String::as_str));
        let group = if above.is_empty() && !below.is_empty() { spanning } else { above };
        spanning = if below.is_empty() { "" } else { group };
        // A cell that is merged down both rows stands in each.
        let group = if group == below { "" } else { group };
        format!("{group} {below}").trim().to_owned()
    };
    (0..upper.len().max(lower.len())).map(name).collect()
}

/// The first rows, and how the later of them look.
pub struct Heading<'a> {
    lines: &'a [Line],
    pub shapes: Vec<Shape>,
    typical_filled: usize,
    /// How often each text occurs in the columns of text.
    occurrences: HashMap<&'a str, usize>,
}

impl<'a> Heading<'a> {
    pub fn new(lines: &'a [Line]) -> Self {
        let later = &lines[(lines.len() / 2).min(PREAMBLE_ROWS)..];
        let width = commonest(later.iter().map(|(_, cells)| cells.len())).map_or(0, |(width, _)| width);
        let shapes: Vec<_> = (0..width).map(|at| shape_of(later.iter().filter_map(|(_, row)| row.get(at)))).collect();
        let typical_filled = commonest(later.iter().map(|(_, cells)| filled(cells))).map_or(0, |(filled, _)| filled);
        let mut occurrences = HashMap::default();
        for (_, cells) in lines {
            let texts = cells.iter().zip(&shapes).filter(|(_, shape)| **shape == Shape::Text);
            texts.for_each(|(cell, _)| *occurrences.entry(cell.as_str()).or_default() += 1);
        }
        Self { lines, shapes, typical_filled, occurrences }
    }

    fn cells(&self, row: usize) -> &'a [String] {
        &self.lines[row].1
    }

    /// As indexes among the lines.
    pub fn header_and_first_row(&self) -> (Option<usize>, usize) {
        let mut header = None;
        for row in (self.first_row_to_judge()..self.lines.len()).take(PREAMBLE_ROWS) {
            if header.is_some() && self.lines.get(row + 1).is_some_and(|(_, next)| is_orange_roles(next)) {
                return (header, row + 2);
            }
            let part = match header {
                _ if is_rule(self.cells(row)) => Zone::Aside,
                None => self.part_before_header(self.cells(row)),
                Some(header) => self.part_under_header(self.cells(row), self.cells(header)),
            };
            match part {
                Zone::Aside => {}
                Zone::Header => header = Some(row),
                Zone::Data if header.is_some_and(|header| self.is_second_header_row(row, header)) => {}
                Zone::Data => return (header, row),
            }
        }
        (header, header.map_or(0, |header| header + 1))
    }

    /// Settings such as `seed,42` may look like rows, but are narrower than the header that follows them.
    fn first_row_to_judge(&self) -> usize {
        let first_full = self.lines.iter().position(|(_, cells)| filled(cells) >= self.typical_filled);
        first_full.filter(|&row| self.likeness(self.cells(row)).is_plainly_names()).unwrap_or(0)
    }

    fn part_before_header(&self, cells: &[String]) -> Zone {
        let names = self.names_in(cells);
        let likeness = self.likeness(&names);
        let is_unlike_data = likeness.text_for_number > 0 || likeness.alike == 0 || likeness.known > 1;
        if self.is_title(cells, &names, &likeness) {
            Zone::Aside
        } else if is_unlike_data || self.lacks_index_name(&names) || self.numbers_its_columns(cells) {
            Zone::Header
        } else {
            Zone::Data
        }
    }

    /// A row of words under the header takes its place if it makes a better one.
    fn part_under_header(&self, cells: &[String], header: &[String]) -> Zone {
        let names = self.names_in(cells);
        let likeness = self.likeness(&names);
        let is_better = self.merit(&names) > self.merit(&self.names_in(header));
        let is_words = likeness.alike == 0 && likeness.text_for_number > 0;
        // A true label alone is a row, unless it names the index, as pandas prints it.
        let is_index_name = filled(cells) == 1 && likeness.alike == 0 && likeness.known == 1;
        match () {
            () if is_index_name => Zone::Aside,
            () if is_better && (is_words || likeness.is_plainly_names()) => Zone::Header,
            () if is_words => Zone::Aside,
            () => Zone::Data,
        }
    }

    /// Whether no cell of the row under the header fits its column, and two or more read as names.
    fn is_second_header_row(&self, row: usize, header: usize) -> bool {
        if row != header + 1 || self.lines.len() < row + FEW_ROWS {
            return false;
        }
        let needs_more = !self.tell_columns_apart(&self.names_in(self.cells(header)));
        let mut names = 0;
        for (column, (text, shape)) in self.cells(row).iter().zip(&self.shapes).enumerate() {
            let recurs = || self.lines[row + 1..].iter().any(|(_, cells)| cells.get(column) == Some(text));
            match (shape, cell::number(text.as_bytes())) {
                _ if text.is_empty() => {}
                _ if cell::is_missing(text) || recurs() => return false,
                // A class's number, above its scores.
                (Shape::Fraction, Some(_)) if needs_more && text.parse::<u32>().is_ok() => names += 1,
                (_, Some(_)) => return false,
                // A phrase such as `heart disease` may be a rare class.
                (Shape::Text, None) if !text.chars().all(char::is_alphabetic) => {}
                (_, None) => names += usize::from(is_name(text) && !self.ends_in_a_name(column)),
            }
        }
        names > 1
    }

    /// Whether each column of data has a name of its own. The first may be an index, which needs none.
    fn tell_columns_apart(&self, names: &[String]) -> bool {
        let mut seen = HashSet::default();
        let mut used = self.shapes.iter().enumerate().filter(|(_, shape)| **shape != Shape::Blank);
        used.all(|(at, _)| {
            names.get(at).filter(|name| !name.is_empty()).map_or(at == 0, |name| seen.insert(name.as_str()))
        })
    }

    /// Where the header alone leaves columns alike, and a row beside it tells them apart: the lower of the two rows,
    /// and the names that they give together.
    pub fn two_row_names(&self, header: usize, first_row: usize) -> Option<(usize, Vec<String>)> {
        if self.tell_columns_apart(&self.names_in(self.cells(header))) {
            return None;
        }
        let mut lower_rows = [header + 1, header].into_iter().filter(|lower| (1..first_row).contains(lower));
        lower_rows.find_map(|row| {
            let (upper, lower) = (self.cells(row - 1), self.cells(row));
            // Neither a title or a setting above, nor a rule or units below.
            let are_names = filled(upper) > 1
                && upper.iter().any(|cell| is_name(cell))
                && lower.iter().all(|cell| cell.is_empty() || cell.contains(char::is_alphanumeric));
            let names = joined_names(upper, lower);
            (are_names && self.tell_columns_apart(&names)).then_some((row, names))
        })
    }

    /// A row's cells as column names: without a comment mark, and shifted over R's and pandas's unnamed index.
    pub fn names_in(&self, cells: &[String]) -> Vec<String> {
        let mut names = cells.to_vec();
        if names.len() > self.shapes.len() && names[0] == "#" {
            names.remove(0);
        } else if let Some(name) = names.first().and_then(|name| name.strip_prefix('#')).filter(|n| !n.is_empty()) {
            names[0] = name.trim().to_owned();
        }
        let first_cells: HashSet<_> = self.lines.iter().map(|(_, cells)| cells.first()).collect();
        let rows_have_index = first_cells.len() + 1 >= self.lines.len();
        if rows_have_index && names.len() + 1 == self.shapes.len() && filled(&names) > 1 {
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
        let known = distinct.iter().filter(|name| is_name(name)).count();
        (distinct.len() * 3 > self.typical_filled * 2, known, distinct.len())
    }

    /// How often this row stands in the file, if those could be one header repeated; else 1.
    fn copies_as_header(&self, cells: &[String]) -> usize {
        let copies = self.lines.iter().filter(|(_, other)| other == cells).count().max(1);
        // In a single column, a class such as `no` or `class_a` also recurs as a whole row.
        let is_a_class = self.shapes.len() == 1 && (copies * 8 > self.lines.len() || self.ends_in_a_name(0));
        if is_a_class { 1 } else { copies }
    }

    /// The column's own values read like names, so that one at its top proves nothing.
    fn ends_in_a_name(&self, column: usize) -> bool {
        self.lines.last().and_then(|(_, cells)| cells.get(column)).is_some_and(|cell| is_name(cell))
    }

    fn likeness(&self, cells: &[String]) -> Likeness {
        let mut likeness = Likeness::default();
        let copies = self.copies_as_header(cells);
        for (cell, shape) in cells.iter().zip(&self.shapes).filter(|(cell, _)| !cell.is_empty()) {
            let known = is_name(cell);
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

/// What a row near the top is.
enum Zone {
    /// A title, a rule or a row of units.
    Aside,
    Header,
    Data,
}

/// How a row's cells compare with the columns beneath them.
#[derive(Default)]
struct Likeness {
    alike: usize,
    text_for_number: usize,
    /// Cells that are unlike their column and hold a header's word.
    known: usize,
}

impl Likeness {
    fn is_plainly_names(&self) -> bool {
        self.alike == 0 && self.known > 1
    }
}
