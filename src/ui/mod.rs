//! Leptos components and browser glue. Knows nothing of parsing or formulas.
//!
//! [`state::App`] holds the signals and `actions` changes them by asking a worker. Views are plain functions of that
//! state, which Leptos runs again and patches in place.

mod actions;
mod browser;
mod callback;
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
use widgets::{block, live, paragraph};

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
        live(move || {
            app.language.track();
            Some(page(app))
        })
    });
}

fn page(app: App) -> AnyView {
    let is_bare = Memo::new(move |_| app.shown.get().is_none() && !app.is_asking());
    let header = header::header(app);
    let main = vec![
        opening::progress(app),
        opening::setback(app),
        live(move || is_bare.get().then(|| opening::welcome(app))),
        live(move || app.has_results.get().then(|| results(app))),
    ];
    let overlays =
        vec![report::rows_dialog(app), share::link_dialog(app), opening::typing_dialog(app), opening::drop_veil(app)];
    let status = |message: AnyView| view! { <div role="status">{message}</div> }.into_any();
    let messages = vec![
        status(live(move || report::explanation(app))),
        status(live(move || Some(paragraph("toast", &app.toast.get()?)))),
    ];
    view! {
        {header}
        <main>{main}</main>
        {overlays}
        <aside class="messages" aria-label=app.words().messages()>{messages}</aside>
    }
    .into_any()
}

fn results(app: App) -> AnyView {
    let figures = block("figures", [figures::matrix_card(app), figures::curve_card(app)]);
    block("results", [reading::bar(app), reading::notices(app), report::headline(app), figures, report::card(app)])
}
