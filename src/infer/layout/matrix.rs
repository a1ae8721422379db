//! Finds a confusion matrix that is already counted, among a file's first rows.

use super::frame::is_index_name;
use super::heading::{filled, is_rule};
use super::outcomes;
use crate::cell;
use crate::infer::values::raw_key;
use crate::infer::vocabulary::{Header, Word, distinguishing_parts};
use crate::read::{Format, Line, Top};
use foldhash::HashSet;
use std::ops::RangeInclusive;

/// The rows' labels are among so many columns.
const COLUMNS_TRIED: usize = 24;
const MOST_FOUND: usize = 40;

pub struct MatrixPlace {
    pub top: Top,
    pub(super) header_line: Option<u32>,
    /// Of the rows of counts.
    pub(super) lines: RangeInclusive<u32>,
    pub(super) labels: RowNames,
    /// The columns of counts, margins and all, each with its name.
    pub(super) columns: Vec<(usize, String)>,
    /// `None` where the file does not say.
    pub(super) rows_are_truth: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowNames {
    InColumn(usize),
    /// The rows are in the order of the columns.
    AsColumns,
    /// The columns are in the order of the rows, whose labels are in this column.
    ForColumns(usize),
    /// Nothing names the classes.
    None,
    /// The file gives TN, FP, FN and TP by name.
    Outcomes([f64; 4]),
}

pub(super) fn is_blank_count(text: &str) -> bool {
    matches!(text, "" | "-" | ".")
}

pub(super) fn is_count(text: &str) -> bool {
    is_blank_count(text)
        || [',', ' ']
            .into_iter()
            .any(|mark| cell::grouped_number(text.as_bytes(), mark).is_some_and(|count| count >= 0.0))
}

pub(super) fn at(cells: &[String], column: usize) -> &str {
    cells.get(column).map_or("", String::as_str)
}

/// Whether a row goes on with counts under the first two of `columns`.
pub(super) fn holds_counts(cells: &[String], columns: &[(usize, String)]) -> bool {
    columns.iter().take(2).all(|(column, _)| is_count(at(cells, *column)))
        && columns.iter().any(|(column, _)| !at(cells, *column).is_empty())
}

impl MatrixPlace {
    /// As the page writes what the user has typed.
    pub(super) fn typed(top: &Top) -> Self {
        let columns = top.lines[0].1.iter().cloned().enumerate().skip(1).collect();
        Self { rows_are_truth: Some(true), ..Self::new(top, Some(1), 2, RowNames::InColumn(0), columns) }
    }

    pub fn format(&self) -> Format {
        let header_line = self.top.file.keys().is_none().then(|| self.header_line.unwrap_or(0));
        Format { sheet: self.top.sheet.clone(), header_line, ..self.top.file.format() }
    }

    pub(super) fn size(&self) -> usize {
        self.columns.len()
    }

    /// All that there are, in the order in which they are read. Those that hold shares come last.
    pub(super) fn find(top: &Top, header_line: Option<u32>) -> Vec<Self> {
        if let Some(counts) = outcomes::find(top) {
            return vec![Self {
                rows_are_truth: Some(true),
                ..Self::new(top, None, 0, RowNames::Outcomes(counts), Vec::new())
            }];
        }
        let keys = top.file.keys().filter(|keys| keys.iter().any(|key| !key.is_empty())).map(|keys| (0, keys.to_vec()));
        let lines: Vec<&Line> = keys.iter().chain(&top.lines).filter(|(_, cells)| !is_rule(cells)).collect();
        let headers = (0..lines.len()).filter(|&row| header_line.is_none_or(|line| line == lines[row].0));
        let places =
            headers.flat_map(|row| (0..COLUMNS_TRIED).flat_map(move |column| [0, 1].map(|shift| (row, column, shift))));
        let mut found: Vec<(usize, Self)> = places
            .filter_map(|(row, column, shift)| Self::labelled(top, &lines, row, column, shift))
            .take(MOST_FOUND)
            .collect();
        // Of two ways to read the same cells, the one in which more classes are named on both sides.
        found.sort_by_key(|(in_both, _)| usize::MAX - in_both);
        let mut places: Vec<Self> = Vec::new();
        for (_, place) in found {
            places.extend(places.iter().all(|other| !other.overlaps(&place)).then_some(place));
        }
        places.sort_by_key(|place| (!place.is_whole(), place.corner()));
        if places.is_empty() { Self::unlabelled(top, &lines).into_iter().collect() } else { places }
    }

