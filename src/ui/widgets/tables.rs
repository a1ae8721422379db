//! Tables, and paging through long ones.

use super::{block, name, only_if, sign_button, text};
use leptos::prelude::*;

pub struct TableRow {
    pub class: &'static str,
    /// The first cell heads the row.
    pub cells: Vec<AnyView>,
}

impl From<Vec<AnyView>> for TableRow {
    fn from(cells: Vec<AnyView>) -> Self {
        Self { class: "", cells }
    }
}

/// Each header cell comes with how its column is sorted, if it is.
pub fn table(
    class: &'static str,
    name: &str,
    header: Vec<(AnyView, Option<&'static str>)>,
    rows: Vec<TableRow>,
) -> AnyView {
    let row = |TableRow { class, cells }| {
        let mut cells = cells.into_iter();
        view! { <tr class=class><th scope="row">{cells.next()}</th>{cells.map(|cell| view! { <td>{cell}</td> }).collect::<Vec<_>>()}</tr> }
    };
    let header: Vec<_> =
        header.into_iter().map(|(cell, sort)| view! { <th scope="col" aria-sort=sort>{cell}</th> }).collect();
    let (frame, stop) = if class == "spoken" { ("unseen", None) } else { ("scroller", Some("0")) };
    view! {
        <div class=frame tabindex=stop role="group" aria-label=name.to_owned()>
            <table class=class><thead><tr>{header}</tr></thead><tbody>{rows.into_iter().map(row).collect::<Vec<_>>()}</tbody></table>
        </div>
    }
    .into_any()
}

pub fn titles<T: AsRef<str>>(titles: impl IntoIterator<Item = T>) -> Vec<(AnyView, Option<&'static str>)> {
    titles.into_iter().map(|title| (name(title.as_ref()), None)).collect()
}

/// Steps through `total` things, `per_page` at a time.
pub fn pager(
    words: crate::locale::Language,
    page: usize,
    per_page: usize,
    total: usize,
    go: impl Fn(usize) + Clone + 'static,
) -> AnyView {
    let (last, back) = (total.saturating_sub(1) / per_page, go.clone());
    only_if(last > 0, || {
        let range = text("muted", words.range_of(page * per_page + 1, total.min((page + 1) * per_page), total));
        block(
            "pager",
            vec![
                sign_button("‹", words.previous_page(), move || back(page.checked_sub(1).unwrap_or(last))),
                range,
                sign_button("›", words.next_page(), move || go((page + 1) % (last + 1))),
            ],
        )
    })
}
