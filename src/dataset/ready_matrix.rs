//! A ready matrix, loaded as one counted row for each cell.

use super::{Columns, Weighting};
use crate::cell;
use crate::infer::MatrixPlan;
use crate::problem::{Cause, Obstacle, Question};
use crate::read::{Flow, Input, Sample};
use crate::settings::MatrixChoices;
use std::rc::Rc;

#[inline(never)]
pub fn load_matrix(input: &Input, plan: &MatrixPlan, choices: &MatrixChoices) -> Result<Columns, Obstacle> {
    let plan = with_classes(plan, &input.head, choices)?;
    let has_grouping_points = has_grouping_points(&plan, &input.head);
    let mut columns = Columns::default();
    let (mut counts, mut rows) = (Vec::new(), 0);
    let (mut row_sums, mut column_sums) = (Vec::new(), vec![0.0; plan.columns.len()]);
    let mut add = |row: &str, column: &str, count: f64| {
        columns.truth.push(row.as_bytes());
        columns.prediction.push(column.as_bytes());
        counts.push(count);
    };
    // Empty cells first, so that every class exists and keeps its place.
    plan.classes
        .iter()
        .filter(|class| !cell::is_missing(class) || class.eq_ignore_ascii_case("none"))
        .for_each(|class| add(class, class, 0.0));
    input.scan(&mut |row| {
        let label = plan.label_column.map(|column| String::from_utf8_lossy(row.cell(column)).trim().to_owned());
        let label = label.filter(|label| !MatrixPlan::is_margin(label));
        rows += 1;
        let Some(class) = plan.row_classes.get(rows - 1).or(label.as_ref()).filter(|class| !class.is_empty()) else {
            return Ok(Flow::Continue);
        };
        let mut sum = 0.0;
        for ((&column, name), column_sum) in plan.columns.iter().zip(&plan.classes).zip(&mut column_sums) {
            let text = row.cell(column).trim_ascii();
            let Some(count) = count_in(text, has_grouping_points) else {
                return Err(Cause::BadCount { line: row.place.line, cell: String::from_utf8_lossy(text).into() });
            };
            if count != 0.0 {
                add(class, name, count);
                (sum, *column_sum) = (sum + count, *column_sum + count);
            }
        }
        row_sums.push(sum);
        Ok(Flow::Continue)
    })?;
    let total: f64 = row_sums.iter().sum();
    let is_whole = counts.iter().all(|count| count.fract() == 0.0);
    if total == 0.0 {
        return Err(Cause::NoRows.into());
    } else if !is_whole && (are_shares(&row_sums) || are_shares(&column_sums) || are_shares(&[total])) {
        return Err(Cause::MatrixOfShares.into());
    }
    if !choices.rows_are_truth.or(plan.rows_are_truth).unwrap_or(true) {
        std::mem::swap(&mut columns.truth, &mut columns.prediction);
    }
    (columns.truth.titles, columns.prediction.titles) = (vec![String::new()], vec![String::new()]);
    columns.weights = Some(Rc::new(counts));
    columns.weighting = if is_whole { Weighting::Counts } else { Weighting::SampleWeights };
    columns.keep_order = true;
    Ok(columns)
}

/// A bare 2×2 has its classes once the user has said which cell is TP.
fn with_classes(plan: &MatrixPlan, head: &Sample, choices: &MatrixChoices) -> Result<MatrixPlan, Question> {
    if !plan.classes.is_empty() {
        return Ok(plan.clone());
    }
    let corner =
        |at: usize| head.column(plan.columns[at]).nth(at).and_then(|text| cell::count(text.as_bytes())).unwrap_or(0.0);
    let tp_first = choices.tp_first.ok_or(Question::WhichCellIsTp { first: corner(0), last: corner(1) })?;
    let classes = (if tp_first { ["1", "0"] } else { ["0", "1"] }).map(String::from).to_vec();
    Ok(MatrixPlan { row_classes: classes.clone(), classes, ..plan.clone() })
}

/// `1.200` beside `31` is a German thousand.
fn has_grouping_points(plan: &MatrixPlan, head: &Sample) -> bool {
    let cells = || plan.columns.iter().flat_map(|&column| head.column(column));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    head.complete
        && cells().all(|text| is_digits(text) || cell::is_grouped(text, '.'))
        && cells().any(|text| is_digits(text) && !matches!(text, "" | "0"))
}

fn count_in(text: &[u8], has_grouping_points: bool) -> Option<f64> {
    match text {
        b"" | b"0" | b"-" | b"." => Some(0.0),
        _ if has_grouping_points => String::from_utf8_lossy(text).replace('.', "").parse().ok(),
        _ => cell::count(text).filter(|count| (0.0..1e15).contains(count)),
    }
}

/// Whether each sum is 1, or each is 100, leaving aside empty classes.
fn are_shares(sums: &[f64]) -> bool {
    [1.0, 100.0].iter().any(|whole| sums.iter().all(|&sum| sum == 0.0 || (sum / whole - 1.0).abs() < 0.025))
}
