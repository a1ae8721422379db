//! Models side by side, as tables of text.

use super::TextTable;
use crate::analysis::{Comparison, Model};
use crate::locale::{Language, metric_text};
use crate::metrics::{Key, Metric, Stat};
use crate::number;
use foldhash::HashMap;

const CHANGED: [Stat; 3] = [Stat::F1, Stat::Precision, Stat::Recall];

pub fn models_table(comparison: &Comparison, digits: usize, language: Language) -> TextTable {
    let Some(first) = comparison.models.first().map(|model| &model.summary) else { return TextTable::default() };
    let main = first.main_metrics();
    let areas = main.areas;
    let is_known =
        |key: &Key| comparison.models.iter().any(|model| model.summary.report(&model.options).get(*key).is_ok());
    let mut keys = main.headline();
    keys.retain(|key| !areas.contains(key));
    keys.extend(areas.into_iter().filter(is_known));
    let row = |Model { name, summary, options, .. }: &Model| {
        // A rival may predict a class of its own, and then numbers its classes otherwise.
        let own = |class: usize| summary.classes.iter().position(|name| *name == first.classes[class]);
        let value = |&key: &Key| match key {
            Key::Class(stat, class) => summary.report(options).class(stat, own(class).unwrap_or(usize::MAX)),
            other => summary.report(options).get(other),
        };
        TextTable::row(name, keys.iter().map(|key| metric_text(value(key), digits)))
    };
    let mut note = Vec::from_iter(first.slice.as_ref().map(|(column, value)| format!("{column} = {value}")));
    note.push(format!("n = {}", number::count(first.rows_used)));
    note.extend(first.positive.map(|class| language.positive_is(&first.classes[class])));
    TextTable {
        header: TextTable::row(language.model(), keys.iter().map(|&key| language.short_key(key, first.task))),
        rows: comparison.models.iter().map(row).collect(),
        averages: Vec::new(),
        note: note.join(language.semicolon()),
    }
}

/// Each class under both models, the largest change of F1 first.
pub fn changes_table(first: &Model, second: &Model, digits: usize, language: Language) -> TextTable {
    let places: HashMap<&str, usize> = second.summary.classes.iter().map(String::as_str).zip(0..).collect();
    let change = |class: usize, stat| {
        let own = places.get(first.summary.classes[class].as_str()).copied().unwrap_or(usize::MAX);
        let after = second.summary.report(&second.options).class(stat, own);
        (first.summary.report(&first.options).class(stat, class), after)
    };
    let gain = |(before, after): (Metric, Metric)| -> Metric { Ok(after? - before?) };
    let mut classes: Vec<usize> = (0..first.summary.classes.len()).collect();
    let size = |class: usize| gain(change(class, Stat::F1)).map_or(0.0, f64::abs);
    classes.sort_by(|&a, &b| size(b).total_cmp(&size(a)));
    let row = |class: usize| {
        let (before, after) = change(class, Stat::F1);
        let signed = |stat| {
            gain(change(class, stat)).map_or("–".into(), |gain: f64| format!("{gain:+.digits$}").replace('-', "−"))
        };
        let mut row =
            vec![first.summary.classes[class].clone(), metric_text(before, digits), metric_text(after, digits)];
        row.extend(CHANGED.iter().copied().map(signed));
        row
    };
    let mut header = vec![language.class().to_owned(), format!("F1 {}", first.name), format!("F1 {}", second.name)];
    header.extend(CHANGED.iter().map(|&stat| format!("Δ {}", language.short_stat(stat))));
    TextTable { header, rows: classes.into_iter().map(row).collect(), ..TextTable::default() }
}
