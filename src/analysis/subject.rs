//! Whose curve it is.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Class(usize),
    Micro,
    Macro,
    /// Right answers against wrong ones, by confidence.
    Accepted,
}
impl Subject {
    /// What recall is a share of. With a confidence the positives are the right answers, and recall is the share of all
    /// rows that are accepted and right.
    pub fn recall_of(self, positives: f64, negatives: f64) -> f64 {
        if self == Self::Accepted { positives + negatives } else { positives }
    }
}
