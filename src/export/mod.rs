//! A result as text, CSV, LaTeX, JSON or a link. Knows nothing of Leptos.

mod context;
mod csv;
mod dpi;
mod image_size;
mod model_tables;
mod preferences;
mod results;
mod scikit;
mod slice_texts;
mod stored;
mod tabulation;
mod text_table;

pub use context::Context;
pub use csv::{curve_csv, matrix_csv, push_csv_row};
pub use dpi::with_dpi;
pub use image_size::ImageSize;
pub use model_tables::{changes_table, models_table};
pub use preferences::Preferences;
pub use results::Results;
pub use scikit::classification_report;
pub use slice_texts::{SliceLine, SliceTexts};
pub use stored::{Provenance, Saved, json};
pub use tabulation::Tabulation;
pub use text_table::TextTable;
