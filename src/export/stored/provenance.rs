//! The export's `source`: all that depends on how the file was saved.

use crate::settings::ScoreMeaning;
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Provenance {
    pub files: Vec<String>,
    pub sheet: Option<String>,
    pub encoding: Option<String>,
    pub truth: Vec<String>,
    pub prediction: Vec<String>,
    pub scores: Vec<String>,
    pub weights: Vec<String>,
    pub score_meaning: Option<StoredScoreMeaning>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredScoreMeaning {
    Class(String),
    Confidence,
}

impl From<&ScoreMeaning> for StoredScoreMeaning {
    fn from(meaning: &ScoreMeaning) -> Self {
        match meaning {
            ScoreMeaning::Class(class) => Self::Class(class.clone()),
            ScoreMeaning::Confidence => Self::Confidence,
        }
    }
}
