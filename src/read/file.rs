//! Recognises a file by its content, and gives its rows as they stand.

use super::batch::batched;
use super::decode::{Decoding, Utf8Reader};
use super::dialect::{self, Dialect};
use super::json_shape::{self, JsonShape};
use super::pieces::Records;
use super::printed::{self, Printed};
use super::source::{Reader, first_bytes};
use super::workbook::Workbook;
use super::{Flow, MemoryFile, RowBuffer, RowsSink, Scanned, Source, foreign, json, retype, split};
use crate::limits;
use crate::problem::{Cause, Foreign, Limit};
use crate::settings::{FormatChoices, Separator};
use std::cell::RefCell;
use std::io::Read;
use std::rc::Rc;

const HEAD_BYTES: u64 = 64 << 10;

/// How a table was read, in the terms in which the user can change it.
pub type Format = FormatChoices;

enum Container {
    Delimited(Dialect),
    /// `is_lines` if nothing encloses the records.
    Json {
        depth: usize,
        keys: Vec<String>,
        is_lines: bool,
    },
    Printed(Printed),
    Workbook(Box<RefCell<Workbook>>),
}

pub struct File {
    pub source: Rc<dyn Source>,
    gzipped: bool,
    is_retyped: bool,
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
        let mut file = Self { source, gzipped, is_retyped: false, decoding, container: Container::Delimited(comma) };
        file.container = match workbook {
            Some(workbook) => Container::Workbook(Box::new(workbook.into())),
            None => file.recognise_text(choices.separator)?,
        };
        Ok(Rc::new(file))
    }

    fn recognise_text(&mut self, separator: Option<Separator>) -> Result<Container, Cause> {
        let head = self.decode_head()?;
        let is_whole = head.len() < HEAD_BYTES as usize;
        let head = String::from_utf8_lossy(&head);
        let head = head.trim_start_matches('\u{feff}');
        let delimited = |text: &str| Container::Delimited(dialect::guess(text.as_bytes(), separator));
        if separator.is_some() {
            return Ok(delimited(head));
        }
        if is_whole && let Some(text) = retype::retyped(head) {
            let container = delimited(&text);
            self.source = Rc::new(MemoryFile { name: self.source.name().to_owned(), bytes: text.into() });
            (self.gzipped, self.is_retyped, self.decoding.encoding) = (false, true, Some("UTF-8".into()));
            return Ok(container);
        }
        let shape = JsonShape::of(head);
        // An object of columns is read as lists are.
        let may_be_lists = shape.map_or_else(|| printed::may_be(head), |shape| shape == JsonShape::Columns);
        if may_be_lists && let Some(printed) = self.read_lists(head)? {
            return Ok(Container::Printed(printed));
        }
        let Some(depth) = shape.map(JsonShape::record_depth) else { return Ok(delimited(head)) };
        let is_lines = depth == 0 && head.starts_with('{');
        Ok(Container::Json { depth, keys: json::keys(&mut self.text(), depth)?, is_lines })
    }

    /// The start of the text, as UTF-8. Settles the encoding if that start is not all ASCII.
    #[inline(never)]
    fn decode_head(&mut self) -> Result<Vec<u8>, Cause> {
        if let Some(foreign) = foreign::by_signature(&first_bytes(self.bytes(), foreign::SIGNATURE_BYTES)?) {
            return Err(Cause::NotATable(foreign));
        }
        let mut text = self.text();
        let head = first_bytes(&mut text, HEAD_BYTES)?;
        self.decoding.encoding = text.encoding();
        if foreign::is_binary(&head) { Err(Cause::NotATable(Foreign::Binary)) } else { Ok(head) }
    }

    /// Columns that come one after another make rows only once the whole text is read.
    fn read_lists(&self, head: &str) -> Result<Option<Printed>, Cause> {
        let text = first_bytes(self.text(), limits::PRINTED_BYTES + 1)?;
        if text.len() as u64 > limits::PRINTED_BYTES {
            let has_a_list_a_row = head.matches('[').count() >= 4;
            return if has_a_list_a_row { Ok(None) } else { Err(Cause::Past(Limit::PrintedBytes)) };
        }
        let text = String::from_utf8_lossy(&text);
        json_shape::keyed_table(&text).map_or_else(|| printed::read(&text), |table| Ok(Some(table)))
    }

    fn bytes(&self) -> Box<dyn Read> {
        let bytes = Reader::whole(&self.source);
        if self.gzipped { Box::new(flate2::read::MultiGzDecoder::new(bytes)) } else { Box::new(bytes) }
    }

    fn text(&self) -> Utf8Reader {
        Utf8Reader::new(self.bytes(), &self.decoding)
    }

    fn dialect(&self) -> Option<Dialect> {
        if let Container::Delimited(dialect) = self.container { Some(dialect) } else { None }
    }

    pub(super) fn workbook(&self) -> Option<&RefCell<Workbook>> {
        if let Container::Workbook(workbook) = &self.container { Some(workbook) } else { None }
    }

    /// Empty unless this is a workbook.
    pub fn sheets(&self) -> Vec<String> {
        self.workbook().map(|workbook| workbook.borrow().sheets()).unwrap_or_default()
    }

    /// What is known of the format before a table is found.
    pub fn format(&self) -> Format {
        let encoding = || self.decoding.encoding.clone().unwrap_or_else(|| "UTF-8".into());
        Format {
            encoding: self.workbook().is_none().then(encoding),
            separator: self.dialect().map(|dialect| dialect.separator),
            ..Format::default()
        }
    }

    /// How to read the text, if that can start at any line.
    pub(super) fn seekable_text(&self) -> Option<(Records, Decoding)> {
        let is_seekable = !self.gzipped && self.decoding.known().is_none_or(|known| known.is_ascii_compatible());
        let records = match self.container {
            Container::Delimited(dialect) => Records::Delimited(dialect),
            Container::Json { is_lines: true, .. } => Records::JsonLines,
            _ => return None,
        };
        is_seekable.then(|| (records, self.decoding.clone()))
    }

    /// Every row as it stands, titles and all.
    pub fn scan(&self, sheet: Option<&str>, sink: &mut RowsSink) -> Result<Scanned, Cause> {
        let mut text = self.text();
        let scanned = match &self.container {
            Container::Workbook(workbook) => {
                batched(sink, &mut |sink| workbook.borrow_mut().scan(sheet.ok_or(Cause::Empty)?, sink))?
            }
            Container::Delimited(dialect) => split::scan_rows(&mut text, *dialect, 1, sink)?,
            Container::Json { depth, keys, .. } => json::scan(&mut text, *depth, keys, 1, true, sink)?,
            Container::Printed(printed) => {
                for (line, cells) in &printed.lines {
                    if sink(&RowBuffer::of(cells).at_line(*line).alone())? == Flow::Stop {
                        break;
                    }
                }
                Scanned::default()
            }
        };
        Ok(Scanned { encoding: text.encoding(), checkpoints: Vec::new(), ..scanned })
    }

    /// Whether it is lists written one after another, as a function's arguments are.
    pub fn is_lists(&self) -> bool {
        self.is_retyped || matches!(self.container, Container::Printed(_))
    }

    /// The column names, where the format gives them apart from the rows.
    pub fn keys(&self) -> Option<&[String]> {
        match &self.container {
            Container::Json { keys, .. } => Some(keys),
            Container::Printed(printed) => Some(&printed.names),
            _ => None,
        }
    }
}
