//! One class's rows in order of score, so that they can be ranked under many weightings without sorting again.

use super::Ranked;
use super::radix::sorted_sides;
use super::score_cursor::ScoreCursor;
use super::sorted::Sorted;

/// The negatives and the positives, each as keys with their rows.
pub struct RowOrder([Vec<(u64, u32)>; 2]);

impl RowOrder {
    pub fn new(scores: &[f64], sides: impl Iterator<Item = Option<bool>> + Clone) -> Self {
        Self(sorted_sides(scores, sides))
    }

    pub fn ranked(&self, weights: &[f64]) -> Ranked {
        let [negatives, positives] =
            self.0.each_ref().map(|side| Sorted::weighted(side.iter().map(|&(key, row)| (key, weights[row as usize]))));
        Ranked { positives, negatives }
    }

    /// DeLong's placements: for each row, the share of the other side that it is rightly ranked against, ties at half.
    pub(super) fn placements(&self, weights: &[f64]) -> Vec<f64> {
        let mut placements = vec![f64::NAN; weights.len()];
        let Ranked { positives, negatives } = self.ranked(weights);
        for (rows, others, is_positive) in [(&self.0[1], &negatives, true), (&self.0[0], &positives, false)] {
            let mut cursor = ScoreCursor::<false>::new(others);
            for tied in rows.chunk_by(|a, b| a.0 == b.0) {
                let above = (cursor.pass_below(tied[0].0) + cursor.pass_equal(tied[0].0)) / 2.0 / others.total();
                tied.iter()
                    .for_each(|&(_, row)| placements[row as usize] = if is_positive { 1.0 - above } else { above });
            }
        }
        placements
    }

    pub(super) fn rows(&self, positive: bool) -> impl Iterator<Item = usize> + Clone {
        self.0[usize::from(positive)].iter().map(|&(_, row)| row as usize)
    }
}
