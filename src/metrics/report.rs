//! Every number in the report, by its [`Key`].

use super::agreement::{self, Penalty};
use super::{Areas, Counts, Losses, Metric, Tally, Undefined, ratio};
use super::{Average, Key, Options, Overall, Stat, ZeroDivision};
use serde::{Deserialize, Serialize};

/// What the scores give, whatever the threshold.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// For each class that has scores.
    pub classes: Vec<Option<Areas>>,
    /// These two take another pass over the rows, and are `None` until asked for.
    pub micro: Option<Areas>,
    pub losses: Option<Losses>,
}

#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub tally: &'a Tally,
    pub ranking: &'a Ranking,
    pub options: &'a Options,
}

impl Report<'_> {
    pub fn get(&self, key: Key) -> Metric {
        match key {
            Key::Class(stat, class) => self.class(stat, class),
            Key::Average(stat, average) => self.average(stat, average),
            Key::Overall(overall) => self.overall(overall),
        }
    }

    pub fn is_multilabel(&self) -> bool {
        self.tally.sets.is_some()
    }

    pub fn has_scores(&self) -> bool {
        self.ranking.classes.iter().any(Option::is_some)
    }

    pub fn areas(&self, class: usize) -> Result<&Areas, Undefined> {
        self.ranking.classes.get(class).and_then(Option::as_ref).ok_or(Undefined::NoScores)
    }

    pub fn class(&self, stat: Stat, class: usize) -> Metric {
        match stat {
            Stat::AveragePrecision => self.areas(class)?.average_precision,
            Stat::RocAuc => self.areas(class)?.roc_auc,
            _ => stat.of(self.tally.counts.get(class).ok_or(Undefined::Absent)?, self.options),
        }
    }

    pub fn averaged_classes(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.tally.counts.len()).filter(|class| self.options.left_out.binary_search(class).is_err())
    }

    /// The counts of all averaged classes together.
    pub fn pooled(&self) -> Counts {
        self.averaged_classes().fold(Counts::default(), |sum, class| sum.plus(&self.tally.counts[class]))
    }

    pub fn average(&self, stat: Stat, average: Average) -> Metric {
        let by_class = |weight: fn(&Counts) -> f64| {
            self.mean(
                stat,
                self.averaged_classes().map(|class| (self.class(stat, class), weight(&self.tally.counts[class]))),
            )
        };
        match (stat, average) {
            (Stat::Support, _) => Ok(self.pooled().support()),
            (Stat::LrPositive | Stat::LrNegative, _) => Err(Undefined::NotApplicable),
            _ if stat.is_count() && average != Average::Micro => Err(Undefined::NotApplicable),
            (Stat::Precision | Stat::Recall | Stat::F1 | Stat::FBeta | Stat::Jaccard, Average::Samples) => {
                let outcomes = &self.tally.sets.as_ref().ok_or(Undefined::NotApplicable)?.outcomes;
                let of_row = |[tp, fp, fn_]: [u16; 3]| {
                    stat.of(&Counts::new(tp.into(), fp.into(), fn_.into(), 0.0), self.options)
                };
                self.mean(stat, outcomes.iter().map(|&(outcome, weight)| (of_row(outcome), weight)))
            }
            (_, Average::Samples) => Err(Undefined::NotApplicable),
            _ if stat.needs_scores() && self.averaged_classes().any(|class| self.areas(class).is_err()) => {
                Err(Undefined::NoScores)
            }
            (Stat::AveragePrecision | Stat::RocAuc, Average::Micro)
                if self.tally.counts.len() <= 2 && !self.is_multilabel() =>
            {
                Err(Undefined::NotApplicable)
            }
            (Stat::AveragePrecision, Average::Micro) => {
                self.ranking.micro.as_ref().ok_or(Undefined::Pending)?.average_precision
            }
            (Stat::RocAuc, Average::Micro) => self.ranking.micro.as_ref().ok_or(Undefined::Pending)?.roc_auc,
            (Stat::PpvAtPrevalence | Stat::NpvAtPrevalence, _) if self.options.prevalence.is_none() => {
                Err(Undefined::NoPrevalence)
            }
            (_, Average::Micro) => stat.of(&self.pooled(), self.options),
            (_, Average::Macro) => by_class(|_| 1.0),
            // Where no class that counts has any support, scikit-learn weighs them equally.
            (_, Average::Weighted) => by_class(Counts::support).or_else(|_| by_class(|_| 1.0)),
        }
    }

    /// What an undefined `stat` counts as in an average; `None` if it is left out.
    pub fn stand_in(&self, stat: Stat) -> Option<f64> {
        match self.options.zero_division {
            _ if stat == Stat::RocAuc => None,
            ZeroDivision::Zero => Some(0.0),
            ZeroDivision::One => Some(1.0),
            ZeroDivision::LeaveOut => None,
        }
    }

    fn mean(&self, stat: Stat, values: impl Iterator<Item = (Metric, f64)>) -> Metric {
        let counted = values.filter_map(|(value, weight)| Some((value.ok().or(self.stand_in(stat))?, weight)));
        let (sum, weights) =
            counted.fold((0.0, 0.0), |(sum, weights), (value, weight)| (sum + value * weight, weights + weight));
        ratio(sum, weights, Undefined::NothingToAverage)
    }

    pub fn overall(&self, overall: Overall) -> Metric {
        let Tally { matrix, counts, total, right, sets } = self.tally;
        let share = |part: f64| ratio(part, *total, Undefined::NothingToAverage);
        let recalls = || counts.iter().filter_map(|counts| counts.recall().ok());
        let mean_of = |sum: f64| ratio(sum, recalls().count() as f64, Undefined::NothingToAverage);
        let losses = || {
            self.ranking.losses.as_ref().ok_or(if self.has_scores() { Undefined::Pending } else { Undefined::NoScores })
        };
        match (overall, sets) {
            (Overall::Accuracy, _) => share(*right),
            (Overall::Correct, _) => Ok(*right),
            (Overall::ErrorRate, _) => share(total - right),
            (Overall::F1OfMacroAverages, _) => {
                let (precision, recall) =
                    (self.average(Stat::Precision, Average::Macro)?, self.average(Stat::Recall, Average::Macro)?);
                Ok(ratio(2.0 * precision * recall, precision + recall, Undefined::Absent).unwrap_or(0.0))
            }
            (Overall::HammingLoss, Some(_)) => {
                share(counts.iter().map(|counts| counts.fp + counts.fn_).sum::<f64>() / counts.len() as f64)
            }
            (Overall::HammingScore, Some(sets)) => share(sets.overlap),
            (Overall::HammingLoss | Overall::HammingScore, None) | (_, Some(_)) => Err(Undefined::NotApplicable),
            (Overall::BalancedAccuracy, _) => mean_of(recalls().sum()),
            (Overall::GMean, _) => mean_of(recalls().map(f64::ln).sum()).map(f64::exp),
            (Overall::MajorityAccuracy, _) => share(counts.iter().map(Counts::support).fold(0.0, f64::max)),
            (Overall::Mcc, _) => agreement::mcc(matrix),
            (Overall::Kappa, _) => agreement::kappa(matrix, Penalty::Flat),
            (Overall::KappaLinear, _) => agreement::kappa(matrix, Penalty::Linear),
            (Overall::KappaQuadratic, _) => agreement::kappa(matrix, Penalty::Quadratic),
            (Overall::LogLoss, _) => losses()?.log_loss,
            (Overall::Brier, _) => losses()?.brier,
            (Overall::Top2Accuracy, _) => losses()?.top_k[0],
            (Overall::Top3Accuracy, _) => losses()?.top_k[1],
            (Overall::Top5Accuracy, _) => losses()?.top_k[2],
        }
    }
}
