//! Confidence intervals that have a formula. They take the rows to be independent and unweighted.

use super::{Average, Counts, Key, Overall, Report, Stat};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Level {
    #[serde(rename = "90%")]
    Ninety,
    #[default]
    #[serde(rename = "95%")]
    NinetyFive,
    #[serde(rename = "99%")]
    NinetyNine,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Ninety, Self::NinetyFive, Self::NinetyNine];

    pub fn percent(self) -> u8 {
        [90, 95, 99][self as usize]
    }

    /// The normal quantile that leaves half of the rest above it.
    pub fn z(self) -> f64 {
        [1.644_853_626_951_472_2, 1.959_963_984_540_054, 2.575_829_303_548_900_4][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    Wilson,
    Log,
    #[serde(rename = "delong")]
    DeLong,
    CountBootstrap,
    RowBootstrap,
    GroupBootstrap,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
    pub method: Method,
}

impl Interval {
    pub fn wilson(hits: f64, trials: f64, level: Level) -> Option<Self> {
        let z = level.z();
        let (middle, scale) = (hits + z * z / 2.0, trials + z * z);
        let reach = z * (hits * (trials - hits) / trials + z * z / 4.0).sqrt();
        let low = if hits == 0.0 { 0.0 } else { (middle - reach) / scale };
        let high = if hits == trials { 1.0 } else { (middle + reach) / scale };
        (trials > 0.0).then_some(Self { low, high, method: Method::Wilson })
    }

    /// For the ratio of two proportions, each given as hits and trials.
    fn log_ratio((a, of_a): (f64, f64), (b, of_b): (f64, f64), level: Level) -> Option<Self> {
        let ratio = (a / of_a) / (b / of_b);
        let spread = (level.z() * (1.0 / a - 1.0 / of_a + 1.0 / b - 1.0 / of_b).sqrt()).exp();
        (a > 0.0 && b > 0.0).then_some(Self { low: ratio / spread, high: ratio * spread, method: Method::Log })
    }

    pub fn of_counts(stat: Stat, counts: &Counts, level: Level) -> Option<Self> {
        let (negatives, right_negatives) = (counts.tn + counts.fp, counts.right_negatives());
        match stat {
            Stat::Precision => Self::wilson(counts.tp, counts.predicted(), level),
            Stat::Recall => Self::wilson(counts.tp, counts.support(), level),
            Stat::Specificity => Self::wilson(right_negatives, negatives, level),
            Stat::Npv => Self::wilson(right_negatives, counts.tn + counts.fn_, level),
            Stat::Jaccard => Self::wilson(counts.tp, counts.support() + counts.fp, level),
            Stat::LrPositive => {
                Self::log_ratio((counts.tp, counts.support()), (negatives - right_negatives, negatives), level)
            }
            Stat::LrNegative => Self::log_ratio((counts.fn_, counts.support()), (right_negatives, negatives), level),
            _ => None,
        }
    }

    /// `None` where the metric has no formula, or no value.
    pub fn by_formula(report: &Report, key: Key, level: Level) -> Option<Self> {
        let tally = report.tally;
        match key {
            Key::Class(Stat::RocAuc, class) => {
                let areas = report.areas(class).ok()?;
                // Perfect separation has no variance, and an interval of no width would claim too much.
                let (auc, reach) =
                    (areas.roc_auc.ok()?, level.z() * areas.auc_variance.filter(|&variance| variance > 1e-18)?.sqrt());
                Some(Self { low: (auc - reach).max(0.0), high: (auc + reach).min(1.0), method: Method::DeLong })
            }
            Key::Class(stat, class) => Self::of_counts(stat, tally.counts.get(class)?, level),
            Key::Overall(Overall::Accuracy) => Self::wilson(tally.right, tally.total, level),
            Key::Overall(Overall::ErrorRate) => Self::wilson(tally.total - tally.right, tally.total, level),
            Key::Average(stat @ (Stat::Precision | Stat::Recall), Average::Micro) if !report.is_multilabel() => {
                Self::of_counts(stat, &report.pooled(), level)
            }
            _ => None,
        }
    }
}
