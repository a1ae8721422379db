//! The matrix and the curve as CSV.

use crate::analysis::Summary;
use crate::dataset::Task;
use crate::escape;
use crate::metrics::{Ranked, Step};
use crate::number::exact;

pub fn push_csv_row<T: AsRef<str>>(csv: &mut String, cells: impl IntoIterator<Item = T>) {
    for (at, cell) in cells.into_iter().enumerate() {
        csv.extend((at > 0).then_some(','));
        *csv += &escape::cell(cell.as_ref(), ',');
    }
    csv.push('\n');
}

/// Its corner names the axes, so that it reads back with nothing assumed. The multilabel heatmap is not a matrix of rows,
/// so there each label gets its four counts.
pub fn matrix_csv(summary: &Summary, order: &[usize]) -> String {
    let (mut csv, matrix) = (String::new(), &summary.tally.matrix);
    let name = |class: usize| summary.classes.get(class).map_or("(no prediction)", String::as_str);
    if summary.task == Task::Multilabel {
        push_csv_row(&mut csv, ["label", "tn", "fp", "fn", "tp"]);
        for (&label, counts) in order.iter().map(|label| (label, summary.tally.counts[*label])) {
            push_csv_row(
                &mut csv,
                [name(label).to_owned()].into_iter().chain([counts.tn, counts.fp, counts.fn_, counts.tp].map(exact)),
            );
        }
        return csv;
    }
    let columns: Vec<usize> = order.iter().copied().chain(summary.has_none().0.then_some(matrix.classes)).collect();
    push_csv_row(&mut csv, ["true/predicted"].into_iter().chain(columns.iter().map(|&class| name(class))));
    for &truth in order {
        let row = matrix.row(truth);
        csv += &escape::cell(name(truth), ',');
        for &column in &columns {
            if row[column] == 0.0 { csv += ",0" } else { csv += &format!(",{}", exact(row[column])) }
        }
        csv.push('\n');
    }
    csv
}

/// Every corner of the curves: a line for each distinct score of a positive row.
/// An infinite score is no threshold, so there that cell is blank.
#[inline(never)]
pub fn curve_csv(ranked: &Ranked) -> String {
    const LINE_BYTES: usize = 100;
    const MOST_LINES_RESERVED: usize = 2_000_000;
    let (positives, negatives) = (ranked.positives(), ranked.negatives());
    let mut csv = String::with_capacity(LINE_BYTES * (1 + ranked.steps().take(MOST_LINES_RESERVED).count()));
    csv += "threshold,tp,fp,precision,recall,false_positive_rate\n";
    let mut digits = zmij::Buffer::new();
    for Step { threshold, tp, fp, .. } in ranked.steps() {
        for value in [threshold, tp, fp, tp / (tp + fp), tp / positives, fp / negatives] {
            if value == f64::from(value as u32) {
                csv += itoa::Buffer::new().format(value as u32);
            } else if value.is_finite() {
                csv += digits.format(value).trim_end_matches(".0");
            }
            csv.push(',');
        }
        csv.pop();
        csv.push('\n');
    }
    csv
}
