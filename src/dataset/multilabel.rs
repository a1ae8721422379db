//! The dataset for rows with a set of true labels each.

use super::cut::{resting_cut, rows_against_cut};
use super::{Codebook, Columns, Dataset, Labels, Note, ScoreUse, Scores, Span};
use crate::metrics::ClassId;
use crate::problem::Finding;
use std::rc::Rc;

const NO_SET: u32 = u32::MAX;

pub fn build(
    columns: &Columns,
    codebook: &Codebook,
    codes: &[Vec<Option<Vec<ClassId>>>; 2],
    notes: &mut Vec<Note>,
) -> Dataset {
    let mut sets: Vec<Vec<ClassId>> = Vec::new();
    let mut number = |set: Option<Vec<ClassId>>| {
        set.map_or(NO_SET, |set| {
            sets.push(set);
            sets.len() as u32 - 1
        })
    };
    let truth = columns.truth.map(&codes[0].iter().cloned().map(&mut number).collect::<Vec<_>>());
    let predicted_sets: Vec<u32> = codes[1].iter().map(|set| number(Some(set.clone().unwrap_or_default()))).collect();
    let predicted = columns.has_predictions().then(|| columns.prediction.map(&predicted_sets));

    let by_class = codebook.by_class(&columns.scores, false);
    let (mut resting, mut against) = (vec![codebook.cut; codebook.classes.len()], Vec::new());
    if let Some(predicted) = &predicted {
        for (label, resting) in resting.iter_mut().enumerate() {
            let Some(Some(column)) = by_class.get(label) else {
                *resting = None;
                continue;
            };
            let holds: Vec<u8> = sets.iter().map(|set| u8::from(set.contains(&(label as ClassId)))).collect();
            let holds = &holds[..];
            let flags = predicted.iter().map(move |&set| usize::from(holds[set as usize]));
            let spans = Span::by_flag(column, flags.clone());
            *resting = resting_cut(spans, codebook.cut);
            against.extend(rows_against_cut(column, flags, spans, codebook.cut));
        }
    }
    against.sort_unstable();
    against.dedup();
    let gaps = if codebook.scores == ScoreUse::None { Vec::new() } else { columns.rows_lacking_a_score() };
    let lacking =
        if predicted.is_some() { Finding::NoScore } else { Finding::NoScoreToPredictFrom { is_multilabel: true } };
    for (mut rows, finding) in [(against, Finding::PredictionsDisagree), (gaps, lacking)] {
        rows.retain(|&row| truth[row as usize] != NO_SET);
        notes.push(Note::on(rows, finding));
    }
    let scores = Scores { by_class, confidence: None, certain: codebook.certain };
    codebook.dataset(columns, Labels::Sets { sets: Rc::new(sets), truth, predicted }, scores, resting)
}
