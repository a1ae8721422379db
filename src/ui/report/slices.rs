//! The main metrics for each value of a column.

use crate::analysis::{SliceRow, SliceTable};
use crate::detect::Role;
use crate::export::slices_table;
use crate::figure::slice_plot;
use crate::ui::figures::Figure;
use crate::ui::state::{App, Target};
use crate::ui::widgets::{TableRow, block, button, live, paragraph, select, table, text};
use crate::worker::{Reply, Request, Slice};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;

pub fn slices(app: App) -> AnyView {
    let (words, slices, metric) = (app.words(), RwSignal::new(None::<Arc<SliceTable>>), RwSignal::new(0));
    let column = Memo::new(move |_| {
        app.slice_column.get().or_else(|| app.shown.get()?.description.extras.slices.first().copied())
    });
    let refresh = move || {
        let Some(column) = column.try_get_untracked().flatten() else { return };
        spawn_local(async move {
            let reply = app.ask(Request::Slices { column }, &[]).await;
            slices.try_set(if let Some(Reply::Slices(table)) = reply { Some(Arc::new(table)) } else { None });
        });
    };
    let level = Memo::new(move |_| app.view.read().level);
    app.when_settled(move || drop((column.get(), level.get(), app.options.get(), app.summary.get())), refresh);
    let index = move |table: &SliceTable| metric.get().min(table.keys.len() - 1);
    let figure = Figure::new(app, "slices", move |setting, _| {
        let table = slices.get().filter(|table| !table.rows.is_empty())?;
        Some(slice_plot(setting, &table, index(&table), app.summary.get_untracked()?.task, level.get()))
    });
    let as_text = move || {
        slices
            .get()
            .zip(app.summary.get_untracked())
            .map(|(table, summary)| slices_table(&table, index(&table), summary.task, level.get(), app.digits(), words))
    };
    let choice = live(move || {
        let shown = app.shown.get()?;
        let description = &shown.description;
        let others = (0..description.preview.names.len())
            .filter(|column| {
                description.roles.of(*column) == Role::Unused && !description.extras.slices.contains(column)
            })
            .take(300);
        let columns = description
            .extras
            .slices
            .iter()
            .copied()
            .chain(others)
            .map(|column| (Some(column), description.preview.title(column)));
        Some(select(words.slice_by(), columns, &column.get(), move |column| app.slice_column.set(column)))
    });
    let numbers = live(move || {
        let (table_of_slices, texts, chosen) =
            (slices.get()?, as_text()?, app.shown.get()?.description.choices.slice.clone());
        let (sorted, column) = (index(&table_of_slices), column.get()?);
        let title = |(at, title): (usize, &String)| match at.checked_sub(2) {
            Some(key) => (button("sort", title, move || metric.set(key)), (key == sorted).then_some("ascending")),
            None => (text("", title), None),
        };
        let cells = |texts: &[String]| {
            texts
                .iter()
                .map(|cell| {
                    block(
                        "two-lines",
                        cell.splitn(2, " (")
                            .zip(["", "interval"])
                            .map(|(part, class)| text(class, part.trim_end_matches(')')))
                            .collect(),
                    )
                })
                .collect::<Vec<_>>()
        };
        let row = |(row, texts): (&SliceRow, &Vec<String>)| {
            let slice = Slice { column, value: row.value.clone() };
            let is_chosen = chosen.as_ref() == Some(&slice);
            let filter = button("link", &texts[0], move || {
                app.choose(Target::Shown, |choices| choices.slice = (!is_chosen).then(|| slice.clone()))
            });
            TableRow {
                class: if is_chosen { "focused" } else { "" },
                cells: [filter].into_iter().chain(cells(&texts[1..])).collect(),
            }
        };
        let rows = table_of_slices
            .worst_first(sorted)
            .into_iter()
            .zip(&texts.rows)
            .map(row)
            .chain(texts.averages.iter().map(|texts| TableRow { class: "average", cells: cells(texts) }));
        Some(block(
            "stack",
            vec![
                table("numbers", words.slices(), texts.header.iter().enumerate().map(title).collect(), rows.collect()),
                paragraph("muted", format!("{} {}", words.click_slice(), texts.note)),
            ],
        ))
    });
    let copy = button("", words.copy_table(), move || as_text().iter().for_each(|table| app.copy_table(table)));
    block(
        "stack",
        vec![
            block("toolbar", vec![choice, text("spring", ""), copy, figure.actions("")]),
            block("pair uneven", vec![numbers, figure.canvas()]),
        ],
    )
}
