//! A table's first rows to a [`Plan`] of what its columns are, or to a question. Knows nothing of file formats.
//!
//! Start at [`detect`]. Each column gets a `profile`: what its `header` says, by the tables in `words`, and the `kind`
//! of its values. A table is then a ready `matrix`, or `wide` with a column for each label, or else `labels` chooses
//! among the `pairs` of columns that could be truth and prediction. `scores` and `counts` fill in the other `roles`.

mod claim;
mod class_names;
mod counts;
mod detection;
mod extras;
mod families;
mod files;
mod fit;
mod header;
mod ids;
mod kind;
mod labels;
mod matrix;
mod pairs;
mod plan;
mod profile;
mod scores;
mod wide;
mod words;

use crate::settings::{Role, Roles};
pub use class_names::{class_in, distinguishing_parts};
pub use detection::{Detection, detect};
pub use extras::extras;
pub use files::combine;
pub use header::{Header, is_name};
pub use ids::shared_ids;
pub use matrix::MatrixPlan;
pub use plan::{Plan, ScoreCells};
pub use words::{Word, polarity};
