//! Delimited text to rows.
//!
//! Cells are found with SIMD masks and borrowed in place. Unlike the csv crate, this reports a quote that runs
//! away. `tests/native/readers.rs` holds it to the csv crate's reading.

use super::dialect::Dialect;
use super::marks::{self, Marks};
use super::{Checkpoint, Flow, Row, RowBuffer, Rows, RowsSink, Scanned, Sink, quotes};
use crate::limits;
use crate::problem::{Cause, Limit, Place};
use crate::settings::{Quotes, Separator};
use std::io::{BufReader, Read};
use std::ops::Range;

pub(super) const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
/// It starts small, for those who want only a few rows, and grows to what stays in the processor's cache.
const BUFFER_BYTES: Range<usize> = 8 << 10..128 << 10;
/// A quote that is still open this far on is taken never to close.
const LONGEST_QUOTE: u64 = 16 * limits::ROW_BYTES as u64;

/// Passes every record of `text` to `sink`, counting lines from `first_line`.
pub fn scan(text: &mut dyn Read, dialect: Dialect, first_line: u32, sink: &mut Sink) -> Result<Scanned, Cause> {
    scan_rows(text, dialect, first_line, &mut |rows| rows.each(sink))
}

/// As [`scan`], many records at a time.
pub fn scan_rows(
    text: &mut dyn Read,
    dialect: Dialect,
    first_line: u32,
    sink: &mut RowsSink,
) -> Result<Scanned, Cause> {
    let mut splitter = Splitter::new(dialect, first_line);
    let mut checkpoints = Vec::new();
    let mut buffer = vec![0; BUFFER_BYTES.start];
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
            Break::Stopped => break,
            Break::InQuote { used: 0, line, open } if filled > limits::ROW_BYTES => {
                let is_cell = closes(&mut buffer[start + open + 1..filled].chain(text), dialect)?;
                return Err(if is_cell { Cause::Past(Limit::RowBytes { line }) } else { Cause::OpenQuote { line } });
            }
            Break::InQuote { line, .. } if at_end => return Err(Cause::OpenQuote { line }),
            Break::OutOfText { used: 0 } if filled > limits::ROW_BYTES => {
                return Err(Cause::Past(Limit::RowBytes { line: splitter.line }));
            }
            _ if at_end => break,
            Break::InQuote { used, .. } | Break::OutOfText { used } => start + used,
        };
        buffer.copy_within(used..filled, 0);
        (filled, offset) = (filled - used, offset + used as u64);
        if filled > buffer.len() / 2 || buffer.len() < BUFFER_BYTES.end {
            let mut larger = vec![0; (buffer.len() * 2).min(limits::ROW_BYTES + 2)];
            larger[..filled].copy_from_slice(&buffer[..filled]);
            buffer = larger;
        }
    }
    Ok(Scanned { lines: splitter.line - first_line, checkpoints, ..Scanned::default() })
}

/// Whether the text after an opening quote comes to one that ends a cell.
#[cold]
fn closes(text: &mut dyn Read, dialect: Dialect) -> Result<bool, Cause> {
    let mut bytes = BufReader::new(text.take(LONGEST_QUOTE)).bytes();
    while let Some(byte) = bytes.next().transpose()? {
        if byte == b'"' || byte == dialect.escape() {
            let next = bytes.next().transpose()?.unwrap_or(b'\n');
            if byte == b'"' && next != b'"' {
                return Ok([dialect.separator.byte(), b'\n', b'\r'].contains(&next));
            }
        }
    }
    Ok(false)
}

/// Why splitting ended. `used` bytes made whole records.
enum Break {
    Stopped,
    OutOfText { used: usize },
    InQuote { used: usize, line: u32, open: usize },
}

struct Splitter {
    dialect: Dialect,
    /// The line of the next record.
    line: u32,
    /// The text's last line end was not in the file.
    unended: bool,
    /// The cells of the records that wait to be passed on, and then those of the current one.
    spans: Vec<(u32, u32)>,
    /// How many records wait, and the width of each.
    waiting: usize,
    width: usize,
    /// The current record's cells that hold escaped quotes.
    escaped: Vec<usize>,
    even_spans: Vec<(u32, u32)>,
    unescaped_row: RowBuffer,
}

