//! The per-class table.

use super::explain::explained;
use super::resampling::resampling_bar;
use super::rows_button;
use crate::analysis::{Focus, Outcome, Selection};
use crate::export::{Results, Tabulation, TextTable, classification_report};
use crate::metrics::{Average, Key, Stat, Undefined};
use crate::ui::browser::{self, lower_case};
use crate::ui::state::{App, Tab};
use crate::ui::widgets::{
    Button, Page, TableRow, Title, block, button, checkbox, live, menu, name, nothing, only_if, paragraph,
    search_field, spring, stack, styled, table, text, toolbar, unseen,
};
use leptos::prelude::*;
use strum::IntoEnumIterator;

const CLASSES_A_PAGE: usize = 25;

#[derive(Clone, Copy, Default)]
pub struct TableState {
    /// The column, `None` being the class's own, and whether the highest comes first.
    sort: RwSignal<(Option<Stat>, bool)>,
    page: RwSignal<usize>,
    search: RwSignal<String>,
    /// The row whose values the Tab key visits.
    current: RwSignal<Option<usize>>,
}

impl TableState {
    fn classes(self, app: App, results: Results) -> Vec<usize> {
        let (mut classes, (stat, is_falling)) = (app.all_classes_in_order(), self.sort.get());
        match stat {
            Some(stat) => {
                let report = results.summary.report(results.options);
                // Undefined values come last either way.
                let value = |class: usize| {
                    report.class(stat, class).map_or(f64::INFINITY, |value| if is_falling { -value } else { value })
                };
                classes.sort_by(|&a, &b| value(a).total_cmp(&value(b)));
            }
            None if is_falling => classes.reverse(),
            None => {}
        }
        classes
    }
}

/// The chosen columns, less those that need scores which this file lacks.
fn stats(app: App, results: Results) -> Vec<Stat> {
    let (has_scores, preferences) = (results.summary.report(results.options).has_scores(), app.preferences.read());
    let is_shown = |stat: &Stat| preferences.columns.contains(stat) && (has_scores || !stat.needs_scores());
    Stat::iter().filter(is_shown).collect()
}

/// Calls `make` with the table's rows and columns as they are on the screen, in the figures' language.
fn tabulate<T>(app: App, state: TableState, make: impl FnOnce(Results, &Tabulation) -> T) -> Option<T> {
    app.with_results(|results| {
        let with_intervals = app.preferences.read().table_intervals;
        let language = app.style.read().language.unwrap_or(app.words());
        let how = Tabulation {
            classes: &state.classes(app, results),
            stats: &stats(app, results),
            digits: Some(app.digits()),
            with_intervals,
            is_tuned: app.is_tuned(),
            language,
        };
        make(results, &how)
    })
}

pub fn copy_menu(app: App, state: TableState) -> AnyView {
    let words = app.words();
    let table = move |is_rounded: bool| {
        let make = |results: Results, how: &Tabulation| {
            let how = Tabulation { digits: how.digits.filter(|_| is_rounded), ..*how };
            if app.tab.get() == Tab::Overall { results.overall_table(&how) } else { results.table(&how) }
        };
        tabulate(app, state, make).unwrap_or_default()
    };
    let as_text = move |write: fn(&TextTable) -> String| move || app.copy_text(&write(&table(true)));
    let scikit = move || {
        app.with_results(|results| {
            let classes = state.classes(app, results);
            app.copy_text(&classification_report(results.summary, results.options, &classes, app.digits()));
        });
    };
    let save = move || browser::save_text(&format!("{}-report.csv", app.name()), &table(false).delimited(','));
    let items = [
        button("item", words.for_word_excel(), move || app.copy_table(&table(true))),
        button("item", "Markdown", as_text(TextTable::markdown)),
        button("item", "LaTeX", as_text(TextTable::latex)),
        button("item", "classification_report", scikit),
        button("item", words.save_as_csv(), save),
    ];
    menu("list", words.copy_as(), items)
}

pub fn table_view(app: App, state: TableState) -> AnyView {
    let words = app.words();
    let is_long = Memo::new(move |_| app.summary.get().is_some_and(|summary| summary.classes.len() > CLASSES_A_PAGE));
    let on_search = move |wanted| {
        state.search.set(wanted);
        state.page.set(0);
    };
    let search = live(move || {
        is_long.get().then(|| toolbar([search_field(words.filter_classes(), &state.search.get_untracked(), on_search)]))
    });
    let focus = Memo::new(move |_| match app.plot.get()?.focus {
        Focus::Class(class) => Some(class),
        Focus::All => None,
    });
    let body = live(move || {
        let wanted = if is_long.get() { lower_case(state.search.get().trim()) } else { String::new() };
        tabulate(app, state, |results, how| {
            page_of_table(app, state, results, &Tabulation { language: words, ..*how }, &wanted, focus.get())
        })
    });
    stack([search, body, resampling_bar(app)])
}

