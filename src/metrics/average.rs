//! The ways to sum a metric up over the classes.

use serde::{Deserialize, Serialize};
use strum::EnumIter;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumIter, Serialize, Deserialize)]
pub enum Average {
    Micro,
    Macro,
    Weighted,
    Samples,
}

impl Average {
    /// Its name in exports, which must never change.
    pub fn id(self) -> &'static str {
        match self {
            Self::Micro => "micro",
            Self::Macro => "macro",
            Self::Weighted => "weighted",
            Self::Samples => "samples",
        }
    }
}
