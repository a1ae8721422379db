//! The JSON export. docs/formats.md describes it; keys may be added, and none may change.

use super::Saved;
use super::stored_options::StoredOptions;
use super::words::{StoredLevel, StoredMethod, StoredTask, StoredWeighting};
use crate::analysis::Summary;
use crate::dataset::Task;
use crate::export::{Context, Provenance, Results};
use crate::metrics::{Interval, Key, Overall, Stat, Undefined};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};
use strum::IntoEnumIterator;

/// A count, written without a decimal point if it is whole.
fn count(value: f64) -> Value {
    if value.fract() == 0.0 && value < 9e15 { (value as u64).into() } else { value.into() }
}

/// The first rows and columns of the matrix, written out row by row: with many classes it is far larger than all else.
struct Square<'a>(&'a Summary, usize);

impl Serialize for Square<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            (0..self.1)
                .map(|truth| self.0.tally.matrix.row(truth).into_iter().take(self.1).map(count).collect::<Vec<_>>()),
        )
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Confusion<'a> {
    Whole(Square<'a>),
    ByLabel(Vec<[[Value; 2]; 2]>),
}

#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    head: Value,
    confusion_matrix: Confusion<'a>,
    label_confusion: Option<Square<'a>>,
    #[serde(flatten)]
    tail: Value,
}

/// The values of these keys by id, and their intervals under "intervals".
fn section(results: Results, keys: impl Iterator<Item = Key>) -> Map<String, Value> {
    let Results { summary, options, intervals } = results;
    let (report, mut values, mut ranges) = (summary.report(options), Map::new(), Map::new());
    for key in keys {
        let value = report.get(key);
        // Every export has an MCC, if only a null one.
        if value == Err(Undefined::NotApplicable) && key != Key::Overall(Overall::Mcc) {
            continue;
        }
        if let Ok(Interval { low, high, method }) = intervals.get(summary, options, key) {
            ranges.insert(key.id().into(), json!({ "low": low, "high": high, "method": StoredMethod::from(method) }));
        }
        let value = value.map_or(Value::Null, |value| if key.is_count() { count(value) } else { value.into() });
        values.insert(key.id().into(), value);
    }
    values.insert("intervals".into(), ranges.into());
    values
}

pub fn json(results: Results, source: &Provenance, context: &Context, saved: &Saved) -> String {
    let Results { summary, options, intervals } = results;
    let (classes, is_multilabel) = (summary.classes.len(), summary.task == Task::Multilabel);
    let per_class = (0..classes).map(|class| {
        let values = section(results, Stat::iter().map(|stat| Key::Class(stat, class)));
        [("class".to_owned(), summary.classes[class].as_str().into())].into_iter().chain(values).collect::<Map<_, _>>()
    });
    let mut overall = section(results, Overall::iter().map(Key::Overall).chain(summary.main_metrics().areas));
    for average in results.averages() {
        let values = section(results, Stat::iter().map(|stat| Key::Average(stat, average)));
        overall.insert(average.id().into(), values.into());
    }
    let by_label = || {
        summary
            .tally
            .counts
            .iter()
            .map(|counts| [[counts.tn, counts.fp], [counts.fn_, counts.tp]].map(|row| row.map(count)))
            .collect()
    };
    let has_several = is_multilabel && !summary.thresholds.is_empty();
    let threshold = if has_several { json!(summary.thresholds) } else { json!(summary.threshold()) };
    let unanswered = |class| count(if is_multilabel { 0.0 } else { summary.tally.matrix.get(class, classes) });
    let document = Document {
        head: json!({
            "version": Saved::VERSION,
            "format": Saved::NAME,
            "source": source,
            "task": StoredTask::from(summary.task),
            "rows": { "read": count(summary.rows_read), "used": count(summary.rows_used) },
            "weighting": StoredWeighting::from(summary.weighting),
            "slice": summary.slice.as_ref().map(|(column, value)| json!({ "column": column, "value": value })),
            "classes": summary.classes,
            "classes_are_ranked": summary.is_ranked,
            "positive": summary.positive.map(|class| &summary.classes[class]),
            "threshold": threshold,
            "threshold_tuned_on_these_rows": context.is_tuned,
        }),
        confusion_matrix: if is_multilabel {
            Confusion::ByLabel(by_label())
        } else {
            Confusion::Whole(Square(summary, classes))
        },
        label_confusion: is_multilabel.then_some(Square(summary, classes + 1)),
        tail: json!({
            "unanswered": (0..classes).map(unanswered).collect::<Vec<_>>(),
            "per_class": per_class.collect::<Vec<_>>(),
            "overall": overall,
            "options": StoredOptions::from(options.clone()),
            "confidence_level": StoredLevel::from(intervals.level),
            "notices": saved.notices,
            "saved": saved.for_export(),
        }),
    };
    if classes <= 30 { serde_json::to_string_pretty(&document) } else { serde_json::to_string(&document) }
        .unwrap_or_default()
}
