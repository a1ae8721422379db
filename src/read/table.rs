//! The part of a file between its header and its footer.

use super::body::Body;
use super::{File, Flow, Format, Frame, Line, PlainText, Row, RowBuffer, RowsSink, Sample, Scanned, Sink};
use crate::limits;
use crate::problem::{Cause, Finding, Limit, Notice, Place};
use std::rc::Rc;

const TOP_ROWS: usize = 200;

/// The first rows of a file or sheet as they stand, titles and all.
#[derive(Clone)]
pub struct Top {
    pub file: Rc<File>,
    pub sheet: Option<String>,
    /// Those that are not blank.
    pub lines: Vec<Line>,
    /// There are no more.
    pub is_all: bool,
}

impl Top {
    pub fn read(file: &Rc<File>, sheet: Option<String>) -> Result<Self, Cause> {
        let file = &file.for_sheet(sheet.as_deref())?;
        let mut first = Sample::new(Vec::new());
        let mut take = |row: &Row| match first.rows.len() {
            _ if row.width() > limits::COLUMNS => Err(Cause::Past(Limit::Columns)),
            _ if row.is_blank_from(0) => Ok(Flow::Continue),
            ..TOP_ROWS => Ok(first.push(row)),
            _ => Ok(Flow::Stop),
        };
        file.scan(sheet.as_deref(), &mut |rows| rows.each(&mut take))?;
        let is_all = first.complete && first.rows.len() < TOP_ROWS;
        let lines: Vec<Line> = first.lines.into_iter().zip(first.rows).collect();
        match lines.iter().find(|(_, cells)| is_elided(cells)) {
            _ if lines.is_empty() => Err(Cause::Empty),
            Some(&(line, _)) => Err(Cause::ElidedList { line }),
            None => Ok(Self { file: file.clone(), sheet, lines, is_all }),
        }
    }

    /// Under no header.
    pub fn sample(&self) -> Sample {
        let width = self.lines.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        let mut sample = Sample::new(self.file.keys().map_or_else(|| vec![String::new(); width], <[_]>::to_vec));
        self.lines.iter().for_each(|(line, cells)| _ = sample.push(&RowBuffer::of(cells).at_line(*line)));
        sample
    }

    /// All the rows that it begins.
    pub fn scan(&self, sink: &mut Sink) -> Result<Scanned, Cause> {
        self.file.scan(self.sheet.as_deref(), &mut |rows| rows.each(sink))
    }
}

pub struct Table {
    pub file: Rc<File>,
    sheet: Option<String>,
    frame: Frame,
    pub head: Sample,
}

impl Table {
    pub fn new(top: &Top, frame: Frame) -> Result<Self, Cause> {
        let mut head = Sample::new(frame.names.clone());
        head.is_lists = top.file.is_lists();
        let mut table = Self { file: top.file.clone(), sheet: top.sheet.clone(), head: Sample::default(), frame };
        table.scan(&mut |row| Ok(head.push(row)))?;
        table.head = head;
        if table.head.rows.is_empty() { Err(Cause::NoRows) } else { Ok(table) }
    }

    pub fn name(&self) -> &str {
        self.file.source.name()
    }

    pub fn format(&self) -> Format {
        let header_line = self.file.keys().is_none().then(|| self.frame.header_line.unwrap_or(0));
        Format { sheet: self.sheet.clone(), header_line, ..self.file.format() }
    }

    pub fn scan(&self, sink: &mut Sink) -> Result<Scanned, Cause> {
        self.scan_rows(&mut |rows| rows.each(sink))
    }

    pub fn scan_rows(&self, sink: &mut RowsSink) -> Result<Scanned, Cause> {
        if let Some(text) = self.plain_text() {
            return text.scan(&self.file.source, 0..self.file.source.size(), 1, sink);
        }
        if self.file.keys().is_some() {
            return self.file.scan(None, sink);
        }
        let mut body = Body::new(&self.frame, self.frame.first_line, self.sheet.is_none(), sink);
        let mut scanned = self.file.scan(self.sheet.as_deref(), &mut |rows| body.take(rows))?;
        scanned.notices.extend(body.finish(true)?);
        Ok(scanned)
    }

    pub(super) fn skipped_rows(&self, file: u32) -> Option<Notice> {
        let places = self.frame.skipped.iter().map(|&line| Place { file, line });
        (places.len() > 0).then(|| Notice::new(Finding::RowsUnderHeader, places.len(), places))
    }

    /// `Some` if the table can be read in pieces.
    pub fn plain_text(&self) -> Option<PlainText> {
        let (records, decoding) = self.file.seekable_text()?;
        Some(PlainText { records, decoding, frame: self.frame.clone() })
    }

    /// A fault, if one of `columns` is blank or 0 only because its formulas were never calculated.
    pub fn check_formulas(&self, columns: impl Fn(usize) -> bool) -> Result<(), Cause> {
        let (Some(workbook), Some(sheet)) = (self.file.workbook(), &self.sheet) else { return Ok(()) };
        let is_zeros = |column| workbook.borrow().is_uncalculated && self.head.column(column).all(|cell| cell == "0");
        let has_gaps = |column| columns(column) && (self.head.column(column).any(str::is_empty) || is_zeros(column));
        if !(0..self.frame.width()).any(has_gaps) {
            return Ok(());
        }
        let formulas =
            workbook.borrow_mut().formulas_without_values(sheet, self.head.lines.last().copied().unwrap_or(0));
        match formulas.into_iter().find(|&(line, column)| line >= self.frame.first_line && has_gaps(column)) {
            Some((line, column)) => Err(Cause::FormulaWithoutValue { line, column: self.head.title(column) }),
            None => Ok(()),
        }
    }
}

/// pandas prints a row of dots in place of a long table's middle.
fn is_elided(cells: &[String]) -> bool {
    cells.len() > 1 && cells.iter().all(|cell| ["..", "...", "…", "……"].contains(&cell.as_str()))
}
