//! The labels in each distinct cell of one column: one, or a list of them.

use crate::cell;
use crate::infer::distinguishing_parts;
use crate::spelling;
use std::borrow::Cow;

/// How a cell gives several labels. By default it does not.
#[derive(Clone, Copy, Default)]
pub struct ListStyle {
    pub brackets: bool,
    pub separator: Option<char>,
}

impl ListStyle {
    /// `None` if the cell is no list.
    fn items(self, text: &str) -> Option<Vec<&str>> {
        let parted = || {
            let parts: Vec<&str> = text.split(self.separator?).map(str::trim).filter(|part| !part.is_empty()).collect();
            (!parts.is_empty() && !cell::is_missing(text)).then_some(parts)
        };
        self.brackets.then(|| cell::items(text.trim())).flatten().or_else(parted)
    }
}

/// One column's distinct cells.
#[derive(Default)]
pub struct Cells {
    /// The distinct labels, as they are shown.
    pub labels: Vec<String>,
    /// For each spelling of a cell, the labels in it.
    pub of_spelling: Vec<Vec<usize>>,
    /// The labels are the places in 0/1 vectors, and count even where no row has them.
    pub is_vector: bool,
    ids: foldhash::HashMap<String, usize>,
    /// In lists the same few spellings come again and again.
    raw_ids: foldhash::HashMap<String, usize>,
}

impl Cells {
    fn id(&mut self, raw: &str) -> usize {
        if let Some(&id) = self.raw_ids.get(raw) {
            return id;
        }
        let id = *self.ids.entry(spelling::plain(raw)).or_insert_with_key(|label| {
            self.labels.push(label.clone());
            self.labels.len() - 1
        });
        self.raw_ids.insert(raw.to_owned(), id);
        id
    }

    /// Each cell as one label, whatever it holds.
    pub fn whole(texts: &[Cow<str>]) -> Self {
        Self::read(texts, &[], ListStyle::default())
    }

    /// There are several `titles` where a column for each label was loaded as one list.
    pub fn read(texts: &[Cow<str>], titles: &[String], style: ListStyle) -> Self {
        let style = ListStyle { brackets: style.brackets || titles.len() > 1, ..style };
        let lists: Vec<Option<Vec<&str>>> = texts.iter().map(|text| style.items(text)).collect();
        let mut cells = Self::default();
        let places: Option<Vec<usize>> =
            vector_length(&lists).map(|length| place_names(titles, length).iter().map(|name| cells.id(name)).collect());
        cells.is_vector = places.is_some();
        for (items, text) in lists.iter().zip(texts) {
            let labels = match (items, &places) {
                (None, _) => vec![cells.id(text)],
                (Some(items), None) => items.iter().map(|item| cells.id(item)).collect(),
                (Some(bits), Some(places)) => bits
                    .iter()
                    .zip(places)
                    .filter(|(item, _)| bit(item) == Some(true))
                    .map(|(_, &label)| label)
                    .collect(),
            };
            cells.of_spelling.push(labels);
        }
        cells
    }

    pub fn is_one_each(&self) -> bool {
        self.of_spelling.iter().all(|labels| labels.len() == 1)
    }
}

fn bit(item: &str) -> Option<bool> {
    let digit = |text: &str| ["0", "1"].iter().position(|digit| *digit == text);
    digit(item).or_else(|| digit(&spelling::raw_key(item))).map(|digit| digit == 1)
}

/// `None` unless all lists are 0/1 vectors of one length.
fn vector_length(lists: &[Option<Vec<&str>>]) -> Option<usize> {
    let length = lists.iter().flatten().next()?.len();
    let is_vector = |items: &Vec<&str>| items.len() == length && items.iter().all(|item| bit(item).is_some());
    (length > 1 && lists.iter().flatten().all(is_vector)).then_some(length)
}

/// The label at each place of a vector: from its column's name, or else its index.
fn place_names(titles: &[String], length: usize) -> Vec<String> {
    // A column with no name has its letter in brackets for a title.
    let names: Vec<&str> = titles.iter().map(String::as_str).filter(|title| !title.starts_with('[')).collect();
    if names.len() == length {
        distinguishing_parts(&names, |_| false)
    } else {
        (0..length).map(|at| at.to_string()).collect()
    }
}
