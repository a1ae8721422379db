//! The empty page.

use crate::locale::Language;
use crate::ui::state::{App, Typing};
use crate::ui::widgets::{block, button, file_button, heading, name, paragraph, section, table, text, titles};
use crate::ui::{browser, header};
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

pub fn sample_buttons(app: App, class: &'static str) -> Vec<AnyView> {
    let open = move |sample: &str| {
        app.open_afresh(browser::file_of(&format!("{sample}.csv"), &browser::asset(sample)), Default::default())
    };
    SAMPLES.into_iter().map(|(sample, label)| button(class, label(app.words()), move || open(sample))).collect()
}

pub fn welcome(app: App) -> AnyView {
    let words = app.words();
    let typing = |label, how| button("large", label, move || app.typing.set(Some(how)));
    let target = vec![
        view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 15V4m-4.5 4.5L12 4l4.5 4.5M4 15v3.5A1.5 1.5 0 0 0 5.5 20h13a1.5 1.5 0 0 0 1.5-1.5V15" /></svg> }.into_any(),
        paragraph("lead", words.drop_here()),
        block("toolbar", vec![file_button("button primary large", words.choose_file(), "choose-file", move |files| app.open(files)), typing(words.paste_or_type(), Typing::Paste), typing(words.type_counts(), Typing::Counts)]),
        paragraph("muted", words.formats()),
    ];
    let rows = EXAMPLE.iter().map(|row| row.map(name).into_iter().collect::<Vec<_>>().into()).collect();
    let example = vec![
        heading(words.file_looks_like()),
        table("preview", words.example(), titles(["id", "label", "prediction", "prob_cat"]), rows),
        paragraph("muted", words.file_needs()),
    ];
    let samples = vec![
        heading(words.try_sample()),
        block("samples", sample_buttons(app, "sample")),
        paragraph("muted", words.samples_credit()),
    ];
    block(
        "welcome",
        vec![
            view! { <h2 class="tagline">{words.tagline()}</h2> }.into_any(),
            section("target", words.open_file(), target),
            block(
                "pair",
                vec![section("card", words.file_looks_like(), example), section("card", words.try_sample(), samples)],
            ),
            block("foot muted", vec![text("", words.privacy()), header::offline_link("", words)]),
        ],
    )
}
