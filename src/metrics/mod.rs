//! Counts, curves, intervals and tests, as pure functions. Knows nothing of files, words or drawing.
//!
//! Every count metric is a function of [`Counts`], and every curve reads the one sweep in [`Ranked`].

mod agreement;
mod bootstrap;
mod counts;
mod curve;
mod goal;
mod interval;
mod keys;
mod matrix;
mod options;
mod paired;
mod probability;
mod radix;
mod ranked;
mod report;
mod row_order;
mod sorted;
mod tally;

pub use bootstrap::{Bootstrap, REPLICATES, Resampler};
pub use counts::{Counts, Metric, Undefined, ratio};
pub use curve::{Areas, Curve, Shape, mean_shape};
pub use goal::{Goal, rounded_cut};
pub use interval::{Interval, Level, Method};
pub use keys::{Average, Key, Overall, Stat};
pub use matrix::{Cell, ClassId, Matrix, MatrixCounter};
pub use options::{Options, ZeroDivision};
pub use paired::{AucDifference, delong_paired, mcnemar};
pub use probability::{Bin, Calibration, Losses, TOP_K};
pub use ranked::{Ranked, Step};
pub use report::{Ranking, Report};
pub use row_order::RowOrder;
pub use tally::{SetCounter, SetTally, Tally};