    fn new(
        top: &Top,
        header_line: Option<u32>,
        first_line: u32,
        labels: RowNames,
        columns: Vec<(usize, String)>,
    ) -> Self {
        Self { top: top.clone(), header_line, lines: first_line..=u32::MAX, labels, columns, rows_are_truth: None }
    }

    fn overlaps(&self, other: &Self) -> bool {
        let shares_a_column =
            self.columns.iter().any(|(column, _)| other.columns.iter().any(|(each, _)| each == column));
        shares_a_column && self.lines.start() <= other.lines.end() && other.lines.start() <= self.lines.end()
    }

    /// Whether its first cells are counts, and not shares.
    pub(super) fn is_whole(&self) -> bool {
        let first_rows: Vec<&Line> =
            self.top.lines.iter().filter(|(line, _)| self.lines.contains(line)).take(2).collect();
        are_whole(&first_rows, &self.columns[..self.columns.len().min(2)])
    }

    /// Whether its corner or its title does, other than in a figure such as `Accuracy: 85%`.
    pub(super) fn speaks_of_percent(&self) -> bool {
        let (line, column) = self.corner();
        let above = self.top.lines.iter().filter(|(each, _)| *each < line).rev().take(2);
        above.flat_map(|(_, cells)| cells.iter().take(column)).any(|text| {
            let header = Header::of(text);
            header.has(Word::Percent) && !header.has(Word::Metric) && !text.contains(char::is_numeric)
        })
    }

    /// The line and the column of its first count.
    pub(super) fn corner(&self) -> (u32, usize) {
        (*self.lines.start(), self.columns.first().map_or(0, |(column, _)| *column))
    }

