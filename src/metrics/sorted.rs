//! One side's scores from the highest down, and a place that moves through them.

use super::radix::key;
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Sorted {
    #[serde(with = "crate::raw")]
    pub keys: Vec<u64>,
    /// The weight before each score, and the total; `None` if every weight is 1.
    cumulative: Option<Vec<f64>>,
}

impl Sorted {
    /// `keys` are in order.
    pub fn plain(keys: Vec<u64>) -> Self {
        Self { keys, cumulative: None }
    }

    /// `entries` are in order. Those without weight are dropped.
    pub fn weighted(entries: impl ExactSizeIterator<Item = (u64, f64)>) -> Self {
        let most = entries.len();
        let (mut keys, mut cumulative, mut sum) = (vec![0; most], vec![0.0; most + 1], 0.0);
        let mut count = 0;
        for (key, weight) in entries {
            // Written either way, since a processor cannot guess which rows a resample has left out.
            sum += weight;
            (keys[count], cumulative[count + 1]) = (key, sum);
            count += usize::from(weight > 0.0);
        }
        keys.truncate(count);
        cumulative.truncate(count + 1);
        Self { keys, cumulative: Some(cumulative) }
    }

    pub fn is_weighted(&self) -> bool {
        self.cumulative.is_some()
    }

    #[inline(always)]
    pub fn weight_before(&self, index: usize) -> f64 {
        weight_before(self.cumulative.as_deref(), index)
    }

    pub fn total(&self) -> f64 {
        self.weight_before(self.keys.len())
    }

    pub fn count_at_least(&self, threshold: f64) -> usize {
        let threshold = key(threshold);
        self.keys.partition_point(|&key| key <= threshold)
    }

    pub fn entries(&self) -> impl Iterator<Item = (u64, f64)> {
        self.keys.iter().enumerate().map(|(at, &key)| (key, self.weight_before(at + 1) - self.weight_before(at)))
    }
}

#[inline(always)]
fn weight_before(cumulative: Option<&[f64]>, index: usize) -> f64 {
    match cumulative {
        Some(cumulative) => cumulative[index],
        None => index as f64,
    }
}

/// A place in sorted scores, read downwards or, to rank by the negated score, upwards.
pub struct Cursor<'a, const UPWARDS: bool> {
    ahead: &'a [u64],
    cumulative: Option<&'a [f64]>,
    count: usize,
    total: f64,
}

impl<'a, const UPWARDS: bool> Cursor<'a, UPWARDS> {
    #[inline(always)]
    pub fn new(sorted: &'a Sorted) -> Self {
        Self {
            ahead: &sorted.keys,
            cumulative: sorted.cumulative.as_deref(),
            count: sorted.keys.len(),
            total: sorted.total(),
        }
    }

    #[inline(always)]
    pub fn passed(&self) -> usize {
        self.count - self.ahead.len()
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<u64> {
        match self.ahead {
            [] => None,
            [.., last] if UPWARDS => Some(!last),
            [first, ..] => Some(*first),
        }
    }

    #[inline(always)]
    fn peek_four(&self) -> Option<[u64; 4]> {
        match *self.ahead {
            [.., a, b, c, d] if UPWARDS => Some([!d, !c, !b, !a]),
            [a, b, c, d, ..] => Some([a, b, c, d]),
            _ => None,
        }
    }

    #[inline(always)]
    fn pass(&mut self, count: usize) {
        self.ahead = if UPWARDS { &self.ahead[..self.ahead.len() - count] } else { &self.ahead[count..] };
    }

    /// Moves past the keys below `end`, and gives the weight passed in all.
    #[inline(always)]
    pub fn pass_below(&mut self, end: u64) -> f64 {
        // Four at a time without branching, since the length of a run is what a processor cannot guess.
        while let Some([a, b, c, d]) = self.peek_four() {
            if d >= end {
                self.pass(usize::from(a < end) + usize::from(b < end) + usize::from(c < end));
                return self.weight();
            }
            self.pass(4);
        }
        while matches!(self.peek(), Some(key) if key < end) {
            self.pass(1);
        }
        self.weight()
    }

    #[inline(always)]
    pub fn pass_equal(&mut self, equal: u64) -> f64 {
        while self.peek() == Some(equal) {
            self.pass(1);
        }
        self.weight()
    }

    #[inline(always)]
    pub fn weight(&self) -> f64 {
        if UPWARDS {
            self.total - weight_before(self.cumulative, self.ahead.len())
        } else {
            weight_before(self.cumulative, self.passed())
        }
    }
}
