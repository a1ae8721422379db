//! What every metric declares about itself. [`Stat`](super::Stat) and [`Overall`](super::Overall) hold the declarations.

use std::ops::RangeInclusive;

pub(super) const UNIT: RangeInclusive<f64> = 0.0..=1.0;
pub(super) const SIGNED: RangeInclusive<f64> = -1.0..=1.0;
pub(super) const UNBOUNDED: RangeInclusive<f64> = 0.0..=f64::INFINITY;

/// `Counted` is what the metric's interval is worked out from.
pub struct Definition<Counted, Scope, Formula> {
    /// Its name in exports and preferences, which must never change.
    pub id: &'static str,
    pub kind: MetricKind,
    pub range: RangeInclusive<f64>,
    pub better: Better,
    pub interval: IntervalRule<Counted>,
    /// The averages that it has, or the tasks that it applies to.
    pub scope: Scope,
    pub formula: Formula,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MetricKind {
    /// A number of rows.
    Count,
    OfPredictions,
    /// No threshold changes it.
    OfScores,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Better {
    Higher,
    Lower,
    /// It describes the data, not the model.
    Neither,
}

/// Hits and trials.
pub type Proportion = (f64, f64);

/// Where a metric's confidence interval comes from. Where a formula does not hold, a bootstrap stands in.
pub enum IntervalRule<Counted> {
    Wilson(fn(&Counted) -> Proportion),
    /// The same, and for the micro average too: with one label a row, no row is a trial of two classes.
    WilsonAlsoPooled(fn(&Counted) -> Proportion),
    /// Of the first proportion to the second.
    LogRatio(fn(&Counted) -> [Proportion; 2]),
    DeLong,
    Bootstrap,
    None,
}

impl<Counted, Scope, Formula> Definition<Counted, Scope, Formula> {
    pub fn has_interval(&self) -> bool {
        !matches!(self.interval, IntervalRule::None)
    }
}
