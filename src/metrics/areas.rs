//! The exact areas under one sweep's curves.

use super::{Metric, Ranked, Step, Undefined, ratio};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Areas {
    /// The step sum, not the trapezoid area.
    pub average_precision: Metric,
    pub roc_auc: Metric,
    /// DeLong's estimate.
    pub auc_variance: Option<f64>,
}
impl Areas {
    pub fn of(ranked: &Ranked) -> Self {
        Self::sum(ranked.steps(), ranked.positives(), ranked.negatives(), |_, _| {})
    }

    /// Of the other class of two, whose score is the negation of this one's. Its ROC curve has the same area.
    #[inline(never)]
    pub fn mirrored(self, ranked: &Ranked) -> Self {
        let Self { average_precision, .. } =
            Self::sum(ranked.mirrored_steps(), ranked.negatives(), ranked.positives(), |_, _| {});
        let why = if average_precision.is_ok() { Undefined::AlwaysTrue } else { Undefined::NeverTrue };
        Self { average_precision, roc_auc: self.roc_auc.or(Err(why)), ..self }
    }

    /// `visit` sees each step and its precision.
    #[inline(always)]
    pub(super) fn sum(
        steps: impl Iterator<Item = Step>,
        positives: f64,
        negatives: f64,
        mut visit: impl FnMut(&Step, f64),
    ) -> Self {
        let (mut precisions, mut beaten, mut last_fp) = (0.0, 0.0, 0.0);
        // Sums of squared placements, before they are divided by the size of the other side.
        let (mut positive_squares, mut negative_squares) = (0.0, 0.0);
        for step in steps {
            let (gained, precision) = (step.tp - step.tp_above, step.tp / (step.tp + step.fp));
            let (below, above) = (negatives - (step.fp_above + step.fp) / 2.0, (step.tp_above + step.tp) / 2.0);
            precisions += gained * precision;
            beaten += gained * below;
            positive_squares += gained * below * below;
            negative_squares +=
                (step.fp_above - last_fp) * step.tp_above * step.tp_above + (step.fp - step.fp_above) * above * above;
            last_fp = step.fp;
            visit(&step, precision);
        }
        negative_squares += (negatives - last_fp) * positives * positives;
        let roc_auc = ratio(
            beaten,
            positives * negatives,
            if positives > 0.0 { Undefined::AlwaysTrue } else { Undefined::NeverTrue },
        );
        let variance = |auc: f64| {
            let of_side = |squares: f64, own: f64, other: f64| {
                (squares / (other * other * own) - auc * auc).max(0.0) / (own - 1.0)
            };
            of_side(positive_squares, positives, negatives) + of_side(negative_squares, negatives, positives)
        };
        let auc_variance = roc_auc.ok().filter(|_| positives > 1.0 && negatives > 1.0).map(variance);
        Self { average_precision: ratio(precisions, positives, Undefined::NeverTrue), roc_auc, auc_variance }
    }
}
