//! JSON Lines, or a JSON array of records, as rows under the records' keys.

use super::batch::batched;
use super::json_columns::{Field, RecordRows};
use super::{Checkpoint, Flow, RowsSink, Scanned};
use crate::limits;
use crate::problem::{Cause, Finding, Limit, Notice, Place};
use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

/// The columns of the first `records`, in the order met.
pub fn keys(text: &mut dyn Read, depth: usize, first_line: u32, mut records: usize) -> Result<Vec<String>, Cause> {
    let mut fields = Field::default();
    each_record(text, depth, first_line, &mut |record, line| {
        fields.study(record).or(Err(Cause::BadJson { line }))?;
        records -= 1;
        Ok(if records > 0 { Flow::Continue } else { Flow::Stop })
    })?;
    let keys = fields.columns();
    if keys.len() > limits::COLUMNS { Err(Cause::Past(Limit::Columns)) } else { Ok(keys) }
}

/// Where the text is only a part of the file, `is_last` is false, and it must end with a record and its line.
pub fn scan(
    text: &mut dyn Read,
    depth: usize,
    keys: &[String],
    first_line: u32,
    is_last: bool,
    sink: &mut RowsSink,
) -> Result<Scanned, Cause> {
    let (mut maker, mut last_line) = (RecordRows::new(keys), first_line - 1);
    let mut late_keys: Option<Notice> = None;
    batched(sink, &mut |sink| {
        let Ending { line, unfinished } = each_record(text, depth, first_line, &mut |record, line| {
            maker.fill(record).or(Err(Cause::BadJson { line }))?;
            // Records that share a line are numbered on, so that each has a place of its own.
            last_line = line.max(last_line + 1);
            let row = maker.row.at_line(last_line);
            if let Some(key) = maker.left_over.take() {
                let notice = late_keys.get_or_insert_with(|| Finding::LateKey { key }.into());
                notice.rows += 1;
                notice.places.extend((notice.rows <= Notice::PLACES_SHOWN).then_some(row.place));
            }
            sink(&row)
        })?;
        // The part was cut within a record or a line. A sink that has stopped never hears of it.
        if !is_last && (unfinished.is_some() || last_line >= line) {
            return Err(Cause::BadJson { line });
        }
        let cut_short = unfinished.map(|line| Notice::new(Finding::CutShort, 1, [Place { file: 0, line }]));
        let notices = late_keys.take().into_iter().chain(cut_short).collect();
        let checkpoints = vec![Checkpoint { line: first_line, offset: 0 }];
        Ok(Scanned { lines: line - first_line, checkpoints, notices, ..Scanned::default() })
    })
}

/// The line on which a text ends, and that of a record left unfinished.
pub struct Ending {
    line: u32,
    pub unfinished: Option<u32>,
}

type RecordSink<'a> = dyn FnMut(&str, u32) -> Result<Flow, Cause> + 'a;

/// Cuts the text into objects, whatever stands between them.
/// serde_json could stream them, but it counts no lines and refuses the bare `NaN` that Python writes.
pub fn each_record(
    text: &mut dyn Read,
    record_depth: usize,
    mut line: u32,
    sink: &mut RecordSink,
) -> Result<Ending, Cause> {
    let mut text = BufReader::with_capacity(128 << 10, text);
    let (mut record, mut first_line) = (Vec::new(), line);
    let (mut depth, mut lists, mut in_string, mut escaped) = (0usize, 0usize, false, false);
    loop {
        let chunk = text.fill_buf()?;
        let (mut start, length) = (0, chunk.len());
        for (at, &byte) in chunk.iter().enumerate() {
            match byte {
                b'\n' if in_string => return Err(Cause::BadJson { line }),
                _ if in_string => (in_string, escaped) = (escaped || byte != b'"', !escaped && byte == b'\\'),
                b'"' => in_string = depth > 0,
                b'\n' => line = line.saturating_add(1),
                b'[' if depth <= record_depth => lists += 1,
                b']' if depth <= record_depth => lists = lists.saturating_sub(1),
                b'{' => {
                    if depth == record_depth {
                        (start, first_line) = (at, line);
                    }
                    depth += 1;
                }
                b'}' if depth > 0 => {
                    depth -= 1;
                    if depth == record_depth {
                        record.extend_from_slice(&chunk[start..=at]);
                        let in_place = record_depth == 0 || lists > 0;
                        // Checking is far quicker than mending.
                        let text =
                            std::str::from_utf8(&record).map_or_else(|_| String::from_utf8_lossy(&record), Cow::from);
                        if in_place && sink(&text, first_line)? == Flow::Stop {
                            return Ok(Ending { line, unfinished: None });
                        }
                        record.clear();
                    }
                }
                b'N' | b'I' if depth > record_depth => {
                    let word: &[u8] = if byte == b'N' { b"NaN" } else { b"Infinity" };
                    if chunk.get(at..at + word.len()).is_none_or(|found| found == word) && start <= at {
                        record.extend_from_slice(&chunk[start..at]);
                        record.pop_if(|byte| *byte == b'-');
                        record.extend_from_slice(b"null");
                        start = at + word.len();
                    }
                }
                _ => {}
            }
        }
        if length == 0 {
            // Lines may be cut short, but a record that has swallowed others was never closed.
            let swallowed = line > first_line + 1 && lists == 0;
            return if depth > record_depth && swallowed {
                Err(Cause::BadJson { line: first_line })
            } else {
                Ok(Ending { line, unfinished: (depth > record_depth).then_some(first_line) })
            };
        }
        if depth > record_depth {
            record.extend_from_slice(chunk.get(start..).unwrap_or_default());
        }
        if record.len() > limits::ROW_BYTES {
            return Err(Cause::Past(Limit::RowBytes { line: first_line }));
        }
        text.consume(length);
        // A word that the chunk cut in two is dropped whole.
        std::io::copy(&mut text.by_ref().take(start.saturating_sub(length) as u64), &mut std::io::sink())?;
    }
}
