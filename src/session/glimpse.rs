//! What an answer to a question would give, worked out for its card.

use super::files::Files;
use super::filtering::filter;
use super::opening::{Extent, open};
use super::store::Store;
use super::{Alone, Description};
use crate::analysis::{Evaluation, View};
use crate::settings::{Answer, Settings};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Files up to this size are read whole for each card.
const WHOLE_BYTES: u64 = 1 << 20;
const CLASSES_SHOWN: usize = 6;

/// A confusion matrix that is small enough for a card.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Glimpse {
    /// The first few.
    pub classes: Vec<String>,
    pub all_classes: usize,
    /// For each of those true classes, its rows by predicted class.
    pub counts: Vec<Vec<f64>>,
    pub rows: f64,
    /// The rows that are wholly right.
    pub right: f64,
    /// These are only some of the file's rows.
    pub is_partial: bool,
}

impl Glimpse {
    /// `None` if the answer leads to another question, or to a refusal.
    pub(super) async fn of(files: &Rc<Files>, settings: &Settings, answer: &Answer) -> Option<Self> {
        let mut description = Description { settings: settings.clone(), ..Description::default() };
        description.settings.apply(answer.clone());
        let extent = if files.bytes() <= WHOLE_BYTES { Extent::Whole } else { Extent::Sample };
        let (opened, read) = open(files, extent, &Alone, &mut description).await.ok()?;
        let is_partial = extent == Extent::Sample && opened.input.as_ref().is_some_and(|input| !input.head.complete);
        let mut store = Store::new(files.clone(), opened);
        let filtered = filter(&mut store, &mut description, &read.dataset, &Alone).await.ok()?;
        store.opened.check_unpaired(filtered.rows.as_deref(), &description.settings.files).ok()?;
        let dataset = match filtered.rows {
            Some(rows) => read.dataset.subset(&rows).without_absent_classes(),
            None => read.dataset,
        };
        let evaluation = Evaluation::new(Rc::new(dataset));
        evaluation.check_label_pairs(&evaluation.thresholds(&View::default().thresholds)).ok()?;
        let summary = evaluation.summary(&View::default());
        let shown = summary.classes.len().min(CLASSES_SHOWN);
        Some(Self {
            counts: (0..shown)
                .map(|truth| (0..shown).map(|predicted| summary.tally.matrix.get(truth, predicted)).collect())
                .collect(),
            all_classes: summary.classes.len(),
            classes: summary.classes[..shown].to_vec(),
            rows: summary.tally.total,
            right: summary.tally.right,
            is_partial,
        })
    }
}
