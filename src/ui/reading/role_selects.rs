//! A list each for the truth, the prediction and the scores.

use crate::locale::Language;
use crate::page::Shared;
use crate::session::Description;
use crate::settings::{Role, Roles};
use crate::ui::part;
use crate::ui::widgets::Select;
use crate::ui::words::say;
use leptos::prelude::*;

/// In a wide file, the lists leave out the scores' own columns and stop here. The panel has them all.
const MOST_LISTED: usize = 300;
const MANY_SCORES: usize = 20;

#[component]
pub fn RoleSelects(
    description: Signal<Shared<Description>>,
    #[prop(into)] roles: Signal<Roles>,
    #[prop(into)] on_change: Callback<Roles>,
) -> impl IntoView {
    view! {
        <RoleSelect label=say(Language::truth) role=Role::Truth description roles on_change />
        <RoleSelect label=say(Language::prediction) role=Role::Prediction description roles on_change />
        <RoleSelect label=say(Language::scores) role=Role::Score description roles on_change />
    }
}

#[component]
fn RoleSelect(
    label: Signal<String>,
    role: Role,
    description: Signal<Shared<Description>>,
    roles: Signal<Roles>,
    on_change: Callback<Roles>,
) -> impl IntoView {
    let current = part(roles, move |roles| match role {
        Role::Truth => roles.truth.clone(),
        Role::Prediction => roles.prediction.clone(),
        _ => roles.scores.clone(),
    });
    let options = move |language: Language| {
        let (description, scores) = (description.get(), roles.get().scores);
        let is_listed = |column: &usize| scores.len() < MANY_SCORES || scores.binary_search(column).is_err();
        let mut options = if role == Role::Truth { Vec::new() } else { vec![Vec::new()] };
        options
            .extend(description.reading.score_sets.iter().filter(|set| role == Role::Score && set.len() > 1).cloned());
        options.extend(
            (0..description.preview.names.len()).filter(is_listed).take(MOST_LISTED).map(|column| vec![column]),
        );
        if !options.contains(&current.read()) {
            options.insert(0, current.get());
        }
        let titles = description.titles();
        let name = |columns: &[usize]| if columns.is_empty() { language.none().to_owned() } else { titles.of(columns) };
        options.into_iter().map(|columns| (columns.clone(), name(&columns))).collect()
    };
    let choose = move |columns: Vec<usize>| {
        on_change.run(roles.get().replaced(role, &columns, &description.get().reading.models));
    };
    view! { <Select label options value=move || current.get() on_change=choose /> }
}
