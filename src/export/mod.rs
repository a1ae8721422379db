//! A result as text, CSV, LaTeX, JSON or a link. Knows nothing of Leptos.

mod csv;
mod dpi;
mod json;
mod report_table;
mod saved;
mod scikit;
mod side_tables;
mod text_table;

pub use csv::{curve_csv, matrix_csv, push_csv_row};
pub use dpi::with_dpi;
pub use json::{Source, json};
pub use report_table::{Results, Tabulation};
pub use saved::{Context, Saved};
pub use scikit::classification_report;
pub use side_tables::{changes_table, models_table, slices_table};
pub use text_table::TextTable;