impl Splitter {
    fn new(dialect: Dialect, line: u32) -> Self {
        Self {
            dialect,
            line,
            unended: false,
            spans: Vec::new(),
            waiting: 0,
            width: 0,
            escaped: Vec::new(),
            even_spans: Vec::new(),
            unescaped_row: RowBuffer::default(),
        }
    }

    #[inline(never)]
    fn split(&mut self, text: &[u8], sink: &mut RowsSink) -> Result<Break, Cause> {
        let (line, mut start) = (self.line, 0);
        if let Some(rows) = self.even_rows(text) {
            let (count, bytes) = (rows.count as u32, rows.text.len());
            if sink(&rows)? == Flow::Stop {
                return Ok(Break::Stopped);
            }
            (start, self.line) = (bytes, later_line(line, count)?);
        }
        self.spans.clear();
        self.escaped.clear();
        let halt = self.split_records(text, start, sink);
        // The records above a fault come first, since the sink may want no more.
        if self.pass_on_waiting(text, sink)? == Flow::Stop { Ok(Break::Stopped) } else { halt }
    }

    /// The whole lines of `text` at once, if they have no quotes, and all the same width and the same line end.
    #[inline(never)]
    fn even_rows<'a>(&'a mut self, text: &'a [u8]) -> Option<Rows<'a>> {
        let text = &text[..=memchr::memrchr(b'\n', &text[..text.len() - usize::from(self.unended)])?];
        let has_quotes = || self.dialect.quotes != Quotes::Ordinary && memchr::memchr(b'"', text).is_some();
        if self.dialect.separator == Separator::Spaces || has_quotes() {
            return None;
        }
        let (marks, line_ends) = marks::cut_at_all(text, self.dialect.separator.byte(), &mut self.even_spans);
        // Between CR and LF there is one more span, which is no cell.
        let has_cr = text.ends_with(b"\r\n");
        let ends_a_line = 1 + usize::from(has_cr);
        let count = line_ends / ends_a_line;
        let (spans, stride) = (&self.even_spans[..marks], marks / count);
        let ends_line = |row: &[(u32, u32)]| {
            let end = row[stride - 1].1 as usize;
            text[end] == b'\n' && (!has_cr || text.get(end.wrapping_sub(1)) == Some(&b'\r'))
        };
        let is_even =
            (marks, line_ends) == (count * stride, count * ends_a_line) && spans.chunks_exact(stride).all(ends_line);
        let (width, first) = (stride - usize::from(has_cr), Place { file: 0, line: self.line });
        is_even.then_some(Rows { text, spans, count, width, stride, first, ended: true })
    }

