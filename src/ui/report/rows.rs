//! The rows behind a cell, a count or a notice.

use crate::analysis::Selection;
use crate::number;
use crate::problem::Place;
use crate::session::{Description, Export, RowPage};
use crate::settings::Role;
use crate::ui::state::App;
use crate::ui::widgets::{
    Page, TableRow, block, button, dialog, name, only_if, paragraph, spring, table, text, titles, toolbar,
};
use leptos::prelude::*;

/// The CSV has them all.
const MOST_COLUMNS: usize = 60;

/// Opens the dialog of rows under `title`.
pub fn rows_button(app: App, class: &'static str, label: &str, title: String, selection: Selection) -> AnyView {
    button(class, label, move || app.show_rows(title.clone(), selection, 0))
}

pub fn rows_dialog(app: App) -> AnyView {
    let words = app.words();
    let content = move || {
        let ((title, page), shown) = (app.rows.get()?, app.shown.get()?);
        let (selection, heading) = (page.selection, title.clone());
        let is_ranked = page.rows.iter().any(|(_, sureness, _)| sureness.is_some());
        let turn = move |to| app.show_rows(heading.clone(), selection, to);
        let save = move || app.save(Export::RowsCsv(selection));
        let top = toolbar([
            paragraph("muted", &words.rows_found(page.total, is_ranked)),
            spring(),
            Page::new(page.page, RowPage::ROWS, page.total).pager(words, turn),
            only_if(page.total > 0, || button("", words.save_as_csv(), save)),
        ]);
        let rows = only_if(page.total > 0, || rows_table(app, &shown.description, &page, is_ranked));
        Some((title, block("stack wide", [top, rows])))
    };
    dialog(app, content, |app| app.rows.set(None))
}

fn rows_table(app: App, description: &Description, page: &RowPage, is_ranked: bool) -> AnyView {
    let (words, Description { files, preview, reading, .. }) = (app.words(), description);
    let roles = &reading.roles;
    // Many scores would push the other columns out of sight.
    let mut columns: Vec<usize> = (0..preview.names.len()).collect();
    columns.sort_by_key(|&column| roles.scores.len() > 3 && roles.of(column) == Role::Score);
    columns.truncate(MOST_COLUMNS);
    let mut header = vec![words.line().to_owned()];
    header.extend(is_ranked.then(|| words.sureness().to_owned()));
    header.extend(columns.iter().map(|&column| preview.title(column)));
    let row = |(place, sureness, cells): &(Place, Option<f64>, Vec<String>)| {
        let file = files.get(place.file as usize).filter(|_| files.len() > 1);
        let line = file.map_or(place.line.to_string(), |file| format!("{file}:{}", place.line));
        let sureness = sureness.map(|value| number::decimal(value, 4)).unwrap_or_default();
        let sureness = is_ranked.then(|| text("strong", &sureness));
        let cells = columns.iter().map(|&column| name(cells.get(column).map_or("", String::as_str)));
        TableRow::new("", text("muted", &line), sureness.into_iter().chain(cells))
    };
    table("preview rows", words.rows(), titles(header), page.rows.iter().map(row))
}
