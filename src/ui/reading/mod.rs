//! What was inferred from the file, shown above the results and changeable there.

mod class_editor;
mod cutoff_editor;
mod file_settings;
mod join_editor;
mod notices;
mod panel;
mod preview;
mod reading_bar;
mod role_selects;

pub use cutoff_editor::CutoffEditor;
pub use file_settings::FileSettings;
pub use join_editor::JoinEditor;
pub use notices::Notices;
pub use preview::Preview;
pub use reading_bar::ReadingBar;
pub use role_selects::RoleSelects;
