//! Counting rows into a matrix.

use super::{Cell, ClassId, Matrix, radix};
use std::ops::AddAssign;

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
    pub(super) fn count(mut self, truth: &[ClassId], predicted: &[ClassId], weight: impl Fn(usize) -> W) -> Matrix {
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
