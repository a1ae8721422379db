//! Delimited text to rows.
//!
//! Cells are found with SIMD masks and borrowed in place; csv-core undoes escapes. Unlike csv-core,
//! this reports a quote that runs away. `tests/readers.rs` holds it to the csv crate's reading.

use super::dialect::{Dialect, Separator};
use super::{Checkpoint, Flow, Row, RowBuffer, Scanned, Sink};
use crate::limits;
use crate::problem::{Cause, Limit, Place};
use std::io::Read;
use wide::u8x16;

pub(super) const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
/// Small enough to stay in the processor's cache between being read and being split.
const BUFFER_BYTES: usize = 128 << 10;

/// Passes every record of `text` to `sink`, counting lines from `first_line`.
pub fn scan(text: &mut dyn Read, dialect: Dialect, first_line: u32, sink: &mut Sink) -> Result<Scanned, Cause> {
    let mut splitter = Splitter::new(dialect, first_line);
    let mut checkpoints = Vec::new();
    let mut buffer = vec![0; BUFFER_BYTES];
    let (mut filled, mut offset) = (0, 0);
    loop {
        let mut at_end = false;
        while filled < buffer.len() && !at_end {
            let read = text.read(&mut buffer[filled..])?;
            (filled, at_end) = (filled + read, read == 0);
        }
        let unended = at_end && buffer[..filled].last().is_some_and(|&byte| byte != b'\n');
        splitter.unended = unended && buffer[filled - 1] != b'\r';
        if unended {
            buffer[filled] = b'\n';
            filled += 1;
        }
        let start = if offset == 0 && buffer.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        checkpoints.push(Checkpoint { line: splitter.line, offset });
        let used = match splitter.split(&buffer[start..filled], sink)? {
            Halt::Stopped => break,
            Halt::InQuote { used: 0, line } if filled > limits::ROW_BYTES => return Err(Cause::OpenQuote { line }),
            Halt::InQuote { line, .. } if at_end => return Err(Cause::OpenQuote { line }),
            Halt::OutOfText { used: 0 } if filled > limits::ROW_BYTES => {
                return Err(Cause::Past(Limit::RowBytes { line: splitter.line }));
            }
            _ if at_end => break,
            Halt::InQuote { used, .. } | Halt::OutOfText { used } => start + used,
        };
        buffer.copy_within(used..filled, 0);
        (filled, offset) = (filled - used, offset + used as u64);
        if filled > buffer.len() / 2 {
            buffer.resize((buffer.len() * 2).min(limits::ROW_BYTES + 2), 0);
        }
    }
    Ok(Scanned { lines: splitter.line - first_line, checkpoints, ..Scanned::default() })
}

/// Why splitting ended. `used` bytes made whole records.
enum Halt {
    Stopped,
    OutOfText { used: usize },
    InQuote { used: usize, line: u32 },
}

struct Splitter {
    dialect: Dialect,
    line: u32,
    /// The text's last line end was not in the file.
    unended: bool,
    spans: Vec<(u32, u32)>,
    /// The current record's cells that hold escaped quotes.
    escaped: Vec<usize>,
    unescaper: csv_core::Reader,
    unescaped_cell: Vec<u8>,
    unescaped_row: RowBuffer,
}

impl Splitter {
    fn new(dialect: Dialect, line: u32) -> Self {
        Self {
            dialect,
            line,
            unended: false,
            spans: Vec::new(),
            escaped: Vec::new(),
            unescaper: csv_core::ReaderBuilder::new().escape(dialect.backslash_escapes.then_some(b'\\')).build(),
            unescaped_cell: Vec::new(),
            unescaped_row: RowBuffer::default(),
        }
    }

    fn split(&mut self, text: &[u8], sink: &mut Sink) -> Result<Halt, Cause> {
        let separator = self.dialect.separator.byte();
        let runs = self.dialect.separator == Separator::Spaces;
        let mut marks = Marks::new(text, separator);
        let (mut record_start, mut cell_start, mut inner_lines) = (0, 0, 0);
        // A quoted cell's span is pushed at its closing quote, ahead of the separator.
        let mut pushed = false;
        self.spans.clear();
        self.escaped.clear();
        while let Some(at) = marks.next() {
            let byte = text[at];
            if byte == b'"' {
                if pushed || text[cell_start..at].iter().rev().any(|&byte| byte != b' ') {
                    continue;
                }
                let line = self.line + inner_lines;
                let Some(quoted) = self.quoted_cell(text, at, line)? else {
                    return Ok(Halt::InQuote { used: record_start, line });
                };
                (pushed, inner_lines) = (quoted.whole_cell, inner_lines + quoted.line_ends);
                marks.seek(quoted.end);
                continue;
            }
            if !(pushed || (runs && at == cell_start)) {
                self.spans.push((cell_start as u32, at as u32));
            }
            (cell_start, pushed) = (at + 1, false);
            if byte == b'\r' {
                match text.get(at + 1) {
                    Some(b'\n') => (cell_start, _) = (at + 2, marks.next()),
                    Some(_) => {}
                    None => break,
                }
            } else if byte != b'\n' {
                continue;
            }
            if self.emit(text, !(self.unended && cell_start == text.len()), sink)? == Flow::Stop {
                return Ok(Halt::Stopped);
            }
            self.line = self.line.checked_add(1 + inner_lines).ok_or(Cause::Past(Limit::Rows))?;
            (record_start, inner_lines) = (cell_start, 0);
        }
        Ok(Halt::OutOfText { used: record_start })
    }

