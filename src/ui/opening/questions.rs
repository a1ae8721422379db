//! The controls that answer each question.

use crate::dataset::{LabelTask, ScoreMeaning};
use crate::problem::Question;
use crate::ui::reading::{self, cutoff_editor};
use crate::ui::state::{App, Target};
use crate::ui::widgets::{block, button, live, only_if, pager, select};
use crate::worker::{Choices, Description};
use leptos::prelude::*;

const PAIRS_A_PAGE: usize = 24;

pub fn answers(app: App, question: &Question, description: &Description) -> AnyView {
    let words = app.words();
    let answer = |class, label: &str, change: Box<dyn Fn(&mut Choices)>| {
        button(class, label, move || app.choose(Target::Attempt, &change))
    };
    let roles = description.roles.clone();
    let drop_scores = only_if(!roles.prediction.is_empty(), || {
        answer(
            "",
            words.use_no_scores(),
            Box::new(move |choices| choices.roles = Some(crate::detect::Roles { scores: Vec::new(), ..roles.clone() })),
        )
    });
    let controls = match question.clone() {
        Question::WhichTruth | Question::WhichPrediction => {
            let (draft, description) = (RwSignal::new(description.roles.clone()), description.clone());
            let is_complete =
                move || draft.with(|roles| !roles.truth.is_empty() && roles.columns().len() > roles.truth.len());
            vec![
                live(move || {
                    Some(block(
                        "toolbar",
                        reading::role_selects(app, &description, &draft.get(), move |roles| draft.set(roles)),
                    ))
                }),
                live(move || {
                    is_complete().then(|| {
                        button("primary", words.show_results(), move || {
                            app.choose(Target::Attempt, |choices| choices.set_roles(draft.get()))
                        })
                    })
                }),
            ]
        }
        Question::WhichFileIsTruth => description
            .files
            .iter()
            .enumerate()
            .map(|(file, name)| answer("", name, Box::new(move |choices| choices.files.truth = Some(file))))
            .collect(),
        Question::SameRows => vec![
            button("primary", words.compare_them(), move || app.open_as_models()),
            answer("", words.stack_them(), Box::new(|choices| choices.files.stack = true)),
        ],
        Question::IndexesDiffer => [(words.by_index(), true), (words.by_row_order(), false)]
            .map(|(label, by_index)| {
                answer("", label, Box::new(move |choices| choices.files.by_index = Some(by_index)))
            })
            .into(),
        Question::WhoseScore { classes, has_predictions, .. } => {
            let meanings =
                classes.into_iter().map(ScoreMeaning::Class).chain(has_predictions.then_some(ScoreMeaning::Confidence));
            let option = |meaning: ScoreMeaning| {
                answer(
                    "",
                    &words.score_meaning(&meaning),
                    Box::new(move |choices| choices.meaning.score = Some(meaning.clone())),
                )
            };
            meanings.map(option).chain([drop_scores]).collect()
        }
        Question::WhichScoreClasses { columns, classes } => {
            let draft = RwSignal::new(
                columns
                    .iter()
                    .enumerate()
                    .map(|(at, column)| (column.clone(), classes.get(at).unwrap_or(column).clone()))
                    .collect::<Vec<_>>(),
            );
            let confirm = answer(
                "primary",
                words.show_results(),
                Box::new(move |choices| {
                    choices.meaning.score_classes = Some(draft.get().into_iter().map(|(_, class)| class).collect())
                }),
            );
            vec![pairs_editor(app, draft, classes), confirm, drop_scores]
        }
        Question::HowClassesPair { truths, suggested } => {
            let draft = RwSignal::new(suggested);
            let confirm =
                answer("primary", words.pair_so(), Box::new(move |choices| choices.meaning.pairs = Some(draft.get())));
            vec![
                pairs_editor(app, draft, truths),
                confirm,
                answer("", words.they_differ(), Box::new(|choices| choices.meaning.pairs = Some(Vec::new()))),
            ]
        }
        Question::WhereToCutScore { histogram, .. } => {
            let draft = RwSignal::new(vec![histogram.suggested]);
            let editor =
                live(move || Some(cutoff_editor(app, &histogram, draft.get(), false, move |cuts| draft.set(cuts))));
            vec![
                editor,
                answer(
                    "primary",
                    words.show_results(),
                    Box::new(move |choices| choices.meaning.cut = draft.get().first().copied()),
                ),
            ]
        }
        Question::WhereToCutValues { histogram, .. } => {
            let draft = RwSignal::new(vec![histogram.suggested]);
            vec![
                live(move || Some(cutoff_editor(app, &histogram, draft.get(), true, move |cuts| draft.set(cuts)))),
                answer("primary", words.show_results(), Box::new(move |choices| choices.meaning.cutoffs = draft.get())),
                answer(
                    "",
                    words.they_are_classes(),
                    Box::new(|choices| choices.meaning.task = Some(LabelTask::OneLabel)),
                ),
            ]
        }
        Question::WhichCellIsTp { first, last } => [(words.tp_is_first(first), true), (words.tp_is_last(last), false)]
            .map(|(label, is_first)| {
                answer("", &label, Box::new(move |choices| choices.matrix.tp_first = Some(is_first)))
            })
            .into(),
    };
    block("toolbar answers", controls)
}

/// For each name on the left, one of `classes`, or a class of its own.
fn pairs_editor(app: App, pairs: RwSignal<Vec<(String, String)>>, classes: Vec<String>) -> AnyView {
    let (words, page) = (app.words(), RwSignal::new(0));
    live(move || {
        let all = pairs.get();
        let pair = |(at, (name, class)): (usize, &(String, String))| {
            let own = (!classes.contains(name)).then(|| (name.clone(), words.class_of_its_own().to_owned()));
            select(
                &format!("{name} →"),
                classes.iter().map(|class| (class.clone(), class.clone())).chain(own),
                class,
                move |class| pairs.update(|pairs| pairs[at].1 = class),
            )
        };
        let shown = all.iter().enumerate().skip(page.get() * PAIRS_A_PAGE).take(PAIRS_A_PAGE).map(pair);
        Some(block(
            "toolbar whole",
            shown.chain([pager(words, page.get(), PAIRS_A_PAGE, all.len(), move |to| page.set(to))]).collect(),
        ))
    })
}
