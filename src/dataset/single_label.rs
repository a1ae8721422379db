//! The dataset for rows with one true class each.

use super::cut::{resting_cut, rows_against_cut};
use super::{Codebook, Columns, Dataset, Labels, NO_TRUTH, Note, ScoreSource, ScoreUse, Scores, Span, cut_in_two};
use crate::metrics::ClassId;
use crate::problem::Finding;
use std::rc::Rc;

pub fn build(
    columns: &Columns,
    codebook: &Codebook,
    codes: &[Vec<Option<ClassId>>; 2],
    notes: &mut Vec<Note>,
) -> Dataset {
    let none = codebook.classes.len() as ClassId;
    let or = |codes: &[Option<ClassId>], none| codes.iter().map(|code| code.unwrap_or(none)).collect::<Vec<_>>();
    let truth = columns.truth.map(&or(&codes[0], NO_TRUTH));
    let own = columns.has_predictions().then(|| columns.prediction.map(&or(&codes[1], none)));
    let scores = scores(columns, codebook, own.as_deref().unwrap_or_default());
    let sliding = codebook.positive.and_then(|class| Some((class, scores.by_class.get(class)?.clone()?)));
    let class_of_score = if let ScoreUse::ByClass(classes) = &codebook.scores { or(classes, none) } else { Vec::new() };

    let (mut resting, mut against) = (vec![None; codebook.classes.len()], Vec::new());
    let predicted = match (own, &sliding, codebook.cut) {
        (Some(own), ..) => own,
        (None, Some((class, column)), Some(cut)) if class_of_score.is_empty() => {
            cut_in_two(column, cut, *class as ClassId)
        }
        _ => columns
            .best()
            .column
            .iter()
            .map(|&at| class_of_score.get(usize::from(at)).copied().unwrap_or(none))
            .collect(),
    };
    if let Some((class, column)) = &sliding {
        let flagged = *class as ClassId;
        let flags = predicted.iter().map(move |&each| usize::from(each == flagged) + 2 * usize::from(each == none));
        let spans = Span::by_flag(column, flags.clone());
        let is_cut = !columns.has_predictions() && class_of_score.is_empty();
        resting[*class] = if is_cut { codebook.cut } else { resting_cut(spans, codebook.cut) };
        against = rows_against_cut(column, flags, spans, codebook.cut);
    }
    // Predictions may follow from one class's score by a cut, or from all of them by the highest.
    if !class_of_score.is_empty() && (sliding.is_none() || !against.is_empty()) {
        let by_highest =
            if columns.has_predictions() { outscored(columns, &predicted, &class_of_score) } else { Vec::new() };
        against = if sliding.is_none() || by_highest.len() < against.len() { by_highest } else { against };
    }
    against.retain(|&row| truth[row as usize] != NO_TRUTH);
    notes.push(Note::on(against, Finding::PredictionsDisagree));
    if codebook.scores != ScoreUse::None {
        let finding = if columns.has_predictions() {
            Finding::NoScore
        } else {
            Finding::NoScoreToPredictFrom { is_multilabel: false }
        };
        let mut gaps = columns.rows_lacking_a_score();
        gaps.retain(|&row| truth[row as usize] != NO_TRUTH);
        notes.push(Note::on(gaps, finding));
    }
    codebook.dataset(columns, Labels::Single { truth, predicted }, scores, resting)
}

fn scores(columns: &Columns, codebook: &Codebook, predicted: &[ClassId]) -> Scores {
    let mut scores = Scores { certain: codebook.certain, ..Scores::default() };
    let Some(first) = columns.scores.first() else { return scores };
    // On a scale of its own, a score for the other class counts as that far below zero.
    let opposite = |score: f64| codebook.certain.unwrap_or(0.0) - score;
    let positive = codebook.positive.unwrap_or(0);
    let (class, column) = match (&codebook.scores, codebook.score_source()) {
        (ScoreUse::None, _) => return scores,
        // One logit alone ranks the rows differently from the model, whose probability follows the difference of the two.
        (ScoreUse::ByClass(classes), ScoreSource::Margin) => {
            let own = usize::from(classes[0] != Some(positive as ClassId));
            let pairs = columns.scores[own].iter().zip(columns.scores[1 - own].iter());
            (positive, Rc::new(pairs.map(|(own, other)| own - other).collect()))
        }
        (ScoreUse::ByClass(_), _) => {
            return Scores { by_class: codebook.by_class(&columns.whole_rows_of_scores(), true), ..scores };
        }
        (&ScoreUse::OfClass(owner), ScoreSource::AsRead) => (owner, first.clone()),
        (ScoreUse::OfClass(_), _) => (positive, Rc::new(first.iter().copied().map(opposite).collect())),
        (ScoreUse::Confidence, ScoreSource::AsRead) => return Scores { confidence: Some(first.clone()), ..scores },
        (ScoreUse::Confidence, _) => {
            let of_positive = |(&confidence, &class): (&f64, &ClassId)| match usize::from(class) {
                2 => f64::NAN,
                class if class == positive => confidence,
                _ => opposite(confidence),
            };
            (positive, Rc::new(first.iter().zip(predicted).map(of_positive).collect()))
        }
    };
    scores.by_class = vec![None; codebook.classes.len()];
    scores.by_class[class] = Some(column);
    scores
}

/// The rows whose predicted class has a lower score than another.
fn outscored(columns: &Columns, predicted: &[ClassId], class_of_score: &[ClassId]) -> Vec<u32> {
    let mut scores_of = vec![Vec::new(); usize::from(class_of_score.iter().copied().max().unwrap_or(0)) + 1];
    class_of_score.iter().zip(&columns.scores).for_each(|(&class, scores)| scores_of[usize::from(class)].push(scores));
    let mut rows = Vec::new();
    for (row, (&best, &class)) in columns.best().column.iter().zip(predicted).enumerate() {
        let best = usize::from(best);
        if class_of_score.get(best).is_some_and(|&top| top != class)
            && let Some(own) = scores_of.get(usize::from(class)).filter(|own| !own.is_empty())
            && own.iter().all(|own| own[row] < columns.scores[best][row])
        {
            rows.push(row as u32);
        }
    }
    rows
}
