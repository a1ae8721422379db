//! Which separator a text uses: the one that gives its lines the most even widths.

use super::{Flow, split};
use crate::settings::{Quotes, Separator};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Dialect {
    pub separator: Separator,
    pub quotes: Quotes,
    /// The table's width, if nothing has shown that quotes enclose cells. Quotes that enclose rows of this width are
    /// then a fault.
    pub(super) width_in_doubt: Option<usize>,
}

impl Dialect {
    pub fn new(separator: Separator, quotes: Quotes) -> Self {
        Self { separator, quotes, width_in_doubt: None }
    }

    pub(super) fn escape(self) -> u8 {
        if self.quotes == Quotes::Backslashed { b'\\' } else { b'"' }
    }
}

const LINES_TRIED: usize = 200;

/// `quotes` are those that the user has chosen.
#[inline(never)]
pub fn guess_separator(head: &[u8], quotes: Option<Quotes>) -> Separator {
    let declared = head.strip_prefix(b"sep=").or(head.strip_prefix(b"\"sep=")).and_then(<[u8]>::first);
    if let Some(separator) = Separator::ALL.into_iter().find(|separator| Some(&separator.byte()) == declared) {
        return separator;
    }
    let has_backslashes = memchr::memmem::find(head, b"\\\"").is_some();
    let mut best = (0.0, Separator::None);
    for separator in Separator::ALL {
        let with = |quotes| merit(head, Dialect::new(separator, quotes));
        let merit = match quotes {
            Some(quotes) => with(quotes),
            None if has_backslashes => with(Quotes::Doubled).max(with(Quotes::Backslashed)),
            None => with(Quotes::Doubled),
        };
        // A quote on the first line may have hidden the whole table.
        let is_seldom_quoted =
            separator == Separator::Tab || (separator == Separator::Spaces && head.starts_with(b"\" "));
        let merit =
            if merit == 0.0 && quotes.is_none() && is_seldom_quoted { 0.8 * with(Quotes::Ordinary) } else { merit };
        if merit > best.0 {
            best = (merit, separator);
        }
    }
    best.1
}

/// About the share of lines that have the commonest width; 0 where this is no table.
fn merit(mut head: &[u8], dialect: Dialect) -> f64 {
    let (mut widths, mut stray_quotes) = (Vec::new(), 0);
    // The head may end inside a quote; a real fault is met again when the rows are read.
    let scanned = split::scan(&mut head, dialect, 1, &mut |row| {
        if !row.is_blank_from(0) && (row.width() > 1 || !row.cell(0).starts_with(b"#")) {
            widths.push(row.width());
            stray_quotes += usize::from(row.cells().any(|cell| cell.starts_with(b"\"") && cell.len() > 1));
        }
        Ok(if widths.len() < LINES_TRIED { Flow::Continue } else { Flow::Stop })
    });
    let Some((width, lines)) = commonest(widths.iter().copied().filter(|&width| width > 1)) else { return 0.0 };
    // Title lines count for little, but a list in a one-column file is wide on some lines only.
    let titles = widths.iter().take_while(|&&each| each < width).count();
    let share = lines as f64 / (widths.len() as f64 - 0.8 * titles as f64);
    let even = widths[titles..].iter().filter(|&&each| each > 1).count() as f64 / (widths.len() - titles) as f64;
    let penalty = 0.1 * (stray_quotes as f64 / widths.len() as f64 + f64::from(u8::from(scanned.is_err())));
    match dialect.separator {
        _ if even < 0.7 || (lines == 1 && widths.len() > 4) => 0.0,
        Separator::Spaces if share < 0.6 => 0.0,
        Separator::Spaces => share / 2.0 - penalty,
        _ => share - penalty,
    }
}

/// The commonest value, the largest on a tie, and how often it occurs.
pub fn commonest(values: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut values: Vec<usize> = values.collect();
    values.sort();
    values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| (run[0], run.len()))
}
