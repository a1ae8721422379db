//! Gathers rows from a reader that makes them one at a time.

use super::{Flow, Row, RowBuffer, Rows, RowsSink, Scanned, Sink};
use crate::problem::{Cause, Place};

const BATCH_BYTES: usize = 16 << 10;

#[derive(Default)]
struct Batch {
    cells: RowBuffer,
    count: usize,
    width: usize,
    first: Place,
    has_stopped: bool,
}

/// Runs `scan`, and passes its rows on to `sink` many at a time. They must be those of a [`RowBuffer`].
pub fn batched(
    sink: &mut RowsSink,
    scan: &mut dyn FnMut(&mut Sink) -> Result<Scanned, Cause>,
) -> Result<Scanned, Cause> {
    let mut batch = Batch::default();
    let scanned = scan(&mut |row| batch.push(row, sink));
    // The rows above a fault come first, since the sink may want no more.
    batch.pass_on(sink)?;
    if batch.has_stopped { Ok(Scanned::default()) } else { scanned }
}

impl Batch {
    fn push(&mut self, row: &Row, sink: &mut RowsSink) -> Result<Flow, Cause> {
        let next = Place { line: self.first.line.wrapping_add(self.count as u32), ..self.first };
        if row.place != next
            || row.width() != self.width
            || self.cells.bytes() + 8 * self.count * self.width > BATCH_BYTES
        {
            self.pass_on(sink)?;
            (self.first, self.width) = (row.place, row.width());
        }
        if self.has_stopped {
            return Ok(Flow::Stop);
        }
        self.cells.append(row);
        self.count += 1;
        Ok(Flow::Continue)
    }

    fn pass_on(&mut self, sink: &mut RowsSink) -> Result<(), Cause> {
        let (count, width) = (std::mem::take(&mut self.count), self.width);
        if count > 0 {
            self.has_stopped =
                sink(&Rows { count, width, stride: width, ..self.cells.row(self.first).alone() })? == Flow::Stop;
        }
        self.cells.clear();
        Ok(())
    }
}
