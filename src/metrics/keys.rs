//! The names of the numbers in a report.

use super::Options;
use super::{Counts, Metric, Undefined};
use serde::{Deserialize, Serialize};

/// What is reported for each class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

impl Stat {
    pub const ALL: [Self; 20] = {
        use Stat::*;
        [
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
        ]
    };

    pub fn is_count(self) -> bool {
        self >= Self::Tp
    }

    pub fn needs_scores(self) -> bool {
        matches!(self, Self::AveragePrecision | Self::RocAuc)
    }

    pub fn of(self, counts: &Counts, options: &Options) -> Metric {
        let at_prevalence = || counts.at_prevalence(options.prevalence.ok_or(Undefined::NoPrevalence)?);
        match self {
            Self::Precision => counts.precision(),
            Self::Recall => counts.recall(),
            Self::F1 => counts.f_beta(1.0),
            Self::FBeta => counts.f_beta(options.beta),
            Self::Specificity => counts.specificity(),
            Self::Npv => counts.npv(),
            Self::Mcc => counts.mcc(),
            Self::GMean => counts.g_mean(),
            Self::Jaccard => counts.jaccard(),
            Self::LrPositive => counts.positive_likelihood_ratio(),
            Self::LrNegative => counts.negative_likelihood_ratio(),
            Self::PpvAtPrevalence => at_prevalence()?.precision(),
            Self::NpvAtPrevalence => at_prevalence()?.npv(),
            Self::AveragePrecision | Self::RocAuc => Err(Undefined::NoScores),
            Self::Tp => Ok(counts.tp),
            Self::Fp => Ok(counts.fp),
            Self::Fn => Ok(counts.fn_),
            Self::Tn => Ok(counts.tn),
            Self::Support => Ok(counts.support()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Average {
    Micro,
    Macro,
    Weighted,
    Samples,
}

impl Average {
    pub const ALL: [Self; 4] = [Self::Micro, Self::Macro, Self::Weighted, Self::Samples];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

impl Overall {
    pub const ALL: [Self; 18] = {
        use Overall::*;
        [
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
        ]
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Key {
    Class(Stat, usize),
    Average(Stat, Average),
    Overall(Overall),
}

impl Key {
    pub fn stat(self) -> Option<Stat> {
        match self {
            Self::Class(stat, _) | Self::Average(stat, _) => Some(stat),
            Self::Overall(_) => None,
        }
    }

    pub fn is_count(self) -> bool {
        self.stat().is_some_and(Stat::is_count) || self == Self::Overall(Overall::Correct)
    }
}
