//! Renaming, merging and declaring classes, and matching scores to them.

use crate::dataset::Meaning;
use crate::locale::Language;
use crate::page::{Shared, listed_names};
use crate::session::Description;
use crate::settings::LabelTask;
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::widgets::{Checkbox, Pager, Paging, ScrollingTable, Select, TextArea, TextField};
use crate::ui::words::say;
use leptos::prelude::*;

const CLASSES_A_PAGE: usize = 12;

#[component]
pub fn ClassEditor(description: Signal<Shared<Description>>, meaning: Signal<Meaning>) -> impl IntoView {
    let (actions, wanted) = (use_actions(), RwSignal::new(0));
    let paging = Memo::new(move |_| Paging::new(wanted.get(), CLASSES_A_PAGE, meaning.read().classes.len()));
    let name_all = move |text: String| {
        actions.reinterpret(|choices| choices.name_all(&meaning.read().classes, &listed_names(&text)));
    };
    view! {
        <div class="pair">
            <div class="stack">
                <ScrollingTable class="classes" label=say(Language::classes)>
                    <thead>
                        <tr>
                            <th scope="col">{say(Language::in_file)}</th>
                            <th scope="col">{say(Language::shown_as)}</th>
                            <th scope="col">{say(Language::unlabelled)}</th>
                            <Show when=move || !meaning.read().score_classes.is_empty()>
                                <th scope="col">{say(Language::scores)}</th>
                            </Show>
                        </tr>
                    </thead>
                    <tbody>
                        <For each=move || meaning.get().classes[paging.get().range()].to_vec() key=String::clone
                            children=move |class| view! { <ClassRow class description meaning /> } />
                    </tbody>
                </ScrollingTable>
                <Pager paging on_turn=move |page| wanted.set(page) />
                <p class="muted">{say(Language::same_name_merges)}</p>
            </div>
            <div class="stack">
                <TextArea label=say(Language::paste_names) hint="cat\ndog\nfox" on_change=name_all />
                <TextField label=say(Language::absent_classes)
                    value=part(description, |description| description.settings.meaning.declared.join(", "))
                    on_change=move |text: String| actions.reinterpret(|choices| choices.declared = listed_names(&text)) />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn ClassRow(
    /// As the file names it.
    class: String,
    description: Signal<Shared<Description>>,
    meaning: Signal<Meaning>,
) -> impl IntoView {
    let (actions, class) = (use_actions(), Signal::stored(class));
    let renamed = part(description, move |description| {
        let name = description.settings.meaning.name_of(&class.read()).to_owned();
        if name == *class.read() { String::new() } else { name }
    });
    let rename = move |name: String| {
        actions.reinterpret(|choices| choices.rename(&class.read(), Some(name.trim()).filter(|name| !name.is_empty())));
    };
    view! {
        <tr>
            <th scope="row"><bdi>{class}</bdi></th>
            <td>
                <TextField label=say(move |language| language.new_name_for(&class.read())) is_label_unseen=true
                    hint=class value=renamed on_change=rename />
            </td>
            <td>
                <Show when=move || meaning.read().task != LabelTask::Continuous>
                    <Checkbox label=say(move |language| language.mark_unlabelled(&class.read())) is_label_unseen=true
                        is_checked=move || description.read().settings.meaning.unlabelled.contains(&class.read())
                        on_change=move |is_marked| actions.reinterpret(|all| all.set_unlabelled(&class.read(), is_marked)) />
                </Show>
            </td>
            <Show when=move || !meaning.read().score_classes.is_empty()>
                <td><ScoreSelect class description owners=part(meaning, |meaning| meaning.score_classes.clone()) /></td>
            </Show>
        </tr>
    }
}

/// Which of the scores is this class's.
#[component]
fn ScoreSelect(
    class: Signal<String>,
    description: Signal<Shared<Description>>,
    /// The class of each score.
    owners: Signal<Vec<String>>,
) -> impl IntoView {
    let actions = use_actions();
    let own = move || owners.read().iter().position(|owner| *owner == *class.read());
    let options = move |language: Language| {
        let Description { reading, preview, .. } = &*description.get();
        let title = |at: usize| match reading.roles.scores[..] {
            [column] => format!("{}[{at}]", preview.title(column)),
            ref columns => columns.get(at).map(|&column| preview.title(column)).unwrap_or_default(),
        };
        let none = own().is_none().then(|| (None, language.none().to_owned()));
        none.into_iter().chain((0..owners.read().len()).map(|at| (Some(at), title(at)))).collect()
    };
    let choose = move |chosen: Option<usize>| {
        let mut owners = owners.get();
        match (chosen, own()) {
            (Some(chosen), Some(own)) => owners.swap(chosen, own),
            (Some(chosen), None) => owners[chosen] = class.get(),
            (None, _) => {}
        }
        actions.reinterpret(|choices| choices.score_classes = Some(owners));
    };
    view! {
        <Select label=say(move |language| language.score_of(&class.read())) is_label_unseen=true options value=own
            on_change=choose />
    }
}
