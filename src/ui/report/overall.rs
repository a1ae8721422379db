//! Every metric of the whole result.

use super::explain::explained;
use super::resampling::resampling_bar;
use crate::export::Results;
use crate::ui::callback::effect;
use crate::ui::state::App;
use crate::ui::widgets::{block, live, stack, text};
use leptos::prelude::*;

pub fn overall(app: App) -> AnyView {
    effect(move || app.look(|view| view.wants_details = true));
    on_cleanup(move || app.view.update_untracked(|view| view.wants_details = false));
    let list = move |results: Results| {
        let (words, digits) = (app.words(), app.digits());
        let entry = |key| {
            let label = text("", &words.tile_title(key, results.summary.task));
            let interval = text("muted", &results.interval_text(key, digits).unwrap_or_default());
            explained(app, key, "entry", true, vec![label, text("strong", &results.text(key, digits)), interval])
        };
        block("entries", results.overall_keys().into_iter().map(entry))
    };
    stack([live(move || app.with_results(list)), resampling_bar(app)])
}
