//! What the labels and scores were taken to mean.

use crate::problem::Histogram;
use crate::settings::{LabelTask, ScoreMeaning};
use serde::{Deserialize, Serialize};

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
pub struct Meaning {
    pub task: LabelTask,
    pub score: Option<ScoreMeaning>,
    pub score_source: ScoreSource,
    pub score_classes: Vec<String>,
    /// As the file names them, in their order. Those that the user has merged or marked unlabelled are among them.
    pub classes: Vec<String>,
    /// The file's name for each class of the results. Settings go by these.
    pub keys: Vec<String>,
    /// Those of `classes` that rows have, in the order in which the file first has them.
    pub file_order: Vec<String>,
    /// The labels are indexes, so that their number is a guess.
    pub counts_labels: bool,
    /// Of the true values, where they are continuous.
    pub histogram: Option<Histogram>,
}
