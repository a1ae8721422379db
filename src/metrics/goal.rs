//! The best threshold for a purpose, exact over all distinct scores.

use super::{Counts, Ranked};
use crate::number;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    FBeta(f64),
    Youden,
    /// The fewest false positives with at least this recall.
    Recall(f64),
    /// The highest recall with at least this precision.
    Precision(f64),
    /// The highest recall with at least this specificity.
    Specificity(f64),
    /// The lowest cost, at these costs of a false positive and a false negative.
    Cost(f64, f64),
}

impl Goal {
    /// Higher is better; `None` where the requirement is not met.
    pub fn merit(self, counts: &Counts) -> Option<f64> {
        let meets = |value: super::Metric, required: f64| value.is_ok_and(|value| value >= required);
        match self {
            Self::FBeta(beta) => counts.f_beta(beta).ok(),
            Self::Youden => Some(counts.recall().ok()? + counts.specificity().ok()?),
            Self::Recall(required) => meets(counts.recall(), required).then_some(-counts.fp),
            Self::Precision(required) => meets(counts.precision(), required).then_some(counts.tp),
            Self::Specificity(required) => meets(counts.specificity(), required).then_some(counts.tp),
            Self::Cost(fp, fn_) => Some(-(fp * counts.fp + fn_ * counts.fn_)),
        }
    }

    /// The lowest score that is flagged at the best cut, which is infinite if it is best to flag nothing.
    /// Of equally good cuts the highest wins, except that recall which costs nothing is taken.
    pub fn best_cut(self, ranked: &Ranked) -> Option<f64> {
        let (positives, negatives) = (ranked.positives(), ranked.negatives());
        let nothing = matches!(self, Self::Cost(..) | Self::Specificity(_)).then_some((f64::INFINITY, 0.0, 0.0));
        let cuts = nothing.into_iter().chain(ranked.steps().map(|step| (step.threshold, step.tp, step.fp)));
        let merits = cuts
            .filter_map(|(cut, tp, fp)| Some((cut, self.merit(&Counts::new(tp, fp, positives - tp, negatives - fp))?)));
        let is_better = |next: f64, best: f64| next > best || (next == best && matches!(self, Self::Recall(_)));
        merits.reduce(|best, next| if is_better(next.1, best.1) { next } else { best }).map(|(cut, _)| cut)
    }
}

/// The threshold with the fewest digits that flags the same rows as `cut` in all of `classes`.
pub fn rounded_cut(cut: f64, classes: &[&Ranked]) -> f64 {
    let below = classes.iter().filter_map(|ranked| ranked.score_below(cut)).fold(f64::NEG_INFINITY, f64::max);
    number::roundest(below, if cut.is_finite() { cut } else { below + (below.abs() * 0.01).max(0.01) })
}
