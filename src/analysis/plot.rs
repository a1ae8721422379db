//! What the curve card draws: a few hundred points, however many rows there are.

use super::{CurveLine, CutMetric, Evaluation, Focus, Point, ScoreKind, Scored, Subject, Summary, View};
use crate::dataset::Task;
use crate::metrics::{Average, Calibration, Counts, Goal, Metric, Ranked, Stat, Step, mean_shape, rounded_cut};
use crate::number;
use serde::{Deserialize, Serialize};

/// With more classes than this, only the one in focus is drawn.
const MOST_LINES: usize = 10;
const PROFILE_STEPS: usize = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub focus: Focus,
    /// The line in focus comes first.
    pub lines: Vec<CurveLine>,
    /// Of that line, for finding the threshold under the pointer.
    pub steps: Vec<Step>,
    /// The counts at evenly spaced thresholds, from one end of the slider to the other.
    pub profile: Vec<(f64, Counts)>,
    pub certain: Option<f64>,
    pub calibration: Option<Calibration>,
}

impl Plot {
    /// Of the line in focus.
    pub fn subject(&self) -> Subject {
        self.lines[0].subject
    }

    pub fn is_confidence(&self) -> bool {
        self.subject() == Subject::Accepted
    }

    pub fn range(&self) -> (f64, f64) {
        (self.profile[0].0, self.profile[self.profile.len() - 1].0)
    }

    /// The counts when every row is flagged.
    pub fn all(&self) -> Counts {
        let counts = self.profile[0].1;
        Counts::new(counts.support(), counts.fp + counts.tn, 0.0, 0.0)
    }

    /// The counts at one of the steps.
    pub fn counts_at(&self, step: &Step) -> Counts {
        let all = self.all();
        Counts::new(step.tp, step.fp, all.tp - step.tp, all.fp - step.fp)
    }

    /// The metrics that stand under the slider.
    pub fn readout(&self, counts: &Counts) -> [(CutMetric, Metric); 3] {
        let metrics = if self.is_confidence() { CutMetric::OF_ACCEPTED } else { CutMetric::OF_CLASS };
        metrics.map(|metric| (metric, metric.of(self.subject(), counts)))
    }

    /// The same of the file's own predictions, where the slider leaves the matrix as it is.
    pub fn readout_as_predicted(&self, summary: &Summary) -> Option<[(CutMetric, Metric); 3]> {
        match (summary.task, self.focus) {
            (Task::Multiclass, Focus::Class(class)) => Some(self.readout(summary.tally.counts.get(class)?)),
            _ => None,
        }
    }

    /// The positives and the negatives in each of `bins` equal ranges of score. Infinite scores are in the end bins.
    pub fn histogram(&self, bins: usize) -> Vec<(f64, f64)> {
        let at = |edge: usize| match edge {
            0 => self.all(),
            _ if edge == bins => Counts::default(),
            _ => self.profile[edge * PROFILE_STEPS / bins].1,
        };
        (0..bins).map(|bin| (at(bin).tp - at(bin + 1).tp, at(bin).fp - at(bin + 1).fp)).collect()
    }
}

impl Evaluation {
    pub(super) fn line(&self, subject: Subject, scored: &Scored) -> CurveLine {
        let (curve, areas) = (&scored.curve, scored.curve.areas);
        let recall_of = subject.recall_of(curve.positives, curve.negatives);
        let average_precision = areas.average_precision.map(|area| area * curve.positives / recall_of);
        CurveLine { subject, shape: curve.shape(recall_of), average_precision, roc_auc: areas.roc_auc }
    }

    /// Runs `read` on the curve in focus.
    pub(super) fn with_focus<T>(&self, view: &View, read: impl FnOnce(Subject, &Scored) -> T) -> Option<T> {
        Some(match (self.focus(view)?, &self.confidence) {
            (_, Some(scored)) => read(Subject::Accepted, scored),
            (Focus::Class(class), _) => read(Subject::Class(class), self.by_class[class].as_ref()?),
            (Focus::All, _) => read(Subject::Micro, &self.pooled(view)),
        })
    }

    /// Runs `read` on the scores in focus.
    pub fn with_ranked<T>(&self, view: &View, read: impl FnOnce(&Ranked) -> T) -> Option<T> {
        self.with_focus(view, |_, scored| read(&scored.ranked))
    }

