//! What is written in a cell.

use crate::locale::Language;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, Serialize, Deserialize)]
pub enum CellText {
    Both,
    Count,
    Share,
}
impl CellText {
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Both => language.count_and_share(),
            Self::Count => language.count(),
            Self::Share => language.share_alone(),
        }
    }
}
