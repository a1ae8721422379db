//! The value in one cell, as people and their tools write it. Which way a column is written is for `infer` to say.

mod list;
mod number;
mod spelling;

pub use list::{items, named_numbers, numbers, unwrap_call};
pub use number::{grouped_number, is_grouped, number, score};
pub use spelling::{plain, sort_naturally, unwrapped, value};

/// Words that stand for no value, in lower case.
const MISSING: &[&str] = &[
    "",
    "na",
    "n/a",
    "n.a.",
    "nan",
    "-nan",
    "null",
    "none",
    "nil",
    "<na>",
    "\\n",
    "?",
    "-",
    "—",
    "#n/a",
    "(no prediction)",
    "（无预测）",
];

pub fn is_missing(cell: &str) -> bool {
    let is_sheet_error = || {
        let name = cell.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?']));
        name.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_uppercase() || b"/0_".contains(&byte)))
    };
    cell.len() < 16 && (MISSING.iter().any(|word| word.eq_ignore_ascii_case(cell)) || is_sheet_error())
}