    /// With its header in `lines[row]`, set `shift` cells to the left as R prints it, and labels in `column`.
    /// Also gives the number of classes that both name.
    fn labelled(top: &Top, lines: &[&Line], row: usize, column: usize, shift: usize) -> Option<(usize, Self)> {
        let (header_line, header) = lines[row];
        let index_name = lines.get(row + 1).map(|(_, cells)| cells).filter(|cells| is_index_name(cells, usize::MAX));
        let body = lines.get(row + 1 + usize::from(index_name.is_some())..)?;
        let (first_line, first) = body.first()?;
        let name = |column: usize| column.checked_sub(shift).map_or("", |column| at(header, column));
        let corner = name(column);
        if (shift == 1 && header.len() + 1 != first.len())
            || cell::number(corner.as_bytes()).is_some()
            || at(first, column).is_empty()
        {
            return None;
        }
        let is_part = |column: &usize| {
            is_count(at(first, *column)) && !(name(*column).is_empty() && at(first, *column).is_empty())
        };
        let columns: Vec<(usize, String)> =
            (column + 1..).take_while(is_part).map(|column| (column, name(column).to_owned())).collect();
        if columns.len() < 2 || columns[..2].iter().any(|(_, name)| name.is_empty()) {
            return None;
        }
        let counted: Vec<&Line> = body.iter().copied().take_while(|(_, cells)| holds_counts(cells, &columns)).collect();
        // After an empty line, another matrix may follow.
        let is_apart =
            |next: usize| counted[next].0 > counted[next - 1].0 + 1 && next >= 2 && counted[1].0 == counted[0].0 + 1;
        let rows = &counted[..(1..counted.len()).find(|&next| is_apart(next)).unwrap_or(counted.len())];
        let row_labels: Vec<&str> =
            rows.iter().map(|(_, cells)| at(cells, column)).filter(|label| !label.is_empty()).collect();
        let column_labels: Vec<&str> =
            columns.iter().map(|(_, name)| name.as_str()).filter(|name| !name.is_empty()).collect();
        let repeats = row_labels.iter().collect::<HashSet<_>>().len() < row_labels.len()
            || column_labels.iter().collect::<HashSet<_>>().len() < column_labels.len();
        if repeats || !(2..=columns.len() * 2 + 2).contains(&row_labels.len()) {
            return None;
        }
        let [row_keys, column_keys] = [&row_labels, &column_labels]
            .map(|labels| classes_in(labels).iter().map(|class| raw_key(class)).collect::<HashSet<_>>());
        let in_both = row_keys.intersection(&column_keys).count();
        let classes = |labels: &[&str]| labels.iter().filter(|label| !names_a_margin(label)).count();
        // With no class in common, it must be all that there is.
        let is_square = row <= 1
            && column <= 1
            && row_labels.len() == column_labels.len()
            && rows.len() == body.len()
            && filled(first) <= columns.len() + 1;
        let is_plain_square = is_square && !column_labels.iter().any(|name| names_a_role(name) || names_a_margin(name));
        let labels = match () {
            () if in_both > 1 && in_both * 10 >= classes(&row_labels).min(classes(&column_labels)) * 7 => {
                RowNames::InColumn(column)
            }
            () if shared_axis(&row_labels)
                .zip(shared_axis(&column_labels))
                .is_some_and(|(rows, columns)| rows != columns) =>
            {
                RowNames::InColumn(column)
            }
            // pandas numbers the side of a matrix that was given no names.
            () if is_plain_square && count_up(&row_labels) && (corner.is_empty() || corner.starts_with("Unnamed")) => {
                RowNames::AsColumns
            }
            () if is_square && count_up(&column_labels) && in_both == 0 && are_whole(rows, &columns) => {
                RowNames::ForColumns(column)
            }
            // The two sides may have other names for the classes, which are then paired.
            () if is_square
                && are_whole(rows, &columns)
                && (shared_axis(&column_labels).is_some() || is_plain_square)
                && !row_labels.iter().any(|label| is_count(label)) =>
            {
                RowNames::InColumn(column)
            }
            () => return None,
        };
        let above = row.checked_sub(1).map_or(&[][..], |above| &lines[above].1);
        let over_counts = above.iter().skip(if filled(above) > 1 { column + 1 } else { 0 });
        let caption = over_counts.filter(|text| Header::of(text).all_known).find_map(|text| axis_of(text));
        let side = rows
            .iter()
            .flat_map(|(_, cells)| cells.iter().take(column))
            .chain(index_name.map(|cells| &cells[0]))
            .find_map(|text| axis_of(text));
        // In `actual \ predicted`, the rows come first.
        let corner = corner.split(['/', '\\', ' ', '|', '_']).find_map(axis_of);
        let rows_are_truth = shared_axis(&row_labels)
            .or(side)
            .or(shared_axis(&column_labels).map(|truth| !truth))
            .or(corner)
            .or(caption.map(|truth| !truth));
        let header_line = Some(*header_line).filter(|&line| line > 0);
        // Unless it runs on past the rows at hand.
        let last_line = rows.last().map(|(line, _)| *line).filter(|_| rows.len() < body.len()).unwrap_or(u32::MAX);
        Some((
            in_both,
            Self { rows_are_truth, lines: *first_line..=last_line, ..Self::new(top, header_line, 0, labels, columns) },
        ))
    }

