//! The labels in each distinct cell: one, or a list of them.

use super::notes::Notes;
use super::{Columns, LabelTask, TextColumn};
use crate::detect::distinguishing_parts;
use crate::limits;
use crate::problem::{Cause, Finding};
use crate::spelling;
use crate::table::cell;
use std::borrow::Cow;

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
}

impl Cells {
    fn id(&mut self, raw: &str) -> usize {
        *self.ids.entry(spelling::plain(raw)).or_insert_with_key(|label| {
            self.labels.push(label.clone());
            self.labels.len() - 1
        })
    }

    #[inline(never)]
    fn read(column: &TextColumn, texts: &[Cow<str>], lists: bool, separator: Option<char>) -> Self {
        let mut cells = Self::default();
        let listed = texts.iter().map(|text| {
            let parts = || {
                let parts: Vec<&str> = text.split(separator?).map(str::trim).filter(|part| !part.is_empty()).collect();
                (!parts.is_empty() && !cell::is_missing(text)).then_some(parts)
            };
            cell::items(text.trim()).filter(|_| lists || column.titles.len() > 1).or_else(parts)
        });
        let listed: Vec<Option<Vec<&str>>> = listed.collect();
        let bit = |item: &&str| match *item {
            "0" => Some(false),
            "1" => Some(true),
            item => ["0", "1"].iter().position(|digit| *digit == spelling::raw_key(item)).map(|digit| digit == 1),
        };
        let length = listed.iter().flatten().next().map_or(0, Vec::len);
        cells.is_vector = length > 1
            && listed
                .iter()
                .flatten()
                .all(|items| items.len() == length && items.iter().all(|item| bit(item).is_some()));
        if cells.is_vector {
            let titles: Vec<&str> =
                column.titles.iter().map(String::as_str).filter(|title| !title.starts_with('[')).collect();
            let names = if titles.len() == length {
                distinguishing_parts(&titles, |_| false)
            } else {
                (0..length).map(|at| at.to_string()).collect()
            };
            let places: Vec<usize> = names.iter().map(|name| cells.id(name)).collect();
            for (items, text) in listed.iter().zip(texts) {
                let set = items.as_ref().map(|items| {
                    items
                        .iter()
                        .zip(&places)
                        .filter(|(item, _)| bit(item) == Some(true))
                        .map(|(_, &label)| label)
                        .collect()
                });
                let set = set.unwrap_or_else(|| vec![cells.id(text)]);
                cells.of_spelling.push(set);
            }
            return cells;
        }
        for (items, text) in listed.into_iter().zip(texts) {
            let set = items.unwrap_or(vec![text]).into_iter().map(|item| cells.id(item)).collect();
            cells.of_spelling.push(set);
        }
        cells
    }

    fn is_one_each(&self) -> bool {
        self.of_spelling.iter().all(|labels| labels.len() == 1)
    }
}

