//! Lists, tuples, sets and dicts in a cell.

use super::score;
use std::borrow::Cow;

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
pub fn items(cell: &str) -> Option<Vec<Cow<'_, str>>> {
    const BRACKETS: [(&str, &str); 6] = [("[", "]"), ("{", "}"), ("(", ")"), ("c(", ")"), ("【", "】"), ("［", "］")];
    // Fixed-width exports pad with NULs.
    let cell = cell.trim_end_matches('\0');
    if cell == "set()" {
        return Some(Vec::new());
    }
    let text = unwrap_call(cell);
    let inner = BRACKETS.iter().find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))?;
    let is_dict = text.contains('{');
    // NumPy prints no commas, but a bare name may hold a space.
    let is_name = |word: &str| word.starts_with(char::is_alphabetic) && !["True", "False", "inf"].contains(&word);
    let spaced = !inner.contains(',') && !inner.split_whitespace().any(is_name);
    let parts = |c: char| match c {
        ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}' | '，' | '；' | '、' | '【' | '】' => true,
        ':' => is_dict,
        _ => spaced && c.is_whitespace(),
    };
    let (mut items, mut rest) = (Vec::new(), inner);
    loop {
        rest = rest.trim_start_matches(|c: char| parts(c) || c.is_whitespace());
        if rest.is_empty() {
            return Some(items);
        } else if let Some((item, after)) = quoted(rest) {
            items.push(item);
            rest = after;
            continue;
        }
        let (item, after) = rest.split_at(rest.find(parts).unwrap_or(rest.len()));
        let is_wrapper = after.starts_with('(') && (item.contains('.') || item == "tensor");
        if !is_wrapper && !item.starts_with("device=") {
            items.push(item.trim().into());
        }
        rest = after;
    }
}

/// The string that `text` begins with, and what follows it.
fn quoted(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let mut chars = text.char_indices();
    let (_, open) = chars.next()?;
    let close = [('\'', '\''), ('"', '"'), ('“', '”'), ('‘', '’')].into_iter().find(|(each, _)| *each == open)?.1;
    let end = loop {
        match chars.next()? {
            (_, '\\') => drop(chars.next()),
            (at, c) if c == close => break at,
            _ => {}
        }
    };
    let inner = &text[open.len_utf8()..end];
    let unescaped = inner.contains('\\').then(|| serde_json::from_str::<String>(&format!("\"{inner}\"")).ok());
    Some((unescaped.flatten().map_or(inner.into(), Cow::from), &text[end + close.len_utf8()..]))
}

/// Appends the numbers of a list to `out`, and tells whether the cell held nothing else.
pub fn numbers(cell: &[u8], out: &mut Vec<f64>) -> bool {
    let is_mark = |byte: &u8| matches!(byte, b',' | b' ' | b'[' | b']' | b'\n' | b'\r' | b';' | b'|');
    let (before, mut rest) = (out.len(), cell);
    loop {
        let Some(start) = rest.iter().position(|byte| !is_mark(byte)) else { return true };
        let Some((value, length)) = diagonal_hot::leading_number(&rest[start..]) else { break };
        rest = &rest[start + length..];
        if !rest.first().is_none_or(is_mark) {
            break;
        }
        out.push(value);
    }
    out.truncate(before);
    wrapped_numbers(cell, out)
}

/// As in `[tensor(0.1), tensor(0.9)]`, or with a flag after each number, as lm-evaluation-harness writes likelihoods.
#[cold]
fn wrapped_numbers(cell: &[u8], out: &mut Vec<f64>) -> bool {
    let Some(items) = std::str::from_utf8(cell).ok().and_then(|text| items(text.trim())) else { return false };
    let is_flag = |item: &str| ["true", "false"].iter().any(|flag| flag.eq_ignore_ascii_case(item));
    let has_flags = items.len() % 2 == 0 && items.iter().skip(1).step_by(2).all(|item| is_flag(item));
    let values = items
        .iter()
        .step_by(if has_flags { 2 } else { 1 })
        .map(|item| Some(score(item.as_bytes())).filter(|value| !value.is_nan()));
    values.collect::<Option<Vec<f64>>>().map(|values| out.extend(values)).is_some()
}

/// The pairs in `{"cat": 0.9}`, `[("cat", 0.9)]` or `[{"label": "cat", "score": 0.9}]`.
pub fn named_numbers(cell: &str) -> Option<Vec<(Cow<'_, str>, f64)>> {
    let items = items(cell)?;
    let is_score_key = |key: &str| ["score", "prob", "probability", "confidence"].contains(&key);
    let value = |item: &str| Some(score(item.as_bytes())).filter(|value| !value.is_nan());
    if items.len() % 4 == 0 && items.iter().step_by(2).take(2).any(|key| is_score_key(key)) {
        let (records, _) = items.as_chunks::<4>();
        let pairs = records.iter().map(|[key, a, _, b]| if is_score_key(key) { (b, a) } else { (a, b) });
        return pairs.map(|(name, number)| Some((name.clone(), value(number)?))).collect();
    }
    let (pairs, odd) = items.as_chunks();
    let named = cell.contains(':') || pairs.iter().all(|[name, _]| value(name).is_none());
    (named && odd.is_empty() && !pairs.is_empty())
        .then(|| pairs.iter().map(|[name, number]| Some((name.clone(), value(number)?))).collect())?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_as_python_prints_them() {
        assert_eq!(items("['a, b', \"it's\"]").unwrap(), ["a, b", "it's"]);
        assert_eq!(items("array(['a b' 'c'], dtype='<U3')").unwrap(), ["a b", "c"]);
        assert_eq!(items("[np.int64(1), np.int64(4)]").unwrap(), ["1", "4"]);
        assert_eq!(items("[1 0\n 1]").unwrap(), ["1", "0", "1"]);
        assert_eq!(items("['spam']\0\0").unwrap(), ["spam"]);
        assert_eq!(items("[big cat]").unwrap(), ["big cat"]);
        assert_eq!(items(r#"["say \"a\", b", "\u732b"]"#).unwrap(), ["say \"a\", b", "猫"]);
        assert_eq!(items("【猫，狗】").unwrap(), ["猫", "狗"]);
        assert_eq!(named_numbers("{0: 0.25, 1: 0.75}").unwrap(), [("0".into(), 0.25), ("1".into(), 0.75)]);
        assert_eq!(named_numbers("[{'score': 0.9, 'label': 'cat'}]").unwrap(), [("cat".into(), 0.9)]);
        assert_eq!(named_numbers("[0.25, 0.75]"), None);
    }
}
