//! The controls that answer each question.

use crate::problem::{Histogram, Question};
use crate::session::{Candidate, Description};
use crate::settings::{Answer, Settings};
use crate::ui::reading::{choice_button, cutoff_editor, role_selects};
use crate::ui::state::{App, Target};
use crate::ui::widgets::{Page, block, button, group, live, nothing, select, toolbar};
use leptos::prelude::*;

const PAIRS_A_PAGE: usize = 24;

/// A button that makes a choice about the files in question.
fn answer(app: App, class: &'static str, label: &str, change: impl Fn(&mut Settings) + 'static) -> AnyView {
    choice_button(app, Target::Attempt, class, label, change)
}

fn confirm(app: App, change: impl Fn(&mut Settings) + 'static) -> AnyView {
    answer(app, "primary", app.words().show_results(), change)
}

pub fn answers(app: App, question: &Question, candidates: &[Candidate], description: &Description) -> AnyView {
    let (words, titles) = (app.words(), description.titles());
    let card = |Candidate { answer: given, .. }: &Candidate| {
        let given = given.clone();
        answer(app, "", &words.answer(&given, &titles), move |all| all.apply(given.clone()))
    };
    let editor = match question {
        Question::WhichTruth | Question::WhichPrediction => role_answers(app, description.clone()),
        Question::SameRows => button("primary", words.compare_them(), move || app.open_as_models()),
        Question::WhichScoreClasses { columns, classes } => {
            let pair = |(at, column): (usize, &String)| (column.clone(), classes.get(at).unwrap_or(column).clone());
            let draft = RwSignal::new(columns.iter().enumerate().map(pair).collect::<Vec<_>>());
            let chosen = move || draft.read().iter().map(|(_, class)| class.clone()).collect();
            group([
                pairs_editor(app, draft, classes.clone()),
                confirm(app, move |all| all.apply(Answer::ScoreClasses(chosen()))),
            ])
        }
        Question::HowClassesPair { truths, suggested } => {
            let draft = RwSignal::new(suggested.clone());
            group([
                pairs_editor(app, draft, truths.clone()),
                confirm(app, move |all| all.apply(Answer::Pairs(draft.get()))),
            ])
        }
        Question::WhereToCutScore { histogram, .. } => {
            let (editor, draft) = draft_cutoffs(app, histogram.clone(), false);
            group([editor, confirm(app, move |all| all.meaning.cut = draft.get().first().copied())])
        }
        Question::WhereToCutValues { histogram, .. } => {
            let (editor, draft) = draft_cutoffs(app, histogram.clone(), true);
            group([editor, confirm(app, move |all| all.apply(Answer::Cutoffs(draft.get())))])
        }
        _ => nothing(),
    };
    block("toolbar answers", [group(candidates.iter().map(card)), editor])
}

fn role_answers(app: App, description: Description) -> AnyView {
    let draft = RwSignal::new(description.reading.roles.clone());
    let lists = live(move || Some(toolbar([role_selects(app, &description, &draft.get(), move |to| draft.set(to))])));
    let show = live(move || {
        let roles = draft.get();
        let is_complete = !roles.truth.is_empty() && roles.columns().len() > roles.truth.len();
        is_complete.then(|| confirm(app, move |all| all.set_roles(roles.clone())))
    });
    group([lists, show])
}

/// An editor that starts at the suggested cutoff, and what it holds.
fn draft_cutoffs(app: App, histogram: Histogram, allows_several: bool) -> (AnyView, RwSignal<Vec<f64>>) {
    let draft = RwSignal::new(vec![histogram.suggested]);
    let editor = move || Some(cutoff_editor(app, &histogram, draft.get(), allows_several, move |to| draft.set(to)));
    (live(editor), draft)
}

/// For each name on the left, one of `classes`, or a class of its own.
fn pairs_editor(app: App, pairs: RwSignal<Vec<(String, String)>>, classes: Vec<String>) -> AnyView {
    let (words, wanted) = (app.words(), RwSignal::new(0));
    live(move || {
        let all = pairs.get();
        let page = Page::new(wanted.get(), PAIRS_A_PAGE, all.len());
        let pair = |at: usize| {
            let (name, class) = &all[at];
            let own = (!classes.contains(name)).then(|| (name.clone(), words.class_of_its_own().to_owned()));
            let options = classes.iter().map(|class| (class.clone(), class.clone())).chain(own);
            select(format!("{name} →").as_str(), options, class, move |class| pairs.write()[at].1 = class)
        };
        Some(block("toolbar whole", [group(page.range().map(pair)), page.pager(words, move |to| wanted.set(to))]))
    })
}
