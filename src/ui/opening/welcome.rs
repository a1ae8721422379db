//! The empty page. `index.html` has a still copy of its top, which stands in until the page has started.

use super::{Typing, TypingButtons};
use crate::locale::Language;
use crate::ui::actions::use_actions;
use crate::ui::browser;
use crate::ui::share::OfflineLink;
use crate::ui::widgets::{Button, FileButton, PlainTable, ScrollingTable};
use crate::ui::words::say;
use leptos::prelude::*;

const EXAMPLE_HEADER: [&str; 4] = ["id", "label", "prediction", "prob_cat"];
const EXAMPLE_ROWS: [[&str; 4]; 4] = [
    ["1", "cat", "cat", "0.92"],
    ["2", "dog", "dog", "0.07"],
    ["3", "cat", "dog", "0.41"],
    ["4", "dog", "dog", "0.18"],
];

/// One for each file in `assets/samples`.
#[component]
pub fn SampleButtons(class: &'static str) -> impl IntoView {
    let actions = use_actions();
    let open = move |sample: &str| actions.open(browser::file_of(&format!("{sample}.csv"), &browser::asset(sample)));
    view! {
        <Button class label=say(Language::sample_binary) on_click=move || open("breast-cancer") />
        <Button class label=say(Language::sample_multiclass) on_click=move || open("digits") />
        <Button class label=say(Language::sample_multilabel) on_click=move || open("digit-traits") />
    }
}

#[component]
pub fn Welcome(typing: RwSignal<Option<Typing>>) -> impl IntoView {
    let actions = use_actions();
    let texts = |row: [&str; 4]| row.map(String::from).to_vec();
    view! {
        <div class="welcome">
            <h2>{say(Language::tagline)}</h2>
            <section class="target" aria-label=say(Language::open_file)>
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d="M12 15V4m-4.5 4.5L12 4l4.5 4.5M4 15v3.5A1.5 1.5 0 0 0 5.5 20h13a1.5 1.5 0 0 0 1.5-1.5V15" />
                </svg>
                <p class="lead">{say(Language::drop_here)}</p>
                <div class="toolbar">
                    <FileButton class="button primary large" label=say(Language::choose_file) test_id="choose-file"
                        on_files=move |files| actions.open(files) />
                    <TypingButtons typing class="large" />
                </div>
                <p class="muted">{say(Language::formats)}</p>
            </section>
            <div class="pair">
                <section class="card" aria-label=say(Language::file_looks_like)>
                    <h2>{say(Language::file_looks_like)}</h2>
                    <ScrollingTable class="preview" label=say(Language::example)>
                        <PlainTable header=texts(EXAMPLE_HEADER) rows=EXAMPLE_ROWS.map(texts).to_vec() />
                    </ScrollingTable>
                    <p class="muted">{say(Language::file_needs)}</p>
                </section>
                <section class="card" aria-label=say(Language::try_sample)>
                    <h2>{say(Language::try_sample)}</h2>
                    <div class="samples"><SampleButtons class="sample" /></div>
                    <p class="muted">{say(Language::samples_credit)}</p>
                </section>
            </div>
            <div class="foot muted">
                <span>{say(Language::privacy)}</span>
                <OfflineLink />
            </div>
        </div>
    }
    .into_any()
}
