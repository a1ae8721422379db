//! Whether two models that scored the same rows really differ in ROC AUC.

use super::RowOrder;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct AucDifference {
    /// The second model's AUC less the first's.
    pub difference: f64,
    pub standard_error: f64,
    pub p_value: f64,
}
/// DeLong's test. Both orders hold the same rows, each of which stands for `counts[row]` cases.
pub fn delong_paired(first: &RowOrder, second: &RowOrder, counts: &[f64]) -> Option<AucDifference> {
    let (before, after) = (first.placements(counts), second.placements(counts));
    let mean_and_variance = |positive: bool| {
        let gains =
            first.rows(positive).filter(|&row| counts[row] > 0.0).map(|row| (after[row] - before[row], counts[row]));
        let cases: f64 = gains.clone().map(|(_, count)| count).sum();
        let mean = gains.clone().map(|(gain, count)| gain * count).sum::<f64>() / cases;
        let squares: f64 = gains.map(|(gain, count)| count * (gain - mean).powi(2)).sum();
        (cases > 1.0).then_some((mean, squares / (cases - 1.0) / cases))
    };
    let ((difference, of_positives), (_, of_negatives)) = (mean_and_variance(true)?, mean_and_variance(false)?);
    let standard_error = (of_positives + of_negatives).sqrt();
    let p_value = if difference.abs() < 1e-15 {
        1.0
    } else {
        libm::erfc(difference.abs() / standard_error / std::f64::consts::SQRT_2)
    };
    Some(AucDifference { difference, standard_error, p_value })
}
