//! Gathers a sheet's cells into rows of text.

use super::merges::Filler;
use super::{Flow, RowBuffer, Sink};
use crate::limits;
use crate::problem::{Cause, Limit};
use calamine::{CellErrorType, Data, DataRef, Dimensions, Range};

/// Why a pass over a sheet ended early.
pub enum Halt {
    Stopped,
    /// A cell is blank under one that is not, and the sheet's merges are not known.
    MayBeMerged,
    /// calamine cannot go on.
    Unparsed,
    Fault(Cause),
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

/// Every error is spelt as Excel's are, whatever program wrote it.
#[cold]
fn error_text(error: &CellErrorType) -> String {
    let text = error.to_string();
    if text == "#N/A" || (text.starts_with('#') && text.ends_with(['!', '?'])) { text } else { "#VALUE!".into() }
}

pub struct RowMaker<'a, 'b> {
    buffer: RowBuffer,
    pub line: u32,
    pub count: u32,
    /// How many rows an earlier pass has given to the sink.
    given: u32,
    filler: Option<Filler<'a>>,
    /// The columns that hold a value, in this row and in the one above.
    filled: Vec<usize>,
    filled_above: Vec<usize>,
    sink: &'a mut Sink<'b>,
}

impl<'a, 'b> RowMaker<'a, 'b> {
    pub fn new(merges: Option<&'a [Dimensions]>, given: u32, sink: &'a mut Sink<'b>) -> Self {
        let (buffer, filler) = (RowBuffer::default(), merges.map(Filler::new));
        Self { buffer, line: 0, count: 0, given, filler, filled: Vec::new(), filled_above: Vec::new(), sink }
    }

    pub fn put_all(&mut self, range: &Range<Data>) -> Result<(), Halt> {
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = range.used_cells();
        cells.try_for_each(|(row, column, value)| self.put((top + row as u32, left + column as u32), &borrowed(value)))
    }

    pub fn put(&mut self, (row, column): (u32, u32), value: &DataRef) -> Result<(), Halt> {
        let (line, column) = (row.saturating_add(1), column as usize);
        if line != self.line {
            self.flush()?;
        }
        if column >= limits::COLUMNS {
            return Err(Halt::Fault(Cause::Past(Limit::Columns)));
        }
        self.line = line;
        let mut set = |text: &str| {
            self.buffer.set(column, text.as_bytes());
            if !text.is_empty() {
                self.filled.push(column);
            }
        };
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
            DataRef::Error(error) => set(&error_text(error)),
            DataRef::DateTime(date) => set(&match date.to_ymd_hms_milli() {
                (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
                (year, month, day, h, m, s, _) => format!("{year}-{month:02}-{day:02} {h:02}:{m:02}:{s:02}"),
            }),
        }
        if self.buffer.bytes() > limits::ROW_BYTES {
            Err(Halt::Fault(Cause::Past(Limit::RowBytes { line })))
        } else {
            Ok(())
        }
    }

    /// A row with no value of its own is none, even where merges reach into it.
    pub fn flush(&mut self) -> Result<(), Halt> {
        if self.buffer.bytes() == 0 {
            return Ok(());
        }
        if let Some(filler) = &mut self.filler {
            filler.fill(self.line - 1, &mut self.buffer);
        } else if self.filled != self.filled_above {
            let row = self.buffer.at_line(self.line);
            if self.filled_above.iter().any(|&column| row.cell(column).is_empty()) {
                return Err(Halt::MayBeMerged);
            }
        }
        self.count += 1;
        if self.count > self.given && (self.sink)(&self.buffer.at_line(self.line)).map_err(Halt::Fault)? == Flow::Stop {
            return Err(Halt::Stopped);
        }
        std::mem::swap(&mut self.filled, &mut self.filled_above);
        self.filled.clear();
        self.buffer.clear();
        Ok(())
    }
}
