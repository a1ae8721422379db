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

    /// The lowest score that is flagged at the best cut, which is +∞ if it is best to flag no finite score.
    /// Of equally good cuts the highest wins, except that recall which costs nothing is taken.
    pub fn best_cut(self, ranked: &Ranked) -> Option<f64> {
        let (positives, negatives) = (ranked.positives(), ranked.negatives());
        // A threshold is finite, so it flags every score of +∞ and none of −∞.
        let (fewest, most) = (ranked.at(f64::INFINITY), ranked.at(f64::MIN));
        let may_flag_fewest = matches!(self, Self::Cost(..) | Self::Specificity(_)) || most.fn_ > 0.0;
        let steps = ranked.steps().filter(|step| step.threshold > f64::NEG_INFINITY);
        let cuts = may_flag_fewest
            .then_some((f64::INFINITY, fewest.tp, fewest.fp))
            .into_iter()
            .chain(steps.map(|step| (step.threshold, step.tp, step.fp)));
        let merits = cuts
            .filter_map(|(cut, tp, fp)| Some((cut, self.merit(&Counts::new(tp, fp, positives - tp, negatives - fp))?)));
        let is_better = |next: f64, best: f64| next > best || (next == best && matches!(self, Self::Recall(_)));
        merits.reduce(|best, next| if is_better(next.1, best.1) { next } else { best }).map(|(cut, _)| cut)
    }
}

/// The threshold with the fewest digits that flags the same rows as `cut` in all of `classes`.
/// It is always finite, so for a cut of −∞ it flags all but the scores of −∞.
pub fn rounded_cut(cut: f64, classes: &[&Ranked]) -> f64 {
    if cut == f64::NEG_INFINITY {
        let lowest = classes.iter().filter_map(|ranked| Some(ranked.range()?.0)).reduce(f64::min);
        return number::roundest(cut, lowest.unwrap_or(0.0));
    }
    let below = classes.iter().filter_map(|ranked| ranked.score_below(cut)).fold(f64::NEG_INFINITY, f64::max);
    let highest = match (cut.is_finite(), below.is_finite()) {
        (true, _) => cut,
        (false, true) => (below + (below.abs() * 0.01).max(0.01)).min(f64::MAX),
        (false, false) => 0.0,
    };
    number::roundest(below, highest)
}
