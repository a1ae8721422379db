//! The per-class table.

use super::explain::explained;
use super::options;
use crate::analysis::{Focus, Outcome, Selection};
use crate::export::{Results, Tabulation, TextTable, classification_report};
use crate::metrics::{Key, Stat};
use crate::sorting::Sort;
use crate::ui::browser::{self, lower_case};
use crate::ui::state::App;
use crate::ui::widgets::{
    TableRow, block, button, checkbox, live, menu, name, only_if, pager, paragraph, search_field, table, text, unseen,
};
use leptos::prelude::*;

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
                classes.order_by(|&a, &b| value(a).total_cmp(&value(b)));
            }
            None if is_falling => classes.reverse(),
            None => {}
        }
        classes
    }
}

/// The chosen columns, less those that need scores which this file lacks.
fn stats(app: App, results: Results) -> Vec<Stat> {
    let has_scores = results.summary.report(results.options).has_scores();
    Stat::ALL
        .into_iter()
        .filter(|stat| app.preferences.read().columns.contains(stat) && (has_scores || !stat.needs_scores()))
        .collect()
}

fn tabulate<T>(
    app: App,
    state: TableState,
    digits: Option<usize>,
    make: impl FnOnce(Results, &Tabulation) -> T,
) -> Option<T> {
    app.with_results(|results| {
        let (classes, stats, with_intervals) =
            (state.classes(app, results), stats(app, results), app.preferences.read().table_intervals);
        make(
            results,
            &Tabulation {
                classes: &classes,
                stats: &stats,
                digits,
                with_intervals,
                is_tuned: app.is_tuned(),
                language: app.style.read().language.unwrap_or(app.words()),
            },
        )
    })
}

pub fn copy_menu(app: App, state: TableState) -> AnyView {
    let words = app.words();
    let table = move |digits| {
        tabulate(app, state, digits, |results, how| {
            if app.tab.get() == crate::ui::state::Tab::Overall {
                results.overall_table(how)
            } else {
                results.table(how)
            }
        })
        .unwrap_or_default()
    };
    let as_text = move |write: fn(&TextTable) -> String| move || app.copy_text(&write(&table(Some(app.digits()))));
    let scikit = move || {
        tabulate(app, state, None, |results, how| {
            app.copy_text(&classification_report(results.summary, results.options, how.classes, app.digits()))
        })
        .unwrap_or_default()
    };
    let items = vec![
        button("item", words.for_word_excel(), move || app.copy_table(&table(Some(app.digits())))),
        button("item", "Markdown", as_text(TextTable::markdown)),
        button("item", "LaTeX", as_text(TextTable::latex)),
        button("item", "classification_report", scikit),
        button("item", words.save_as_csv(), move || {
            browser::save_text(&format!("{}-report.csv", app.name()), &table(None).delimited(','))
        }),
    ];
    menu("list", words.copy_as(), items)
}

pub fn table_view(app: App, state: TableState) -> AnyView {
    let words = app.words();
    let is_long =
        Memo::new(move |_| app.summary.read().as_ref().is_some_and(|summary| summary.classes.len() > CLASSES_A_PAGE));
    let search = live(move || {
        let on_input = move |wanted| {
            state.search.set(wanted);
            state.page.set(0);
        };
        is_long.get().then(|| {
            block("toolbar", vec![search_field(words.filter_classes(), &state.search.get_untracked(), on_input)])
        })
    });
    let focus = Memo::new(move |_| app.plot.get().map(|plot| plot.focus));
    let body = live(move || {
        tabulate(app, state, Some(app.digits()), |results, how| {
            let (summary, how) = (results.summary, &Tabulation { language: words, ..*how });
            let wanted = if is_long.get() { lower_case(state.search.get().trim()) } else { String::new() };
            let classes: Vec<usize> = how
                .classes
                .iter()
                .copied()
                .filter(|&class| wanted.is_empty() || lower_case(&summary.classes[class]).contains(&wanted))
                .collect();
            let page = state.page.get().min(classes.len().saturating_sub(1) / CLASSES_A_PAGE);
            let shown = &classes[page * CLASSES_A_PAGE..classes.len().min((page + 1) * CLASSES_A_PAGE)];
            let current = state.current.get().filter(|class| shown.contains(class)).or(shown.first().copied());
            let class_row =
                |&class: &usize| TableRow {
                    class: if focus.get() == Some(Focus::Class(class)) { "focused" } else { "" },
                    cells: [class_cell(app, state, results, class)]
                        .into_iter()
                        .chain(how.stats.iter().map(|&stat| {
                            value_cell(app, results, how, Key::Class(stat, class), current == Some(class))
                        }))
                        .collect(),
                };
            let average_row = |average| TableRow {
                class: "average",
                cells: [text("", words.average(average))]
                    .into_iter()
                    .chain(
                        how.stats.iter().map(|&stat| value_cell(app, results, how, Key::Average(stat, average), true)),
                    )
                    .collect(),
            };
            let header = [None]
                .into_iter()
                .chain(how.stats.iter().copied().map(Some))
                .map(|stat| sort_button(app, state, results, stat))
                .collect();
            let rows = shown.iter().map(class_row).chain(results.averages().map(average_row)).collect();
            let foot = vec![
                paragraph("muted", results.note(how)),
                text("spring", ""),
                pager(words, page, CLASSES_A_PAGE, classes.len(), move |to| state.page.set(to)),
            ];
            block("stack", vec![table("numbers", words.per_class(), header, rows), block("toolbar", foot)])
        })
    });
    block("stack", vec![search, body, options::resampling_bar(app)])
}

