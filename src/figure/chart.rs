//! The charts of scores: what each is called, when it is offered, and what pointing at it means.
//! [`Curves`](super::Curves) draws them.

use super::Axes;
use crate::analysis::{CutMetric, Plot, Subject};
use crate::locale::Language;
use crate::metrics::{Counts, Step};
use crate::number;
use strum::{EnumIter, IntoEnumIterator};

/// The tabs stand in this order.
#[derive(Debug, Clone, Copy, Default, PartialEq, EnumIter)]
pub enum Chart {
    #[default]
    PrecisionRecall,
    Roc,
    ByThreshold,
    Histogram,
    Calibration,
}

/// What a chart's plane is.
#[derive(Clone, Copy)]
enum Plane {
    /// Each threshold's counts are a point of a curve.
    Curve(fn(Subject, &Counts) -> Option<(f64, f64)>),
    /// The score runs along it.
    Scores,
    /// Bins of probability.
    Bins,
}

/// What a pointer on a chart asks of the threshold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pointed {
    /// The roundest one that flags the same rows as this score.
    Near(f64),
    Exactly(f64),
}

impl Chart {
    fn plane(self) -> Plane {
        match self {
            Self::PrecisionRecall => Plane::Curve(|subject, counts| {
                Some((CutMetric::Recall.of(subject, counts).ok()?, counts.precision().ok()?))
            }),
            Self::Roc => Plane::Curve(|_, counts| Some((1.0 - counts.specificity().ok()?, counts.recall().ok()?))),
            Self::ByThreshold | Self::Histogram => Plane::Scores,
            Self::Calibration => Plane::Bins,
        }
    }

    pub fn tab(self, language: Language) -> &'static str {
        match self {
            Self::PrecisionRecall => language.precision_recall_tab(),
            Self::Roc => "ROC",
            Self::ByThreshold => language.by_threshold_tab(),
            Self::Histogram => language.histogram_tab(),
            Self::Calibration => language.calibration_tab(),
        }
    }

    pub fn title(self, language: Language) -> &'static str {
        match self {
            Self::PrecisionRecall => language.precision_recall_title(),
            Self::Roc => language.roc_title(),
            Self::ByThreshold => language.by_threshold_title(),
            Self::Histogram => language.histogram_title(),
            Self::Calibration => language.calibration_title(),
        }
    }

    /// The vertical and the horizontal title.
    pub(super) fn axis_titles(self, language: Language, is_confidence: bool) -> [&'static str; 2] {
        match (self, is_confidence) {
            (Self::PrecisionRecall, false) => [language.precision_axis(), language.recall_axis()],
            (Self::PrecisionRecall, true) => [language.accepted_precision_axis(), language.accepted_recall_axis()],
            (Self::Roc, false) => [language.true_positive_axis(), language.false_positive_axis()],
            (Self::Roc, true) => [language.right_accepted_axis(), language.wrong_accepted_axis()],
            (Self::ByThreshold, _) => [language.value_axis(), language.threshold()],
            (Self::Histogram, false) => [language.percent_of_class_axis(), language.score_axis()],
            (Self::Histogram, true) => [language.percent_of_kind_axis(), language.confidence_axis()],
            (Self::Calibration, false) => [language.share_positive_axis(), language.mean_probability_axis()],
            (Self::Calibration, true) => [language.accuracy_axis(), language.mean_confidence_axis()],
        }
    }

    /// Whether it needs [`Plot::calibration`], which only probabilities have.
    pub fn needs_calibration(self) -> bool {
        matches!(self.plane(), Plane::Bins)
    }

    pub fn offered(plot: &Plot) -> Vec<Self> {
        Self::iter().filter(|chart| plot.certain.is_some() || !chart.needs_calibration()).collect()
    }

    /// Those that can show several models at once.
    pub fn for_comparing() -> Vec<Self> {
        Self::iter().filter(|chart| matches!(chart.plane(), Plane::Curve(_))).collect()
    }

    /// Where the counts at a threshold lie, if the chart is a curve.
    pub(super) fn place(self, plot: &Plot, counts: &Counts) -> Option<(f64, f64)> {
        let Plane::Curve(place) = self.plane() else { return None };
        place(plot.subject(), counts)
    }

    /// The threshold under a pointer, or at the nearest place on the curve.
    pub fn pointed(self, plot: &Plot, axes: &Axes, (x, y): (f64, f64)) -> Option<Pointed> {
        match self.plane() {
            Plane::Curve(_) => {
                let distance = |step: &Step| {
                    let place = self.place(plot, &plot.counts_at(step)).map(|place| axes.at(place));
                    place.map_or(f64::MAX, |place| (place.0 - x).hypot(place.1 - y))
                };
                let nearest = plot.steps.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
                Some(Pointed::Near(nearest.threshold))
            }
            Plane::Scores => Some(Pointed::Exactly(number::roundest(axes.x_value(x - 1.0), axes.x_value(x + 1.0)))),
            Plane::Bins => None,
        }
    }
}
