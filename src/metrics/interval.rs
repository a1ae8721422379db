//! Confidence intervals that have a formula. They take the rows to be independent and unweighted.

use super::{Areas, Average, Counts, IntervalRule, Key, Level, Method, Proportion, Report, Stat};
use serde::{Deserialize, Serialize};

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

    fn log_ratio([(a, of_a), (b, of_b)]: [Proportion; 2], level: Level) -> Option<Self> {
        let ratio = (a / of_a) / (b / of_b);
        let spread = (level.z() * (1.0 / a - 1.0 / of_a + 1.0 / b - 1.0 / of_b).sqrt()).exp();
        (a > 0.0 && b > 0.0).then_some(Self { low: ratio / spread, high: ratio * spread, method: Method::Log })
    }

    fn delong(areas: &Areas, level: Level) -> Option<Self> {
        // Perfect separation has no variance, and an interval of no width would claim too much.
        let variance = areas.auc_variance.filter(|&variance| variance > 1e-18)?;
        let (auc, reach) = (areas.roc_auc.ok()?, level.z() * variance.sqrt());
        Some(Self { low: (auc - reach).max(0.0), high: (auc + reach).min(1.0), method: Method::DeLong })
    }

    fn by_rule<T>(rule: IntervalRule<T>, counted: &T, areas: Option<&Areas>, level: Level) -> Option<Self> {
        match rule {
            IntervalRule::Wilson(proportion) | IntervalRule::WilsonAlsoPooled(proportion) => {
                let (hits, trials) = proportion(counted);
                Self::wilson(hits, trials, level)
            }
            IntervalRule::LogRatio(proportions) => Self::log_ratio(proportions(counted), level),
            IntervalRule::DeLong => Self::delong(areas?, level),
            IntervalRule::Bootstrap | IntervalRule::None => None,
        }
    }

    pub fn of_counts(stat: Stat, counts: &Counts, level: Level) -> Option<Self> {
        Self::by_rule(stat.definition().interval, counts, None, level)
    }

    /// `None` where the metric has no formula, or no value.
    pub fn by_formula(report: &Report, key: Key, level: Level) -> Option<Self> {
        match key {
            Key::Class(stat, class) => Self::by_rule(
                stat.definition().interval,
                report.tally.counts.get(class)?,
                report.areas(class).ok(),
                level,
            ),
            Key::Average(stat, average) => {
                let pools = matches!(stat.definition().interval, IntervalRule::WilsonAlsoPooled(_));
                let holds = pools && average == Average::Micro && !report.is_multilabel();
                holds.then(|| Self::of_counts(stat, &report.pooled(), level))?
            }
            Key::Overall(overall) => Self::by_rule(overall.definition().interval, report.tally, None, level),
        }
    }
}