/// The cells of the truth and of the prediction, and whether they are sets of labels.
pub(super) fn read(columns: &Columns, task: Option<LabelTask>, notes: &mut Notes) -> Result<([Cells; 2], bool), Cause> {
    let sides = [&columns.truth, &columns.prediction];
    let mut texts = sides.map(|side| side.spellings.texts().take(limits::CLASSES * 200).collect::<Vec<_>>());
    if are_ratios(texts.iter().flatten().map(|text| text.trim())) {
        texts.iter_mut().flatten().for_each(|text| *text = text.replace(':', "∶").into());
    }
    let all = || texts.iter().flatten().map(|text| text.trim());
    // `(a)` and `[0, 10)` may be names; a list is in square brackets or braces, or is a tuple among tuples.
    let is_list = |text: &str| {
        cell::items(text).is_some_and(|items| items.len() != 1 || !text.starts_with('(') || text.ends_with(",)"))
    };
    let lists = !columns.keep_order && all().any(is_list) && !looks_like_names(all());
    let plain = all().filter(|text| !(cell::is_missing(text) || lists && is_list(text)));
    let separator = match task {
        _ if columns.keep_order => None,
        None => spelling::list_separator(plain),
        Some(LabelTask::Multilabel) => spelling::list_separator(plain.clone()).or(['|', ';', '；', '、', ',', '，']
            .into_iter()
            .find(|&mark| plain.clone().any(|text| text.contains(mark)))),
        Some(_) => None,
    };
    let read = |lists, separator| [0, 1].map(|side| Cells::read(sides[side], &texts[side], lists, separator));
    let mut cells = read(lists, separator);
    for ((cells, side), texts) in cells.iter().zip(sides).zip(&texts) {
        if let Some(spelling) = cells
            .of_spelling
            .iter()
            .position(|labels| labels.len() > 1 && labels.iter().any(|&label| cells.labels[label] == "..."))
        {
            return Err(Cause::ElidedList {
                line: side.rows_where(|id| id == spelling).first().map_or(0, |&row| columns.place(row).line),
            });
        } else if cells.labels.len() > limits::CLASSES * 5 || texts.len() < side.spellings.count() {
            return Err(Cause::NotLabels { column: side.titles[0].clone(), distinct: side.spellings.count() });
        }
    }
    // A set holds no label twice: these are a sentence's tags, or a batch.
    let repeats = |labels: &&Vec<usize>| labels.iter().skip(1).any(|label| *label == labels[0]);
    if task.is_none() && cells[0].of_spelling.iter().filter(repeats).count() * 3 > cells[0].of_spelling.len() {
        return Err(Cause::Sequences { column: columns.truth.titles[0].clone() });
    }
    // The same number of guesses for every single true label are the top few, the best first.
    let mut guesses = cells[1].of_spelling.iter().map(Vec::len).filter(|&count| count > 1);
    let is_top_few = task != Some(LabelTask::Multilabel)
        && !cells[1].is_vector
        && cells[0].is_one_each()
        && guesses.clone().count() * 10 > cells[1].of_spelling.len() * 8
        && guesses.next().is_some_and(|first| guesses.all(|count| count == first));
    if is_top_few {
        let firsts: Vec<Cow<str>> = cells[1]
            .of_spelling
            .iter()
            .map(|labels| labels.first().map_or("", |&first| &cells[1].labels[first]).into())
            .collect();
        cells[1] = Cells::read(&TextColumn::default(), &firsts, false, None);
        notes.on_file(Finding::FirstOfSeveral);
    }
    let one_each = cells.iter().all(Cells::is_one_each);
    // One-hot truth beside independent probabilities, rather than a softmax, is multilabel in which no row happens to have two.
    let is_sigmoid = || {
        let sums =
            (0..columns.rows().min(1000)).map(|row| columns.scores.iter().map(|scores| scores[row]).sum::<f64>());
        let are_probabilities =
            columns.scores.iter().all(|scores| scores.iter().take(1000).all(|score| !(*score < 0.0 || *score > 1.0)));
        cells[0].is_vector
            && columns.prediction.titles.is_empty()
            && are_probabilities
            && sums.clone().filter(|sum| (sum - 1.0).abs() > 0.03).count() * 10 > sums.count()
    };
    let is_multilabel = task.map_or_else(|| !one_each || is_sigmoid(), |task| task == LabelTask::Multilabel);
    if !is_multilabel && !one_each {
        // Each combination is then a class of its own.
        cells = [0, 1].map(|side| Cells::read(&TextColumn::default(), &texts[side], false, None));
    }
    Ok((cells, is_multilabel))
}

/// Weka gives each class one number, as in `2:yes`. Names such as `1:1`, `1:2` and `2:1` do not pair off so, and take
/// the ratio sign to be kept whole.
fn are_ratios<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let is_numbered = |(number, name): &(&str, &str)| number.parse::<u32>().is_ok() && *name != "?";
    let pairs: foldhash::HashSet<_> = texts.filter_map(|text| text.split_once(':')).filter(is_numbered).collect();
    let (numbers, names): (foldhash::HashSet<_>, foldhash::HashSet<_>) = pairs.iter().copied().unzip();
    names.len() < pairs.len() || (numbers.len() < pairs.len() && names.iter().all(|name| name.parse::<u32>().is_ok()))
}

/// Intervals such as `[0, 10]` beside `(10, 20]`, or a few bracketed names such as `[UNK]` among plain ones.
fn looks_like_names<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_half_open =
        |text: &str| (text.starts_with('(') && text.ends_with(']')) || (text.starts_with('[') && text.ends_with(')'));
    let mut lists = texts.clone().filter_map(cell::items);
    let is_unknown_name = |items: Vec<&str>| matches!(items[..], [name] if name.starts_with(char::is_alphabetic) && !texts.clone().take(1000).any(|text| text == name));
    texts.clone().any(is_half_open)
        || (lists.clone().count() * 2 < texts.clone().count()
            && !texts.clone().any(|text| text.contains(['\'', '"']))
            && lists.all(is_unknown_name))
}
