//! The rows that have each value of a column.

use crate::cell;
use crate::dataset::TextColumn;

pub struct Grouping {
    pub values: Vec<String>,
    /// Each row's value.
    pub of_row: Vec<u32>,
}
impl Grouping {
    pub fn of(column: &TextColumn) -> Self {
        let (mut ids, mut values) = (foldhash::HashMap::default(), Vec::new());
        let id = |text: std::borrow::Cow<str>| {
            *ids.entry(cell::plain(&text)).or_insert_with_key(|value| {
                values.push(value.clone());
                values.len() as u32 - 1
            })
        };
        let table: Vec<u32> = column.spellings.texts().map(id).collect();
        Self { of_row: column.map(&table), values }
    }

    pub fn rows(&self) -> Vec<Vec<u32>> {
        let mut rows = vec![Vec::new(); self.values.len()];
        self.of_row.iter().zip(0..).for_each(|(&value, row)| rows[value as usize].push(row));
        rows
    }
}
