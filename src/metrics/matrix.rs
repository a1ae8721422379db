//! The confusion matrix, and counting rows into one.

use super::{Counts, radix};
use serde::{Deserialize, Serialize};
use std::ops::AddAssign;

pub type ClassId = u16;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub truth: ClassId,
    pub predicted: ClassId,
    pub weight: f64,
}

/// A sparse confusion matrix. Class number `classes` stands for none: no prediction, or in multilabel no true label.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    pub classes: usize,
    /// Row by row, without zeros.
    pub cells: Vec<Cell>,
}

impl Matrix {
    /// Rows whose truth is none of the classes are left out.
    pub fn of_rows(classes: usize, truth: &[ClassId], predicted: &[ClassId], weights: Option<&[f64]>) -> Self {
        match weights {
            Some(weights) => MatrixCounter::new(classes, truth.len()).count(truth, predicted, |row| weights[row]),
            None => MatrixCounter::new(classes, truth.len()).count(truth, predicted, |_| 1u32),
        }
    }

    pub fn get(&self, truth: usize, predicted: usize) -> f64 {
        let found =
            self.cells.binary_search_by_key(&(truth, predicted), |cell| (cell.truth.into(), cell.predicted.into()));
        found.map_or(0.0, |at| self.cells[at].weight)
    }

    /// With its zeros, "none" last.
    pub fn row(&self, truth: usize) -> Vec<f64> {
        let mut row = vec![0.0; self.classes + 1];
        let from = &self.cells[self.cells.partition_point(|cell| usize::from(cell.truth) < truth)..];
        from.iter()
            .take_while(|cell| usize::from(cell.truth) == truth)
            .for_each(|cell| row[usize::from(cell.predicted)] = cell.weight);
        row
    }

    pub fn total(&self) -> f64 {
        self.cells.iter().map(|cell| cell.weight).sum()
    }

    /// The sums of the rows and of the columns, "none" last.
    pub fn margins(&self) -> (Vec<f64>, Vec<f64>) {
        let (mut rows, mut columns) = (vec![0.0; self.classes + 1], vec![0.0; self.classes + 1]);
        for cell in &self.cells {
            rows[usize::from(cell.truth)] += cell.weight;
            columns[usize::from(cell.predicted)] += cell.weight;
        }
        (rows, columns)
    }

    pub fn errors(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| cell.truth != cell.predicted)
    }

    /// The `count` largest cells off the diagonal, largest first.
    pub fn worst_confusions(&self, count: usize) -> Vec<Cell> {
        let mut errors: Vec<Cell> = self.errors().copied().collect();
        let order = |a: &Cell, b: &Cell| {
            b.weight.total_cmp(&a.weight).then((a.truth, a.predicted).cmp(&(b.truth, b.predicted)))
        };
        if count < errors.len() {
            errors.select_nth_unstable_by(count, order);
            errors.truncate(count);
        }
        errors.sort_by(order);
        errors
    }

    pub(super) fn counts(&self) -> Vec<Counts> {
        let mut sums = vec![Counts::default(); self.classes + 1];
        for cell in &self.cells {
            if cell.truth == cell.predicted {
                sums[usize::from(cell.truth)].tp += cell.weight;
            } else {
                sums[usize::from(cell.truth)].fn_ += cell.weight;
                sums[usize::from(cell.predicted)].fp += cell.weight;
            }
        }
        let total = self.total();
        let counts = |(class, sum): (usize, &Counts)| Counts {
            unanswered_tn: if self.classes == 2 { self.get(1 - class, 2) } else { 0.0 },
            ..Counts::within(total, sum.tp, sum.fp, sum.fn_)
        };
        sums[..self.classes].iter().enumerate().map(counts).collect()
    }
}

/// Adds rows up to a [`Matrix`], as weights or, which is quicker, as whole numbers.
pub struct MatrixCounter<W = f64> {
    classes: usize,
    /// Empty where `sparse` is used instead.
    dense: Vec<W>,
    sparse: foldhash::HashMap<(ClassId, ClassId), f64>,
}

impl<W: Copy + Default + PartialEq + AddAssign + Into<f64>> MatrixCounter<W> {
    /// `rows` is about how many will be added; a square much larger than that is not worth clearing.
    pub fn new(classes: usize, rows: usize) -> Self {
        let square = (classes + 1) * (classes + 1);
        let dense = vec![W::default(); if square <= (rows * 4).clamp(1 << 12, 1 << 22) { square } else { 0 }];
        Self { classes, dense, sparse: foldhash::HashMap::default() }
    }

    #[inline(always)]
    pub fn add(&mut self, truth: ClassId, predicted: ClassId, weight: W) {
        match self.dense.get_mut(usize::from(truth) * (self.classes + 1) + usize::from(predicted)) {
            Some(sum) => *sum += weight,
            None => self.add_sparse(truth, predicted, weight.into()),
        }
    }

    #[inline(never)]
    fn add_sparse(&mut self, truth: ClassId, predicted: ClassId, weight: f64) {
        *self.sparse.entry((truth, predicted)).or_default() += weight;
    }

    #[inline(never)]
    fn count(mut self, truth: &[ClassId], predicted: &[ClassId], weight: impl Fn(usize) -> W) -> Matrix {
        for (row, (&truth, &predicted)) in truth.iter().zip(predicted).enumerate() {
            if usize::from(truth) < self.classes {
                self.add(truth, predicted, weight(row));
            }
        }
        self.finish()
    }

    #[inline(never)]
    pub fn finish(self) -> Matrix {
        let (side, mut cells) = (self.classes + 1, Vec::new());
        for (at, &weight) in self.dense.iter().enumerate() {
            if weight != W::default() {
                cells.push(Cell {
                    truth: (at / side) as ClassId,
                    predicted: (at % side) as ClassId,
                    weight: weight.into(),
                });
            }
        }
        let mut places: Vec<u64> =
            self.sparse.keys().map(|&(truth, predicted)| u64::from(truth) << 16 | u64::from(predicted)).collect();
        radix::sort(&mut places, &mut Vec::new());
        for (truth, predicted) in places.into_iter().map(|place| ((place >> 16) as ClassId, place as ClassId)) {
            cells.extend(self.sparse.get(&(truth, predicted)).filter(|weight| **weight > 0.0).map(|&weight| Cell {
                truth,
                predicted,
                weight,
            }));
        }
        Matrix { classes: self.classes, cells }
    }
}
