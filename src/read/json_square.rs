//! A JSON object that holds a square of counts beside its labels.

use super::printed::Printed;
use serde_json::{Map, Value};

const SQUARE_KEYS: [&str; 6] = ["matrix", "confusion", "cm", "data", "count", "values"];
const LABEL_KEYS: [&str; 4] = ["label", "class", "categor", "name"];
const ROW_AXIS_KEYS: [&str; 7] = ["y", "y_axis", "yaxis", "ylabel", "y_label", "row", "rows"];

/// The square with its labels on both sides. `None` if there is any doubt of which square or which labels.
pub fn labelled_square(object: &Map<String, Value>) -> Option<Printed> {
    let lists = |words: &'static [&str]| {
        let named = object.iter().filter(move |(key, _)| words.iter().any(|word| key.to_lowercase().contains(word)));
        named.filter_map(|(_, value)| value.as_array())
    };
    let squares: Vec<_> = lists(&SQUARE_KEYS).filter_map(|rows| counts(rows)).collect();
    let [square] = &squares[..] else { return None };
    let labels_of = |is_label: fn(&Value) -> bool| -> Vec<&Vec<Value>> {
        lists(&LABEL_KEYS).filter(|list| list.len() == square.len() && list.iter().all(is_label)).collect()
    };
    let labels = [Value::is_string, Value::is_i64].map(labels_of).into_iter().find(|lists| !lists.is_empty())?;
    // A longer list may be a column of the rows that were counted.
    let has_rows = object.values().filter_map(Value::as_array).any(|list| list.len() > square.len());
    if has_rows || labels.iter().any(|list| *list != labels[0]) {
        return None;
    }
    let labels = labels[0].iter().map(|label| label.as_str().map_or_else(|| label.to_string(), String::from));
    let names = [row_axis(object).unwrap_or_default().to_owned()].into_iter().chain(labels.clone()).collect();
    let rows =
        labels.zip(square).map(|(label, row)| [label].into_iter().chain(row.iter().map(f64::to_string)).collect());
    Some(Printed { names, lines: (1..).zip(rows).collect() })
}

fn counts(rows: &[Value]) -> Option<Vec<Vec<f64>>> {
    let count = |cell: &Value| cell.as_f64().filter(|count| *count >= 0.0 && count.fract() == 0.0);
    let row = |row: &Value| {
        row.as_array().filter(|row| row.len() == rows.len() && row.len() > 1)?.iter().map(count).collect()
    };
    rows.iter().map(row).collect::<Option<Vec<_>>>().filter(|square| !square.is_empty())
}

/// What the object says its rows stand for, as in `"y": "Actual"` or `"rows=predicted, columns=true"`.
fn row_axis(object: &Map<String, Value>) -> Option<&str> {
    object.iter().find_map(|(key, value)| match value {
        Value::Object(inner) => row_axis(inner),
        Value::String(text) if ROW_AXIS_KEYS.contains(&&*key.to_lowercase()) => Some(text.as_str()),
        Value::String(text) if text.to_lowercase().starts_with("rows") => text.split([',', ';']).next(),
        _ => None,
    })
}
