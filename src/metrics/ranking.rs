//! What the scores give, whatever the threshold.

use super::{Areas, Losses};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// For each class that has scores.
    pub classes: Vec<Option<Areas>>,
    /// These two take another pass over the rows, and are `None` until asked for.
    pub micro: Option<Areas>,
    pub losses: Option<Losses>,
}
