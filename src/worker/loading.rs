//! Reads the planned columns of the whole input, sharing a large text file among the crew.

use super::crew::{Crew, Piece, Stretch};
use crate::dataset::{Columns, Loader, TextColumn};
use crate::detect::{Plan, Roles, ScoreCells};
use crate::problem::Cause;
use crate::table::{Flow, Input, PlainText, Rows, Scanned, Source};
use futures_util::future::join_all;
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

/// Opening a stream costs a browser as much as reading a few pieces, so stretches are long. They shorten towards the
/// end of the file, so that the workers finish together.
const STRETCH_PIECES: (u64, u64) = (2, 24);

const ZEROS: [u8; 4096] = [0; 4096];
const MOST_GROUND: f64 = 256e6;

pub async fn load(input: &Input, plan: &Plan, crew: &impl Crew) -> Result<(Columns, Scanned), Cause> {
    let (source, text) = (&input.tables[0].file.source, input.plain_text());
    let gathering = RefCell::new(Gathering::new(Columns::new(plan, &input.head), source.size(), crew.piece_bytes()));
    if let Some(text) = text.as_ref().filter(|_| source.size() >= 2 * crew.piece_bytes()) {
        share_out(text, source, plan, crew, &gathering).await;
    }
    let Gathering { mut columns, mut scanned, reached, fault, .. } = gathering.into_inner();
    fault.map_or(Ok(()), Err)?;

    // Whatever is left, the owner reads alone.
    let mut loader = Loader::new(plan);
    let mut take = |rows: &Rows| {
        loader.push(rows)?;
        loader.take_full().into_iter().try_for_each(|block| columns.append(block, 0, 0))?;
        Ok(Flow::Continue)
    };
    let rest = match text.filter(|_| reached > 0).map(|text| text.with_encoding(scanned.encoding.clone())) {
        Some(text) => text.scan(source, reached..source.size(), scanned.lines + 1, &mut take)?,
        None => input.scan_rows(&mut take)?,
    };
    loader.take_all().into_iter().try_for_each(|block| columns.append(block, 0, 0))?;
    scanned.append(rest, 0);
    Ok((columns, scanned))
}

/// One more column of the same rows.
pub async fn load_column(input: &Input, column: usize, crew: &impl Crew) -> Result<TextColumn, Cause> {
    let roles = Roles { truth: vec![column], ..Roles::default() };
    let (columns, _) = load(input, &Plan { roles, score_cells: ScoreCells::Numbers, split: None }, crew).await?;
    Ok(columns.truth)
}

async fn share_out(
    text: &PlainText,
    source: &Rc<dyn Source>,
    plan: &Plan,
    crew: &impl Crew,
    gathering: &RefCell<Gathering>,
) {
    let (text, plan, workers) = (Rc::new(text.clone()), Rc::new(plan.clone()), crew.workers(source));
    let work = async |worker: usize| {
        loop {
            let Some((bytes, pieces)) = gathering.borrow_mut().deal(workers as u64) else { return };
            let start = bytes.start;
            let stretch = Stretch { text: text.clone(), plan: plan.clone(), bytes, pieces };
            crew.read(worker, source, stretch, &|piece| gathering.borrow_mut().receive(start, piece)).await;
        }
    };
    join_all((0..workers).map(work)).await;
}

/// Appends pieces in file order, for as long as each is sound.
struct Gathering {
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
    fault: Option<Cause>,
    /// Memory for the classes and sorted scores that follow, handed back before they are made. The first write to
    /// memory is slow, and is best made while other workers have something to do.
    ground: Vec<u8>,
}

impl Gathering {
    fn new(columns: Columns, size: u64, piece_bytes: u64) -> Self {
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
            fault: None,
            ground: Vec::new(),
        }
    }

    /// The next stretch, and its number of pieces.
    fn deal(&mut self, workers: u64) -> Option<(Range<u64>, u64)> {
        let left = (self.size - self.dealt) / self.piece_bytes;
        let (fewest, most) = STRETCH_PIECES;
        let share = if workers == 1 { left } else { (2 * left / (2 * workers + 1)).clamp(fewest, most) };
        let (start, pieces) = (self.dealt, share.min(left));
        self.dealt = if pieces == left { self.size } else { start + pieces * self.piece_bytes };
        (pieces > 0 && self.amiss.is_none()).then_some((start..self.dealt, pieces))
    }

    #[inline(never)]
    fn receive(&mut self, stretch_start: u64, piece: Option<Piece>) -> Flow {
        match piece {
            Some(piece) => self.early.push(piece),
            None => self.amiss = Some(self.amiss.map_or(stretch_start, |first| first.min(stretch_start))),
        }
        while let Some(next) = self.early.iter().position(|piece| piece.bytes.start == self.reached) {
            let piece = self.early.remove(next);
            let encodings = self.scanned.encoding.as_ref().zip(piece.scanned.encoding.as_ref());
            if self.fault.is_some() || encodings.is_some_and(|(file, piece)| file != piece) {
                self.amiss = Some(0);
                return Flow::Stop;
            }
            self.fault = self.append(piece).err();
        }
        let is_too_late = self.amiss.is_some_and(|first| first <= stretch_start);
        if is_too_late || self.fault.is_some() {
            self.amiss.get_or_insert(0);
            return Flow::Stop;
        }
        Flow::Continue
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
        let needed = |rows: f64| (rows * 1.05 * (4 + 8 * self.columns.scores.len()) as f64).min(MOST_GROUND) as usize;
        if self.ground.capacity() == 0 {
            self.ground.reserve_exact(needed(estimate));
        }
        let wanted = needed(rows as f64).min(self.ground.capacity());
        while self.ground.len() + ZEROS.len() <= wanted {
            self.ground.extend_from_slice(&ZEROS);
        }
        Ok(())
    }
}
