//! What the colour of a cell shows.

use crate::locale::Language;
use crate::number;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, Serialize, Deserialize)]
pub enum Share {
    Count,
    OfTruth,
    OfPrediction,
    OfAll,
}
impl Share {
    /// Those that mean something for a task: only the rows of the multilabel heatmap add up to anything.
    pub fn offered(is_multilabel: bool) -> &'static [Self] {
        if is_multilabel { &[Self::Count, Self::OfTruth] } else { Self::VARIANTS }
    }

    /// This one, or what is shown in its place.
    pub fn or_offered(self, is_multilabel: bool) -> Self {
        if Self::offered(is_multilabel).contains(&self) { self } else { Self::OfTruth }
    }

    pub fn tab(self, language: Language, is_transposed: bool) -> &'static str {
        match (self, is_transposed) {
            (Self::Count, _) => language.count(),
            (Self::OfTruth, false) | (Self::OfPrediction, true) => language.row_percent(),
            (Self::OfTruth, true) | (Self::OfPrediction, false) => language.column_percent(),
            (Self::OfAll, _) => language.total_percent(),
        }
    }

    /// A cell's `value` of this share, in words.
    pub fn line(self, language: Language, value: f64) -> String {
        match self {
            Self::Count => number::count(value),
            Self::OfTruth => language.of_true_class(&number::percent(value, 1)),
            Self::OfPrediction => language.of_predicted_class(&number::percent(value, 1)),
            Self::OfAll => language.of_all(&number::percent(value, 1)),
        }
    }

    pub(super) fn caption(self, language: Language) -> &'static str {
        match self {
            Self::Count => language.by_count(),
            Self::OfTruth => language.by_share_of_truth(),
            Self::OfPrediction => language.by_share_of_prediction(),
            Self::OfAll => language.by_share_of_all(),
        }
    }
}
