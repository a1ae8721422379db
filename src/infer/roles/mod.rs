//! Proposes what each column is. No step here decides: each gives candidates, and [`Verdict`](super::Verdict) weighs them.

mod account;
mod counts;
mod families;
mod fit;
mod names;
mod proposal;
mod propose;
mod scores;
mod wide;

pub use account::account;
pub use counts::with_counts;
pub use families::is_one;
pub use fit::{Fit, Relation, correlation, follows, relation_to_scores};
pub use names::{is_called_prediction, is_called_truth};
pub use proposal::Proposal;
pub use propose::{propose, propose_excerpts};
