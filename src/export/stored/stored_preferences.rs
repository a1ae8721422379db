//! The preferences, as the browser's storage holds them.

use super::stored_image_size::StoredImageSize;
use super::stored_style::StoredStyle;
use super::words::{StoredLanguage, StoredLevel};
use crate::export::Preferences;
use crate::metrics::Stat;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct StoredPreferences {
    version: u32,
    language: Option<StoredLanguage>,
    dark: Option<bool>,
    digits: usize,
    /// The ids of metrics.
    columns: Vec<String>,
    table_intervals: bool,
    level: StoredLevel,
    image: StoredImageSize,
    style: StoredStyle,
}

impl Default for StoredPreferences {
    fn default() -> Self {
        Preferences::default().into()
    }
}

impl From<Preferences> for StoredPreferences {
    fn from(preferences: Preferences) -> Self {
        Self {
            version: VERSION,
            language: preferences.language.map(Into::into),
            dark: preferences.dark,
            digits: preferences.digits,
            columns: preferences.columns.iter().map(|stat| stat.definition().id.to_owned()).collect(),
            table_intervals: preferences.table_intervals,
            level: preferences.level.into(),
            image: preferences.image.into(),
            style: preferences.style.into(),
        }
    }
}

impl From<StoredPreferences> for Preferences {
    fn from(stored: StoredPreferences) -> Self {
        Self {
            language: stored.language.map(Into::into),
            dark: stored.dark,
            digits: stored.digits.clamp(1, 6),
            columns: stored.columns.iter().filter_map(|id| Stat::with_id(id)).collect(),
            table_intervals: stored.table_intervals,
            level: stored.level.into(),
            image: stored.image.into(),
            style: stored.style.into(),
        }
    }
}
