//! Every metric of the whole result.

use super::explain::explained;
use super::options;
use crate::export::Results;
use crate::ui::state::App;
use crate::ui::widgets::{block, live, text};
use leptos::prelude::*;

pub fn overall(app: App) -> AnyView {
    Effect::new(move || app.look(|view| view.wants_details = true));
    on_cleanup(move || app.view.update_untracked(|view| view.wants_details = false));
    let list = move |results: Results| {
        let (words, digits) = (app.words(), app.digits());
        let entry = |key| {
            let interval = text("muted", results.interval_text(key, digits).unwrap_or_default());
            explained(
                app,
                key,
                "entry",
                true,
                vec![
                    text("", words.tile_title(key, results.summary.task)),
                    text("strong", results.text(key, digits)),
                    interval,
                ],
            )
        };
        block("entries", results.overall_keys().map(entry).collect())
    };
    block("stack", vec![live(move || app.with_results(list)), options::resampling_bar(app)])
}
