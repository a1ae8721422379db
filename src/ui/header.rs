use super::browser;
use super::state::{App, Typing};
use super::widgets::{block, button, file_button, live, menu, name, only_if, sign_button, text};
use crate::locale::Language;
use leptos::prelude::*;

pub fn header(app: App) -> AnyView {
    let words = app.words();
    let files = live(move || {
        let shown = app.shown.get().filter(|_| !app.is_asking())?;
        Some(block(
            "files",
            vec![name(&if shown.description.files.is_empty() {
                words.shared_link().into()
            } else {
                shown.description.files.join(", ")
            })],
        ))
    });
    let other = if words == Language::English { Language::Chinese } else { Language::English };
    let has_results = Memo::new(move |_| app.shown.read().is_some() && !app.is_asking());
    let more = move || {
        let typing = |label, how| button("item", label, move || app.typing.set(Some(how)));
        let items = [typing(words.paste_or_type(), Typing::Paste), typing(words.type_counts(), Typing::Counts)];
        menu(
            "list",
            words.other_input(),
            items.into_iter().chain(super::opening::sample_buttons(app, "item")).collect(),
        )
    };
    view! {
        <header>
            <h1>
                <svg viewBox="0 0 9 9" aria-hidden="true"><path opacity=".22" d="M3 0h3v3H3zM0 3h3v3H0zM6 3h3v3H6zM3 6h3v3H3z" /><path d="M0 0h3v3H0zM3 3h3v3H3zM6 6h3v3H6z" /></svg>
                "Diagonal"
            </h1>
            {files}
            {text("spring", "")}
            {text("muted promise", words.never_leaves())}
            {button("", other.own_name(), move || app.prefer(|preferences| preferences.language = Some(other)))}
            {sign_button("◐", words.switch_theme(), move || app.prefer_theme())}
            {file_button("button", words.open_file(), "file", move |files| app.open(files))}
            {live(move || has_results.get().then(more))}
            {live(move || has_results.get().then(|| super::share::export_menu(app)))}
        </header>
    }
    .into_any()
}

impl App {
    fn prefer_theme(self) {
        let is_dark = self.is_dark.get_untracked();
        self.prefer(|preferences| preferences.dark = Some(!is_dark));
    }
}

/// The whole product as one file, offered by the hosted page.
pub fn offline_link(class: &'static str, words: Language) -> AnyView {
    only_if(!browser::is_offline_file(), || {
        view! { <a class=class href="diagonal.html" download="diagonal.html">{words.offline_copy()}</a> }.into_any()
    })
}
