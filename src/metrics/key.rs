//! The name of a number in a report.

use super::{Average, Better, MetricKind, Overall, Stat};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Key {
    Class(Stat, usize),
    Average(Stat, Average),
    Overall(Overall),
}

impl Key {
    pub fn stat(self) -> Option<Stat> {
        match self {
            Self::Class(stat, _) | Self::Average(stat, _) => Some(stat),
            Self::Overall(_) => None,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Class(stat, _) | Self::Average(stat, _) => stat.definition().id,
            Self::Overall(overall) => overall.definition().id,
        }
    }

    pub fn kind(self) -> MetricKind {
        match self {
            Self::Class(stat, _) | Self::Average(stat, _) => stat.definition().kind,
            Self::Overall(overall) => overall.definition().kind,
        }
    }

    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Class(stat, _) | Self::Average(stat, _) => stat.definition().range,
            Self::Overall(overall) => overall.definition().range,
        }
    }

    pub fn better(self) -> Better {
        match self {
            Self::Class(stat, _) | Self::Average(stat, _) => stat.definition().better,
            Self::Overall(overall) => overall.definition().better,
        }
    }

    pub fn is_count(self) -> bool {
        self.kind() == MetricKind::Count
    }
}
