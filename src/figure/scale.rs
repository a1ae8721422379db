//! How values map to colours.

use crate::locale::Language;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, Serialize, Deserialize)]
pub enum Scale {
    /// Linear while cells have room for numbers, and log once colour alone must show the errors.
    Auto,
    Linear,
    Log,
    ErrorsOnly,
}
impl Scale {
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Auto => language.automatic_scale(),
            Self::Linear => language.linear_scale(),
            Self::Log => language.log_scale(),
            Self::ErrorsOnly => language.errors_only(),
        }
    }

    pub(super) fn caption(self, language: Language) -> &'static str {
        match self {
            Self::Auto | Self::Linear => "",
            Self::Log => language.on_log_scale(),
            Self::ErrorsOnly => language.of_errors_only(),
        }
    }
}