    #[inline(never)]
    pub fn plot(&self, view: &View, summary: &Summary) -> Option<Plot> {
        let focus = self.focus(view)?;
        let in_focus = self.in_focus(focus, view);
        let (first, steps) =
            self.with_focus(view, |subject, scored| (self.line(subject, scored), scored.curve.steps.clone()))?;
        let mut lines = vec![first];
        if lines[0].subject == Subject::Micro {
            let report = summary.report(&view.options);
            let [average_precision, roc_auc] =
                [Stat::AveragePrecision, Stat::RocAuc].map(|stat| report.average(stat, Average::Macro));
            let shape = mean_shape(in_focus.iter().map(|(_, scored)| scored.curve.shape(scored.curve.positives)));
            lines.push(CurveLine { subject: Subject::Macro, shape, average_precision, roc_auc });
        }
        if self.dataset.task() != Task::Binary && self.by_class.len() <= MOST_LINES {
            let others = self.by_class.iter().enumerate().filter(|(class, _)| focus != Focus::Class(*class));
            lines.extend(others.filter_map(|(class, scored)| Some(self.line(Subject::Class(class), scored.as_ref()?))));
        }

        let certain = self.dataset.scores.certain;
        let ranges = in_focus.iter().filter_map(|(_, scored)| scored.ranked.range());
        let (low, high) = certain
            .map(|certain| (0.0, certain))
            .or(ranges.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))))
            .map_or((0.0, 1.0), round_outwards);
        let threshold = |step: usize| low + (high - low) * step as f64 / PROFILE_STEPS as f64;
        let mut profile: Vec<_> = (0..=PROFILE_STEPS).map(|step| (threshold(step), Counts::default())).collect();
        for (_, scored) in &in_focus {
            profile.iter_mut().for_each(|(threshold, sum)| *sum = sum.plus(&scored.ranked.at(*threshold)));
        }
        let calibration = certain
            .filter(|_| view.wants_calibration)
            .map(|certain| Calibration::of(in_focus.iter().flat_map(|(_, scored)| scored.ranked.rows()), certain));
        Some(Plot { focus, lines, steps, profile, certain, calibration })
    }

    pub fn point(&self, view: &View) -> Option<Point> {
        let (dataset, set, focus) = (&self.dataset, &view.thresholds, self.focus(view)?);
        let mut points = self.in_focus(focus, view).into_iter().map(|(class, scored)| {
            let own = || set.by_class.get(&dataset.classes[class]).copied();
            let (chosen, resting) = match (self.score_kind(), dataset.task(), focus) {
                (ScoreKind::Confidence, ..) => {
                    (set.confidence, Some(rounded_cut(f64::NEG_INFINITY, &[&scored.ranked])))
                }
                (_, Task::Multilabel, _) => (own().or(set.all), dataset.resting[class]),
                (_, _, Focus::All) => (set.all, None),
                _ => (own(), dataset.resting[class]),
            };
            let fallback = || match (dataset.scores.certain, focus) {
                (Some(certain), _) => certain / 2.0,
                (None, Focus::All) => 0.0,
                (None, _) => {
                    Goal::FBeta(1.0).best_cut(&scored.ranked).map_or(0.0, |cut| rounded_cut(cut, &[&scored.ranked]))
                }
            };
            let threshold = chosen.or(resting).unwrap_or_else(fallback);
            Point {
                threshold: Some(threshold),
                counts: scored.ranked.at(threshold),
                is_set: chosen.is_some(),
                reproduces: resting.is_some(),
            }
        });
        let first = points.next()?;
        Some(points.fold(first, |sum, point| Point {
            threshold: sum.threshold.filter(|_| sum.threshold == point.threshold),
            counts: sum.counts.plus(&point.counts),
            is_set: sum.is_set || point.is_set,
            reproduces: sum.reproduces && point.reproduces,
        }))
    }
}

/// Widens a range to ends of about two figures.
fn round_outwards((low, high): (f64, f64)) -> (f64, f64) {
    let slack = if high > low { (high / 25.0 - low / 25.0).min(1e300) } else { high.abs().max(1.0) / 2.0 };
    let (below, above) = if high > low { (low, high) } else { (low - slack / 2.0, high + slack / 2.0) };
    (number::roundest(below - slack, below), -number::roundest(-above - slack, -above) + 0.0)
}
