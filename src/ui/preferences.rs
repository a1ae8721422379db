//! Keeps the preferences in the browser's storage.

pub use crate::export::{ImageSize, Preferences};
use leptos::prelude::window;

const KEY: &str = "diagonal.preferences";

/// Storage may be denied, and the page then simply forgets.
fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

impl Preferences {
    pub fn load() -> Self {
        let json = storage().and_then(|storage| storage.get_item(KEY).ok().flatten());
        json.map_or_else(Self::default, |json| Self::from_json(&json))
    }

    pub fn store(&self) -> Option<()> {
        storage()?.set_item(KEY, &self.to_json()).ok()
    }
}
