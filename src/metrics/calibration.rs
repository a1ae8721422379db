//! How well probabilities match what happens.

use super::losses::probability;
use super::{Metric, Undefined, ratio};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Bin {
    pub weight: f64,
    pub mean_probability: f64,
    pub share_positive: f64,
}
/// A reliability diagram with ten equal bins, each closed on the right.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    pub bins: [Bin; 10],
    pub expected_error: Metric,
}
impl Calibration {
    /// `rows` are as [`Ranked::rows`] gives them.
    pub fn of(rows: impl Iterator<Item = (f64, bool, f64)>, certain: f64) -> Self {
        let mut bins = [Bin::default(); 10];
        for (score, is_positive, weight) in rows {
            let probability = probability(score, certain);
            let bin = &mut bins[(1..10).filter(|&edge| f64::from(edge) * 0.1 < probability).count()];
            bin.weight += weight;
            bin.mean_probability += weight * probability;
            bin.share_positive += weight * f64::from(is_positive);
        }
        let gaps = bins.iter().map(|bin| (bin.share_positive - bin.mean_probability).abs()).sum();
        for bin in bins.iter_mut().filter(|bin| bin.weight > 0.0) {
            bin.mean_probability /= bin.weight;
            bin.share_positive /= bin.weight;
        }
        Self { bins, expected_error: ratio(gaps, bins.iter().map(|bin| bin.weight).sum(), Undefined::NoScores) }
    }
}
