//! One sweep's areas, and its curve thinned for drawing.

use super::{Areas, CurveShape, Ranked, Step};
use serde::{Deserialize, Serialize};

/// A step is kept for drawing once the curve has moved this far, which is under a pixel.
const FINEST_MOVE: f64 = 1.0 / 1500.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    pub areas: Areas,
    pub positives: f64,
    pub negatives: f64,
    pub steps: Vec<Step>,
}

impl Curve {
    #[inline(never)]
    pub fn of(ranked: &Ranked) -> Self {
        let (positives, negatives) = (ranked.positives(), ranked.negatives());
        let (mut steps, mut next_tp, mut next_fp, mut last_precision) = (Vec::new(), 0.0, 0.0, 0.0);
        let areas = Areas::sum(ranked.steps(), positives, negatives, |step, precision| {
            if step.tp >= next_tp || step.fp > next_fp || (precision - last_precision).abs() > FINEST_MOVE {
                steps.push(*step);
                next_tp = (step.tp + positives * FINEST_MOVE).min(positives);
                (next_fp, last_precision) = (step.fp + negatives * FINEST_MOVE, precision);
            }
        });
        Self { areas, positives, negatives, steps }
    }

    /// `recall_of` is what recall is a share of: the positives, or all rows where the positives are the right answers.
    pub fn shape(&self, recall_of: f64) -> CurveShape {
        let corners = self.steps.iter().flat_map(|step| [(step.fp_above, step.tp_above), (step.fp, step.tp)]);
        let roc = [(0.0, 0.0)].into_iter().chain(corners).chain([(self.negatives, self.positives)]);
        CurveShape {
            precision_recall: self
                .steps
                .iter()
                .map(|step| (step.tp / recall_of, step.tp / (step.tp + step.fp)))
                .collect(),
            roc: roc
                .filter(|_| self.areas.roc_auc.is_ok())
                .map(|(fp, tp)| (fp / self.negatives, tp / self.positives))
                .collect(),
        }
    }
}
