//! What is told of the counts at one threshold, under the slider and in the chart by threshold.

use super::Subject;
use crate::metrics::{Counts, Metric, Undefined, ratio};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CutMetric {
    Precision,
    Recall,
    /// The share of all rows that are flagged, or accepted.
    Flagged,
    F1,
    Specificity,
}

impl CutMetric {
    pub const OF_CLASS: [Self; 3] = [Self::Precision, Self::Recall, Self::F1];
    pub const OF_ACCEPTED: [Self; 3] = [Self::Precision, Self::Recall, Self::Flagged];

    pub fn of(self, subject: Subject, counts: &Counts) -> Metric {
        match self {
            Self::Precision => counts.precision(),
            Self::Recall => {
                ratio(counts.tp, subject.recall_of(counts.support(), counts.negatives()), Undefined::NeverTrue)
            }
            Self::Flagged => ratio(counts.predicted(), counts.total(), Undefined::Absent),
            Self::F1 => counts.f_beta(1.0),
            Self::Specificity => counts.specificity(),
        }
    }
}
