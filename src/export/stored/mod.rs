//! The formats that outlive a visit: the JSON export, links and preferences. docs/formats.md describes them.
//!
//! They have types of their own, so that the live ones can change freely. Add fields here, and rename none:
//! whatever any release wrote must open, and `tests/stored` has files of each version.

mod json;
mod provenance;
mod saved;
mod stored_image_size;
mod stored_options;
mod stored_preferences;
mod stored_style;
mod words;

pub use json::json;
pub use provenance::Provenance;
pub use saved::Saved;
pub(super) use stored_preferences::StoredPreferences;
