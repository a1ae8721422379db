//! Every value explains itself on click or focus.

use crate::metrics::Key;
use crate::ui::state::App;
use crate::ui::widgets::{block, only_if, paragraph};
use leptos::prelude::*;

/// A value as a button. Only some are stops for the Tab key, or a table would take hundreds of presses to pass.
pub fn explained(app: App, key: Key, class: &'static str, is_stop: bool, content: Vec<AnyView>) -> AnyView {
    let show = move || app.explained.set(Some(key));
    let hide = move || app.explained.maybe_update(|shown| shown.take_if(|shown| *shown == key).is_some());
    // Safari does not focus a button that is clicked.
    let on_click = move |event: web_sys::MouseEvent| {
        event
            .current_target()
            .and_then(|button| wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(button).focus().ok());
        show();
    };
    view! {
        <button type="button" class=class tabindex=if is_stop { "0" } else { "-1" } on:focus=move |_| show() on:blur=move |_| hide()
            on:click=on_click
            on:keydown=move |event| if event.key() == "Escape" { hide() }>
            {content}
        </button>
    }
    .into_any()
}

pub fn explanation(app: App) -> Option<AnyView> {
    let (words, key, digits) = (app.words(), app.explained.get()?, app.digits());
    app.with_results(|results| {
        let (summary, report) = (results.summary, results.summary.report(results.options));
        let result = match (report.get(key), words.formula(&report, key)) {
            (Ok(_), Some(formula)) => format!("{formula} = {}", results.text(key, digits)),
            (Ok(_), None) => results.text(key, digits),
            (Err(why), formula) => format!(
                "{}{}",
                formula.map(|formula| formula + words.colon()).unwrap_or_default(),
                words.undefined(why)
            ),
        };
        let interval = match results.intervals.get(summary, results.options, key) {
            Ok(interval) => format!(
                "{}{}{}",
                words.interval_caption(results.intervals.level, interval.method),
                words.colon(),
                results.interval_text(key, digits).unwrap_or_default()
            ),
            Err(why) => words.no_interval(why).to_owned(),
        };
        let parts = vec![
            paragraph("strong", words.key_title(key, summary, results.options)),
            paragraph("", words.meaning(key, summary.task)),
            paragraph("formula", result),
            only_if(report.get(key).is_ok() && !key.is_count(), || paragraph("muted", interval)),
        ];
        block("explanation", parts)
    })
}
