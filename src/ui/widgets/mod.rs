//! The page's controls. They know nothing of what they control.

mod buttons;
mod dialog;
mod lists;
mod menu;
mod paging;
mod slider;
mod tables;
mod text_fields;

pub use buttons::{Button, FileButton, Segments, SignButton};
pub use dialog::Dialog;
pub use lists::{Checkbox, Select, named};
pub use menu::{Menu, close_menus_on_leaving};
pub use paging::{Pager, Paging};
pub use slider::{Bars, Slider};
pub use tables::{PlainTable, ScrollingTable};
pub use text_fields::{NumberField, SearchField, TextArea, TextField};

use leptos::prelude::*;

/// Changes whenever a change of settings has ended. A control that was changed in vain then shows its value again.
#[derive(Clone, Copy)]
pub struct ChangesEnded(pub Signal<u32>);

/// A label is unseen where a control's place makes plain what it is; screen readers still get it.
fn label_class(is_unseen: bool) -> &'static str {
    if is_unseen { "unseen" } else { "" }
}
