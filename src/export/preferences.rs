//! All that the page remembers from one visit to the next.

use super::ImageSize;
use super::stored::StoredPreferences;
use crate::figure::Style;
use crate::locale::Language;
use crate::metrics::{Level, Stat};

#[derive(Debug, Clone, PartialEq)]
pub struct Preferences {
    /// These two follow the browser until they are set.
    pub language: Option<Language>,
    pub dark: Option<bool>,
    pub digits: usize,
    pub columns: Vec<Stat>,
    pub table_intervals: bool,
    pub level: Level,
    pub image: ImageSize,
    pub style: Style,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            dark: None,
            digits: 3,
            columns: vec![
                Stat::Precision,
                Stat::Recall,
                Stat::F1,
                Stat::Specificity,
                Stat::AveragePrecision,
                Stat::RocAuc,
                Stat::Support,
            ],
            table_intervals: false,
            level: Level::default(),
            image: ImageSize::default(),
            style: Style::default(),
        }
    }
}

impl Preferences {
    /// What cannot be read gives the defaults.
    pub fn from_json(json: &str) -> Self {
        serde_json::from_str::<StoredPreferences>(json).map(Self::from).unwrap_or_default()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(&StoredPreferences::from(self.clone())).unwrap_or_default()
    }
}
