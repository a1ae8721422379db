//! The thresholds that the user has set. They go by name, so that they outlast a change of file or slice.

use super::{Focus, ScoreKind};
use crate::number;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Thresholds {
    pub by_class: BTreeMap<String, f64>,
    /// For the labels that have none of their own.
    pub all: Option<f64>,
    /// Rows with less confidence are rejected.
    pub confidence: Option<f64>,
}
impl Thresholds {
    /// The one that was set for what is in focus.
    pub fn get(&self, scores: ScoreKind, focus: Focus, classes: &[String]) -> Option<f64> {
        match focus {
            _ if scores == ScoreKind::Confidence => self.confidence,
            Focus::All => self.all,
            Focus::Class(class) => self.by_class.get(classes.get(class)?).copied(),
        }
    }

    /// Sets the threshold of what is in focus, or with `None` goes back to the file's own predictions.
    pub fn set(&mut self, scores: ScoreKind, focus: Focus, classes: &[String], value: Option<f64>) {
        match (focus, value) {
            _ if scores == ScoreKind::Confidence => self.confidence = value,
            (Focus::All, _) => *self = Self { all: value, ..Self::default() },
            (Focus::Class(class), Some(value)) => drop(self.by_class.insert(classes[class].clone(), value)),
            // A label with no threshold of its own can only go back with the others.
            (Focus::Class(class), None) => self.all = self.by_class.remove(&classes[class]).and(self.all),
        }
    }

    /// Reads lines of a label and its threshold, or a list of one threshold for each label.
    pub fn parse(text: &str, classes: &[String]) -> Option<Self> {
        let number = |text: &str| number::parse(text.trim());
        let named = |line: &str| {
            let (name, value) = line.trim_end_matches([',', ' ', '\r']).rsplit_once(['\t', ':', '=', ','])?;
            let class =
                classes.iter().find(|class| *class == name || *class == name.trim().trim_matches(['"', '\'']))?;
            Some((class.clone(), number(value)?))
        };
        let listed = || {
            let values =
                text.split(|c: char| c.is_whitespace() || ",;[]".contains(c)).filter(|value| !value.is_empty());
            let values: Vec<f64> = values.map(number).collect::<Option<_>>()?;
            (values.len() == classes.len()).then(|| classes.iter().cloned().zip(values).collect())
        };
        let lines = text.lines().filter(|line| !line.trim_matches(['{', '}', ' ']).is_empty());
        let by_class: BTreeMap<String, f64> = lines.map(named).collect::<Option<_>>().or_else(listed)?;
        (!by_class.is_empty()).then(|| Self { by_class, ..Self::default() })
    }
}
