//! Other models on the same rows.

use super::RowsButton;
use crate::analysis::{Comparison, Selection};
use crate::export::{changes_table, models_table};
use crate::figure::{Chart, compared_curves, difference};
use crate::locale::Language;
use crate::metrics::Level;
use crate::page::Shared;
use crate::ui::actions::use_actions;
use crate::ui::figures::{Figure, FigureActions, FigureCanvas};
use crate::ui::preferences::use_digits;
use crate::ui::toaster::use_toaster;
use crate::ui::widgets::{Button, FileButton, Pager, Paging, PlainTable, ScrollingTable, Segments, Select};
use crate::ui::words::{say, use_language};
use leptos::prelude::*;

const CLASSES_A_PAGE: usize = 12;

/// The comparison and the number in it of the model that is set against the first, once there is such a rival.
type Rivalry = Memo<Option<(Shared<Comparison>, usize)>>;

#[component]
pub fn CompareTab(
    /// `None` until it has been worked out for the results on the page.
    comparison: Signal<Option<Shared<Comparison>>>,
    level: Signal<Level>,
) -> impl IntoView {
    let (actions, chosen, chart) = (use_actions(), RwSignal::new(1), RwSignal::new(Chart::default()));
    let rivalry: Rivalry = Memo::new(move |_| {
        let comparison = comparison.get().filter(|comparison| comparison.models.len() > 1)?;
        let rival = chosen.get().min(comparison.models.len() - 1);
        Some((comparison, rival))
    });
    let heatmap = Figure::new("difference", move |setting, _| {
        let (comparison, rival) = rivalry.get()?;
        Some(difference(setting, &comparison.models[0], &comparison.models[rival]))
    });
    view! {
        <div class="stack">
            <Show when=move || comparison.read().is_some() && rivalry.read().is_none()>
                <p class="muted">{say(Language::compare_hint)}</p>
            </Show>
            <Show when=move || rivalry.read().is_some()>
                <ModelsTable rivalry />
                <Verdicts rivalry chosen level />
            </Show>
            <div class="toolbar">
                <FileButton label=say(Language::add_model_file) test_id="compare-file"
                    on_files=move |files| actions.run(|page| page.add_rivals(files)) />
            </div>
            <Show when=move || rivalry.read().is_some()>
                <div class="pair">
                    <div class="stack">
                        <div class="toolbar"><FigureActions figure=heatmap /></div>
                        <FigureCanvas figure=heatmap />
                    </div>
                    <div class="stack">
                        <ComparedCurves rivalry chart />
                        <ChangesTable rivalry />
                    </div>
                </div>
            </Show>
        </div>
    }
    .into_any()
}

#[component]
fn ModelsTable(rivalry: Rivalry) -> impl IntoView {
    let (toaster, language, digits) = (use_toaster(), use_language(), use_digits());
    let texts =
        move || rivalry.get().map(|(all, _)| models_table(&all, digits.get(), language.get())).unwrap_or_default();
    let table = move || {
        let texts = texts();
        view! { <PlainTable header=texts.header rows=texts.rows /> }
    };
    view! {
        <ScrollingTable class="numbers" label=say(Language::models)>{table}</ScrollingTable>
        <div class="toolbar">
            <p class="muted">{move || texts().note}</p>
            <span class="spring"></span>
            <Button label=say(Language::copy_table) on_click=move || toaster.copy_table(&texts()) />
        </div>
    }
}

#[component]
fn Verdicts(rivalry: Rivalry, chosen: RwSignal<usize>, level: Signal<Level>) -> impl IntoView {
    let language = use_language();
    let names = move || {
        rivalry.get().iter().flat_map(|(all, _)| &all.models).map(|model| model.name.clone()).collect::<Vec<_>>()
    };
    let sentences = move || {
        let ((comparison, rival), words) = (rivalry.get()?, language.get());
        let (first, second, versus) = (&comparison.models[0], &comparison.models[rival], comparison.versus[rival - 1]);
        let rows = |fixed: bool, count| {
            let label = words.changed_rows(fixed, count, &second.name);
            view! { <RowsButton title=label.clone() label selection=Selection::Changed { rival: rival - 1, fixed } /> }
        };
        let verdicts = words.verdicts(first, second, &versus, level.get());
        Some(view! {
            {verdicts.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}
            <div class="toolbar">{rows(true, versus.fixed)} {rows(false, versus.broken)}</div>
        })
    };
    view! {
        <div class="verdict">
            <Show when=move || { names().len() > 2 }>
                <Select label=say(move |language| language.against(names().first().map_or("", String::as_str)))
                    options=move |_| names().into_iter().enumerate().skip(1).collect()
                    value=move || rivalry.get().map_or(1, |(_, rival)| rival) on_change=move |rival| chosen.set(rival) />
            </Show>
            {sentences}
        </div>
    }
}

#[component]
fn ComparedCurves(rivalry: Rivalry, chart: RwSignal<Chart>) -> impl IntoView {
    let figure =
        Figure::new("models", move |setting, _| compared_curves(setting, chart.get(), &rivalry.get()?.0.models));
    let has_curves = move || rivalry.get().is_some_and(|(all, _)| all.models.iter().any(|model| model.line.is_some()));
    let tabs = |language| Chart::for_comparing().into_iter().map(|chart| (chart, chart.tab(language))).collect();
    view! {
        <Show when=has_curves>
            <div class="stack">
                <div class="toolbar">
                    <Segments options=tabs value=move || chart.get() on_change=move |to| chart.set(to) />
                    <FigureActions figure />
                </div>
                <FigureCanvas figure />
            </div>
        </Show>
    }
}

#[component]
fn ChangesTable(rivalry: Rivalry) -> impl IntoView {
    let (language, digits, wanted) = (use_language(), use_digits(), RwSignal::new(0));
    let texts = Memo::new(move |_| {
        let of_rival = |(all, rival): (Shared<Comparison>, usize)| {
            changes_table(&all.models[0], &all.models[rival], digits.get(), language.get())
        };
        Shared::from(rivalry.get().map(of_rival).unwrap_or_default())
    });
    let paging = Memo::new(move |_| Paging::new(wanted.get(), CLASSES_A_PAGE, texts.read().rows.len()));
    let table = move || view! { <PlainTable header=texts.get().header.clone() rows=texts.get().rows[paging.get().range()].to_vec() /> };
    view! {
        <ScrollingTable class="numbers" label=say(Language::changes_by_class)>{table}</ScrollingTable>
        <Pager paging on_turn=move |page| wanted.set(page) />
    }
}
