//! Getting data in: the empty page, drops and pastes, progress, and what stands in the way.

mod drops;
mod questions;
mod setback;
mod typing;
mod welcome;

pub use drops::{drop_veil, listen_for_files};
pub use setback::{progress, setback};
pub use typing::{typing_buttons, typing_dialog};
pub use welcome::{sample_buttons, welcome};
