//! Every guess about a file. Knows nothing of file formats.
//!
//! `layout` finds the table and how files pair. `roles` proposes whole readings of its columns, each with its evidence;
//! `checks` adds what holds of a reading however it was arrived at; and a [`Verdict`] opens a clear winner or asks.
//! Once all rows are loaded, `meaning` says what each label and score stands for, and `shown_rows` which rows count.
//! All words are in `vocabulary`, and all weights in `weights`.

mod checks;
pub mod layout;
mod meaning;
mod plan;
mod profile;
mod quirks;
mod roles;
mod shown_rows;
mod values;
mod verdict;
mod vocabulary;
mod weights;

pub use checks::is_surprising;
pub use meaning::{Interpretation, interpret};
pub use plan::plan;
pub use roles::account;
pub use shown_rows::{Groups, default_filters, pooled};
pub use verdict::Verdict;
pub use vocabulary::is_output_name;
