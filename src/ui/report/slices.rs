//! The main metrics for each value of a column.

use crate::analysis::SliceTable;
use crate::dataset::Task;
use crate::export::{SliceLine, SliceTexts};
use crate::figure::slice_plot;
use crate::locale::Language;
use crate::metrics::Level;
use crate::page::{Shared, Shown, WhichFiles};
use crate::session::Description;
use crate::settings::{Answer, Filter, GroupBy, Role};
use crate::ui::actions::use_actions;
use crate::ui::figures::{Figure, FigureActions, FigureCanvas};
use crate::ui::preferences::use_digits;
use crate::ui::toaster::use_toaster;
use crate::ui::widgets::{Button, ScrollingTable, Select};
use crate::ui::words::{say, use_language};
use leptos::prelude::*;

const MOST_LISTED: usize = 300;

#[component]
pub fn SlicesTab(
    shown: Signal<Shared<Shown>>,
    column: Signal<Option<usize>>,
    /// `None` until it has been worked out for the results on the page.
    table: Memo<Option<Shared<SliceTable>>>,
    level: Signal<Level>,
    task: Signal<Task>,
) -> impl IntoView {
    let (actions, toaster, language, digits) = (use_actions(), use_toaster(), use_language(), use_digits());
    // The number of the metric that orders the table and is plotted.
    let chosen = RwSignal::new(0);
    let metric = move || table.get().map_or(0, |table| chosen.get().min(table.keys.len().saturating_sub(1)));
    let texts =
        move || Some(SliceTexts::new(&*table.get()?, metric(), task.get(), level.get(), digits.get(), language.get()));
    let figure = Figure::new("slices", move |setting, _| {
        let table = table.get().filter(|table| !table.rows.is_empty())?;
        Some(slice_plot(setting, &table, metric(), task.get(), level.get()))
    });
    // The columns that look like groups come first.
    let columns = move |_| {
        let Description { preview, reading, .. } = &*shown.get().description;
        let is_other = |column: &usize| reading.roles.of(*column) == Role::Unused && !reading.groups.contains(column);
        let others = (0..preview.names.len()).filter(is_other).take(MOST_LISTED);
        reading.groups.iter().copied().chain(others).map(|column| (column, preview.title(column))).collect()
    };
    let numbers = move || {
        let (by, filters) = (GroupBy::Column(column.get()?), shown.get().description.filters.clone());
        texts().map(|texts| view! { <SliceRows texts by filters sorted=metric() chosen /> })
    };
    view! {
        <div class="stack">
            <div class="toolbar">
                <Select label=say(Language::slice_by) options=columns value=move || column.get().unwrap_or_default()
                    on_change=move |column| actions.run(|page| page.slice_by(column)) />
                <span class="spring"></span>
                <Show when=move || table.read().is_some()>
                    <Button label=say(Language::copy_table)
                        on_click=move || _ = texts().inspect(|texts| toaster.copy_table(&texts.table())) />
                    <FigureActions figure />
                </Show>
            </div>
            <Show when=move || table.read().is_some()>
                <div class="pair uneven">
                    <div class="stack">
                        <ScrollingTable class="numbers" label=say(Language::slices)>{numbers}</ScrollingTable>
                        <p class="muted">{say(move |language| format!("{} {}", language.click_slice(), texts().map(|texts| texts.note).unwrap_or_default()))}</p>
                    </div>
                    <FigureCanvas figure />
                </div>
            </Show>
        </div>
    }
    .into_any()
}

#[component]
fn SliceRows(
    texts: SliceTexts,
    by: GroupBy,
    filters: Vec<Filter>,
    sorted: usize,
    chosen: RwSignal<usize>,
) -> impl IntoView {
    let actions = use_actions();
    let title = |(metric, title): (usize, String)| {
        view! {
            <th scope="col" aria-sort=(metric == sorted).then_some("ascending")>
                <button type="button" class="sort" on:click=move |_| chosen.set(metric)>{title}</button>
            </th>
        }
    };
    let cell = |(value, interval): (String, Option<String>)| {
        let interval = interval.map(|interval| view! { <span class="interval">{interval}</span> });
        view! { <td><div class="two-lines"><span>{value}</span>{interval}</div></td> }
    };
    let row = |SliceLine { value, name, size, metrics }| {
        let slice = Filter { by, value };
        let is_chosen = filters.contains(&slice);
        // A slice joins the filters on other columns, and a second click takes it away.
        let others = filters.iter().filter(|filter| filter.by != by).cloned();
        let toggled = Answer::Filters(others.chain((!is_chosen).then_some(slice)).collect());
        let toggle = move |_| actions.answer(WhichFiles::Shown, toggled.clone());
        view! {
            <tr class:focused=is_chosen>
                <th scope="row"><button type="button" class="link" on:click=toggle>{name}</button></th>
                {[(size, None)].into_iter().chain(metrics).map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <thead>
            <tr>
                <th scope="col">{texts.column}</th>
                <th scope="col">"n"</th>
                {texts.titles.into_iter().enumerate().map(title).collect_view()}
            </tr>
        </thead>
        <tbody>
            {texts.rows.into_iter().map(row).collect_view()}
            <tr class="average">
                <th scope="row"><div class="two-lines">{texts.spread_name}</div></th>
                <td></td>
                {texts.spreads.into_iter().map(|spread| cell((spread, None))).collect_view()}
            </tr>
        </tbody>
    }
}
