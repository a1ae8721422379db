//! The main metrics for each value of a column.

use super::{Evaluation, Focus, Grouping, Intervals, MainMetrics, Summary, View};
use crate::dataset::Dataset;
use crate::metrics::{Better, Interval, Key, Metric, Options};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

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
        let keys = MainMetrics::new(dataset.task(), dataset.positive, has_scores).by_slice;
        let row = |(value, rows): (&String, Vec<u32>)| {
            if !rows.iter().any(|&row| dataset.has_truth(row as usize)) {
                return None;
            }
            let slice = Evaluation::new(Rc::new(dataset.subset(&rows).without_absent_classes()));
            let view = View {
                options: view.options.carried_over(&dataset.classes, &slice.dataset.classes),
                thresholds: view.thresholds.clone(),
                focus: Some(Focus::Class(0)),
                ..View::default()
            };
            let summary = slice.summary(&view);
            Some((value.clone(), summary, view.options))
        };
        let measure = |(value, summary, options): (String, Summary, Options)| {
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

    /// The rows by the metric at `index`. Those where it is undefined come last.
    pub fn worst_first(&self, index: usize) -> Vec<&SliceRow> {
        let sign = if self.keys[index].better() == Better::Lower { -1.0 } else { 1.0 };
        let merit = |row: &SliceRow| row.metrics[index].0.map_or(f64::INFINITY, |value| sign * value);
        let mut rows: Vec<&SliceRow> = self.rows.iter().collect();
        rows.sort_by(|a, b| merit(a).total_cmp(&merit(b)));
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
