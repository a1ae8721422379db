//! The notices, each with a way to its rows and to undo what was done.

use crate::analysis::Selection;
use crate::locale::{Language, Titles};
use crate::page::{Controller, Shared, Shown, Tab, WhichFiles};
use crate::problem::Finding;
use crate::session::Remark;
use crate::settings::Answer;
use crate::ui::actions::{Actions, use_actions};
use crate::ui::report::RowsButton;
use crate::ui::widgets::Button;
use crate::ui::words::{say, use_language};
use leptos::prelude::*;
use web_sys::File;

#[component]
pub fn Notices(shown: Signal<Shared<Shown>>, is_panel_open: RwSignal<bool>) -> impl IntoView {
    let language = use_language();
    move || {
        let (shown, words) = (shown.get(), language.get());
        let titles = Shared::from(shown.description.titles());
        let line =
            |remark: &Remark| view! { <NoticeLine remark=remark.clone() titles=titles.clone() words is_panel_open /> };
        let saved = |said: &String| view! { <div class="notice"><span>{said.clone()}</span></div> };
        (!shown.remarks.is_empty() || !shown.saved_notices.is_empty()).then(|| {
            view! {
                <section class="notices" aria-label=words.notices()>
                    {shown.remarks.iter().map(line).collect_view()}
                    {shown.saved_notices.iter().map(saved).collect_view()}
                </section>
            }
        })
    }
}

#[component]
fn NoticeLine(remark: Remark, titles: Shared<Titles>, words: Language, is_panel_open: RwSignal<bool>) -> impl IntoView {
    let (actions, Remark { notice, rows, remedies }) = (use_actions(), remark);
    let said = words.notice(&notice, &titles);
    let rows = rows.map(|index| {
        view! { <RowsButton label=words.show_rows() title=said.clone() selection=Selection::Notice(index) /> }
    });
    let remedy = |answer: Answer| {
        let label = words.answer(&answer, &titles);
        view! { <Button class="link" label on_click=move || actions.answer(WhichFiles::Shown, answer.clone()) /> }
    };
    let way_to_look = match notice.finding {
        Finding::ScoreOrderAssumed { .. } | Finding::ScoreOrderFromPredictions { .. } | Finding::Undecodable { .. } => {
            Some((say(Language::change), Callback::new(move |()| is_panel_open.set(true))))
        }
        Finding::HeldOut { by: Some(column), .. } => Some((
            say(Language::side_by_side),
            Callback::new(move |()| go_to_report(actions, |page| page.slice_by(column))),
        )),
        Finding::OtherModels { .. } => {
            let compare = move |()| go_to_report(actions, |page| page.show_tab(Tab::Compare));
            Some((say(Language::compare_them), Callback::new(compare)))
        }
        _ => None,
    };
    view! {
        <div class="notice">
            <span>{said}</span>
            {rows}
            {remedies.into_iter().map(remedy).collect_view()}
            {way_to_look.map(|(label, on_click)| view! { <Button class="link" label on_click /> })}
        </div>
    }
}

fn go_to_report(actions: Actions, show: impl FnOnce(&mut Controller<File>)) {
    actions.run(show);
    document().query_selector(".report").ok().flatten().inspect(|card| card.scroll_into_view());
}
