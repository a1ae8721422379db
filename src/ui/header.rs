//! The bar at the top of the page.

use super::actions::use_actions;
use super::opening::{SampleButtons, Typing, TypingButtons};
use super::preferences::use_preferences;
use super::widgets::{Button, FileButton, Menu, SignButton};
use super::words::{say, use_language};
use crate::locale::Language;
use crate::page::{Shared, Shown};
use leptos::prelude::*;

/// Its children are there while results are.
#[component]
pub fn Header(
    shown: Signal<Option<Shared<Shown>>>,
    is_dark: Memo<bool>,
    typing: RwSignal<Option<Typing>>,
    children: ChildrenFn,
) -> impl IntoView {
    let (actions, preferences, language) = (use_actions(), use_preferences(), use_language());
    let other = |language| if language == Language::English { Language::Chinese } else { Language::English };
    let switch_language = move || {
        let language = other(language.get());
        preferences.write().language = Some(language);
    };
    let switch_theme = move || {
        let is_dark = !is_dark.get();
        preferences.write().dark = Some(is_dark);
    };
    let file_names = move || {
        let files = shown.get()?.description.files.join(", ");
        let names = if files.is_empty() { language.get().shared_link().to_owned() } else { files };
        Some(view! { <div class="files"><bdi>{names}</bdi></div> })
    };
    view! {
        <header>
            <h1>
                <svg viewBox="0 0 9 9" aria-hidden="true">
                    <path opacity=".22" d="M3 0h3v3H3zM0 3h3v3H0zM6 3h3v3H6zM3 6h3v3H3z" />
                    <path d="M0 0h3v3H0zM3 3h3v3H3zM6 6h3v3H6z" />
                </svg>
                "Diagonal"
            </h1>
            {file_names}
            <span class="spring"></span>
            <span class="muted promise">{say(Language::never_leaves)}</span>
            <Button label=say(move |language| other(language).own_name()) on_click=switch_language />
            <SignButton sign="◐" meaning=say(Language::switch_theme) on_click=switch_theme />
            <FileButton label=say(Language::open_file) test_id="file" on_files=move |files| actions.open(files) />
            <Show when=move || shown.read().is_some()>
                <Menu label=say(Language::other_input)>
                    <TypingButtons typing class="item" />
                    <SampleButtons class="item" />
                </Menu>
                {children()}
            </Show>
        </header>
    }
    .into_any()
}
