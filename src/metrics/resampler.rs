//! Draws rows, groups or counts with replacement.

use super::Matrix;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rand_distr::{Binomial, Distribution};

pub struct Resampler(Xoshiro256PlusPlus);
impl Resampler {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// How often each of `units` is drawn in as many draws.
    pub fn units(&mut self, units: usize) -> Vec<f64> {
        let mut drawn = vec![0.0; units];
        (0..units).for_each(|_| drawn[self.0.random_range(0..units as u32) as usize] += 1.0);
        drawn
    }

    /// The same for rows that are grouped into `counts`, at a cost that does not grow with the rows.
    pub fn counts(&mut self, counts: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
        let mut mass: f64 = counts.clone().sum();
        let mut draws = mass.round() as u64;
        let draw = |count: f64| {
            let drawn = Binomial::new(draws, (count / mass).min(1.0))
                .map_or(0, |binomial| if count > 0.0 { binomial.sample(&mut self.0) } else { 0 });
            (draws, mass) = (draws - drawn, mass - count);
            drawn as f64
        };
        counts.map(draw).collect()
    }

    /// The cells are drawn in `order`, which lists each once.
    pub fn matrix(&mut self, matrix: &Matrix, order: &[usize]) -> Matrix {
        let mut cells = matrix.cells.clone();
        for (&at, weight) in order.iter().zip(self.counts(order.iter().map(|&at| matrix.cells[at].weight))) {
            cells[at].weight = weight;
        }
        cells.retain(|cell| cell.weight > 0.0);
        Matrix { classes: matrix.classes, cells }
    }
}
