//! A load under way, and one that ended in a question or a refusal.

use super::questions;
use crate::ui::reading;
use crate::ui::state::{App, Target};
use crate::ui::widgets::{block, button, live, name, only_if, progress_bar, section, sign_button, text};
use crate::worker::Setback;
use leptos::prelude::*;

pub fn progress(app: App) -> AnyView {
    let words = app.words();
    live(move || {
        let (files, share) = app.loading.get()?;
        Some(block(
            "loading",
            vec![
                text("", words.reading_file(&files)),
                progress_bar(words.progress(), share),
                button("", words.cancel(), move || app.cancel()),
            ],
        ))
    })
}

pub fn setback(app: App) -> AnyView {
    let (words, is_panel_open) = (app.words(), RwSignal::new(false));
    live(move || {
        let attempt = app.attempt.get()?;
        let description = attempt.description.clone().filter(|description| {
            !description.preview.rows.is_empty()
                || !description.sheets.is_empty()
                || description.format.encoding.is_some()
        });
        let (class, message) = match &attempt.setback {
            Setback::Ask(question) => ("card question", words.question(question)),
            Setback::Refuse(fault) => ("card refusal", words.fault(fault)),
        };
        let message = view! { <p class="message" role="alert" data-testid="message">{message}</p> }.into_any();
        let mut parts =
            vec![block("toolbar top", vec![message, sign_button("✕", words.close(), move || app.dismiss())])];
        if let Some(description) = description {
            if let Setback::Ask(question) = &attempt.setback {
                parts.insert(0, block("muted", vec![name(&description.files.join(", "))]));
                parts.push(questions::answers(app, question, &description));
            }
            let is_question = matches!(attempt.setback, Setback::Ask(_));
            parts.push(live(move || {
                let open = button("link", words.change_reading(), move || {
                    is_panel_open.update(|is_open| *is_open = !*is_open)
                });
                let preview =
                    only_if(is_question && !is_panel_open.get(), || reading::preview(app, &description, None));
                Some(block(
                    "stack",
                    vec![
                        preview,
                        block("toolbar", vec![open]),
                        only_if(is_panel_open.get(), || reading::file_settings(app, Target::Attempt, &description)),
                    ],
                ))
            }));
        }
        Some(section(class, words.messages_about_file(), parts))
    })
}
