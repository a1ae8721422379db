//! Runs the samples through the spare workers while the user looks for a file.
//!
//! Browsers compile WebAssembly only when it is first called, and optimise it only once it has run hot. A loop that is
//! already running stays slow, so without this the first load takes about twice as long as any later one.

use super::browser::{self, WorkerTeam};
use super::part;
use super::study::{EachStudy, StudyResults};
use crate::figure::Theme;
use crate::page::{Controller, Decisions, PageState, TeamId};
use crate::worker::{Reply, Request};
use js_sys::Array;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use web_sys::File;

/// Each sample, and how many copies of it make a file long enough to run hot.
const ROUNDS: [(&str, usize); 3] = [("breast-cancer", 200), ("digit-traits", 100), ("digits", 90)];

/// Holds each sample's results for less than a frame, so that the code that draws them is compiled too.
#[component]
pub fn Rehearsal(theme: Signal<&'static Theme>) -> impl IntoView {
    let (state, set_state) = signal(PageState::default());
    rehearse_from(0, set_state);
    view! {
        <EachStudy state theme children=move |computed, decisions| {
            let (tab, no) = (part(state, |state| state.tab), Signal::stored(false));
            view! { <StudyResults computed decisions tab slice_column=Signal::stored(None) is_tab_stopped=no is_hidden=no /> }
        } />
    }
}

/// A real file takes the spare team, and so ends the rehearsal.
fn rehearse_from(round: usize, stage: WriteSignal<PageState>) {
    let Some((&(sample, copies), team)) = ROUNDS.get(round).zip(WorkerTeam::spare()) else { return };
    let parts: Array = std::iter::repeat_n(browser::asset(sample), copies).collect();
    let files = browser::file_of_parts(sample, &parts);
    let request = Request::Open { settings: Default::default(), chinese: false, view: Default::default() };
    let _ = team.send(&request, &files);
    team.listen(move |reply| {
        if let Some(reply @ Reply::Loaded(_)) = reply {
            rehearse_from(round + 1, stage);
            spawn_local(show_unseen(files.clone(), reply, stage));
        }
    });
}

async fn show_unseen(files: Vec<File>, reply: Reply, stage: WriteSignal<PageState>) {
    let mut controller = Controller::default();
    controller.open(files, Decisions::default());
    controller.hear(TeamId(1), reply);
    stage.set(controller.state().clone());
    // For the views, their effects, and what those set.
    for _ in 0..3 {
        tick().await;
    }
    stage.set(PageState::default());
}
