//! The planned columns of the whole file, in file order, before anything is made of them.

use super::span::Span;
use super::{Block, TextColumn, Weighting};
use crate::infer::{Plan, ScoreCells};
use crate::limits;
use crate::problem::{Cause, Limit, Place};
use crate::read::Sample;
use std::rc::Rc;

/// Grows to the expected size in one step: WebAssembly never hands back the memory that doubling leaves behind.
fn make_room<T>(values: &mut Vec<T>, more: usize, expected: usize) {
    if values.capacity() < values.len() + more {
        values.reserve_exact(more.max(expected.saturating_sub(values.len())).max(values.len() / 4));
    }
}

#[inline(never)]
fn append_rows(columns: &mut [&mut Vec<f64>], scores: &[f64]) {
    let width = columns.len();
    if let [column] = columns {
        return column.extend_from_slice(scores);
    }
    // A few rows at a time, so that turning rows into columns stays within the cache.
    for rows in scores.chunks(256 * width.max(1)) {
        for (at, column) in columns.iter_mut().enumerate() {
            column.extend((0..rows.len() / width).map(move |row| rows[row * width + at]));
        }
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
    /// Of all the scores.
    pub span: Span,
    pub has_score_gaps: bool,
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
        let text = |columns: &[usize]| TextColumn::titled(columns.iter().map(|&column| head.title(column)).collect());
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
        self.truth.rows()
    }

    pub fn check_size(rows: usize, scores_per_row: usize) -> Result<(), Cause> {
        match () {
            () if rows > limits::ROWS => Err(Cause::Past(Limit::Rows)),
            () if rows.saturating_mul(scores_per_row) > limits::SCORES => Err(Cause::Past(Limit::Scores)),
            () => Ok(()),
        }
    }

    /// `lines_before` are the lines that the block's own count leaves out. `expected_rows` is a guess at the total, or 0.
    #[inline(never)]
    pub fn append(&mut self, block: Block, lines_before: u32, expected_rows: usize) -> Result<(), Cause> {
        let (start, rows, width) = (self.rows(), block.rows(), self.scores.len());
        Self::check_size(start + rows, width)?;
        let expected_rows = expected_rows.min(limits::ROWS).min(limits::SCORES / width.max(1));
        self.jumps.extend(
            block
                .jumps
                .iter()
                .map(|&(row, place)| (row + start as u32, Place { line: place.line + lines_before, ..place })),
        );
        self.truth.append(block.truth);
        self.prediction.append(block.prediction);
        self.split.append(block.split);
        (self.span, self.has_score_gaps) = (self.span.join(block.span), self.has_score_gaps || block.has_gaps);
        let mut columns: Vec<&mut Vec<f64>> = self.scores.iter_mut().map(Rc::make_mut).collect();
        columns.iter_mut().for_each(|column| make_room(column, rows, expected_rows));
        append_rows(&mut columns, &block.scores);
        if let Some(weights) = self.weights.as_mut().map(Rc::make_mut) {
            make_room(weights, rows, expected_rows);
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
