//! One class's scores in order, and the sweep over them that every curve reads.

use super::Counts;

/// A score as an integer that rises as the score falls, since integers sort faster.
#[inline(always)]
fn key(score: f64) -> u64 {
    let bits = (score + 0.0).to_bits();
    bits ^ (!((bits as i64 >> 63) as u64) >> 1)
}

#[inline(always)]
fn score(key: u64) -> f64 {
    f64::from_bits(key ^ (!((key as i64 >> 63) as u64) >> 1))
}

/// Scores from the highest down.
#[derive(Debug, Default)]
struct Sorted {
    keys: Vec<u64>,
    /// The weight before each score, and the total; `None` if every weight is 1.
    cumulative: Option<Vec<f64>>,
}

impl Sorted {
    fn plain(mut keys: Vec<u64>) -> Self {
        keys.sort_unstable();
        Self { keys, cumulative: None }
    }

    fn weighted(mut entries: Vec<(u64, f64)>) -> Self {
        entries.sort_unstable_by_key(|(key, _)| *key);
        Self::in_order(entries.into_iter())
    }

    fn in_order(entries: impl Iterator<Item = (u64, f64)>) -> Self {
        let (mut keys, mut cumulative, mut sum) = (Vec::new(), vec![0.0], 0.0);
        for (key, weight) in entries.filter(|(_, weight)| *weight > 0.0) {
            sum += weight;
            keys.push(key);
            cumulative.push(sum);
        }
        Self { keys, cumulative: Some(cumulative) }
    }

    #[inline(always)]
    fn weight_before(&self, index: usize) -> f64 {
        self.cumulative.as_ref().map_or(index as f64, |cumulative| cumulative[index])
    }

    fn total(&self) -> f64 {
        self.weight_before(self.keys.len())
    }

    fn count_at_least(&self, threshold: f64) -> usize {
        let threshold = key(threshold);
        self.keys.partition_point(|&key| key <= threshold)
    }

    fn entries(&self) -> impl Iterator<Item = (u64, f64)> {
        self.keys.iter().enumerate().map(|(at, &key)| (key, self.weight_before(at + 1) - self.weight_before(at)))
    }
}

/// A place in sorted scores, read downwards or, to rank by the negated score, upwards.
struct Cursor<'a, const UPWARDS: bool> {
    sorted: &'a Sorted,
    passed: usize,
}

impl<const UPWARDS: bool> Cursor<'_, UPWARDS> {
    #[inline(always)]
    fn peek(&self, ahead: usize) -> Option<u64> {
        let keys = &self.sorted.keys;
        if UPWARDS {
            keys.get(keys.len().wrapping_sub(self.passed + ahead + 1)).map(|key| !key)
        } else {
            keys.get(self.passed + ahead).copied()
        }
    }

    /// Moves past the keys below `end`, and gives the weight passed in all.
    #[inline(always)]
    fn pass_below(&mut self, end: u64) -> f64 {
        // Four at a time without branching, since the length of a run is what a processor cannot guess.
        while self.peek(3).is_some() {
            let below: usize = (0..4).map(|ahead| usize::from(self.peek(ahead).is_some_and(|key| key < end))).sum();
            self.passed += below;
            if below < 4 {
                return self.weight();
            }
        }
        while self.peek(0).is_some_and(|key| key < end) {
            self.passed += 1;
        }
        self.weight()
    }

    #[inline(always)]
    fn pass_equal(&mut self, equal: u64) -> f64 {
        while self.peek(0) == Some(equal) {
            self.passed += 1;
        }
        self.weight()
    }

    #[inline(always)]
    fn weight(&self) -> f64 {
        let sorted = self.sorted;
        if UPWARDS {
            sorted.total() - sorted.weight_before(sorted.keys.len() - self.passed)
        } else {
            sorted.weight_before(self.passed)
        }
    }
}

/// The counts at one of the positives' distinct scores. Between two steps only false positives are added,
/// so every corner of a curve, and every best threshold, is at a step.
#[derive(Debug, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Step {
    pub threshold: f64,
    pub tp: f64,
    pub fp: f64,
    /// Without the rows that score exactly `threshold`.
    pub tp_above: f64,
    pub fp_above: f64,
}

fn sweep<'a, const UPWARDS: bool>(positives: &'a Sorted, negatives: &'a Sorted) -> impl Iterator<Item = Step> + 'a {
    let (mut positives, mut negatives) =
        (Cursor::<UPWARDS> { sorted: positives, passed: 0 }, Cursor::<UPWARDS> { sorted: negatives, passed: 0 });
    std::iter::from_fn(move || {
        let key = positives.peek(0)?;
        let (tp_above, fp_above) = (positives.weight(), negatives.pass_below(key));
        Some(Step {
            threshold: score(key),
            tp: positives.pass_equal(key),
            fp: negatives.pass_equal(key),
            tp_above,
            fp_above,
        })
    })
}

#[derive(Debug, Default)]
pub struct Ranked {
    positives: Sorted,
    negatives: Sorted,
}

