//! The library calls that are made for every cell.
//!
//! Generic code is compiled with the settings of the crate that calls it. Diagonal is built for size, which makes these
//! a third slower, so they are called from this crate, which is built for speed.

use calamine::{Cell, DataRef, XlsxCellReader, XlsxError};
use std::io::{BufReader, Read, Seek};

/// The number that `text` begins with, and its length in bytes.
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
