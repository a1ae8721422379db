//! The main metrics for each value of a column.

use crate::analysis::SliceTable;
use crate::export::{SliceLine, SliceTexts};
use crate::figure::slice_plot;
use crate::metrics::Level;
use crate::session::Description;
use crate::settings::Role;
use crate::settings::{Filter, GroupBy, Settings};
use crate::ui::callback::when_settled;
use crate::ui::figures::Figure;
use crate::ui::reading::choice_button;
use crate::ui::state::{App, Target};
use crate::ui::widgets::{TableRow, block, button, live, paragraph, select, spring, stack, table, text, toolbar};
use crate::worker::{Reply, Request};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::iter::once;
use std::sync::Arc;

const MOST_LISTED: usize = 300;

#[derive(Clone, Copy)]
struct Slices {
    app: App,
    column: Memo<Option<usize>>,
    level: Memo<Level>,
    table: RwSignal<Option<Arc<SliceTable>>>,
    /// The number of the metric that orders the table and is plotted.
    metric: RwSignal<usize>,
}

pub fn slices(app: App) -> AnyView {
    let likeliest = move || app.shown.get()?.description.reading.groups.first().copied();
    let slices = Slices {
        app,
        column: Memo::new(move |_| app.slice_column.get().or_else(likeliest)),
        level: Memo::new(move |_| app.view.read().level),
        table: RwSignal::new(None),
        metric: RwSignal::new(0),
    };
    let watch = move || drop((slices.column.get(), slices.level.get(), app.options.get(), app.summary.get()));
    when_settled(watch, move || slices.refresh());
    let figure = Figure::new(app, "slices", move |setting, _| {
        let (table, metric) = slices.get().filter(|(table, _)| !table.rows.is_empty())?;
        Some(slice_plot(setting, &table, metric, app.summary.get_untracked()?.task, slices.level.get()))
    });
    let copy = button("", app.words().copy_table(), move || {
        if let Some(texts) = slices.texts() {
            app.copy_table(&texts.table());
        }
    });
    stack([
        toolbar([live(move || slices.column_select()), spring(), copy, figure.actions("")]),
        block("pair uneven", [live(move || slices.numbers()), figure.canvas()]),
    ])
}

impl Slices {
    fn refresh(self) {
        let Some(column) = self.column.try_get_untracked().flatten() else { return };
        spawn_local(async move {
            let reply = self.app.ask(Request::Slices { column }, &[]).await;
            self.table.try_set(if let Some(Reply::Slices(table)) = reply { Some(Arc::new(table)) } else { None });
        });
    }

    /// The table, and the number of a metric that it has.
    fn get(self) -> Option<(Arc<SliceTable>, usize)> {
        let table = self.table.get()?;
        let metric = self.metric.get().min(table.keys.len() - 1);
        Some((table, metric))
    }

    fn texts(self) -> Option<SliceTexts> {
        let ((table, metric), task) = (self.get()?, self.app.summary.get_untracked()?.task);
        Some(SliceTexts::new(&table, metric, task, self.level.get(), self.app.digits(), self.app.words()))
    }

    /// The columns that look like groups come first.
    fn column_select(self) -> Option<AnyView> {
        let (app, shown) = (self.app, self.app.shown.get()?);
        let Description { preview, reading, .. } = &shown.description;
        let is_other = |column: &usize| reading.roles.of(*column) == Role::Unused && !reading.groups.contains(column);
        let mut columns = reading.groups.clone();
        columns.extend((0..preview.names.len()).filter(is_other).take(MOST_LISTED));
        let options = columns.iter().map(|&column| (Some(column), preview.title(column)));
        Some(select(app.words().slice_by(), options, &self.column.get(), move |column| app.slice_column.set(column)))
    }

    fn numbers(self) -> Option<AnyView> {
        let (app, (_, sorted), texts) = (self.app, self.get()?, self.texts()?);
        let (words, column, shown) = (app.words(), self.column.get()?, app.shown.get()?);
        let title = |(key, title): (usize, &String)| {
            (button("sort", title, move || self.metric.set(key)), (key == sorted).then_some("ascending"))
        };
        let row = |row: &SliceLine| {
            let slice = Filter { by: GroupBy::Column(column), value: row.value.clone() };
            let is_chosen = shown.description.filters.contains(&slice);
            let toggle =
                move |all: &mut Settings| all.filters = Some((!is_chosen).then(|| slice.clone()).into_iter().collect());
            let filter = choice_button(app, Target::Shown, "link", &row.name, toggle);
            let metrics = row.metrics.iter().map(|(value, interval)| two_lines(value, interval.as_deref()));
            let cells = once(two_lines(&row.size, None)).chain(metrics);
            TableRow::new(if is_chosen { "focused" } else { "" }, filter, cells)
        };
        let spreads = once("").chain(texts.spreads.iter().map(String::as_str)).map(|spread| two_lines(spread, None));
        let spread = TableRow::new("average", two_lines(&texts.spread_name, None), spreads);
        let mut header = vec![(text("", &texts.column), None), (text("", "n"), None)];
        header.extend(texts.titles.iter().enumerate().map(title));
        Some(stack([
            table("numbers", words.slices(), header, texts.rows.iter().map(row).chain([spread])),
            paragraph("muted", &format!("{} {}", words.click_slice(), texts.note)),
        ]))
    }
}

/// A value, with its interval under it.
fn two_lines(value: &str, interval: Option<&str>) -> AnyView {
    block("two-lines", once(text("", value)).chain(interval.map(|interval| text("interval", interval))))
}
