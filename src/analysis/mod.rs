//! Runs the metrics over a dataset, under the thresholds that the user has set, and sums the result up for the page.

mod compare;
mod counting;
mod evaluation;
mod plot;
mod resampling;
mod rows;
mod slices;
mod summary;
mod view;

pub use compare::{Comparison, Model, Versus, align, compare};
pub use evaluation::{Evaluation, Scored};
pub use plot::{Line, Plot, Point, Subject};
pub use resampling::Resampling;
pub use rows::{Outcome, Selection, most_confident};
pub use slices::{Grouping, SliceRow, SliceTable};
pub use summary::{Intervals, NoInterval, ScoreKind, Summary};
pub use view::{Aim, Focus, Thresholds, View};
