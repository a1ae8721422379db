//! One side's scores from the highest down.

use super::radix::key;
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Sorted {
    #[serde(with = "crate::raw")]
    pub keys: Vec<u64>,
    /// The weight before each score, and the total; `None` if every weight is 1.
    pub(super) cumulative: Option<Vec<f64>>,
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
pub(super) fn weight_before(cumulative: Option<&[f64]>, index: usize) -> f64 {
    match cumulative {
        Some(cumulative) => cumulative[index],
        None => index as f64,
    }
}
