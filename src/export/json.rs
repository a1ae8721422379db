//! The JSON export. docs/formats.md describes it; keys may be added, and none may change.

use super::{Context, Saved};
use crate::analysis::{Intervals, Summary};
use crate::dataset::Task;
use crate::metrics::{Average, Key, Options, Overall, Stat, Undefined};
use crate::settings::ScoreMeaning;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

/// All that depends on how the file was saved.
#[derive(Default, Serialize)]
pub struct Source {
    pub files: Vec<String>,
    pub sheet: Option<String>,
    pub encoding: Option<String>,
    pub truth: Vec<String>,
    pub prediction: Vec<String>,
    pub scores: Vec<String>,
    pub weights: Vec<String>,
    pub score_meaning: Option<ScoreMeaning>,
}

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

fn name(value: impl Serialize) -> String {
    serde_json::to_value(value).ok().and_then(|value| value.as_str().map(String::from)).unwrap_or_default()
}

pub fn json(
    summary: &Summary,
    options: &Options,
    intervals: &Intervals,
    source: &Source,
    context: &Context,
    saved: &Saved,
) -> String {
    let (report, classes, is_multilabel) =
        (summary.report(options), summary.classes.len(), summary.task == Task::Multilabel);
    // The values of these keys by name, and their intervals under "intervals".
    let section = |keys: &mut dyn Iterator<Item = (String, Key)>| {
        let (mut values, mut ranges) = (Map::new(), Map::new());
        for (name, key) in keys.filter(|(_, key)| {
            report.get(*key) != Err(Undefined::NotApplicable) || matches!(key, Key::Overall(Overall::Mcc))
        }) {
            ranges.extend(intervals.get(summary, options, key).map(|interval| (name.clone(), json!(interval))));
            values.insert(
                name,
                report.get(key).map_or(Value::Null, |value| if key.is_count() { count(value) } else { value.into() }),
            );
        }
        values.insert("intervals".into(), ranges.into());
        values
    };
    let per_class = (0..classes).map(|class| {
        let values = section(&mut Stat::ALL.into_iter().map(|stat| (name(stat), Key::Class(stat, class))));
        [("class".to_owned(), summary.classes[class].as_str().into())].into_iter().chain(values).collect::<Map<_, _>>()
    });
    let areas = [Stat::AveragePrecision, Stat::RocAuc].map(|stat| {
        (name(stat), summary.positive.map_or(Key::Average(stat, Average::Macro), |class| Key::Class(stat, class)))
    });
    let mut overall =
        section(&mut Overall::ALL.into_iter().map(|overall| (name(overall), Key::Overall(overall))).chain(areas));
    for average in Average::ALL.into_iter().filter(|&average| is_multilabel || average != Average::Samples) {
        overall.insert(
            name(average),
            section(&mut Stat::ALL.into_iter().map(|stat| (name(stat), Key::Average(stat, average)))).into(),
        );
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
            "task": summary.task,
            "rows": { "read": count(summary.rows_read), "used": count(summary.rows_used) },
            "weighting": summary.weighting,
            "slice": summary.slice.as_ref().map(|(column, value)| json!({ "column": column, "value": value })),
            "classes": summary.classes,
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
            "options": options,
            "confidence_level": intervals.level,
            "notices": saved.notices,
            "saved": saved.for_export(),
        }),
    };
    if classes <= 30 { serde_json::to_string_pretty(&document) } else { serde_json::to_string(&document) }
        .unwrap_or_default()
}
