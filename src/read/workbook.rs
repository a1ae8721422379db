//! XLSX, XLSM, XLSB, XLS and ODS, through calamine.

use super::source::Reader;
use super::{Flow, RowBuffer, Scanned, Sink, Source};
use crate::limits;
use crate::problem::{Cause, Finding, Foreign, Limit};
use calamine::{
    Data, DataRef, Ods, OdsError, Range, Reader as _, SheetType, SheetVisible, Sheets, Xls, XlsError, Xlsb, Xlsx,
    XlsxError,
};
use diagonal_hot::{WorkbookBytes, next_xlsx_cell, read_part};
use std::io::BufReader;
use std::rc::Rc;

const EXCEL_ROWS: u32 = 1 << 20;
const XLS_ROWS: u32 = 1 << 16;

pub struct Workbook {
    book: Sheets<WorkbookBytes>,
    /// A library wrote it and no spreadsheet has saved it since, so that its formulas hold a stand-in, 0 or nothing.
    pub is_uncalculated: bool,
}

impl Workbook {
    pub fn open_zip(source: &Rc<dyn Source>) -> Result<Self, Cause> {
        let mut archive = zip::ZipArchive::new(reader(source)).or(Err(Cause::Damaged))?;
        if archive.decompressed_size().is_some_and(|size| size > limits::HELD_BYTES.into()) {
            return Err(Cause::Past(Limit::HeldBytes));
        }
        let settings = archive.by_name("xl/workbook.xml").ok().and_then(|part| read_part(part, 1 << 20));
        let is_uncalculated = settings.is_some_and(|xml| memchr::memmem::find(&xml, b"fullCalcOnLoad=\"1\"").is_some());
        let has = |name| archive.index_for_name(name).is_some();
        let book = if has("xl/workbook.bin") {
            Sheets::Xlsb(Xlsb::new(reader(source)).or(Err(Cause::Damaged))?)
        } else if has("content.xml") {
            Sheets::Ods(Ods::new(reader(source)).map_err(|error| match error {
                OdsError::Password => Cause::Password,
                _ => Cause::Damaged,
            })?)
        } else if has("[Content_Types].xml") && !has("word/document.xml") && !has("ppt/presentation.xml") {
            Sheets::Xlsx(Xlsx::new(reader(source)).or(Err(Cause::Damaged))?)
        } else {
            return Err(Cause::NotATable(Foreign::Archive));
        };
        Ok(Self { book, is_uncalculated })
    }

    /// An XLS file, or an encrypted XLSX, which begins the same way.
    pub fn open_compound(source: &Rc<dyn Source>) -> Result<Self, Cause> {
        if source.size() > limits::HELD_BYTES {
            return Err(Cause::Past(Limit::HeldBytes));
        }
        match Xls::new(reader(source)) {
            Ok(book) => Ok(Self { book: Sheets::Xls(book), is_uncalculated: false }),
            Err(XlsError::Password) => Err(Cause::Password),
            Err(XlsError::CellLimitExceeded { .. }) => Err(Cause::Past(Limit::HeldBytes)),
            Err(_) if matches!(Xlsx::new(reader(source)), Err(XlsxError::Password)) => Err(Cause::Password),
            Err(_) => Err(Cause::Damaged),
        }
    }

    /// The worksheets, hidden ones last.
    pub fn sheets(&self) -> Vec<String> {
        let mut sheets: Vec<_> = self.book.sheets_metadata().iter().filter(|s| s.typ == SheetType::WorkSheet).collect();
        sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
        sheets.into_iter().map(|sheet| sheet.name.clone()).collect()
    }

    pub fn scan(&mut self, sheet: &str, sink: &mut Sink) -> Result<Scanned, Cause> {
        let mut rows = RowMaker { buffer: RowBuffer::default(), line: 0, count: 0, sink };
        macro_rules! stream {
            ($book:expr, |$cells:ident| $next:expr) => {{
                let mut $cells = $book.worksheet_cells_reader(sheet).or(Err(Cause::Damaged))?;
                let mut flow = Flow::Continue;
                while flow == Flow::Continue
                    && let Some(cell) = $next.or(Err(Cause::Damaged))?
                {
                    flow = rows.put(cell.get_position(), cell.get_value())?;
                }
                flow
            }};
        }
        let flow = match &mut self.book {
            Sheets::Xlsx(book) => stream!(book, |cells| next_xlsx_cell(&mut cells)),
            Sheets::Xlsb(book) => stream!(book, |cells| cells.next_cell()),
            Sheets::Xls(book) => rows.put_all(&book.worksheet_range(sheet).or(Err(Cause::Damaged))?)?,
            Sheets::Ods(book) => rows.put_all(&book.worksheet_range(sheet).or(Err(Cause::Damaged))?)?,
        };
        if flow == Flow::Stop {
            return Ok(Scanned::default());
        }
        rows.flush()?;
        let last_row = if matches!(self.book, Sheets::Xls(_)) { XLS_ROWS } else { EXCEL_ROWS };
        let full = rows.line == last_row && rows.count > last_row / 2;
        Ok(Scanned { notices: full.then(|| Finding::FullSheet.into()).into_iter().collect(), ..Scanned::default() })
    }

