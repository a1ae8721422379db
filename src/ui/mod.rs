//! Leptos components and browser glue. Knows nothing of parsing or formulas.
//!
//! [`actions::Actions`] runs the page's controller and keeps its state in one signal. Each component takes the parts of
//! that state which it shows, and keeps what is being edited to itself.

mod actions;
mod app;
mod browser;
mod figures;
mod header;
mod opening;
mod preferences;
mod reading;
mod rehearsal;
mod report;
mod share;
mod study;
mod toaster;
mod widgets;
mod words;

use leptos::prelude::*;

pub fn start() {
    document().get_element_by_id("starting").inspect(|placeholder| placeholder.remove());
    mount_to_body(app::App);
}

/// A part of a larger value, whose readers hear only of changes to that part.
fn part<T, P: PartialEq + Send + Sync + 'static>(
    whole: impl With<Value = T> + Send + Sync + 'static,
    pick: impl Fn(&T) -> P + Send + Sync + 'static,
) -> Signal<P> {
    Memo::new(move |_| whole.with(&pick)).into()
}
