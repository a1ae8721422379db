//! Whether the cells of truth and prediction hold one label each, or sets of labels.

use super::{PREDICTION, TRUTH};
use crate::cell;
use crate::dataset::{Columns, Note, Origin, TextColumn};
use crate::infer::values::{CellLabels, LabelStyle, answer_in, denied_in, key, part_of_name, raw_key};
use crate::infer::vocabulary::distinguishing_parts;
use crate::limits;
use crate::problem::{Cause, Finding};
use crate::settings::{LabelTask, Roles};
use foldhash::{HashMap, HashSet};

/// A column with more distinct cells, or more labels in them, holds something else.
const MOST_SPELLINGS: usize = limits::CLASSES * 200;
const MOST_LABELS: usize = limits::CLASSES * 5;
/// Rows that tell independent probabilities from a softmax.
const ROWS_SUMMED: usize = 1000;

/// The cells of the truth and of the prediction, and whether they are sets of labels.
pub fn read(
    columns: &Columns,
    roles: &Roles,
    task: Option<LabelTask>,
    notes: &mut Vec<Note>,
) -> Result<([CellLabels; 2], bool), Cause> {
    let sides = [&columns.truth, &columns.prediction];
    let spellings = sides.map(|side| side.spellings.texts().take(MOST_SPELLINGS + 1).collect::<Vec<_>>());
    let mut texts = spellings.each_ref().map(|texts| texts.iter().map(|text| &**text).collect::<Vec<_>>());
    if let Some(part) = roles.truth_part {
        texts[TRUTH].iter_mut().for_each(|path| *path = part_of_name(path, part));
    }
    if roles.answer_ends_text {
        let classes: HashMap<String, &str> = texts[TRUTH].iter().rev().map(|&text| (raw_key(text), text)).collect();
        let is_class = |key: &str| classes.contains_key(key);
        let labelled =
            || classes.iter().filter(|(_, name)| !cell::is_missing(name) || name.eq_ignore_ascii_case("none"));
        let is_binary = labelled().count() == 2;
        for text in &mut texts[PREDICTION] {
            let answer = answer_in(text, &is_class);
            // Of two classes, to deny one is to name the other.
            let denied = denied_in(answer, &is_class).filter(|_| is_binary).map(key);
            *text =
                denied.and_then(|denied| labelled().find(|(key, _)| **key != denied)).map_or(answer, |(_, name)| name);
        }
    }
    let (places, are_sets) = (place_names(sides), task.map(|task| task == LabelTask::Multilabel));
    let styles = match columns.origin {
        Origin::Typed => return Ok((texts.each_ref().map(|texts| CellLabels::verbatim(texts)), false)),
        Origin::Matrix => Default::default(),
        Origin::Rows => LabelStyle::of(
            [TRUTH, PREDICTION].map(|side| if places[side].is_empty() { &texts[side][..] } else { &[] }),
            are_sets,
        ),
    };
    let [truth, mut prediction] =
        [TRUTH, PREDICTION].map(|side| CellLabels::read(&texts[side], styles[side], &places[side]));
    check_labels(&truth, &columns.truth, columns)?;
    check_labels(&prediction, &columns.prediction, columns)?;
    if task.is_none() && are_sequences(&truth, columns) {
        return Err(Cause::Sequences { column: columns.truth.titles[0].clone() });
    }
    if are_sets != Some(true) && truth.is_one_each() && are_top_few(&prediction) {
        prediction = prediction.narrowed(|_, labels| labels.first().unwrap_or(&""));
        notes.push(Finding::FirstOfSeveral.into());
    }
    let is_multilabel = are_sets.unwrap_or_else(|| {
        let is_listed = truth.is_vector
            || texts[TRUTH].iter().any(|text| styles[TRUTH].brackets && styles[TRUTH].items(text).is_some());
        // One-hot truth beside a sigmoid's scores is multilabel in which no row happens to have two labels.
        !truth.is_one_each()
            || (!prediction.is_one_each() && (is_listed || are_often_several(&prediction, &columns.prediction)))
            || (truth.is_vector && !columns.has_predictions() && are_independent(columns))
    });
    if is_multilabel || (truth.is_one_each() && prediction.is_one_each()) {
        return Ok(([truth, prediction], is_multilabel));
    }
    // Each combination is then a class of its own.
    let narrow = |(side, cells): (usize, CellLabels)| {
        let names: Vec<String> = cells
            .of_cell
            .iter()
            .map(|ids| ids.iter().map(|&id| cells.labels[id].as_str()).collect::<Vec<_>>().join(" + "))
            .collect();
        let whole = |cell: usize| {
            if cells.is_vector || cells.of_cell[cell].len() < 2 { names[cell].as_str() } else { texts[side][cell] }
        };
        if cells.is_one_each() {
            cells
        } else {
            CellLabels::read(&(0..names.len()).map(whole).collect::<Vec<_>>(), LabelStyle::default(), &[])
        }
    };
    Ok(([(TRUTH, truth), (PREDICTION, prediction)].map(narrow), false))
}

