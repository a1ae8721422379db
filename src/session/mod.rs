//! The whole way from files to results, as an API that workers and native tests call. Knows nothing of messages or browsers.

mod crew;
mod export;
mod files;
mod filtering;
mod gathering;
mod glimpse;
mod loading;
mod opening;
mod ranking;
mod remarks;
mod results;
mod rivals;
mod rows;
mod saving;
mod state;
mod store;

pub use crew::{Alone, Crew, Deliver, Piece, Stretch};
pub use export::Export;
pub use glimpse::Glimpse;
pub use ranking::{RankedClass, Unranked};
pub use results::{Candidate, Description, Loaded, Remark, RowPage, Setback, Viewed};
pub use state::{NotLoaded, Session, Work};
