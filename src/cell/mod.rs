//! The values in a cell, as people and their tools write them: numbers and lists.

use crate::unicode::{Form, normalised};
use diagonal_hot::leading_numbers;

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
    "#value!",
    "#div/0!",
    "#ref!",
    "#name?",
    "#num!",
    "#null!",
    "(no prediction)",
    "（无预测）",
];

pub fn is_missing(cell: &str) -> bool {
    cell.len() < 16 && MISSING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// A finite number. Takes a decimal comma, `12%` (as 0.12), and wrappers such as `tensor(0.3)`.
#[inline(always)]
pub fn number(cell: &[u8]) -> Option<f64> {
    let value = match plain_number(cell) {
        Some(value) => value,
        None => typed_number(cell)?,
    };
    value.is_finite().then_some(value)
}

#[inline(always)]
fn plain_number(text: &[u8]) -> Option<f64> {
    let mut read = [0.0];
    let (count, used) = leading_numbers(text, &mut read);
    (count == 1 && used == text.len()).then_some(read[0])
}

#[cold]
fn typed_number(cell: &[u8]) -> Option<f64> {
    let mut pointed = [0; 40];
    if let Some(copy) = pointed.get_mut(..cell.trim_ascii().len()) {
        copy.iter_mut().zip(cell.trim_ascii()).for_each(|(to, &from)| *to = if from == b',' { b'.' } else { from });
        if let Some(value) = plain_number(copy) {
            return Some(value);
        }
    }
    if cell.len() > 100 || cell.is_empty() {
        return None;
    }
    let text = normalised(std::str::from_utf8(cell).ok()?, Form::Nfkc).replace('−', "-");
    let text = unwrap_call(text.trim()).trim_matches(['[', ']', '\'', '"', ' ']);
    let (text, exponent) = text.strip_suffix('%').map_or((text, ""), |text| (text.trim_end(), "e-2"));
    let plain = match (text.rfind(','), text.rfind('.')) {
        (Some(comma), Some(point)) if comma < point && is_grouped(&text[..point], ',') => text.replace(',', ""),
        (Some(comma), Some(_)) if is_grouped(&text[..comma], '.') => text.replace('.', "").replace(',', "."),
        // In brackets a comma parts the items of a list.
        (Some(_), None) if !cell.contains(&b'[') => text.replace(',', "."),
        _ => text.to_owned(),
    };
    plain_number((plain + exponent).as_bytes())
}

/// A number of rows, in which `1,234` and `1 234` are thousands.
pub fn count(cell: &[u8]) -> Option<f64> {
    let ungrouped = || {
        let text = std::str::from_utf8(cell).ok()?.trim();
        let mark = [',', ' ', '\u{a0}', '\u{202f}'].into_iter().find(|&mark| is_grouped(text, mark))?;
        text.replace(mark, "").parse().ok()
    };
    if cell.iter().all(u8::is_ascii_digit) { number(cell) } else { ungrouped().or_else(|| number(cell)) }
}

pub fn is_grouped(digits: &str, mark: char) -> bool {
    let Some((first, rest)) = digits.trim_start_matches('-').split_once(mark) else { return false };
    let all_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len())
        && all_digits(first)
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3 && all_digits(group))
}

/// The value in `tensor(3, device='cuda:0')`, `np.int64(3)`, a pipeline's `{'label': 'cat', 'score': 0.9}` and their like.
pub fn unwrap_call(text: &str) -> &str {
    let answer = text.trim_start_matches('[').strip_prefix('{').filter(|rest| !rest.contains('{'));
    if let Some(answer) = answer
        && let [_, "label", _, label, _, "score", _] = answer.splitn(8, ['\'', '"']).collect::<Vec<_>>()[..]
    {
        return label;
    }
    const CALLS: &[&str] = &["tensor", "array", "np.", "numpy.", "tf.tensor", "densevector", "frozenset", "set"];
    let Some((name, inner)) = text.strip_suffix(')').and_then(|text| text.split_once('(')) else { return text };
    let name = name.to_ascii_lowercase();
    if !CALLS.iter().any(|call| name == *call || (call.ends_with('.') && name.starts_with(call))) {
        return text;
    }
    let options = inner.find('=').and_then(|equals| inner[..equals].rfind(','));
    inner[..options.unwrap_or(inner.len())].trim()
}

