//! From loaded columns to a dataset, one question of meaning after another.

use super::best::Best;
use super::classes::{Naming, PREDICTION, TRUTH};
use super::notes::Notes;
use super::score_classes::{match_scores, name_indexes, names_in_headers};
use super::settled::Settled;
use super::{
    Columns, Dataset, LabelTask, Meaning, MeaningChoices, Note, cells, continuous, multilabel, pairing, single_label,
};
use crate::infer::Plan;
use crate::limits;
use crate::metrics::ClassId;
use crate::problem::{Cause, Finding, Limit, Obstacle, Question};
use crate::spelling;
use foldhash::{HashMap, HashSet};

#[inline(never)]
pub fn interpret(columns: &Columns, meaning: &MeaningChoices) -> Result<(Dataset, Meaning, Vec<Note>), Obstacle> {
    let mut notes = Notes { columns, notes: Vec::new() };
    let is_continuous = meaning.task.map_or_else(
        || !columns.keep_order && continuous::is_continuous(columns),
        |task| task == LabelTask::Continuous,
    );
    let (mut dataset, reading) = if is_continuous {
        continuous::cut(columns, meaning, &mut notes)?
    } else {
        classify(columns, meaning, &mut notes)?
    };
    dataset.keys.clone_from(&reading.keys);
    dataset.is_ranked |= !meaning.order.is_empty() || dataset.keys.iter().all(|key| spelling::value(key).is_some());
    if let Some(scores) = columns.scores.first().filter(|_| !is_continuous && columns.has_score_gaps) {
        let is_gap = |row: &u32| scores[*row as usize].is_nan() && dataset.has_truth(*row as usize);
        notes.on_rows(Finding::NoScore, (0..columns.rows() as u32).filter(is_gap).collect());
    }
    let splits: Vec<String> = columns.split.spellings.texts().take(50).map(|text| spelling::raw_key(&text)).collect();
    if Plan::are_pooled(&splits) {
        let values = columns
            .split
            .spellings
            .texts()
            .take(6)
            .map(|text| spelling::plain(&text))
            .filter(|text| !text.is_empty())
            .collect();
        notes.on_file(Finding::Pooled { column: columns.split_column, values });
    }
    Ok((dataset, reading, notes.notes))
}

