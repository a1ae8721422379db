//! Lets the table's own rows through, and holds back titles, empty rows, repeated headers and a summary below.

use super::Openers;
use super::frame::{Frame, Shape};
use super::split::BYTE_ORDER_MARK;
use super::{Flow, Row, RowBuffer, Rows, RowsSink};
use crate::cell;
use crate::problem::{Cause, Finding, Notice, Place};
use std::collections::VecDeque;

const SUMMARY_ROWS: usize = 40;
/// A longer run of empty rows at the end of a piece is taken for a spreadsheet's padding.
const MOST_EMPTY_ROWS: usize = 1000;

pub struct Body<'a, 'b> {
    frame: &'a Frame,
    summary_words: Openers<'a>,
    sink: &'a mut RowsSink<'b>,
    first_line: u32,
    /// In text, a cell past the last column means that the row's cells have shifted; in a sheet it is a side note.
    is_text: bool,
    /// The first column that holds anything.
    lead: usize,
    last_line: u32,
    after_gap: bool,
    /// The rows since one that may begin a summary. They are data if many more follow.
    held: Vec<(Place, RowBuffer)>,
    /// The line of the first held row that follows an empty one.
    apart_from: Option<u32>,
    /// Lines of separators alone. They are rows if data follows, since an empty cell may mean that no label applies.
    empty_rows: VecDeque<Place>,
    notices: Vec<Notice>,
}

impl<'a, 'b> Body<'a, 'b> {
    /// `first_line` is 0 for rows from the middle of a file.
    pub fn new(frame: &'a Frame, first_line: u32, is_text: bool, sink: &'a mut RowsSink<'b>) -> Self {
        let lead = frame.shapes.iter().position(|shape| *shape != Shape::Blank).unwrap_or(0);
        let (held, notices) = (Vec::new(), Vec::new());
        Self {
            frame,
            summary_words: Openers::new(&frame.summary_words),
            sink,
            first_line,
            is_text,
            lead,
            last_line: u32::MAX - 1,
            after_gap: false,
            held,
            apart_from: None,
            empty_rows: VecDeque::new(),
            notices,
        }
    }

    pub fn take(&mut self, rows: &Rows) -> Result<Flow, Cause> {
        let mut at = 0;
        while at < rows.count {
            let rest = rows.part(at..rows.count);
            let plain = self.plain_rows(&rest);
            let flow = if plain > 0 {
                self.last_line = rest.first.line + plain as u32 - 1;
                (self.sink)(&rest.part(0..plain))?
            } else {
                self.take_unusual(&rest.row(0))?
            };
            if flow == Flow::Stop {
                return Ok(flow);
            }
            at += plain.max(1);
        }
        Ok(Flow::Continue)
    }

    /// How many of the first rows are plainly data.
    #[inline(never)]
    fn plain_rows(&self, rows: &Rows) -> usize {
        let (line, lead) = (rows.first.line, self.lead);
        let follows_data = line >= self.first_line
            && (self.is_text || line == self.last_line + 1)
            && !self.after_gap
            && self.held.is_empty()
            && self.empty_rows.is_empty();
        let Some(last_name) = self.frame.names.last().map(String::as_bytes) else { return 0 };
        if !follows_data || rows.width != self.frame.width() {
            return 0;
        }
        for at in 0..rows.count {
            let (lead, last) = (rows.cell(at, lead), rows.cell(at, rows.width - 1));
            let has_lead = matches!(lead, [byte, ..] if *byte > b' ');
            if !has_lead
                || self.summary_words.open(lead)
                || (may_be_name(last, last_name) && self.is_header(&rows.row(at)))
            {
                return at;
            }
        }
        rows.count
    }

