//! Every value explains itself on click or focus.

use crate::metrics::Key;
use crate::number;
use crate::ui::state::App;
use crate::ui::widgets::{block, only_if, paragraph};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent};

/// A value as a button. Only some are stops for the Tab key, or a table would take hundreds of presses to pass.
pub fn explained(app: App, key: Key, class: &'static str, is_stop: bool, content: Vec<AnyView>) -> AnyView {
    let show = move || app.explained.set(Some(key));
    let hide = move || {
        if app.explained.get_untracked() == Some(key) {
            app.explained.set(None);
        }
    };
    // Safari does not focus a button that is clicked.
    let on_click = move |event: MouseEvent| {
        if let Some(button) = event.current_target() {
            let _ = button.unchecked_into::<HtmlElement>().focus();
        }
        show();
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            hide();
        }
    };
    view! {
        <button type="button" class=class tabindex=if is_stop { "0" } else { "-1" }
            on:focus=move |_| show() on:click=on_click on:blur=move |_| hide() on:keydown=on_key>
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
            (Err(why), Some(formula)) => formula + words.colon() + words.undefined(why),
            (Err(why), None) => words.undefined(why).to_owned(),
        };
        let interval = match results.intervals.get(summary, results.options, key) {
            Ok(interval) => {
                let caption = words.interval_caption(results.intervals.level, interval.method);
                caption + words.colon() + &number::range(interval.low, interval.high, digits)
            }
            Err(why) => words.no_interval(why).to_owned(),
        };
        let parts = [
            paragraph("strong", &words.key_title(key, summary, results.options)),
            paragraph("", &words.meaning(key, summary.task)),
            paragraph("formula", &result),
            only_if(report.get(key).is_ok() && !key.is_count(), || paragraph("muted", &interval)),
        ];
        block("explanation", parts)
    })
}
