//! What is reported of the result as a whole.

use super::agreement::{self, Penalty};
use super::definition::{SIGNED, UNBOUNDED, UNIT};
use super::{
    Average, Better, Counts, Definition, IntervalRule, Metric, MetricKind, Report, Stat, Tally, Undefined, ratio,
};
use serde::{Deserialize, Serialize};
use strum::EnumIter;

/// Tables list them in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumIter, Serialize, Deserialize)]
pub enum Overall {
    /// For multilabel, exact match.
    Accuracy,
    Correct,
    ErrorRate,
    BalancedAccuracy,
    Mcc,
    Kappa,
    KappaLinear,
    KappaQuadratic,
    GMean,
    MajorityAccuracy,
    F1OfMacroAverages,
    HammingLoss,
    HammingScore,
    LogLoss,
    Brier,
    Top2Accuracy,
    Top3Accuracy,
    Top5Accuracy,
}

/// The tasks that an [`Overall`] metric applies to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum AppliesTo {
    All,
    OneLabel,
    Multilabel,
}

impl Overall {
    pub fn definition(self) -> Definition<Tally, AppliesTo, fn(&Report) -> Metric> {
        match self {
            Self::Accuracy => Definition {
                id: "accuracy",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Wilson(|tally| (tally.right, tally.total)),
                scope: AppliesTo::All,
                formula: |report| share(report, report.tally.right),
            },
            Self::Correct => Definition {
                id: "correct",
                kind: MetricKind::Count,
                range: UNBOUNDED,
                better: Better::Higher,
                interval: IntervalRule::None,
                scope: AppliesTo::All,
                formula: |report| Ok(report.tally.right),
            },
            Self::ErrorRate => Definition {
                id: "error_rate",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Lower,
                interval: IntervalRule::Wilson(|tally| (tally.total - tally.right, tally.total)),
                scope: AppliesTo::All,
                formula: |report| share(report, report.tally.total - report.tally.right),
            },
            Self::BalancedAccuracy => Definition {
                id: "balanced_accuracy",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: AppliesTo::OneLabel,
                formula: |report| mean_over_recalls(report, |recall| recall),
            },
            Self::Mcc => Definition {
                id: "mcc",
                kind: MetricKind::OfPredictions,
                range: SIGNED,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: AppliesTo::OneLabel,
                formula: |report| agreement::mcc(&report.tally.matrix),
            },
            Self::Kappa => Definition {
                id: "kappa",
                kind: MetricKind::OfPredictions,
                range: SIGNED,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: AppliesTo::OneLabel,
                formula: |report| agreement::kappa(&report.tally.matrix, Penalty::Flat),
            },
            Self::KappaLinear => Definition {
                id: "kappa_linear",
                kind: MetricKind::OfPredictions,
                range: SIGNED,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: AppliesTo::OneLabel,
                formula: |report| weighted_kappa(report, Penalty::Linear),
            },
            Self::KappaQuadratic => Definition {
                id: "kappa_quadratic",
                kind: MetricKind::OfPredictions,
                range: SIGNED,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: AppliesTo::OneLabel,
                formula: |report| weighted_kappa(report, Penalty::Quadratic),
            },
            Self::GMean => Definition {
                id: "g_mean",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: AppliesTo::OneLabel,
                formula: |report| mean_over_recalls(report, f64::ln).map(f64::exp),
            },
            Self::MajorityAccuracy => Definition {
                id: "majority_accuracy",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Neither,
                interval: IntervalRule::Bootstrap,
                scope: AppliesTo::OneLabel,
                formula: |report| share(report, report.tally.counts.iter().map(Counts::support).fold(0.0, f64::max)),
            },
            Self::F1OfMacroAverages => Definition {
                id: "f1_of_macro_averages",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: AppliesTo::All,
                formula: f1_of_macro_averages,
            },
            Self::HammingLoss => Definition {
                id: "hamming_loss",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Lower,
                interval: IntervalRule::Bootstrap,
                scope: AppliesTo::Multilabel,
                formula: hamming_loss,
            },
            Self::HammingScore => Definition {
                id: "hamming_score",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: AppliesTo::Multilabel,
                formula: |report| share(report, report.tally.sets.as_ref().ok_or(Undefined::NotApplicable)?.overlap),
            },
            Self::LogLoss => Definition {
                id: "log_loss",
                kind: MetricKind::OfScores,
                range: UNBOUNDED,
                better: Better::Lower,
                interval: IntervalRule::None,
                scope: AppliesTo::OneLabel,
                formula: |report| report.losses()?.log_loss,
            },
            // Past 2 only where a row's probabilities sum to more than 1.
            Self::Brier => Definition {
                id: "brier",
                kind: MetricKind::OfScores,
                range: UNBOUNDED,
                better: Better::Lower,
                interval: IntervalRule::None,
                scope: AppliesTo::OneLabel,
                formula: |report| report.losses()?.brier,
            },
            Self::Top2Accuracy => Definition {
                id: "top2_accuracy",
                kind: MetricKind::OfScores,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::None,
                scope: AppliesTo::OneLabel,
                formula: |report| report.losses()?.top2,
            },
            Self::Top3Accuracy => Definition {
                id: "top3_accuracy",
                kind: MetricKind::OfScores,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::None,
                scope: AppliesTo::OneLabel,
                formula: |report| report.losses()?.top3,
            },
            Self::Top5Accuracy => Definition {
                id: "top5_accuracy",
                kind: MetricKind::OfScores,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::None,
                scope: AppliesTo::OneLabel,
                formula: |report| report.losses()?.top5,
            },
        }
    }
}

fn share(report: &Report, part: f64) -> Metric {
    ratio(part, report.tally.total, Undefined::NothingToAverage)
}

/// Over the classes that occur in the truth.
fn mean_over_recalls(report: &Report, term: fn(f64) -> f64) -> Metric {
    let recalls = report.tally.counts.iter().filter_map(|counts| counts.recall().ok());
    ratio(recalls.clone().map(term).sum(), recalls.count() as f64, Undefined::NothingToAverage)
}

/// Two classes are one step apart in either order.
fn weighted_kappa(report: &Report, penalty: Penalty) -> Metric {
    let matrix = &report.tally.matrix;
    if report.is_ranked || matrix.classes <= 2 {
        agreement::kappa(matrix, penalty)
    } else {
        Err(Undefined::NoClassOrder)
    }
}

fn f1_of_macro_averages(report: &Report) -> Metric {
    let precision = report.average(Stat::Precision, Average::Macro)?;
    let recall = report.average(Stat::Recall, Average::Macro)?;
    Ok(ratio(2.0 * precision * recall, precision + recall, Undefined::Absent).unwrap_or(0.0))
}

fn hamming_loss(report: &Report) -> Metric {
    let labels = &report.tally.counts;
    share(report, labels.iter().map(|counts| counts.fp + counts.fn_).sum::<f64>() / labels.len() as f64)
}
