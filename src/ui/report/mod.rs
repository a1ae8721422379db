//! The numbers: headline figures, the report's tabs, their explanations, and the rows behind them.

mod classes;
mod compare;
mod explain;
mod headline;
mod options;
mod overall;
mod rows;
mod slices;

pub use explain::explanation;
pub use headline::headline;
pub use rows::rows_dialog;

use super::state::{App, Tab};
use super::widgets::{block, button, heading, live, only_if, section, segments, text};
use crate::analysis::Selection;
use crate::export::TextTable;
use crate::ui::browser::text_format;
use leptos::prelude::*;

pub fn card(app: App) -> AnyView {
    let words = app.words();
    let tab = Memo::new(move |_| app.tab.get());
    let tabs = live(move || {
        let can_slice = app.has_file_rows() && !app.shown.get()?.description.extras.slices.is_empty()
            || app.slice_column.read().is_some();
        let tabs = [
            (Tab::Classes, words.per_class(), true),
            (Tab::Overall, words.all_metrics(), true),
            (Tab::Slices, words.slices(), can_slice),
            (Tab::Compare, words.compare(), app.has_file_rows()),
        ];
        let tabs: Vec<_> =
            tabs.into_iter().filter(|(.., is_offered)| *is_offered).map(|(tab, label, _)| (tab, label)).collect();
        Some(segments(&tabs, tab.get(), move |tab| app.tab.set(tab)))
    });
    let mistakes = live(move || {
        app.has_file_rows().then(|| {
            button("link", words.see_mistakes(), move || app.show_rows(words.mistakes().into(), Selection::Mistakes, 0))
        })
    });
    let state = classes::TableState::default();
    let tools = live(move || {
        matches!(tab.get(), Tab::Classes | Tab::Overall).then(|| {
            block(
                "actions",
                vec![
                    only_if(tab.get() == Tab::Classes, || options::columns_menu(app)),
                    options::options_menu(app),
                    classes::copy_menu(app, state),
                ],
            )
        })
    });
    // Each tab is built once, with signals and requests of its own, so each has a place of its own.
    let pane = move |own: Tab, draw: fn(App, classes::TableState) -> AnyView| {
        live(move || (tab.get() == own).then(|| untrack(|| draw(app, state))))
    };
    let parts = vec![
        block(
            "toolbar",
            vec![block("unseen", vec![heading(words.report())]), tabs, mistakes, text("spring", ""), tools],
        ),
        pane(Tab::Classes, classes::table_view),
        pane(Tab::Overall, |app, _| overall::overall(app)),
        pane(Tab::Slices, |app, _| slices::slices(app)),
        pane(Tab::Compare, |app, _| compare::compare(app)),
    ];
    section("card report", words.report(), parts)
}

impl App {
    /// As cells for Excel, and as a three-line table for Word.
    fn copy_table(self, table: &TextTable) {
        self.copy(&[text_format("text/html", &table.html()), text_format("text/plain", &table.delimited('\t'))]);
    }

    /// Runs `refresh` now, and again whenever what `watch` reads has changed and come to rest.
    fn when_settled(self, watch: impl Fn() + 'static, refresh: impl Fn() + Copy + 'static) {
        let timer = StoredValue::new(None::<TimeoutHandle>);
        let stop = move || timer.try_get_value().flatten().into_iter().for_each(|timer| timer.clear());
        on_cleanup(stop);
        Effect::new(move |has_run: Option<()>| {
            watch();
            stop();
            match has_run {
                None => untrack(refresh),
                Some(()) => {
                    timer.set_value(set_timeout_with_handle(refresh, std::time::Duration::from_millis(120)).ok())
                }
            }
        });
    }
}
