//! The line above the results: which columns were used, and what they hold.

use super::file_settings::{EncodingSelect, SheetSelect};
use super::panel::Panel;
use super::{CutoffEditor, RoleSelects};
use crate::analysis::Summary;
use crate::locale::Language;
use crate::page::{Shared, Shown, WhichFiles};
use crate::session::Description;
use crate::settings::{Answer, Filter};
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::widgets::{Button, Select, named};
use crate::ui::words::{say, use_language};
use leptos::prelude::*;

#[component]
pub fn ReadingBar(
    shown: Signal<Shared<Shown>>,
    summary: Signal<Shared<Summary>>,
    /// As the user has set them, which may be ahead of the results.
    cutoffs: Signal<Vec<f64>>,
    is_panel_open: RwSignal<bool>,
) -> impl IntoView {
    let (actions, language) = (use_actions(), use_language());
    let description = part(shown, |shown| shown.description.clone());
    let (has_rows, classes) = (part(shown, |shown| shown.has_rows()), part(summary, |summary| summary.classes.clone()));
    let positive = part(summary, |summary| summary.positive);
    let facts = Memo::new(move |_| {
        let shown = shown.get();
        let (Description { reading, combine, .. }, titles) = (&*shown.description, shown.description.titles());
        language.get().facts(&summary.read(), &reading.roles, combine.as_ref(), &titles, shown.meaning.as_ref())
    });
    let saved_slice = move || {
        let (column, value) = summary.read().slice.clone()?;
        Some(view! { <span class="chip">{format!("{column} = {}", language.get().slice_name(&value))}</span> })
    };
    let histogram = part(shown, |shown| shown.meaning.as_ref()?.histogram.clone());
    let cutoff_card = move || {
        let histogram = histogram.get()?;
        Some(view! {
            <section class="card" aria-label=say(Language::cutoffs)>
                <CutoffEditor histogram cutoffs is_of_values=true
                    on_change=move |cutoffs| actions.reinterpret(|meaning| meaning.cutoffs = cutoffs) />
            </section>
        })
    };
    let set_positive = move |class: Option<usize>| {
        let key = class.and_then(|class| shown.get().meaning.as_ref()?.keys.get(class).cloned());
        actions.reinterpret(|meaning| meaning.positive = key);
    };
    let class_options =
        move |_| classes.get().into_iter().enumerate().map(|(class, name)| (Some(class), name)).collect();
    view! {
        <section class="toolbar reading" aria-label=say(Language::how_read)>
            <Show when=move || has_rows.get() fallback=move || saved_slice>
                <ColumnSelects description />
                <Show when=move || positive.read().is_some()>
                    <Select label=say(Language::positive_class) options=class_options value=move || positive.get()
                        on_change=set_positive />
                </Show>
                <FilterChips description />
            </Show>
            <span class="muted">{facts}</span>
            <span class="spring"></span>
            <Show when=move || has_rows.get()>
                <button type="button" aria-pressed=move || is_panel_open.get().to_string()
                    on:click=move |_| is_panel_open.update(|is_open| *is_open = !*is_open)>
                    {say(Language::how_read)}
                </button>
            </Show>
        </section>
        <Show when=move || is_panel_open.get()>
            <Panel shown classes />
        </Show>
        {cutoff_card}
    }
    .into_any()
}

#[component]
fn ColumnSelects(description: Signal<Shared<Description>>) -> impl IntoView {
    let actions = use_actions();
    let rows_are_truth = part(description, |description| description.matrix_rows_are_truth);
    // A few short labels cannot prove a legacy encoding, so that guess is kept in sight.
    let is_legacy = part(description, |description| {
        description.format.encoding.as_ref().is_some_and(|encoding| !encoding.starts_with("UTF"))
    });
    let role_selects = move || {
        view! {
            <RoleSelects description roles=part(description, |description| description.reading.roles.clone())
                on_change=move |roles| actions.answer(WhichFiles::Shown, Answer::Roles(roles)) />
        }
    };
    let side = |language: Language, is_truth| if is_truth { language.rows_true() } else { language.rows_predicted() };
    view! {
        <SheetSelect description files=WhichFiles::Shown />
        <Show when=move || is_legacy.get()>
            <EncodingSelect description files=WhichFiles::Shown />
        </Show>
        <Show when=move || rows_are_truth.read().is_some() fallback=role_selects>
            <Select label=say(Language::matrix_rows) options=named(&[true, false], side)
                value=move || rows_are_truth.get() == Some(true)
                on_change=move |is_truth| actions.answer(WhichFiles::Shown, Answer::RowsAreTruth(is_truth)) />
        </Show>
    }
}

/// One for each filter in force, which a click removes.
#[component]
fn FilterChips(description: Signal<Shared<Description>>) -> impl IntoView {
    let (actions, language) = (use_actions(), use_language());
    move || {
        let (description, words) = (description.get(), language.get());
        let chip = |filter: &Filter| {
            let column = words.group_by(filter.by, &description.titles());
            let label = words.only_slice(&format!("{column} = {}", words.slice_name(&filter.value)));
            let others: Vec<Filter> = description.filters.iter().filter(|each| *each != filter).cloned().collect();
            view! { <Button class="chip" label on_click=move || actions.answer(WhichFiles::Shown, Answer::Filters(others.clone())) /> }
        };
        description.filters.iter().map(chip).collect_view()
    }
}
