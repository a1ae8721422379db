//! When two spellings are one label.

use crate::cell;
use crate::number;
use crate::unicode::{Form, normalised};
use std::cmp::Ordering;

/// A label as it is shown: trimmed, unwrapped, and with whole numbers written plainly.
pub fn plain(raw: &str) -> String {
    let text = raw.trim_matches(|c: char| c.is_whitespace() || c.is_control() || "\u{feff}\u{200b}".contains(c));
    let text = cell::unwrap_call(text);
    let text = text.strip_prefix('b').filter(|rest| rest.starts_with('\'')).unwrap_or(text);
    let text = text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(text);
    // The apostrophe that keeps a spreadsheet from running a name as a formula.
    let text = text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(text);
    let is_index = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let text = text.strip_prefix("LABEL_").filter(|index| is_index(index)).unwrap_or(text);
    let text = text.strip_prefix("__label__").unwrap_or(text);
    // Weka writes `2:yes`, `2:1` and `1:?`; a time such as `2:30` stays whole.
    let is_weka = |(index, name): &(&str, &str)| {
        is_index(index) && !name.is_empty() && !(name.len() > 1 && name.starts_with(|c: char| c.is_ascii_digit()))
    };
    let text = text.split_once(':').filter(is_weka).map_or(text, |(_, name)| name);
    match value(text) {
        Some(whole) if whole.fract() == 0.0 && whole.abs() < 1e15 && !is_index(text) => number::exact(whole),
        _ => normalised(text, Form::Nfc).into(),
    }
}

/// The number that a label is, if it is one. `50%` and `[1]` are names.
pub fn value(label: &str) -> Option<f64> {
    let could_be =
        !label.contains(['%', '[', '\'', '"']) && label.chars().next().is_some_and(|c| !c.is_ascii_alphabetic());
    could_be.then(|| cell::number(label.as_bytes()))?
}

/// What all spellings of one value share: `1`, `1.0` and `True`; `cat`, `Cat` and `**cat.**`.
pub fn key(plain: &str) -> String {
    let folded = normalised(plain, Form::Nfkc);
    let bare = folded.trim_end_matches(|c: char| " .,;:!*_`\"'。、“”‘’".contains(c));
    let bare = bare.trim_start_matches(|c: char| " *_`\"'“”‘’".contains(c));
    // `B*` and `A'` are grades of their own.
    let marked = folded.ends_with(['*', '\'']) && !folded.starts_with(['*', '\'']);
    let bare = if bare.is_empty() || marked { &folded } else { bare };
    if let Some(value) = value(bare).filter(|value| value.abs() < 1e15) {
        return number::exact(value);
    }
    // An option of a multiple choice: `A`, `(A)` or `A)`.
    let option = bare.strip_suffix(')').map_or(bare, |rest| rest.trim_start_matches('('));
    if option.len() == 1 {
        return option.to_owned();
    }
    match bare.to_lowercase().as_str() {
        "true" | "wahr" | "vrai" | "verdadero" => "1".into(),
        "false" | "falsch" | "faux" | "falso" => "0".into(),
        lower => lower
            .split(|c: char| c.is_whitespace() || c == '_')
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" "),
    }
}

/// The key of a cell as it stands in the file.
pub fn raw_key(raw: &str) -> String {
    key(&plain(raw))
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

/// What parts the names in a cell such as `billing|spam`, if the spellings show that something does.
///
/// Parts must turn up apart from each other. That is never so for `tench, Tinca tinca`, and must be common
/// before a space counts, because of `very positive`.
pub fn list_separator<'a>(spellings: impl Iterator<Item = &'a str> + Clone) -> Option<char> {
    ['|', ';', '；', '、', ',', '，', '+', '/', ' '].into_iter().find(|&separator| {
        spellings.clone().any(|spelling| spelling.contains(separator))
            && parts_lists(separator, &spellings.clone().map(str::trim).collect())
    })
}

fn parts_lists<'a>(separator: char, spellings: &foldhash::HashSet<&'a str>) -> bool {
    let parts = |spelling: &'a str| spelling.split(separator).map(str::trim).filter(|part| !part.is_empty());
    let lists: Vec<&str> = spellings.iter().copied().filter(|spelling| parts(spelling).count() > 1).collect();
    let Some(length) = lists.first().map(|list| parts(list).count()) else { return false };
    let mut uses = foldhash::HashMap::<&str, usize>::default();
    spellings.iter().flat_map(|spelling| parts(spelling)).for_each(|part| *uses.entry(part).or_default() += 1);
    // The lists whose parts all stand alone in other cells, and those whose parts are all used again.
    let standing_alone = lists.iter().filter(|list| parts(list).all(|part| spellings.contains(part))).count();
    let recurring = lists.iter().filter(|list| parts(list).all(|part| uses[part] > 1)).count();
    let lengths_vary = spellings.iter().any(|spelling| parts(spelling).count() != length);
    let are_vectors = !lengths_vary && length > 2 && uses.keys().all(|part| ["0", "1"].contains(part));
    let are_many_mixtures = lengths_vary && spellings.len() >= 2 * uses.len();
    // Decimal commas look like pairs of labels, but come in halves, or never stand apart.
    let is_decimal = |list: &&str| value(list).is_some_and(|value| standing_alone == 0 || value * 2.0 % 1.0 == 0.0);
    match separator {
        _ if are_vectors => true,
        '|' | ';' | '；' | '、' => standing_alone > 0 || (lengths_vary && recurring > 0),
        ',' if lists.iter().all(is_decimal) => false,
        ',' | '，' => standing_alone * 2 >= lists.len() || (lengths_vary && recurring * 2 > lists.len()),
        ' ' if uses.keys().all(|part| value(part).is_some()) => true,
        _ => (standing_alone > 2 && standing_alone * 5 > lists.len() * 4) || are_many_mixtures,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_value_share_a_key() {
        for raw in
            ["1", " 1.0", "1e0", "True", "+1", "tensor(1, device='cuda:0')", "np.int64(1)", "LABEL_1", "2:1", "１"]
        {
            assert_eq!(raw_key(raw), "1", "{raw}");
        }
        for raw in ["big cat", "Big_Cat.", "**BIG  CAT**", "2:big cat", "b'big cat'"] {
            assert_eq!(raw_key(raw), "big cat", "{raw}");
        }
    }

    #[test]
    fn different_values_do_not() {
        for (a, b) in [("C", "c"), ("A+", "A-"), ("C++", "C"), ("A*", "A"), ("-1", "1"), ("1:30", "2:30"), ("?", "!")] {
            assert_ne!(raw_key(a), raw_key(b));
        }
    }

    #[test]
    fn only_parts_that_occur_apart_make_a_list() {
        let separator = |spellings: &[&str]| list_separator(spellings.iter().copied());
        assert_eq!(separator(&["a", "b", "c", "a|c"]), Some('|'));
        assert_eq!(separator(&["1", "2", "0,1", "1,2", "3"]), Some(','));
        assert_eq!(separator(&["1", "1,5", "2", "2,5", "5"]), None);
        assert_eq!(separator(&["1 5", "7", "2 5 9"]), Some(' '));
        assert_eq!(separator(&["tench, Tinca tinca", "goldfish", "crane, bird"]), None);
        assert_eq!(separator(&["very positive", "positive", "negative", "very negative"]), None);
        assert_eq!(separator(&["apple, sick", "apple, well", "corn, sick", "corn, well"]), None);
    }
}
