//! The two figure cards, and the frame that puts any figure on the screen, the clipboard or the disk.

mod curve_card;
mod figure;
mod matrix_card;
mod matrix_cursor;
mod slider;
mod style_menu;
mod threshold;

pub use curve_card::curve_card;
pub use figure::Figure;
pub use matrix_card::matrix_card;
pub use slider::{bars, slider};
