//! A drop or a paste anywhere on the page, at any time.

use crate::ui::browser;
use crate::ui::state::App;
use crate::ui::widgets::{block, live, paragraph};
use leptos::ev;
use leptos::prelude::*;
use web_sys::{DragEvent, Element};

fn carries_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
}

pub fn listen_for_files(app: App) {
    window_event_listener(ev::dragover, move |event| {
        if carries_files(&event) {
            event.prevent_default();
            if !app.is_dragged_over.get_untracked() {
                app.is_dragged_over.set(true);
            }
        }
    });
    // Moving between elements leaves one for another; only leaving the window has no next.
    window_event_listener(ev::dragleave, move |event| {
        app.is_dragged_over.set(event.related_target().is_some() && app.is_dragged_over.get_untracked())
    });
    window_event_listener(ev::drop, move |event| {
        app.is_dragged_over.set(false);
        if carries_files(&event) {
            event.prevent_default();
            app.typing.set(None);
            app.open(browser::files(event.data_transfer().and_then(|data| data.files())));
        }
    });
    window_event_listener(ev::paste, move |event| {
        let is_in_field = event_target::<Element>(&event).matches("textarea, input[type=text]").unwrap_or(false);
        if let Some(data) = event.clipboard_data().filter(|_| !is_in_field) {
            // Excel puts a picture of the cells on the clipboard beside their text.
            let (text, files) = (data.get_data("text/plain").unwrap_or_default(), browser::files(data.files()));
            let is_text = files.iter().all(|file| file.type_().starts_with("image/")) && !text.trim().is_empty();
            app.open(if is_text { browser::file_of(app.words().pasted(), &text.into()) } else { files });
        }
    });
}

pub fn drop_veil(app: App) -> AnyView {
    live(move || app.is_dragged_over.get().then(|| block("veil", [paragraph("", app.words().drop_to_open())])))
}
