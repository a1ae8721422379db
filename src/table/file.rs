//! Recognises a file by its content, and finds the table in it.

use super::body::Body;
use super::decode::{Decoding, Utf8Reader};
use super::dialect::{self, Dialect, Separator};
use super::frame::{Frame, Line};
use super::printed::{self, Printed};
use super::source::{Reader, first_bytes};
use super::workbook::Workbook;
use super::{Flow, MemoryFile, PlainText, RowBuffer, Sample, Scanned, Sink, Source, json, retype, split};
use crate::limits;
use crate::problem::{Cause, Finding, Foreign, Limit, Notice, Place};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::io::Read;
use std::rc::Rc;

const HEAD_BYTES: u64 = 64 << 10;

const FOREIGN: &[(&[u8], Foreign)] = &[
    (b"\x89PNG", Foreign::Image),
    (b"\xFF\xD8\xFF", Foreign::Image),
    (b"GIF8", Foreign::Image),
    (b"RIFF", Foreign::Image),
    (b"%PDF", Foreign::Pdf),
    (b"Rar!", Foreign::Archive),
    (b"7z\xBC\xAF", Foreign::Archive),
    (b"\xFD7zXZ", Foreign::Archive),
    (b"\x28\xB5\x2F\xFD", Foreign::Archive),
    (b"BZh9", Foreign::Archive),
    (b"PAR1", Foreign::DataFrame),
    (b"ARROW1", Foreign::DataFrame),
    (b"\x93NUMPY", Foreign::DataFrame),
    (b"\x89HDF", Foreign::DataFrame),
    (b"\x80\x04\x95", Foreign::DataFrame),
    (b"\x80\x05\x95", Foreign::DataFrame),
    (b"MATLAB 5", Foreign::DataFrame),
    (b"<?xml", Foreign::Markup),
    (b"<!DOCTYPE", Foreign::Markup),
    (b"<!doctype", Foreign::Markup),
    (b"<html", Foreign::Markup),
    (b"<table", Foreign::Markup),
    (b"<svg", Foreign::Image),
];

/// What the user has set in place of a guess.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FormatChoices {
    pub encoding: Option<String>,
    pub separator: Option<Separator>,
    pub sheet: Option<String>,
    /// 0 for no header.
    pub header_line: Option<u32>,
}

/// How a table was read, in the same terms.
pub type Format = FormatChoices;

enum Container {
    Delimited(Dialect),
    Json { depth: usize, keys: Vec<String> },
    Printed(Printed),
    Workbook(Box<RefCell<Workbook>>),
}

pub struct File {
    pub source: Rc<dyn Source>,
    gzipped: bool,
    decoding: Decoding,
    container: Container,
}

impl File {
    /// `chinese` tells that the browser's language is.
    pub fn open(source: Rc<dyn Source>, choices: &FormatChoices, chinese: bool) -> Result<Rc<Self>, Cause> {
        let magic = first_bytes(Reader::whole(&source), 4)?;
        let (gzipped, decoding) =
            (magic.starts_with(b"\x1F\x8B"), Decoding { encoding: choices.encoding.clone(), chinese });
        let workbook = match &magic[..] {
            b"PK\x03\x04" => Some(Workbook::open_zip(&source)?),
            b"\xD0\xCF\x11\xE0" => Some(Workbook::open_compound(&source)?),
            _ if source.size() > limits::TEXT_BYTES => return Err(Cause::Past(Limit::TextBytes)),
            _ => None,
        };
        let comma = Dialect { separator: Separator::Comma, backslash_escapes: false };
        let mut file = Self { source, gzipped, decoding, container: Container::Delimited(comma) };
        file.container = match workbook {
            Some(workbook) => Container::Workbook(Box::new(workbook.into())),
            None => file.recognise_text(choices.separator)?,
        };
        Ok(Rc::new(file))
    }

    fn recognise_text(&mut self, separator: Option<Separator>) -> Result<Container, Cause> {
        let magic = first_bytes(self.bytes(), 16)?;
        if let Some((_, foreign)) = FOREIGN.iter().find(|(start, _)| magic.starts_with(start)) {
            return Err(Cause::NotATable(*foreign));
        }
        let mut text = self.text();
        let head = first_bytes(&mut text, HEAD_BYTES)?;
        self.decoding.encoding = text.encoding();
        if head.iter().filter(|&&byte| byte < b'\t').count() * 50 > head.len().max(200) {
            return Err(Cause::NotATable(Foreign::Binary));
        }
        let is_short = head.len() < HEAD_BYTES as usize;
        let head = String::from_utf8_lossy(&head);
        let head = head.trim_start_matches('\u{feff}');
        if let Some(text) = (is_short && separator.is_none()).then(|| retype::retyped(head)).flatten() {
            let dialect = dialect::guess(text.as_bytes(), None);
            self.source = Rc::new(MemoryFile { name: self.source.name().to_owned(), bytes: text.into() });
            (self.gzipped, self.decoding.encoding) = (false, Some("UTF-8".into()));
            return Ok(Container::Delimited(dialect));
        }
        let mut unfenced = head;
        while ["```", "//", "#"].iter().any(|mark| unfenced.starts_with(mark)) {
            unfenced = unfenced.split_once('\n').map_or("", |(_, rest)| rest);
        }
        let is_records = json::is_records(unfenced);
        let depth = if is_records { json::record_depth(unfenced) } else { 0 };
        // An object of columns is read as lists are.
        let is_columns = is_records && depth == 0 && json::is_columns(unfenced);
        if separator.is_none() && (is_columns || (!is_records && printed::may_be(head))) {
            let text = first_bytes(self.text(), limits::PRINTED_BYTES + 1)?;
            if text.len() as u64 <= limits::PRINTED_BYTES {
                let text = String::from_utf8_lossy(&text);
                if let Some(printed) = json::grid(&text).map_or_else(|| printed::read(&text), |grid| Ok(Some(grid)))? {
                    return Ok(Container::Printed(printed));
                }
            } else if head.matches('[').count() < 4 {
                return Err(Cause::Past(Limit::PrintedBytes));
            }
        }
        Ok(if is_records && separator.is_none() {
            Container::Json { depth, keys: json::keys(&mut self.text(), depth)? }
        } else {
            Container::Delimited(dialect::guess(head.as_bytes(), separator))
        })
    }