    #[inline(never)]
    fn split_records(&mut self, text: &[u8], start: usize, sink: &mut RowsSink) -> Result<Break, Cause> {
        let runs = self.dialect.separator == Separator::Spaces;
        let separator = self.dialect.separator.byte();
        let mut marks = Marks::new(text, separator, start);
        let (mut record_start, mut cell_start, mut inner_lines) = (start, start, 0);
        // A quoted cell's span is pushed at its closing quote, ahead of the separator.
        let mut pushed = false;
        while let Some(at) = marks.next() {
            let byte = text[at];
            if byte == b'"' {
                if pushed || (at > cell_start && text[cell_start..at].iter().rev().any(|&byte| byte != b' ')) {
                    continue;
                }
                // Most quoted cells hold no mark, so that the next one closes them.
                let mut ahead = marks;
                if let Some(close) = ahead.next()
                    && let Some(&[b'"', after]) = text.get(close..close + 2)
                    && (after == separator || after == b'\n' || after == b'\r')
                    && self.dialect.quotes == Quotes::Doubled
                {
                    self.spans.push((at as u32 + 1, close as u32));
                    (marks, pushed) = (ahead, true);
                    continue;
                }
                if self.dialect.quotes == Quotes::Ordinary {
                    continue;
                }
                let line = self.line + inner_lines;
                let Some(quoted) = self.quoted_cell(text, at, line)? else {
                    return Ok(Break::InQuote { used: record_start, line, open: at });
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
            let ended = !(self.unended && cell_start == text.len());
            if self.spans.len() == (self.waiting + 1) * self.width
                && self.escaped.is_empty()
                && inner_lines == 0
                && ended
            {
                self.waiting += 1;
            } else if self.pass_on_alone(text, record_start..at, ended, sink)? == Flow::Stop {
                return Ok(Break::Stopped);
            }
            self.line = later_line(self.line, 1 + inner_lines)?;
            (record_start, inner_lines) = (cell_start, 0);
        }
        Ok(Break::OutOfText { used: record_start })
    }

    /// Reads the cell whose quote opens at `open`; `None` if the text ends first.
    #[inline(never)]
    fn quoted_cell(&mut self, text: &[u8], open: usize, line: u32) -> Result<Option<Quoted>, Cause> {
        let escape = self.dialect.escape();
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

    fn pass_on_waiting(&mut self, text: &[u8], sink: &mut RowsSink) -> Result<Flow, Cause> {
        let (count, width) = (std::mem::take(&mut self.waiting), self.width);
        if count == 0 {
            return Ok(Flow::Continue);
        }
        let first = Place { file: 0, line: self.line - count as u32 };
        sink(&Rows { text, spans: &self.spans, count, width, stride: width, first, ended: true })
    }

    /// Passes on the current record, which is unlike those that wait. Records as wide as it may wait next.
    #[inline(never)]
    fn pass_on_alone(
        &mut self,
        text: &[u8],
        record: Range<usize>,
        ended: bool,
        sink: &mut RowsSink,
    ) -> Result<Flow, Cause> {
        let own_start = self.waiting * self.width;
        if self.pass_on_waiting(text, sink)? == Flow::Stop {
            return Ok(Flow::Stop);
        }
        self.width = self.spans.len() - own_start;
        if let Some(width) = self.dialect.width_in_doubt
            && quotes::hides_rows(&text[record], self.width, self.dialect.separator, width)
        {
            return Err(Cause::RowsInQuotes { line: self.line });
        }
        let place = Place { file: 0, line: self.line };
        let row = if self.escaped.is_empty() {
            Row { text, spans: &self.spans[own_start..], place, ended }
        } else {
            self.unescape(text, own_start);
            Row { ended, ..self.unescaped_row.row(place) }
        };
        let flow = sink(&row.alone());
        self.spans.clear();
        flow
    }

    fn unescape(&mut self, text: &[u8], own_start: usize) {
        self.unescaped_row.clear();
        let escape = self.dialect.escape();
        let mut escaped = self.escaped.drain(..).peekable();
        for (at, &(start, end)) in self.spans.iter().enumerate().skip(own_start) {
            let (start, end) = (start as usize, end as usize);
            if escaped.next_if_eq(&at).is_none() {
                self.unescaped_row.push(&text[start..end]);
                continue;
            }
            let mut rest = &text[start..end];
            self.unescaped_row.push(b"");
            // An escape is dropped, and the byte after it is kept whatever it is.
            while let Some(at) = memchr::memchr2(b'"', escape, rest) {
                let (kept, after) = rest[at + 1..].split_at(usize::from(at + 1 < rest.len()));
                self.unescaped_row.extend_last(&rest[..at]);
                self.unescaped_row.extend_last(kept);
                rest = after;
            }
            self.unescaped_row.extend_last(rest);
        }
    }
}

#[inline(always)]
fn later_line(line: u32, by: u32) -> Result<u32, Cause> {
    match line.checked_add(by) {
        Some(line) => Ok(line),
        None => Err(Cause::Past(Limit::Rows)),
    }
}

struct Quoted {
    end: usize,
    line_ends: u32,
    /// False for a cell that only begins with a quotation, which is kept as it stands.
    whole_cell: bool,
}
