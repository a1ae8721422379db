//! What stands beside the rows and columns.

use crate::locale::Language;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, Serialize, Deserialize)]
pub enum Margins {
    Totals,
    PrecisionRecall,
    None,
}
impl Margins {
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Totals => language.totals(),
            Self::PrecisionRecall => language.precision_and_recall(),
            Self::None => language.no_margins(),
        }
    }
}
