//! The two figure cards, and the frame around every figure.

mod curve_card;
mod frame;
mod matrix_card;
mod matrix_cursor;
mod style_menu;
mod threshold;

pub use curve_card::curve_card;
pub use frame::Figure;
pub use matrix_card::matrix_card;
