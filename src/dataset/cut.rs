//! How a threshold on scores stands to a file's own predictions.

use super::Span;
use crate::number;

/// A round threshold that gives the same predictions: `preferred`, if that does.
pub fn resting_cut([rest, flagged]: [Span; 2], preferred: Option<f64>) -> Option<f64> {
    let preferred = preferred.filter(|&cut| rest.high < cut && cut <= flagged.low);
    preferred.or((rest.high < flagged.low && !flagged.is_empty())
        .then(|| number::roundest(rest.high, flagged.low.min(f64::MAX))))
}

/// The fewest rows, all on one side, that keep any cut from giving the predictions. Ties do not count.
pub fn rows_against_cut(
    scores: &[f64],
    flags: impl Iterator<Item = usize> + Clone,
    [rest, flagged]: [Span; 2],
    likely_cut: Option<f64>,
) -> Vec<u32> {
    let rows = |is_against: &dyn Fn(f64, usize) -> bool| -> Vec<u32> {
        scores
            .iter()
            .zip(flags.clone())
            .zip(0..)
            .filter(|((score, flag), _)| is_against(**score, *flag))
            .map(|(_, row)| row)
            .collect()
    };
    if rest.high <= flagged.low {
        return Vec::new();
    }
    let mut options = vec![
        rows(&|score, flag| flag == 0 && score > flagged.low),
        rows(&|score, flag| flag == 1 && score < rest.high),
    ];
    options.extend(likely_cut.map(|cut| rows(&|score, flag| (flag == 0 && score > cut) || (flag == 1 && score < cut))));
    options.into_iter().min_by_key(Vec::len).unwrap_or_default()
}
