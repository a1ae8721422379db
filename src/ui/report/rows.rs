//! The rows behind a cell, a count or a notice.

use crate::detect::Role;
use crate::number;
use crate::problem::Place;
use crate::sorting::Sort;
use crate::ui::state::App;
use crate::ui::widgets::{self, block, button, name, only_if, pager, paragraph, table, text, titles};
use crate::worker::{Export, RowPage};
use leptos::prelude::*;

/// The CSV has them all.
const MOST_COLUMNS: usize = 60;

pub fn rows_dialog(app: App) -> AnyView {
    let words = app.words();
    let content = move || {
        let ((title, page), shown) = (app.rows.get()?, app.shown.get()?);
        let (description, selection) = (&shown.description, page.selection);
        let mut columns: Vec<usize> = (0..description.preview.names.len()).collect();
        columns
            .order_by_key(|&column| description.roles.scores.len() > 3 && description.roles.of(column) == Role::Score);
        columns.truncate(MOST_COLUMNS);
        let is_ranked = page.rows.iter().any(|(_, sureness, _)| sureness.is_some());
        let header = [words.line().to_owned()]
            .into_iter()
            .chain(is_ranked.then(|| words.sureness().to_owned()))
            .chain(columns.iter().map(|&column| description.preview.title(column)));
        let row = |(place, sureness, cells): &(Place, Option<f64>, Vec<String>)| {
            let file = description.files.get(place.file as usize).filter(|_| description.files.len() > 1);
            let line = text("muted", file.map_or(place.line.to_string(), |file| format!("{file}:{}", place.line)));
            let sureness =
                is_ranked.then(|| text("strong", sureness.map(|value| number::decimal(value, 4)).unwrap_or_default()));
            [line]
                .into_iter()
                .chain(sureness)
                .chain(columns.iter().map(|&column| name(cells.get(column).map_or("", String::as_str))))
                .collect::<Vec<_>>()
                .into()
        };
        let heading = title.clone();
        let foot = vec![
            paragraph("muted", words.rows_found(page.total, is_ranked)),
            text("spring", ""),
            pager(words, page.page, RowPage::ROWS, page.total, move |to| app.show_rows(heading.clone(), selection, to)),
            only_if(page.total > 0, || {
                button("", words.save_as_csv(), move || app.save(Export::RowsCsv(selection), "-rows.csv"))
            }),
        ];
        let rows = only_if(page.total > 0, || {
            table("preview rows", words.rows(), titles(header), page.rows.iter().map(row).collect())
        });
        Some((title, block("stack wide", vec![block("toolbar", foot), rows])))
    };
    widgets::dialog(words.close(), content, move || app.rows.set(None))
}
