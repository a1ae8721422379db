//! What every reader gives: rows of cells, one at a time or many.

use super::Checkpoint;
use crate::problem::{Cause, Finding, Notice, Place};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// One row's cells as UTF-8, borrowed from the reader's buffer.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub(super) text: &'a [u8],
    pub(super) spans: &'a [(u32, u32)],
    pub place: Place,
    /// False for a last line with no line end.
    pub(super) ended: bool,
}

impl<'a> Row<'a> {
    pub fn width(&self) -> usize {
        self.spans.len()
    }

    /// Cells past the end of a short row are blank.
    #[inline(always)]
    pub fn cell(&self, column: usize) -> &'a [u8] {
        match self.spans.get(column) {
            Some(&(start, end)) => &self.text[start as usize..end as usize],
            None => &[],
        }
    }

    pub fn alone(&self) -> Rows<'a> {
        let (&Self { text, spans, place: first, ended }, width) = (self, self.width());
        Rows { text, spans, count: 1, width, stride: width, first, ended }
    }

    pub fn cells(self) -> impl Iterator<Item = &'a [u8]> {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub fn to_strings(self) -> Vec<String> {
        self.cells().map(|cell| String::from_utf8_lossy(cell).trim().to_owned()).collect()
    }

    #[inline]
    pub(super) fn is_blank_from(&self, column: usize) -> bool {
        (column..self.width()).all(|column| self.cell(column).iter().all(u8::is_ascii_whitespace))
    }
}

/// Rows of one width, on lines that follow each other. Working down a column of them is far quicker than row by row.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub(super) text: &'a [u8],
    pub(super) spans: &'a [(u32, u32)],
    pub count: usize,
    pub(super) width: usize,
    /// The spans from one row to the next.
    pub(super) stride: usize,
    pub first: Place,
    pub(super) ended: bool,
}

impl<'a> Rows<'a> {
    #[inline(always)]
    pub fn row(&self, at: usize) -> Row<'a> {
        let place = Place { line: self.first.line + at as u32, ..self.first };
        Row { text: self.text, spans: &self.spans[at * self.stride..][..self.width], place, ended: self.ended }
    }

    /// As [`Row::cell`].
    #[inline(always)]
    pub fn cell(&self, row: usize, column: usize) -> &'a [u8] {
        if column >= self.width {
            return &[];
        }
        let (start, end) = self.spans[row * self.stride + column];
        &self.text[start as usize..end as usize]
    }

    pub fn part(&self, rows: Range<usize>) -> Self {
        let first = Place { line: self.first.line + rows.start as u32, ..self.first };
        Self { spans: &self.spans[rows.start * self.stride..], count: rows.len(), first, ..*self }
    }

    pub fn each(&self, sink: &mut Sink) -> Result<Flow, Cause> {
        for at in 0..self.count {
            if sink(&self.row(at))? == Flow::Stop {
                return Ok(Flow::Stop);
            }
        }
        Ok(Flow::Continue)
    }
}

/// A row under construction, for readers that cannot point into their input.
#[derive(Default, Clone)]
pub struct RowBuffer {
    text: Vec<u8>,
    spans: Vec<(u32, u32)>,
}

impl RowBuffer {
    pub fn of<T: AsRef<[u8]>>(cells: impl IntoIterator<Item = T>) -> Self {
        let mut buffer = Self::default();
        cells.into_iter().for_each(|cell| buffer.push(cell.as_ref()));
        buffer
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
    }

    pub fn push(&mut self, cell: &[u8]) {
        let start = self.text.len() as u32;
        self.text.extend_from_slice(cell);
        self.spans.push((start, self.text.len() as u32));
    }

    /// Adds to the last cell.
    pub(super) fn extend_last(&mut self, more: &[u8]) {
        self.text.extend_from_slice(more);
        if let Some((_, end)) = self.spans.last_mut() {
            *end = self.text.len() as u32;
        }
    }

    /// Adds the cells of another buffer's row.
    pub(super) fn append(&mut self, row: &Row) {
        let before = self.text.len() as u32;
        self.text.extend_from_slice(row.text);
        self.spans.extend(row.spans.iter().map(|&(start, end)| (before + start, before + end)));
    }

    pub fn set(&mut self, column: usize, cell: &[u8]) {
        let start = self.text.len() as u32;
        self.text.extend_from_slice(cell);
        if self.spans.len() <= column {
            self.spans.resize(column + 1, (0, 0));
        }
        self.spans[column] = (start, self.text.len() as u32);
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn row(&self, place: Place) -> Row<'_> {
        Row { text: &self.text, spans: &self.spans, place, ended: true }
    }

    pub(super) fn at_line(&self, line: u32) -> Row<'_> {
        self.row(Place { file: 0, line })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    Continue,
    Stop,
}

pub type Sink<'a> = dyn FnMut(&Row) -> Result<Flow, Cause> + 'a;
pub type RowsSink<'a> = dyn FnMut(&Rows) -> Result<Flow, Cause> + 'a;

/// What a pass over the rows learned, besides the rows.
#[derive(Debug, Default, Clone, Serialize, Deserialize)]
pub struct Scanned {
    pub lines: u32,
    /// The name of the text encoding, unless all was ASCII.
    pub encoding: Option<String>,
    pub checkpoints: Vec<Checkpoint>,
    pub notices: Vec<Notice>,
    /// In a join, each other file's name, and the numbers of the rows that were kept though it has nothing for them.
    pub unpaired: Vec<(String, Vec<u32>)>,
}

impl Scanned {
    /// Adds a pass over the lines that follow, whose own count leaves out `lines_before`.
    pub fn append(&mut self, mut next: Self, lines_before: u32) {
        self.unpaired.append(&mut next.unpaired);
        next.checkpoints.iter_mut().for_each(|checkpoint| checkpoint.line += lines_before);
        next.notices.iter_mut().flat_map(|notice| &mut notice.places).for_each(|place| place.line += lines_before);
        self.lines += next.lines;
        self.encoding = self.encoding.take().or(next.encoding);
        self.checkpoints.extend(next.checkpoints);
        // Keys that have no column get one notice, however many pieces have met them.
        let is_late_key = |notice: &Notice| matches!(notice.finding, Finding::LateKey { .. });
        for notice in next.notices {
            match self.notices.iter_mut().find(|first| is_late_key(first) && is_late_key(&notice)) {
                Some(first) => {
                    first.rows += notice.rows;
                    first.places.extend(notice.places);
                    first.places.truncate(Notice::PLACES_SHOWN);
                }
                None => self.notices.push(notice),
            }
        }
    }
}
