//! XLSX, XLSM, XLSB, XLS and ODS, through calamine.

use super::sheet_rows::{Halt, RowMaker};
use super::source::{Reader, first_bytes};
use super::{MemoryFile, Scanned, Sink, Source, mend, merges};
use crate::limits;
use crate::problem::{Cause, Finding, Foreign, Limit};
use calamine::{
    DataRef, Dimensions, Ods, OdsError, Reader as _, SheetType, SheetVisible, Sheets, Xls, XlsError, Xlsb, Xlsx,
    XlsxError,
};
use diagonal_hot::{WorkbookBytes, next_xlsx_cell, read_part};
use std::io::{BufReader, Read};
use std::rc::Rc;

const EXCEL_ROWS: u32 = 1 << 20;
const XLS_ROWS: u32 = 1 << 16;

pub struct Workbook {
    book: Sheets<WorkbookBytes>,
    /// A library wrote it and no spreadsheet has saved it since, so that its formulas hold a stand-in, 0 or nothing.
    pub is_uncalculated: bool,
    /// What `book` reads: the file, or a mended copy.
    source: Rc<dyn Source>,
    are_sheets_mended: bool,
    /// Whether any sheet has merges, and those of each sheet, once they have been looked for.
    has_merges: Option<bool>,
    merges: foldhash::HashMap<String, Vec<Dimensions>>,
}

impl Workbook {
    fn new(book: Sheets<WorkbookBytes>, source: &Rc<dyn Source>, is_uncalculated: bool) -> Self {
        let (source, merges) = (source.clone(), foldhash::HashMap::default());
        Self { book, is_uncalculated, source, are_sheets_mended: false, has_merges: None, merges }
    }

    pub fn open_zip(source: &Rc<dyn Source>) -> Result<Self, Cause> {
        let mut archive = zip::ZipArchive::new(reader(source)).or(Err(Cause::Damaged))?;
        if archive.decompressed_size().is_some_and(|size| size > limits::HELD_BYTES.into()) {
            return Err(Cause::Past(Limit::HeldBytes));
        }
        let settings = archive.by_name("xl/workbook.xml").ok().and_then(|part| read_part(part, 1 << 20));
        let is_uncalculated = settings.is_some_and(|xml| memchr::memmem::find(&xml, b"fullCalcOnLoad=\"1\"").is_some());
        let mended = mend::archive(&mut archive, |name| name == "xl/styles.xml", mend::xml_formats)
            .or_else(|| mend::archive(&mut archive, |name| name == "xl/styles.bin", mend::binary_formats));
        let source = &mended.map_or_else(|| source.clone(), in_memory);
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
        Ok(Self::new(book, source, is_uncalculated))
    }

