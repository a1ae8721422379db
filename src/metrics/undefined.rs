//! A metric's value, or why it has none.

use serde::{Deserialize, Serialize};

pub type Metric = Result<f64, Undefined>;
/// Why a metric has no value.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Undefined {
    NeverPredicted,
    AlwaysPredicted,
    NeverTrue,
    AlwaysTrue,
    /// Neither true nor predicted in any row.
    Absent,
    ConstantColumn,
    NoFalsePositives,
    NoTrueNegatives,
    NoScores,
    NoProbabilities,
    NoPrevalence,
    /// The classes are names, whose order of rank is not known.
    NoClassOrder,
    NothingToAverage,
    NotApplicable,
    /// Worked out only when asked for.
    Pending,
}
/// The one place that divides by a count.
pub fn ratio(part: f64, whole: f64, otherwise: Undefined) -> Metric {
    if whole > 0.0 { Ok(part / whole) } else { Err(otherwise) }
}
