//! What was inferred from the file, shown above the results and changeable there.

mod bar;
mod classes;
mod cutoffs;
mod notices;
mod panel;

pub use bar::{bar, role_selects};
pub use classes::listed_names;
pub use cutoffs::cutoff_editor;
pub use notices::notices;
pub use panel::{file_settings, preview};

use super::state::{App, Target};
use super::widgets::button;
use crate::settings::Settings;
use leptos::prelude::AnyView;

/// A button that changes how the files are read.
pub fn choice_button(
    app: App,
    target: Target,
    class: &'static str,
    label: &str,
    change: impl Fn(&mut Settings) + 'static,
) -> AnyView {
    button(class, label, move || app.choose(target, &change))
}
