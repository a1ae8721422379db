//! Tables.

use super::elements::gathered;
use super::name;
use leptos::prelude::*;

pub struct TableRow {
    class: &'static str,
    head: AnyView,
    cells: Vec<AnyView>,
}

impl TableRow {
    pub fn new(class: &'static str, head: AnyView, cells: impl IntoIterator<Item = AnyView>) -> Self {
        Self { class, head, cells: gathered(cells) }
    }

    /// A row of plain text, headed by the first.
    pub fn of_texts(texts: &[impl AsRef<str>]) -> Self {
        Self::new("", name(texts[0].as_ref()), texts[1..].iter().map(|text| name(text.as_ref())))
    }
}

/// A column's title, and how the column is sorted if it is.
pub type Title = (AnyView, Option<&'static str>);

pub fn titles(titles: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Title> {
    gathered(titles.into_iter().map(|title| (name(title.as_ref()), None)))
}

/// A table of the class "spoken" is for screen readers alone.
pub fn table(class: &'static str, name: &str, header: Vec<Title>, rows: impl IntoIterator<Item = TableRow>) -> AnyView {
    table_element(class, name, header, gathered(rows))
}

fn table_element(class: &'static str, name: &str, header: Vec<Title>, rows: Vec<TableRow>) -> AnyView {
    let title = |(title, sort): Title| view! { <th scope="col" aria-sort=sort>{title}</th> }.into_any();
    let row = |TableRow { class, head, cells }| {
        let cells = gathered(cells.into_iter().map(|cell| view! { <td>{cell}</td> }.into_any()));
        view! { <tr class=class><th scope="row">{head}</th>{cells}</tr> }.into_any()
    };
    let (header, rows) = (gathered(header.into_iter().map(title)), gathered(rows.into_iter().map(row)));
    let (frame, stop) = if class == "spoken" { ("unseen", None) } else { ("scroller", Some("0")) };
    view! {
        <div class=frame tabindex=stop role="group" aria-label=name.to_owned()>
            <table class=class><thead><tr>{header}</tr></thead><tbody>{rows}</tbody></table>
        </div>
    }
    .into_any()
}
