//! A drop or a paste anywhere on the page, at any time.

use super::Typing;
use crate::locale::Language;
use crate::ui::actions::use_actions;
use crate::ui::browser;
use crate::ui::words::{say, use_language};
use leptos::ev;
use leptos::prelude::*;
use web_sys::{ClipboardEvent, DragEvent, Element};

fn carries_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
}

pub(super) fn is_in_field(event: &ClipboardEvent) -> bool {
    event_target::<Element>(event).matches("textarea, input[type=text]").unwrap_or(false)
}

/// Listens for files, and covers the page while some are dragged over it.
#[component]
pub fn DropVeil(typing: RwSignal<Option<Typing>>) -> impl IntoView {
    let (actions, language, is_dragged_over) = (use_actions(), use_language(), RwSignal::new(false));
    window_event_listener(ev::dragover, move |event| {
        if carries_files(&event) {
            event.prevent_default();
            is_dragged_over.set(true);
        }
    });
    // Moving between elements leaves one for another; only leaving the window has no next.
    window_event_listener(ev::dragleave, move |event| *is_dragged_over.write() &= event.related_target().is_some());
    window_event_listener(ev::drop, move |event| {
        is_dragged_over.set(false);
        if carries_files(&event) {
            event.prevent_default();
            typing.set(None);
            actions.open(browser::files(event.data_transfer().and_then(|data| data.files())));
        }
    });
    window_event_listener(ev::paste, move |event| {
        let Some(data) = event.clipboard_data().filter(|_| !is_in_field(&event)) else { return };
        // Excel puts a picture of the cells on the clipboard beside their text.
        let (text, files) = (data.get_data("text/plain").unwrap_or_default(), browser::files(data.files()));
        let is_text = files.iter().all(|file| file.type_().starts_with("image/")) && !text.trim().is_empty();
        let files = if is_text { browser::file_of(language.get().pasted(), &text.into()) } else { files };
        let is_for_the_box = is_text && typing.get() == Some(Typing::Paste);
        if !is_for_the_box && !files.is_empty() {
            typing.set(None);
            actions.open(files);
        }
    });
    view! {
        <Show when=move || is_dragged_over.get()>
            <div class="veil"><p>{say(Language::drop_to_open)}</p></div>
        </Show>
    }
}
