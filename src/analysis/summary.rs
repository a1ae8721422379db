//! All that the heatmap and the report need, with no rows in it.

use super::MainMetrics;
use crate::dataset::{Task, Weighting};
use crate::metrics::{Cell, ClassId, Options, Overall, Ranking, Report, Tally};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ScoreKind {
    None,
    ByClass,
    Confidence,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub task: Task,
    pub classes: Vec<String>,
    /// The classes stand in order of rank.
    pub is_ranked: bool,
    /// Each class's place in scikit-learn's order of the file's own names, which renaming and reordering leave as it is.
    pub scikit_places: Vec<ClassId>,
    pub positive: Option<usize>,
    pub rows_read: f64,
    pub rows_used: f64,
    pub weighting: Weighting,
    pub scores: ScoreKind,
    /// The thresholds behind the matrix: one, or one for each label. Empty while it shows the file's own predictions.
    pub thresholds: Vec<Option<f64>>,
    /// The column and value that the rows are limited to.
    pub slice: Option<(String, String)>,
    pub tally: Tally,
    pub ranking: Ranking,
}

impl Summary {
    pub fn report<'a>(&'a self, options: &'a Options) -> Report<'a> {
        Report { tally: &self.tally, ranking: &self.ranking, options, is_ranked: self.is_ranked }
    }

    pub fn main_metrics(&self) -> MainMetrics {
        MainMetrics::new(self.task, self.positive, self.ranking.classes.iter().any(Option::is_some))
    }

    /// The largest class and the accuracy of always answering it, where that is high enough for accuracy to flatter.
    pub fn lopsided_baseline(&self) -> Option<(usize, f64)> {
        const LOPSIDED: f64 = 0.7;
        let accuracy = self.report(&Options::default()).overall(Overall::MajorityAccuracy).ok()?;
        let support = |class: usize| self.tally.counts[class].support();
        let largest = (0..self.classes.len()).max_by(|&a, &b| support(a).total_cmp(&support(b)))?;
        (LOPSIDED..1.0).contains(&accuracy).then_some((largest, accuracy))
    }

    /// The largest cell between two of many classes, and its share of the true class.
    pub fn most_confused(&self) -> Option<(Cell, f64)> {
        let between_classes =
            self.tally.matrix.errors().filter(|cell| usize::from(cell.predicted) < self.classes.len());
        let cell =
            between_classes.min_by(|a, b| b.weight.total_cmp(&a.weight)).filter(|_| self.task == Task::Multiclass)?;
        Some((*cell, cell.weight / self.tally.counts[usize::from(cell.truth)].support()))
    }

    /// The threshold, if the same one applies throughout.
    pub fn threshold(&self) -> Option<f64> {
        let first = *self.thresholds.first()?;
        first.filter(|_| self.thresholds.iter().all(|each| *each == first))
    }

    /// Whether the matrix needs a column for no prediction, and a row for no true label.
    pub fn has_none(&self) -> (bool, bool) {
        let (matrix, is_multilabel) = (&self.tally.matrix, self.task == Task::Multilabel);
        (is_multilabel || matrix.cells.iter().any(|cell| usize::from(cell.predicted) == matrix.classes), is_multilabel)
    }
}
