//! A number in a cell.

use super::unwrap_call;
use crate::unicode::{Form, normalised};

/// A finite number. Takes a decimal comma, `12%` (as 0.12), and wrappers such as `tensor(0.3)`.
pub fn number(cell: &[u8]) -> Option<f64> {
    Some(score(cell)).filter(|value| value.is_finite())
}

/// As [`number`], but it may be infinite, as the logarithm of 0 is. NaN if it is no number.
#[inline]
pub fn score(cell: &[u8]) -> f64 {
    plain_number(cell).or_else(|| typed_number(cell)).unwrap_or(f64::NAN)
}

#[inline]
fn plain_number(text: &[u8]) -> Option<f64> {
    diagonal_hot::leading_number(text).filter(|(_, length)| *length == text.len()).map(|(value, _)| value)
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

/// A number in a column where `mark` parts the thousands.
pub fn grouped_number(cell: &[u8], mark: char) -> Option<f64> {
    match std::str::from_utf8(cell).map(str::trim) {
        Ok(text) if is_grouped(text, mark) => number(text.replace(mark, "").as_bytes()),
        _ => number(cell),
    }
}

pub fn is_grouped(digits: &str, mark: char) -> bool {
    let Some((first, rest)) = digits.trim_start_matches('-').split_once(mark) else { return false };
    let all_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len())
        && all_digits(first)
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3 && all_digits(group))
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
        assert_eq!(grouped_number(b"1,234", ','), Some(1234.0));
        for cell in ["", "nan", "inf", "about 1", "[1,2]", "0.1,0.9", "1 2"] {
            assert_eq!(number(cell.as_bytes()), None, "{cell}");
        }
        for cell in ["-inf", "-Inf", "-Infinity", "tensor(-inf)"] {
            assert_eq!(score(cell.as_bytes()), f64::NEG_INFINITY, "{cell}");
        }
    }
}
