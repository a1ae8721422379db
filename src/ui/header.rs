//! The bar at the top of the page.

use super::opening::{sample_buttons, typing_buttons};
use super::share::export_menu;
use super::state::App;
use super::widgets::{block, button, file_button, live, menu, name, sign_button, spring, text};
use crate::locale::Language;
use leptos::prelude::*;

pub fn header(app: App) -> AnyView {
    let words = app.words();
    let other = if words == Language::English { Language::Chinese } else { Language::English };
    let switch_theme = move || {
        let is_dark = app.is_dark.get_untracked();
        app.prefer(|preferences| preferences.dark = Some(!is_dark));
    };
    let controls = vec![
        live(move || file_names(app)),
        spring(),
        text("muted promise", words.never_leaves()),
        button("", other.own_name(), move || app.prefer(|preferences| preferences.language = Some(other))),
        sign_button("◐", words.switch_theme(), switch_theme),
        file_button("button", words.open_file(), "file", move |files| app.open(files)),
        live(move || app.has_results.get().then(|| other_data_menu(app))),
        live(move || app.has_results.get().then(|| export_menu(app))),
    ];
    view! {
        <header>
            <h1>
                <svg viewBox="0 0 9 9" aria-hidden="true">
                    <path opacity=".22" d="M3 0h3v3H3zM0 3h3v3H0zM6 3h3v3H6zM3 6h3v3H3z" />
                    <path d="M0 0h3v3H0zM3 3h3v3H3zM6 6h3v3H6z" />
                </svg>
                "Diagonal"
            </h1>
            {controls}
        </header>
    }
    .into_any()
}

fn file_names(app: App) -> Option<AnyView> {
    let shown = app.shown.get().filter(|_| !app.is_asking())?;
    let files = shown.description.files.join(", ");
    Some(block("files", [name(if files.is_empty() { app.words().shared_link() } else { &files })]))
}

fn other_data_menu(app: App) -> AnyView {
    menu("list", app.words().other_input(), [typing_buttons(app, "item"), sample_buttons(app, "item")])
}
