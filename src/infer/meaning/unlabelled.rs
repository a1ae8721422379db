//! Negative numbers that mark a row as having no label.

use super::naming::Naming;
use super::{PREDICTION, TRUTH};
use crate::cell;
use crate::infer::vocabulary::IGNORED;
use crate::problem::{Obstacle, Question};
use crate::settings::{Answer, MeaningChoices};

/// `scored` are the names in the scores' headers.
pub fn set_marks_aside(naming: &mut Naming, scored: &[String], choices: &MeaningChoices) -> Result<(), Obstacle> {
    let (columns, truths, predicted) = (naming.columns, naming.classes(TRUTH), naming.classes(PREDICTION));
    let is_negative = |name: &str| cell::value(name).is_some_and(|value| value < 0.0);
    let is_spoken_for =
        |name: &str| choices.not_missing.iter().chain(&choices.unlabelled).chain(scored).any(|each| each == name);
    let negatives: Vec<&str> = truths.iter().copied().filter(|name| is_negative(name) && *name != IGNORED).collect();
    let mut marks: Vec<String> = Vec::new();
    if truths.contains(&IGNORED) && !is_spoken_for(IGNORED) && negatives.len() < 2 {
        marks.push(IGNORED.into());
    }
    let classes = truths.len() - marks.len();
    if let [mark] = negatives[..]
        && classes > 2
        && !is_spoken_for(mark)
        && !predicted.iter().any(|name| is_negative(name) && *name != IGNORED)
    {
        // No score could ever predict it.
        if !columns.scores.is_empty()
            && classes == columns.scores.len().max(2) + 1
            && (columns.scores.len() > 1 || !columns.has_predictions())
        {
            marks.push(mark.into());
        } else if columns.has_predictions() && predicted.iter().all(|name| truths.contains(name)) {
            let answers = [Answer::Unlabelled(mark.into()), Answer::IsClass(mark.into())];
            return Err(Question::IsUnlabelled { class: mark.into() }.with(answers));
        }
    }
    naming.leave_out(&marks);
    Ok(())
}
