//! When two spellings are one label.

use crate::infer::vocabulary::truth_value;
use crate::unicode::{Form, normalised};
use crate::{cell, number};

/// What all spellings of one value share: `1`, `1.0` and `True`; `cat`, `Cat` and `**cat.**`.
pub fn key(label: &str) -> String {
    let folded = normalised(label, Form::Nfkc);
    let bare = folded.trim_end_matches(|c: char| " .,;:!*_`\"'。、“”‘’".contains(c));
    let bare = bare.trim_start_matches(|c: char| " *_`\"'“”‘’".contains(c));
    // `B*` and `A'` are grades of their own.
    let marked = folded.ends_with(['*', '\'']) && !folded.starts_with(['*', '\'']);
    let bare = if bare.is_empty() || marked { &folded } else { bare };
    if let Some(value) = cell::value(bare).filter(|value| value.abs() < 1e15) {
        return number::exact(value);
    }
    // An option of a multiple choice: `A`, `(A)` or `A)`.
    let option = bare.strip_suffix(')').map_or(bare, |rest| rest.trim_start_matches('('));
    if option.len() == 1 {
        return option.to_owned();
    }
    let lower = bare.to_lowercase();
    let words = || lower.split(|c: char| c.is_whitespace() || c == '_').filter(|word| !word.is_empty());
    truth_value(&lower).map_or_else(|| words().collect::<Vec<_>>().join(" "), |value| u8::from(value).to_string())
}

/// The key of a cell as it stands in the file.
pub fn raw_key(raw: &str) -> String {
    key(&cell::unwrapped(raw))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_value_share_a_key() {
        for raw in ["1", " 1.0", "1e0", "True", "+1", "tensor(1, device='cuda:0')", "np.int64(1)", "LABEL_1", "１"] {
            assert_eq!(raw_key(raw), "1", "{raw}");
        }
        for raw in ["big cat", "Big_Cat.", "**BIG  CAT**", "b'big cat'"] {
            assert_eq!(raw_key(raw), "big cat", "{raw}");
        }
    }

    #[test]
    fn different_values_do_not() {
        for (a, b) in [("C", "c"), ("A+", "A-"), ("C++", "C"), ("A*", "A"), ("-1", "1"), ("1:1", "2:1"), ("?", "!")] {
            assert_ne!(raw_key(a), raw_key(b));
        }
    }
}
