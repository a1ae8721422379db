//! A load under way, and one that ended in a question or a refusal.

use super::questions;
use crate::session::{Description, Setback};
use crate::ui::reading;
use crate::ui::state::{App, Attempt, Target};
use crate::ui::widgets::{
    block, button, live, name, only_if, progress_bar, section, sign_button, stack, text, toolbar,
};
use leptos::prelude::*;

pub fn progress(app: App) -> AnyView {
    let words = app.words();
    live(move || {
        let (files, share) = app.loading.get()?;
        let cancel = button("", words.cancel(), move || app.cancel());
        Some(block("loading", [text("", &words.reading_file(&files)), progress_bar(words.progress(), share), cancel]))
    })
}

pub fn setback(app: App) -> AnyView {
    let (words, is_panel_open) = (app.words(), RwSignal::new(false));
    live(move || {
        let attempt = app.attempt.get()?;
        let (class, message) = match &attempt.setback {
            Setback::Ask(question, _) => ("card question", words.question(question)),
            Setback::Refuse(fault) => ("card refusal", words.fault(fault)),
        };
        let message = view! { <p class="message" role="alert" data-testid="message">{message}</p> }.into_any();
        let mut parts = vec![block("toolbar top", [message, sign_button("✕", words.close(), move || app.dismiss())])];
        if let Some(description) = attempt.description.as_ref().filter(|description| has_settings(description)) {
            if let Setback::Ask(question, candidates) = &attempt.setback {
                parts.insert(0, block("muted", [name(&description.files.join(", "))]));
                parts.push(questions::answers(app, question, candidates, description));
            }
            parts.push(live(move || details(app, &attempt, is_panel_open)));
        }
        Some(section(class, words.messages_about_file(), parts))
    })
}

/// Whether the file was read far enough for any guess to be changed.
fn has_settings(Description { preview, sheets, format, .. }: &Description) -> bool {
    !preview.rows.is_empty() || !sheets.is_empty() || format.encoding.is_some()
}

/// The first rows under a question, and the way to the settings.
fn details(app: App, attempt: &Attempt, is_panel_open: RwSignal<bool>) -> Option<AnyView> {
    let (description, is_open) = (attempt.description.as_ref()?, is_panel_open.get());
    let is_question = matches!(attempt.setback, Setback::Ask(..));
    Some(stack([
        only_if(is_question && !is_open, || reading::preview(app, description, None)),
        toolbar([button("link", app.words().change_reading(), move || is_panel_open.set(!is_open))]),
        only_if(is_open, || reading::file_settings(app, Target::Attempt, description)),
    ]))
}
