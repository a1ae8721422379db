//! The labels in each distinct cell of a column. Every label, in a sample or in the whole file, is read here.

use super::{LabelStyle, raw_key};
use crate::cell;
use crate::dataset::CELL_END;
use crate::infer::vocabulary::yes_or_no;
use foldhash::HashMap;
use std::borrow::Cow;

#[derive(Default)]
pub struct CellLabels {
    /// The distinct labels.
    pub labels: Vec<String>,
    /// For each distinct cell, the labels in it.
    pub of_cell: Vec<Vec<usize>>,
    /// The labels are the places in 0/1 vectors, and count even where no row has them.
    pub is_vector: bool,
    /// The vectors with a place that is neither yes nor no, which is read as no.
    pub unclear: Vec<usize>,
    style: LabelStyle,
    ids: HashMap<String, usize>,
    /// In lists the same few spellings come again and again.
    raw_ids: HashMap<String, usize>,
}

impl CellLabels {
    fn id(&mut self, raw: &str) -> usize {
        if let Some(&id) = self.raw_ids.get(raw) {
            return id;
        }
        let id = *self.ids.entry(self.style.label(raw)).or_insert_with_key(|label| {
            self.labels.push(label.clone());
            self.labels.len() - 1
        });
        self.raw_ids.insert(raw.to_owned(), id);
        id
    }

    /// Each cell as one label, letter for letter.
    pub fn verbatim(texts: &[&str]) -> Self {
        // The apostrophe that keeps a spreadsheet from running a name as a formula.
        let unescaped = |text: &&str| {
            text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(text).to_owned()
        };
        Self {
            labels: texts.iter().map(unescaped).collect(),
            of_cell: (0..texts.len()).map(|at| vec![at]).collect(),
            ..Self::default()
        }
    }

    /// `places` names the columns, where each label has one.
    pub fn read(texts: &[&str], style: LabelStyle, places: &[String]) -> Self {
        let lists: Vec<Option<Vec<Cow<str>>>> = match places {
            [] => texts.iter().map(|text| style.items(text)).collect(),
            _ => texts.iter().map(|text| cells_of_row(text)).collect(),
        };
        let bits = Bits::of(lists.iter().flatten().flatten(), !places.is_empty());
        let numbered = || vector_length(&lists, &bits).map(|length| (0..length).map(|at| at.to_string()).collect());
        let names: Option<Vec<String>> = if places.is_empty() { numbered() } else { Some(places.to_vec()) };
        let mut cells = Self { style, is_vector: names.is_some(), ..Self::default() };
        let ids: Vec<usize> = names.iter().flatten().map(|name| cells.id(name)).collect();
        for (items, text) in lists.iter().zip(texts) {
            let labels = match items {
                None => vec![cells.id(if places.is_empty() { text } else { "" })],
                Some(items) if !cells.is_vector => items.iter().map(|item| cells.id(item)).collect(),
                Some(items) => {
                    let (mut labels, mut is_clear) = (Vec::new(), true);
                    for (item, &label) in items.iter().zip(&ids) {
                        let bit = bits.get(item);
                        labels.extend((bit == Some(true)).then_some(label));
                        is_clear &= bit.is_some();
                    }
                    cells.unclear.extend((!is_clear).then_some(cells.of_cell.len()));
                    labels
                }
            };
            cells.of_cell.push(labels);
        }
        cells
    }

    pub fn is_one_each(&self) -> bool {
        self.of_cell.iter().all(|labels| labels.len() == 1)
    }

    /// The same cells with one label each, which `choose` makes of a cell's number and its labels.
    pub fn narrowed<'a>(&'a self, choose: impl Fn(usize, &[&'a str]) -> &'a str) -> Self {
        let labels = |ids: &Vec<usize>| ids.iter().map(|&id| self.labels[id].as_str()).collect::<Vec<_>>();
        let chosen: Vec<&str> = self.of_cell.iter().enumerate().map(|(cell, ids)| choose(cell, &labels(ids))).collect();
        Self::read(&chosen, LabelStyle::default(), &[])
    }
}

/// `None` if all are blank.
fn cells_of_row(text: &str) -> Option<Vec<Cow<'_, str>>> {
    let cells: Vec<Cow<str>> = text.split(CELL_END).map(|cell| cell.trim().into()).collect();
    cells.iter().any(|cell| !cell.is_empty()).then_some(cells)
}

/// What each distinct item of the vectors stands for, but for the plain 0 and 1.
struct Bits<'a>(HashMap<&'a str, Option<bool>>);

impl<'a> Bits<'a> {
    /// Columns filled in by hand also have blanks, ticks and words.
    fn of(items: impl Iterator<Item = &'a Cow<'a, str>>, are_columns: bool) -> Self {
        const MOST_SPELLINGS: usize = 1000;
        let (mut keys, mut has_zero) = (HashMap::default(), false);
        for item in items {
            has_zero |= item == "0";
            if !["0", "1"].contains(&&**item) && keys.len() < MOST_SPELLINGS {
                keys.entry(&**item).or_insert_with(|| raw_key(item));
            }
        }
        has_zero |= keys.values().any(|key| key == "0");
        let bit = |key: &str| match key {
            "0" | "1" => Some(key == "1"),
            _ if !are_columns => None,
            "" => Some(false),
            "-1" => (!has_zero).then_some(false),
            "x" | "X" | "✓" | "√" => Some(true),
            _ => yes_or_no(key).filter(|_| !cell::is_missing(key)),
        };
        Self(keys.iter().map(|(&item, key)| (item, bit(key))).collect())
    }

    fn get(&self, item: &str) -> Option<bool> {
        match item {
            "0" | "1" => Some(item == "1"),
            _ => *self.0.get(item)?,
        }
    }
}

/// `None` unless all lists are 0/1 vectors of one length.
fn vector_length(lists: &[Option<Vec<Cow<str>>>], bits: &Bits) -> Option<usize> {
    let length = lists.iter().flatten().next()?.len();
    let is_vector = |items: &Vec<Cow<str>>| items.len() == length && items.iter().all(|item| bits.get(item).is_some());
    (length > 1 && lists.iter().flatten().all(is_vector)).then_some(length)
}
