//! A curve as coordinates.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CurveShape {
    /// Recall, and the precision that holds from the previous recall up to it.
    pub precision_recall: Vec<(f64, f64)>,
    pub roc: Vec<(f64, f64)>,
}
/// The macro average: the mean height of the curves, all along the axis.
pub fn mean_shape(shapes: impl Iterator<Item = CurveShape>) -> CurveShape {
    const POINTS: usize = 500;
    let x = |point: usize| point as f64 / POINTS as f64;
    let (mut sums, mut counts) = ([[0.0; POINTS + 1]; 2], [0.0; 2]);
    for CurveShape { precision_recall, roc } in shapes {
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
    CurveShape {
        precision_recall: mean(0).collect(),
        roc: mean(1).take(1).map(|_| (0.0, 0.0)).chain(mean(1)).collect(),
    }
}
