//! What the quotes in a text do: the reading under which most rows have the table's width.

use super::dialect::Dialect;
use super::{Flow, split};
use crate::limits;
use crate::problem::Cause;
use crate::settings::{Quotes, Separator};
use std::io::Read;

/// Reads `text` up to `last_line` in each way that could be meant.
#[inline(never)]
pub fn guess(text: &dyn Fn() -> Box<dyn Read>, separator: Separator, last_line: u32) -> Dialect {
    let tally = |quotes| Trial::of(&mut text(), Dialect::new(separator, quotes), last_line);
    let (doubled, ordinary) = (tally(Quotes::Doubled), tally(Quotes::Ordinary));
    let backslashed = ordinary.has_backslashed_quote.then(|| tally(Quotes::Backslashed));
    let own_merit = |tally: &Trial| tally.merit(tally.width().unwrap_or(0));
    let (quotes, enclosing) = match backslashed {
        Some(tally) if own_merit(&tally) + i64::from(ordinary.has_escape) > own_merit(&doubled) => {
            (Quotes::Backslashed, tally)
        }
        _ => (Quotes::Doubled, doubled),
    };
    let width = enclosing.width().or(ordinary.width()).unwrap_or(1);
    let gain = ordinary.merit(width) - enclosing.merit(width);
    // Where cells are quoted as a rule, a quote that never closes is damage, and is reported.
    let is_quoted_throughout = 2 * ordinary.rows_with_enclosed_cell > ordinary.rows();
    let may_be_ordinary = !is_quoted_throughout
        && (!is_quoting_customary(separator)
            || ordinary.rows_with_lone_quote > 1
            || (width > 1 && gain > 1 && !enclosing.has_failed));
    if gain > 0 && may_be_ordinary {
        return Dialect::new(separator, Quotes::Ordinary);
    }
    let is_proven = gain < 0 || is_quoted_throughout;
    Dialect { separator, quotes, width_in_doubt: (!is_proven).then_some(width) }
}

/// Those who join cells with tabs or spaces seldom quote them.
fn is_quoting_customary(separator: Separator) -> bool {
    matches!(separator, Separator::Comma | Separator::Semicolon | Separator::None)
}

/// Whether the lines of a record of `cells` cells fit a table of `width` better if their quotes are ordinary.
#[cold]
pub fn hides_rows(record: &[u8], cells: usize, separator: Separator, width: usize) -> bool {
    if !record.contains(&b'"') {
        return false;
    }
    let lines = record.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.trim_ascii().is_empty());
    if width == 1 {
        return lines.filter(|line| *line == b"\"").count() > 1;
    }
    let fits = |line: &[u8]| {
        let cells = line.split(|&byte| byte == separator.byte());
        cells.filter(|cell| separator != Separator::Spaces || !cell.is_empty()).count() == width
    };
    let merit: i64 = lines.map(|line| if fits(line) { 1 } else { -1 }).sum();
    // Two lines of prose may well have as many commas as a row.
    merit > if cells == width { 1 + i64::from(is_quoting_customary(separator)) } else { 0 }
}

#[derive(Default)]
struct Trial {
    rows_by_width: Vec<i64>,
    rows_with_enclosed_cell: i64,
    rows_with_lone_quote: i64,
    has_backslashed_quote: bool,
    /// A `\"` that doubled quotes would not give: there, it is followed by another quote or ends its cell.
    has_escape: bool,
    has_failed: bool,
}

impl Trial {
    fn of(text: &mut dyn Read, dialect: Dialect, last_line: u32) -> Self {
        let mut tally = Self::default();
        let scanned = split::scan(text, dialect, 1, &mut |row| {
            if row.place.line > last_line {
                return Ok(Flow::Stop);
            }
            if !row.is_blank_from(0) {
                tally.count(row.width().min(limits::COLUMNS));
            }
            if dialect.quotes == Quotes::Ordinary {
                tally.note_quotes(row.cells());
            }
            Ok(Flow::Continue)
        });
        Self { has_failed: matches!(scanned, Err(Cause::OpenQuote { .. } | Cause::Past(_))), ..tally }
    }

    fn count(&mut self, width: usize) {
        if self.rows_by_width.len() <= width {
            self.rows_by_width.resize(width + 1, 0);
        }
        self.rows_by_width[width] += 1;
    }

    fn note_quotes<'a>(&mut self, cells: impl Iterator<Item = &'a [u8]>) {
        let (mut has_enclosed_cell, mut has_lone_quote) = (false, false);
        for cell in cells {
            has_enclosed_cell |= matches!(cell, [b'"', .., b'"']);
            has_lone_quote |= cell == b"\"";
            for at in memchr::memchr_iter(b'\\', cell).filter(|at| cell.get(at + 1) == Some(&b'"')) {
                self.has_backslashed_quote = true;
                self.has_escape |= cell.get(at + 2).is_some_and(|&next| next != b'"');
            }
        }
        self.rows_with_enclosed_cell += i64::from(has_enclosed_cell);
        self.rows_with_lone_quote += i64::from(has_lone_quote);
    }

    fn rows(&self) -> i64 {
        self.rows_by_width.iter().sum()
    }

    /// The commonest.
    fn width(&self) -> Option<usize> {
        (0..self.rows_by_width.len()).max_by_key(|&width| self.rows_by_width[width])
    }

    /// The rows of this width, less all others.
    fn merit(&self, width: usize) -> i64 {
        2 * self.rows_by_width.get(width).copied().unwrap_or(0) - self.rows()
    }
}
