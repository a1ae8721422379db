//! The report's card and its tabs.

use super::classes::{self, TableState};
use super::{compare, options, overall, rows_button, slices};
use crate::analysis::Selection;
use crate::ui::state::{App, Tab};
use crate::ui::widgets::{block, heading, live, only_if, section, segments, spring, toolbar};
use leptos::prelude::*;

pub fn card(app: App) -> AnyView {
    let (words, state) = (app.words(), TableState::default());
    let tab = Memo::new(move |_| app.tab.get());
    let tabs = live(move || {
        let has_groups = app.has_file_rows() && !app.shown.get()?.description.reading.groups.is_empty();
        let mut tabs = vec![(Tab::Classes, words.per_class()), (Tab::Overall, words.all_metrics())];
        if has_groups || app.slice_column.get().is_some() {
            tabs.push((Tab::Slices, words.slices()));
        }
        if app.has_file_rows() {
            tabs.push((Tab::Compare, words.compare()));
        }
        Some(segments(&tabs, tab.get(), move |tab| app.tab.set(tab)))
    });
    let mistakes = live(move || {
        let title = words.mistakes().to_owned();
        app.has_file_rows().then(|| rows_button(app, "link", words.see_mistakes(), title, Selection::Mistakes))
    });
    let tools = live(move || {
        matches!(tab.get(), Tab::Classes | Tab::Overall).then(|| {
            let columns = only_if(tab.get() == Tab::Classes, || options::columns_menu(app));
            block("actions", [columns, options::options_menu(app), classes::copy_menu(app, state)])
        })
    });
    // Each tab is built once, with signals and requests of its own, so each has a place of its own.
    let pane = move |own: Tab, draw: fn(App, TableState) -> AnyView| {
        live(move || (tab.get() == own).then(|| untrack(|| draw(app, state))))
    };
    let parts = [
        toolbar([block("unseen", [heading(words.report())]), tabs, mistakes, spring(), tools]),
        pane(Tab::Classes, classes::table_view),
        pane(Tab::Overall, |app, _| overall::overall(app)),
        pane(Tab::Slices, |app, _| slices::slices(app)),
        pane(Tab::Compare, |app, _| compare::compare(app)),
    ];
    section("card report", words.report(), parts)
}
