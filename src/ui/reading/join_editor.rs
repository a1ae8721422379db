//! How the rows of several files find each other.

use crate::locale::Language;
use crate::page::{Shared, WhichFiles};
use crate::read::Combine;
use crate::session::Description;
use crate::settings::{Answer, Pairing};
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::widgets::{Button, Select, named};
use crate::ui::words::say;
use leptos::prelude::*;

const MOST_LISTED: usize = 300;

/// The ids are sent together, since one file's new id seldom matches the other's old one.
#[component]
pub fn JoinEditor(description: Signal<Shared<Description>>, files: WhichFiles) -> impl IntoView {
    let actions = use_actions();
    let in_force = part(description, |description| match &description.combine {
        Some(Combine::Join { pairing, .. }) => Some(pairing.clone()),
        _ => None,
    });
    let count = part(description, |description| description.file_columns.len());
    let edited = RwSignal::new(None::<Pairing>);
    Effect::watch(move || description.track(), move |_, _, _| edited.set(None), false);
    let first_columns = move || Pairing::Ids(vec![0; count.get()]);
    let draft = Memo::new(move |_| edited.get().or(in_force.get()).unwrap_or_else(first_columns));
    let ids = part(draft, |draft| if let Pairing::Ids(ids) = draft { ids.clone() } else { Vec::new() });
    let id_select = move |file: usize| {
        let label = say(move |language| language.id_in(description.read().files.get(file).map_or("", String::as_str)));
        let options = move |_| {
            let titles = description.read().file_columns.get(file).cloned().unwrap_or_default();
            titles.into_iter().take(MOST_LISTED).enumerate().collect()
        };
        let set = move |column: usize| {
            let ids = ids.get().into_iter().enumerate().map(|(each, id)| if each == file { column } else { id });
            edited.set(Some(Pairing::Ids(ids.collect())));
        };
        view! { <Select label options value=move || ids.read().get(file).copied().unwrap_or(0) on_change=set /> }
    };
    let way = |language: Language, by_id| if by_id { language.id_columns() } else { language.row_order() };
    view! {
        <div class="toolbar">
            <Select label=say(Language::pair_rows_by) options=named(&[true, false], way)
                value=move || draft.get() != Pairing::RowOrder
                on_change=move |by_id| edited.set(Some(if by_id { first_columns() } else { Pairing::RowOrder })) />
            <For each=move || 0..ids.read().len() key=|file| *file children=id_select />
            <Show when=move || files == WhichFiles::Attempted || Some(draft.get()) != in_force.get()>
                <Button class="primary" label=say(Language::pair_rows)
                    on_click=move || actions.answer(files, Answer::Pairing(draft.get())) />
            </Show>
        </div>
    }
    .into_any()
}
