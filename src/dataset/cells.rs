//! Whether the cells of truth and prediction hold one label each, or sets of labels.

use super::cell_labels::{Cells, ListStyle};
use super::notes::Notes;
use super::{Columns, LabelTask, TextColumn};
use crate::cell;
use crate::limits;
use crate::problem::{Cause, Finding};
use crate::spelling;
use std::borrow::Cow;

/// A column with more distinct cells, or more labels in them, holds something else.
const MOST_SPELLINGS: usize = limits::CLASSES * 200;
const MOST_LABELS: usize = limits::CLASSES * 5;
/// Rows that tell independent probabilities from a softmax.
const ROWS_SUMMED: usize = 1000;

/// The cells of the truth and of the prediction, and whether they are sets of labels.
#[inline(never)]
pub(super) fn read(columns: &Columns, task: Option<LabelTask>, notes: &mut Notes) -> Result<([Cells; 2], bool), Cause> {
    let sides = [&columns.truth, &columns.prediction];
    let mut texts = sides.map(|side| side.spellings.texts().take(MOST_SPELLINGS).collect::<Vec<_>>());
    if are_ratios(texts.iter().flatten().map(|text| text.trim())) {
        texts.iter_mut().flatten().for_each(|text| *text = text.replace(':', "∶").into());
    }
    // A ready matrix's classes are taken as they stand.
    let style = if columns.keep_order { ListStyle::default() } else { list_style(&texts, task) };
    let [truth, mut prediction] = [0, 1].map(|side| Cells::read(&texts[side], &sides[side].titles, style));
    check_labels(&truth, &columns.truth, columns)?;
    check_labels(&prediction, &columns.prediction, columns)?;
    if task.is_none() && are_sequences(&truth) {
        return Err(Cause::Sequences { column: columns.truth.titles[0].clone() });
    }
    if task != Some(LabelTask::Multilabel) && truth.is_one_each() && are_top_few(&prediction) {
        prediction = first_of_each(&prediction);
        notes.on_file(Finding::FirstOfSeveral);
    }
    let is_one_each = truth.is_one_each() && prediction.is_one_each();
    let is_multilabel = match task {
        Some(task) => task == LabelTask::Multilabel,
        // One-hot truth beside a sigmoid's scores is multilabel in which no row happens to have two labels.
        None => !is_one_each || (truth.is_vector && columns.prediction.titles.is_empty() && are_independent(columns)),
    };
    if is_multilabel || is_one_each {
        Ok(([truth, prediction], is_multilabel))
    } else {
        // Each combination is then a class of its own.
        Ok((texts.each_ref().map(|texts| Cells::whole(texts)), false))
    }
}

fn list_style(texts: &[Vec<Cow<str>>], task: Option<LabelTask>) -> ListStyle {
    let all = texts.iter().flatten().map(|text| text.trim());
    let brackets = all.clone().any(is_bracketed_list) && !looks_like_names(all.clone());
    let plain = all.filter(|text| !(cell::is_missing(text) || brackets && is_bracketed_list(text)));
    let plain: Vec<&str> = plain.collect();
    let is_used = |mark: &char| plain.iter().any(|text| text.contains(*mark));
    let separator = match task {
        None => spelling::list_separator(plain.iter().copied()),
        // The user has said that there are lists, so less evidence will do.
        Some(LabelTask::Multilabel) => spelling::list_separator(plain.iter().copied())
            .or_else(|| ['|', ';', '；', '、', ',', '，'].into_iter().find(is_used)),
        Some(_) => None,
    };
    ListStyle { brackets, separator }
}

/// `(a)` may be a name, though `(a,)` is a tuple.
fn is_bracketed_list(text: &str) -> bool {
    (text.starts_with('[') && text.ends_with(']'))
        || cell::items(text).is_some_and(|items| items.len() != 1 || !text.starts_with('(') || text.ends_with(",)"))
}

/// Refuses lists that were printed with `...`, and columns of ids or free text.
fn check_labels(cells: &Cells, column: &TextColumn, columns: &Columns) -> Result<(), Cause> {
    let is_elided = |labels: &Vec<usize>| labels.len() > 1 && labels.iter().any(|&label| cells.labels[label] == "...");
    if let Some(spelling) = cells.of_spelling.iter().position(is_elided) {
        let line = column.rows_where(|id| id == spelling).first().map_or(0, |&row| columns.place(row).line);
        return Err(Cause::ElidedList { line });
    }
    let distinct = column.spellings.count();
    if cells.labels.len() > MOST_LABELS || distinct > MOST_SPELLINGS {
        return Err(Cause::NotLabels { column: column.titles[0].clone(), distinct });
    }
    Ok(())
}

/// A set holds no label twice, but a sentence's tags and a batch do.
fn are_sequences(cells: &Cells) -> bool {
    let repeats = |labels: &&Vec<usize>| labels.split_first().is_some_and(|(first, rest)| rest.contains(first));
    cells.of_spelling.iter().filter(repeats).count() * 3 > cells.of_spelling.len()
}

/// The same number of guesses in nearly every cell are the top few, the best first.
fn are_top_few(cells: &Cells) -> bool {
    let mut lengths = cells.of_spelling.iter().map(Vec::len).filter(|&length| length > 1);
    !cells.is_vector
        && lengths.clone().count() * 10 > cells.of_spelling.len() * 8
        && lengths.next().is_some_and(|first| lengths.all(|length| length == first))
}

fn first_of_each(cells: &Cells) -> Cells {
    let first = |labels: &Vec<usize>| labels.first().map_or("", |&first| &cells.labels[first]).into();
    Cells::whole(&cells.of_spelling.iter().map(first).collect::<Vec<_>>())
}

/// Whether the scores are probabilities that often do not sum to 1.
fn are_independent(columns: &Columns) -> bool {
    let rows = 0..columns.rows().min(ROWS_SUMMED);
    let scores = |row: usize| columns.scores.iter().map(move |scores| scores[row]);
    let are_probabilities =
        !rows.clone().flat_map(scores).any(|score| !score.is_nan() && !(0.0..=1.0).contains(&score));
    let far_from_one = rows.clone().filter(|&row| (scores(row).sum::<f64>() - 1.0).abs() > 0.03).count();
    are_probabilities && far_from_one * 10 > rows.len()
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
    let stands_alone = |name: &str| texts.clone().take(1000).any(|text| text == name);
    let is_bracketed_name =
        |items: Vec<&str>| matches!(items[..], [name] if name.starts_with(char::is_alphabetic) && !stands_alone(name));
    let lists = texts.clone().filter_map(cell::items);
    let are_few = || lists.clone().count() * 2 < texts.clone().count();
    let has_quotes = texts.clone().any(|text| text.contains(['\'', '"']));
    texts.clone().any(is_half_open) || (!has_quotes && lists.clone().all(is_bracketed_name) && are_few())
}
