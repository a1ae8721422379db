//! Finds the table in a file, and gives its rows without titles, header or footer.

use super::body::Body;
use super::frame::{Frame, Line, ROWS_STUDIED};
use super::{File, Flow, Format, PlainText, Row, RowsSink, Sample, Scanned, Sink};
use crate::limits;
use crate::problem::{Cause, Finding, Limit, Notice, Place};
use std::rc::Rc;

pub struct Table {
    pub file: Rc<File>,
    sheet: Option<String>,
    frame: Frame,
    pub head: Sample,
}

impl Table {
    /// `is_name` knows the words that headers use.
    pub fn find(
        file: &Rc<File>,
        sheet: Option<String>,
        header_line: Option<u32>,
        is_name: fn(&str) -> bool,
    ) -> Result<Self, Cause> {
        let lines = first_lines(file, sheet.as_deref())?;
        if let Some(&(line, _)) = lines.iter().find(|(_, cells)| is_elided(cells)) {
            return Err(Cause::ElidedList { line });
        }
        let mut frame = Frame::find(&lines, file.keys().map_or(header_line, |_| Some(0)), is_name);
        if let Some(keys) = file.keys() {
            frame.names.iter_mut().zip(keys).for_each(|(name, key)| name.clone_from(key));
        }
        let mut table = Self { file: file.clone(), sheet, head: Sample::default(), frame };
        let mut head = Sample::new(table.frame.names.clone());
        table.scan(&mut |row| Ok(head.push(row)))?;
        let above = lines.iter().rfind(|(line, _)| Some(*line) < table.frame.header_line);
        head.caption = above.map(|(_, cells)| cells.concat()).unwrap_or_default();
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

/// The first rows that are not blank.
fn first_lines(file: &File, sheet: Option<&str>) -> Result<Vec<Line>, Cause> {
    let mut first = Sample::new(Vec::new());
    let mut take = |row: &Row| match first.rows.len() {
        _ if row.width() > limits::COLUMNS => Err(Cause::Past(Limit::Columns)),
        _ if row.is_blank_from(0) => Ok(Flow::Continue),
        ..ROWS_STUDIED => Ok(first.push(row)),
        _ => Ok(Flow::Stop),
    };
    file.scan(sheet, &mut |rows| rows.each(&mut take))?;
    if first.rows.is_empty() { Err(Cause::Empty) } else { Ok(first.lines.into_iter().zip(first.rows).collect()) }
}

/// pandas prints a row of dots in place of a long table's middle.
fn is_elided(cells: &[String]) -> bool {
    cells.len() > 1 && cells.iter().all(|cell| cell == ".." || cell == "...")
}
