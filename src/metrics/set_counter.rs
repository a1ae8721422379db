//! Counting multilabel rows.

use super::{ClassId, Counts, MatrixCounter, SetTally, Tally};

/// A power of two.
const FEW: u16 = 8;
/// Adds multilabel rows up to a [`Tally`].
pub struct SetCounter {
    averaged: Vec<bool>,
    matrix: MatrixCounter,
    counts: Vec<Counts>,
    /// By hits, false alarms and misses: as digits if there are few of each, or else as a key.
    common_outcomes: Vec<f64>,
    outcomes: foldhash::HashMap<[u16; 3], f64>,
    total: f64,
    right: f64,
    overlap: f64,
    missed: Vec<ClassId>,
    wrong: Vec<ClassId>,
}
impl SetCounter {
    pub fn new(labels: usize, left_out: &[usize], rows: usize) -> Self {
        let mut averaged = vec![true; labels];
        left_out.iter().filter(|&&label| label < labels).for_each(|&label| averaged[label] = false);
        Self {
            averaged,
            matrix: MatrixCounter::new(labels, rows),
            counts: vec![Counts::default(); labels],
            common_outcomes: vec![0.0; FEW.pow(3).into()],
            outcomes: foldhash::HashMap::default(),
            total: 0.0,
            right: 0.0,
            overlap: 0.0,
            missed: Vec::new(),
            wrong: Vec::new(),
        }
    }

    /// Both sets are in rising order.
    #[inline(never)]
    pub fn add(&mut self, truth: &[ClassId], predicted: &[ClassId], weight: f64) {
        self.missed.clear();
        self.wrong.clear();
        let (mut outcome, mut truths, mut others) = ([0; 3], truth, predicted);
        loop {
            let (label, kind) = match (truths, others) {
                ([], []) => break,
                ([own, rest @ ..], [other, after @ ..]) if own == other => {
                    (truths, others) = (rest, after);
                    self.matrix.add(*own, *own, weight);
                    self.counts[usize::from(*own)].tp += weight;
                    (*own, 0)
                }
                (_, [other, after @ ..]) if truths.first().is_none_or(|own| other < own) => {
                    others = after;
                    self.wrong.push(*other);
                    self.counts[usize::from(*other)].fp += weight;
                    (*other, 1)
                }
                _ => {
                    let own = truths[0];
                    truths = &truths[1..];
                    self.missed.push(own);
                    self.counts[usize::from(own)].fn_ += weight;
                    (own, 2)
                }
            };
            outcome[kind] += u16::from(self.averaged[usize::from(label)]);
        }
        let hits = truth.len() - self.missed.len();
        self.total += weight;
        if outcome.iter().fold(0, |bits, count| bits | count) < FEW {
            self.common_outcomes[usize::from((outcome[0] * FEW + outcome[1]) * FEW + outcome[2])] += weight;
        } else {
            *self.outcomes.entry(outcome).or_default() += weight;
        }
        if self.missed.is_empty() && self.wrong.is_empty() {
            (self.right, self.overlap) = (self.right + weight, self.overlap + weight);
        } else {
            self.overlap += weight * hits as f64 / (truth.len() + self.wrong.len()) as f64;
            self.share_out_errors(weight);
        }
    }

    /// Each missed label shares its weight among the labels wrongly predicted, so that its row sums to its support.
    fn share_out_errors(&mut self, weight: f64) {
        let none = [self.counts.len() as ClassId];
        let share = if self.missed.is_empty() { weight } else { weight / self.wrong.len().max(1) as f64 };
        for &missed in if self.missed.is_empty() { &none } else { &self.missed[..] } {
            for &wrong in if self.wrong.is_empty() { &none } else { &self.wrong[..] } {
                self.matrix.add(missed, wrong, share);
            }
        }
    }

    pub fn finish(self) -> Tally {
        let common =
            (0..).zip(self.common_outcomes).map(|(at, weight)| ([at / FEW / FEW, at / FEW % FEW, at % FEW], weight));
        let mut outcomes: Vec<_> = common.chain(self.outcomes).filter(|(_, weight)| *weight > 0.0).collect();
        outcomes.sort_by_key(|(outcome, _)| *outcome);
        Tally {
            matrix: self.matrix.finish(),
            counts: self.counts.iter().map(|sum| Counts::within(self.total, sum.tp, sum.fp, sum.fn_)).collect(),
            total: self.total,
            right: self.right,
            sets: Some(SetTally { overlap: self.overlap, outcomes }),
        }
    }
}
