//! The report's settings, and the bootstrap of rows.

use crate::dataset::Weighting;
use crate::metrics::{Level, Method, Stat, ZeroDivision};
use crate::ui::state::{App, Tab};
use crate::ui::widgets::{
    block, button, checkbox, live, number_field, paragraph, progress_bar, select, settings_menu, text,
};
use crate::worker::Request;
use leptos::prelude::*;
use leptos::task::spawn_local;

pub fn columns_menu(app: App) -> AnyView {
    let words = app.words();
    settings_menu(words.columns(), move || {
        let (preferences, options) = (app.preferences.get(), app.options.get());
        let tick = |stat: Stat| {
            checkbox(&words.column_heading(stat, &options), preferences.columns.contains(&stat), move |is_shown| {
                app.prefer(|preferences| {
                    preferences.columns.retain(|&each| each != stat);
                    preferences.columns.extend(is_shown.then_some(stat));
                });
            })
        };
        let intervals = checkbox(words.show_intervals(), preferences.table_intervals, move |is_shown| {
            app.prefer(|preferences| preferences.table_intervals = is_shown)
        });
        Some(block("stack", vec![intervals, block("form", Stat::ALL.map(tick).into())]))
    })
}

pub fn options_menu(app: App) -> AnyView {
    let words = app.words();
    settings_menu(words.options(), move || {
        let (options, level) = (app.options.get(), app.preferences.read().level);
        let rules = [ZeroDivision::Zero, ZeroDivision::One, ZeroDivision::LeaveOut]
            .map(|rule| (rule, words.zero_division(rule).to_owned()));
        let set_prevalence = move |prevalence: Option<f64>| {
            app.look(|view| view.options.prevalence = prevalence);
            app.prefer(|preferences| {
                let stats = [Stat::PpvAtPrevalence, Stat::NpvAtPrevalence];
                preferences.columns.retain(|stat| !stats.contains(stat));
                preferences.columns.extend(stats.into_iter().filter(|_| prevalence.is_some()));
            });
        };
        let fields = vec![
            select(words.digits(), (1..=6).map(|digits| (digits, digits.to_string())), &app.digits(), move |digits| {
                app.prefer(|preferences| preferences.digits = digits)
            }),
            select(
                words.confidence_level(),
                Level::ALL.map(|level| (level, format!("{}%", level.percent()))),
                &level,
                move |level| {
                    app.prefer(|preferences| preferences.level = level);
                    app.look(|view| view.level = level);
                },
            ),
            select(words.undefined_in_averages(), rules, &options.zero_division, move |rule| {
                app.look(|view| view.options.zero_division = rule)
            }),
            number_field(words.beta(), Some(options.beta), (0.01, 100.0), move |beta| {
                app.look(|view| view.options.beta = beta.unwrap_or(view.options.beta))
            }),
            number_field(words.prevalence(), options.prevalence, (0.0, 1.0), set_prevalence),
        ];
        Some(block("form", fields))
    })
}

/// Offers the intervals that need the rows, where intervals are on show or an id repeats.
pub fn resampling_bar(app: App) -> AnyView {
    let (words, group) = (app.words(), RwSignal::new(None::<Option<usize>>));
    let send = move |request| spawn_local(async move { drop(app.ask(request, &[]).await) });
    let method = Memo::new(move |_| app.intervals.read().method.filter(|&method| method != Method::CountBootstrap));
    live(move || {
        let shown = app.shown.get().filter(|_| app.has_file_rows())?;
        let (extras, preview) = (&shown.description.extras, &shown.description.preview);
        if !(app.preferences.read().table_intervals || app.tab.get() == Tab::Overall || extras.group.is_some()) {
            return None;
        } else if app.summary.read_untracked().as_ref()?.weighting == Weighting::SampleWeights {
            return Some(paragraph("muted", words.no_interval(crate::analysis::NoInterval::SampleWeights)));
        } else if let Some(share) = app.resampling.get() {
            let stop = move || {
                app.resampling.set(None);
                send(Request::StopResampling);
            };
            return Some(block(
                "toolbar offer",
                vec![
                    text("", words.resampling()),
                    progress_bar(words.resampling(), share),
                    button("", words.cancel(), stop),
                ],
            ));
        }
        let chosen = group
            .get()
            .filter(|column| column.is_none_or(|column| column < preview.names.len()))
            .unwrap_or(extras.group);
        let columns = (0..preview.names.len())
            .filter(|&column| shown.description.roles.of(column) == crate::detect::Role::Unused)
            .take(300);
        let units = [(None, words.single_rows().to_owned())]
            .into_iter()
            .chain(columns.map(|column| (Some(column), preview.title(column))));
        let start = move || {
            app.resampling.set(Some(0.0));
            app.prefer(|preferences| preferences.table_intervals = true);
            send(Request::Resample { group: chosen });
        };
        let said = match (method.get(), extras.group) {
            (Some(method), _) => words.resampled(words.method(method)),
            (None, Some(column)) => words.id_repeats(&preview.title(column)),
            (None, None) => words.needs_bootstrap().to_owned(),
        };
        Some(block(
            "toolbar offer",
            vec![
                text("", said),
                select(words.resample(), units, &chosen, move |column| group.set(Some(column))),
                button("", words.run_bootstrap(), start),
            ],
        ))
    })
}
