//! Parses the planned cells of rows into blocks, a column at a time.

use super::block::{Block, BlockText};
use super::spellings::Spellings;
use super::{Plan, ScoreCells};
use crate::cell;
use crate::problem::{Cause, Place};
use crate::read::{Row, Rows};

/// Where each label has a column, a row's cells are kept as one spelling, with this between them.
pub const CELL_END: char = '\u{1f}';
/// With the spellings that it inherits, a block of this many rows still has few enough for two-byte ids.
const BLOCK_ROWS: usize = 60_000;
/// A block inherits the spellings of the last if they were at most one to this many rows.
const ROWS_A_SPELLING: usize = 16;
/// Few enough to stay in the processor's cache until they are appended.
const BLOCK_SCORES: usize = 1 << 17;

pub struct Loader<'a> {
    plan: &'a Plan,
    block_rows: usize,
    block: Block,
    /// Of the truth, the prediction and each group.
    spellings: Vec<Spellings>,
    next_place: Option<Place>,
    full: Vec<Block>,
    vector: Vec<u8>,
}

impl<'a> Loader<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            block_rows: (BLOCK_SCORES / plan.scores_per_row().max(1)).clamp(1, BLOCK_ROWS),
            block: Block::default(),
            spellings: (0..2 + plan.groups.len()).map(|_| Spellings::default()).collect(),
            next_place: None,
            full: Vec::new(),
            vector: Vec::new(),
        }
    }

    pub fn push(&mut self, rows: &Rows) -> Result<(), Cause> {
        let mut start = 0;
        while start < rows.count {
            let end = rows.count.min(start + self.block_rows - self.block.rows());
            self.parse(&rows.part(start..end))?;
            if self.block.rows() == self.block_rows {
                self.close_block();
            }
            start = end;
        }
        Ok(())
    }

    pub fn take_full(&mut self) -> Vec<Block> {
        std::mem::take(&mut self.full)
    }

    pub fn take_all(&mut self) -> Vec<Block> {
        self.close_block();
        self.take_full()
    }

    #[inline(never)]
    fn close_block(&mut self) {
        let mut block = std::mem::take(&mut self.block);
        for (text, spellings) in block.texts().zip(&mut self.spellings) {
            text.texts = spellings.all().clone();
            text.ids.shrink_to_fit();
            if spellings.count() * ROWS_A_SPELLING > text.ids.len() {
                spellings.clear();
            }
        }
        self.full.push(block);
        self.next_place = None;
    }

    fn parse(&mut self, rows: &Rows) -> Result<(), Cause> {
        let (plan, block) = (self.plan, &mut self.block);
        let roles = &plan.roles;
        let labels = [&roles.truth[..], &roles.prediction].into_iter().chain(plan.groups.chunks(1));
        if self.next_place != Some(rows.first) {
            block.jumps.push((block.rows() as u32, rows.first));
        }
        self.next_place = Some(Place { line: rows.first.line.wrapping_add(rows.count as u32), ..rows.first });
        let room = self.block_rows - block.rows();
        block.groups.resize_with(plan.groups.len(), BlockText::default);
        for ((text, spellings), columns) in block.texts().zip(&mut self.spellings).zip(labels) {
            match *columns {
                [] => {}
                [column] => {
                    text.ids.reserve(room);
                    find_ids(rows, column, spellings, grow(&mut text.ids, rows.count))
                }
                _ => (0..rows.count).for_each(|at| {
                    text.ids.push(spellings.id(joined(columns, &rows.row(at), &mut self.vector)) as u16);
                }),
            }
        }
        let weighted = if roles.weight.is_some() || roles.count.is_some() { rows.count } else { 0 };
        let bad_weight = (0..weighted).find_map(|at| Some((at, self.push_weight(&rows.row(at)).err()?)));
        // Of two faults, the one on the earlier line is told.
        if !roles.scores.is_empty() {
            self.push_scores(&rows.part(0..bad_weight.as_ref().map_or(rows.count, |(at, _)| *at)), room)?;
        }
        bad_weight.map_or(Ok(()), |(_, cause)| Err(cause))
    }

    fn push_scores(&mut self, rows: &Rows, room: usize) -> Result<(), Cause> {
        let (block, columns, width) = (&mut self.block, &self.plan.roles.scores, self.plan.scores_per_row());
        let (start, scores) = (block.scores.len(), &mut block.scores);
        scores.reserve(room * width);
        match &self.plan.score_cells {
            ScoreCells::Numbers => {
                let parsed = grow(scores, rows.count * width);
                parse_numbers(rows, columns, parsed);
                for (at, &column) in self
                    .plan
                    .thousands
                    .iter()
                    .filter_map(|(grouped, _)| columns.iter().enumerate().find(|(_, column)| *column == grouped))
                {
                    let number = |row| self.plan.number(column, rows.cell(row, column)).unwrap_or(f64::NAN);
                    (0..rows.count).for_each(|row| parsed[row * width + at] = number(row));
                }
            }
            ScoreCells::Grades(grades) => scores.extend((0..rows.count).map(|row| {
                let word = cell::plain(&String::from_utf8_lossy(rows.cell(row, columns[0])));
                grades.iter().position(|grade| grade.eq_ignore_ascii_case(&word)).map_or(f64::NAN, |at| at as f64 + 1.0)
            })),
            listed => {
                for at in 0..rows.count {
                    let (row, row_start) = (rows.row(at), scores.len());
                    push_listed(row.cell(columns[0]), listed, scores)
                        .map_err(|Elided| Cause::ElidedList { line: row.place.line })?;
                    if scores.len() != row_start + width {
                        scores.truncate(row_start);
                        scores.resize(row_start + width, f64::NAN);
                    }
                }
            }
        }
        let (span, has_gaps) = block.span.with_all(&scores[start..]);
        (block.span, block.has_gaps) = (span, block.has_gaps || has_gaps);
        Ok(())
    }

    #[inline(never)]
    fn push_weight(&mut self, row: &Row) -> Result<(), Cause> {
        let (roles, line) = (&self.plan.roles, row.place.line);
        let text = |column| String::from_utf8_lossy(row.cell(column)).trim().chars().take(40).collect();
        let unlabelled = || roles.truth.iter().all(|&column| row.cell(column).trim_ascii().is_empty()).then_some(0.0);
        let mut weight = 1.0;
        if let Some(column) = roles.weight {
            let read = self.plan.number(column, row.cell(column)).filter(|weight| (0.0..1e30).contains(weight));
            weight *= read.or_else(unlabelled).ok_or_else(|| Cause::BadWeight { line, cell: text(column) })?;
        }
        if let Some(column) = roles.count {
            let read = self
                .plan
                .number(column, row.cell(column))
                .filter(|count| (0.0..1e15).contains(count) && count.fract() == 0.0);
            weight *= read.or_else(unlabelled).ok_or_else(|| Cause::BadCount { line, cell: text(column) })?;
        }
        self.block.weights.push(weight);
        Ok(())
    }
}

