//! Which columns JSON records have, and a record as a row of them. A nested field's column is named `outer.inner`.

use super::RowBuffer;
use super::json_fields::{cell, each_field, is_void, record_in};
use foldhash::{HashMap, HashSet};

/// What is nested deeper stays one cell.
const DEEPEST: usize = 8;
/// A record with more keys than this, which differ from row to row, is a lookup table and stays one cell.
const MOST_VARYING_KEYS: usize = 100;

/// What has been seen under one key; at the top, in the records themselves.
#[derive(Default)]
pub struct Field {
    name: String,
    inner: Vec<Field>,
    positions: HashMap<String, usize>,
    most_inner_at_once: usize,
    has_list_of_one: bool,
    has_other_list: bool,
    has_text: bool,
    has_fraction: bool,
    /// The least and the greatest.
    numbers: Option<(f64, f64)>,
}

impl Field {
    pub fn study(&mut self, record: &str) -> serde_json::Result<()> {
        self.study_record(record, 1)
    }

    fn study_record(&mut self, record: &str, depth: usize) -> serde_json::Result<()> {
        let mut count = 0;
        each_field(record, &mut |key, value| {
            count += 1;
            let at = self.positions.get(key).copied().unwrap_or(self.inner.len());
            if at == self.inner.len() {
                self.positions.insert(key.to_owned(), at);
                self.inner.push(Self { name: key.to_owned(), ..Self::default() });
            }
            self.inner[at].study_value(value, depth)
        })?;
        self.most_inner_at_once = self.most_inner_at_once.max(count);
        Ok(())
    }

    fn study_value(&mut self, value: &str, depth: usize) -> serde_json::Result<()> {
        if let Some(record) = record_in(value).filter(|_| depth < DEEPEST) {
            self.has_list_of_one |= value.starts_with('[');
            return self.study_record(record, depth + 1);
        }
        if let Ok(number) = value.parse::<f64>() {
            let (least, greatest) = self.numbers.unwrap_or((number, number));
            self.numbers = Some((least.min(number), greatest.max(number)));
            self.has_fraction |= value.contains(['.', 'e', 'E']);
        } else if !is_void(value) {
            *(if value.starts_with('[') { &mut self.has_other_list } else { &mut self.has_text }) = true;
        }
        Ok(())
    }

    /// The names of the columns, in the order met.
    pub fn columns(&self) -> Vec<String> {
        let mut names = Vec::new();
        self.inner.iter().for_each(|field| field.add_columns(field.name.clone(), &mut names));
        let mut seen = HashSet::default();
        names.retain(|name| seen.insert(name.clone()));
        names
    }

    fn add_columns(&self, path: String, names: &mut Vec<String>) {
        let is_whole = self.is_one_cell();
        if is_whole || self.has_text || self.numbers.is_some() {
            names.push(path.clone());
        }
        for field in self.inner.iter().filter(|_| !is_whole) {
            field.add_columns(format!("{path}.{}", field.name), names);
        }
    }

    fn is_one_cell(&self) -> bool {
        let keys_vary = self.inner.len() > self.most_inner_at_once;
        let is_named_number = match &self.inner[..] {
            [a, b] => (a.is_text() && b.is_fraction()) || (a.is_fraction() && b.is_text()),
            _ => false,
        };
        self.inner.is_empty()
            || self.has_other_list
            || (self.has_list_of_one && is_named_number)
            || (keys_vary && self.inner.len() > MOST_VARYING_KEYS)
            || self.is_numbers_by_name(keys_vary)
    }

    /// Whether the inner fields are one quantity under several names: fractions, all on one scale.
    fn is_numbers_by_name(&self, keys_vary: bool) -> bool {
        let range = |field: &Self| field.numbers.filter(|_| field.is_flat() && !field.has_text);
        let Some(ranges) = self.inner.iter().map(range).collect::<Option<Vec<_>>>() else { return false };
        let is_counted = |field: &Self| !field.has_fraction && field.numbers != Some((0.0, 0.0));
        let size = |&(least, greatest): &(f64, f64)| least.abs().max(greatest.abs());
        let is_share = |&(least, greatest): &(f64, f64)| least >= 0.0 && greatest <= 1.0;
        // A share beside a duration, say.
        let is_mixed = ranges.iter().any(is_share) && ranges.iter().any(|range| range.0 > 1.0 && size(range) > 10.0);
        let are_alike = ranges.len() > 1 && !self.inner.iter().any(is_counted) && !is_mixed;
        self.inner.iter().any(|field| field.has_fraction) && (keys_vary || are_alike)
    }

    fn is_flat(&self) -> bool {
        self.inner.is_empty() && !self.has_other_list
    }

    fn is_text(&self) -> bool {
        self.is_flat() && self.has_text
    }

    fn is_fraction(&self) -> bool {
        self.is_flat() && self.has_fraction && !self.has_text
    }
}

/// Puts the fields of a record into the columns of their names.
pub struct RecordRows<'a> {
    names: &'a [String],
    columns: HashMap<&'a str, usize>,
    /// The paths that have columns under them.
    parents: HashSet<&'a str>,
    next: usize,
    pub row: RowBuffer,
    /// The record's first field that has a value and no column.
    pub left_over: Option<String>,
}

impl<'a> RecordRows<'a> {
    pub fn new(names: &'a [String]) -> Self {
        let columns = names.iter().map(String::as_str).zip(0..).collect();
        let parents = names.iter().flat_map(|name| name.match_indices('.').map(|(at, _)| &name[..at])).collect();
        Self { names, columns, parents, next: 0, row: RowBuffer::default(), left_over: None }
    }

    pub fn fill(&mut self, record: &str) -> serde_json::Result<()> {
        self.row.clear();
        self.row.set(self.names.len().saturating_sub(1), b"");
        (self.next, self.left_over) = (0, None);
        each_field(record, &mut |key, value| self.put(key, value, 1))
    }

    fn put(&mut self, path: &str, value: &str, depth: usize) -> serde_json::Result<()> {
        if value.starts_with(['{', '['])
            && depth < DEEPEST
            && self.parents.contains(path)
            && let Some(record) = record_in(value)
        {
            return each_field(record, &mut |key, value| self.put(&[path, key].join("."), value, depth + 1));
        }
        // Keys nearly always come in the same order.
        let is_next = self.names.get(self.next).is_some_and(|expected| expected == path);
        if let Some(column) = if is_next { Some(self.next) } else { self.columns.get(path).copied() } {
            self.row.set(column, cell(value)?.as_bytes());
            self.next = column + 1;
        } else if self.left_over.is_none() && !is_void(value) {
            self.left_over = Some(path.to_owned());
        }
        Ok(())
    }
}
