//! Getting data in: the empty page, drops and pastes, waits, and what stands in the way.

mod answers;
mod candidate_card;
mod drops;
mod offer;
mod setback_card;
mod typing;
mod wait_sign;
mod welcome;

pub use drops::DropVeil;
pub use offer::Offer;
pub use setback_card::SetbackCard;
pub use typing::{Typing, TypingButtons, TypingDialog};
pub use wait_sign::{WAIT_UNTIL_SHOWN, WaitSign};
pub use welcome::{SampleButtons, Welcome};
