//! What the labels and scores mean: as the user has set it, and as it was read.

use crate::problem::Histogram;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LabelTask {
    OneLabel,
    Multilabel,
    Continuous,
}

/// What a single score column is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScoreMeaning {
    /// It is higher for this class.
    Class(String),
    /// It is the confidence of whichever class was predicted.
    Confidence,
}

/// The user's word, wherever it is given; all else is inferred. None of it needs the file read again.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Meaning {
    pub task: Option<LabelTask>,
    pub cutoffs: Vec<f64>,
    pub score: Option<ScoreMeaning>,
    /// The class of each score, by its name before renaming.
    pub score_classes: Option<Vec<String>>,
    pub positive: Option<String>,
    /// Where a score becomes a prediction, in a file that has none.
    pub cut: Option<f64>,
    /// Classes given one name are merged, and a blank name marks a class as unlabelled.
    pub renames: Vec<(String, String)>,
    /// The true class that each predicted one stands for.
    pub pairs: Option<Vec<(String, String)>>,
    /// Spellings that differ in case or punctuation are different classes.
    pub keep_apart: bool,
    /// Words such as `NA` that are classes here. In multilabel, a blank one makes a blank truth the empty set.
    pub not_missing: Vec<String>,
    /// Classes that count although no row has them.
    pub declared: Vec<String>,
    /// How many labels there are, where they are indexes.
    pub label_count: Option<usize>,
}

impl Meaning {
    /// `None` gives the class its own name back.
    pub fn rename(&mut self, class: &str, name: Option<&str>) {
        self.renames.retain(|(old, _)| old != class);
        self.renames.extend(name.map(|name| (class.to_owned(), name.to_owned())));
    }

    /// Names `classes` in their order or, if there are more names than classes, by their ids 0, 1, 2.
    pub fn name_all(&mut self, classes: &[String], names: &[String]) {
        let place =
            |(at, class): (usize, &String)| if names.len() == classes.len() { Some(at) } else { class.parse().ok() };
        self.renames = classes
            .iter()
            .enumerate()
            .filter_map(|each| Some((each.1.clone(), names.get(place(each)?)?.clone())))
            .collect();
    }
}

/// How the score on the slider comes from the file's column.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScoreSource {
    #[default]
    AsRead,
    /// The column belongs to the other class: it is taken from 1 (or 100), or negated.
    Complement,
    Negated,
    FromConfidence,
    /// The difference of two classes' logits.
    Margin,
}

/// What was made of the file, for the page to show and offer to change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub task: LabelTask,
    pub score: Option<ScoreMeaning>,
    pub score_source: ScoreSource,
    pub score_classes: Vec<String>,
    /// Before renaming.
    pub classes: Vec<String>,
    /// After renaming, in the order in which the file first has them.
    pub file_order: Vec<String>,
    /// The labels are indexes, so that their number is a guess.
    pub counts_labels: bool,
    /// Of the true values, where they are continuous.
    pub histogram: Option<Histogram>,
}

impl Reading {
    pub(super) fn new(task: LabelTask, classes: Vec<String>) -> Self {
        Self {
            task,
            score: None,
            score_source: ScoreSource::AsRead,
            score_classes: Vec::new(),
            classes,
            file_order: Vec::new(),
            counts_labels: false,
            histogram: None,
        }
    }
}
