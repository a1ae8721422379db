//! Predictions under the user's thresholds, and their tally.

use super::{Evaluation, Thresholds};
use crate::dataset::{Labels, Task, cut_in_two};
use crate::limits;
use crate::metrics::{Cell, ClassId, Matrix, SetCounter, Tally};
use crate::problem::{Cause, Limit};
use std::borrow::Cow;

type SetVisitor<'a> = dyn FnMut(usize, &[ClassId], &[ClassId]) + 'a;

impl Evaluation {
    /// The thresholds that decide the matrix, as in [`Summary::thresholds`](super::Summary::thresholds).
    pub fn thresholds(&self, set: &Thresholds) -> Vec<Option<f64>> {
        let dataset = &self.dataset;
        let of_class = |class: usize, shared: Option<f64>| {
            self.by_class[class]
                .as_ref()
                .and(set.by_class.get(&dataset.classes[class]).copied().or(shared).or(dataset.cut))
        };
        let thresholds: Vec<Option<f64>> = match dataset.task() {
            Task::Binary => dataset.positive.iter().map(|&class| of_class(class, None)).collect(),
            Task::Multiclass => vec![self.confidence.as_ref().and(set.confidence)],
            Task::Multilabel => (0..dataset.classes.len()).map(|label| of_class(label, set.all)).collect(),
        };
        if thresholds.iter().any(Option::is_some) { thresholds } else { Vec::new() }
    }

    /// Each row's predicted class under `thresholds`; empty for multilabel.
    pub fn predicted(&self, thresholds: &[Option<f64>]) -> Cow<'_, [ClassId]> {
        let dataset = &self.dataset;
        let Labels::Single { predicted, .. } = &dataset.labels else { return Cow::default() };
        let none = dataset.classes.len() as ClassId;
        let positive = dataset.positive.and_then(|class| Some((class as ClassId, dataset.class_scores(class)?)));
        match (thresholds, positive, &dataset.scores.confidence) {
            (&[Some(cut)], Some((class, scores)), _) => cut_in_two(scores, cut, class).into(),
            (&[Some(cut)], _, Some(scores)) => {
                scores.iter().zip(predicted).map(|(&score, &class)| if score >= cut { class } else { none }).collect()
            }
            _ => Cow::Borrowed(predicted),
        }
    }

    /// Visits each multilabel row that has a truth, with its true and predicted labels under `thresholds`.
    pub fn each_set(&self, thresholds: &[Option<f64>], visit: &mut SetVisitor) {
        const TILE: usize = 1024;
        let Labels::Sets { sets, truth, predicted } = &self.dataset.labels else { return };
        let cuts = thresholds
            .iter()
            .zip(0..)
            .filter_map(|(cut, label): (_, ClassId)| Some((label, (*cut)?, self.dataset.class_scores(label.into())?)));
        let cuts: Vec<(ClassId, f64, &[f64])> = cuts.collect();
        let keeps_own = cuts.len() < self.dataset.classes.len();
        let mut flagged = vec![Vec::new(); if cuts.is_empty() { 0 } else { TILE.min(truth.len()) }];
        for (tile, truths) in truth.chunks(TILE).enumerate() {
            for &(label, cut, scores) in &cuts {
                flagged
                    .iter_mut()
                    .zip(&scores[tile * TILE..])
                    .filter(|(_, score)| **score >= cut)
                    .for_each(|(labels, _)| labels.push(label));
            }
            for (at, &set) in truths.iter().enumerate() {
                let row = tile * TILE + at;
                let own = predicted
                    .as_ref()
                    .filter(|_| keeps_own)
                    .map_or(&[][..], |predicted| &sets[predicted[row] as usize]);
                let labels = flagged.get_mut(at).map_or(own, |labels| {
                    for &label in own.iter().filter(|&&label| thresholds[usize::from(label)].is_none()) {
                        labels.insert(labels.partition_point(|&each| each < label), label);
                    }
                    labels
                });
                sets.get(set as usize).into_iter().for_each(|truth| visit(row, truth, labels));
            }
            flagged.iter_mut().for_each(Vec::clear);
        }
    }

    /// Each pair of a missed and a wrong label is a cell of the multilabel heatmap, so that a few rows with thousands
    /// of labels each could fill the memory.
    #[inline(never)]
    pub fn check_label_pairs(&self, thresholds: &[Option<f64>]) -> Result<(), Cause> {
        let labels = self.dataset.classes.len();
        if self.dataset.task() != Task::Multilabel || labels * labels <= limits::LABEL_PAIRS {
            return Ok(());
        }
        let lacking = |set: &[ClassId], other: &[ClassId]| -> Vec<usize> {
            set.iter().filter(|label| other.binary_search(label).is_err()).map(|&label| label.into()).collect()
        };
        let (mut met, mut pairs) = (vec![0u8; (labels * labels).div_ceil(8)], 0);
        self.each_set(thresholds, &mut |_, truth, predicted| {
            let wrong = if pairs <= limits::LABEL_PAIRS { lacking(predicted, truth) } else { return };
            for missed in lacking(truth, predicted) {
                for pair in wrong.iter().map(|wrong| missed * labels + wrong) {
                    pairs += usize::from(met[pair / 8] >> (pair % 8) & 1 == 0);
                    met[pair / 8] |= 1 << (pair % 8);
                }
            }
        });
        if pairs <= limits::LABEL_PAIRS { Ok(()) } else { Err(Cause::Past(Limit::LabelPairs)) }
    }

    /// Counts the rows one by one, under any weights.
    pub(super) fn count(&self, thresholds: &[Option<f64>], left_out: &[usize], weights: Option<&[f64]>) -> Tally {
        let (classes, rows) = (self.dataset.classes.len(), self.dataset.rows());
        let weight = |row: usize| weights.map_or(1.0, |weights| weights[row]);
        let Labels::Single { truth, .. } = &self.dataset.labels else {
            let mut counter = SetCounter::new(classes, left_out, rows);
            self.each_set(thresholds, &mut |row, truth, predicted| counter.add(truth, predicted, weight(row)));
            return counter.finish();
        };
        Matrix::of_rows(classes, truth, &self.predicted(thresholds), weights).into()
    }

    pub fn tally(&self, thresholds: &[Option<f64>], left_out: &[usize]) -> Tally {
        let own = || self.own.get_or_init(|| self.count(&[], &[], self.dataset.weights()));
        let sliding = self.dataset.positive.and_then(|class| Some((class, &self.by_class[class].as_ref()?.ranked)));
        match (thresholds, sliding) {
            ([], _) if self.dataset.task() != Task::Multilabel => own().clone(),
            // Two binary searches, however many rows there are.
            (&[Some(cut)], Some((positive, ranked))) => {
                let (counts, all) = (ranked.at(cut), &own().counts[positive]);
                let unscored = |all: f64, scored: f64| if all - scored > all * 1e-12 { all - scored } else { 0.0 };
                let mut rows = [
                    [counts.tn, counts.fp, unscored(all.fp + all.tn, ranked.negatives())],
                    [counts.fn_, counts.tp, unscored(all.support(), ranked.positives())],
                ];
                if positive == 0 {
                    rows = [rows[1], rows[0]].map(|[negative, positive, none]| [positive, negative, none]);
                }
                let cells = rows.into_iter().zip(0..).flat_map(|(row, truth)| {
                    row.into_iter().zip(0..).map(move |(weight, predicted)| Cell { truth, predicted, weight })
                });
                Matrix { classes: 2, cells: cells.filter(|cell| cell.weight > 0.0).collect() }.into()
            }
            _ => self.count(thresholds, left_out, self.dataset.weights()),
        }
    }
}
