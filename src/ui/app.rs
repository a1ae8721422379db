//! The whole page.

use super::actions::Actions;
use super::browser::{self, WorkerTeam};
use super::header::Header;
use super::opening::{DropVeil, Offer, SetbackCard, TypingDialog, WaitSign, Welcome};
use super::part;
use super::preferences::provide_preferences;
use super::rehearsal::Rehearsal;
use super::share::{ExportMenu, LinkDialog};
use super::study::{EachStudy, StudyResults};
use super::toaster::{Toast, Toaster};
use super::widgets::{ChangesEnded, close_menus_on_leaving};
use crate::figure::Theme;
use crate::page::PageState;
use leptos::ev;
use leptos::prelude::*;

#[component]
pub fn App() -> impl IntoView {
    let (state, set_state) = signal(PageState::default());
    let preferences = provide_preferences();
    let language = Memo::new(move |_| preferences.read().language.unwrap_or_else(browser::language));
    let system_is_dark = browser::media_query("(prefers-color-scheme: dark)");
    let is_dark = Memo::new(move |_| preferences.read().dark.unwrap_or_else(|| system_is_dark.get()));
    let theme = Signal::derive(move || if is_dark.get() { &Theme::DARK } else { &Theme::LIGHT });
    let toaster = Toaster::new(language);
    let actions = Actions::new(set_state, preferences, language, toaster);
    provide_context(language);
    provide_context(toaster);
    provide_context(actions);
    provide_context(ChangesEnded(part(state, |state| state.changes_ended)));

    Effect::new(move || {
        browser::set_on_root("lang", language.get().tag());
        browser::set_on_root("data-theme", if is_dark.get() { "dark" } else { "light" });
        document().set_title(language.get().page_title());
    });
    close_menus_on_leaving();
    window_event_listener(ev::hashchange, move |_| actions.open_link());
    WorkerTeam::prepare();
    match browser::files_dropped_early() {
        files if files.is_empty() => actions.open_link(),
        files => actions.open(files),
    }

    let attempt = part(state, |state| state.attempt.clone());
    let is_asking = part(attempt, |attempt| attempt.as_ref().is_some_and(|attempt| attempt.is_question()));
    let shown = part(state, |state| Some(state.computed.as_ref()?.shown.clone()));
    let (typing, is_waiting) = (RwSignal::new(None), RwSignal::new(false));
    view! {
        <Header shown=Signal::derive(move || shown.get().filter(|_| !is_asking.get())) is_dark typing>
            <EachStudy state theme children=|computed, decisions| {
                view! { <ExportMenu computed style=part(decisions, |decisions| decisions.style.clone()) /> }
            } />
        </Header>
        <main class:waiting=is_waiting>
            <WaitSign wait=part(state, |state| state.wait.clone()) is_shown=is_waiting />
            <Offer offer=part(state, |state| state.offer.clone()) />
            <SetbackCard attempt />
            <Show when=move || shown.read().is_none() && !is_asking.get()>
                <Welcome typing />
            </Show>
            <EachStudy state theme children=move |computed, decisions| {
                let tab = part(state, |state| state.tab);
                let slice_column = part(state, PageState::column_to_slice);
                let is_tab_stopped = part(state, |state| state.is_tab_stopped);
                view! { <StudyResults computed decisions tab slice_column is_tab_stopped is_hidden=is_asking /> }
            } />
            <Rehearsal theme />
        </main>
        <LinkDialog link=part(state, |state| state.link.clone()) />
        <TypingDialog typing />
        <DropVeil typing />
        <Toast />
    }
}
