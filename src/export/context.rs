//! What the page knows that an export needs.

use crate::figure::Style;
use crate::locale::Language;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Context {
    pub language: Language,
    pub name: String,
    pub style: Style,
    pub is_tuned: bool,
}
