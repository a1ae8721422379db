//! The planned columns of the whole file, in file order, before anything is made of them.

use super::{Best, Block, Loader, Plan, ScoreCells, Span, TextColumn, Weighting};
use crate::limits;
use crate::metrics::ClassId;
use crate::problem::{Cause, Limit, Place};
use crate::read::{RowBuffer, Sample};
use std::cell::OnceCell;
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

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Rows,
    /// A ready matrix, with one counted row for each cell.
    Matrix,
    /// One that the user has typed.
    Typed,
}

#[derive(Default)]
pub struct Columns {
    pub truth: TextColumn,
    pub prediction: TextColumn,
    /// The plan's, each with its number.
    pub groups: Vec<(usize, TextColumn)>,
    /// One for each score in a row. NaN where the row has none.
    pub scores: Vec<Rc<Vec<f64>>>,
    /// Of all the scores.
    pub span: Span,
    has_score_gaps: bool,
    /// What names each score; blank for the places in a list.
    pub score_names: Vec<String>,
    pub score_title: String,
    /// The words for 1, 2, 3, where the scores are words.
    pub score_grades: Vec<String>,
    pub weights: Option<Rc<Vec<f64>>>,
    pub weighting: Weighting,
    pub origin: Origin,
    best: OnceCell<Best>,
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
            groups: plan.groups.iter().map(|&column| (column, text(&[column]))).collect(),
            scores: (0..plan.scores_per_row()).map(|_| Rc::default()).collect(),
            score_names: match &plan.score_cells {
                ScoreCells::Numbers | ScoreCells::Grades(_) => {
                    roles.scores.iter().map(|&column| head.names[column].clone()).collect()
                }
                ScoreCells::List(length) => vec![String::new(); *length],
                ScoreCells::Named(names) => names.clone(),
            },
            score_title: roles.scores.first().map(|&column| head.title(column)).unwrap_or_default(),
            score_grades: if let ScoreCells::Grades(grades) = &plan.score_cells { grades.clone() } else { Vec::new() },
            weights: (weighting != Weighting::None).then(Rc::default),
            weighting,
            ..Self::default()
        }
    }

    /// Of the sample's rows alone.
    pub fn of_sample(plan: &Plan, sample: &Sample) -> Result<Self, Cause> {
        let (mut columns, mut loader) = (Self::new(plan, sample), Loader::new(plan));
        for (cells, &line) in sample.rows.iter().zip(&sample.lines) {
            loader.push(&RowBuffer::of(cells).row(Place { file: 0, line }).alone())?;
        }
        loader.take_all().into_iter().try_for_each(|block| columns.append(block, 0, 0))?;
        Ok(columns)
    }

    /// Of a matrix's cells: a true class, a predicted one and a count.
    pub fn of_counts<'a>(cells: impl Iterator<Item = (&'a str, &'a str, f64)>, origin: Origin) -> Self {
        let [mut truth, mut prediction] = [(); 2].map(|()| TextColumn::titled(vec![String::new()]));
        let mut counts = Vec::new();
        for (true_class, predicted_class, count) in cells {
            truth.push(true_class.as_bytes());
            prediction.push(predicted_class.as_bytes());
            counts.push(count);
        }
        let is_whole = counts.iter().all(|count| count.fract() == 0.0);
        let weighting = if is_whole { Weighting::Counts } else { Weighting::SampleWeights };
        Self { truth, prediction, weights: Some(Rc::new(counts)), weighting, origin, ..Self::default() }
    }

    pub fn has_predictions(&self) -> bool {
        !self.prediction.titles.is_empty()
    }

    /// There must be scores. A row that lacks one has no highest.
    pub fn best(&self) -> &Best {
        self.best.get_or_init(|| {
            let mut best = Best::of(&self.scores);
            self.rows_lacking_a_score().into_iter().for_each(|row| best.column[row as usize] = ClassId::MAX);
            best
        })
    }

    pub fn rows_lacking_a_score(&self) -> Vec<u32> {
        let mut lacks = vec![false; if self.has_score_gaps { self.rows() } else { 0 }];
        for scores in &self.scores {
            lacks.iter_mut().zip(scores.iter()).for_each(|(lacks, score)| *lacks |= score.is_nan());
        }
        (0..).zip(lacks).filter(|(_, lacks)| *lacks).map(|(row, _)| row).collect()
    }

    /// The scores, with none in a row that lacks one.
    pub(super) fn whole_rows_of_scores(&self) -> Vec<Rc<Vec<f64>>> {
        let (mut all, gaps) = (self.scores.clone(), self.rows_lacking_a_score());
        for scores in all.iter_mut() {
            if gaps.iter().any(|&row| !scores[row as usize].is_nan()) {
                let scores = Rc::make_mut(scores);
                gaps.iter().for_each(|&row| scores[row as usize] = f64::NAN);
            }
        }
        all
    }

    /// The file that each row comes from.
    pub fn files(&self) -> Vec<u32> {
        let mut files = Vec::with_capacity(self.rows());
        let ends = self.jumps.iter().skip(1).map(|&(row, _)| row as usize).chain([self.rows()]);
        self.jumps.iter().zip(ends).for_each(|((_, place), end)| files.resize(end, place.file));
        files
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
        self.groups.iter_mut().zip(block.groups).for_each(|((_, column), text)| column.append(text));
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
