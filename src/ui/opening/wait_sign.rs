//! What the page is waiting for, with its progress and a way to stop it.

use crate::locale::Language;
use crate::page::{Awaited, Wait};
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::widgets::Button;
use crate::ui::words::say;
use leptos::portal::Portal;
use leptos::prelude::*;
use std::time::Duration;

/// A quick wait is over before a sign could be read, and drawing one would only slow it.
pub const WAIT_UNTIL_SHOWN: Duration = Duration::from_millis(250);

#[component]
pub fn WaitSign(wait: Signal<Option<Wait>>, is_shown: RwSignal<bool>) -> impl IntoView {
    let actions = use_actions();
    let action = part(wait, |wait| Some(wait.as_ref()?.action));
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        timer.flatten().inspect(|timer| timer.clear());
        if action.get().is_none() {
            is_shown.maybe_update(std::mem::take);
            return None;
        }
        set_timeout_with_handle(move || is_shown.set(true), WAIT_UNTIL_SHOWN).ok()
    });
    let text = say(move |language| match wait.get().map(|wait| wait.awaited) {
        Some(Awaited::Files(names)) if !names.is_empty() => language.reading_file(&names),
        Some(Awaited::Rows) => language.finding_rows().into(),
        Some(Awaited::Slices) => language.working_out_slices().into(),
        Some(Awaited::Comparison) => language.comparing_models().into(),
        Some(Awaited::Export) => language.writing_export().into(),
        Some(Awaited::Files(_) | Awaited::Results) | None => language.working().into(),
    });
    let share = move || wait.read().as_ref()?.share;
    let sign = move || {
        view! {
            <div class="loading">
                <span role="status">{text}</span>
                <progress aria-label=say(Language::progress) max="1" value=share></progress>
                <Button label=say(Language::cancel) on_click=move || actions.run(|page| page.cancel()) />
            </div>
        }
    };
    // Nothing outside a modal dialog can be clicked, so while one is open the sign stands in it.
    let mount = move || {
        let dialog = document().query_selector("dialog[open]").ok().flatten();
        dialog.or_else(|| document().query_selector("main").ok().flatten())
    };
    move || is_shown.get().then(mount).flatten().map(|mount| view! { <Portal mount>{sign()}</Portal> })
}
