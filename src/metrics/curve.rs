//! What one sweep gives: exact areas, and a curve thinned for drawing.

use super::{Metric, Ranked, Step, Undefined, ratio};
use serde::{Deserialize, Serialize};

/// A step is kept for drawing once the curve has moved this far, which is under a pixel.
const FINEST_MOVE: f64 = 1.0 / 1500.0;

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
    fn sum(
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
    pub fn shape(&self, recall_of: f64) -> Shape {
        let corners = self.steps.iter().flat_map(|step| [(step.fp_above, step.tp_above), (step.fp, step.tp)]);
        let roc = [(0.0, 0.0)].into_iter().chain(corners).chain([(self.negatives, self.positives)]);
        Shape {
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

/// A curve as coordinates.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    /// Recall, and the precision that holds from the previous recall up to it.
    pub precision_recall: Vec<(f64, f64)>,
    pub roc: Vec<(f64, f64)>,
}

/// The macro average: the mean height of the curves, all along the axis.
pub fn mean_shape(shapes: impl Iterator<Item = Shape>) -> Shape {
    const POINTS: usize = 500;
    let x = |point: usize| point as f64 / POINTS as f64;
    let (mut sums, mut counts) = ([[0.0; POINTS + 1]; 2], [0.0; 2]);
    for Shape { precision_recall, roc } in shapes {
        if let Some(last) = precision_recall.last() {
            let precision =
                |x: f64| precision_recall.get(precision_recall.partition_point(|point| point.0 < x)).unwrap_or(last).1;
            sums[0].iter_mut().enumerate().for_each(|(point, sum)| *sum += precision(x(point)));
            counts[0] += 1.0;
        }
        if !roc.is_empty() {
            let height = |x: f64| match roc[roc.partition_point(|point| point.0 <= x) - 1..] {
                [(x0, y0), (x1, y1), ..] => y0 + (y1 - y0) * (x - x0) / (x1 - x0),
                _ => 1.0,
            };
            sums[1].iter_mut().enumerate().for_each(|(point, sum)| *sum += height(x(point)));
            counts[1] += 1.0;
        }
    }
    let mean = |which: usize| {
        (0..=POINTS)
            .filter(move |_| counts[which] > 0.0)
            .map(move |point| (x(point), sums[which][point] / counts[which]))
    };
    Shape { precision_recall: mean(0).collect(), roc: mean(1).take(1).map(|_| (0.0, 0.0)).chain(mean(1)).collect() }
}