/// Adds `count` values, to be written over.
fn grow<T: Default + Clone>(values: &mut Vec<T>, count: usize) -> &mut [T] {
    let start = values.len();
    values.resize(start + count, T::default());
    &mut values[start..]
}

// The hot loops stand alone, so that a browser optimises each soon and keeps its values in registers.

#[inline(never)]
fn find_ids(rows: &Rows, column: usize, spellings: &mut Spellings, ids: &mut [u16]) {
    let rows = *rows;
    spellings.find_ids(ids.len(), |at| rows.cell(at, column), |at, id| ids[at] = id as u16);
}

#[inline(never)]
fn parse_numbers(rows: &Rows, columns: &[usize], scores: &mut [f64]) {
    let rows = *rows;
    for (row, scores) in scores.chunks_exact_mut(columns.len()).enumerate() {
        for (score, &column) in scores.iter_mut().zip(columns) {
            *score = cell::score(rows.cell(row, column));
        }
    }
}

/// A list with `...` for its middle.
struct Elided;

/// Adds the scores in a list or an object; none, or too few, if it is not as planned.
#[inline(never)]
fn push_listed(list: &[u8], planned: &ScoreCells, scores: &mut Vec<f64>) -> Result<(), Elided> {
    let start = scores.len();
    if let ScoreCells::Named(names) = planned {
        let text = String::from_utf8_lossy(list);
        let pairs = cell::named_numbers(text.trim()).filter(|pairs| pairs.len() == names.len()).unwrap_or_default();
        let find =
            |(at, name): (usize, &String)| pairs.get(at).into_iter().chain(&pairs).find(|(each, _)| each == name);
        scores.extend(names.iter().enumerate().filter_map(find).map(|(_, score)| score));
    } else if !cell::numbers(list, scores) {
        scores.truncate(start);
        return memchr::memmem::find(list, b"...").map_or(Ok(()), |_| Err(Elided));
    }
    Ok(())
}

/// The cells of several columns as one spelling.
fn joined<'a>(columns: &[usize], row: &Row, text: &'a mut Vec<u8>) -> &'a [u8] {
    text.clear();
    for &column in columns {
        text.extend_from_slice(row.cell(column));
        text.push(CELL_END as u8);
    }
    &text[..text.len() - 1]
}
