//! The messages between the page and its workers, and the code that runs in the workers. Knows nothing of Leptos.
//!
//! Each load gets a fresh owner, whose [`Session`] keeps the rows. Helpers only parse pieces of a large file for it.

#[cfg(target_arch = "wasm32")]
pub mod browser;
mod crew;
mod gathering;
mod loading;
mod message;
mod opening;
mod ranking;
mod rivals;
mod rows;
mod saving;
mod session;
mod store;

pub use crew::{Alone, Crew, Deliver, Piece, Stretch};
pub use message::{Choices, Description, Export, Loaded, Reply, Request, RowPage, Setback, Slice, Viewed};
pub use ranking::{RankedClass, Unranked};
pub use session::Session;
