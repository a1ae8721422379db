//! Whether the comma in `2,882` parts thousands or decimals.

use crate::cell;

/// The mark between thousands, if the cells show one. In `counts` there are no decimals to take it for.
pub fn thousands_mark<'a>(cells: impl Iterator<Item = &'a str> + Clone, are_counts: bool) -> Option<char> {
    let is_digits = |text: &str| text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    // Decimals are written to three places in every cell or in few, so `573` beside only `2,882`s tells.
    let has_small_number = || cells.clone().any(|text| is_digits(text) && !["", "0", "1"].contains(&text));
    [',', '.', ' ', '\u{a0}', '\u{202f}'].into_iter().find(|&mark| {
        let mut marked = cells.clone().filter(|text| text.contains(mark) && text.contains(char::is_numeric)).peekable();
        let is_told = || match mark {
            ',' => are_counts || has_small_number() || cells.clone().any(|text| text.matches(',').count() > 1),
            '.' => are_counts && has_small_number(),
            _ => true,
        };
        marked.peek().is_some() && marked.all(|text| cell::is_grouped(text, mark)) && is_told()
    })
}
