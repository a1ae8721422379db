//! A model's answers beside the truth, with every question of meaning settled.

use crate::metrics::ClassId;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// In place of a class or set, for a row that is left out. Such rows stay, so that every row keeps its number.
pub const NO_TRUTH: ClassId = ClassId::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Binary,
    Multiclass,
    Multilabel,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weighting {
    #[default]
    None,
    /// A row stands for that many rows.
    Counts,
    SampleWeights,
}

#[derive(Clone)]
pub enum Labels {
    /// No prediction is the class after the last.
    Single { truth: Vec<ClassId>, predicted: Vec<ClassId> },
    /// Rows point into `sets`, each of which is in rising order. A truth past the last set is none.
    Sets { sets: Rc<Vec<Vec<ClassId>>>, truth: Vec<u32>, predicted: Option<Vec<u32>> },
}

#[derive(Clone, Default)]
pub struct Scores {
    /// For each class; then those of classes that never occur, which still take part in losses.
    pub by_class: Vec<Option<Rc<Vec<f64>>>>,
    /// The confidence of the predicted class, where that is all there is.
    pub confidence: Option<Rc<Vec<f64>>>,
    /// The score that means certainty, if they are probabilities: 1 or 100.
    pub certain: Option<f64>,
}

/// The predictions of two classes from the scores of `positive`. A row with no score has none.
pub fn cut_in_two(scores: &[f64], cut: f64, positive: ClassId) -> Vec<ClassId> {
    const NO_PREDICTION: ClassId = 2;
    scores
        .iter()
        .map(|&score| if score.is_nan() { NO_PREDICTION } else { positive ^ ClassId::from(score < cut) })
        .collect()
}

#[derive(Clone)]
pub struct Dataset {
    pub classes: Vec<String>,
    /// Each class's name in the file, which renaming leaves as it is.
    pub keys: Vec<String>,
    /// Likewise for the scores of classes that no row has.
    pub spare_keys: Vec<String>,
    /// The classes' order is known to be one of rank, as weighted kappa needs.
    pub is_ranked: bool,
    pub positive: Option<usize>,
    pub labels: Labels,
    pub scores: Scores,
    pub weights: Option<Rc<Vec<f64>>>,
    pub weighting: Weighting,
    /// The cut that gave the predictions, if the file has none of its own.
    pub cut: Option<f64>,
    /// For each class, a threshold that gives the same predictions, if there is one.
    pub resting: Vec<Option<f64>>,
}

impl Dataset {
    pub fn task(&self) -> Task {
        match self.labels {
            Labels::Sets { .. } => Task::Multilabel,
            Labels::Single { .. } if self.positive.is_some() => Task::Binary,
            Labels::Single { .. } => Task::Multiclass,
        }
    }

    pub fn rows(&self) -> usize {
        match &self.labels {
            Labels::Single { truth, .. } => truth.len(),
            Labels::Sets { truth, .. } => truth.len(),
        }
    }

    pub fn weights(&self) -> Option<&[f64]> {
        self.weights.as_deref().map(Vec::as_slice)
    }

    pub fn class_scores(&self, class: usize) -> Option<&[f64]> {
        self.scores.by_class.get(class)?.as_deref().map(Vec::as_slice)
    }

    pub fn has_truth(&self, row: usize) -> bool {
        match &self.labels {
            Labels::Single { truth, .. } => truth[row] != NO_TRUTH,
            Labels::Sets { sets, truth, .. } => (truth[row] as usize) < sets.len(),
        }
    }

    /// The number of rows, or of those that they stand for, and how many of them have a truth.
    #[inline(never)]
    pub fn read_and_used(&self) -> (f64, f64) {
        let used = (0..self.rows()).filter(|&row| self.has_truth(row));
        match (self.weights().filter(|_| self.weighting == Weighting::Counts), &self.labels) {
            (Some(counts), _) => (counts.iter().sum(), used.map(|row| counts[row]).sum()),
            (None, Labels::Single { truth, .. }) => {
                (truth.len() as f64, truth.iter().map(|&class| u32::from(class != NO_TRUTH)).sum::<u32>().into())
            }
            (None, Labels::Sets { .. }) => (self.rows() as f64, used.count() as f64),
        }
    }

    /// These rows alone, with the same classes.
    pub fn subset(&self, rows: &[u32]) -> Self {
        fn pick<T: Copy>(values: &[T], rows: &[u32]) -> Vec<T> {
            rows.iter().map(|&row| values[row as usize]).collect()
        }
        let shared = |values: &Option<Rc<Vec<f64>>>| values.as_ref().map(|values| Rc::new(pick(values, rows)));
        Self {
            labels: match &self.labels {
                Labels::Single { truth, predicted } => {
                    Labels::Single { truth: pick(truth, rows), predicted: pick(predicted, rows) }
                }
                Labels::Sets { sets, truth, predicted } => Labels::Sets {
                    sets: sets.clone(),
                    truth: pick(truth, rows),
                    predicted: predicted.as_ref().map(|sets| pick(sets, rows)),
                },
            },
            scores: Scores {
                by_class: self.scores.by_class.iter().map(shared).collect(),
                confidence: shared(&self.scores.confidence),
                ..self.scores
            },
            weights: shared(&self.weights),
            classes: self.classes.clone(),
            keys: self.keys.clone(),
            spare_keys: self.spare_keys.clone(),
            resting: self.resting.clone(),
            ..*self
        }
    }

    /// Without the classes that no row has, as scikit-learn would count a slice. Two classes, and labels, stay as they are.
    pub fn without_absent_classes(mut self) -> Self {
        let (Labels::Single { truth, predicted }, None) = (&mut self.labels, self.positive) else { return self };
        let mut is_present = vec![false; self.classes.len() + 1];
        for (&truth, &predicted) in truth.iter().zip(predicted.iter()).filter(|(truth, _)| **truth != NO_TRUTH) {
            (is_present[usize::from(truth)], is_present[usize::from(predicted)]) = (true, true);
        }
        let (present, absent): (Vec<usize>, Vec<usize>) = (0..self.classes.len()).partition(|&class| is_present[class]);
        let mut new_ids = vec![present.len() as ClassId; self.classes.len() + 1];
        present.iter().zip(0..).for_each(|(&class, id)| new_ids[class] = id);
        truth
            .iter_mut()
            .chain(predicted)
            .filter(|class| **class != NO_TRUTH)
            .for_each(|class| *class = new_ids[usize::from(*class)]);
        let scores = &self.scores.by_class;
        self.spare_keys.splice(..0, absent.iter().map(|&class| self.keys[class].clone()));
        let order = present.iter().copied().chain(absent).chain(self.classes.len()..scores.len());
        self.scores.by_class = order.filter_map(|class| scores.get(class).cloned()).collect();
        self.resting = vec![None; present.len()];
        self.keys = present.iter().map(|&class| self.keys[class].clone()).collect();
        self.classes = present.iter().map(|&class| self.classes[class].clone()).collect();
        self
    }
}
