//! The colour maps.

use super::Colour;
use crate::locale::Language;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, Serialize, Deserialize)]
pub enum Palette {
    Blues,
    Greens,
    Oranges,
    Purples,
    Greys,
    Viridis,
    Cividis,
}
impl Palette {
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Blues => language.blues(),
            Self::Greens => language.greens(),
            Self::Oranges => language.oranges(),
            Self::Purples => language.purples(),
            Self::Greys => language.greys(),
            Self::Viridis => "Viridis",
            Self::Cividis => "Cividis",
        }
    }

    /// Whether it runs from white to a dark hue, and so must be turned round on dark paper.
    pub(super) fn starts_white(self) -> bool {
        !matches!(self, Self::Viridis | Self::Cividis)
    }

    pub(super) fn at(self, place: f64) -> Colour {
        let gradient = match self {
            Self::Blues => colorous::BLUES,
            Self::Greens => colorous::GREENS,
            Self::Oranges => colorous::ORANGES,
            Self::Purples => colorous::PURPLES,
            Self::Greys => colorous::GREYS,
            Self::Viridis => colorous::VIRIDIS,
            Self::Cividis => colorous::CIVIDIS,
        };
        gradient.eval_continuous(place).as_tuple()
    }
}
