//! TP, FP, FN and TN, and every metric of them.

use super::{Metric, Undefined, ratio};
use serde::{Deserialize, Serialize};

/// How one class fares against the rest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub tp: f64,
    pub fp: f64,
    pub fn_: f64,
    pub tn: f64,
    /// With two classes, the part of `tn` that has no prediction. Those rows are not false alarms, but neither
    /// are they right: specificity must equal the other class's recall.
    pub unanswered_tn: f64,
}

impl Counts {
    pub fn new(tp: f64, fp: f64, fn_: f64, tn: f64) -> Self {
        Self { tp, fp, fn_, tn, unanswered_tn: 0.0 }
    }

    /// Takes TN from the total, less the dust that subtracting weights leaves.
    pub(super) fn within(total: f64, tp: f64, fp: f64, fn_: f64) -> Self {
        let tn = total - tp - fp - fn_;
        Self::new(tp, fp, fn_, if tn > total * 1e-12 { tn } else { 0.0 })
    }

    pub fn plus(self, other: &Self) -> Self {
        let unanswered_tn = self.unanswered_tn + other.unanswered_tn;
        Self {
            unanswered_tn,
            ..Self::new(self.tp + other.tp, self.fp + other.fp, self.fn_ + other.fn_, self.tn + other.tn)
        }
    }

    pub fn support(&self) -> f64 {
        self.tp + self.fn_
    }

    pub fn negatives(&self) -> f64 {
        self.tn + self.fp
    }

    pub fn predicted(&self) -> f64 {
        self.tp + self.fp
    }

    pub fn total(&self) -> f64 {
        self.tp + self.fp + self.fn_ + self.tn
    }

    pub fn right_negatives(&self) -> f64 {
        self.tn - self.unanswered_tn
    }

    pub fn precision(&self) -> Metric {
        ratio(self.tp, self.predicted(), Undefined::NeverPredicted)
    }

    pub fn recall(&self) -> Metric {
        ratio(self.tp, self.support(), Undefined::NeverTrue)
    }

    pub fn specificity(&self) -> Metric {
        ratio(self.right_negatives(), self.tn + self.fp, Undefined::AlwaysTrue)
    }

    pub fn npv(&self) -> Metric {
        ratio(self.right_negatives(), self.tn + self.fn_, Undefined::AlwaysPredicted)
    }

    pub fn f_beta(&self, beta: f64) -> Metric {
        ratio((1.0 + beta * beta) * self.tp, beta * beta * self.support() + self.predicted(), Undefined::Absent)
    }

    pub fn jaccard(&self) -> Metric {
        ratio(self.tp, self.tp + self.fp + self.fn_, Undefined::Absent)
    }

    pub fn mcc(&self) -> Metric {
        let margins = self.predicted() * self.support() * (self.tn + self.fp) * (self.tn + self.fn_);
        ratio(self.tp * self.tn - self.fp * self.fn_, margins.sqrt(), Undefined::ConstantColumn)
    }

    pub fn g_mean(&self) -> Metric {
        Ok((self.recall()? * self.specificity()?).sqrt())
    }

    pub fn positive_likelihood_ratio(&self) -> Metric {
        ratio(self.recall()?, 1.0 - self.specificity()?, Undefined::NoFalsePositives)
    }

    pub fn negative_likelihood_ratio(&self) -> Metric {
        ratio(1.0 - self.recall()?, self.specificity()?, Undefined::NoTrueNegatives)
    }

    /// The shares that the same sensitivity and specificity would give at another prevalence.
    pub fn at_prevalence(&self, prevalence: f64) -> Result<Self, Undefined> {
        let (recall, specificity, rest) = (self.recall()?, self.specificity()?, 1.0 - prevalence);
        Ok(Self::new(recall * prevalence, (1.0 - specificity) * rest, (1.0 - recall) * prevalence, specificity * rest))
    }
}
