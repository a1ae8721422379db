//! The numbers: headline figures, the report's tabs, their explanations, and the rows behind them.

mod card;
mod classes;
mod compare;
mod explain;
mod headline;
mod options;
mod overall;
mod resampling;
mod rows;
mod slices;

pub use card::card;
pub use explain::explanation;
pub use headline::headline;
pub use rows::{rows_button, rows_dialog};
