//! How good the scores are as probabilities.

use super::{ClassId, Metric, Ranked, Undefined, ratio};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Losses {
    pub log_loss: Metric,
    pub brier: Metric,
    pub top2: Metric,
    pub top3: Metric,
    pub top5: Metric,
}

/// `certain` is the score that means a probability of 1: 1, or 100 for percentages. A score past either end counts as that end.
pub(super) fn probability(score: f64, certain: f64) -> f64 {
    (score / certain).clamp(0.0, 1.0)
}

fn surprise(probability: f64) -> f64 {
    -probability.clamp(f64::EPSILON, 1.0 - f64::EPSILON).ln()
}

impl Losses {
    pub const fn undefined(why: Undefined) -> Self {
        let top = Err(Undefined::NotApplicable);
        Self { log_loss: Err(why), brier: Err(why), top2: top, top3: top, top5: top }
    }

    pub fn binary(ranked: &Ranked, certain: f64) -> Self {
        let (mut log_loss, mut brier) = (0.0, 0.0);
        for (score, is_positive, weight) in ranked.rows() {
            let of_positive = probability(score, certain);
            let of_truth = if is_positive { of_positive } else { 1.0 - of_positive };
            log_loss += weight * surprise(of_truth);
            brier += weight * (1.0 - of_truth).powi(2);
        }
        let mean = |sum| ratio(sum, ranked.positives() + ranked.negatives(), Undefined::NoScores);
        Self { log_loss: mean(log_loss), brier: mean(brier), ..Self::undefined(Undefined::NotApplicable) }
    }

    /// `columns` has each class's scores, then those of any classes that never occur. Rows of no class are left out.
    /// As in scikit-learn, a tie goes to the column with the later of `places`.
    pub fn multiclass(
        columns: &[&[f64]],
        places: &[ClassId],
        truth: &[ClassId],
        weights: Option<&[f64]>,
        certain: Option<f64>,
    ) -> Self {
        let own =
            |(row, &class): (usize, &ClassId)| columns.get(usize::from(class)).map_or(f64::NAN, |column| column[row]);
        let own: Vec<f64> = truth.iter().enumerate().map(own).collect();
        let own_places: Vec<ClassId> =
            truth.iter().map(|&class| places.get(usize::from(class)).copied().unwrap_or(0)).collect();
        let scale = certain.unwrap_or(1.0);
        let (mut squares, mut ahead) = (vec![0.0; own.len()], vec![0u16; own.len()]);
        for (column, &place) in columns.iter().zip(places) {
            for row in 0..own.len() {
                squares[row] += probability(column[row], scale).powi(2);
                ahead[row] +=
                    u16::from((column[row] > own[row]) | ((column[row] == own[row]) & (place > own_places[row])));
            }
        }
        let mean = |of: &dyn Fn(usize) -> f64| {
            let rows = (0..own.len())
                .filter(|&row| !own[row].is_nan() && !squares[row].is_nan())
                .map(|row| (of(row), weights.map_or(1.0, |weights| weights[row])));
            let (sum, total) =
                rows.fold((0.0, 0.0), |(sum, total), (value, weight)| (sum + value * weight, total + weight));
            ratio(sum, total, Undefined::NoScores)
        };
        let top = |k: u16| {
            if usize::from(k) < columns.len() {
                mean(&|row| f64::from(ahead[row] < k))
            } else {
                Err(Undefined::NotApplicable)
            }
        };
        let of_truth = |row: usize| probability(own[row], scale);
        let certain = certain.ok_or(Undefined::NoProbabilities);
        Self {
            log_loss: certain.and_then(|_| mean(&|row| surprise(of_truth(row)))),
            brier: certain.and_then(|_| mean(&|row| squares[row] - 2.0 * of_truth(row) + 1.0)),
            top2: top(2),
            top3: top(3),
            top5: top(5),
        }
    }
}
