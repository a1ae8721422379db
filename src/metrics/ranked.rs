//! One class's scores in order, and the sweep over them that every curve reads.

use super::radix::{self, score};
use super::score_cursor::ScoreCursor;
use super::sorted::Sorted;
use super::{Counts, RowOrder};
use serde::{Deserialize, Serialize};

/// The counts at one of the positives' distinct scores. Between two steps only false positives are added,
/// so every corner of a curve, and every best threshold, is at a step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub threshold: f64,
    pub tp: f64,
    pub fp: f64,
    /// Without the rows that score exactly `threshold`.
    pub tp_above: f64,
    pub fp_above: f64,
}

struct Sweep<'a, const UPWARDS: bool> {
    positives: ScoreCursor<'a, UPWARDS>,
    negatives: ScoreCursor<'a, UPWARDS>,
}

impl<const UPWARDS: bool> Iterator for Sweep<'_, UPWARDS> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let key = self.positives.peek()?;
        let (tp_above, fp_above) = (self.positives.weight(), self.negatives.pass_below(key));
        let (tp, fp) = (self.positives.pass_equal(key), self.negatives.pass_equal(key));
        Some(Step { threshold: score(key), tp, fp, tp_above, fp_above })
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Ranked {
    pub(super) positives: Sorted,
    pub(super) negatives: Sorted,
}

impl Ranked {
    /// `sides` tells for each row whether it is positive, or `None` to leave it out, as a NaN score also does.
    pub fn new(scores: &[f64], sides: impl Iterator<Item = Option<bool>> + Clone, weights: Option<&[f64]>) -> Self {
        if let Some(weights) = weights {
            return RowOrder::new(scores, sides).ranked(weights);
        }
        let [negatives, positives] = radix::sorted_sides(scores, sides).map(Sorted::plain);
        Self { positives, negatives }
    }

    /// All classes' scores as one, for the micro average. Only its steps are exact: negatives are lumped between them.
    #[inline(never)]
    pub fn pooled(classes: &[&Self]) -> Self {
        let positives = if classes.iter().any(|class| class.positives.is_weighted()) {
            let (keys, weights): (Vec<u64>, Vec<f64>) =
                classes.iter().flat_map(|class| class.positives.entries()).unzip();
            let mut order: Vec<(u64, u32)> = keys.into_iter().zip(0..).collect();
            radix::sort(&mut order, &mut Vec::new());
            Sorted::weighted(order.iter().map(|&(key, at)| (key, weights[at as usize])))
        } else {
            let mut keys = classes.iter().map(|class| &class.positives.keys[..]).collect::<Vec<_>>().concat();
            radix::sort(&mut keys, &mut Vec::new());
            Sorted::plain(keys)
        };
        let mut lumps = vec![0.0; 2 * positives.keys.len() + 1];
        classes.iter().for_each(|class| add_to_lumps(&class.negatives, &positives, &mut lumps));
        let key = |lump: usize| positives.keys.get(lump / 2).map_or(u64::MAX, |key| key - 1 + lump as u64 % 2);
        // No threshold is above an infinite score, so those negatives must not be lumped with finite ones.
        let mut filled = Vec::new();
        if positives.count_at_least(f64::INFINITY) == 0 {
            let infinite: f64 = classes.iter().map(|class| class.at(f64::INFINITY).fp).sum();
            filled.push((radix::key(f64::INFINITY), infinite));
            lumps[0] -= infinite;
        }
        filled.extend((0..lumps.len()).filter(|&lump| lumps[lump] > 0.0).map(|lump| (key(lump), lumps[lump])));
        Self { negatives: Sorted::weighted(filled.into_iter()), positives }
    }

    pub fn positives(&self) -> f64 {
        self.positives.total()
    }

    pub fn negatives(&self) -> f64 {
        self.negatives.total()
    }

    #[inline(always)]
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        Sweep::<false> { positives: ScoreCursor::new(&self.positives), negatives: ScoreCursor::new(&self.negatives) }
    }

    /// The steps of the other class, ranked by the negated score.
    #[inline(always)]
    pub(super) fn mirrored_steps(&self) -> impl Iterator<Item = Step> {
        Sweep::<true> { positives: ScoreCursor::new(&self.negatives), negatives: ScoreCursor::new(&self.positives) }
    }

    /// A row is positive when its score is at least `threshold`.
    pub fn at(&self, threshold: f64) -> Counts {
        let [tp, fp] =
            [&self.positives, &self.negatives].map(|side| side.weight_before(side.count_at_least(threshold)));
        Counts::new(tp, fp, self.positives() - tp, self.negatives() - fp)
    }

    /// The highest score under `threshold`.
    pub fn score_below(&self, threshold: f64) -> Option<f64> {
        let below = |side: &Sorted| side.keys.get(side.count_at_least(threshold)).copied();
        below(&self.positives).into_iter().chain(below(&self.negatives)).min().map(score)
    }

    /// The lowest and the highest finite score.
    pub fn range(&self) -> Option<(f64, f64)> {
        let ends = || {
            [&self.positives, &self.negatives].into_iter().flat_map(|side| {
                let finite = &side.keys[side.count_at_least(f64::INFINITY)..side.count_at_least(f64::MIN)];
                finite.first().into_iter().chain(finite.last())
            })
        };
        Some((score(*ends().max()?), score(*ends().min()?)))
    }

    /// Each row's score, whether it is positive, and its weight.
    pub fn rows(&self) -> impl Iterator<Item = (f64, bool, f64)> {
        let sides = [(&self.positives, true), (&self.negatives, false)];
        sides
            .into_iter()
            .flat_map(|(sorted, side)| sorted.entries().map(move |(key, weight)| (score(key), side, weight)))
    }
}

/// `lumps` has two for each positive, the negatives just above it and those tied with it, and one for those below all.
#[inline(never)]
fn add_to_lumps(negatives: &Sorted, positives: &Sorted, lumps: &mut [f64]) {
    let (mut negatives, mut positives) = (ScoreCursor::<false>::new(negatives), ScoreCursor::<false>::new(positives));
    while let Some(key) = negatives.peek() {
        positives.pass_below(key);
        let (before, next) = (negatives.weight(), positives.peek().unwrap_or(u64::MAX));
        let passed = if next == key { negatives.pass_equal(key) } else { negatives.pass_below(next) };
        lumps[2 * positives.passed() + usize::from(next == key)] += passed - before;
    }
}
