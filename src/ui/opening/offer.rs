//! The offer to use an earlier study's settings again.

use crate::figure::Style;
use crate::locale::Language;
use crate::page::{LastStudy, Shared};
use crate::ui::actions::use_actions;
use crate::ui::widgets::{Button, SignButton};
use crate::ui::words::{say, use_language};
use leptos::prelude::*;

#[component]
pub fn Offer(offer: Signal<Option<Shared<LastStudy>>>) -> impl IntoView {
    let (actions, language) = (use_actions(), use_language());
    let what_they_are = move || {
        let (last, words) = (offer.get()?, language.get());
        let items = settings_of(&last, words).into_iter().map(|item| view! { <li><bdi>{item}</bdi></li> });
        Some(view! {
            <p>{words.last_settings_fit(&last.shown.description.files.join(", "))}</p>
            <ul>{items.collect_view()}</ul>
        })
    };
    view! {
        <Show when=move || offer.read().is_some()>
            <section class="last-settings" aria-label=say(Language::last_settings)>
                <div class="listed">{what_they_are}</div>
                <Button label=say(Language::use_last_settings) on_click=move || actions.run(|page| page.accept_offer()) />
                <SignButton sign="✕" meaning=say(Language::decline_last_settings)
                    on_click=move || actions.run(|page| page.decline_offer()) />
            </section>
        </Show>
    }
}

fn settings_of(LastStudy { shown, decisions, classes, .. }: &LastStudy, words: Language) -> Vec<String> {
    let Style { title, curve_title, truth_title, prediction_title, most_confused, .. } = &decisions.style;
    let titles: Vec<_> =
        [title, curve_title, truth_title, prediction_title].into_iter().filter(|title| !title.is_empty()).collect();
    let mut said = words.settings_made(&decisions.settings, &shown.description.titles());
    said.extend(words.view_made(&decisions.view, classes));
    said.extend(
        (!titles.is_empty()).then(|| format!("{}{}{}", words.own_titles(), words.colon(), words.list(&titles))),
    );
    said.extend(most_confused.map(|count| words.most_confused(count)));
    said
}
