//! Every confidence interval of a result.

use super::Summary;
use crate::dataset::{Task, Weighting};
use crate::metrics::{Interval, Key, Level, Method, Options, Stat};
use serde::{Deserialize, Serialize};

/// Why a value has no interval.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NoInterval {
    SampleWeights,
    /// Only a bootstrap of the rows gives one.
    NeedsRows,
    /// The value is undefined, or does not vary between resamples.
    NoSpread,
    Pending,
}
/// The intervals that resampling gave, to go with those that have a formula.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Intervals {
    pub level: Level,
    /// In order of key.
    pub resampled: Vec<(Key, Interval)>,
    /// How they were resampled; `None` until that is done.
    pub method: Option<Method>,
}
impl Intervals {
    pub fn get(&self, summary: &Summary, options: &Options, key: Key) -> Result<Interval, NoInterval> {
        let report = summary.report(options);
        let resampled = self.resampled.binary_search_by_key(&key, |(key, _)| *key).ok().map(|at| self.resampled[at].1);
        // The formulas take rows to be independent, which rows of one patient are not.
        let by_formula =
            Interval::by_formula(&report, key, self.level).filter(|_| self.method != Some(Method::GroupBootstrap));
        let needs_rows = summary.task == Task::Multilabel || key.stat().is_some_and(Stat::needs_scores);
        match self.method {
            _ if summary.weighting == Weighting::SampleWeights => Err(NoInterval::SampleWeights),
            _ if report.get(key).is_err() => Err(NoInterval::NoSpread),
            None | Some(Method::CountBootstrap) if needs_rows => by_formula.ok_or(NoInterval::NeedsRows),
            None => by_formula.ok_or(NoInterval::Pending),
            Some(_) => by_formula.or(resampled).ok_or(NoInterval::NoSpread),
        }
    }
}
