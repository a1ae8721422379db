//! Every value explains itself on click or focus.

use crate::metrics::Key;
use crate::number;
use crate::page::Numbers;
use crate::ui::preferences::use_digits;
use crate::ui::words::use_language;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent};

/// A value as a button.
#[component]
pub fn Explained(
    key: Key,
    explained: RwSignal<Option<Key>>,
    class: &'static str,
    /// Only some are stops for the Tab key, or a table would take hundreds of presses to pass.
    #[prop(default = true)]
    is_stop: bool,
    children: Children,
) -> impl IntoView {
    // A button that is being removed still loses the focus, and by then the signal may have gone.
    let hide = move || _ = explained.try_update(|explained| explained.take_if(|each| *each == key));
    // Safari does not focus a button that is clicked.
    let on_click = move |event: MouseEvent| {
        if let Some(button) = event.current_target() {
            let _ = button.unchecked_into::<HtmlElement>().focus();
        }
        explained.set(Some(key));
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            hide();
        }
    };
    view! {
        <button type="button" class=class tabindex=if is_stop { "0" } else { "-1" }
            on:focus=move |_| explained.set(Some(key)) on:click=on_click on:blur=move |_| hide() on:keydown=on_key>
            {children()}
        </button>
    }
}

#[component]
pub fn Explanation(numbers: Signal<Numbers>, explained: RwSignal<Option<Key>>) -> impl IntoView {
    let (language, digits) = (use_language(), use_digits());
    let card = move || {
        let (key, words, digits, numbers) = (explained.get()?, language.get(), digits.get(), numbers.get());
        let results = numbers.results();
        let (summary, options, intervals) = (results.summary, results.options, results.intervals);
        if matches!(key, Key::Class(_, class) if class >= summary.classes.len()) {
            return None;
        }
        let report = summary.report(options);
        let result = match (report.get(key), words.formula(&report, key)) {
            (Ok(_), Some(formula)) => format!("{formula} = {}", results.text(key, digits)),
            (Ok(_), None) => results.text(key, digits),
            (Err(why), Some(formula)) => formula + words.colon() + words.undefined(why),
            (Err(why), None) => words.undefined(why).to_owned(),
        };
        let interval = match intervals.get(summary, options, key) {
            Ok(interval) => {
                let caption = words.interval_caption(intervals.level, interval.method);
                caption + words.colon() + &number::range(interval.low, interval.high, digits)
            }
            Err(why) => words.no_interval(why).to_owned(),
        };
        Some(view! {
            <div class="explanation">
                <p class="strong">{words.key_title(key, summary, options)}</p>
                <p>{words.meaning(key, summary.task)}</p>
                <p class="formula">{result}</p>
                {(report.get(key).is_ok() && !key.is_count()).then(|| view! { <p class="muted">{interval}</p> })}
            </div>
        })
    };
    view! { <div class="messages" role="status">{card}</div> }
}
