//! A table's first rows to a [`Plan`] of what its columns are, or to a question. Knows nothing of file formats.
//!
//! `words` has the tables of header words, `profile` describes each column's values, and `weigh` sets one against the other.

mod files;
mod header;
mod matrix;
mod plan;
mod profile;
mod scores;
mod weigh;
mod wide;
mod words;

pub use files::{FileChoices, combine, shared_ids};
pub use header::{Header, class_in, distinguishing_parts, is_name};
pub use matrix::MatrixPlan;
pub use plan::{Extras, Plan, Role, Roles, ScoreCells};
pub use weigh::{Detection, detect, extras};
pub use words::{Word, polarity};
