//! The cards that answer a question in one click, and the editors for any other answer.

use super::candidate_card::CandidateCard;
use crate::locale::Language;
use crate::page::{Shared, WhichFiles};
use crate::problem::{Histogram, Question};
use crate::session::{Candidate, Description};
use crate::settings::Answer;
use crate::ui::actions::use_actions;
use crate::ui::reading::{CutoffEditor, JoinEditor, RoleSelects};
use crate::ui::widgets::{Button, Pager, Paging, Select};
use crate::ui::words::say;
use leptos::prelude::*;

const PAIRS_A_PAGE: usize = 24;

#[component]
pub fn Answers(question: Question, candidates: Vec<Candidate>, description: Shared<Description>) -> impl IntoView {
    let actions = use_actions();
    let titles = Shared::from(description.titles());
    let is_about = |test: fn(&Answer) -> bool| candidates.iter().any(|candidate| test(&candidate.answer));
    let editor = match question {
        Question::SameRows => Some(
            view! {
                <div class="toolbar">
                    <Button class="primary" label=say(Language::compare_them)
                        on_click=move || actions.run(|page| page.open_as_models()) />
                </div>
            }
            .into_any(),
        ),
        Question::WhichScoreClasses { columns, classes } => {
            let pair = |(at, column): (usize, &String)| (column.clone(), classes.get(at).unwrap_or(column).clone());
            let pairs = columns.iter().enumerate().map(pair).collect();
            let answer = |pairs: Vec<_>| Answer::ScoreClasses(pairs.into_iter().map(|(_, class)| class).collect());
            Some(view! { <PairsForm pairs classes answer /> }.into_any())
        }
        Question::HowClassesPair { truths, suggested } => {
            Some(view! { <PairsForm pairs=suggested classes=truths answer=Answer::Pairs /> }.into_any())
        }
        Question::WhereToCutScore { histogram, .. } => {
            Some(view! { <CutForm histogram is_of_values=false /> }.into_any())
        }
        Question::WhereToCutValues { histogram, .. } => {
            Some(view! { <CutForm histogram is_of_values=true /> }.into_any())
        }
        _ if question == Question::HowRowsPair || is_about(|answer| matches!(answer, Answer::Pairing(_))) => Some(
            view! { <JoinEditor description=Signal::stored(description) files=WhichFiles::Attempted /> }.into_any(),
        ),
        _ if matches!(question, Question::WhichTruth | Question::WhichPrediction)
            || is_about(|answer| matches!(answer, Answer::Roles(_) | Answer::Model(_) | Answer::Use(..))) =>
        {
            Some(view! { <RolesForm description /> }.into_any())
        }
        _ => None,
    };
    let has_cards = !candidates.is_empty();
    let card = |Candidate { answer, glimpse }| {
        let (said, titles) = (answer.clone(), titles.clone());
        let sentence = say(move |language| language.answer(&said, &titles));
        view! { <CandidateCard sentence glimpse on_choose=move || actions.answer(WhichFiles::Attempted, answer.clone()) /> }
    };
    let cards = candidates.into_iter().map(card).collect_view();
    view! {
        {has_cards.then(|| view! { <ul class="candidates" aria-label=say(Language::answers)>{cards}</ul> })}
        {(has_cards && editor.is_some()).then(|| view! { <h2>{say(Language::choose_yourself)}</h2> })}
        {editor}
    }
    .into_any()
}

/// The browser sends it only once none of its fields is refused.
#[component]
fn AnswerForm(
    /// `None` while the answer is incomplete.
    answer: Signal<Option<Answer>>,
    children: Children,
) -> impl IntoView {
    let actions = use_actions();
    let send = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if let Some(answer) = answer.get() {
            actions.answer(WhichFiles::Attempted, answer);
        }
    };
    view! {
        <form class="toolbar answers" on:submit=send>
            {children()}
            <button class="primary" disabled=move || answer.read().is_none()>{say(Language::show_results)}</button>
        </form>
    }
}

#[component]
fn RolesForm(description: Shared<Description>) -> impl IntoView {
    let draft = RwSignal::new(description.reading.roles.clone());
    let answer = Signal::derive(move || {
        let roles = draft.get();
        let has_output = !roles.prediction.is_empty() || !roles.scores.is_empty();
        (!roles.truth.is_empty() && has_output).then_some(Answer::Roles(roles))
    });
    view! {
        <AnswerForm answer>
            <RoleSelects description=Signal::stored(description) roles=draft on_change=move |roles| draft.set(roles) />
        </AnswerForm>
    }
}

#[component]
fn CutForm(histogram: Histogram, is_of_values: bool) -> impl IntoView {
    let draft = RwSignal::new(vec![histogram.suggested]);
    let answer = Signal::derive(move || match is_of_values {
        true => Some(Answer::Cutoffs(draft.get())),
        false => draft.read().first().copied().map(Answer::Cut),
    });
    view! {
        <AnswerForm answer>
            <CutoffEditor histogram cutoffs=draft is_of_values on_change=move |cutoffs| draft.set(cutoffs) />
        </AnswerForm>
    }
}

/// For each name on the left, one of `classes`, or a class of its own.
#[component]
fn PairsForm(
    pairs: Vec<(String, String)>,
    classes: Vec<String>,
    answer: fn(Vec<(String, String)>) -> Answer,
) -> impl IntoView {
    let (count, wanted) = (pairs.len(), RwSignal::new(0));
    let (pairs, classes) = (RwSignal::new(pairs), StoredValue::new(classes));
    let paging = Memo::new(move |_| Paging::new(wanted.get(), PAIRS_A_PAGE, count));
    let pair = move |at: usize| {
        let name = pairs.read_untracked()[at].0.clone();
        let label = format!("{name} →");
        let options = move |language: Language| {
            let classes = classes.read_value();
            let own = (!classes.contains(&name)).then(|| (name.clone(), language.class_of_its_own().to_owned()));
            classes.iter().map(|class| (class.clone(), class.clone())).chain(own).collect()
        };
        view! { <Select label options value=move || pairs.read()[at].1.clone() on_change=move |class| pairs.write()[at].1 = class /> }
    };
    view! {
        <AnswerForm answer=Signal::derive(move || Some(answer(pairs.get())))>
            <div class="toolbar whole">
                <For each=move || paging.get().range() key=|at| *at children=pair />
                <Pager paging on_turn=move |page| wanted.set(page) />
            </div>
        </AnswerForm>
    }
}
