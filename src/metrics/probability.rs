//! How good the scores are as probabilities.

use super::{ClassId, Metric, Ranked, Undefined, ratio};
use serde::{Deserialize, Serialize};

pub const TOP_K: [usize; 3] = [2, 3, 5];

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Losses {
    pub log_loss: Metric,
    pub brier: Metric,
    /// For each of [`TOP_K`].
    pub top_k: [Metric; 3],
}

fn surprise(probability: f64) -> f64 {
    -probability.clamp(f64::EPSILON, 1.0 - f64::EPSILON).ln()
}

impl Losses {
    pub const fn undefined(why: Undefined) -> Self {
        Self { log_loss: Err(why), brier: Err(why), top_k: [Err(Undefined::NotApplicable); 3] }
    }

    /// `certain` is the score that means a probability of 1: 1, or 100 for percentages.
    pub fn binary(ranked: &Ranked, certain: f64) -> Self {
        let (mut log_loss, mut brier) = (0.0, 0.0);
        for (score, is_positive, weight) in ranked.rows() {
            let of_truth = if is_positive { score / certain } else { 1.0 - score / certain };
            log_loss += weight * surprise(of_truth);
            brier += weight * (1.0 - of_truth).powi(2);
        }
        let mean = |sum| ratio(sum, ranked.positives() + ranked.negatives(), Undefined::NoScores);
        Self { log_loss: mean(log_loss), brier: mean(brier), ..Self::undefined(Undefined::NotApplicable) }
    }

    /// `columns` has each class's scores, then those of any classes that never occur. Rows of no class are left out.
    pub fn multiclass(columns: &[&[f64]], truth: &[ClassId], weights: Option<&[f64]>, certain: Option<f64>) -> Self {
        let own =
            |(row, &class): (usize, &ClassId)| columns.get(usize::from(class)).map_or(f64::NAN, |column| column[row]);
        let own: Vec<f64> = truth.iter().enumerate().map(own).collect();
        let (mut squares, mut ahead) = (vec![0.0; own.len()], vec![0u16; own.len()]);
        for (column, class) in columns.iter().zip(0..) {
            for row in 0..own.len() {
                squares[row] += column[row] * column[row];
                // As in scikit-learn, a tie goes to the later class.
                ahead[row] += u16::from((column[row] > own[row]) | ((column[row] == own[row]) & (class > truth[row])));
            }
        }
        let mean = |of: &dyn Fn(usize) -> f64| {
            let rows = (0..own.len())
                .filter(|&row| !(own[row] + squares[row]).is_nan())
                .map(|row| (of(row), weights.map_or(1.0, |weights| weights[row])));
            let (sum, total) =
                rows.fold((0.0, 0.0), |(sum, total), (value, weight)| (sum + value * weight, total + weight));
            ratio(sum, total, Undefined::NoScores)
        };
        let certain = certain.ok_or(Undefined::NoProbabilities);
        Self {
            log_loss: certain.and_then(|certain| mean(&|row| surprise(own[row] / certain))),
            brier: certain
                .and_then(|certain| mean(&|row| squares[row] / (certain * certain) - 2.0 * own[row] / certain + 1.0)),
            top_k: TOP_K.map(|k| {
                if k < columns.len() {
                    mean(&|row| f64::from(usize::from(ahead[row]) < k))
                } else {
                    Err(Undefined::NotApplicable)
                }
            }),
        }
    }
}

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
            let probability = score / certain;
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