    /// An XLS file, or an encrypted XLSX, which begins the same way.
    pub fn open_compound(source: &Rc<dyn Source>) -> Result<Self, Cause> {
        if source.size() > limits::HELD_BYTES {
            return Err(Cause::Past(Limit::HeldBytes));
        }
        let mended = mend::binary_formats(&first_bytes(Reader::whole(source), limits::HELD_BYTES)?);
        match Xls::new(reader(&mended.map_or_else(|| source.clone(), in_memory))) {
            Ok(book) => Ok(Self::new(Sheets::Xls(book), source, false)),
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

    /// A pass that meets something which takes time to prepare for starts again, and gives no row twice.
    pub fn scan(&mut self, sheet: &str, sink: &mut Sink) -> Result<Scanned, Cause> {
        // calamine would report a file that has gone or changed as it does damage.
        first_bytes(Reader::whole(&self.source), 1)?;
        let mut given = 0;
        loop {
            let mut rows = RowMaker::new(self.merges.get(sheet).map(Vec::as_slice), given, sink);
            let outcome = pass(&mut self.book, sheet, &mut rows);
            let last_row = if matches!(self.book, Sheets::Xls(_)) { XLS_ROWS } else { EXCEL_ROWS };
            let is_full = rows.line == last_row && rows.count > last_row / 2;
            given = given.max(rows.count);
            match outcome {
                Ok(()) if is_full => {
                    return Ok(Scanned { notices: vec![Finding::FullSheet.into()], ..Scanned::default() });
                }
                Ok(()) | Err(Halt::Stopped) => return Ok(Scanned::default()),
                Err(Halt::Fault(cause)) => return Err(cause),
                Err(Halt::MayBeMerged) => self.find_merges(sheet),
                Err(Halt::Unparsed) => self.mend_sheets().ok_or(Cause::Damaged)?,
            }
        }
    }

    /// They are listed after the last row, so this is a pass of its own.
    fn find_merges(&mut self, sheet: &str) {
        let merges = match &mut self.book {
            Sheets::Xlsx(book) => {
                let has_merges = *self.has_merges.get_or_insert_with(|| mentions_merges(&self.source).unwrap_or(true));
                has_merges.then(|| book.merge_cells_by_sheet_name(sheet).ok()).flatten()
            }
            Sheets::Xlsb(book) => book.merge_cells_by_sheet_name(sheet).ok(),
            Sheets::Xls(book) => book.merge_cells_by_sheet_name(sheet).ok(),
            Sheets::Ods(_) => None,
        };
        self.merges.insert(sheet.to_owned(), merges::downward(merges.unwrap_or_default()));
    }

    /// `None` if that has been tried, or cannot help.
    fn mend_sheets(&mut self) -> Option<()> {
        if std::mem::replace(&mut self.are_sheets_mended, true) || !matches!(self.book, Sheets::Xlsx(_)) {
            return None;
        }
        let mut archive = zip::ZipArchive::new(reader(&self.source)).ok()?;
        self.source = in_memory(mend::archive(&mut archive, is_sheet_part, mend::sheet)?);
        self.book = Sheets::Xlsx(Xlsx::new(reader(&self.source)).ok()?);
        Some(())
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

fn pass(book: &mut Sheets<WorkbookBytes>, sheet: &str, rows: &mut RowMaker) -> Result<(), Halt> {
    macro_rules! stream {
        ($book:expr, |$cells:ident| $next:expr) => {{
            let mut $cells = $book.worksheet_cells_reader(sheet).or(Err(Halt::Unparsed))?;
            while let Some(cell) = $next.map_err(|_| Halt::Unparsed)? {
                rows.put(cell.get_position(), cell.get_value())?;
            }
        }};
    }
    match book {
        Sheets::Xlsx(book) => stream!(book, |cells| next_xlsx_cell(&mut cells)),
        Sheets::Xlsb(book) => stream!(book, |cells| cells.next_cell()),
        Sheets::Xls(book) => rows.put_all(&book.worksheet_range(sheet).or(Err(Halt::Unparsed))?)?,
        Sheets::Ods(book) => rows.put_all(&book.worksheet_range(sheet).or(Err(Halt::Unparsed))?)?,
    }
    rows.flush()
}

fn reader(source: &Rc<dyn Source>) -> WorkbookBytes {
    BufReader::with_capacity(64 << 10, Box::new(Reader::whole(source)))
}

fn in_memory(bytes: Vec<u8>) -> Rc<dyn Source> {
    Rc::new(MemoryFile { name: String::new(), bytes })
}

fn is_sheet_part(name: &str) -> bool {
    name.contains("worksheets/") && name.ends_with(".xml")
}

/// Whether any sheet of an XLSX lists merges. Unpacking alone is several times quicker than parsing.
fn mentions_merges(source: &Rc<dyn Source>) -> Option<bool> {
    const WORD: &[u8] = b"mergeCell";
    let mut archive = zip::ZipArchive::new(reader(source)).ok()?;
    let names = mend::part_names(&archive, is_sheet_part);
    for name in &names {
        let (mut part, mut window) = (archive.by_name(name).ok()?, Vec::new());
        while (&mut part as &mut dyn Read).take(256 << 10).read_to_end(&mut window).ok()? > 0 {
            if memchr::memmem::find(&window, WORD).is_some() {
                return Some(true);
            }
            window.drain(..window.len().saturating_sub(WORD.len()));
        }
    }
    (!names.is_empty()).then_some(false)
}