/// The items of a list, tuple, set or dict, without their quotes; `None` if the cell is none of these.
/// Nesting is flattened, and a dict's keys and values alternate.
pub fn items(cell: &str) -> Option<Vec<&str>> {
    // Fixed-width exports pad with NULs.
    let cell = cell.trim_end_matches('\0');
    if cell == "set()" {
        return Some(Vec::new());
    }
    let text = unwrap_call(cell);
    let inner = [("[", "]"), ("{", "}"), ("(", ")"), ("c(", ")")]
        .iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))?;
    let is_dict = text.contains('{');
    // NumPy prints no commas, but a bare name may hold a space.
    let spaced = !inner.contains(',') && inner.split_whitespace().all(|word| !word.starts_with(char::is_alphabetic));
    let spaced = spaced || inner.split_whitespace().all(|word| ["True", "False"].contains(&word));
    let parts = |c: char| match c {
        ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}' | '，' => true,
        ':' => is_dict,
        _ => spaced && c.is_whitespace(),
    };
    let (mut items, mut rest) = (Vec::new(), inner);
    loop {
        rest = rest.trim_start_matches(|c: char| parts(c) || c.is_whitespace());
        let Some(first) = rest.chars().next() else { return Some(items) };
        if let Some((item, after)) = ['\'', '"'].contains(&first).then(|| rest[1..].split_once(first)).flatten() {
            items.push(item);
            rest = after;
            continue;
        }
        let (item, after) = rest.split_at(rest.find(parts).unwrap_or(rest.len()));
        let is_wrapper = after.starts_with('(') && (item.contains('.') || item == "tensor");
        if !is_wrapper && !item.starts_with("device=") {
            items.push(item.trim());
        }
        rest = after;
    }
}

/// Appends the numbers of a list to `out`, and tells whether the cell held nothing else.
#[inline(never)]
pub fn numbers(cell: &[u8], out: &mut Vec<f64>) -> bool {
    let is_mark = |byte: &u8| matches!(byte, b',' | b' ' | b'[' | b']' | b'\n' | b'\r' | b';' | b'|');
    let (before, mut rest, mut read) = (out.len(), cell, [0.0; 64]);
    loop {
        let Some(start) = rest.iter().position(|byte| !is_mark(byte)) else { return true };
        let (count, used) = leading_numbers(&rest[start..], &mut read);
        rest = &rest[start + used..];
        if count == 0 || !rest.first().is_none_or(is_mark) {
            break;
        }
        out.extend_from_slice(&read[..count]);
    }
    out.truncate(before);
    wrapped_numbers(cell, out)
}

/// As in `[tensor(0.1), tensor(0.9)]`.
#[cold]
fn wrapped_numbers(cell: &[u8], out: &mut Vec<f64>) -> bool {
    let items = std::str::from_utf8(cell).ok().and_then(|text| items(text.trim()));
    items.is_some_and(|items| items.iter().all(|item| number(item.as_bytes()).map(|value| out.push(value)).is_some()))
}

/// The pairs in `{"cat": 0.9}`, `[("cat", 0.9)]` or `[{"label": "cat", "score": 0.9}]`.
pub fn named_numbers(cell: &str) -> Option<Vec<(&str, f64)>> {
    let items = items(cell)?;
    let is_score_key = |key: &str| ["score", "prob", "probability", "confidence"].contains(&key);
    let value = |item: &str| number(item.as_bytes());
    if items.len() % 4 == 0 && items.iter().step_by(2).take(2).any(|key| is_score_key(key)) {
        let pair = |&[key, a, _, b]: &[_; 4]| Some(if is_score_key(key) { (b, value(a)?) } else { (a, value(b)?) });
        return items.as_chunks().0.iter().map(pair).collect();
    }
    let (pairs, odd) = items.as_chunks();
    let named = cell.contains(':') || pairs.iter().all(|[name, _]| value(name).is_none());
    (named && odd.is_empty() && !pairs.is_empty())
        .then(|| pairs.iter().map(|&[name, number]| Some((name, value(number)?))).collect())?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_as_people_type_them() {
        let half = ["0.5", " .5 ", "0,5", "50%", "50,0 %", "5E-1", "０．５", "tensor(0.5, device='cuda:0')", "[0.5]"];
        for cell in half {
            assert_eq!(number(cell.as_bytes()), Some(0.5), "{cell}");
        }
        assert_eq!(number("−1.234,5".as_bytes()), Some(-1234.5));
        assert_eq!(count(b"1,234"), Some(1234.0));
        for cell in ["", "nan", "inf", "about 1", "[1,2]", "0.1,0.9", "1 2"] {
            assert_eq!(number(cell.as_bytes()), None, "{cell}");
        }
    }

    #[test]
    fn lists_as_python_prints_them() {
        assert_eq!(items("['a, b', \"it's\"]").unwrap(), ["a, b", "it's"]);
        assert_eq!(items("array(['a b' 'c'], dtype='<U3')").unwrap(), ["a b", "c"]);
        assert_eq!(items("[np.int64(1), np.int64(4)]").unwrap(), ["1", "4"]);
        assert_eq!(items("[1 0\n 1]").unwrap(), ["1", "0", "1"]);
        assert_eq!(items("['spam']\0\0").unwrap(), ["spam"]);
        assert_eq!(items("[big cat]").unwrap(), ["big cat"]);
        assert_eq!(named_numbers("{0: 0.25, 1: 0.75}").unwrap(), [("0", 0.25), ("1", 0.75)]);
        assert_eq!(named_numbers("[{'score': 0.9, 'label': 'cat'}]").unwrap(), [("cat", 0.9)]);
        assert_eq!(named_numbers("[0.25, 0.75]"), None);
    }
}