    /// Up to `last_line`, the cells (line, column) whose formula has no stored value.
    pub fn formulas_without_values(&mut self, sheet: &str, last_line: u32) -> Vec<(u32, usize)> {
        let mut found = Vec::new();
        let Sheets::Xlsx(book) = &mut self.book else { return found };
        let Ok(mut cells) = book.worksheet_cells_reader(sheet) else { return found };
        while let Ok(Some(cell)) = cells.next_cell_with_formula()
            && cell.pos.0 < last_line
        {
            let is_stand_in = cell.value == DataRef::Float(0.0) || cell.value == DataRef::String(String::new());
            if cell.formula.is_some() && (cell.value == DataRef::Empty || (self.is_uncalculated && is_stand_in)) {
                found.push((cell.pos.0 + 1, cell.pos.1 as usize));
            }
        }
        found
    }
}

fn reader(source: &Rc<dyn Source>) -> WorkbookBytes {
    BufReader::with_capacity(64 << 10, Box::new(Reader::whole(source)))
}

fn borrowed(value: &Data) -> DataRef<'_> {
    match value {
        Data::Int(value) => DataRef::Int(*value),
        Data::Float(value) => DataRef::Float(*value),
        Data::Bool(value) => DataRef::Bool(*value),
        Data::DateTime(value) => DataRef::DateTime(*value),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => DataRef::SharedString(text),
        Data::Error(error) => DataRef::Error(error.clone()),
        Data::Empty => DataRef::Empty,
    }
}

/// Gathers cells into rows of text.
struct RowMaker<'a, 'b> {
    buffer: RowBuffer,
    line: u32,
    count: u32,
    sink: &'a mut Sink<'b>,
}

impl RowMaker<'_, '_> {
    fn put_all(&mut self, range: &Range<Data>) -> Result<Flow, Cause> {
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            if self.put((top + row as u32, left + column as u32), &borrowed(value))? == Flow::Stop {
                return Ok(Flow::Stop);
            }
        }
        Ok(Flow::Continue)
    }

    fn put(&mut self, (row, column): (u32, u32), value: &DataRef) -> Result<Flow, Cause> {
        let (line, column) = (row.saturating_add(1), column as usize);
        if line != self.line && self.flush()? == Flow::Stop {
            return Ok(Flow::Stop);
        }
        if column >= limits::COLUMNS {
            return Err(Cause::Past(Limit::Columns));
        }
        self.line = line;
        let mut set = |text: &str| self.buffer.set(column, text.as_bytes());
        match value {
            DataRef::Empty => {}
            DataRef::Int(value) => set(itoa::Buffer::new().format(*value)),
            DataRef::Float(value) if value.fract() == 0.0 && value.abs() < 1e15 => {
                set(itoa::Buffer::new().format(*value as i64));
            }
            DataRef::Float(value) => set(zmij::Buffer::new().format(*value)),
            DataRef::Bool(value) => set(if *value { "TRUE" } else { "FALSE" }),
            DataRef::SharedString(text) => set(text),
            DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => set(text),
            DataRef::Error(error) => set(&error.to_string()),
            DataRef::DateTime(date) => set(&match date.to_ymd_hms_milli() {
                (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
                (year, month, day, h, m, s, _) => format!("{year}-{month:02}-{day:02} {h:02}:{m:02}:{s:02}"),
            }),
        }
        if self.buffer.bytes() > limits::ROW_BYTES {
            Err(Cause::Past(Limit::RowBytes { line }))
        } else {
            Ok(Flow::Continue)
        }
    }

    fn flush(&mut self) -> Result<Flow, Cause> {
        if self.buffer.bytes() == 0 {
            return Ok(Flow::Continue);
        }
        let flow = (self.sink)(&self.buffer.at_line(self.line));
        self.count += 1;
        self.buffer.clear();
        flow
    }
}
