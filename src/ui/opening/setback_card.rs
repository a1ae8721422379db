//! A load that ended in a question or a refusal.

use super::answers::Answers;
use crate::locale::Language;
use crate::page::{Attempt, Shared, WhichFiles};
use crate::session::{Description, Setback};
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::reading::{FileSettings, Preview};
use crate::ui::widgets::{Button, SignButton};
use crate::ui::words::say;
use leptos::prelude::*;

#[component]
pub fn SetbackCard(attempt: Signal<Option<Shared<Attempt>>>) -> impl IntoView {
    let (actions, is_panel_open) = (use_actions(), RwSignal::new(false));
    let is_question = part(attempt, |attempt| attempt.as_ref().is_some_and(|attempt| attempt.is_question()));
    let description =
        part(attempt, |attempt| attempt.as_ref().and_then(|it| it.description.clone()).unwrap_or_default());
    Effect::new(move || match attempt.get() {
        Some(_) => window().scroll_to_with_x_and_y(0.0, 0.0),
        None => is_panel_open.set(false),
    });
    let message = say(move |language| match attempt.get().as_ref().map(|attempt| &attempt.setback) {
        Some(Setback::Ask(question, _)) => language.question(question),
        Some(Setback::Refuse(fault)) => language.fault(fault),
        None => String::new(),
    });
    let answers = move || match attempt.get()?.setback.clone() {
        Setback::Ask(question, candidates) => {
            Some(view! { <Answers question=*question candidates description=description.get() /> })
        }
        Setback::Refuse(_) => None,
    };
    view! {
        <Show when=move || attempt.read().is_some()>
            <section class=move || if is_question.get() { "card question" } else { "card refusal" }
                aria-label=say(Language::messages_about_file)>
                <Show when=move || is_question.get()>
                    <div class="muted"><bdi>{move || description.read().files.join(", ")}</bdi></div>
                </Show>
                <div class="toolbar top">
                    <p class="message" role="alert" data-testid="message">{message}</p>
                    <SignButton sign="✕" meaning=say(Language::close) on_click=move || actions.run(|page| page.dismiss()) />
                </div>
                {answers}
                <Show when=move || has_settings(&description.read())>
                    <Show when=move || is_question.get() && !is_panel_open.get()>
                        <Preview description />
                    </Show>
                    <div class="toolbar">
                        <Button class="link" label=say(Language::change_reading)
                            on_click=move || is_panel_open.update(|is_open| *is_open = !*is_open) />
                    </div>
                    <Show when=move || is_panel_open.get()>
                        <FileSettings description files=WhichFiles::Attempted />
                    </Show>
                </Show>
            </section>
        </Show>
    }
    .into_any()
}

/// Whether the file was read far enough for any guess to be changed.
fn has_settings(Description { preview, sheets, format, settings, .. }: &Description) -> bool {
    !settings.matrix.is_typed && (!preview.rows.is_empty() || !sheets.is_empty() || format.encoding.is_some())
}
