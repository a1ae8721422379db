//! The main metrics for each value of a column.

use super::{Evaluation, Intervals, View};
use crate::dataset::{Dataset, Task, TextColumn};
use crate::metrics::{Average, Interval, Key, Metric, Options, Overall, Stat};
use crate::spelling;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The rows that have each value of a column.
pub struct Grouping {
    pub values: Vec<String>,
    /// Each row's value.
    pub of_row: Vec<u32>,
}

impl Grouping {
    pub fn of(column: &TextColumn) -> Self {
        let (mut ids, mut values) = (foldhash::HashMap::default(), Vec::new());
        let id = |text: std::borrow::Cow<str>| {
            *ids.entry(spelling::plain(&text)).or_insert_with_key(|value| {
                values.push(value.clone());
                values.len() as u32 - 1
            })
        };
        let table: Vec<u32> = column.spellings.texts().map(id).collect();
        Self { of_row: column.map(&table), values }
    }

    pub fn rows(&self) -> Vec<Vec<u32>> {
        let mut rows = vec![Vec::new(); self.values.len()];
        self.of_row.iter().zip(0..).for_each(|(&value, row)| rows[value as usize].push(row));
        rows
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SliceRow {
    pub value: String,
    pub rows: f64,
    /// For each of the table's keys.
    pub metrics: Vec<(Metric, Option<Interval>)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SliceTable {
    pub column: String,
    pub keys: Vec<Key>,
    pub rows: Vec<SliceRow>,
}

impl SliceTable {
    pub fn new(column: String, grouping: &Grouping, dataset: &Dataset, view: &View) -> Self {
        let has_scores = (0..dataset.classes.len()).any(|class| dataset.class_scores(class).is_some());
        let keys: Vec<Key> = match dataset.positive {
            Some(class) => [Stat::Recall, Stat::Specificity, Stat::Precision, Stat::F1, Stat::RocAuc]
                .map(|stat| Key::Class(stat, class))
                .to_vec(),
            None if dataset.task() == Task::Multilabel => vec![
                Key::Average(Stat::F1, Average::Micro),
                Key::Average(Stat::F1, Average::Macro),
                Key::Average(Stat::RocAuc, Average::Macro),
            ],
            None => vec![
                Key::Average(Stat::F1, Average::Macro),
                Key::Overall(Overall::BalancedAccuracy),
                Key::Overall(Overall::Mcc),
                Key::Average(Stat::RocAuc, Average::Macro),
            ],
        };
        let is_known =
            |key: &Key| has_scores || !matches!(key, Key::Class(Stat::RocAuc, _) | Key::Average(Stat::RocAuc, _));
        let keys: Vec<Key> = [Key::Overall(Overall::Accuracy)].into_iter().chain(keys).filter(is_known).collect();
        let row = |(value, rows): (&String, Vec<u32>)| {
            if !rows.iter().any(|&row| dataset.has_truth(row as usize)) {
                return None;
            }
            let slice = Evaluation::new(Rc::new(dataset.subset(&rows).without_absent_classes()));
            let view = View {
                options: view.options.carried_over(&dataset.classes, &slice.dataset.classes),
                thresholds: view.thresholds.clone(),
                focus: Some(super::Focus::Class(0)),
                ..View::default()
            };
            let summary = slice.summary(&view);
            Some((value.clone(), summary, view.options))
        };
        let measure = |(value, summary, options): (String, super::Summary, Options)| {
            let intervals = Intervals::of_counts(&summary, &options, view.level, &keys);
            let metrics = keys
                .iter()
                .map(|&key| (summary.report(&options).get(key), intervals.get(&summary, &options, key).ok()))
                .collect();
            SliceRow { value, rows: summary.rows_used, metrics }
        };
        let mut rows: Vec<SliceRow> =
            grouping.values.iter().zip(grouping.rows()).filter_map(row).map(measure).collect();
        rows.sort_by(|a, b| a.value.cmp(&b.value));
        Self { column, keys, rows }
    }

    /// The rows by the metric at `index`, lowest first.
    pub fn worst_first(&self, index: usize) -> Vec<&SliceRow> {
        let mut rows: Vec<&SliceRow> = self.rows.iter().collect();
        rows.sort_by(|a, b| {
            a.metrics[index].0.unwrap_or(f64::INFINITY).total_cmp(&b.metrics[index].0.unwrap_or(f64::INFINITY))
        });
        rows
    }

    /// The mean and the sample standard deviation over the slices where the metric is defined, as for folds.
    pub fn mean_and_deviation(&self, index: usize) -> Option<(f64, f64)> {
        let values: Vec<f64> = self.rows.iter().filter_map(|row| row.metrics[index].0.ok()).collect();
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        (values.len() > 1).then(|| (mean, (squares / (values.len() - 1) as f64).sqrt()))
    }
}
