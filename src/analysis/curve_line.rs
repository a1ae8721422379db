//! One curve, with its areas.

use super::Subject;
use crate::metrics::{CurveShape, Metric};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CurveLine {
    pub subject: Subject,
    pub shape: CurveShape,
    pub average_precision: Metric,
    pub roc_auc: Metric,
}
