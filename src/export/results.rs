//! A result with its options and intervals, and its report as tables of text.

use super::{Tabulation, TextTable};
use crate::analysis::{Intervals, Summary};
use crate::dataset::Weighting;
use crate::metrics::{Average, Interval, Key, Method, Options, Overall, Stat, Undefined};
use crate::number;
use strum::IntoEnumIterator;

#[derive(Clone, Copy)]
pub struct Results<'a> {
    pub summary: &'a Summary,
    pub options: &'a Options,
    pub intervals: &'a Intervals,
}

impl Results<'_> {
    pub fn averages(&self) -> impl Iterator<Item = Average> + use<> {
        self.summary.report(self.options).averages()
    }

    pub fn text(&self, key: Key, digits: usize) -> String {
        match self.summary.report(self.options).get(key) {
            Ok(value) if key.is_count() => number::count(value),
            Ok(value) => number::decimal(value, digits),
            Err(Undefined::NotApplicable) => String::new(),
            Err(Undefined::Pending) => "…".into(),
            Err(_) => "–".into(),
        }
    }

    pub fn interval_text(&self, key: Key, digits: usize) -> Option<String> {
        let interval = self.intervals.get(self.summary, self.options, key).ok()?;
        Some(number::range(interval.low, interval.high, digits))
    }

    /// Which rows, at which threshold, and how intervals and undefined values were treated.
    pub fn note(&self, how: &Tabulation) -> String {
        let (summary, language, report) = (self.summary, how.language, self.summary.report(self.options));
        let mut parts = vec![format!("n = {}", number::count(summary.rows_used))];
        parts.extend(summary.slice.as_ref().map(|(column, value)| format!("{column} = {value}")));
        parts.extend((summary.weighting == Weighting::SampleWeights).then(|| language.weighted().to_owned()));
        parts.extend(summary.positive.map(|class| language.positive_is(&summary.classes[class])));
        if let Some(thresholds) = language.thresholds(summary) {
            parts.push(thresholds);
            parts.extend(how.is_tuned.then(|| language.tuned_here().to_owned()));
        }
        let is_undefined = |stat: Stat| {
            report.averaged_classes().any(|class| report.class(stat, class).is_err())
                && report.average(stat, Average::Macro).is_ok()
        };
        let stand_ins: Vec<Option<f64>> =
            how.stats.iter().filter(|&&stat| is_undefined(stat)).map(|&stat| report.stand_in(stat)).collect();
        parts.extend(stand_ins.iter().find_map(|stand_in| *stand_in).map(|value| language.undefined_count_as(value)));
        parts.extend(stand_ins.contains(&None).then(|| language.undefined_left_out().to_owned()));
        let left_out: Vec<&str> =
            self.options.left_out.iter().filter_map(|&class| summary.classes.get(class)).map(String::as_str).collect();
        parts.extend((!left_out.is_empty()).then(|| language.left_out_of_averages(&language.list(&left_out))));
        if how.with_intervals {
            parts.extend(language.interval_methods(self.intervals.level, &self.interval_methods(how)));
        }
        parts.join(language.semicolon())
    }

    /// The method of each interval in the table, as far as its first classes show.
    fn interval_methods(&self, how: &Tabulation) -> Vec<Method> {
        let method = |key| Some(self.intervals.get(self.summary, self.options, key).ok()?.method);
        let mut methods = Vec::new();
        for &stat in how.stats {
            methods.extend(how.classes.iter().take(50).filter_map(|&class| method(Key::Class(stat, class))));
            methods.extend(self.averages().filter_map(|average| method(Key::Average(stat, average))));
        }
        methods
    }

    /// The metrics of the whole result that apply to it.
    pub fn overall_keys(&self) -> Vec<Key> {
        let (report, mut keys) = (self.summary.report(self.options), Vec::new());
        for overall in Overall::iter() {
            // The two ways to a macro F1 stand together.
            if overall == Overall::F1OfMacroAverages {
                keys.push(Key::Average(Stat::F1, Average::Macro));
            }
            keys.push(Key::Overall(overall));
        }
        for key in self.summary.main_metrics().areas {
            keys.push(key);
            if let Key::Average(stat, _) = key {
                keys.push(Key::Average(stat, Average::Micro));
            }
        }
        keys.retain(|&key| !matches!(report.get(key), Err(Undefined::NotApplicable | Undefined::NoScores)));
        keys
    }

    pub fn overall_table(&self, how: &Tabulation) -> TextTable {
        let (language, report) = (how.language, self.summary.report(self.options));
        let row = |key: Key| {
            let interval = self.intervals.get(self.summary, self.options, key).ok();
            let value = how
                .digits
                .map_or(report.get(key).map(number::exact).unwrap_or_default(), |digits| self.text(key, digits));
            let range = self.interval_text(key, how.digits.unwrap_or(6)).unwrap_or_default();
            vec![
                language.short_key(key, self.summary.task),
                value,
                range,
                interval.map_or("", |interval| language.method(interval.method)).to_owned(),
            ]
        };
        let header = vec![
            language.metric().into(),
            language.value().into(),
            language.ci(self.intervals.level),
            language.method_label().into(),
        ];
        TextTable {
            header,
            rows: self.overall_keys().into_iter().map(row).collect(),
            averages: Vec::new(),
            note: self.note(&Tabulation { stats: &[], with_intervals: false, ..*how }),
        }
    }

    /// Beside specificity, and with two classes, journals know recall by its clinical name.
    fn column_title(&self, stat: Stat, how: &Tabulation) -> String {
        if stat == Stat::Recall && self.summary.positive.is_some() && how.stats.contains(&Stat::Specificity) {
            how.language.sensitivity().to_owned()
        } else {
            how.language.column_title(stat, self.options)
        }
    }

    fn row(&self, name: &str, how: &Tabulation, key_of: impl Fn(Stat) -> Key) -> Vec<String> {
        let mut row = vec![name.to_owned()];
        let exact = |value: Option<f64>| value.map(number::exact).unwrap_or_default();
        for &stat in how.stats {
            let key = key_of(stat);
            let interval =
                how.with_intervals.then(|| self.intervals.get(self.summary, self.options, key).ok()).flatten();
            row.push(match (how.digits, interval) {
                (Some(digits), Some(Interval { low, high, .. })) => {
                    format!("{} ({})", self.text(key, digits), number::range(low, high, digits))
                }
                (Some(digits), None) => self.text(key, digits),
                (None, _) => exact(self.summary.report(self.options).get(key).ok()),
            });
            if how.has_ends(stat) {
                row.push(exact(interval.map(|interval| interval.low)));
                row.push(exact(interval.map(|interval| interval.high)));
            }
        }
        row
    }

    pub fn table(&self, how: &Tabulation) -> TextTable {
        let language = how.language;
        let mut header = vec![language.class().to_owned()];
        for &stat in how.stats {
            let title = self.column_title(stat, how);
            header.push(title.clone());
            if how.has_ends(stat) {
                header.push(language.low_end(&title));
                header.push(language.high_end(&title));
            }
        }
        let class_row = |&class: &usize| self.row(&self.summary.classes[class], how, |stat| Key::Class(stat, class));
        let average_row = |average| self.row(language.average(average), how, |stat| Key::Average(stat, average));
        TextTable {
            header,
            rows: how.classes.iter().map(class_row).collect(),
            averages: self.averages().map(average_row).collect(),
            note: self.note(how),
        }
    }
}
