//! A table of slices in words, for the page to lay out and for copying.

use super::TextTable;
use crate::analysis::{SliceRow, SliceTable};
use crate::dataset::Task;
use crate::locale::{Language, metric_text};
use crate::metrics::{Interval, Level, Method, Metric};
use crate::number;

pub struct SliceTexts {
    /// What the rows are sliced by.
    pub column: String,
    /// Of the metrics.
    pub titles: Vec<String>,
    pub rows: Vec<SliceLine>,
    /// The mean and standard deviation of each metric, and what that row is called.
    pub spreads: Vec<String>,
    pub spread_name: String,
    pub note: String,
}

pub struct SliceLine {
    /// As the column has it.
    pub value: String,
    pub name: String,
    pub size: String,
    /// Each metric's value, and its interval.
    pub metrics: Vec<(String, Option<String>)>,
}

impl SliceTexts {
    /// Worst first by the table's metric number `sorted`.
    pub fn new(table: &SliceTable, sorted: usize, task: Task, level: Level, digits: usize, language: Language) -> Self {
        let cell = |&(value, interval): &(Metric, Option<Interval>)| {
            (metric_text(value, digits), interval.map(|interval| number::range(interval.low, interval.high, digits)))
        };
        let line = |row: &SliceRow| SliceLine {
            value: row.value.clone(),
            name: language.slice_name(&row.value).to_owned(),
            size: number::count(row.rows),
            metrics: row.metrics.iter().map(cell).collect(),
        };
        let spread = |index| {
            table.mean_and_deviation(index).map_or("–".into(), |(mean, deviation)| {
                format!("{} ± {}", number::decimal(mean, digits), number::decimal(deviation, digits))
            })
        };
        let intervals = table.rows.iter().flat_map(|row| &row.metrics).filter_map(|(_, interval)| *interval);
        let methods: Vec<Method> = intervals.map(|interval| interval.method).collect();
        Self {
            column: table.column.clone(),
            titles: table.keys.iter().map(|&key| language.short_key(key, task)).collect(),
            rows: table.worst_first(sorted).into_iter().map(line).collect(),
            spreads: (0..table.keys.len()).map(spread).collect(),
            spread_name: language.mean_sd().to_owned(),
            note: language.interval_methods(level, &methods).unwrap_or_default(),
        }
    }

    pub fn table(&self) -> TextTable {
        let row = |name: &str, size: &str, cells: Vec<String>| TextTable::row(name, TextTable::row(size, cells));
        let cell = |(value, interval): &(String, Option<String>)| match interval {
            Some(interval) => format!("{value} ({interval})"),
            None => value.clone(),
        };
        TextTable {
            header: row(&self.column, "n", self.titles.clone()),
            rows: self
                .rows
                .iter()
                .map(|line| row(&line.name, &line.size, line.metrics.iter().map(cell).collect()))
                .collect(),
            averages: vec![row(&self.spread_name, "", self.spreads.clone())],
            note: self.note.clone(),
        }
    }
}
