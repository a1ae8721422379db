//! The notices, each with a way to its rows and to undo what was done.

use super::choice_button;
use crate::analysis::Selection;
use crate::dataset::{LabelTask, ScoreMeaning};
use crate::problem::{Finding, Notice};
use crate::ui::report::rows_button;
use crate::ui::state::{App, Shown, Tab, Target};
use crate::ui::widgets::{block, button, group, live, nothing, section, text};
use crate::worker::{Choices, Slice};
use leptos::prelude::*;

pub fn notices(app: App) -> AnyView {
    let words = app.words();
    live(move || {
        let shown = app.shown.get()?;
        let notice = |(notice, rows): &(Notice, Option<usize>)| {
            let said = words.notice(notice, &shown.description.files);
            let line = text("", &said);
            let show = rows.map_or_else(nothing, |index| {
                rows_button(app, "link", words.show_rows(), said, Selection::Notice(index))
            });
            block("notice", [line, show, remedies(app, &notice.finding, &shown)])
        };
        let mut all: Vec<AnyView> = shown.notices.iter().map(notice).collect();
        all.extend(shown.saved_notices.iter().map(|said| block("notice", [text("", said)])));
        (!all.is_empty()).then(|| section("notices", words.notices(), all))
    })
}

fn remedy(app: App, label: &str, change: impl Fn(&mut Choices) + 'static) -> AnyView {
    choice_button(app, Target::Shown, "link", label, change)
}

fn open_panel(app: App) -> AnyView {
    button("link", app.words().change(), move || app.is_panel_open.set(true))
}

fn remedies(app: App, finding: &Finding, shown: &Shown) -> AnyView {
    let words = app.words();
    let rename = |label, old: &str, new: &str| {
        let (old, new) = (old.to_owned(), new.to_owned());
        remedy(app, label, move |all| all.meaning.rename(&old, Some(&new)))
    };
    match finding {
        Finding::NoTruth { words: found } | Finding::NoPrediction { words: found } => {
            let is_multilabel = shown.reading.as_ref().is_some_and(|reading| reading.task == LabelTask::Multilabel);
            let keep = |word: String| {
                remedy(app, &words.treat_as_class(&word), move |all| all.meaning.not_missing.push(word.clone()))
            };
            group(found.iter().filter(|word| !word.is_empty() || is_multilabel).take(2).cloned().map(keep))
        }
        Finding::Merged { .. } => remedy(app, words.keep_apart(), |all| all.meaning.keep_apart = true),
        Finding::NearMiss { spelling, class } => rename(words.merge_them(), spelling, class),
        Finding::NegativeTruth { class } => rename(words.leave_them_out(), class, ""),
        Finding::RolesAssumed { .. } => {
            let swapped = shown.description.roles.swapped();
            remedy(app, words.swap(), move |all| all.set_roles(swapped.clone()))
        }
        Finding::RowsAreTruth => remedy(app, words.swap(), |all| all.matrix.rows_are_truth = Some(false)),
        Finding::ScoreOrderAssumed { .. } | Finding::ScoreOrderFromPredictions { .. } | Finding::Undecodable { .. } => {
            open_panel(app)
        }
        Finding::WorseThanChance => reverse_score(app, shown).unwrap_or_else(|| open_panel(app)),
        Finding::Pooled { column, values } => unpool(app, *column, values),
        _ => nothing(),
    }
}

/// Gives the one score of a binary file to the other class.
fn reverse_score(app: App, shown: &Shown) -> Option<AnyView> {
    let summary = app.summary.get_untracked()?;
    let ScoreMeaning::Class(owner) = shown.reading.as_ref()?.score.as_ref()? else { return None };
    let (positive, negative) = (summary.classes[summary.positive?].clone(), &summary.classes[1 - summary.positive?]);
    let other = ScoreMeaning::Class(if *owner == positive { negative } else { &positive }.clone());
    Some(remedy(app, app.words().lower_is_positive(), move |all| {
        (all.meaning.positive, all.meaning.score) = (Some(positive.clone()), Some(other.clone()))
    }))
}

/// Shows one of a column's values alone, or all of them side by side.
fn unpool(app: App, column: usize, values: &[String]) -> AnyView {
    let only = |value: &String| {
        let slice = Slice { column, value: value.clone() };
        remedy(app, &app.words().only(value), move |all| all.slice = Some(slice.clone()))
    };
    let side_by_side = move || {
        app.slice_column.set(Some(column));
        app.tab.set(Tab::Slices);
        if let Ok(Some(card)) = document().query_selector(".report") {
            card.scroll_into_view();
        }
    };
    group([group(values.iter().map(only)), button("link", app.words().side_by_side(), side_by_side)])
}
