//! How a column's values are written: decided once for the column, and then applied to each distinct cell.

mod cell_labels;
mod key;
mod kind;
mod label_style;
mod parts;
mod thousands;

pub use cell_labels::CellLabels;
pub use key::{key, raw_key};
pub use kind::Kind;
pub use label_style::LabelStyle;
pub use parts::{answer_in, denied_in, part_of_name};
pub use thousands::thousands_mark;
