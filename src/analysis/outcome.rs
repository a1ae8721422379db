//! The four ways that a row can fare against one class.

use crate::metrics::Stat;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Tp,
    Fp,
    Fn,
    Tn,
}
impl Outcome {
    pub fn of(is_true: bool, is_predicted: bool) -> Self {
        match (is_true, is_predicted) {
            (true, true) => Self::Tp,
            (false, true) => Self::Fp,
            (true, false) => Self::Fn,
            (false, false) => Self::Tn,
        }
    }

    /// The outcome whose rows `stat` counts, if it is one of the four.
    pub fn counted_by(stat: Stat) -> Option<Self> {
        match stat {
            Stat::Tp => Some(Self::Tp),
            Stat::Fp => Some(Self::Fp),
            Stat::Fn => Some(Self::Fn),
            Stat::Tn => Some(Self::Tn),
            _ => None,
        }
    }
}