    /// A square of numbers and nothing else, with the classes' names above it, beside it or nowhere.
    fn unlabelled(top: &Top, lines: &[&Line]) -> Option<Self> {
        let lines = &lines[lines.iter().position(|(_, cells)| filled(cells) > 1)?..];
        let last = &lines.last()?.1;
        let mut used: Vec<usize> =
            (0..last.len()).filter(|&column| lines.iter().any(|(_, cells)| !at(cells, column).is_empty())).collect();
        let is_labelled = used.len() > 2 && lines.iter().all(|(_, cells)| !is_count(at(cells, used[0])));
        let label_column = is_labelled.then(|| used.remove(0));
        // The header may keep a corner that the rows lack.
        let shift = usize::from(lines[0].1.len() == last.len() + 1 && lines[0].1[0].is_empty());
        let names: Vec<&str> = used.iter().map(|&column| at(&lines[0].1, column + shift)).collect();
        // pandas heads a bare matrix with 0, 1, 2, which looks like one more row.
        let mut sorted = names.clone();
        cell::sort_naturally(&mut sorted);
        let is_headed =
            !names.iter().all(|name| is_count(name)) || (lines.len() == used.len() + 1 && count_up(&sorted));
        let body = &lines[usize::from(is_headed)..];
        let columns: Vec<(usize, String)> = used
            .iter()
            .zip(&names)
            .map(|(&column, &name)| (column, if is_headed { name } else { "" }.to_owned()))
            .collect();
        let could_be_square =
            if top.is_all { body.len() == used.len() } else { body.len() < used.len() && are_whole(body, &columns) };
        let holds_counts = body
            .iter()
            .all(|(_, cells)| cells.len() <= last.len() && used.iter().all(|&column| is_count(at(cells, column))));
        let are_classes =
            !names.iter().any(|name| names_a_role(name) || Header::of(name).has(Word::Metric)) && !is_labelled;
        let labels = match label_column {
            _ if used.len() < 2 || !could_be_square || !holds_counts || (is_headed && !are_classes) => return None,
            Some(column) => RowNames::ForColumns(column),
            None if is_headed => RowNames::AsColumns,
            None => RowNames::None,
        };
        let header_line = is_headed.then_some(lines[0].0).filter(|&line| line > 0);
        let rows_are_truth = shared_axis(&names).filter(|_| is_headed).map(|truth| !truth);
        Some(Self { rows_are_truth, ..Self::new(top, header_line, body.first()?.0, labels, columns) })
    }
}

fn are_whole(rows: &[&Line], columns: &[(usize, String)]) -> bool {
    rows.iter().all(|(_, cells)| {
        columns
            .iter()
            .all(|(column, _)| cell::number(at(cells, *column).as_bytes()).is_none_or(|count| count.fract() == 0.0))
    })
}

/// From 0 or from 1, as pandas and R number things, with R's `V` or `X` before them.
fn count_up(labels: &[&str]) -> bool {
    let numbers = || labels.iter().map(|label| label.trim_start_matches(['V', 'X']).parse::<usize>().ok());
    [0, 1].into_iter().any(|start| numbers().eq((start..start + labels.len()).map(Some)))
}

/// Whether a row or column by this name may hold totals or metrics.
pub(super) fn names_a_margin(label: &str) -> bool {
    let header = Header::of(label);
    // `10-20%` is a class.
    let is_metric = header.any(&[Word::Metric, Word::Percent]) && !label.contains(char::is_numeric);
    header.has(Word::Total)
        || is_metric
        || label.split(|c: char| !c.is_alphanumeric()).any(|word| word.eq_ignore_ascii_case("f1"))
}

/// `cat` and `dog` from `Actual cat` and `Actual dog`.
pub(super) fn classes_in(labels: &[&str]) -> Vec<String> {
    let worded: Vec<&str> = labels.iter().copied().filter(|label| axis_of(label).is_some()).collect();
    let is_class =
        |part: &str| !Header::of(part).any(&[Word::Truth, Word::Prediction, Word::Filler]) && part.chars().count() > 1;
    let mut parts =
        shared_axis(labels).map(|_| distinguishing_parts(&worded, is_class)).unwrap_or_default().into_iter();
    labels.iter().map(|&label| axis_of(label).and_then(|_| parts.next()).unwrap_or_else(|| label.to_owned())).collect()
}

/// Whether the labels stand for the truth, if all but the margins' stand for that or all for the predictions.
fn shared_axis(labels: &[&str]) -> Option<bool> {
    let axis = axis_of(labels.first()?)?;
    let is_alike = |label: &&str| axis_of(label) == Some(axis) || label.is_empty() || names_a_margin(label);
    // `True` and `real` are classes too.
    (labels.iter().all(is_alike) && labels.iter().filter(|label| axis_of(label).is_some()).count() > 1).then_some(axis)
}

/// Whether a name stands for the truth, if it stands for that or for the predictions.
fn axis_of(name: &str) -> Option<bool> {
    let header = Header::of(name);
    // In `Predicted True`, the first word names the axis.
    let first = || Header::of(name.split([' ', '_', ':']).next().unwrap_or_default());
    let is_mapped = header.has(Word::Mapped) && header.all_known;
    (header.any(&[Word::Truth, Word::Prediction]) || is_mapped)
        .then(|| header.has(Word::Truth) || first().has(Word::Truth))
}

fn names_a_role(name: &str) -> bool {
    let header = Header::of(name);
    header.all_known
        && header.any(&[Word::Truth, Word::Label, Word::Prediction, Word::Score, Word::Id])
        && !["no", "true"].contains(&&*name.to_lowercase())
}