fn classify(columns: &Columns, meaning: &MeaningChoices, notes: &mut Notes) -> Result<(Dataset, Meaning), Obstacle> {
    let (cells, is_multilabel) = cells::read(columns, meaning.task, notes)?;
    let headers = names_in_headers(columns, cells.iter().flat_map(|cells| &cells.labels));
    let mut naming = Naming::new(columns, &cells, &headers, meaning, notes);
    let has_predictions = !columns.prediction.titles.is_empty();
    if !has_predictions && (columns.scores.is_empty() || (is_multilabel && columns.scores.len() == 1)) {
        return Err(Question::WhichPrediction.into());
    }
    for side in [TRUTH, PREDICTION] {
        if naming.classes(side).is_empty()
            && !naming.columns[side].titles.is_empty()
            && !(is_multilabel && side == PREDICTION)
        {
            return Err(Cause::NoLabels { column: naming.columns[side].titles[0].clone() }.into());
        }
    }

    let several_scores = columns.scores.len() > 1;
    let best = (several_scores && !is_multilabel).then(|| Best::of(&columns.scores));
    let is_indexed = name_indexes(&headers, &mut naming);
    let chosen = meaning.score_classes.clone().filter(|classes| classes.len() == columns.scores.len());
    let score_classes = match chosen {
        _ if !several_scores => Vec::new(),
        Some(classes) => classes,
        None => match_scores(columns, &headers, &naming, is_indexed, best.as_ref(), notes)?,
    };
    pairing::pair_classes(&mut naming, meaning.pairs.as_deref())?;
    if !has_predictions && naming.classes(TRUTH).len() > columns.scores.len().max(2) {
        // No score could ever predict -100 or -1, the usual marks of an unlabelled row.
        let is_mark = |name: &str| {
            ["-100", "-1"].contains(&name)
                && !score_classes.iter().chain(&meaning.not_missing).any(|class| class == name)
        };
        naming.rename(TRUTH, |name| (!is_mark(name)).then(|| name.to_owned()));
    }

    let mut classes = naming.all_classes();
    let counts_labels = is_multilabel
        && !several_scores
        && !cells[TRUTH].is_vector
        && classes.iter().all(|name| name.parse::<u16>().is_ok_and(|index| index.to_string() == *name));
    if counts_labels {
        let largest = classes.iter().filter_map(|name| name.parse::<usize>().ok()).max().unwrap_or(0);
        // Codes such as 4019 are names, not places in a vector.
        let count =
            meaning.label_count.unwrap_or(if largest < (classes.len() * 20).max(200) { largest + 1 } else { 0 });
        classes.extend((0..count.min(limits::CLASSES + 1)).map(|index| index.to_string()));
    }
    if let Some(best) = best.as_ref().filter(|_| !has_predictions) {
        let mut is_predicted = vec![false; score_classes.len()];
        best.column.iter().filter(|&&at| at != ClassId::MAX).for_each(|&at| is_predicted[usize::from(at)] = true);
        classes.extend(
            score_classes
                .iter()
                .zip(is_predicted)
                .filter(|(_, is_predicted)| *is_predicted)
                .map(|(class, _)| class.clone()),
        );
    }
    if is_multilabel || score_classes.len() == 2 && classes.len() < 2 {
        classes.extend(score_classes.iter().cloned());
    } else if let ([only], false, false) = (&classes[..], has_predictions, several_scores) {
        // A cut needs a class on each side.
        classes.push(single_label::opposite(only));
    }
    classes.extend(meaning.declared.iter().cloned());
    classes.retain(|name| !name.is_empty());
    let mut reading = Meaning::new(
        if is_multilabel { LabelTask::Multilabel } else { LabelTask::OneLabel },
        in_order(classes, columns.keep_order),
    );
    (reading.counts_labels, reading.score_classes) = (counts_labels, score_classes);

    reading.classes.sort_by_key(|class| meaning.order.iter().position(|each| each == class).unwrap_or(usize::MAX));
    reading.file_order = naming.all_classes();
    let unlabelled = meaning.unlabelled.iter().map(|class| (class.as_str(), ""));
    let renames: HashMap<&str, &str> =
        meaning.renames.iter().map(|(old, new)| (old.as_str(), new.trim())).chain(unlabelled).collect();
    let renamed =
        |name: &str| Some(renames.get(name).copied().unwrap_or(name).to_owned()).filter(|name| !name.is_empty());
    [TRUTH, PREDICTION].into_iter().for_each(|side| naming.rename(side, renamed));
    naming.note_oddities(meaning, notes);
    // Renamed classes keep their places, so that names given to 0, 1, 2 stay in that order.
    let classes = in_order(reading.classes.iter().filter_map(|name| renamed(name)).collect(), true);
    let keys: HashMap<String, &String> =
        reading.classes.iter().rev().filter_map(|key| Some((renamed(key)?, key))).collect();
    reading.keys = classes.iter().map(|class| keys[class].clone()).collect();
    if classes.len() > limits::CLASSES {
        return Err(Cause::Past(Limit::Classes).into());
    } else if naming.classes(TRUTH).is_empty() {
        return Err(Cause::NoLabels { column: columns.truth.titles[0].clone() }.into());
    } else if !is_multilabel
        && columns.rows() > 200
        && naming.classes(TRUTH).len() == columns.rows()
        && columns.weights.is_none()
        && columns.rows() > columns.scores.len() * 2
    {
        return Err(Cause::NotLabels { column: columns.truth.titles[0].clone(), distinct: columns.rows() }.into());
    }

    let score_classes = reading.score_classes.iter().map(|name| renamed(name)).collect();
    let settled = Settled {
        columns,
        meaning,
        naming,
        classes,
        score_classes,
        best,
        certain: columns.span.certain(&columns.score_title),
    };
    let dataset = if is_multilabel {
        multilabel::build(&settled, notes)?
    } else {
        single_label::build(&settled, &mut reading, notes)?
    };
    Ok((dataset, reading))
}

/// Without repeats, and in natural order unless they `keep` theirs.
fn in_order(mut classes: Vec<String>, keep: bool) -> Vec<String> {
    let mut seen = HashSet::default();
    classes.retain(|name| seen.insert(name.clone()));
    if !keep {
        spelling::sort_naturally(&mut classes);
    }
    classes
}
