//! How the user wants figures to look.

use super::{CellText, Margins, Order, Palette, Scale, Share};
use crate::locale::Language;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Style {
    /// Blank titles take their defaults.
    pub title: String,
    pub truth_title: String,
    pub prediction_title: String,
    pub curve_title: String,
    pub shows_title: bool,
    pub shows_caption: bool,
    pub shows_colour_bar: bool,
    pub shows_marker: bool,
    pub palette: Palette,
    pub share: Share,
    pub scale: Scale,
    pub cell_text: CellText,
    pub margins: Margins,
    /// Decimals of a percentage.
    pub digits: usize,
    pub serif: bool,
    pub points: f64,
    /// `None` follows the page.
    pub language: Option<Language>,
    pub transposed: bool,
    /// TP, FP, FN and TN in a binary matrix.
    pub tags: bool,
    pub order: Order,
    /// For [`Order::Typed`] and [`Order::AsInFile`].
    pub listed: Vec<String>,
    /// Shows only this many classes.
    pub most_confused: Option<usize>,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            title: String::new(),
            truth_title: String::new(),
            prediction_title: String::new(),
            curve_title: String::new(),
            shows_title: true,
            shows_caption: true,
            shows_colour_bar: true,
            shows_marker: true,
            palette: Palette::Blues,
            share: Share::OfTruth,
            scale: Scale::Auto,
            cell_text: CellText::Both,
            margins: Margins::Totals,
            digits: 1,
            serif: false,
            points: 10.0,
            language: None,
            transposed: false,
            tags: false,
            order: Order::Natural,
            listed: Vec::new(),
            most_confused: None,
        }
    }
}

impl Style {
    /// Within the bounds that layout is made for, whatever a link or a stored preference says.
    pub fn bounded(self) -> Self {
        Self {
            digits: self.digits.min(4),
            points: self.points.clamp(5.0, 20.0),
            most_confused: self.most_confused.map(|count| count.max(2)),
            ..self
        }
    }

    /// Without what belongs to one file, which is neither stored nor carried to another.
    pub fn general(&self) -> Self {
        let order = if self.order == Order::Typed { Order::Natural } else { self.order };
        let Self { title, truth_title, prediction_title, curve_title, listed, most_confused, .. } = Self::default();
        Self { title, truth_title, prediction_title, curve_title, listed, most_confused, order, ..*self }
    }
}
