//! Leptos components and browser glue. Knows nothing of parsing or formulas.
//!
//! [`state::App`] holds the signals and `actions` changes them by asking a worker. Views are plain functions of that
//! state, which Leptos runs again and patches in place.

mod actions;
mod browser;
mod figures;
mod header;
mod opening;
mod preferences;
mod reading;
mod rehearsal;
mod report;
mod share;
mod state;
mod widgets;

use leptos::ev;
use leptos::prelude::*;
use state::App;
use widgets::{block, live};

pub fn start() {
    document().get_element_by_id("starting").inspect(|placeholder| placeholder.remove());
    mount_to_body(|| {
        let app = App::new();
        widgets::close_menus_on_leaving();
        opening::listen_for_files(app);
        window_event_listener(ev::hashchange, move |_| app.open_link());
        app.start();
        rehearsal::rehearse();
        // Words are not reactive one by one: a change of language draws the whole page again.
        move || {
            app.language.track();
            page(app)
        }
    });
}

fn page(app: App) -> AnyView {
    let has_results = Memo::new(move |_| app.shown.with(Option::is_some) && !app.is_asking());
    let is_bare = Memo::new(move |_| app.shown.with(Option::is_none) && !app.is_asking());
    view! {
        {header::header(app)}
        <main>
            {opening::progress(app)}
            {opening::setback(app)}
            {move || is_bare.get().then(|| opening::welcome(app))}
            {move || has_results.get().then(|| results(app))}
        </main>
        {report::rows_dialog(app)}
        {share::dialog(app)}
        {opening::typing_dialog(app)}
        <aside class="messages" aria-label=app.words().messages()>
            <div role="status">{live(move || report::explanation(app))}</div>
            <div role="status">{move || app.toast.get().map(|text| view! { <p class="toast">{text}</p> })}</div>
        </aside>
        {opening::drop_veil(app)}
    }
    .into_any()
}

fn results(app: App) -> AnyView {
    block(
        "results",
        vec![
            reading::bar(app),
            reading::notices(app),
            report::headline(app),
            block("figures", vec![figures::matrix_card(app), figures::curve_card(app)]),
            report::card(app),
        ],
    )
}
