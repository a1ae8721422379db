//! What the user can set about how metrics are worked out.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// What an undefined value counts as in an average.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, Serialize, Deserialize)]
pub enum ZeroDivision {
    Zero,
    One,
    LeaveOut,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub beta: f64,
    pub zero_division: ZeroDivision,
    pub prevalence: Option<f64>,
    /// Classes left out of the averages, in rising order. Their errors still count against the others.
    pub left_out: Vec<usize>,
}

impl Options {
    /// The same options for another list of classes.
    pub fn carried_over(&self, from: &[String], to: &[String]) -> Self {
        let names: Vec<&String> = self.left_out.iter().filter_map(|&class| from.get(class)).collect();
        Self { left_out: (0..to.len()).filter(|&class| names.contains(&&to[class])).collect(), ..*self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { beta: 2.0, zero_division: ZeroDivision::Zero, prevalence: None, left_out: Vec::new() }
    }
}
