//! How a JSON text lays out its table, and the layouts that are no run of records.

use super::Flow;
use super::json::each_record;
use super::json_columns::{Field, RecordRows};
use super::json_fields::without_lone_surrogates;
use super::json_square::labelled_square;
use super::printed::Printed;
use crate::limits;
use serde_json::{Map, Value};

/// A lone object with more keys than this is keyed by id.
const MOST_NAMES: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum JsonShape {
    /// JSON Lines, or an array of records.
    Records,
    /// `{"predictions": [{…}, {…}]}`
    WrappedRecords,
    /// One object of lists or objects, as in `{"y_true": [1, 0], "y_pred": [1, 1]}`, or of many ids.
    Columns,
}

impl JsonShape {
    /// `None` if the text begins with neither an object nor a list of them.
    pub fn of(mut head: &str) -> Option<Self> {
        while ["```", "//", "#"].iter().any(|mark| head.starts_with(mark)) {
            head = head.split_once('\n').map_or("", |(_, rest)| rest);
        }
        if !begins_with_key(head) {
            return None;
        }
        let Some(object) = lone_object(head) else { return Some(Self::Records) };
        Some(if object.contains("\":[{\"") {
            Self::WrappedRecords
        } else if object.contains("\":[") || object.contains("\":{") || object.matches("\":").count() > MOST_NAMES {
            Self::Columns
        } else {
            Self::Records
        })
    }

    /// How many objects enclose a record.
    pub fn record_depth(self) -> usize {
        usize::from(self == Self::WrappedRecords)
    }
}

fn begins_with_key(head: &str) -> bool {
    let head = head.trim_start();
    let head = head.strip_prefix('[').unwrap_or(head).trim_start();
    let after_key = head.strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"')?.split_once('"'));
    after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// The text without its spaces, if it is a single object.
fn lone_object(head: &str) -> Option<String> {
    let mut objects = 0;
    let ending = each_record(&mut head.as_bytes(), 0, 1, &mut |_, _| {
        objects += 1;
        Ok(if objects < 2 { Flow::Continue } else { Flow::Stop })
    });
    let alone = objects + usize::from(ending.is_ok_and(|ending| ending.unfinished.is_some())) < 2
        && head.trim_start().starts_with('{');
    alone.then(|| head.split_whitespace().collect())
}

/// The table in an object whose rows are told by keys, and not by their place in a list.
pub fn keyed_table(text: &str) -> Option<Printed> {
    let value: Value = serde_json::from_str(&without_lone_surrogates(text)).ok()?;
    let object = value.as_object()?;
    if object.values().all(Value::is_object) {
        object_of_objects(object)
    } else {
        labelled_square(object).or_else(|| values_by_id(object))
    }
}

/// Columns by index, as pandas saves them, or records by id. The longer way is the rows'.
fn object_of_objects(object: &Map<String, Value>) -> Option<Printed> {
    let outer: Vec<&String> = object.keys().collect();
    let inner: Vec<&String> = object.values().next()?.as_object()?.keys().collect();
    let is_by_id = outer.len() > inner.len();
    let record = |id: &String| match is_by_id {
        true => object.get(id).cloned(),
        false => {
            Some(object.iter().filter_map(|(name, column)| Some((name.clone(), column.get(id)?.clone()))).collect())
        }
    };
    let ids = if is_by_id { outer } else { inner };
    let records: Vec<String> = ids.iter().map(|id| cell(record(id).as_ref())).collect();
    let mut fields = Field::default();
    records.iter().try_for_each(|record| fields.study(record)).ok()?;
    let names = Some(fields.columns()).filter(|names| (1..limits::COLUMNS).contains(&names.len()))?;
    let (mut maker, mut lines) = (RecordRows::new(&names), Vec::new());
    for ((id, record), line) in ids.into_iter().zip(&records).zip(1..) {
        maker.fill(record).ok()?;
        lines.push((line, [id.clone()].into_iter().chain(maker.row.at_line(line).to_strings()).collect()));
    }
    Some(Printed { names: ["id".to_owned()].into_iter().chain(names).collect(), lines })
}

/// One value for each id, as in `{"a.png": "cat", "b.png": "dog"}`.
fn values_by_id(object: &Map<String, Value>) -> Option<Printed> {
    let is_column = |value: &Value| value.as_array().is_some_and(|list| list.len() >= object.len());
    if object.len() <= MOST_NAMES || object.values().any(is_column) {
        return None;
    }
    let rows = object.iter().map(|(id, value)| vec![id.clone(), cell(Some(value))]);
    Some(Printed { names: vec!["id".into(), String::new()], lines: (1..).zip(rows).collect() })
}

fn cell(value: Option<&Value>) -> String {
    match value {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => text.clone(),
        Some(value) => value.to_string(),
    }
}
