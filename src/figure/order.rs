//! The orders in which a heatmap can show its classes.

use crate::locale::Language;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, Serialize, Deserialize)]
pub enum Order {
    Natural,
    AsInFile,
    Support,
    Recall,
    Clustered,
    Typed,
}
impl Order {
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Natural => language.natural_order(),
            Self::AsInFile => language.order_in_file(),
            Self::Support => language.order_by_support(),
            Self::Recall => language.order_by_recall(),
            Self::Clustered => language.clustered_order(),
            Self::Typed => language.order_as_typed(),
        }
    }
}
