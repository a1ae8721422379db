//! A figure's style, as links, exports and preferences hold it.

use super::words::{
    StoredCellText, StoredLanguage, StoredMargins, StoredOrder, StoredPalette, StoredScale, StoredShare,
};
use crate::figure::Style;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredStyle {
    title: String,
    truth_title: String,
    prediction_title: String,
    curve_title: String,
    shows_title: bool,
    shows_caption: bool,
    shows_colour_bar: bool,
    shows_marker: bool,
    palette: StoredPalette,
    share: StoredShare,
    scale: StoredScale,
    cell_text: StoredCellText,
    margins: StoredMargins,
    digits: usize,
    serif: bool,
    points: f64,
    language: Option<StoredLanguage>,
    transposed: bool,
    tags: bool,
    order: StoredOrder,
    listed: Vec<String>,
    most_confused: Option<usize>,
}

impl Default for StoredStyle {
    fn default() -> Self {
        Style::default().into()
    }
}

impl From<Style> for StoredStyle {
    fn from(style: Style) -> Self {
        Self {
            title: style.title,
            truth_title: style.truth_title,
            prediction_title: style.prediction_title,
            curve_title: style.curve_title,
            shows_title: style.shows_title,
            shows_caption: style.shows_caption,
            shows_colour_bar: style.shows_colour_bar,
            shows_marker: style.shows_marker,
            palette: style.palette.into(),
            share: style.share.into(),
            scale: style.scale.into(),
            cell_text: style.cell_text.into(),
            margins: style.margins.into(),
            digits: style.digits,
            serif: style.serif,
            points: style.points,
            language: style.language.map(Into::into),
            transposed: style.transposed,
            tags: style.tags,
            order: style.order.into(),
            listed: style.listed,
            most_confused: style.most_confused,
        }
    }
}

impl From<StoredStyle> for Style {
    fn from(stored: StoredStyle) -> Self {
        Self {
            title: stored.title,
            truth_title: stored.truth_title,
            prediction_title: stored.prediction_title,
            curve_title: stored.curve_title,
            shows_title: stored.shows_title,
            shows_caption: stored.shows_caption,
            shows_colour_bar: stored.shows_colour_bar,
            shows_marker: stored.shows_marker,
            palette: stored.palette.into(),
            share: stored.share.into(),
            scale: stored.scale.into(),
            cell_text: stored.cell_text.into(),
            margins: stored.margins.into(),
            digits: stored.digits,
            serif: stored.serif,
            points: stored.points,
            language: stored.language.map(Into::into),
            transposed: stored.transposed,
            tags: stored.tags,
            order: stored.order.into(),
            listed: stored.listed,
            most_confused: stored.most_confused,
        }
        .bounded()
    }
}
