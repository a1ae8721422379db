//! The notices, each with a way to its rows and to undo what was done.

use crate::analysis::Selection;
use crate::dataset::{LabelTask, ScoreMeaning};
use crate::problem::{Finding, Notice};
use crate::ui::state::{App, Shown, Tab, Target};
use crate::ui::widgets::{block, button, live, section, text};
use crate::worker::{Choices, Slice};
use leptos::prelude::*;

pub fn notices(app: App) -> AnyView {
    let words = app.words();
    live(move || {
        let shown = app.shown.get()?;
        let notice = |(notice, rows): &(Notice, Option<usize>)| {
            let said = words.notice(notice, &shown.description.files);
            let title = said.clone();
            let show = rows.map(|index| {
                button("link", words.show_rows(), move || app.show_rows(title.clone(), Selection::Notice(index), 0))
            });
            block(
                "notice",
                [text("", said)].into_iter().chain(show).chain(remedies(app, &notice.finding, &shown)).collect(),
            )
        };
        let all: Vec<AnyView> = shown
            .notices
            .iter()
            .map(notice)
            .chain(shown.saved_notices.iter().map(|said| block("notice", vec![text("", said)])))
            .collect();
        (!all.is_empty()).then(|| section("notices", words.notices(), all))
    })
}

fn remedies(app: App, finding: &Finding, shown: &Shown) -> Vec<AnyView> {
    let words = app.words();
    let remedy = |label: &str, change: Box<dyn Fn(&mut Choices)>| {
        button("link", label, move || app.choose(Target::Shown, &change))
    };
    let task = shown.reading.as_ref().map(|reading| reading.task);
    let open_panel = || button("link", words.change(), move || app.is_panel_open.set(true));
    match finding.clone() {
        Finding::NoTruth { words: found } | Finding::NoPrediction { words: found } => {
            let kept = found.into_iter().filter(|word| !word.is_empty() || task == Some(LabelTask::Multilabel)).take(2);
            kept.map(|word| {
                remedy(
                    &words.treat_as_class(&word),
                    Box::new(move |choices| choices.meaning.not_missing.push(word.clone())),
                )
            })
            .collect()
        }
        Finding::Merged { .. } => {
            vec![remedy(words.keep_apart(), Box::new(|choices| choices.meaning.keep_apart = true))]
        }
        Finding::NearMiss { spelling, class } => {
            vec![remedy(words.merge_them(), Box::new(move |choices| choices.meaning.rename(&spelling, Some(&class))))]
        }
        Finding::NegativeTruth { class } => {
            vec![remedy(words.leave_them_out(), Box::new(move |choices| choices.meaning.rename(&class, Some(""))))]
        }
        Finding::RolesAssumed { .. } => {
            let swapped = shown.description.roles.swapped();
            vec![remedy(words.swap(), Box::new(move |choices| choices.set_roles(swapped.clone())))]
        }
        Finding::RowsAreTruth => {
            vec![remedy(words.swap(), Box::new(|choices| choices.matrix.rows_are_truth = Some(false)))]
        }
        Finding::ScoreOrderAssumed { .. } | Finding::ScoreOrderFromPredictions { .. } | Finding::Undecodable { .. } => {
            vec![open_panel()]
        }
        Finding::WorseThanChance => {
            let summary = app.summary.get_untracked();
            let classes = summary.as_ref().and_then(|summary| {
                summary.positive.map(|class| [class, 1 - class].map(|class| summary.classes[class].clone()))
            });
            let owner = shown.reading.as_ref().and_then(|reading| reading.score.clone());
            let Some(([positive, negative], ScoreMeaning::Class(owner))) = classes.zip(owner) else {
                return vec![open_panel()];
            };
            let other = ScoreMeaning::Class(if owner == positive { negative } else { positive.clone() });
            vec![remedy(
                words.lower_is_positive(),
                Box::new(move |choices| {
                    (choices.meaning.positive, choices.meaning.score) = (Some(positive.clone()), Some(other.clone()))
                }),
            )]
        }
        Finding::Pooled { column, values } => {
            let only = |value: String| {
                remedy(
                    &words.only(&value),
                    Box::new(move |choices| choices.slice = Some(Slice { column, value: value.clone() })),
                )
            };
            let side_by_side = move || {
                app.slice_column.set(Some(column));
                app.tab.set(Tab::Slices);
                document().query_selector(".report").ok().flatten().inspect(|card| card.scroll_into_view());
            };
            values.into_iter().map(only).chain([button("link", words.side_by_side(), side_by_side)]).collect()
        }
        _ => Vec::new(),
    }
}
