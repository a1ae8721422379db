//! What the user has said that the labels and scores mean. None of it needs the file read again.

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

/// Classes go by their names in the file throughout, so that renaming one changes nothing else.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MeaningChoices {
    pub task: Option<LabelTask>,
    pub cutoffs: Vec<f64>,
    pub score: Option<ScoreMeaning>,
    /// The class of each score.
    pub score_classes: Option<Vec<String>>,
    pub positive: Option<String>,
    /// Where a score becomes a prediction, in a file that has none.
    pub cut: Option<f64>,
    /// Classes given one name are merged.
    pub renames: Vec<(String, String)>,
    /// From the lowest rank to the highest. Classes that it lacks follow.
    pub order: Vec<String>,
    /// The true class that each predicted one stands for.
    pub pairs: Option<Vec<(String, String)>>,
    /// Spellings that differ in case or punctuation are different classes.
    pub keep_apart: bool,
    /// Classes that stand for no label.
    pub unlabelled: Vec<String>,
    /// Words such as `NA` that are classes here. In multilabel, a blank one makes a blank truth the empty set.
    pub not_missing: Vec<String>,
    /// Classes that count although no row has them.
    pub declared: Vec<String>,
    /// How many labels there are, where they are indexes.
    pub label_count: Option<usize>,
}

impl MeaningChoices {
    /// `None` gives the class its own name back.
    pub fn rename(&mut self, class: &str, name: Option<&str>) {
        self.renames.retain(|(old, _)| old != class);
        self.renames.extend(name.map(|name| (class.to_owned(), name.to_owned())));
    }

    /// The name that a class is shown under.
    pub fn name_of<'a>(&'a self, class: &'a str) -> &'a str {
        self.renames.iter().find(|(old, _)| old == class).map_or(class, |(_, new)| new)
    }

    /// Names `classes` by their ids 0, 1, 2 if they are such and the names are more, or else in their order.
    /// Classes that get no name keep the one that they have.
    pub fn name_all(&mut self, classes: &[String], names: &[String]) {
        let ids: Option<Vec<usize>> = classes.iter().map(|class| class.parse().ok()).collect();
        let places = ids.filter(|_| names.len() > classes.len()).unwrap_or_else(|| (0..classes.len()).collect());
        let named: Vec<(String, String)> = classes
            .iter()
            .zip(places)
            .filter_map(|(class, place)| Some((class.clone(), names.get(place)?.clone())))
            .collect();
        let is_named: foldhash::HashSet<&String> = named.iter().map(|(class, _)| class).collect();
        self.renames.retain(|(class, _)| !is_named.contains(class));
        self.renames.extend(named.iter().cloned());
    }

    /// Says that a word stands for no label, or that it is a class.
    pub fn set_unlabelled(&mut self, word: &str, is_unlabelled: bool) {
        self.unlabelled.retain(|each| each != word);
        self.not_missing.retain(|each| each != word);
        if is_unlabelled { &mut self.unlabelled } else { &mut self.not_missing }.push(word.to_owned());
    }
}
