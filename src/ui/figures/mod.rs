//! The two figure cards, and the frame around every figure.

mod curve_card;
mod figure;
mod matrix_card;
mod matrix_cursor;
mod presets;
mod save_menu;
mod style_menu;
mod threshold;

pub use curve_card::CurveCard;
pub use figure::{Appearance, Figure, FigureCanvas};
pub use matrix_card::MatrixCard;
pub use save_menu::FigureActions;