/// Where each label has a column: its name, or else its number. Predictions under other names take the truth's.
fn place_names(sides: [&TextColumn; 2]) -> [Vec<String>; 2] {
    let [truth, prediction] = sides.map(|side| {
        // A column with no name has its letter in brackets for a title.
        let names: Vec<&str> = side.titles.iter().map(String::as_str).filter(|title| !title.starts_with('[')).collect();
        match side.titles.len() {
            0 | 1 => Vec::new(),
            all if all == names.len() => distinguishing_parts(&names, |_| false),
            all => (0..all).map(|at| at.to_string()).collect(),
        }
    });
    let keys = |names: &[String]| names.iter().map(|name| key(name)).collect::<HashSet<_>>();
    if truth.len() == prediction.len() && keys(&truth) != keys(&prediction) {
        [truth.clone(), truth]
    } else {
        [truth, prediction]
    }
}

/// Refuses lists that were printed with `...`, and columns of ids or free text.
fn check_labels(cells: &CellLabels, column: &TextColumn, columns: &Columns) -> Result<(), Cause> {
    let distinct = column.spellings.count();
    if cells.labels.len() > MOST_LABELS || distinct > MOST_SPELLINGS {
        return Err(Cause::NotLabels { column: column.titles[0].clone(), distinct });
    }
    let is_elided = |labels: &Vec<usize>| labels.len() > 1 && labels.iter().any(|&label| cells.labels[label] == "...");
    let Some(spelling) = cells.of_cell.iter().position(is_elided) else { return Ok(()) };
    let line = column.rows_where(|id| id == spelling).first().map_or(0, |&row| columns.place(row).line);
    Err(Cause::ElidedList { line })
}

/// A set holds no label twice, but a sentence's tags and a batch do. A whole run of 0s and 1s is far longer than the table.
fn are_sequences(cells: &CellLabels, columns: &Columns) -> bool {
    let repeats = |labels: &&Vec<usize>| labels.iter().collect::<HashSet<_>>().len() < labels.len();
    let lists = || cells.of_cell.iter().filter(|labels| labels.len() > 1).take(1000);
    let is_run = cells.is_vector
        && columns.scores.is_empty()
        && cells.of_cell.iter().all(|ones| ones.len() * 20 > cells.labels.len())
        && columns.truth.titles.len() == 1
        && cells.labels.len() > 20.max(2 * columns.rows());
    (is_run && !cells.is_one_each()) || lists().filter(repeats).count() * 3 > cells.of_cell.len().min(1000)
}

/// The same number of guesses in nearly every cell are the top few, the best first.
fn are_top_few(cells: &CellLabels) -> bool {
    let mut lengths = cells.of_cell.iter().map(Vec::len).filter(|&length| length > 1);
    !cells.is_vector
        && lengths.clone().count() * 10 > cells.of_cell.len() * 8
        && lengths.next().is_some_and(|first| lengths.all(|length| length == first))
}

/// Beside one true label, a rare answer of several is only a wrong one.
fn are_often_several(cells: &CellLabels, column: &TextColumn) -> bool {
    column.rows_where(|cell| cells.of_cell[cell].len() > 1).len() * 5 > column.rows()
}

/// Whether the scores are probabilities that often do not sum to 1.
fn are_independent(columns: &Columns) -> bool {
    let rows = 0..columns.rows().min(ROWS_SUMMED);
    let sum = |row: usize| columns.scores.iter().map(|scores| scores[row]).sum::<f64>();
    let far_from_one = rows.clone().filter(|&row| (sum(row) - 1.0).abs() > 0.03).count();
    columns.span.low >= 0.0 && columns.span.high <= 1.0 && far_from_one * 10 > rows.len()
}
