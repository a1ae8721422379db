//! The messages between the page and its workers, and the browser's end of a worker. Knows nothing of Leptos.
//!
//! Each load gets a fresh owner, whose session keeps the rows. Helpers only parse and sort for it.

#[cfg(target_arch = "wasm32")]
pub mod browser;
mod message;
mod respond;

pub use message::{Reply, Request};
pub use respond::respond;
