//! All that the heatmap and the report need, with no rows in it.

use crate::dataset::{Task, Weighting};
use crate::metrics::{Interval, Key, Level, Method, Options, Ranking, Report, Stat, Tally};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScoreKind {
    None,
    ByClass,
    Confidence,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub task: Task,
    pub classes: Vec<String>,
    pub positive: Option<usize>,
    pub rows_read: f64,
    pub rows_used: f64,
    pub weighting: Weighting,
    pub scores: ScoreKind,
    /// The thresholds behind the matrix: one, or one for each label. Empty while it shows the file's own predictions.
    pub thresholds: Vec<Option<f64>>,
    /// The column and value that the rows are limited to.
    pub slice: Option<(String, String)>,
    pub tally: Tally,
    pub ranking: Ranking,
}

impl Summary {
    pub fn report<'a>(&'a self, options: &'a Options) -> Report<'a> {
        Report { tally: &self.tally, ranking: &self.ranking, options }
    }

    /// The threshold, if the same one applies throughout.
    pub fn threshold(&self) -> Option<f64> {
        let first = *self.thresholds.first()?;
        first.filter(|_| self.thresholds.iter().all(|each| *each == first))
    }

    /// Whether the matrix needs a column for no prediction, and a row for no true label.
    pub fn has_none(&self) -> (bool, bool) {
        let (matrix, is_multilabel) = (&self.tally.matrix, self.task == Task::Multilabel);
        (is_multilabel || matrix.cells.iter().any(|cell| usize::from(cell.predicted) == matrix.classes), is_multilabel)
    }
}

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
