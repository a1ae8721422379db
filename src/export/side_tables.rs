//! Slices and models as tables of text.

use super::TextTable;
use crate::analysis::{Comparison, Model, SliceRow, SliceTable};
use crate::dataset::Task;
use crate::figure::headline;
use crate::locale::{Language, metric_text};
use crate::metrics::{Average, Key, Level, Metric, Stat};
use crate::number;
use crate::sorting::Sort;
use foldhash::HashMap;

/// Worst first by the table's metric number `sorted`.
pub fn slices_table(
    table: &SliceTable,
    sorted: usize,
    task: Task,
    level: Level,
    digits: usize,
    language: Language,
) -> TextTable {
    let row = |row: &SliceRow| {
        let cells = row.metrics.iter().map(|(value, interval)| {
            metric_text(*value, digits)
                + &interval
                    .map(|interval| format!(" ({})", number::range(interval.low, interval.high, digits)))
                    .unwrap_or_default()
        });
        [language.slice_name(&row.value).to_owned(), number::count(row.rows)].into_iter().chain(cells).collect()
    };
    let spread = |index| {
        table.mean_and_deviation(index).map_or("–".into(), |(mean, deviation)| {
            format!("{} ± {}", number::decimal(mean, digits), number::decimal(deviation, digits))
        })
    };
    let methods =
        table.rows.iter().flat_map(|row| &row.metrics).filter_map(|(_, interval)| Some((*interval)?.method)).collect();
    TextTable {
        header: [table.column.clone(), "n".into()]
            .into_iter()
            .chain(table.keys.iter().map(|&key| language.short_key(key, task)))
            .collect(),
        rows: table.worst_first(sorted).into_iter().map(row).collect(),
        averages: vec![
            [language.mean_sd().to_owned(), String::new()]
                .into_iter()
                .chain((0..table.keys.len()).map(spread))
                .collect(),
        ],
        note: language.interval_methods(level, methods).unwrap_or_default(),
    }
}

pub fn models_table(comparison: &Comparison, digits: usize, language: Language) -> TextTable {
    let Some(first) = comparison.models.first().map(|model| &model.summary) else { return TextTable::default() };
    let areas = [Stat::AveragePrecision, Stat::RocAuc]
        .map(|stat| first.positive.map_or(Key::Average(stat, Average::Macro), |class| Key::Class(stat, class)));
    let is_known =
        |key: &Key| comparison.models.iter().any(|model| model.summary.report(&model.options).get(*key).is_ok());
    let keys: Vec<Key> = headline(first)
        .into_iter()
        .filter(|key| !areas.contains(key))
        .chain(areas.into_iter().filter(is_known))
        .collect();
    let row = |Model { name, summary, options, .. }: &Model| {
        let value = |&key: &Key| {
            // A rival may predict a class of its own, and then numbers its classes otherwise.
            let key = match key {
                Key::Class(stat, class) => Key::Class(
                    stat,
                    summary.classes.iter().position(|name| *name == first.classes[class]).unwrap_or(usize::MAX),
                ),
                other => other,
            };
            metric_text(summary.report(options).get(key), digits)
        };
        [name.clone()].into_iter().chain(keys.iter().map(value)).collect()
    };
    let rows = first
        .slice
        .iter()
        .map(|(column, value)| format!("{column} = {value}"))
        .chain([format!("n = {}", number::count(first.rows_used))]);
    TextTable {
        header: [language.model().to_owned()]
            .into_iter()
            .chain(keys.iter().map(|&key| language.short_key(key, first.task)))
            .collect(),
        rows: comparison.models.iter().map(row).collect(),
        averages: Vec::new(),
        note: rows
            .chain(first.positive.map(|class| language.positive_is(&first.classes[class])))
            .collect::<Vec<_>>()
            .join(language.semicolon()),
    }
}

/// Each class under both models, the largest change of F1 first.
pub fn changes_table(first: &Model, second: &Model, digits: usize, language: Language) -> TextTable {
    let places: HashMap<&str, usize> = second.summary.classes.iter().map(String::as_str).zip(0..).collect();
    let change = |class: usize, stat| {
        let after = second
            .summary
            .report(&second.options)
            .class(stat, places.get(first.summary.classes[class].as_str()).copied().unwrap_or(usize::MAX));
        (first.summary.report(&first.options).class(stat, class), after)
    };
    let gain = |(before, after): (Metric, Metric)| -> Metric { Ok(after? - before?) };
    let mut classes: Vec<usize> = (0..first.summary.classes.len()).collect();
    let size = |class: usize| gain(change(class, Stat::F1)).map_or(0.0, f64::abs);
    classes.order_by(|&a, &b| size(b).total_cmp(&size(a)));
    let row = |class: usize| {
        let (before, after) = change(class, Stat::F1);
        let signed = |stat| {
            gain(change(class, stat)).map_or("–".into(), |gain: f64| format!("{gain:+.digits$}").replace('-', "−"))
        };
        [first.summary.classes[class].clone(), metric_text(before, digits), metric_text(after, digits)]
            .into_iter()
            .chain([Stat::F1, Stat::Precision, Stat::Recall].map(signed))
            .collect()
    };
    let changes = [Stat::F1, Stat::Precision, Stat::Recall].map(|stat| format!("Δ {}", language.short_stat(stat)));
    let header = [language.class().to_owned(), format!("F1 {}", first.name), format!("F1 {}", second.name)]
        .into_iter()
        .chain(changes)
        .collect();
    TextTable { header, rows: classes.into_iter().map(row).collect(), ..TextTable::default() }
}
