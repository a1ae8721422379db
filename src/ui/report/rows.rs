//! The rows behind a cell, a count or a notice.

use crate::analysis::Selection;
use crate::locale::Language;
use crate::number;
use crate::page::{Shared, Shown};
use crate::problem::Place;
use crate::session::{Description, Export, RowPage};
use crate::settings::Role;
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::widgets::{Button, Dialog, Pager, Paging, PlainTable, ScrollingTable};
use crate::ui::words::{say, use_language};
use leptos::prelude::*;

/// The CSV has them all.
const MOST_COLUMNS: usize = 60;

/// Opens the dialog of rows under `title`.
#[component]
pub fn RowsButton(
    #[prop(into)] label: String,
    #[prop(into)] title: String,
    selection: Selection,
    #[prop(default = "link")] class: &'static str,
) -> impl IntoView {
    let actions = use_actions();
    let show = move |_| actions.run(|page| page.show_rows(title.clone(), selection, 0));
    view! { <button type="button" class=class on:click=show>{label}</button> }
}

#[component]
pub fn RowsDialog(shown: Signal<Shared<Shown>>, rows: Signal<Option<(String, Shared<RowPage>)>>) -> impl IntoView {
    let (actions, language) = (use_actions(), use_language());
    let title = part(rows, |rows| rows.as_ref().map(|(title, _)| title.clone()).unwrap_or_default());
    let page = move || rows.get().map(|(_, page)| page);
    let total = move || page().map_or(0, |page| page.total);
    let is_ranked = move || page().is_some_and(|page| page.rows.iter().any(|(_, sureness, _)| sureness.is_some()));
    let paging = Memo::new(move |_| Paging::new(page().map_or(0, |page| page.page), RowPage::ROWS, total()));
    let turn = move |to: usize| {
        page().inspect(|page| actions.run(|controller| controller.show_rows(title.get(), page.selection, to)));
    };
    let save = move || _ = page().inspect(|page| actions.export(Export::RowsCsv(page.selection)));
    let table = move || {
        let (header, rows) = texts(&shown.get().description, &*page()?, is_ranked(), language.get());
        Some(view! { <PlainTable header rows /> })
    };
    view! {
        <Show when=move || rows.read().is_some()>
            <Dialog title on_close=move || actions.run(|page| page.close_rows())>
                <div class="stack wide">
                    <div class="toolbar">
                        <p class="muted">{say(move |language| language.rows_found(total(), is_ranked()))}</p>
                        <span class="spring"></span>
                        <Pager paging on_turn=turn />
                        <Show when=move || total() != 0>
                            <Button label=say(Language::save_as_csv) on_click=save />
                        </Show>
                    </div>
                    <Show when=move || total() != 0>
                        <div class:ranked=is_ranked>
                            <ScrollingTable class="preview rows" label=say(Language::rows)>{table}</ScrollingTable>
                        </div>
                    </Show>
                </div>
            </Dialog>
        </Show>
    }
    .into_any()
}

/// The header and the rows.
fn texts(
    description: &Description,
    page: &RowPage,
    is_ranked: bool,
    words: Language,
) -> (Vec<String>, Vec<Vec<String>>) {
    let Description { files, preview, reading, .. } = description;
    // Many scores would push the other columns out of sight.
    let mut columns: Vec<usize> = (0..preview.names.len()).collect();
    columns.sort_by_key(|&column| reading.roles.scores.len() > 3 && reading.roles.of(column) == Role::Score);
    columns.truncate(MOST_COLUMNS);
    let mut header = vec![words.line().to_owned()];
    header.extend(is_ranked.then(|| words.sureness().to_owned()));
    header.extend(columns.iter().map(|&column| preview.title(column)));
    let row = |(place, sureness, cells): &(Place, Option<f64>, Vec<String>)| {
        let file = files.get(place.file as usize).filter(|_| files.len() > 1);
        let mut row = vec![file.map_or(place.line.to_string(), |file| format!("{file}:{}", place.line))];
        row.extend(is_ranked.then(|| sureness.map(|value| number::decimal(value, 4)).unwrap_or_default()));
        row.extend(columns.iter().map(|&column| cells.get(column).cloned().unwrap_or_default()));
        row
    };
    (header, page.rows.iter().map(row).collect())
}
