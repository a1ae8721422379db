//! Rows to compact columns, and those to a [`Dataset`]. It guesses nothing, and knows nothing of file formats or header words.
//!
//! A [`Plan`] says which cells to load. [`Columns`] keep labels as raw spellings. A [`Codebook`] then says what each
//! distinct spelling and each score stands for, over the whole file, and [`Dataset::build`] applies it to the rows.

mod best;
mod block;
mod codebook;
mod columns;
mod cut;
mod loader;
mod meaning;
mod multilabel;
mod note;
mod plan;
mod predictions;
mod ranges;
mod reading;
mod single_label;
mod span;
mod spellings;
mod text_column;

pub use best::Best;
pub use block::Block;
pub use codebook::{Codebook, Codes, ScoreUse};
pub use columns::{Columns, Origin};
pub use cut::rows_against_cut;
pub use loader::{CELL_END, Loader};
pub use meaning::{Meaning, ScoreSource};
pub use note::Note;
pub use plan::{Plan, ScoreCells};
pub use predictions::{Dataset, Labels, NO_TRUTH, Scores, Task, Weighting, cut_in_two};
pub use reading::{Reading, Spare};
pub use span::Span;
pub use text_column::TextColumn;
