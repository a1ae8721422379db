//! Deals out the stretches of a file, and appends their pieces in file order for as long as each is sound.

use super::Piece;
use crate::dataset::Columns;
use crate::metrics::ClassId;
use crate::problem::Cause;
use crate::read::{Flow, Scanned};
use std::ops::Range;

/// Opening a stream costs a browser as much as reading a few pieces, so stretches are long. They shorten towards the
/// end of the file, so that the workers finish together. Pieces that come before their turn take memory.
const STRETCH_PIECES: (u64, u64) = (3, 40);

/// Less is mostly met by what the pieces leave behind.
const GROUND_BYTES: Range<f64> = 100e6..256e6;

pub struct Gathering {
    columns: Columns,
    scanned: Scanned,
    size: u64,
    piece_bytes: u64,
    /// The offsets up to which stretches have been dealt out, and pieces appended.
    dealt: u64,
    reached: u64,
    /// Pieces that have come before their turn.
    early: Vec<Piece>,
    /// The start of the first stretch in which something was amiss.
    amiss: Option<u64>,
    /// No more pieces are wanted.
    has_ended: bool,
    fault: Option<Cause>,
    /// Memory for the classes and sorted scores that follow, handed back before they are made. The first write to
    /// memory is slow, and is best made while other workers have something to do.
    ground: Vec<u8>,
}

impl Gathering {
    pub fn new(columns: Columns, size: u64, piece_bytes: u64) -> Self {
        let scanned = Scanned::default();
        Self {
            columns,
            scanned,
            size,
            piece_bytes,
            dealt: 0,
            reached: 0,
            early: Vec::new(),
            amiss: None,
            has_ended: false,
            fault: None,
            ground: Vec::new(),
        }
    }

    /// The next stretch, and its number of pieces.
    pub fn deal(&mut self, workers: u64) -> Option<(Range<u64>, u64)> {
        let left = (self.size - self.dealt) / self.piece_bytes;
        let (fewest, most) = STRETCH_PIECES;
        let share = if workers == 1 { left } else { (left / workers).clamp(fewest, most) };
        let (start, pieces) = (self.dealt, share.min(left));
        self.dealt = if pieces == left { self.size } else { start + pieces * self.piece_bytes };
        (pieces > 0 && self.amiss.is_none() && !self.has_ended).then_some((start..self.dealt, pieces))
    }

    #[inline(never)]
    pub fn receive(&mut self, stretch_start: u64, piece: Option<Piece>) -> Flow {
        match piece {
            Some(piece) => self.early.push(piece),
            None => self.amiss = Some(self.amiss.map_or(stretch_start, |first| first.min(stretch_start))),
        }
        while !self.has_ended
            && let Some(next) = self.early.iter().position(|piece| piece.bytes.start == self.reached)
        {
            let piece = self.early.remove(next);
            let encodings = self.scanned.encoding.as_ref().zip(piece.scanned.encoding.as_ref());
            let is_decoded_alike = encodings.is_none_or(|(file, piece)| file == piece);
            self.fault = is_decoded_alike.then(|| self.append(piece).err()).flatten();
            self.has_ended = !is_decoded_alike || self.fault.is_some();
        }
        if self.has_ended || self.amiss.is_some_and(|first| first <= stretch_start) {
            Flow::Stop
        } else {
            Flow::Continue
        }
    }

    fn append(&mut self, Piece { bytes, blocks, scanned }: Piece) -> Result<(), Cause> {
        self.reached = bytes.end;
        let rows = self.columns.rows() + blocks.iter().map(|block| block.rows()).sum::<usize>();
        let estimate = rows as f64 * self.size as f64 / self.reached.max(1) as f64;
        // Far past a limit, there is no need to read on to find out.
        Columns::check_size((estimate / 1.5) as usize, self.columns.scores.len())?;
        for block in blocks {
            self.columns.append(block, self.scanned.lines, (estimate * 1.1) as usize)?;
        }
        self.scanned.append(scanned, self.scanned.lines);
        self.prepare_ground(estimate);
        Ok(())
    }

    fn prepare_ground(&mut self, expected_rows: f64) {
        const PAGE: [u8; 4096] = [0; 4096];
        let score_bytes = size_of::<u64>() * self.columns.scores.len();
        let bytes = expected_rows * (2 * size_of::<ClassId>() + score_bytes) as f64;
        if self.ground.capacity() == 0 && GROUND_BYTES.start < bytes {
            self.ground.reserve_exact(bytes.min(GROUND_BYTES.end) as usize);
        }
        let due = self.ground.capacity() as u64 * self.reached / self.size;
        while (self.ground.len() + PAGE.len()) as u64 <= due {
            self.ground.extend_from_slice(&PAGE);
        }
    }

    /// What has been appended, and the offset that it reaches.
    pub fn finish(self) -> Result<(Columns, Scanned, u64), Cause> {
        self.fault.map_or(Ok((self.columns, self.scanned, self.reached)), Err)
    }
}
