//! The controls that answer each question.

use crate::dataset::{LabelTask, ScoreMeaning};
use crate::detect::Roles;
use crate::problem::{Histogram, Question};
use crate::ui::reading::{choice_button, cutoff_editor, role_selects};
use crate::ui::state::{App, Target};
use crate::ui::widgets::{Page, block, button, group, live, only_if, select, toolbar};
use crate::worker::{Choices, Description};
use leptos::prelude::*;

const PAIRS_A_PAGE: usize = 24;

/// A button that makes a choice about the files in question.
fn answer(app: App, class: &'static str, label: &str, change: impl Fn(&mut Choices) + 'static) -> AnyView {
    choice_button(app, Target::Attempt, class, label, change)
}

fn confirm(app: App, change: impl Fn(&mut Choices) + 'static) -> AnyView {
    answer(app, "primary", app.words().show_results(), change)
}

pub fn answers(app: App, question: &Question, description: &Description) -> AnyView {
    let words = app.words();
    let controls = match question {
        Question::WhichTruth | Question::WhichPrediction => role_answers(app, description.clone()),
        Question::WhichFileIsTruth => {
            let file = |(file, name): (usize, &String)| answer(app, "", name, move |all| all.files.truth = Some(file));
            group(description.files.iter().enumerate().map(file))
        }
        Question::SameRows => group([
            button("primary", words.compare_them(), move || app.open_as_models()),
            answer(app, "", words.stack_them(), |all| all.files.stack = true),
        ]),
        Question::IndexesDiffer => {
            let join = |label, by_index| answer(app, "", label, move |all| all.files.by_index = Some(by_index));
            group([join(words.by_index(), true), join(words.by_row_order(), false)])
        }
        Question::WhoseScore { classes, has_predictions, .. } => {
            let option = |meaning: ScoreMeaning| {
                answer(app, "", &words.score_meaning(&meaning), move |all| all.meaning.score = Some(meaning.clone()))
            };
            group([
                group(classes.iter().cloned().map(ScoreMeaning::Class).map(option)),
                only_if(*has_predictions, || option(ScoreMeaning::Confidence)),
                drop_scores(app, &description.roles),
            ])
        }
        Question::WhichScoreClasses { columns, classes } => {
            let pair = |(at, column): (usize, &String)| (column.clone(), classes.get(at).unwrap_or(column).clone());
            let draft = RwSignal::new(columns.iter().enumerate().map(pair).collect::<Vec<_>>());
            let chosen = move || draft.read().iter().map(|(_, class)| class.clone()).collect();
            group([
                pairs_editor(app, draft, classes.clone()),
                confirm(app, move |all| all.meaning.score_classes = Some(chosen())),
                drop_scores(app, &description.roles),
            ])
        }
        Question::HowClassesPair { truths, suggested } => {
            let draft = RwSignal::new(suggested.clone());
            group([
                pairs_editor(app, draft, truths.clone()),
                answer(app, "primary", words.pair_so(), move |all| all.meaning.pairs = Some(draft.get())),
                answer(app, "", words.they_differ(), |all| all.meaning.pairs = Some(Vec::new())),
            ])
        }
        Question::WhereToCutScore { histogram, .. } => {
            let (editor, draft) = draft_cutoffs(app, histogram.clone(), false);
            group([editor, confirm(app, move |all| all.meaning.cut = draft.get().first().copied())])
        }
        Question::WhereToCutValues { histogram, .. } => {
            let (editor, draft) = draft_cutoffs(app, histogram.clone(), true);
            group([
                editor,
                confirm(app, move |all| all.meaning.cutoffs = draft.get()),
                answer(app, "", words.they_are_classes(), |all| all.meaning.task = Some(LabelTask::OneLabel)),
            ])
        }
        &Question::WhichCellIsTp { first, last } => {
            let corner =
                |label: &str, is_first| answer(app, "", label, move |all| all.matrix.tp_first = Some(is_first));
            group([corner(&words.tp_is_first(first), true), corner(&words.tp_is_last(last), false)])
        }
    };
    block("toolbar answers", [controls])
}

fn role_answers(app: App, description: Description) -> AnyView {
    let draft = RwSignal::new(description.roles.clone());
    let lists = live(move || Some(toolbar([role_selects(app, &description, &draft.get(), move |to| draft.set(to))])));
    let show = live(move || {
        let roles = draft.get();
        let is_complete = !roles.truth.is_empty() && roles.columns().len() > roles.truth.len();
        is_complete.then(|| confirm(app, move |all| all.set_roles(roles.clone())))
    });
    group([lists, show])
}

fn drop_scores(app: App, roles: &Roles) -> AnyView {
    let rest = Roles { scores: Vec::new(), ..roles.clone() };
    only_if(!roles.prediction.is_empty(), || {
        answer(app, "", app.words().use_no_scores(), move |all| all.roles = Some(rest.clone()))
    })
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