/// One page of the classes whose names hold `wanted`, then the averages.
fn page_of_table(
    app: App,
    state: TableState,
    results: Results,
    how: &Tabulation,
    wanted: &str,
    focus: Option<usize>,
) -> AnyView {
    let (words, mut classes) = (app.words(), how.classes.to_vec());
    classes.retain(|&class| wanted.is_empty() || lower_case(&results.summary.classes[class]).contains(wanted));
    let page = Page::new(state.page.get(), CLASSES_A_PAGE, classes.len());
    let shown = &classes[page.range()];
    let current = state.current.get().filter(|class| shown.contains(class)).or(shown.first().copied());
    let class_row = |&class: &usize| {
        let cell = |&stat: &Stat| value_cell(app, results, how, Key::Class(stat, class), current == Some(class));
        let style = if focus == Some(class) { "focused" } else { "" };
        TableRow::new(style, class_cell(app, state, results, class), how.stats.iter().map(cell))
    };
    let average_row = |average: Average| {
        let cell = |&stat: &Stat| value_cell(app, results, how, Key::Average(stat, average), true);
        TableRow::new("average", text("", words.average(average)), how.stats.iter().map(cell))
    };
    let mut header = vec![sort_button(app, state, results, None)];
    header.extend(how.stats.iter().map(|&stat| sort_button(app, state, results, Some(stat))));
    let rows = shown.iter().map(class_row).chain(results.averages().map(average_row));
    let foot = [paragraph("muted", &results.note(how)), spring(), page.pager(words, move |to| state.page.set(to))];
    stack([table("numbers", words.per_class(), header, rows), toolbar(foot)])
}

fn sort_button(app: App, state: TableState, results: Results, stat: Option<Stat>) -> Title {
    let (words, (sorted, is_falling)) = (app.words(), state.sort.get());
    let title = stat.map_or(words.class().to_owned(), |stat| words.column_heading(stat, results.options));
    let direction = if is_falling { "descending" } else { "ascending" };
    let is_sorted = sorted == stat && (stat.is_some() || is_falling);
    let sort = move || state.sort.set((stat, sorted == stat && !is_falling));
    (button("sort", &title, sort), is_sorted.then_some(direction))
}

fn class_cell(app: App, state: TableState, results: Results, class: usize) -> AnyView {
    let label = &results.summary.classes[class];
    let set_averaged = move |is_averaged: bool| {
        app.look(|view| {
            view.options.left_out.retain(|&each| each != class);
            view.options.left_out.extend((!is_averaged).then_some(class));
            view.options.left_out.sort();
        });
    };
    let choose = move || {
        state.current.set(Some(class));
        app.look(|view| view.focus = Some(Focus::Class(class)));
    };
    let tick = only_if(app.has_rows(), || {
        let is_averaged = !results.options.left_out.contains(&class);
        checkbox(unseen(&app.words().include_in_averages(label)), is_averaged, set_averaged)
    });
    let chooser = Button { class: "plain", tooltip: Some(label), ..Button::default() };
    block("class", [tick, chooser.showing(name(label), choose)])
}

fn value_cell(app: App, results: Results, how: &Tabulation, key: Key, is_stop: bool) -> AnyView {
    let (words, digits) = (how.language, how.digits.unwrap_or(3));
    let (value, shown) = (results.summary.report(results.options).get(key), results.text(key, digits));
    if let Key::Class(stat, class) = key
        && let Some(outcome) = Outcome::counted_by(stat)
        && app.has_file_rows()
    {
        let title = format!("{} · {}", words.outcome(outcome, false), results.summary.classes[class]);
        return rows_button(app, "link", &shown, title, Selection::Class(class, outcome));
    } else if value == Err(Undefined::Pending) {
        return button("link quiet", words.work_out(), move || app.look(|view| view.wants_details = true));
    } else if shown.is_empty() {
        return nothing();
    }
    let mut parts = vec![text("", &shown)];
    if how.with_intervals {
        parts.extend(results.interval_text(key, digits).map(|interval| text("interval", &interval)));
    } else if let (Ok(value), Key::Class(Stat::Precision | Stat::Recall | Stat::F1, _)) = (value, key) {
        parts.insert(0, styled("bar", format!("--share:{:.1}%", value * 100.0), Vec::new()));
    }
    explained(app, key, "cell", is_stop, parts)
}
