//! Numbers as they are shown. All rounding happens here, half to even on the exact value, as in Python.

/// A finite decimal number, with or without an exponent.
pub fn parse(text: &str) -> Option<f64> {
    text.parse().ok().filter(|value: &f64| value.is_finite())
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

/// A number typed into a field: `1,000` is a thousand, `0,5` a half and `95%` 0.95. `None` if it is unclear.
pub fn typed(text: &str) -> Option<f64> {
    let text = text.trim().replace('。', ".").replace('，', ",").replace('−', "-").replace(['\u{a0}', '\u{202f}'], " ");
    let (text, exponent) = text.strip_suffix('%').map_or((text.as_str(), ""), |digits| (digits.trim_end(), "e-2"));
    let (sign, digits) = text.split_at(usize::from(text.starts_with(['-', '+'])));
    // Each way to write a number, as its mark between thousands and its decimal mark. The first that fits is taken.
    let plain = [(',', '.'), (' ', '.'), (' ', ','), ('.', ',')].into_iter().find_map(|(thousands, point)| {
        let (whole, fraction) = digits.split_once(point).map_or((digits, None), |(whole, rest)| (whole, Some(rest)));
        let is_clear = is_grouped(whole, thousands) || !whole.contains([',', '.', ' ']);
        let fraction = fraction.map(|fraction| format!(".{fraction}")).unwrap_or_default();
        (is_clear && !fraction.contains([',', ' '])).then(|| whole.replace(thousands, "") + &fraction)
    })?;
    parse(&format!("{sign}{plain}{exponent}"))
}

/// As [`typed`], but `1.000` is refused: as a count it may well be a thousand.
pub fn typed_count(text: &str) -> Option<f64> {
    typed(text).filter(|_| !is_grouped(text.trim(), '.') && !text.contains('%'))
}

/// Whether these are digits with `mark` before each three.
fn is_grouped(text: &str, mark: char) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once(mark).is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len())
            && is_digits(first)
            && !first.starts_with('0')
            && rest.split(mark).all(|group| group.len() == 3 && is_digits(group))
    })
}

/// Round steps along a slider, about a thousand of them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RoundSteps {
    power: i32,
}

impl RoundSteps {
    pub fn across(low: f64, high: f64) -> Self {
        Self { power: ((high - low).max(f64::MIN_POSITIVE) / 300.0).log10().floor() as i32 }
    }

    /// By way of text, since a product would not be round.
    pub fn times(self, count: f64) -> f64 {
        parse(&format!("{count}e{}", self.power)).unwrap_or(0.0)
    }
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
    fn typed_numbers_are_read_as_meant_or_refused() {
        let clear = [
            ("1,000", 1000.0),
            ("12,345,678.5", 12_345_678.5),
            ("1 000", 1000.0),
            ("1.000,5", 1000.5),
            ("0,5", 0.5),
            ("0,500", 0.5),
            ("1,25", 1.25),
            ("1.000", 1.0),
            ("−1,5", -1.5),
            (".5", 0.5),
            ("1e-3", 0.001),
            ("95 %", 0.95),
        ];
        for (text, value) in clear {
            assert_eq!(typed(text), Some(value), "{text}");
        }
        for text in ["", "high", "1,2,3", "1,00,000", "1.2.3", "1,0.5", "10 5", "inf", "NaN", "--1", "1e999"] {
            assert_eq!(typed(text), None, "{text}");
        }
        assert_eq!(["1,000", "1.000", "2.5", "5%"].map(typed_count), [Some(1000.0), None, Some(2.5), None]);
    }

    #[test]
    fn the_roundest_number_lies_in_its_interval() {
        assert_eq!(roundest(0.4987, 0.5012), 0.5);
        assert_eq!(roundest(0.5, 0.5312), 0.53);
        assert_eq!(roundest(-0.2, 0.3), 0.0);
        assert_eq!(roundest(0.3f64.next_down(), 0.3), 0.3);
    }
}
