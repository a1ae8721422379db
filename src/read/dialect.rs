//! Which separator a text uses: the one that gives its lines the most even widths.

use super::{Flow, split};
use crate::settings::Separator;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Dialect {
    pub separator: Separator,
    /// Quotes in a quoted cell are written `\"`, as Spark does.
    pub backslash_escapes: bool,
}

impl Dialect {
    pub(super) fn escape(self) -> u8 {
        if self.backslash_escapes { b'\\' } else { b'"' }
    }
}

const LINES_TRIED: usize = 200;

#[inline(never)]
pub fn guess(head: &[u8], chosen: Option<Separator>) -> Dialect {
    let chosen = chosen.or_else(|| {
        let declared = head.strip_prefix(b"sep=").or(head.strip_prefix(b"\"sep="))?.first()?;
        Separator::ALL.into_iter().find(|separator| separator.byte() == *declared)
    });
    // Where quotes are doubled, one that follows a backslash is doubled too, or ends its cell.
    let is_escape = |at: usize| head.get(at + 2).is_some_and(|next| !b"\",;\t|\r\n".contains(next));
    let has_backslashes = memchr::memmem::find_iter(head, b"\\\"").any(is_escape);
    let mut best = (0.0, Dialect { separator: chosen.unwrap_or(Separator::None), backslash_escapes: false });
    for separator in Separator::ALL.into_iter().filter(|&separator| chosen.is_none_or(|chosen| chosen == separator)) {
        for &backslash_escapes in if has_backslashes { &[false, true][..] } else { &[false] } {
            let dialect = Dialect { separator, backslash_escapes };
            let merit = merit(head, dialect);
            if merit > best.0 {
                best = (merit, dialect);
            }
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
pub(super) fn commonest(values: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut values: Vec<usize> = values.collect();
    values.sort();
    values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| (run[0], run.len()))
}
