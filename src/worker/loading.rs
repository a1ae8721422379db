//! Reads the planned columns of the whole input, sharing a large text file among the crew.

use crate::dataset::{Block, Columns, Loader, TextColumn};
use crate::detect::Plan;
use crate::problem::Cause;
use crate::table::{Flow, Input, Piece, PlainText, Row, Scanned, Source};
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The workers that can read pieces of the file being opened, the owner among them.
pub trait Crew {
    /// How many pieces may be under way at once.
    fn lanes(&self) -> usize;

    /// Small enough to share the work evenly, and large enough to be worth a message.
    fn piece_bytes(&self, size: u64) -> u64 {
        (size / (4 * self.lanes() as u64)).clamp(1 << 20, 3 << 20)
    }

    fn read(&self, lane: usize, source: &Rc<dyn Source>, job: PieceJob) -> impl Future<Output = Option<PieceResult>>;
}

/// A crew of one.
pub struct Alone;

impl Crew for Alone {
    fn lanes(&self) -> usize {
        1
    }

    async fn read(&self, _: usize, source: &Rc<dyn Source>, job: PieceJob) -> Option<PieceResult> {
        job.run(source)
    }
}

#[derive(Serialize, Deserialize)]
pub struct PieceJob {
    text: Rc<PlainText>,
    plan: Rc<Plan>,
    pub piece: Piece,
    expected_rows: usize,
}

#[derive(Serialize, Deserialize)]
pub struct PieceResult {
    bytes: Piece,
    block: Block,
    scanned: Scanned,
}

impl PieceJob {
    /// `None` if anything is amiss. The owner then reads on from here alone, and meets any real fault at its true line.
    pub fn run(&self, source: &Rc<dyn Source>) -> Option<PieceResult> {
        let start = |offset| self.text.record_start(source, offset).ok().flatten();
        let bytes = start(self.piece.start)?..start(self.piece.end)?;
        let mut loader = Loader::new(&self.plan);
        loader.expect_rows(self.expected_rows);
        let scanned = self.text.scan(source, bytes.clone(), 1, |row| loader.push(row).map(|()| Flow::Continue)).ok()?;
        (bytes.start <= bytes.end).then(|| PieceResult { bytes, block: loader.take(), scanned })
    }
}

pub async fn load(input: &Input, plan: &Plan, crew: &impl Crew) -> Result<(Columns, Scanned), Cause> {
    let (mut columns, mut scanned) = (Columns::new(plan, &input.head), Scanned::default());
    let source = &input.tables[0].file.source;
    let mut loader = Loader::new(plan);
    let text = input.plain_text();
    let offset = match &text {
        Some(text) => load_pieces(text, source, plan, crew, &mut columns, &mut scanned).await?,
        None => 0,
    };
    let mut take = |row: &Row| {
        loader.push(row)?;
        if loader.is_full() {
            columns.append(&loader.take(), 0, 0)?;
        }
        Ok(Flow::Continue)
    };
    let rest = match text {
        Some(text) if offset > 0 => text.with_encoding(scanned.encoding.clone()).scan(
            source,
            offset..source.size(),
            scanned.lines + 1,
            &mut take,
        )?,
        _ => input.scan(&mut take)?,
    };
    columns.append(&loader.take(), 0, 0)?;
    scanned.append(rest, 0);
    Ok((columns, scanned))
}

/// Appends pieces in file order for as long as each is sound, and returns the offset reached.
async fn load_pieces(
    text: &PlainText,
    source: &Rc<dyn Source>,
    plan: &Plan,
    crew: &impl Crew,
    columns: &mut Columns,
    scanned: &mut Scanned,
) -> Result<u64, Cause> {
    let size = source.size();
    let count = size / crew.piece_bytes(size);
    if count < 2 {
        return Ok(0);
    }
    let (text, shared_plan) = (Rc::new(text.clone()), Rc::new(plan.clone()));
    let (mut idle, mut running, mut finished) =
        ((0..crew.lanes()).rev().collect::<Vec<_>>(), FuturesUnordered::new(), BTreeMap::new());
    let (mut started, mut appended, mut offset, mut expected_rows) = (0, 0, 0, 0);
    loop {
        while let Some(lane) = idle.pop_if(|_| started < count) {
            let (index, piece) = (started, size * started / count..size * (started + 1) / count);
            let job = PieceJob {
                text: text.clone(),
                plan: shared_plan.clone(),
                piece,
                expected_rows: expected_rows / count as usize,
            };
            let reading = crew.read(lane, source, job);
            running.push(async move { (lane, index, reading.await) });
            started += 1;
        }
        while let Some(result) = finished.remove(&appended) {
            let is_sound = |result: &PieceResult| {
                let encodings = scanned.encoding.as_ref().zip(result.scanned.encoding.as_ref());
                result.bytes.start == offset && encodings.is_none_or(|(file, piece)| file == piece)
            };
            let Some(result) = Option::filter(result, is_sound) else { return Ok(offset) };
            (offset, appended) = (result.bytes.end, appended + 1);
            let estimate = (columns.rows() + result.block.rows()) as f64 * size as f64 / offset.max(1) as f64;
            // Far past a limit, there is no need to read on to find out.
            Columns::check_size((estimate / 1.5) as usize, plan.scores_per_row())?;
            expected_rows = (estimate * 1.01) as usize;
            columns.append(&result.block, scanned.lines, expected_rows)?;
            scanned.append(result.scanned, scanned.lines);
        }
        let Some((lane, index, result)) = running.next().await else { return Ok(offset) };
        finished.insert(index, result);
        idle.push(lane);
    }
}

/// One more column of the same rows.
pub fn load_column(input: &Input, column: usize) -> Result<TextColumn, Cause> {
    let mut text = TextColumn::default();
    input.scan(&mut |row| {
        text.push(row.cell(column));
        Ok(Flow::Continue)
    })?;
    Ok(text)
}
