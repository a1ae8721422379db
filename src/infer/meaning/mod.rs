//! What the loaded labels and scores stand for. It works on each distinct spelling, over the whole file, so that
//! nothing here rests on the first rows.
//!
//! Classes go by the file's names until the very end, so that renaming one changes no number.

mod cells;
mod class_list;
mod continuous;
mod lone_score;
mod naming;
mod oddities;
mod pairing;
mod scale;
mod score_classes;
mod scoring;
mod unlabelled;

use crate::dataset::{Codebook, Columns, Dataset, Meaning, Note, ScoreUse};
use crate::problem::{Cause, Obstacle, Question};
use crate::settings::{Answer, LabelTask, MeaningChoices, Roles, ScoreMeaning};
use class_list::ClassList;
use naming::Naming;
use scoring::Scoring;

const TRUTH: usize = 0;
const PREDICTION: usize = 1;

pub struct Interpretation {
    pub dataset: Dataset,
    pub meaning: Meaning,
    /// Whatever was assumed or set aside on the way.
    pub notes: Vec<Note>,
}

pub fn interpret(columns: &Columns, roles: &Roles, choices: &MeaningChoices) -> Result<Interpretation, Obstacle> {
    let mut notes = Vec::new();
    if !columns.has_predictions() && columns.scores.is_empty() {
        return Err(Question::WhichPrediction.with([]));
    } else if !columns.has_predictions() && columns.span.is_empty() {
        return Err(Cause::NoLabels { column: columns.score_title.clone() }.into());
    }
    let is_continuous =
        choices.task.map_or_else(|| continuous::is_continuous(columns), |task| task == LabelTask::Continuous);
    let (codebook, meaning) = if is_continuous {
        continuous::settle(columns, choices)?
    } else {
        settle(columns, roles, choices, &mut notes)?
    };
    let dataset = Dataset::build(columns, &codebook, &mut notes);
    notes.retain(|note| note.rows.as_ref().is_none_or(|rows| !rows.is_empty()));
    Ok(Interpretation { dataset, meaning, notes })
}

fn settle(
    columns: &Columns,
    roles: &Roles,
    choices: &MeaningChoices,
    notes: &mut Vec<Note>,
) -> Result<(Codebook, Meaning), Obstacle> {
    let (cells, is_multilabel) = cells::read(columns, roles, choices.task, notes)?;
    if is_multilabel && !columns.has_predictions() && columns.scores.len() == 1 {
        return Err(
            Question::OneScoreForSets { column: columns.score_title.clone() }.with([Answer::Task(LabelTask::OneLabel)])
        );
    }
    let mut headers = score_classes::names_in_headers(columns, cells.iter().flat_map(|cells| &cells.labels));
    let mut naming = Naming::new(columns, &cells, &headers, choices, notes);
    naming.check(is_multilabel)?;
    if choices.task.is_none() && !is_multilabel && naming.is_free_text() {
        return Err(
            Question::AreClasses { column: columns.truth.titles[0].clone() }.with([Answer::Task(LabelTask::OneLabel)])
        );
    }
    let is_indexed = score_classes::name_indexes(&headers, &mut naming);
    unlabelled::set_marks_aside(&mut naming, &headers, choices)?;
    pairing::pair_classes(&mut naming, &mut headers, choices, notes)?;
    let score_classes = match choices.score_classes.clone().filter(|classes| classes.len() == columns.scores.len()) {
        _ if columns.scores.len() < 2 || columns.span.is_empty() => Vec::new(),
        Some(classes) => classes,
        None => score_classes::match_scores(&headers, &naming, is_indexed, is_multilabel, notes)?,
    };
    let (names, counts_labels) = class_list::names(&naming, &score_classes, is_multilabel, choices);
    let (file_order, list) = (naming.all_classes(), ClassList::new(names, columns.origin, choices)?);
    naming.leave_out(&choices.unlabelled);
    naming.check(is_multilabel)?;
    oddities::note(&naming, &list, choices, notes);

    let codes = list.codes(&naming, is_multilabel, choices, notes);
    let Scoring { scores, positive, certain, cut } =
        scoring::settle(columns, &list, &codes, &score_classes, choices, notes)?;
    let score = match scores {
        ScoreUse::OfClass(class) => Some(ScoreMeaning::Class(list.keys[class].clone())),
        ScoreUse::Confidence => Some(ScoreMeaning::Confidence),
        ScoreUse::None | ScoreUse::ByClass(_) => None,
    };
    let spare_keys = score_classes.iter().filter(|class| list.id(class).is_none()).cloned().collect();
    let ClassList { names, keys, shown, is_ranked, .. } = list;
    let codebook =
        Codebook { classes: shown, keys: keys.clone(), spare_keys, is_ranked, positive, codes, scores, certain, cut };
    let task = if is_multilabel { LabelTask::Multilabel } else { LabelTask::OneLabel };
    let score_source = codebook.score_source();
    Ok((
        codebook,
        Meaning {
            task,
            score,
            score_source,
            score_classes,
            classes: names,
            keys,
            file_order,
            counts_labels,
            histogram: None,
        },
    ))
}