    fn bytes(&self) -> Box<dyn Read> {
        let bytes = Reader::whole(&self.source);
        if self.gzipped { Box::new(flate2::read::MultiGzDecoder::new(bytes)) } else { Box::new(bytes) }
    }

    fn text(&self) -> Utf8Reader {
        Utf8Reader::new(self.bytes(), &self.decoding)
    }

    /// Empty unless this is a workbook.
    pub fn sheets(&self) -> Vec<String> {
        match &self.container {
            Container::Workbook(workbook) => workbook.borrow().sheets(),
            _ => Vec::new(),
        }
    }

    /// Every row as it stands, titles and all.
    fn scan(&self, sheet: Option<&str>, sink: &mut Sink) -> Result<Scanned, Cause> {
        let mut text = self.text();
        let scanned = match &self.container {
            Container::Workbook(workbook) => workbook.borrow_mut().scan(sheet.ok_or(Cause::Empty)?, sink)?,
            Container::Delimited(dialect) => split::scan(&mut text, *dialect, 1, sink)?,
            Container::Json { depth, keys } => json::scan(&mut text, *depth, keys, sink)?,
            Container::Printed(printed) => {
                for (line, cells) in &printed.lines {
                    if sink(&RowBuffer::of(cells).at_line(*line))? == Flow::Stop {
                        break;
                    }
                }
                Scanned::default()
            }
        };
        Ok(Scanned { encoding: text.encoding(), checkpoints: Vec::new(), ..scanned })
    }

    /// The column names, where the format gives them apart from the rows.
    fn keys(&self) -> Option<&[String]> {
        match &self.container {
            Container::Json { keys, .. } => Some(keys),
            Container::Printed(printed) => Some(&printed.names),
            _ => None,
        }
    }
}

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
        let mut first = Sample::new(Vec::new());
        file.scan(sheet.as_deref(), &mut |row| {
            if row.width() > limits::COLUMNS {
                return Err(Cause::Past(Limit::Columns));
            }
            Ok(if row.is_blank_from(0) {
                Flow::Continue
            } else if first.rows.len() < 200 {
                first.push(row)
            } else {
                Flow::Stop
            })
        })?;
        let lines: Vec<Line> = first.lines.into_iter().zip(first.rows).collect();
        if lines.is_empty() {
            return Err(Cause::Empty);
        }
        // pandas prints a row of dots in place of a long table's middle.
        let is_elided = |cells: &[String]| cells.len() > 1 && cells.iter().all(|cell| cell == ".." || cell == "...");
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
        let separator = match self.file.container {
            Container::Delimited(dialect) => Some(dialect.separator),
            _ => None,
        };
        let is_text = self.sheet.is_none();
        Format {
            encoding: is_text.then(|| self.file.decoding.encoding.clone().unwrap_or_else(|| "UTF-8".into())),
            separator,
            sheet: self.sheet.clone(),
            header_line: self.file.keys().is_none().then(|| self.frame.header_line.unwrap_or(0)),
        }
    }

    pub fn scan(&self, sink: &mut Sink) -> Result<Scanned, Cause> {
        if let Some(text) = self.plain_text() {
            return text.scan(&self.file.source, 0..self.file.source.size(), 1, sink);
        }
        if self.file.keys().is_some() {
            return self.file.scan(None, sink);
        }
        let mut body = Body::new(&self.frame, self.frame.first_line, self.sheet.is_none(), sink);
        let mut scanned = self.file.scan(self.sheet.as_deref(), &mut |row| body.take(row))?;
        scanned.notices.extend(body.finish(true)?);
        Ok(scanned)
    }

    pub(super) fn skipped_rows(&self, file: u32) -> Option<Notice> {
        let places = self.frame.skipped.iter().map(|&line| Place { file, line });
        (places.len() > 0).then(|| Notice::new(Finding::RowsUnderHeader, places.len(), places))
    }

    /// `Some` if the table can be read in pieces.
    pub fn plain_text(&self) -> Option<PlainText> {
        let Container::Delimited(dialect) = self.file.container else { return None };
        let seekable = !self.file.gzipped && self.file.decoding.known().is_none_or(|e| e.is_ascii_compatible());
        seekable.then(|| PlainText { dialect, decoding: self.file.decoding.clone(), frame: self.frame.clone() })
    }

    /// A fault, if one of `columns` is blank or 0 only because its formulas were never calculated.
    pub fn check_formulas(&self, columns: impl Fn(usize) -> bool) -> Result<(), Cause> {
        let (Container::Workbook(workbook), Some(sheet)) = (&self.file.container, &self.sheet) else { return Ok(()) };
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