    /// Reads the cell whose quote opens at `open`; `None` if the text ends first.
    fn quoted_cell(&mut self, text: &[u8], open: usize, line: u32) -> Result<Option<Quoted>, Cause> {
        let escape = if self.dialect.backslash_escapes { b'\\' } else { b'"' };
        let (mut close, mut escaped, mut line_ends) = (open + 1, false, 0);
        loop {
            let Some(skipped) = text.get(close..).and_then(|rest| memchr::memchr3(b'"', escape, b'\n', rest)) else {
                return Ok(None);
            };
            close += skipped;
            match (text[close], text.get(close + 1)) {
                (_, None) => return Ok(None),
                (b'\n', _) => (close, line_ends) = (close + 1, line_ends + 1),
                (b'\\', _) | (_, Some(b'"')) => (close, escaped) = (close + 2, true),
                _ => break,
            }
        }
        let separator = self.dialect.separator.byte();
        let Some(&next) = text[close + 1..].iter().find(|&&byte| byte != b' ' || byte == separator) else {
            return Ok(None);
        };
        let whole_cell = [separator, b'\n', b'\r'].contains(&next);
        if whole_cell {
            if escaped {
                self.escaped.push(self.spans.len());
            }
            self.spans.push((open as u32 + 1, close as u32));
        } else if memchr::memchr2(b'\n', b'\r', &text[open..close]).is_some() {
            // What seemed to close it opens another cell, some rows further down.
            return Err(Cause::OpenQuote { line });
        }
        Ok(Some(Quoted { end: close + 1, line_ends, whole_cell }))
    }

    #[inline(always)]
    fn emit(&mut self, text: &[u8], ended: bool, sink: &mut Sink) -> Result<Flow, Cause> {
        let place = Place { file: 0, line: self.line };
        let flow = if self.escaped.is_empty() {
            sink(&Row { text, spans: &self.spans, place, ended })
        } else {
            self.unescape(text);
            sink(&Row { ended, ..self.unescaped_row.row(place) })
        };
        self.spans.clear();
        flow
    }

    fn unescape(&mut self, text: &[u8]) {
        self.unescaped_row.clear();
        let mut escaped = self.escaped.drain(..).peekable();
        for (column, &(start, end)) in self.spans.iter().enumerate() {
            let (start, end) = (start as usize, end as usize);
            if escaped.next_if_eq(&column).is_none() {
                self.unescaped_row.push(&text[start..end]);
                continue;
            }
            self.unescaped_cell.resize(end - start + 1, 0);
            self.unescaper.reset();
            let (_, _, written) = self.unescaper.read_field(&text[start - 1..=end], &mut self.unescaped_cell);
            self.unescaped_row.push(&self.unescaped_cell[..written]);
        }
    }
}

struct Quoted {
    end: usize,
    line_ends: u32,
    /// False for a cell that only begins with a quotation, which is kept as it stands.
    whole_cell: bool,
}

/// The positions of separators, quotes and line ends, found 64 bytes at a time.
struct Marks<'a> {
    text: &'a [u8],
    separator: u8,
    base: usize,
    mask: u64,
}

impl<'a> Marks<'a> {
    fn new(text: &'a [u8], separator: u8) -> Self {
        let mut marks = Self { text, separator, base: 0, mask: 0 };
        marks.seek(0);
        marks
    }

    #[inline(always)]
    fn seek(&mut self, position: usize) {
        let rest = self.text.get(position..).unwrap_or_default();
        self.base = position;
        self.mask = match rest.first_chunk() {
            Some(block) => mask(block, self.separator),
            None => {
                let mut padded = [0; 64];
                padded[..rest.len()].copy_from_slice(rest);
                mask(&padded, self.separator)
            }
        };
    }

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.mask == 0 {
            if self.base + 64 >= self.text.len() {
                return None;
            }
            self.seek(self.base + 64);
        }
        let position = self.base + self.mask.trailing_zeros() as usize;
        self.mask &= self.mask - 1;
        Some(position)
    }
}

#[inline(always)]
fn mask(block: &[u8; 64], separator: u8) -> u64 {
    block.as_chunks::<16>().0.iter().enumerate().fold(0, |mask, (index, lane)| {
        let is = |byte| u8x16::from_array(*lane).simd_eq(u8x16::splat(byte));
        mask | u64::from((is(separator) | is(b'"') | is(b'\n') | is(b'\r')).to_bitmask()) << (16 * index)
    })
}
