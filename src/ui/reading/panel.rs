//! "How this file was read": the first rows with each column's role, and every guess, to be changed.

use super::FileSettings;
use super::class_editor::ClassEditor;
use crate::dataset::{Meaning, Spare};
use crate::limits;
use crate::locale::Language;
use crate::page::{Shared, Shown, WhichFiles};
use crate::session::Description;
use crate::settings::{Answer, LabelTask, Roles, ScoreMeaning};
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::widgets::{Button, Checkbox, NumberField, Select, named};
use crate::ui::words::{say, use_language};
use leptos::prelude::*;

/// The classes that are offered as the owner of a lone score.
const MOST_OWNERS: usize = 200;
const TASKS: [LabelTask; 3] = [LabelTask::OneLabel, LabelTask::Multilabel, LabelTask::Continuous];

#[component]
pub fn Panel(
    shown: Signal<Shared<Shown>>,
    /// As they are shown.
    classes: Signal<Vec<String>>,
) -> impl IntoView {
    let description = part(shown, |shown| shown.description.clone());
    // A study has rows for all of its life or for none of it.
    let first = shown.get_untracked().meaning.clone()?;
    let meaning = part(shown, move |shown| shown.meaning.as_ref().unwrap_or(&first).clone());
    let panel = view! {
        <section class="card panel" aria-label=say(Language::reading_details)>
            <Show when=move || !description.read().settings.matrix.is_typed>
                <h2>{say(Language::columns)}</h2>
                <FileSettings description files=WhichFiles::Shown />
                <MeaningSettings description meaning classes />
                <SpareColumns description />
            </Show>
            <h2>{say(Language::classes)}</h2>
            <ClassEditor description meaning />
        </section>
    };
    Some(panel.into_any())
}

#[component]
fn MeaningSettings(
    description: Signal<Shared<Description>>,
    meaning: Signal<Meaning>,
    classes: Signal<Vec<String>>,
) -> impl IntoView {
    let (actions, roles) = (use_actions(), part(description, |description| description.reading.roles.clone()));
    let is_rows = move || description.read().matrix_rows_are_truth.is_none();
    let has_predictions = move || !roles.read().prediction.is_empty();
    let owners = move |language: Language| {
        let owner = |(key, name): (String, String)| {
            (Some(ScoreMeaning::Class(key)), language.score_meaning(&ScoreMeaning::Class(name)))
        };
        let confidence = has_predictions()
            .then(|| (Some(ScoreMeaning::Confidence), language.score_meaning(&ScoreMeaning::Confidence)));
        meaning.get().keys.into_iter().zip(classes.get()).take(MOST_OWNERS).map(owner).chain(confidence).collect()
    };
    let set_label_count = move |count| actions.reinterpret(|meaning| meaning.label_count = count);
    view! {
        <div class="toolbar">
            <Show when=is_rows>
                <Select label=say(Language::task) options=named(&TASKS, Language::label_task) value=move || meaning.read().task
                    on_change=move |task| actions.answer(WhichFiles::Shown, Answer::Task(task)) />
            </Show>
            <Show when=move || meaning.read().score.is_some()>
                <Select label=say(Language::score_is) options=owners value=move || meaning.read().score.clone()
                    on_change=move |score| actions.reinterpret(|meaning| meaning.score = score) />
            </Show>
            <Show when=move || meaning.read().counts_labels>
                <NumberField label=say(Language::number_of_labels) bounds=(0.0, limits::CLASSES as f64)
                    value=part(meaning, |meaning| Some(meaning.classes.len() as f64))
                    on_change=move |count: f64| set_label_count(Some(count as usize))
                    on_clear=move || set_label_count(None) />
            </Show>
            <Show when=is_rows>
                <Checkbox label=say(Language::merge_spellings)
                    is_checked=move || !description.read().settings.meaning.keep_apart
                    on_change=move |merges: bool| actions.reinterpret(|meaning| meaning.keep_apart = !merges) />
            </Show>
            <Show when=has_predictions>
                <Button label=say(Language::swap)
                    on_click=move || actions.answer(WhichFiles::Shown, Answer::Roles(roles.get().swapped())) />
            </Show>
        </div>
    }
}

/// Why each column that looks like labels, scores or counts is not used.
#[component]
fn SpareColumns(description: Signal<Shared<Description>>) -> impl IntoView {
    let (actions, language) = (use_actions(), use_language());
    move || {
        let (description, words) = (description.get(), language.get());
        let (reading, titles) = (&description.reading, description.titles());
        // A model's hundred score columns have one reason between them.
        let item = |run: &[(usize, Spare)]| {
            let (columns, why): (Vec<&str>, _) =
                (run.iter().map(|(column, _)| titles.column(*column)).collect(), run[0].1);
            let weighted = (why == Spare::Amount && reading.roles.weight.is_none()).then(|| {
                let roles = Roles { weight: Some(run[0].0), ..reading.roles.clone() };
                let weigh = move || actions.choose(WhichFiles::Shown, |settings| settings.roles = Some(roles.clone()));
                view! { " " <Button class="link" label=words.use_as_weight(columns[0]) on_click=weigh /> }
            });
            view! { <li><bdi class="strong">{words.list(&columns)}</bdi>{words.colon()}{words.why_spare(why)}{weighted}</li> }
        };
        let runs = reading.spare.chunk_by(|(_, first), (_, second)| first == second && *first != Spare::Amount);
        (!reading.spare.is_empty()).then(|| {
            view! {
                <h2>{words.unused_columns()}</h2>
                <ul class="spare" aria-label=words.unused_columns()>{runs.map(item).collect_view()}</ul>
            }
        })
    }
}
