//! Uncompressed text, which can be read in pieces by several workers and entered in the middle.

use super::body::Body;
use super::decode::{Decoding, Utf8Reader};
use super::dialect::Dialect;
use super::frame::Frame;
use super::source::{Reader, first_bytes};
use super::{Flow, RowsSink, Scanned, Source, json, split};
use crate::problem::Cause;
use crate::settings::Quotes;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::rc::Rc;

/// A record's line and byte offset, from which reading can start again.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub line: u32,
    pub offset: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Records {
    Delimited(Dialect),
    /// Under the frame's names as keys.
    JsonLines,
}

/// All that is needed to read any part of the text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PlainText {
    pub(super) records: Records,
    pub(super) decoding: Decoding,
    pub(super) frame: Frame,
}

impl PlainText {
    /// How far past a piece's end the start of the next record is sought.
    pub const OVERHANG: u64 = 128 << 10;

    /// Where a record seems to start, at or after `offset`. It may be wrong, if that is inside a quoted cell or an
    /// object: the piece before then fails, so a wrong guess costs time and never a row.
    #[inline(never)]
    pub fn record_start(&self, source: &Rc<dyn Source>, offset: u64) -> Result<Option<u64>, Cause> {
        if offset == 0 || offset >= source.size() {
            return Ok(Some(offset.min(source.size())));
        }
        let ahead = |bytes| first_bytes(Reader::new(source, offset..source.size()), bytes);
        let Records::Delimited(dialect) = self.records else {
            let line_end = memchr::memmem::find(&ahead(Self::OVERHANG)?, b"\n{");
            return Ok(line_end.map(|line_end| offset + line_end as u64 + 1));
        };
        let near = ahead(4 << 10)?;
        let is_unquoted = dialect.quotes == Quotes::Ordinary || !near.contains(&b'"');
        if let Some(line_end) = memchr::memchr(b'\n', &near).filter(|_| is_unquoted) {
            return Ok(Some(offset + line_end as u64 + 1));
        }
        let ahead = ahead(Self::OVERHANG)?;
        let mut starts = memchr::memchr_iter(b'\n', &ahead).map(|line_end| line_end + 1);
        let first = starts.clone().next();
        let fitting = starts.by_ref().take(100).find(|&start| {
            let mut fitting = 0;
            let _ = split::scan(&mut &ahead[start..], dialect, 1, &mut |row| {
                let fits = row.width() == self.frame.width() && row.cells().all(|cell| !cell.ends_with(b"\""));
                fitting += usize::from(fits);
                Ok(if fits && fitting < 3 { Flow::Continue } else { Flow::Stop })
            });
            fitting == 3
        });
        Ok(fitting.or(first).map(|start| offset + start as u64))
    }

    /// Reads the records in `bytes`, whose first line is `first_line`.
    #[inline(never)]
    pub fn scan(
        &self,
        source: &Rc<dyn Source>,
        bytes: Range<u64>,
        first_line: u32,
        sink: &mut RowsSink,
    ) -> Result<Scanned, Cause> {
        let mut text = Utf8Reader::new(Box::new(Reader::new(source, bytes.clone())), &self.decoding);
        let is_last = bytes.end == source.size();
        let mut scanned = match self.records {
            Records::JsonLines => json::scan(&mut text, 0, &self.frame.names, first_line, is_last, sink)?,
            Records::Delimited(dialect) => {
                // A piece from the middle counts its lines from 1, not knowing how many came before.
                let lines_are_true = bytes.start == 0 || first_line > 1;
                let mut body =
                    Body::new(&self.frame, if lines_are_true { self.frame.first_line } else { 0 }, true, sink);
                let scanned = split::scan_rows(&mut text, dialect, first_line, &mut |rows| body.take(rows))?;
                Scanned { notices: body.finish(is_last)?, ..scanned }
            }
        };
        scanned.encoding = text.encoding();
        scanned.checkpoints.truncate(if text.is_verbatim() { usize::MAX } else { 1 });
        scanned.checkpoints.iter_mut().for_each(|checkpoint| checkpoint.offset += bytes.start);
        Ok(scanned)
    }

    /// Fixes the encoding, once an earlier piece has met text that is not ASCII.
    pub fn with_encoding(&self, encoding: Option<String>) -> Self {
        Self { decoding: Decoding { encoding, chinese: self.decoding.chinese }, ..self.clone() }
    }
}
