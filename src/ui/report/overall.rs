//! Every metric of the whole result.

use super::explanation::Explained;
use crate::metrics::Key;
use crate::page::Numbers;
use crate::ui::preferences::use_digits;
use crate::ui::words::use_language;
use leptos::prelude::*;

#[component]
pub fn AllMetrics(numbers: Signal<Numbers>, explained: RwSignal<Option<Key>>) -> impl IntoView {
    let (language, digits) = (use_language(), use_digits());
    let entries = move || {
        let (words, digits, numbers) = (language.get(), digits.get(), numbers.get());
        let results = numbers.results();
        let entry = |key: Key| {
            let (title, value) = (words.tile_title(key, results.summary.task), results.text(key, digits));
            let interval = results.interval_text(key, digits);
            view! {
                <Explained key explained class="entry">
                    <span>{title}</span>
                    <span class="strong">{value}</span>
                    <span class="muted">{interval}</span>
                </Explained>
            }
        };
        results.overall_keys().into_iter().map(entry).collect_view()
    };
    view! { <div class="entries">{entries}</div> }
}
