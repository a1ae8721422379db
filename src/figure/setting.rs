//! What every figure is laid out under.

use super::sheet::or_default;
use super::text::isolated;
use super::{Font, Measure, Style, Theme};
use crate::analysis::Summary;
use crate::dataset::Weighting;
use crate::locale::Language;
use crate::number;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub width: f64,
    pub style: &'a Style,
    pub theme: &'a Theme,
    /// The page's; the style may have its own.
    pub page_language: Language,
    /// What the data is called, which is the default title.
    pub name: &'a str,
    pub measure: &'a dyn Measure,
}
impl Setting<'_> {
    pub fn language(&self) -> Language {
        self.style.language.unwrap_or(self.page_language)
    }

    pub(super) fn font(&self) -> Font {
        Font { size: self.style.points * 4.0 / 3.0, bold: false, serif: self.style.serif }
    }

    /// For ticks, captions and legends.
    pub(super) fn small_font(&self) -> Font {
        self.font().scaled(0.88)
    }

    /// The start of every caption: which rows these are.
    pub(super) fn rows_caption(&self, summary: &Summary) -> Vec<String> {
        let mut parts = Vec::new();
        if let Some((column, value)) = &summary.slice {
            parts.push(format!("{column} = {}", isolated(value)));
        }
        parts.push(format!("n = {}", number::count(summary.rows_used)));
        if summary.weighting == Weighting::SampleWeights {
            parts.push(self.language().weighted().to_owned());
        }
        parts
    }

    /// Of a matrix's true and predicted classes.
    pub(super) fn axis_titles(&self) -> [&str; 2] {
        let (style, language) = (self.style, self.language());
        [
            or_default(&style.truth_title, language.true_label()),
            or_default(&style.prediction_title, language.predicted_label()),
        ]
    }
}
