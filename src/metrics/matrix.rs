//! The confusion matrix.

use super::{Counts, MatrixCounter};
use serde::{Deserialize, Serialize};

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
