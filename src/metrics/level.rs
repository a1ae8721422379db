//! The confidence level.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, Default, PartialEq, VariantArray, Serialize, Deserialize)]
pub enum Level {
    Ninety,
    #[default]
    NinetyFive,
    NinetyNine,
}
impl Level {
    pub fn percent(self) -> u8 {
        match self {
            Self::Ninety => 90,
            Self::NinetyFive => 95,
            Self::NinetyNine => 99,
        }
    }

    /// The normal quantile that leaves half of the rest above it.
    pub fn z(self) -> f64 {
        match self {
            Self::Ninety => 1.644_853_626_951_472_2,
            Self::NinetyFive => 1.959_963_984_540_054,
            Self::NinetyNine => 2.575_829_303_548_900_4,
        }
    }
}
