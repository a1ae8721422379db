//! A request to find thresholds.

use crate::metrics::Goal;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    Best(Goal),
    BestForEachLabel(Goal),
    /// The roundest threshold that flags the same rows as this one.
    Near(f64),
}
