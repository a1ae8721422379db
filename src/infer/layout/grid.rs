//! Reads a ready matrix whole, and tells its classes from its margins. A total must add up.

use super::MatrixPlace;
use super::heading::is_rule;
use super::matrix::{RowNames, at, classes_in, holds_counts, is_blank_count, names_a_margin};
use crate::cell;
use crate::dataset::{Columns, Origin};
use crate::infer::roles::is_one;
use crate::infer::values::{raw_key, thousands_mark};
use crate::infer::vocabulary::{Header, Word};
use crate::problem::{Cause, Finding, Notice, Obstacle, Place, Question};
use crate::read::Flow;
use crate::settings::{Answer, MatrixChoices};
use foldhash::HashSet;

const ROWS: usize = 0;
const COLUMNS: usize = 1;

struct Grid {
    /// Of the rows, and of the columns.
    names: [Vec<String>; 2],
    is_margin: [Vec<bool>; 2],
    /// The row, the column and the value of each cell that is not 0; NaN for one that is no count.
    cells: Vec<([usize; 2], f64)>,
    /// What is wrong with each of those.
    faults: Vec<([usize; 2], Cause)>,
    rows_are_truth: Option<bool>,
}

/// The matrices added up by their classes' names, the notices, and whether the rows were taken as the truth.
pub fn load_matrices(
    places: &[MatrixPlace],
    choices: &MatrixChoices,
) -> Result<(Columns, Vec<Notice>, bool), Obstacle> {
    let (mut grids, mut notices) = (Vec::new(), Vec::new());
    for (place, file) in places.iter().zip(0..) {
        if let RowNames::Outcomes(counts) = place.labels {
            grids.push(Grid::of_outcomes(counts, choices));
            continue;
        }
        let (mut grid, beside) = Grid::read(place, file)?;
        notices.extend((beside.rows > 0).then_some(beside));
        if !choices.is_typed {
            grid.name_classes(place.labels);
            grid.find_margins(choices)?;
            grid.check_counts(place.speaks_of_percent())?;
            grid.name_bare_classes(place.labels, choices)?;
        }
        grid.rows_are_truth = choices.rows_are_truth.or(grid.rows_are_truth);
        grids.push(grid);
    }
    notices.extend(grids.iter().any(|grid| grid.rows_are_truth.is_none()).then(|| Finding::RowsAreTruth.into()));
    let columns = Columns::of_counts(
        grids.iter().flat_map(Grid::counts),
        if choices.is_typed { Origin::Typed } else { Origin::Matrix },
    );
    if columns.weights.iter().flat_map(|counts| counts.iter()).all(|&count| count == 0.0) {
        return Err(Cause::NoRows.into());
    }
    Ok((columns, notices, grids.first().and_then(|grid| grid.rows_are_truth).unwrap_or(true)))
}

