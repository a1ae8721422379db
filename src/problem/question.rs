//! What only the user can settle.

use super::Obstacle;
use crate::number;
use crate::settings::Answer;
use serde::{Deserialize, Serialize};

/// A choice that the files do not settle.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Question {
    WhichSheet,
    WhichMatrix,
    WhichTruth,
    WhichPrediction,
    WhichFileIsTruth,
    /// The files repeat the same rows: two models, or parts of one table?
    SameRows,
    SeveralMatrices,
    HowRowsPair,
    /// `file` has no row for so many of the true labels.
    Unpaired {
        file: String,
        rows: usize,
    },
    /// The same rows stand once for each value of the column.
    WhichRun {
        column: String,
    },
    /// Most rows have a true label of their own, as free-text answers do.
    AreClasses {
        column: String,
    },
    /// A negative true label that is never predicted.
    IsUnlabelled {
        class: String,
    },
    WhoseScore {
        column: String,
    },
    /// A multilabel truth, one score and no predictions.
    OneScoreForSets {
        column: String,
    },
    WhichScoreClasses {
        columns: Vec<String>,
        classes: Vec<String>,
    },
    /// A score on an unknown scale, with no predictions. If its cells are words, `grades` are those for 1, 2, 3.
    WhereToCutScore {
        column: String,
        histogram: Histogram,
        grades: Vec<String>,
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
    WhichCellIsTp,
    /// A matrix's row or column is called a total, but is not the sum of the others.
    IsTotal {
        name: String,
    },
}

impl Question {
    /// The likeliest answer comes first.
    pub fn with(self, answers: impl IntoIterator<Item = Answer>) -> Obstacle {
        Obstacle::Ask(Box::new(self), answers.into_iter().collect())
    }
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
