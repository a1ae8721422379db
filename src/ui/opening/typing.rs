//! Data with no file: pasted text, or counts typed into a grid. Both become a file and go the usual way.

use super::drops::is_in_field;
use crate::locale::Language;
use crate::page::CountGrid;
use crate::ui::actions::use_actions;
use crate::ui::widgets::{Button, Dialog, NumberField, ScrollingTable, Select, TextField};
use crate::ui::words::{say, use_language};
use crate::ui::{browser, part};
use leptos::ev;
use leptos::prelude::*;
use web_sys::SubmitEvent;

const EXAMPLE: &str = "y_true = [1, 0, 1, 1, 0]\ny_pred = [1, 0, 0, 1, 0]";
const LARGEST_COUNT: f64 = 1e12;

#[derive(Clone, Copy, PartialEq)]
pub enum Typing {
    Paste,
    Counts,
}

#[component]
pub fn TypingButtons(typing: RwSignal<Option<Typing>>, class: &'static str) -> impl IntoView {
    view! {
        <Button class label=say(Language::paste_or_type) on_click=move || typing.set(Some(Typing::Paste)) />
        <Button class label=say(Language::type_counts) on_click=move || typing.set(Some(Typing::Counts)) />
    }
}

/// What was typed is kept while it is closed, to be mended and sent again.
#[component]
pub fn TypingDialog(typing: RwSignal<Option<Typing>>) -> impl IntoView {
    let (pasted, grid) = (RwSignal::new(String::new()), RwSignal::new(CountGrid::default()));
    let on_done = Callback::new(move |()| typing.set(None));
    view! {
        <Show when=move || typing.get() == Some(Typing::Paste)>
            <Dialog title=say(Language::paste_or_type) on_close=on_done><PasteForm pasted on_done /></Dialog>
        </Show>
        <Show when=move || typing.get() == Some(Typing::Counts)>
            <Dialog title=say(Language::type_counts) on_close=on_done><CountsForm grid on_done /></Dialog>
        </Show>
    }
}

#[component]
fn PasteForm(pasted: RwSignal<String>, on_done: Callback<()>) -> impl IntoView {
    let (actions, language) = (use_actions(), use_language());
    // Wherever the focus has gone, the box is what a paste is for.
    let listener = window_event_listener(ev::paste, move |event| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| !text.is_empty() && !is_in_field(&event)) {
            event.prevent_default();
            pasted.set(text);
        }
    });
    on_cleanup(move || listener.remove());
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        actions.open(browser::file_of(language.get().pasted(), &pasted.get().into()));
        on_done.run(());
    };
    view! {
        <form class="narrow" on:submit=send>
            <label class="field stacked">
                <span>{say(Language::paste_hint)}</span>
                <textarea rows="5" autofocus spellcheck="false" placeholder=EXAMPLE bind:value=pasted></textarea>
            </label>
            <div class="toolbar"><button class="primary">{say(Language::show_results)}</button></div>
        </form>
    }
}

#[component]
fn CountsForm(grid: RwSignal<CountGrid>, on_done: Callback<()>) -> impl IntoView {
    let (actions, language, size) = (use_actions(), use_language(), part(grid, |grid| grid.size));
    let repeated = Memo::new(move |_| grid.read().repeated_name(language.get()));
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        if repeated.read().is_none() {
            let (grid, words) = (grid.get(), language.get());
            actions.open_with(browser::file_of(words.typed_counts(), &grid.csv(words).into()), grid.settings(words));
            on_done.run(());
        }
    };
    let title = move |class: usize| {
        let title = say(move |language| language.predicted_as(&grid.read().name(class, language)));
        view! { <th scope="col"><bdi>{title}</bdi></th> }
    };
    let rows = move || {
        let size = size.get();
        (0..size).map(|truth| view! { <CountsRow grid truth size /> }).collect_view()
    };
    let sizes = |_| (2..=CountGrid::MOST_CLASSES).map(|size| (size, size.to_string())).collect();
    let refusal = say(move |language| repeated.get().map(|name| language.two_classes_named(&name)).unwrap_or_default());
    view! {
        <form class="counts" on:submit=send>
            <Select label=say(Language::number_of_classes) options=sizes value=move || size.get()
                on_change=move |size| grid.write().size = size />
            <ScrollingTable class="grid" label=say(Language::confusion_matrix)>
                <thead>
                    <tr>
                        <th scope="col">{say(Language::true_class)}</th>
                        {move || (0..size.get()).map(title).collect_view()}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </ScrollingTable>
            <Show when=move || size.get() == CountGrid::MOST_CLASSES>
                <p class="muted">{say(Language::paste_larger_matrix)}</p>
            </Show>
            <div class="toolbar">
                <button class="primary">{say(Language::show_results)}</button>
                <p class="refused" role="alert">{refusal}</p>
            </div>
        </form>
    }
}

#[component]
fn CountsRow(grid: RwSignal<CountGrid>, truth: usize, size: usize) -> impl IntoView {
    let cell = move |predicted: usize| {
        let label = say(move |language| match size {
            2 => [["TP", "FN"], ["FP", "TN"]][truth][predicted].to_owned(),
            _ => grid.with(|grid| language.cell_name(&grid.name(truth, language), &grid.name(predicted, language))),
        });
        view! {
            <td>
                <NumberField label is_label_unseen={size > 2} is_count=true bounds=(0.0, LARGEST_COUNT)
                    value=part(grid, move |grid| grid.counts[truth][predicted])
                    on_change=move |count| grid.write().counts[truth][predicted] = Some(count)
                    on_clear=move || grid.write().counts[truth][predicted] = None />
            </td>
        }
    };
    view! {
        <tr>
            <th scope="row">
                <TextField label=say(move |language| language.name_of_class(truth + 1)) is_label_unseen=true
                    hint=say(move |language| grid.read().name(truth, language))
                    value=part(grid, move |grid| grid.names[truth].clone())
                    on_change=move |name| grid.write().names[truth] = name />
            </th>
            {(0..size).map(cell).collect_view()}
        </tr>
    }
}
