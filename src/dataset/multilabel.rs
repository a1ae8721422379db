//! The dataset for rows with a set of true labels each.

use super::classes::{PREDICTION, TRUTH};
use super::notes::Notes;
use super::one_score;
use super::settled::Settled;
use super::span::Span;
use super::{Dataset, Labels, Scores};
use crate::cell;
use crate::metrics::ClassId;
use crate::problem::{Finding, Obstacle};
use std::rc::Rc;

#[inline(never)]
pub fn build(settled: &Settled, notes: &mut Notes) -> Result<Dataset, Obstacle> {
    let Settled { columns, naming, classes, meaning, .. } = settled;
    let ids = settled.ids();
    let mut sets: Vec<Vec<ClassId>> = Vec::new();
    let [truth_table, predicted_table] = [TRUTH, PREDICTION].map(|side| {
        let cells = &naming.cells[side];
        let class_of: Vec<Option<ClassId>> =
            naming.names[side].iter().map(|name| ids.get(name.as_deref()?).copied()).collect();
        let to_set = |labels: &Vec<usize>| {
            let mut set: Vec<ClassId> = labels.iter().filter_map(|&label| class_of[label]).collect();
            if !set.is_sorted() {
                set.sort();
            }
            set.dedup();
            // `[]` is a truth with no labels; a blank is no truth, unless the user says otherwise.
            let is_blank = matches!(labels[..], [label] if cell::is_missing(&cells.labels[label])) && set.is_empty();
            if side == TRUTH && is_blank && !meaning.not_missing.contains(&String::new()) {
                return u32::MAX;
            }
            sets.push(set);
            sets.len() as u32 - 1
        };
        cells.of_spelling.iter().map(to_set).collect::<Vec<u32>>()
    });
    settled.note_missing(TRUTH, |spelling| truth_table[spelling] == u32::MAX, |_| true, notes);
    let predicted = (!columns.prediction.titles.is_empty()).then(|| columns.prediction.map(&predicted_table));

    let has_scores = columns.scores.len() > 1 && !columns.span.is_empty();
    let scores = Scores {
        by_class: if has_scores { settled.scores_by_class() } else { Vec::new() },
        confidence: None,
        certain: settled.certain,
    };
    let natural_cut = columns.span.natural_cut(settled.certain);
    let (mut cut, mut resting, mut against) = (None, vec![None; classes.len()], Vec::new());
    if let Some(predicted) = &predicted {
        for (label, column) in scores
            .by_class
            .iter()
            .take(classes.len())
            .enumerate()
            .filter_map(|(label, column)| Some((label, column.as_ref()?)))
        {
            let holds: Vec<u8> = sets.iter().map(|set| u8::from(set.contains(&(label as ClassId)))).collect();
            let holds = &holds[..];
            let flags = predicted.iter().map(move |&set| usize::from(holds[set as usize]));
            let spans = Span::by_flag(column, flags.clone());
            resting[label] = one_score::resting_cut(spans, natural_cut);
            against.extend(one_score::rows_against_cut(column, flags, spans));
        }
    } else {
        cut = Some(
            meaning
                .cut
                .or(natural_cut)
                .ok_or_else(|| one_score::ask_for_cut(&columns.score_title, &columns.scores[0]))?,
        );
        resting.fill(cut);
    }
    against.sort();
    against.dedup();
    notes.on_rows(Finding::PredictionsDisagree, against);
    let truth = columns.truth.map(&truth_table);
    let labels = Labels::Sets { sets: Rc::new(sets), truth, predicted };
    Ok(Dataset {
        classes: classes.clone(),
        keys: Vec::new(),
        is_ranked: false,
        positive: None,
        labels,
        scores,
        weights: columns.weights.clone(),
        weighting: columns.weighting,
        cut,
        resting,
    })
}
