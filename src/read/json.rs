//! JSON Lines, or a JSON array of records, as rows under the records' keys.

use super::batch::batched;
use super::{Checkpoint, Flow, RowBuffer, RowsSink, Scanned};
use crate::limits;
use crate::problem::{Cause, Finding, Limit, Notice, Place};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

const RECORDS_FOR_KEYS: usize = 1000;

/// The keys of the first records, in the order met.
pub fn keys(text: &mut dyn Read, depth: usize) -> Result<Vec<String>, Cause> {
    let (mut keys, mut seen, mut records) = (Vec::new(), foldhash::HashSet::default(), 0);
    each_record(text, depth, 1, &mut |record, line| {
        let mut note = |key: &str, _: &str| keys.extend(seen.insert(key.to_owned()).then(|| key.to_owned()));
        each_field(record, "", &mut note).or(Err(Cause::BadJson { line }))?;
        records += 1;
        Ok(if records < RECORDS_FOR_KEYS { Flow::Continue } else { Flow::Stop })
    })?;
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
    let columns: foldhash::HashMap<&str, usize> = keys.iter().map(String::as_str).zip(0..).collect();
    let (mut row, mut last_line) = (RowBuffer::default(), first_line - 1);
    batched(sink, &mut |sink| {
        let Ending { line, unfinished } = each_record(text, depth, first_line, &mut |record, line| {
            row.clear();
            row.set(keys.len().saturating_sub(1), b"");
            let mut next = 0;
            let mut set = |key: &str, value: &str| {
                // Keys nearly always come in the same order.
                let is_next = keys.get(next).is_some_and(|expected| expected == key);
                if let Some(column) = if is_next { Some(next) } else { columns.get(key).copied() } {
                    row.set(column, value.as_bytes());
                    next = column + 1;
                }
            };
            each_field(record, "", &mut set).or(Err(Cause::BadJson { line }))?;
            // Records that share a line are numbered on, so that each has a place of its own.
            last_line = line.max(last_line + 1);
            sink(&row.at_line(last_line))
        })?;
        // The part was cut within a record or a line. A sink that has stopped never hears of it.
        if !is_last && (unfinished.is_some() || last_line >= line) {
            return Err(Cause::BadJson { line });
        }
        let notices = unfinished.map(|line| Notice::new(Finding::CutShort, 1, [Place { file: 0, line }]));
        let checkpoints = vec![Checkpoint { line: first_line, offset: 0 }];
        Ok(Scanned { lines: line - first_line, checkpoints, notices: notices.into_iter().collect(), encoding: None })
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

/// Visits an object's values as cell text. A nested record gives `outer.inner` keys; lists and objects of numbers stay whole.
fn each_field(object: &str, prefix: &str, visit: &mut dyn FnMut(&str, &str)) -> serde_json::Result<()> {
    serde_json::Deserializer::from_str(object).deserialize_map(Fields { prefix, visit })
}

struct Fields<'a> {
    prefix: &'a str,
    visit: &'a mut dyn FnMut(&str, &str),
}

#[derive(serde::Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Visitor<'de> for Fields<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a record")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((Text(key), value)) = map.next_entry::<Text, &RawValue>()? {
            let key = if self.prefix.is_empty() { key } else { format!("{}.{key}", self.prefix).into() };
            let value = value.get();
            let result = match value.as_bytes().first() {
                Some(b'"') => serde_json::from_str(value).map(|Text(text)| (self.visit)(&key, &text)),
                Some(b'{') if self.prefix.is_empty() && !is_all_numbers(value) => each_field(value, &key, self.visit),
                // Lists keep their brackets, but lose their escapes.
                Some(b'[' | b'{') if value.contains("\\u") => {
                    serde_json::from_str(value).map(|list: serde_json::Value| (self.visit)(&key, &list.to_string()))
                }
                _ => {
                    (self.visit)(&key, if value == "null" { "" } else { value });
                    Ok(())
                }
            };
            result.map_err(serde::de::Error::custom)?;
        }
        Ok(())
    }
}

fn is_all_numbers(object: &str) -> bool {
    let mut numbers = !["\"score\"", "\"label\"", "\"pred"].iter().any(|key| object.contains(key));
    let _ = each_field(object, ".", &mut |_, value| numbers &= value.parse::<f64>().is_ok());
    numbers
}
