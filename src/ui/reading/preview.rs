//! The first rows, and the role of each column.

use crate::locale::Language;
use crate::page::{RoleChoice, Shared, WhichFiles};
use crate::session::Description;
use crate::settings::{Answer, Role, Roles};
use crate::ui::actions::use_actions;
use crate::ui::widgets::{Pager, Paging, ScrollingTable, Select};
use crate::ui::words::say;
use leptos::prelude::*;

const COLUMNS_A_PAGE: usize = 40;

#[component]
pub fn Preview(
    description: Signal<Shared<Description>>,
    /// With it, each column's role can be changed.
    #[prop(optional)]
    files: Option<WhichFiles>,
) -> impl IntoView {
    let (actions, wanted) = (use_actions(), RwSignal::new(0));
    let paging = Memo::new(move |_| Paging::new(wanted.get(), COLUMNS_A_PAGE, description.read().preview.names.len()));
    // Roles that cannot be read yet are held here, for as long as the reading that they started from stands.
    let half_built = RwSignal::new(None::<(Shared<Description>, Roles)>);
    let held = Memo::new(move |_| half_built.get().filter(|(of, _)| *of == description.get()).map(|(_, roles)| roles));
    let roles = Memo::new(move |_| held.get().unwrap_or_else(|| description.read().reading.roles.clone()));
    let choose = move |files: WhichFiles, column: usize, choice: RoleChoice| {
        let description = description.get();
        let roles = choice.applied(&roles.get(), column, &description.preview, &description.reading.models);
        if RoleChoice::is_half_built(&roles) {
            half_built.set(Some((description, roles)));
        } else {
            half_built.set(None);
            actions.answer(files, Answer::Roles(roles));
        }
    };
    let title_of = move |column: usize| {
        description.with(|all| all.preview.names.get(column).map(|_| all.preview.title(column)).unwrap_or_default())
    };
    let role_select = move |files: WhichFiles, column: usize| {
        let options = move |language: Language| {
            let name = |choice| match choice {
                RoleChoice::Plain(role) => language.role(role).to_owned(),
                RoleChoice::OneMoreLabel(role) => language.one_more_label(role),
            };
            let offered = RoleChoice::offered(&roles.read(), column, &description.read().preview);
            offered.into_iter().map(|choice| (choice, name(choice))).collect()
        };
        view! {
            <Show when=move || description.read().matrix_rows_are_truth.is_none()>
                <Select label=say(move |language| language.role_of(&title_of(column))) is_label_unseen=true options
                    value=move || RoleChoice::Plain(roles.read().of(column))
                    on_change=move |choice| choose(files, column, choice) />
            </Show>
        }
    };
    let title = move |column: usize| {
        view! {
            <th scope="col">
                <div class="stack" class:used=move || roles.read().of(column) != Role::Unused>
                    <bdi>{move || title_of(column)}</bdi>
                    {files.map(|files| role_select(files, column))}
                </div>
            </th>
        }
    };
    let rows = move || {
        let (description, columns) = (description.get(), paging.get().range());
        let row = |(cells, line): (&Vec<String>, &u32)| {
            let cell = |column: usize| view! { <td><bdi>{cells.get(column).cloned()}</bdi></td> };
            view! { <tr><th scope="row" class="muted">{*line}</th>{columns.clone().map(cell).collect_view()}</tr> }
        };
        description.preview.rows.iter().zip(&description.preview.lines).map(row).collect_view()
    };
    view! {
        <Show when=move || !description.read().preview.rows.is_empty()>
            <ScrollingTable class="preview" label=say(Language::first_rows)>
                <thead>
                    <tr>
                        <th scope="col">{say(Language::line)}</th>
                        <For each=move || paging.get().range() key=|column| *column children=title />
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </ScrollingTable>
            <Pager paging on_turn=move |page| wanted.set(page) />
            <Show when=move || held.read().is_some()>
                <p class="notices" role="status">{say(Language::half_built)}</p>
            </Show>
        </Show>
    }
    .into_any()
}
