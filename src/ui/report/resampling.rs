//! The offer of a bootstrap of rows, and its progress.

use crate::analysis::NoInterval;
use crate::dataset::Weighting;
use crate::metrics::Method;
use crate::session::Description;
use crate::settings::Role;
use crate::ui::state::{App, Tab};
use crate::ui::widgets::{block, button, live, paragraph, progress_bar, select, text};
use crate::worker::Request;
use leptos::prelude::*;
use leptos::task::spawn_local;

const MOST_LISTED: usize = 300;

/// Offers the intervals that need the rows, where intervals are on show or an id repeats.
pub fn resampling_bar(app: App) -> AnyView {
    let unit = RwSignal::new(None);
    let method = Memo::new(move |_| app.intervals.get().method.filter(|&method| method != Method::CountBootstrap));
    live(move || {
        let shown = app.shown.get().filter(|_| app.has_file_rows())?;
        let shows_intervals = app.preferences.read().table_intervals || app.tab.get() == Tab::Overall;
        if !shows_intervals && shown.description.reading.subject.is_none() {
            None
        } else if app.summary.get_untracked()?.weighting == Weighting::SampleWeights {
            Some(paragraph("muted", app.words().no_interval(NoInterval::SampleWeights)))
        } else if let Some(share) = app.resampling.get() {
            Some(progress(app, share))
        } else {
            Some(offer(app, &shown.description, method.get(), unit))
        }
    })
}

fn send(app: App, request: Request) {
    spawn_local(async move { drop(app.ask(request, &[]).await) });
}

fn progress(app: App, share: f64) -> AnyView {
    let label = app.words().resampling();
    let cancel = button("", app.words().cancel(), move || {
        app.resampling.set(None);
        send(app, Request::StopResampling);
    });
    block("toolbar offer", [text("", label), progress_bar(label, share), cancel])
}

/// `unit` is what the user has chosen to resample: a column's groups or, with `None` inside, single rows.
fn offer(app: App, description: &Description, used: Option<Method>, unit: RwSignal<Option<Option<usize>>>) -> AnyView {
    let (words, Description { preview, reading, .. }) = (app.words(), description);
    let is_in_file = |column: &Option<usize>| column.is_none_or(|column| column < preview.names.len());
    let group = unit.get().filter(is_in_file).unwrap_or(reading.subject);
    let columns = (0..preview.names.len()).filter(|&column| reading.roles.of(column) == Role::Unused).take(MOST_LISTED);
    let mut units = vec![(None, words.single_rows().to_owned())];
    units.extend(columns.map(|column| (Some(column), preview.title(column))));
    let said = match (used, reading.subject) {
        (Some(method), _) => words.resampled(words.method(method)),
        (None, Some(column)) => words.id_repeats(&preview.title(column)),
        (None, None) => words.needs_bootstrap().to_owned(),
    };
    let list = select(words.resample(), units, &group, move |column| unit.set(Some(column)));
    let start = button("", words.run_bootstrap(), move || {
        app.resampling.set(Some(0.0));
        app.prefer(|preferences| preferences.table_intervals = true);
        send(app, Request::Resample { group });
    });
    block("toolbar offer", [text("", &said), list, start])
}
