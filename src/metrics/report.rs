//! Every number in the report, by its [`Key`].

use super::{
    AppliesTo, Areas, Average, Averaging, Counts, Key, Losses, Metric, OneVsRest, Options, Overall, Ranking, Stat,
    Tally, Undefined, ZeroDivision, ratio,
};
use strum::IntoEnumIterator;

#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub tally: &'a Tally,
    pub ranking: &'a Ranking,
    pub options: &'a Options,
    /// The classes stand in order of rank.
    pub is_ranked: bool,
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

    pub(super) fn losses(&self) -> Result<&Losses, Undefined> {
        self.ranking.losses.as_ref().ok_or(if self.has_scores() { Undefined::Pending } else { Undefined::NoScores })
    }

    pub fn class(&self, stat: Stat, class: usize) -> Metric {
        let counts = self.tally.counts.get(class).ok_or(Undefined::Absent)?;
        (stat.definition().formula)(&OneVsRest { counts, areas: self.areas(class), options: self.options })
    }

    /// The averages that the task has.
    pub fn averages(&self) -> impl Iterator<Item = Average> + use<> {
        let is_multilabel = self.is_multilabel();
        Average::iter().filter(move |&average| is_multilabel || average != Average::Samples)
    }

    pub fn averaged_classes(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.tally.counts.len()).filter(|class| self.options.left_out.binary_search(class).is_err())
    }

    /// The counts of all averaged classes together.
    pub fn pooled(&self) -> Counts {
        self.averaged_classes().fold(Counts::default(), |sum, class| sum.plus(&self.tally.counts[class]))
    }

    pub fn average(&self, stat: Stat, average: Average) -> Metric {
        match (stat.definition().scope, average) {
            (Averaging::Total, _) | (Averaging::MicroOnly, Average::Micro) => self.micro(stat),
            (Averaging::ClassesAndRows, Average::Samples) => self.mean_over_rows(stat),
            (Averaging::None | Averaging::MicroOnly, _) | (_, Average::Samples) => Err(Undefined::NotApplicable),
            _ if stat.needs_scores() && self.averaged_classes().any(|class| self.areas(class).is_err()) => {
                Err(Undefined::NoScores)
            }
            (_, Average::Micro) => self.micro(stat),
            (_, Average::Macro) => self.mean_over_classes(stat, |_| 1.0),
            // Where no class that counts has any support, scikit-learn weighs them equally.
            (_, Average::Weighted) => {
                self.mean_over_classes(stat, Counts::support).or_else(|_| self.mean_over_classes(stat, |_| 1.0))
            }
        }
    }

    fn micro(&self, stat: Stat) -> Metric {
        let areas = if self.tally.counts.len() > 2 || self.is_multilabel() {
            self.ranking.micro.as_ref().ok_or(Undefined::Pending)
        } else {
            Err(Undefined::NotApplicable)
        };
        (stat.definition().formula)(&OneVsRest { counts: &self.pooled(), areas, options: self.options })
    }

    fn mean_over_classes(&self, stat: Stat, weight: fn(&Counts) -> f64) -> Metric {
        self.mean(
            stat,
            self.averaged_classes().map(|class| (self.class(stat, class), weight(&self.tally.counts[class]))),
        )
    }

    fn mean_over_rows(&self, stat: Stat) -> Metric {
        let outcomes = &self.tally.sets.as_ref().ok_or(Undefined::NotApplicable)?.outcomes;
        let of_row =
            |[tp, fp, fn_]: [u16; 3]| stat.of(&Counts::new(tp.into(), fp.into(), fn_.into(), 0.0), self.options);
        self.mean(stat, outcomes.iter().map(|&(outcome, weight)| (of_row(outcome), weight)))
    }

    /// What an undefined `stat` counts as in an average; `None` if it is left out.
    pub fn stand_in(&self, stat: Stat) -> Option<f64> {
        match self.options.zero_division {
            _ if stat.definition().scope == Averaging::DefinedClasses => None,
            ZeroDivision::Zero => Some(0.0),
            ZeroDivision::One => Some(1.0),
            ZeroDivision::LeaveOut => None,
        }
    }

    fn mean(&self, stat: Stat, values: impl Iterator<Item = (Metric, f64)>) -> Metric {
        let (stand_in, mut sum, mut weights) = (self.stand_in(stat), 0.0, 0.0);
        for (value, weight) in values {
            // A missing setting is no 0/0, so nothing stands in for it.
            if value == Err(Undefined::NoPrevalence) {
                return value;
            }
            if let Some(value) = value.ok().or(stand_in) {
                sum += value * weight;
                weights += weight;
            }
        }
        ratio(sum, weights, Undefined::NothingToAverage)
    }

    pub fn overall(&self, overall: Overall) -> Metric {
        let definition = overall.definition();
        let applies = match definition.scope {
            AppliesTo::All => true,
            AppliesTo::OneLabel => !self.is_multilabel(),
            AppliesTo::Multilabel => self.is_multilabel(),
        };
        if applies { (definition.formula)(self) } else { Err(Undefined::NotApplicable) }
    }
}
