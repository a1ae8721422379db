//! The options of the metrics, as links and exports hold them.

use super::words::StoredZeroDivision;
use crate::metrics::Options;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredOptions {
    pub(super) beta: f64,
    pub(super) zero_division: StoredZeroDivision,
    pub(super) prevalence: Option<f64>,
    pub(super) left_out: Vec<usize>,
}

impl From<Options> for StoredOptions {
    fn from(options: Options) -> Self {
        Self {
            beta: options.beta,
            zero_division: options.zero_division.into(),
            prevalence: options.prevalence,
            left_out: options.left_out,
        }
    }
}

impl From<StoredOptions> for Options {
    fn from(stored: StoredOptions) -> Self {
        Self {
            beta: stored.beta,
            zero_division: stored.zero_division.into(),
            prevalence: stored.prevalence,
            left_out: stored.left_out,
        }
    }
}
