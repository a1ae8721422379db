//! What only the user can settle.

use crate::number;
use serde::{Deserialize, Serialize};

/// A choice that the file does not settle. Each is answered by setting one of the `Settings`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Question {
    WhichTruth,
    WhichPrediction,
    WhichFileIsTruth,
    /// The files repeat the same rows: two models, or parts of one table?
    SameRows,
    /// The files' unnamed indexes differ: join on them, or by row order?
    HowRowsPair,
    WhoseScore {
        column: String,
        classes: Vec<String>,
        has_predictions: bool,
    },
    WhichScoreClasses {
        columns: Vec<String>,
        classes: Vec<String>,
    },
    /// A score on an unknown scale, with no predictions.
    WhereToCutScore {
        column: String,
        histogram: Histogram,
    },
    /// A regression's output.
    WhereToCutValues {
        column: String,
        histogram: Histogram,
    },
    /// `suggested` pairs each predicted class with a true one.
    HowClassesPair {
        truths: Vec<String>,
        suggested: Vec<(String, String)>,
    },
    WhichCellIsTp {
        first: f64,
        last: f64,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Histogram {
    pub low: f64,
    pub high: f64,
    pub bins: Vec<f64>,
    /// The median, rounded.
    pub suggested: f64,
}

impl Histogram {
    const BINS: usize = 40;

    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
        if values.is_empty() {
            values.push(0.0);
        }
        let (low, high) = values.iter().fold((f64::MAX, f64::MIN), |(low, high), &v| (low.min(v), high.max(v)));
        let mut bins = vec![0.0; Self::BINS];
        for value in &values {
            bins[(((value - low) / (high - low) * Self::BINS as f64) as usize).min(Self::BINS - 1)] += 1.0;
        }
        let middle = (values.len() - 1) / 2;
        let median = *values.select_nth_unstable_by(middle, f64::total_cmp).1;
        let slack = (high - low) / 50.0;
        Self { low, high, bins, suggested: number::roundest(median - slack, median + slack) }
    }
}
