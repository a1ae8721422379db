//! The per-class table. Its rows are plain elements, which Leptos patches in place at every move of the slider.

use super::RowsButton;
use super::explanation::Explained;
use super::report_layout::{ClassSort, ReportLayout};
use crate::analysis::{Focus, Outcome, Selection};
use crate::locale::Language;
use crate::metrics::{Average, Key, Stat, Undefined};
use crate::page::{Numbers, Shared, Shown};
use crate::ui::actions::use_actions;
use crate::ui::widgets::{Pager, Paging, ScrollingTable, SearchField};
use crate::ui::words::{say, use_language};
use leptos::prelude::*;

const CLASSES_A_PAGE: usize = 25;

#[component]
pub fn ClassTable(
    shown: Signal<Shared<Shown>>,
    numbers: Signal<Numbers>,
    layout: Memo<ReportLayout>,
    sort: RwSignal<ClassSort>,
    /// The class whose curve is in front.
    focus: Signal<Option<usize>>,
    explained: RwSignal<Option<Key>>,
) -> impl IntoView {
    let (language, search, wanted_page) = (use_language(), RwSignal::new(String::new()), RwSignal::new(0));
    // The row whose values the Tab key visits.
    let current = RwSignal::new(None::<usize>);
    let is_long = Memo::new(move |_| layout.read().classes.len() > CLASSES_A_PAGE);
    let found = Memo::new(move |_| {
        let (mut classes, wanted, summary) =
            (layout.get().classes, search.read().trim().to_lowercase(), numbers.get().summary);
        if is_long.get() && !wanted.is_empty() {
            classes.retain(|&class| summary.classes[class].to_lowercase().contains(&wanted));
        }
        classes
    });
    let paging = Memo::new(move |_| Paging::new(wanted_page.get(), CLASSES_A_PAGE, found.read().len()));
    let titles = move || {
        let (words, options) = (language.get(), numbers.get().options);
        let title = |by: Option<Stat>| {
            let title = by.map_or(words.class().to_owned(), |stat| words.column_heading(stat, &options));
            let now = sort.get();
            let direction = if now.is_falling { "descending" } else { "ascending" };
            let direction = (now.by == by && now != ClassSort::default()).then_some(direction);
            let next = ClassSort { by, is_falling: now.by == by && !now.is_falling };
            view! {
                <th scope="col" aria-sort=direction>
                    <button type="button" class="sort" on:click=move |_| sort.set(next)>{title}</button>
                </th>
            }
        };
        [None].into_iter().chain(layout.get().stats.into_iter().map(Some)).map(title).collect_view()
    };
    let rows = move || {
        let (words, numbers, layout, shown) = (language.get(), numbers.get(), layout.get(), shown.get());
        let classes = &found.get()[paging.get().range()];
        let stop = current.get().filter(|class| classes.contains(class)).or(classes.first().copied());
        let cell = |key: Key, is_stop: bool| {
            view! {
                <td>
                    <ValueCell numbers=numbers.clone() key digits=layout.digits with_intervals=layout.with_intervals
                        has_rows=shown.has_file_rows() is_stop explained words />
                </td>
            }
        };
        let class_row = |&class: &usize| {
            let is_averaged = shown.has_rows().then(|| !numbers.options.left_out.contains(&class));
            view! {
                <tr class:focused={focus.get() == Some(class)}>
                    <th scope="row">
                        <ClassName class name=numbers.summary.classes[class].clone() is_averaged current words />
                    </th>
                    {layout.stats.iter().map(|&stat| cell(Key::Class(stat, class), stop == Some(class))).collect_view()}
                </tr>
            }
        };
        let average_row = |average: Average| {
            view! {
                <tr class="average">
                    <th scope="row">{words.average(average)}</th>
                    {layout.stats.iter().map(|&stat| cell(Key::Average(stat, average), true)).collect_view()}
                </tr>
            }
        };
        (classes.iter().map(class_row).collect_view(), numbers.results().averages().map(average_row).collect_view())
    };
    let on_search = move |wanted: String| {
        search.set(wanted);
        wanted_page.set(0);
    };
    view! {
        <Show when=move || is_long.get()>
            <div class="toolbar"><SearchField label=say(Language::filter_classes) on_input=on_search /></div>
        </Show>
        <ScrollingTable class="numbers" label=say(Language::per_class)>
            <thead><tr>{titles}</tr></thead>
            <tbody>{rows}</tbody>
        </ScrollingTable>
        <div class="stack">
            <div class="toolbar">
                <p class="muted">{say(move |language| numbers.get().results().note(&layout.get().tabulation(language)))}</p>
                <span class="spring"></span>
                <Pager paging on_turn=move |page| wanted_page.set(page) />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn ClassName(
    class: usize,
    name: String,
    /// `None` where that cannot be changed.
    is_averaged: Option<bool>,
    current: RwSignal<Option<usize>>,
    words: Language,
) -> impl IntoView {
    let actions = use_actions();
    let set_averaged = move |event| {
        actions.look(|view| {
            view.options.left_out.retain(|&each| each != class);
            view.options.left_out.extend((!event_target_checked(&event)).then_some(class));
            view.options.left_out.sort();
        });
    };
    let choose = move |_| {
        current.set(Some(class));
        actions.look(|view| view.focus = Some(Focus::Class(class)));
    };
    let tick = is_averaged.map(|is_averaged| {
        view! {
            <label class="check">
                <input type="checkbox" aria-label=words.include_in_averages(&name) prop:checked=is_averaged on:change=set_averaged />
            </label>
        }
    });
    let title = name.clone();
    view! {
        <div class="class">
            {tick}
            <button type="button" class="plain" title=title on:click=choose><bdi>{name}</bdi></button>
        </div>
    }
}

#[component]
fn ValueCell(
    numbers: Numbers,
    key: Key,
    digits: usize,
    with_intervals: bool,
    has_rows: bool,
    is_stop: bool,
    explained: RwSignal<Option<Key>>,
    words: Language,
) -> impl IntoView {
    let results = numbers.results();
    let (value, text) = (results.summary.report(results.options).get(key), results.text(key, digits));
    if let Key::Class(stat, class) = key
        && let Some(outcome) = Outcome::counted_by(stat)
        && has_rows
    {
        let title = format!("{} · {}", words.outcome(outcome, false), results.summary.classes[class]);
        return view! { <RowsButton label=text title selection=Selection::Class(class, outcome) /> }.into_any();
    } else if value == Err(Undefined::Pending) {
        let actions = use_actions();
        let work_out = move |_| actions.look(|view| view.wants_details = true);
        return view! { <button type="button" class="link quiet" on:click=work_out>{words.work_out()}</button> }
            .into_any();
    } else if text.is_empty() {
        return ().into_any();
    }
    let has_bar = !with_intervals && matches!(key, Key::Class(Stat::Precision | Stat::Recall | Stat::F1, _));
    let bar = value.ok().filter(|_| has_bar).map(|value| format!("--share:{:.1}%", value * 100.0));
    let interval = with_intervals.then(|| results.interval_text(key, digits)).flatten();
    view! {
        <Explained key explained class="cell" is_stop>
            {bar.map(|share| view! { <div class="bar" prop:style=share></div> })}
            <span>{text}</span>
            {interval.map(|interval| view! { <span class="interval">{interval}</span> })}
        </Explained>
    }
    .into_any()
}
