//! Tables.

use leptos::prelude::*;

/// A table that scrolls sideways where it must, by keyboard too.
#[component]
pub fn ScrollingTable(label: Signal<String>, class: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="scroller" tabindex="0" role="group" aria-label=label>
            <table class=class>{children()}</table>
        </div>
    }
    .into_any()
}

/// The head and body of a table of texts, each row headed by its first.
#[component]
pub fn PlainTable(header: Vec<String>, rows: Vec<Vec<String>>) -> impl IntoView {
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        view! {
            <tr>
                <th scope="row"><bdi>{cells.next()}</bdi></th>
                {cells.map(|cell| view! { <td><bdi>{cell}</bdi></td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <thead>
            <tr>{header.into_iter().map(|title| view! { <th scope="col"><bdi>{title}</bdi></th> }).collect_view()}</tr>
        </thead>
        <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
    }
    .into_any()
}
