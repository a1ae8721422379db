//! Where the slider stands.

use crate::metrics::Counts;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// `None` where the labels' thresholds differ.
    pub threshold: Option<f64>,
    pub counts: Counts,
    /// The user has set it.
    pub is_set: bool,
    /// Left alone, it gives the file's own predictions.
    pub reproduces: bool,
}
