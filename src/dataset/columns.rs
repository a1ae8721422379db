//! The planned columns of the whole file, in file order, before anything is made of them.

use super::Weighting;
use super::block::{Block, BlockText};
use super::spellings::Spellings;
use crate::detect::{Plan, ScoreCells};
use crate::limits;
use crate::problem::{Cause, Limit, Place};
use crate::table::Sample;
use std::rc::Rc;

#[derive(Default)]
pub struct TextColumn {
    /// Several where each label has a column; none where the file has no such column.
    pub titles: Vec<String>,
    pub spellings: Spellings,
    /// Each row's spelling.
    pub ids: Vec<u32>,
}

impl TextColumn {
    pub fn push(&mut self, cell: &[u8]) {
        let id = self.spellings.id(cell);
        self.ids.push(id);
    }

    fn append(&mut self, block: &BlockText, expected_rows: usize) {
        if !block.ids.is_empty() {
            let own: Vec<u32> =
                (0..block.spellings.count()).map(|id| self.spellings.id(block.spellings.bytes(id))).collect();
            make_room(&mut self.ids, block.ids.len(), expected_rows);
            self.ids.extend(block.ids.iter().map(|&id| own[id as usize]));
        }
    }

    /// Looks each row's spelling up in `table`.
    pub fn map<T: Copy>(&self, table: &[T]) -> Vec<T> {
        self.ids.iter().map(|&id| table[id as usize]).collect()
    }

    /// The rows whose spelling passes `test`. Costs no pass over the rows if no spelling does.
    pub fn rows_where(&self, test: impl Fn(usize) -> bool) -> Vec<u32> {
        let passes: Vec<bool> = (0..self.spellings.count()).map(test).collect();
        let rows = self.ids.iter().zip(0..).take(if passes.contains(&true) { usize::MAX } else { 0 });
        rows.filter(|(id, _)| passes[**id as usize]).map(|(_, row)| row).collect()
    }

    /// How many rows have each spelling.
    pub fn frequencies(&self) -> Vec<usize> {
        let mut rows = vec![0; self.spellings.count()];
        self.ids.iter().for_each(|&id| rows[id as usize] += 1);
        rows
    }
}

/// Grows to the expected size in one step: WebAssembly never hands back the memory that doubling leaves behind.
fn make_room<T>(values: &mut Vec<T>, more: usize, expected: usize) {
    if values.capacity() < values.len() + more {
        values.reserve_exact(more.max(expected.saturating_sub(values.len())).max(values.len() / 4));
    }
}

#[derive(Default)]
pub struct Columns {
    pub truth: TextColumn,
    pub prediction: TextColumn,
    pub split: TextColumn,
    pub split_column: usize,
    /// One for each score in a row. NaN where the row has none.
    pub scores: Vec<Rc<Vec<f64>>>,
    /// What names each score; blank for the places in a list.
    pub score_names: Vec<String>,
    pub score_title: String,
    pub weights: Option<Rc<Vec<f64>>>,
    pub weighting: Weighting,
    /// Classes keep the order in which they first appear, as a ready matrix lists them.
    pub keep_order: bool,
    jumps: Vec<(u32, Place)>,
}

impl Columns {
    pub fn new(plan: &Plan, head: &Sample) -> Self {
        let roles = &plan.roles;
        let text = |columns: &[usize]| TextColumn {
            titles: columns.iter().map(|&column| head.title(column)).collect(),
            ..TextColumn::default()
        };
        let weighting = match (roles.weight, roles.count) {
            (Some(_), _) => Weighting::SampleWeights,
            (_, Some(_)) => Weighting::Counts,
            _ => Weighting::None,
        };
        Self {
            truth: text(&roles.truth),
            prediction: text(&roles.prediction),
            split_column: plan.split.unwrap_or(0),
            scores: (0..plan.scores_per_row()).map(|_| Rc::default()).collect(),
            score_names: match &plan.score_cells {
                ScoreCells::Numbers => roles.scores.iter().map(|&column| head.names[column].clone()).collect(),
                ScoreCells::List(length) => vec![String::new(); *length],
                ScoreCells::Named(names) => names.clone(),
            },
            score_title: roles.scores.first().map(|&column| head.title(column)).unwrap_or_default(),
            weights: (weighting != Weighting::None).then(Rc::default),
            weighting,
            ..Self::default()
        }
    }

    pub fn rows(&self) -> usize {
        self.truth.ids.len()
    }

    pub fn check_size(rows: usize, scores_per_row: usize) -> Result<(), Cause> {
        match () {
            () if rows > limits::ROWS => Err(Cause::Past(Limit::Rows)),
            () if rows.saturating_mul(scores_per_row) > limits::SCORES => Err(Cause::Past(Limit::Scores)),
            () => Ok(()),
        }
    }

    /// `lines_before` are the lines that the block's own count leaves out. `expected_rows` is a guess at the total, or 0.
    pub fn append(&mut self, block: &Block, lines_before: u32, expected_rows: usize) -> Result<(), Cause> {
        let (start, width) = (self.rows(), self.scores.len());
        Self::check_size(start + block.rows(), width)?;
        let expected_rows = expected_rows.min(limits::ROWS).min(limits::SCORES / width.max(1));
        self.jumps.extend(
            block
                .jumps
                .iter()
                .map(|&(row, place)| (row + start as u32, Place { line: place.line + lines_before, ..place })),
        );
        self.truth.append(&block.truth, expected_rows);
        self.prediction.append(&block.prediction, expected_rows);
        self.split.append(&block.split, expected_rows);
        let mut columns: Vec<&mut Vec<f64>> = self.scores.iter_mut().map(Rc::make_mut).collect();
        columns.iter_mut().for_each(|column| make_room(column, block.rows(), expected_rows));
        // A few rows at a time, so that turning rows into columns stays within the cache.
        for rows in block.scores.chunks(128 * width.max(1)) {
            for (at, column) in columns.iter_mut().enumerate() {
                column.extend(rows.chunks_exact(width).map(|row| row[at]));
            }
        }
        if let Some(weights) = self.weights.as_mut().map(Rc::make_mut) {
            make_room(weights, block.rows(), expected_rows);
            weights.extend(&block.weights);
        }
        Ok(())
    }

    pub fn place(&self, row: u32) -> Place {
        let jump = self.jumps.partition_point(|&(from, _)| from <= row).checked_sub(1);
        jump.map_or(Place::default(), |jump| {
            let (from, place) = self.jumps[jump];
            Place { line: place.line + (row - from), ..place }
        })
    }
}
