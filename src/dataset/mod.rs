//! Rows and a plan to compact columns, and those to a [`Dataset`]. Knows nothing of file formats or drawing.
//!
//! Loading ([`Loader`], [`Block`], [`Columns`]) keeps labels as raw spellings. [`interpret`] then settles what they and the scores
//! mean, once per distinct spelling and over the whole file, so nothing rests on the first rows.

mod best;
mod block;
mod cell_labels;
mod cells;
mod classes;
mod columns;
mod continuous;
mod interpret;
mod loader;
mod lone_column;
mod meaning;
mod multilabel;
mod notes;
mod one_score;
mod pairing;
mod positive;
mod predictions;
mod reading;
mod ready_matrix;
mod score_classes;
mod settled;
mod single_label;
mod span;
mod spellings;
mod text_column;

use crate::settings::{LabelTask, MeaningChoices, ScoreMeaning};
pub use block::Block;
pub use columns::Columns;
pub use interpret::interpret;
pub use loader::Loader;
pub use meaning::{Meaning, ScoreSource};
pub use notes::Note;
pub use predictions::{Dataset, Labels, NO_TRUTH, Scores, Task, Weighting, cut_in_two};
pub use reading::{Reading, Spare};
pub use ready_matrix::load_matrix;
pub use text_column::TextColumn;