fn sort_button(app: App, state: TableState, results: Results, stat: Option<Stat>) -> (AnyView, Option<&'static str>) {
    let (words, (sorted, is_falling)) = (app.words(), state.sort.get());
    let title = stat.map_or(words.class().to_owned(), |stat| words.column_heading(stat, results.options));
    let sort = (sorted == stat && (stat.is_some() || is_falling)).then_some(if is_falling {
        "descending"
    } else {
        "ascending"
    });
    (button("sort", &title, move || state.sort.set((stat, sorted == stat && !is_falling))), sort)
}

fn class_cell(app: App, state: TableState, results: Results, class: usize) -> AnyView {
    let label = &results.summary.classes[class];
    let set_averaged = move |is_averaged: bool| {
        app.look(|view| {
            view.options.left_out.retain(|&each| each != class);
            view.options.left_out.extend((!is_averaged).then_some(class));
            view.options.left_out.order();
        });
    };
    let choose = move |_| {
        state.current.set(Some(class));
        app.look(|view| view.focus = Some(Focus::Class(class)));
    };
    let tick = only_if(app.has_rows(), || {
        checkbox(
            &unseen(&app.words().include_in_averages(label)),
            !results.options.left_out.contains(&class),
            set_averaged,
        )
    });
    block(
        "class",
        vec![
            tick,
            view! { <button type="button" class="plain" title=label.clone() on:click=choose>{name(label)}</button> }
                .into_any(),
        ],
    )
}

fn value_cell(app: App, results: Results, how: &Tabulation, key: Key, is_stop: bool) -> AnyView {
    let (words, digits) = (app.words(), how.digits.unwrap_or(3));
    let (value, shown) = (results.summary.report(results.options).get(key), results.text(key, digits));
    if let Key::Class(stat @ (Stat::Tp | Stat::Fp | Stat::Fn | Stat::Tn), class) = key
        && app.has_file_rows()
    {
        let outcome = [Outcome::Tp, Outcome::Fp, Outcome::Fn, Outcome::Tn][stat as usize - Stat::Tp as usize];
        let title = format!("{} · {}", words.outcome(outcome, false), results.summary.classes[class]);
        return button("link", &shown, move || app.show_rows(title.clone(), Selection::Class(class, outcome), 0));
    } else if value == Err(crate::metrics::Undefined::Pending) {
        return button("link quiet", words.work_out(), move || app.look(|view| view.wants_details = true));
    }
    let bar = value
        .ok()
        .filter(|_| matches!(key, Key::Class(Stat::Precision | Stat::Recall | Stat::F1, _)) && !how.with_intervals);
    let bar = bar.map(|value| {
        view! { <span class="bar"><span style:width=format!("{}%", value * 100.0)></span></span> }.into_any()
    });
    let interval = how
        .with_intervals
        .then(|| results.interval_text(key, digits))
        .flatten()
        .map(|interval| text("interval", interval));
    only_if(!shown.is_empty(), || {
        explained(app, key, "cell", is_stop, bar.into_iter().chain([text("", shown.clone())]).chain(interval).collect())
    })
}