impl Ranked {
    /// `sides` tells for each row whether it is positive, or `None` to leave it out, as a NaN score also does.
    pub fn new(scores: &[f64], sides: impl Iterator<Item = Option<bool>>, weights: Option<&[f64]>) -> Self {
        let rows = scores
            .iter()
            .zip(sides)
            .map(|(&score, side)| side.filter(|_| !score.is_nan()).map(|side| (key(score), side)));
        if let Some(weights) = weights {
            let (mut positives, mut negatives) = (Vec::new(), Vec::new());
            for ((key, side), &weight) in rows.zip(weights).filter_map(|(row, weight)| Some((row?, weight))) {
                if side { &mut positives } else { &mut negatives }.push((key, weight));
            }
            return Self { positives: Sorted::weighted(positives), negatives: Sorted::weighted(negatives) };
        }
        // Negatives fill one buffer from the front and positives from the back, with no branch on the side.
        let mut keys = vec![0; scores.len()];
        let (mut front, mut back) = (0, keys.len());
        for (key, side) in rows.flatten() {
            keys[front] = key;
            keys[back - 1] = key;
            (front, back) = (front + usize::from(!side), back - usize::from(side));
        }
        let positives = keys.split_off(back);
        keys.truncate(front);
        keys.shrink_to_fit();
        Self { positives: Sorted::plain(positives), negatives: Sorted::plain(keys) }
    }

    /// All classes' scores as one, for the micro average. Only its steps are exact: negatives are lumped between them.
    pub fn pooled(classes: &[&Self]) -> Self {
        let positives = if classes.iter().all(|class| class.positives.cumulative.is_none()) {
            Sorted::plain(classes.iter().flat_map(|class| &class.positives.keys).copied().collect())
        } else {
            Sorted::weighted(classes.iter().flat_map(|class| class.positives.entries()).collect())
        };
        let mut distinct = positives.keys.clone();
        distinct.dedup();
        let mut sums = vec![(0.0, 0.0); distinct.len()];
        for class in classes {
            let mut negatives = Cursor::<false> { sorted: &class.negatives, passed: 0 };
            for (&key, (above, at)) in distinct.iter().zip(&mut sums) {
                *above += negatives.pass_below(key);
                *at += negatives.pass_equal(key);
            }
        }
        let total: f64 = classes.iter().map(|class| class.negatives.total()).sum();
        let (keys, mut cumulative): (Vec<u64>, Vec<f64>) = distinct
            .iter()
            .zip(&sums)
            .flat_map(|(&key, &(above, at))| [(key - 1, above), (key, at)])
            .chain([(u64::MAX, total)])
            .unzip();
        cumulative.insert(0, 0.0);
        Self { positives, negatives: Sorted { keys, cumulative: Some(cumulative) } }
    }

    pub fn positives(&self) -> f64 {
        self.positives.total()
    }

    pub fn negatives(&self) -> f64 {
        self.negatives.total()
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        sweep::<false>(&self.positives, &self.negatives)
    }

    /// The steps of the other class, ranked by the negated score.
    pub fn mirrored_steps(&self) -> impl Iterator<Item = Step> {
        sweep::<true>(&self.negatives, &self.positives)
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

    /// The lowest and the highest score.
    pub fn range(&self) -> Option<(f64, f64)> {
        let ends = || {
            [&self.positives, &self.negatives]
                .into_iter()
                .flat_map(|side| side.keys.first().into_iter().chain(side.keys.last()))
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

/// One class's rows in order of score, so that they can be ranked under many weightings without sorting again.
pub struct RowOrder([Vec<(u64, u32)>; 2]);

impl RowOrder {
    pub fn new(scores: &[f64], sides: impl Iterator<Item = Option<bool>>) -> Self {
        let mut order = [Vec::new(), Vec::new()];
        for ((&score, side), row) in scores.iter().zip(sides).zip(0..) {
            if let Some(side) = side.filter(|_| !score.is_nan()) {
                order[usize::from(side)].push((key(score), row));
            }
        }
        order.iter_mut().for_each(|side| side.sort_unstable_by_key(|(key, _)| *key));
        Self(order)
    }

    pub fn ranked(&self, weights: &[f64]) -> Ranked {
        let [negatives, positives] =
            self.0.each_ref().map(|side| Sorted::in_order(side.iter().map(|&(key, row)| (key, weights[row as usize]))));
        Ranked { positives, negatives }
    }

    /// DeLong's placements: for each row, the share of the other side that it is rightly ranked against, ties at half.
    pub(super) fn placements(&self, weights: &[f64]) -> Vec<f64> {
        let mut placements = vec![f64::NAN; weights.len()];
        let Ranked { positives, negatives } = self.ranked(weights);
        for (rows, others, is_positive) in [(&self.0[1], &negatives, true), (&self.0[0], &positives, false)] {
            let mut cursor = Cursor::<false> { sorted: others, passed: 0 };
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
