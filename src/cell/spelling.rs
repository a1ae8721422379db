//! A label in a cell, without what tools put around it.

use super::{number, unwrap_call};
use crate::unicode::{Form, normalised};
use std::cmp::Ordering;

fn is_index(digits: &str) -> bool {
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Without spaces, and without wrappers such as `tensor(3)` and `LABEL_3`.
pub fn unwrapped(raw: &str) -> String {
    let text = raw.trim_matches(|c: char| c.is_whitespace() || c.is_control() || "\u{feff}\u{200b}".contains(c));
    let text = unwrap_call(text);
    let text = text.strip_prefix('b').filter(|rest| rest.starts_with('\'')).unwrap_or(text);
    let text = text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(text);
    // The apostrophe that keeps a spreadsheet from running a name as a formula.
    let text = text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(text);
    let text = text.strip_prefix("LABEL_").filter(|index| is_index(index)).unwrap_or(text);
    normalised(text.strip_prefix("__label__").unwrap_or(text), Form::Nfc).into()
}

/// As [`unwrapped`], and with a whole number written plainly.
pub fn plain(raw: &str) -> String {
    let text = unwrapped(raw);
    match value(&text) {
        Some(whole) if whole.fract() == 0.0 && whole.abs() < 1e15 && !is_index(&text) => crate::number::exact(whole),
        _ => text,
    }
}

/// The number that a label is, if it is one. `50%` and `[1]` are names.
pub fn value(label: &str) -> Option<f64> {
    let could_be =
        !label.contains(['%', '[', '\'', '"']) && label.chars().next().is_some_and(|c| !c.is_ascii_alphabetic());
    could_be.then(|| number(label.as_bytes()))?
}

fn compare_naturally(a: &str, b: &str) -> Ordering {
    // The library is slow, and names such as `class_12` share most of their letters.
    let shared = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b && !a.is_ascii_digit()).count();
    let shared = a.floor_char_boundary(shared);
    natord::compare_ignore_case(&a[shared..], &b[shared..])
}

/// Numbers by value, then text with 2 before 10.
pub fn sort_naturally<T: AsRef<str>>(names: &mut Vec<T>) {
    let mut valued: Vec<(f64, T)> =
        names.drain(..).map(|name| (value(name.as_ref()).unwrap_or(f64::INFINITY), name)).collect();
    valued.sort_by(|(x, a), (y, b)| {
        let (a, b) = (a.as_ref(), b.as_ref());
        x.total_cmp(y).then_with(|| compare_naturally(a, b)).then_with(|| a.cmp(b))
    });
    names.extend(valued.into_iter().map(|(_, name)| name));
}