    #[cold]
    fn take_unusual(&mut self, row: &Row) -> Result<Flow, Cause> {
        let (width, line) = (self.frame.width(), row.place.line);
        let is_empty = (0..width).all(|column| row.cell(column).trim_ascii().is_empty());
        let is_under_header = line >= self.first_line || self.frame.header_line.is_some_and(|header| line > header);
        if is_empty && is_under_header && self.is_text && width > 1 && row.width() == width {
            self.empty_rows.push_back(row.place);
        }
        if line < self.first_line || self.is_header(row) {
            return Ok(Flow::Continue);
        }
        if is_empty {
            self.after_gap = true;
            return Ok(Flow::Continue);
        }
        if self.is_text && row.width() != width && (row.cell(0).starts_with(b"#") || row.cell(0) == b"```") {
            return Ok(Flow::Continue);
        }
        let short = self.is_text && row.width() < width;
        let after_gap = std::mem::take(&mut self.after_gap) || (!self.is_text && line > self.last_line + 1);
        self.apart_from = self.apart_from.filter(|_| !self.held.is_empty()).or(after_gap.then_some(line));
        if self.apart_from.is_none() {
            self.check_width(row)?;
        }
        let skipped = self.last_line + 1..line;
        self.last_line = line;
        if width == 1 && after_gap {
            // In a single column an empty line is an empty cell, and keeps its place for a join.
            for line in skipped {
                self.held.push((Place { line, ..row.place }, RowBuffer::default()));
            }
        } else if short && !row.ended && self.held.is_empty() && !after_gap && !self.is_summary(row) {
            self.notices.push(Notice::new(Finding::CutShort, 1, [row.place]));
            return Ok(Flow::Continue);
        } else if self.held.is_empty() && !after_gap && !short && !self.starts_with_summary_word(row) {
            return self.pass_row(row);
        }
        self.held.push((row.place, RowBuffer::of(row.cells().take(if self.is_text { usize::MAX } else { width }))));
        if self.held.len() > SUMMARY_ROWS { self.release() } else { Ok(Flow::Continue) }
    }

    fn check_width(&self, row: &Row) -> Result<(), Cause> {
        let (line, found, expected) = (row.place.line, row.width(), self.frame.width());
        if self.is_text && !row.is_blank_from(expected) {
            Err(Cause::TooManyCells { line, found, expected })
        } else {
            Ok(())
        }
    }

    fn release(&mut self) -> Result<Flow, Cause> {
        // The last of these rows may yet begin a summary.
        let last_marked = self.held.iter().rposition(|(place, row)| !self.is_summary(&row.row(*place)));
        let kept = self.held.split_off(last_marked.map_or(self.held.len(), |last| last + 1));
        self.pass_on(kept)
    }

    fn pass_on(&mut self, kept: Vec<(Place, RowBuffer)>) -> Result<Flow, Cause> {
        for (place, buffer) in std::mem::replace(&mut self.held, kept) {
            self.check_width(&buffer.row(place))?;
            if self.pass_row(&buffer.row(place))? == Flow::Stop {
                return Ok(Flow::Stop);
            }
        }
        Ok(Flow::Continue)
    }

    fn pass_row(&mut self, row: &Row) -> Result<Flow, Cause> {
        if self.pass_empty_rows(row.place.line)? == Flow::Stop { Ok(Flow::Stop) } else { (self.sink)(&row.alone()) }
    }

    fn pass_empty_rows(&mut self, above: u32) -> Result<Flow, Cause> {
        while let Some(place) = self.empty_rows.front().copied().filter(|place| place.line < above) {
            self.empty_rows.pop_front();
            if (self.sink)(&RowBuffer::default().row(place).alone())? == Flow::Stop {
                self.empty_rows.clear();
                return Ok(Flow::Stop);
            }
        }
        Ok(Flow::Continue)
    }

