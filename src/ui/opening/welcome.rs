//! The empty page.

use super::typing_buttons;
use crate::locale::Language;
use crate::settings::Settings;
use crate::ui::browser;
use crate::ui::share::offline_link;
use crate::ui::state::App;
use crate::ui::widgets::{
    TableRow, block, button, file_button, group, heading, paragraph, section, table, text, titles, toolbar,
};
use leptos::prelude::*;

type Label = fn(Language) -> &'static str;

/// The files in `assets/samples`.
const SAMPLES: [(&str, Label); 3] = [
    ("breast-cancer", Language::sample_binary),
    ("digits", Language::sample_multiclass),
    ("digit-traits", Language::sample_multilabel),
];

const EXAMPLE: [[&str; 4]; 4] = [
    ["1", "cat", "cat", "0.92"],
    ["2", "dog", "dog", "0.07"],
    ["3", "cat", "dog", "0.41"],
    ["4", "dog", "dog", "0.18"],
];

pub fn sample_buttons(app: App, class: &'static str) -> AnyView {
    let open = move |sample: &str| {
        app.open_afresh(browser::file_of(&format!("{sample}.csv"), &browser::asset(sample)), Settings::default())
    };
    group(SAMPLES.iter().map(|&(sample, label)| button(class, label(app.words()), move || open(sample))))
}

pub fn welcome(app: App) -> AnyView {
    let words = app.words();
    let icon = view! {
        <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 15V4m-4.5 4.5L12 4l4.5 4.5M4 15v3.5A1.5 1.5 0 0 0 5.5 20h13a1.5 1.5 0 0 0 1.5-1.5V15" />
        </svg>
    };
    let choose = file_button("button primary large", words.choose_file(), "choose-file", move |files| app.open(files));
    let target = [
        icon.into_any(),
        paragraph("lead", words.drop_here()),
        toolbar([choose, typing_buttons(app, "large")]),
        paragraph("muted", words.formats()),
    ];
    let rows = EXAMPLE.iter().map(|row| TableRow::of_texts(row));
    let example = [
        heading(words.file_looks_like()),
        table("preview", words.example(), titles(["id", "label", "prediction", "prob_cat"]), rows),
        paragraph("muted", words.file_needs()),
    ];
    let samples = [
        heading(words.try_sample()),
        block("samples", [sample_buttons(app, "sample")]),
        paragraph("muted", words.samples_credit()),
    ];
    let cards = [section("card", words.file_looks_like(), example), section("card", words.try_sample(), samples)];
    let foot = block("foot muted", [text("", words.privacy()), offline_link(app, "")]);
    block(
        "welcome",
        [heading(words.tagline()), section("target", words.open_file(), target), block("pair", cards), foot],
    )
}
