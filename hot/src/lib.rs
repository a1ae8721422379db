//! The library calls that are made for every cell.
//!
//! Generic code is compiled with the settings of the crate that calls it. Diagonal is built for size, which makes these
//! a third slower, so they are called from this crate, which is built for speed.

use calamine::{Cell, DataRef, XlsxCellReader, XlsxError};
use std::io::{BufReader, Read, Seek};
use zip::read::ZipFile;

/// The number that `text` begins with, and its length.
#[inline(never)]
pub fn leading_number(text: &[u8]) -> Option<(f64, usize)> {
    fast_float2::parse_partial(text).ok()
}

pub trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

pub type WorkbookBytes = BufReader<Box<dyn Seekable>>;

#[inline(never)]
pub fn next_xlsx_cell<'a>(
    cells: &mut XlsxCellReader<'a, WorkbookBytes>,
) -> Result<Option<Cell<DataRef<'a>>>, XlsxError> {
    cells.next_cell()
}

/// Up to `count` bytes of a workbook's part. As a second reader of parts, it also keeps the compiler from folding the
/// unpacking into the few instructions that fetch each byte of XML.
#[inline(never)]
pub fn read_part(part: ZipFile<'_, WorkbookBytes>, count: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    part.take(count).read_to_end(&mut bytes).ok().map(|_| bytes)
}
