//! Where the data stands: on which sheet, as rows or as a ready matrix, and how several files make one table.

mod files;
mod frame;
mod grid;
mod heading;
mod ids;
mod matrix;
mod outcomes;
mod sheets;

pub use files::{combine, drop_default_header, question_on_unpaired};
pub use frame::table;
pub use grid::load_matrices;
pub use ids::shared_ids;
pub use matrix::MatrixPlace;
pub use sheets::{Layout, locate};
