//! Keeps the preferences in the browser's storage.

use super::part;
use crate::export::Preferences;
use leptos::prelude::*;

const KEY: &str = "diagonal.preferences";

/// Storage may be denied, and the page then simply forgets.
fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

/// Loads them for [`use_preferences`], and stores every change.
pub fn provide_preferences() -> RwSignal<Preferences> {
    let json = storage().and_then(|storage| storage.get_item(KEY).ok().flatten());
    let preferences = RwSignal::new(json.map_or_else(Preferences::default, |json| Preferences::from_json(&json)));
    Effect::watch(move || preferences.read().to_json(), |json, _, _| storage()?.set_item(KEY, json).ok(), false);
    provide_context(preferences);
    preferences
}

pub fn use_preferences() -> RwSignal<Preferences> {
    expect_context()
}

/// The decimals that metrics are shown to.
pub fn use_digits() -> Signal<usize> {
    part(use_preferences(), |preferences| preferences.digits)
}