impl Grid {
    fn of_outcomes(counts: [f64; 4], choices: &MatrixChoices) -> Self {
        Self {
            names: [(); 2].map(|()| vec!["0".into(), "1".into()]),
            is_margin: [(); 2].map(|()| vec![false; 2]),
            cells: [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().zip(counts).collect(),
            faults: Vec::new(),
            rows_are_truth: choices.rows_are_truth.or(Some(true)),
        }
    }

    /// Also gives the rows of numbers above and under it.
    fn read(place: &MatrixPlace, file: u32) -> Result<(Self, Notice), Cause> {
        let columns = &place.columns;
        let body = place.top.lines.iter().filter(|(line, _)| place.lines.contains(line)).take(columns.len());
        let mark =
            thousands_mark(body.flat_map(|(_, cells)| columns.iter().map(|(column, _)| at(cells, *column))), true);
        let (mut labels, mut cells, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        let (mut beside, mut has_ended) = (Notice::from(Finding::RowsBesideMatrix), false);
        place.top.scan(&mut |row| {
            let (texts, line) = (row.to_strings(), row.place.line);
            if texts.iter().all(String::is_empty) || is_rule(&texts) || Some(line) == place.header_line {
                return Ok(Flow::Continue);
            }
            has_ended |= place.lines.contains(&line) && !holds_counts(&texts, columns);
            if has_ended || !place.lines.contains(&line) {
                if texts.iter().filter(|text| cell::number(text.as_bytes()).is_some()).count() > 1 {
                    beside.add(Place { file, line });
                }
                return Ok(Flow::Continue);
            }
            for (at_column, text) in columns.iter().map(|(column, _)| at(&texts, *column)).enumerate() {
                let number = || {
                    mark.map_or_else(
                        || cell::number(text.as_bytes()),
                        |mark| cell::grouped_number(text.as_bytes(), mark),
                    )
                };
                let (position, count) =
                    ([labels.len(), at_column], if is_blank_count(text) { Some(0.0) } else { number() });
                let count = count.filter(|count| (0.0..1e15).contains(count)).unwrap_or(f64::NAN);
                faults.extend(count.is_nan().then(|| (position, Cause::BadCount { line, cell: text.to_owned() })));
                cells.extend((count != 0.0).then_some((position, count)));
            }
            // The label of the totals may stand further left.
            let before = if let RowNames::InColumn(column) | RowNames::ForColumns(column) = place.labels {
                column + 1
            } else {
                0
            };
            labels.push(texts.iter().take(before).rfind(|text| !text.is_empty()).cloned().unwrap_or_default());
            Ok(Flow::Continue)
        })?;
        let names = [labels, columns.iter().map(|(_, name)| name.clone()).collect()];
        let is_margin = names.each_ref().map(|names| vec![false; names.len()]);
        Ok((Self { names, is_margin, cells, faults, rows_are_truth: place.rows_are_truth }, beside))
    }

    fn name_classes(&mut self, labels: RowNames) {
        self.names =
            self.names.each_ref().map(|names| classes_in(&names.iter().map(String::as_str).collect::<Vec<_>>()));
        let (from, to) = match labels {
            RowNames::AsColumns => (COLUMNS, ROWS),
            RowNames::ForColumns(_) => (ROWS, COLUMNS),
            RowNames::InColumn(_) | RowNames::None | RowNames::Outcomes(_) => return,
        };
        self.names[to] =
            (0..self.names[to].len()).map(|at| self.names[from].get(at).cloned().unwrap_or_default()).collect();
    }

    fn kept(&self) -> impl Iterator<Item = &([usize; 2], f64)> {
        self.cells.iter().filter(|([row, column], _)| !self.is_margin[ROWS][*row] && !self.is_margin[COLUMNS][*column])
    }

    /// For each line across it: its own cell, the sum of the others, and the largest of them.
    fn beside(&self, axis: usize, line: usize) -> Vec<[f64; 3]> {
        let mut across = vec![[0.0f64; 3]; self.names[1 - axis].len()];
        for (position, count) in self.kept().filter(|(_, count)| !count.is_nan()) {
            let [own, sum, largest] = &mut across[position[1 - axis]];
            if position[axis] == line { *own = *count } else { (*sum, *largest) = (*sum + count, largest.max(*count)) }
        }
        across
    }

    fn adds_up(&self, axis: usize, line: usize) -> bool {
        // The cell where two margins meet may be blank, or hold the accuracy.
        let is_corner = |across: usize, own: f64| {
            names_a_margin(&self.names[1 - axis][across]) && (own == 0.0 || own.fract() != 0.0)
        };
        let is_in_line =
            |(across, &[own, sum, _]): (usize, &[f64; 3])| (own - sum).abs() <= 1e-6 * sum || is_corner(across, own);
        let across = self.beside(axis, line);
        self.is_margin[axis].iter().filter(|is_margin| !**is_margin).count() > 2
            && across.iter().any(|[own, ..]| *own > 0.0)
            && across.iter().enumerate().all(is_in_line)
    }

    fn find_margins(&mut self, choices: &MatrixChoices) -> Result<(), Obstacle> {
        let keys = self.names.each_ref().map(|names| names.iter().map(|name| raw_key(name)).collect::<Vec<_>>());
        let twin = |axis: usize, line: usize| keys[1 - axis].iter().position(|key| *key == keys[axis][line]);
        let is_named = self.names.iter().flatten().any(|name| !name.is_empty());
        let last = |axis: usize| (0..keys[axis].len()).rev().take(8).chain([0]).map(move |line| (axis, line));
        let are_counts = self
            .cells
            .iter()
            .filter(|([row, column], _)| *row < 2 && *column < 2)
            .all(|(_, count)| count.fract() == 0.0);

        // Metrics first. They are no counts, or they are called so and no class is.
        for (axis, line) in last(COLUMNS).chain(last(ROWS)).filter(|_| is_named) {
            let (name, header) = (&self.names[axis][line], Header::of(&self.names[axis][line]));
            let own = || self.kept().filter(|(position, _)| position[axis] == line);
            let has_fraction = |is_own: bool| {
                self.kept().any(|(position, count)| (position[axis] == line) == is_own && count.fract().abs() > 0.0)
            };
            let is_mostly_fractional = || own().filter(|(_, count)| count.fract() != 0.0).count() * 2 > own().count();
            let is_fractional = are_counts && has_fraction(true) && (is_mostly_fractional() || !has_fraction(false));
            let is_called_so = names_a_margin(name) && !header.has(Word::Total);
            if (is_fractional && (twin(axis, line).is_none() || names_a_margin(name) || name.is_empty()))
                || (is_called_so && twin(axis, line).is_none())
            {
                self.is_margin[axis][line] = true;
                let along_truth = header
                    .has(Word::Recall)
                    .then_some(true)
                    .or((header.has(Word::Precision) || header.has(Word::Subject)).then_some(false));
                self.rows_are_truth = self.rows_are_truth.or(along_truth.map(|is_truth| is_truth == (axis == COLUMNS)));
            }
        }
        for (axis, line) in last(COLUMNS).chain(last(ROWS)) {
            let name = self.names[axis][line].clone();
            let header = Header::of(&name);
            let is_called_total = header.has(Word::Total) && (header.all_known || twin(axis, line).is_none());
            let is_last = self.is_margin[axis][line + 1..].iter().all(|is_margin| *is_margin);
            if self.is_margin[axis][line] || !(is_called_total || is_last) {
                continue;
            }
            // A class is on both sides, and then both must add up for it to be none.
            let twin = if is_named { twin(axis, line) } else { keys[1 - axis].len().checked_sub(1) };
            let twin = twin.filter(|&twin| !self.is_margin[1 - axis][twin]);
            let could_be = || is_called_total && self.beside(axis, line).iter().all(|[own, _, largest]| own >= largest);
            let is_total = (self.adds_up(axis, line) && twin.is_none_or(|twin| self.adds_up(1 - axis, twin)))
                || (could_be()
                    && choices
                        .has_totals
                        .ok_or_else(|| Question::IsTotal { name }.with([true, false].map(Answer::HasTotals)))?);
            self.is_margin[axis][line] = is_total;
            twin.into_iter().for_each(|twin| self.is_margin[1 - axis][twin] = is_total);
        }
        Ok(())
    }

    fn check_counts(&self, speaks_of_percent: bool) -> Result<(), Cause> {
        let is_kept = |[row, column]: &[usize; 2]| !self.is_margin[ROWS][*row] && !self.is_margin[COLUMNS][*column];
        if let Some((_, fault)) = self.faults.iter().find(|(position, _)| is_kept(position)) {
            return Err(fault.clone());
        }
        let mut sums = self.names.each_ref().map(|names| vec![0.0; names.len()]);
        self.kept().for_each(|(position, count)| {
            [ROWS, COLUMNS].into_iter().for_each(|axis| sums[axis][position[axis]] += count)
        });
        let are_shares = |sums: &[f64]| sums.iter().all(|&sum| sum == 0.0 || is_one(sum));
        let is_whole = self.kept().all(|(_, count)| count.fract() == 0.0);
        let is_normalised = sums.iter().any(|sums| are_shares(sums))
            || is_one(sums[ROWS].iter().sum())
            || self.kept().all(|(_, count)| *count <= 1.0);
        // Whole percentages look like counts of 100 rows a class, so the file must say it. Each may be rounded by 1.
        let are_percentages =
            |sums: &Vec<f64>| sums.iter().all(|&sum| sum == 0.0 || (sum - 100.0).abs() <= sums.len() as f64);
        if (!is_whole && is_normalised) || (speaks_of_percent && sums.iter().any(are_percentages)) {
            Err(Cause::MatrixOfShares)
        } else {
            Ok(())
        }
    }

    /// A bare 2×2 has its classes once the user has said which cell is TP.
    fn name_bare_classes(&mut self, labels: RowNames, choices: &MatrixChoices) -> Result<(), Obstacle> {
        if labels != RowNames::None {
            return Ok(());
        }
        let is_two = self.is_margin[COLUMNS].iter().filter(|is_margin| !**is_margin).count() == 2;
        let is_reversed = is_two
            && choices.tp_first.ok_or_else(|| Question::WhichCellIsTp.with([false, true].map(Answer::TpFirst)))?;
        self.names = self
            .names
            .each_ref()
            .map(|names| (0..names.len()).map(|at| (at ^ usize::from(is_reversed)).to_string()).collect());
        Ok(())
    }

    /// The true class, the predicted one and the count. Empty cells come first, so that every class keeps its place.
    fn counts(&self) -> impl Iterator<Item = (&str, &str, f64)> {
        let classes = |axis: usize| {
            self.names[axis]
                .iter()
                .zip(&self.is_margin[axis])
                .filter(|(_, is_margin)| !**is_margin)
                .map(|(name, _)| name.as_str())
        };
        let in_rows: HashSet<&str> = classes(ROWS).collect();
        let in_both: Vec<&str> = classes(COLUMNS).filter(|name| in_rows.contains(name)).collect();
        let cells = self.kept().map(|&([row, column], count)| {
            (self.names[ROWS][row].as_str(), self.names[COLUMNS][column].as_str(), count)
        });
        let turned = |(row, column, count)| {
            if self.rows_are_truth == Some(false) { (column, row, count) } else { (row, column, count) }
        };
        in_both.into_iter().map(|class| (class, class, 0.0)).chain(cells.map(turned))
    }
}
