//! The notices, each with a way to its rows and to undo what was done.

use super::choice_button;
use crate::analysis::Selection;
use crate::problem::Finding;
use crate::session::Remark;
use crate::settings::Answer;
use crate::ui::report::rows_button;
use crate::ui::state::{App, Tab, Target};
use crate::ui::widgets::{block, button, group, live, nothing, section, text};
use leptos::prelude::*;

pub fn notices(app: App) -> AnyView {
    let words = app.words();
    live(move || {
        let shown = app.shown.get()?;
        let titles = shown.description.titles();
        let remedy = |answer: &Answer| {
            let answer = answer.clone();
            choice_button(app, Target::Shown, "link", &words.answer(&answer, &titles), move |all| {
                all.apply(answer.clone())
            })
        };
        let notice = |Remark { notice, rows, remedies }: &Remark| {
            let said = words.notice(notice, &titles);
            let line = text("", &said);
            let show = rows.map_or_else(nothing, |index| {
                rows_button(app, "link", words.show_rows(), said, Selection::Notice(index))
            });
            block("notice", [line, show, group(remedies.iter().map(remedy)), way_to_look(app, &notice.finding)])
        };
        let mut all: Vec<AnyView> = shown.remarks.iter().map(notice).collect();
        all.extend(shown.saved_notices.iter().map(|said| block("notice", [text("", said)])));
        (!all.is_empty()).then(|| section("notices", words.notices(), all))
    })
}

fn way_to_look(app: App, finding: &Finding) -> AnyView {
    match *finding {
        Finding::ScoreOrderAssumed { .. } | Finding::ScoreOrderFromPredictions { .. } | Finding::Undecodable { .. } => {
            button("link", app.words().change(), move || app.is_panel_open.set(true))
        }
        Finding::HeldOut { by: Some(column), .. } => button("link", app.words().side_by_side(), move || {
            app.slice_column.set(Some(column));
            app.tab.set(Tab::Slices);
            if let Ok(Some(card)) = document().query_selector(".report") {
                card.scroll_into_view();
            }
        }),
        _ => nothing(),
    }
}