    /// `at_end` is false where the rows stopped short of the end of the file.
    pub fn finish(mut self, at_end: bool) -> Result<Vec<Notice>, Cause> {
        let mut places: Vec<Place> = Vec::new();
        for (place, buffer) in self.held.iter().rev().take_while(|_| at_end) {
            let row = buffer.row(*place);
            let is_heading = self.apart_from == Some(place.line)
                && (row.cell(self.lead).is_empty() || row.cells().any(|cell| self.summary_words.open(cell)));
            if !(self.is_summary(&row) || (is_heading && !places.is_empty())) {
                break;
            }
            places.push(*place);
        }
        self.held.truncate(self.held.len() - places.len());
        if self.pass_on(Vec::new())? == Flow::Continue && !at_end && self.empty_rows.len() <= MOST_EMPTY_ROWS {
            self.pass_empty_rows(u32::MAX)?;
        }
        if !places.is_empty() {
            self.notices.push(Notice::new(Finding::SummaryRows, places.len(), places.into_iter().rev()));
        }
        Ok(self.notices)
    }

    #[cold]
    fn is_header(&self, row: &Row) -> bool {
        let same = |(column, name): (usize, &String)| {
            let cell = row.cell(column);
            cell.strip_prefix(BYTE_ORDER_MARK).unwrap_or(cell).trim_ascii() == name.as_bytes()
        };
        // A header of bare numbers could equal a row of data.
        let is_word = |name: &String| name.is_empty() || cell::number(name.as_bytes()).is_none();
        self.frame.header_line.is_some()
            && self.frame.names.iter().enumerate().all(same)
            && self.frame.names.iter().any(is_word)
    }

    /// Whether a row at the end of the file does not fit the columns above it.
    fn is_summary(&self, row: &Row) -> bool {
        let cells = row.to_strings();
        let values = || cells.iter().zip(&self.frame.shapes).filter(|(cell, _)| !cell::is_missing(cell));
        let named = self.starts_with_summary_word(row);
        let is_apart = self.frame.width() > 1 && self.apart_from.is_some_and(|line| line <= row.place.line);
        // Far above a column of a few classes.
        let is_large = |value: f64, max: f64| value > max && (named || (is_apart && max < 10.0 && value > max + 5.0));
        let (mut fits, mut misfits) = (0, usize::from(self.check_width(row).is_err()));
        for (cell, shape) in values() {
            match (cell::number(cell.as_bytes()), shape) {
                (None, Shape::Whole { .. } | Shape::Fraction) | (Some(_), Shape::Text) => misfits += 1,
                (Some(value), Shape::Whole { max }) if value.fract() != 0.0 || is_large(value, *max) => misfits += 1,
                (Some(value), Shape::Fraction) if named && value > 1.0 => misfits += 1,
                // As in "62/76 correct" and "ACC = 81.6%".
                (None, Shape::Text) if named && cell.contains(['=', '%', '/', ':', '：']) => {
                    misfits += usize::from(cell.contains(|c: char| c.is_ascii_digit()));
                }
                (None, Shape::Text) => {}
                _ => fits += 1,
            }
        }
        // A remark on a line of its own, such as "Accuracy: 0.8".
        let is_remark = self.frame.width() > 1 && values().count() == 1 && fits == 0;
        let is_remark = is_remark
            && values().any(|(cell, _)| {
                cell.contains([':', '：', '=']) || cell.matches(' ').count() > 2 || cell.ends_with("rows)")
            });
        is_remark || if named || is_apart { misfits > 0 } else { misfits > fits }
    }

    fn starts_with_summary_word(&self, row: &Row) -> bool {
        let first = row.cells().map(<[u8]>::trim_ascii).find(|cell| !cell.is_empty());
        first.is_some_and(|cell| self.summary_words.open(cell))
    }
}

/// Settles for nearly every row that it is no header.
#[inline(always)]
fn may_be_name(cell: &[u8], name: &[u8]) -> bool {
    match (cell, name) {
        ([first, ..], [own, ..]) => (first == own || *first == b' ') && cell.len() >= name.len(),
        ([first, ..], []) => *first == b' ',
        ([], _) => name.is_empty(),
    }
}
