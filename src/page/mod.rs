//! What the page shows and waits for, as plain values. Knows nothing of Leptos or browsers.
//!
//! The user changes [`Decisions`]. The [`Controller`] asks the workers for whatever brings the [`Computed`] results up
//! to them, by way of [`Command`]s that `ui` carries out and native tests play by hand.

mod command;
mod computed;
mod controller;
mod count_grid;
mod decisions;
mod last_study;
mod page_state;
mod role_choice;
mod shared;

pub use command::{Command, TeamId};
pub use computed::{Computed, Numbers, Shown};
pub use controller::{Controller, FileHandle};
pub use count_grid::CountGrid;
pub use decisions::{Decisions, class_order, listed_names};
pub use last_study::LastStudy;
pub use page_state::{Attempt, Awaited, LinkToShare, PageState, Status, Tab, Wait, WhichFiles};
pub use role_choice::RoleChoice;
pub use shared::Shared;
