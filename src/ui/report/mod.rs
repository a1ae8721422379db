//! The numbers: headline figures, the report's tabs, their explanations, and the rows behind them.

mod class_table;
mod compare;
mod copy_menu;
mod explanation;
mod headline;
mod options;
mod overall;
mod report_card;
mod report_layout;
mod resampling;
mod rows;
mod slices;

pub use explanation::Explanation;
pub use headline::Headline;
pub use report_card::ReportCard;
pub use rows::{RowsButton, RowsDialog};
