//! All that is kept in the browser's storage. It is a stored format: add fields, and rename none.

use crate::figure::Style;
use crate::locale::Language;
use crate::metrics::{Level, Stat};
use js_sys::JSON;
use leptos::prelude::window;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;

const KEY: &str = "diagonal.preferences";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub version: u32,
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

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ImageSize {
    pub in_mm: bool,
    pub pixels: f64,
    pub mm: f64,
    pub dpi: f64,
    pub on_white: bool,
}

impl Default for ImageSize {
    fn default() -> Self {
        Self { in_mm: false, pixels: 2000.0, mm: 140.0, dpi: 300.0, on_white: true }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: 1,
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

/// Storage may be denied, and the page then simply forgets.
fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

impl Preferences {
    fn stored() -> Option<Self> {
        let json = storage()?.get_item(KEY).ok()??;
        serde_wasm_bindgen::from_value(JSON::parse(&json).ok()?).ok()
    }

    pub fn load() -> Self {
        let stored = Self::stored().unwrap_or_default();
        Self { digits: stored.digits.clamp(1, 6), style: stored.style.bounded(), ..stored }
    }

    pub fn store(&self) -> Option<()> {
        let object = self.serialize(&Serializer::json_compatible()).ok()?;
        storage()?.set_item(KEY, &JSON::stringify(&object).ok()?.as_string()?).ok()
    }
}
