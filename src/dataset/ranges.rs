//! The dataset for a regression's output, cut into classes.

use super::cut::resting_cut;
use super::{Codebook, Columns, Dataset, Labels, NO_TRUTH, Note, ScoreUse, Scores, Span};
use crate::metrics::ClassId;
use crate::problem::Finding;
use std::rc::Rc;

/// `classes` has the class of each range.
pub fn build(
    columns: &Columns,
    codebook: &Codebook,
    values: &[Vec<f64>; 2],
    cutoffs: &[f64],
    classes: &[ClassId],
    notes: &mut Vec<Note>,
) -> Dataset {
    let none = codebook.classes.len() as ClassId;
    let classify = |values: &[f64], missing: ClassId| -> Vec<ClassId> {
        let class = |value: f64| classes[cutoffs.partition_point(|&cutoff| value > cutoff)];
        values.iter().map(|&value| if value.is_nan() { missing } else { class(value) }).collect()
    };
    let predictions = match columns.scores.first().filter(|_| !columns.has_predictions()) {
        Some(scores) => scores.clone(),
        None => Rc::new(columns.prediction.map(&values[1])),
    };
    let (truth, predicted) = (columns.truth.map(&classify(&values[0], NO_TRUTH)), classify(&predictions, none));
    let rows_where = |test: &dyn Fn(usize) -> bool| (0..truth.len() as u32).filter(|&row| test(row as usize)).collect();
    notes.push(Note::on(rows_where(&|row| truth[row] == NO_TRUTH), Finding::NoTruth { words: Vec::new() }));
    notes.push(Note::on(
        rows_where(&|row| predicted[row] == none && truth[row] != NO_TRUTH),
        Finding::NoPrediction { words: Vec::new() },
    ));

    let (mut scores, mut resting) = (Scores::default(), vec![None; codebook.classes.len()]);
    // With two classes, the predicted value serves as a score.
    if let (&ScoreUse::OfClass(upper), Some(positive)) = (&codebook.scores, codebook.positive) {
        let signed =
            if positive == upper { predictions } else { Rc::new(predictions.iter().map(|value| -value).collect()) };
        let flags =
            predicted.iter().map(|&each| if each == none { 2 } else { usize::from(usize::from(each) == positive) });
        resting[positive] = resting_cut(Span::by_flag(&signed, flags), codebook.cut);
        scores.by_class = (0..2).map(|each| (each == positive).then(|| signed.clone())).collect();
    }
    Dataset { cut: None, ..codebook.dataset(columns, Labels::Single { truth, predicted }, scores, resting) }
}
