//! Whose curve is in front, and whose threshold the slider moves.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Focus {
    Class(usize),
    /// All classes together, or the confidence of whichever is predicted.
    All,
}
