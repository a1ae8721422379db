//! Numbers as they are shown. All rounding happens here, half to even on the exact value, as in Python.

/// A decimal number, with or without an exponent. In a browser it is the browser that reads it, which spares the
/// download a 10 KB table; both round to the nearest.
pub fn parse(text: &str) -> Option<f64> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte)) {
        return None;
    }
    #[cfg(target_arch = "wasm32")]
    let value = wasm_bindgen::JsValue::from(text).unchecked_into_f64();
    #[cfg(not(target_arch = "wasm32"))]
    let value: f64 = text.parse().ok()?;
    value.is_finite().then_some(value)
}

/// `value` to `digits` decimals. A value that is not exactly 0 or `whole` never looks like it.
fn honest(value: f64, digits: usize, whole: f64) -> String {
    let text = format!("{value:.digits$}");
    let step = 10f64.powi(-(digits as i32));
    match parse(&text) {
        Some(0.0) if value > 0.0 => format!("<{step:.digits$}"),
        Some(0.0) if value < 0.0 => format!(">-{step:.digits$}"),
        Some(shown) if shown == whole && value < whole => format!(">{:.digits$}", whole - step),
        _ => text,
    }
}

pub fn decimal(value: f64, digits: usize) -> String {
    honest(value + 0.0, digits, 1.0)
}

pub fn range(low: f64, high: f64, digits: usize) -> String {
    format!("{}{}{}", decimal(low, digits), if low < 0.0 { ", " } else { "–" }, decimal(high, digits))
}

pub fn percent(share: f64, digits: usize) -> String {
    honest(share * 100.0, digits, 100.0) + "%"
}

/// A count with thousands separators. A sum of weights keeps up to two decimals, or three figures if it is small.
pub fn count(value: f64) -> String {
    let digits = if value > 0.0 && value < 1.0 { (2.0 - value.log10().floor()).min(12.0) as usize } else { 2 };
    let text = format!("{value:.digits$}");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let mut grouped = String::new();
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index) % 3 == 0 {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    match fraction.trim_end_matches('0') {
        "" => grouped,
        fraction => format!("{grouped}.{fraction}"),
    }
}

/// The shortest text that reads back as exactly `value`.
pub fn exact(value: f64) -> String {
    if value != 0.0 && !(1e-6..1e15).contains(&value.abs()) { format!("{value:e}") } else { (value + 0.0).to_string() }
}

/// A number typed into a field, where a comma is the decimal mark and `95%` is 0.95.
pub fn typed(text: &str) -> Option<f64> {
    let text = text.trim().replace([',', '。'], ".").replace('−', "-");
    parse(&text.strip_suffix('%').map_or(text.clone(), |digits| format!("{}e-2", digits.trim())))
}

/// A number with as few digits as possible that is above `low` and at most `high`.
pub fn roundest(low: f64, high: f64) -> f64 {
    if low < 0.0 && high >= 0.0 {
        return 0.0;
    }
    let middle = if low.is_finite() { low / 2.0 + high / 2.0 } else { high };
    (0..17)
        .flat_map(|digits| [high, middle].map(|value| parse(&format!("{value:.digits$e}")).unwrap_or(high)))
        .find(|&rounded| rounded > low && rounded <= high)
        .unwrap_or(high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_follows_python_and_never_feigns_a_perfect_score() {
        assert_eq!(decimal(0.125, 2), "0.12");
        assert_eq!(decimal(0.9996, 3), ">0.999");
        assert_eq!(decimal(1.0, 3), "1.000");
        assert_eq!(percent(0.0001, 1), "<0.1%");
        assert_eq!(percent(0.99999, 1), ">99.9%");
        assert_eq!(percent(0.0, 1), "0.0%");
    }

    #[test]
    fn counts_are_grouped_and_never_scientific() {
        assert_eq!(count(12_345_678.0), "12,345,678");
        assert_eq!(count(1234.5), "1,234.5");
        assert_eq!(count(0.001234), "0.00123");
        assert_eq!(count(0.0), "0");
    }

    #[test]
    fn the_roundest_number_lies_in_its_interval() {
        assert_eq!(roundest(0.4987, 0.5012), 0.5);
        assert_eq!(roundest(0.5, 0.5312), 0.53);
        assert_eq!(roundest(-0.2, 0.3), 0.0);
        assert_eq!(roundest(0.3f64.next_down(), 0.3), 0.3);
    }
}
