//! Makes the scores of a class, or a confidence, of a file's only score column.

use super::one_score::{self, Owner};
use super::positive::{chosen_positive, find_class, marked_positive, rarer};
use super::settled::Settled;
use super::{Meaning, ScoreMeaning, ScoreSource, Scores};
use crate::metrics::ClassId;
use crate::problem::Question;
use crate::spelling;
use std::rc::Rc;

/// Fills `scores` from a lone column, and gives the positive class if there are two.
pub fn read(
    settled: &Settled,
    column: &Rc<Vec<f64>>,
    predicted: Option<&[ClassId]>,
    pair: Option<[usize; 2]>,
    scores: &mut Scores,
    reading: &mut Meaning,
) -> Result<Option<usize>, Question> {
    let Settled { columns, classes, meaning, .. } = settled;
    let marked = pair.and_then(|pair| marked_positive(settled, reading, pair));
    let chosen = match &meaning.score {
        Some(ScoreMeaning::Class(name)) => find_class(settled, name).map(Owner::Class),
        Some(ScoreMeaning::Confidence) => predicted.map(|_| Owner::Confidence),
        None => None,
    };
    // Of classes 1 and 2, a score may as well belong to either.
    let is_plain =
        |pair: [usize; 2]| pair.iter().all(|&class| spelling::value(&classes[class]).is_none_or(|value| value <= 1.0));
    let names = if reading.classes.len() == classes.len() { &reading.classes } else { classes };
    let found = || {
        one_score::owner(
            &columns.score_names[0],
            column,
            names,
            predicted,
            pair,
            marked.filter(|_| pair.is_some_and(is_plain)),
        )
    };
    let question = || match pair {
        None if predicted.is_none() => Question::WhichPrediction,
        _ => Question::WhoseScore {
            column: columns.score_title.clone(),
            classes: classes.iter().take(20).cloned().collect(),
            has_predictions: predicted.is_some(),
        },
    };
    let owner = chosen.or_else(found).ok_or_else(question)?;
    reading.score = Some(match owner {
        Owner::Class(class) => ScoreMeaning::Class(classes[class].clone()),
        Owner::Confidence => ScoreMeaning::Confidence,
    });
    let certain = scores
        .certain
        .or((owner == Owner::Confidence && columns.span.low >= 50.0 && columns.span.high <= 100.0).then_some(100.0));
    scores.by_class = vec![None; classes.len()];
    let (positive, derived): (usize, Rc<Vec<f64>>) = match (owner, predicted) {
        (Owner::Class(class), _) if classes.len() != 2 => {
            scores.by_class[class] = Some(column.clone());
            return Ok(None);
        }
        (Owner::Class(class), _) if chosen_positive(settled).is_none_or(|positive| positive == class) => {
            (class, column.clone())
        }
        (Owner::Class(class), _) => {
            reading.score_source = if certain.is_some() { ScoreSource::Complement } else { ScoreSource::Negated };
            (1 - class, Rc::new(column.iter().map(|score| certain.unwrap_or(0.0) - score).collect()))
        }
        (Owner::Confidence, Some(predicted)) if classes.len() == 2 => {
            let positive = chosen_positive(settled).or(marked).unwrap_or_else(|| rarer(settled));
            // On a scale of its own, a confidence in the other class counts as that far below zero.
            let of_positive = |(&confidence, &class): (&f64, &ClassId)| match usize::from(class) {
                2 => f64::NAN,
                class if class == positive => confidence,
                _ => certain.unwrap_or(0.0) - confidence,
            };
            (reading.score_source, scores.certain) = (ScoreSource::FromConfidence, certain);
            (positive, Rc::new(column.iter().zip(predicted).map(of_positive).collect()))
        }
        (Owner::Confidence, _) => {
            (scores.by_class, scores.confidence) = (Vec::new(), Some(column.clone()));
            return Ok(None);
        }
    };
    scores.by_class[positive] = Some(derived);
    Ok(Some(positive))
}
