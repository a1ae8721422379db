//! Recognises a file by its content, and gives its rows as they stand.

use super::batch::batched;
use super::decode::{Decoding, Utf8Reader};
use super::dialect::{self, Dialect};
use super::json_members::{self, Member};
use super::json_shape::{self, JsonShape};
use super::pieces::Records;
use super::printed::{self, Printed};
use super::source::{Reader, first_bytes};
use super::workbook::Workbook;
use super::{Flow, MemoryFile, RowBuffer, RowsSink, Scanned, Source, foreign, json, quotes, retype, split};
use crate::limits;
use crate::problem::{Cause, Foreign, Limit};
use crate::settings::{FormatChoices, Quotes, Separator};
use std::cell::RefCell;
use std::io::Read;
use std::rc::Rc;

const HEAD_BYTES: u64 = 64 << 10;
/// A file this small is studied whole for its quotes or its keys, which takes no time that one would notice.
const SMALL_BYTES: u64 = 2 << 20;
const RECORDS_FOR_KEYS: usize = 1000;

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
    /// A JSON object of several tables, each of which is opened as a file of its own.
    Members,
    Printed(Printed),
    Workbook(Box<RefCell<Workbook>>),
}

pub struct File {
    pub source: Rc<dyn Source>,
    gzipped: bool,
    is_retyped: bool,
    are_quotes_chosen: bool,
    decoding: Decoding,
    container: Container,
    /// The tables of a JSON object that holds several, and the one that is read.
    members: Vec<Member>,
    member: Option<Member>,
}

impl File {
    /// `chinese` tells that the browser's language is.
    pub fn open(source: Rc<dyn Source>, choices: &FormatChoices, chinese: bool) -> Result<Rc<Self>, Cause> {
        if source.size() == 0 {
            // Some browsers give a folder no size. Unlike an empty file, it cannot be read.
            source.read_at(0, &mut [0])?;
        }
        let magic = first_bytes(Reader::whole(&source), 4)?;
        let (gzipped, decoding) =
            (magic.starts_with(b"\x1F\x8B"), Decoding { encoding: choices.encoding.clone(), chinese });
        let workbook = match &magic[..] {
            b"PK\x03\x04" => Some(Workbook::open_zip(&source)?),
            b"\xD0\xCF\x11\xE0" => Some(Workbook::open_compound(&source)?),
            _ if source.size() > limits::TEXT_BYTES => return Err(Cause::Past(Limit::TextBytes)),
            _ => None,
        };
        let container = Container::Delimited(Dialect::new(Separator::Comma, Quotes::Doubled));
        let are_quotes_chosen = choices.quotes.is_some();
        let (members, member) = (Vec::new(), None);
        let mut file =
            Self { source, gzipped, is_retyped: false, are_quotes_chosen, decoding, container, members, member };
        file.container = match workbook {
            Some(workbook) => Container::Workbook(Box::new(workbook.into())),
            None => file.recognise_text(choices)?,
        };
        Ok(Rc::new(file))
    }

    fn recognise_text(&mut self, choices: &FormatChoices) -> Result<Container, Cause> {
        let head = self.decode_head()?;
        let is_whole = head.len() < HEAD_BYTES as usize;
        let head = String::from_utf8_lossy(&head);
        let head = head.trim_start_matches('\u{feff}');
        if let Some(foreign) = foreign::markup(head) {
            return Err(Cause::NotATable(foreign));
        }
        if choices.separator.is_some() {
            return self.delimited(head, choices);
        }
        if is_whole && let Some(text) = retype::retyped(head) {
            self.source = Rc::new(MemoryFile { name: self.source.name().to_owned(), bytes: text.clone().into() });
            (self.gzipped, self.is_retyped, self.decoding.encoding) = (false, true, Some("UTF-8".into()));
            return self.delimited(&text, choices);
        }
        let shape = JsonShape::of(head);
        if shape.is_some_and(|shape| shape != JsonShape::Records) {
            self.members = json_members::tables(&mut self.text())?;
        }
        if !self.members.is_empty() {
            return Ok(Container::Members);
        }
        self.lists_or_records(head, shape)?.map_or_else(|| self.delimited(head, choices), Ok)
    }

    /// The file that has a sheet's rows: this one, unless the sheet is a member of a JSON object.
    pub(super) fn for_sheet(self: &Rc<Self>, sheet: Option<&str>) -> Result<Rc<Self>, Cause> {
        let Some(member) = self.members.iter().find(|member| sheet.is_none_or(|sheet| sheet == member.name)) else {
            return Ok(self.clone());
        };
        let mut file = Self {
            source: self.source.clone(),
            decoding: self.decoding.clone(),
            container: Container::Members,
            members: self.members.clone(),
            member: Some(member.clone()),
            ..**self
        };
        let head = first_bytes(file.text(), HEAD_BYTES)?;
        let head = String::from_utf8_lossy(&head);
        let shape = if member.is_pooled() { Some(JsonShape::WrappedRecords) } else { JsonShape::of(&head) };
        file.container = file.lists_or_records(&head, shape)?.ok_or(Cause::NoRows)?;
        Ok(Rc::new(file))
    }

    fn first_line(&self) -> u32 {
        self.member.as_ref().map_or(1, |member| member.line)
    }

