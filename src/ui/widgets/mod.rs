//! The page's elements and controls. Each shape of `view!` is compiled on its own, so the rest of the page is put
//! together from these few, and they box their closures at once.

mod buttons;
mod elements;
mod fields;
mod overlays;
mod paging;
mod slider;
mod tables;

pub use buttons::{Button, button, file_button, segments, sign_button, toggle};
pub use elements::{
    block, group, heading, live, name, nothing, only_if, paragraph, progress_bar, section, spring, stack, styled, text,
    toolbar,
};
pub use fields::{ANY_NUMBER, checkbox, choice, number_field, search_field, select, text_area, text_field, unseen};
pub use overlays::{close_menus_on_leaving, dialog, menu, settings_menu};
pub use paging::Page;
pub use slider::{bars, slider};
pub use tables::{TableRow, Title, table, titles};
