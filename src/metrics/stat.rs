//! What is reported for each class.

use super::definition::{SIGNED, UNBOUNDED, UNIT};
use super::{Better, Counts, Definition, IntervalRule, Metric, MetricKind, OneVsRest, Options, Undefined};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

/// Tables list them in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumIter, Serialize, Deserialize)]
pub enum Stat {
    Precision,
    Recall,
    F1,
    FBeta,
    Specificity,
    Npv,
    Mcc,
    GMean,
    Jaccard,
    LrPositive,
    LrNegative,
    PpvAtPrevalence,
    NpvAtPrevalence,
    AveragePrecision,
    RocAuc,
    Tp,
    Fp,
    Fn,
    Tn,
    Support,
}

/// The averages that a [`Stat`] has.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Averaging {
    None,
    MicroOnly,
    /// Every row of averages shows the sum.
    Total,
    /// Micro, macro and weighted.
    Classes,
    /// The same, but an undefined value is always left out.
    DefinedClasses,
    /// The samples average as well.
    ClassesAndRows,
}

impl Stat {
    pub fn definition(self) -> Definition<Counts, Averaging, fn(&OneVsRest) -> Metric> {
        match self {
            Self::Precision => Definition {
                id: "precision",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::WilsonAlsoPooled(|counts| (counts.tp, counts.predicted())),
                scope: Averaging::ClassesAndRows,
                formula: |class| class.counts.precision(),
            },
            Self::Recall => Definition {
                id: "recall",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::WilsonAlsoPooled(|counts| (counts.tp, counts.support())),
                scope: Averaging::ClassesAndRows,
                formula: |class| class.counts.recall(),
            },
            Self::F1 => Definition {
                id: "f1",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: Averaging::ClassesAndRows,
                formula: |class| class.counts.f_beta(1.0),
            },
            Self::FBeta => Definition {
                id: "f_beta",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: Averaging::ClassesAndRows,
                formula: |class| class.counts.f_beta(class.options.beta),
            },
            Self::Specificity => Definition {
                id: "specificity",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Wilson(|counts| (counts.right_negatives(), counts.negatives())),
                scope: Averaging::Classes,
                formula: |class| class.counts.specificity(),
            },
            Self::Npv => Definition {
                id: "npv",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Wilson(|counts| (counts.right_negatives(), counts.tn + counts.fn_)),
                scope: Averaging::Classes,
                formula: |class| class.counts.npv(),
            },
            Self::Mcc => Definition {
                id: "mcc",
                kind: MetricKind::OfPredictions,
                range: SIGNED,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: Averaging::Classes,
                formula: |class| class.counts.mcc(),
            },
            Self::GMean => Definition {
                id: "g_mean",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: Averaging::Classes,
                formula: |class| class.counts.g_mean(),
            },
            Self::Jaccard => Definition {
                id: "jaccard",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Wilson(|counts| (counts.tp, counts.support() + counts.fp)),
                scope: Averaging::ClassesAndRows,
                formula: |class| class.counts.jaccard(),
            },
            Self::LrPositive => Definition {
                id: "lr_positive",
                kind: MetricKind::OfPredictions,
                range: UNBOUNDED,
                better: Better::Higher,
                interval: IntervalRule::LogRatio(|counts| {
                    [(counts.tp, counts.support()), (counts.negatives() - counts.right_negatives(), counts.negatives())]
                }),
                scope: Averaging::None,
                formula: |class| class.counts.positive_likelihood_ratio(),
            },
            Self::LrNegative => Definition {
                id: "lr_negative",
                kind: MetricKind::OfPredictions,
                range: UNBOUNDED,
                better: Better::Lower,
                interval: IntervalRule::LogRatio(|counts| {
                    [(counts.fn_, counts.support()), (counts.right_negatives(), counts.negatives())]
                }),
                scope: Averaging::None,
                formula: |class| class.counts.negative_likelihood_ratio(),
            },
            Self::PpvAtPrevalence => Definition {
                id: "ppv_at_prevalence",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: Averaging::Classes,
                formula: |class| class.at_prevalence()?.precision(),
            },
            Self::NpvAtPrevalence => Definition {
                id: "npv_at_prevalence",
                kind: MetricKind::OfPredictions,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: Averaging::Classes,
                formula: |class| class.at_prevalence()?.npv(),
            },
            Self::AveragePrecision => Definition {
                id: "average_precision",
                kind: MetricKind::OfScores,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::Bootstrap,
                scope: Averaging::Classes,
                formula: |class| class.areas?.average_precision,
            },
            Self::RocAuc => Definition {
                id: "roc_auc",
                kind: MetricKind::OfScores,
                range: UNIT,
                better: Better::Higher,
                interval: IntervalRule::DeLong,
                scope: Averaging::DefinedClasses,
                formula: |class| class.areas?.roc_auc,
            },
            Self::Tp => Definition {
                id: "tp",
                kind: MetricKind::Count,
                range: UNBOUNDED,
                better: Better::Higher,
                interval: IntervalRule::None,
                scope: Averaging::MicroOnly,
                formula: |class| Ok(class.counts.tp),
            },
            Self::Fp => Definition {
                id: "fp",
                kind: MetricKind::Count,
                range: UNBOUNDED,
                better: Better::Lower,
                interval: IntervalRule::None,
                scope: Averaging::MicroOnly,
                formula: |class| Ok(class.counts.fp),
            },
            Self::Fn => Definition {
                id: "fn",
                kind: MetricKind::Count,
                range: UNBOUNDED,
                better: Better::Lower,
                interval: IntervalRule::None,
                scope: Averaging::MicroOnly,
                formula: |class| Ok(class.counts.fn_),
            },
            Self::Tn => Definition {
                id: "tn",
                kind: MetricKind::Count,
                range: UNBOUNDED,
                better: Better::Higher,
                interval: IntervalRule::None,
                scope: Averaging::MicroOnly,
                formula: |class| Ok(class.counts.tn),
            },
            Self::Support => Definition {
                id: "support",
                kind: MetricKind::Count,
                range: UNBOUNDED,
                better: Better::Neither,
                interval: IntervalRule::None,
                scope: Averaging::Total,
                formula: |class| Ok(class.counts.support()),
            },
        }
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::iter().find(|stat| stat.definition().id == id)
    }

    pub fn is_count(self) -> bool {
        self.definition().kind == MetricKind::Count
    }

    pub fn needs_scores(self) -> bool {
        self.definition().kind == MetricKind::OfScores
    }

    /// From counts alone.
    pub fn of(self, counts: &Counts, options: &Options) -> Metric {
        (self.definition().formula)(&OneVsRest { counts, areas: Err(Undefined::NoScores), options })
    }
}
