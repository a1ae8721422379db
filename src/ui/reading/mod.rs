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