    fn lists_or_records(&self, head: &str, shape: Option<JsonShape>) -> Result<Option<Container>, Cause> {
        // An object of columns is read as lists are.
        let may_be_lists = shape.map_or_else(|| printed::may_be(head), |shape| shape == JsonShape::Columns);
        if may_be_lists && let Some(printed) = self.read_lists(head)? {
            return Ok(Some(Container::Printed(printed)));
        }
        let Some(depth) = shape.map(JsonShape::record_depth) else { return Ok(None) };
        let is_lines = depth == 0 && head.starts_with('{') && self.member.is_none();
        let records = if self.is_small() && !self.gzipped { usize::MAX } else { RECORDS_FOR_KEYS };
        let keys = json::keys(&mut self.text(), depth, self.first_line(), records)?;
        // The list of records that was seen may lie deeper, within records that are told by id.
        let by_id = if keys.is_empty() && depth > 0 { self.read_lists(head)? } else { None };
        Ok(Some(by_id.map_or(Container::Json { depth, keys, is_lines }, Container::Printed)))
    }

    fn is_small(&self) -> bool {
        self.source.size() <= SMALL_BYTES
    }

    fn delimited(&self, head: &str, choices: &FormatChoices) -> Result<Container, Cause> {
        let separator = choices.separator.unwrap_or_else(|| dialect::guess_separator(head.as_bytes(), choices.quotes));
        if let Some(quotes) = choices.quotes {
            return Ok(Container::Delimited(Dialect::new(separator, quotes)));
        }
        let start = first_bytes(self.text(), if self.is_small() { SMALL_BYTES } else { HEAD_BYTES })?;
        // With no quote to go by, only the width is to be learned, and the head gives that.
        let studied = if memchr::memchr(b'"', &start).is_some() { &start } else { head.as_bytes() };
        let [line_feeds, returns] = [b'\n', b'\r'].map(|end| memchr::memchr_iter(end, studied).count() as u32);
        Ok(Container::Delimited(quotes::guess(&|| Box::new(self.text()), separator, line_feeds.max(returns) + 1)))
    }

    /// The quotes to choose when opening the file again, if reading it has met `cause` because they were guessed from
    /// its start alone. It studies the whole file.
    pub fn better_quotes(&self, cause: &Cause) -> Option<Quotes> {
        let dialect = self.dialect().filter(|_| !self.are_quotes_chosen)?;
        let whole = || quotes::guess(&|| Box::new(self.text()), dialect.separator, u32::MAX);
        match cause {
            Cause::In { file, cause } if file == self.source.name() => self.better_quotes(cause),
            // The rest of the file may prove that its quotes do enclose cells.
            Cause::RowsInQuotes { .. } => {
                Some(whole()).filter(|whole| whole.width_in_doubt.is_none()).map(|whole| whole.quotes)
            }
            Cause::OpenQuote { .. } | Cause::TooManyCells { .. } | Cause::Past(Limit::RowBytes { .. }) => {
                Some(whole().quotes).filter(|&quotes| quotes != dialect.quotes)
            }
            _ => None,
        }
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
        let text = Utf8Reader::new(self.bytes(), &self.decoding);
        let Some(member) = &self.member else { return text };
        Utf8Reader::new(Box::new(member.within(text)), &Decoding { encoding: Some("UTF-8".into()), chinese: false })
    }

    fn dialect(&self) -> Option<Dialect> {
        if let Container::Delimited(dialect) = self.container { Some(dialect) } else { None }
    }

    pub(super) fn workbook(&self) -> Option<&RefCell<Workbook>> {
        if let Container::Workbook(workbook) = &self.container { Some(workbook) } else { None }
    }

    /// Empty unless this is a workbook, or a JSON object of several tables.
    pub fn sheets(&self) -> Vec<String> {
        let members = || self.members.iter().map(|member| member.name.clone()).collect();
        self.workbook().map_or_else(members, |workbook| workbook.borrow().sheets())
    }

    pub fn are_sheets_members(&self) -> bool {
        !self.members.is_empty()
    }

    /// The sheet that holds the rows of all the others.
    pub fn pooled_sheet(&self) -> Option<&String> {
        self.members.iter().find(|member| member.is_pooled()).map(|member| &member.name)
    }

    /// What is known of the format before a table is found.
    pub fn format(&self) -> Format {
        let encoding = || self.decoding.encoding.clone().unwrap_or_else(|| "UTF-8".into());
        Format {
            encoding: self.workbook().is_none().then(encoding),
            separator: self.dialect().map(|dialect| dialect.separator),
            quotes: self.dialect().map(|dialect| dialect.quotes),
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
            Container::Json { depth, keys, .. } => json::scan(&mut text, *depth, keys, self.first_line(), true, sink)?,
            Container::Members => return Err(Cause::Empty),
            Container::Printed(printed) => {
                for (line, cells) in &printed.lines {
                    if sink(&RowBuffer::of(cells).at_line(*line).alone())? == Flow::Stop {
                        break;
                    }
                }
                Scanned::default()
            }
        };
        let encoding = if self.member.is_some() { self.decoding.encoding.clone() } else { text.encoding() };
        Ok(Scanned { encoding, checkpoints: Vec::new(), ..scanned })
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
