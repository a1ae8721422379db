//! The rows behind a number.

use super::{Evaluation, Focus, Outcome, View};
use crate::dataset::{Labels, NO_TRUTH};
use crate::metrics::ClassId;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Selection {
    /// A true and a predicted class, as in the matrix.
    Cell(usize, usize),
    /// As in the report.
    Class(usize, Outcome),
    /// As under the slider.
    AtThreshold(Outcome),
    Mistakes,
    Notice(usize),
    /// Those that a rival model gets right and this one does not, or the other way round.
    Changed {
        rival: usize,
        fixed: bool,
    },
}

impl Evaluation {
    /// How sure the model was of `class` in this row; NaN if it does not say.
    fn sureness(&self, row: usize, class: usize) -> f64 {
        let dataset = &self.dataset;
        let own = dataset
            .scores
            .confidence
            .as_deref()
            .map(Vec::as_slice)
            .or(dataset.class_scores(class).filter(|_| class < dataset.classes.len()));
        let of_other = || {
            Some(
                dataset.scores.certain.unwrap_or(0.0)
                    - dataset.class_scores(dataset.positive.filter(|_| class < 2)?)?[row],
            )
        };
        own.map(|scores| scores[row]).or_else(of_other).unwrap_or(f64::NAN)
    }

    /// Whether each row is wholly right.
    pub fn right_rows(&self, thresholds: &[Option<f64>]) -> Vec<bool> {
        let Labels::Single { truth, .. } = &self.dataset.labels else {
            let mut right = vec![false; self.dataset.rows()];
            self.each_set(thresholds, &mut |row, truth, predicted| right[row] = truth == predicted);
            return right;
        };
        truth.iter().zip(self.predicted(thresholds).iter()).map(|(truth, predicted)| truth == predicted).collect()
    }

    /// The selected rows in file order, each with how sure the model was. Notices and rivals are not known here.
    pub fn select(&self, selection: Selection, view: &View) -> Vec<(u32, f64)> {
        let (dataset, thresholds) = (&self.dataset, self.thresholds(&view.thresholds));
        let mut rows = Vec::new();
        let slider = self.point(view).and_then(|point| point.threshold).zip(self.focus(view));
        let mut consider = |row: usize, truth: &[ClassId], predicted: &[ClassId], is_set: bool| {
            let has = |labels: &[ClassId], class: usize| labels.contains(&(class as ClassId));
            let none = dataset.classes.len();
            let is_selected = match (selection, slider) {
                (Selection::Cell(row_class, column), _) if is_set && row_class != column => {
                    // As the heatmap shares errors out: a missed label against a wrong one, or either against none.
                    let is_astray = |class: usize, own: &[ClassId], other: &[ClassId]| {
                        if class == none {
                            own.iter().all(|label| other.contains(label))
                        } else {
                            has(own, class) && !has(other, class)
                        }
                    };
                    is_astray(row_class, truth, predicted) && is_astray(column, predicted, truth)
                }
                (Selection::Cell(row_class, column), _) => has(truth, row_class) && has(predicted, column),
                (Selection::Class(class, outcome), _) => {
                    Outcome::of(has(truth, class), has(predicted, class)) == outcome
                }
                (Selection::AtThreshold(outcome), Some((cut, focus))) => {
                    let (is_true, score) = match focus {
                        Focus::Class(class) => (has(truth, class), self.sureness(row, class)),
                        Focus::All => (truth == predicted, self.sureness(row, 0)),
                    };
                    !score.is_nan() && Outcome::of(is_true, score >= cut) == outcome
                }
                (Selection::Mistakes, _) => truth != predicted,
                _ => false,
            };
            if is_selected {
                let sureness = |class: ClassId| self.sureness(row, class.into());
                let is_about = |label: &&ClassId| match selection {
                    Selection::Class(class, _) => usize::from(**label) == class,
                    Selection::Cell(a, b) => [a, b].contains(&usize::from(**label)),
                    _ => !(truth.contains(label) && predicted.contains(label)),
                };
                let missed = truth
                    .iter()
                    .filter(|label| is_set && is_about(label) && !predicted.contains(label))
                    .map(|&label| dataset.scores.certain.unwrap_or(0.0) - sureness(label));
                let flagged = predicted.iter().filter(|label| !is_set || is_about(label)).map(|&label| sureness(label));
                rows.push((row as u32, flagged.chain(missed).fold(f64::NAN, f64::max)));
            }
        };
        if let Labels::Single { truth, .. } = &dataset.labels {
            let predicted =
                self.predicted(if matches!(selection, Selection::AtThreshold(_)) && self.confidence.is_some() {
                    &[]
                } else {
                    &thresholds
                });
            (0..truth.len())
                .filter(|&row| truth[row] != NO_TRUTH)
                .for_each(|row| consider(row, &truth[row..=row], &predicted[row..=row], false));
        }
        self.each_set(&thresholds, &mut |row, truth, predicted| consider(row, truth, predicted, true));
        rows
    }
}

/// A stretch of the rows, as they stand with the surest first, those with no score last, and otherwise in file order.
pub fn most_confident(mut rows: Vec<(u32, f64)>, stretch: std::ops::Range<usize>) -> Vec<(u32, f64)> {
    let order = |a: &(u32, f64), b: &(u32, f64)| {
        let surer = b.1.partial_cmp(&a.1).unwrap_or_else(|| a.1.is_nan().cmp(&b.1.is_nan()));
        surer.then(a.0.cmp(&b.0))
    };
    if stretch.end < rows.len() {
        rows.select_nth_unstable_by(stretch.end, order);
        rows.truncate(stretch.end);
    }
    rows.sort_by(order);
    rows.split_off(stretch.start.min(rows.len()))
}
