//! Accounts for the columns that have no role, whether the roles were inferred or chosen.

use super::{Fit, Relation, counts, is_called_prediction, is_called_truth, scores};
use crate::dataset::{Reading, Spare};
use crate::infer::profile::{Profile, profiles};
use crate::infer::values::Kind;
use crate::infer::vocabulary::Word;
use crate::limits;
use crate::read::Sample;
use crate::settings::Roles;
use foldhash::HashSet;

/// Columns that are compared with the truth. Those with a telling name come first.
const MOST_COMPARED: usize = 100;

pub fn account(sample: &Sample, roles: &Roles) -> Reading {
    let profiles = profiles(sample);
    let used: HashSet<usize> = roles.columns().into_iter().collect();
    let mut reading = Reading { roles: roles.clone(), ..Reading::default() };
    let Some(truth) = roles.truth.first().and_then(|&column| profiles.get(column)) else { return reading };
    let prediction = roles.prediction.first().and_then(|&column| profiles.get(column));
    let unused: Vec<&Profile> = profiles.iter().filter(|each| !used.contains(&each.column)).collect();

    let mut labels: Vec<&Profile> = unused.iter().copied().filter(|each| each.is_discrete()).collect();
    labels.sort_by_key(|each| !each.is_called_labels() && !is_called_prediction(each));
    labels.truncate(MOST_COMPARED);
    labels.sort_by_key(|each| each.column);
    let is_wide = roles.truth.len() > 1;
    reading.spare =
        labels.iter().filter_map(|each| Some((each.column, why_labels(each, truth, prediction, is_wide)?))).collect();
    if !is_wide {
        reading.score_sets = scores::candidates(&profiles, truth, prediction);
        reading.models = other_models(&profiles, &reading, truth);
    }
    let of_models: HashSet<usize> = reading.models.iter().flat_map(|model| &model.scores).copied().collect();
    let in_sets: HashSet<usize> = reading.score_sets.iter().flatten().copied().collect();
    let has_reason: HashSet<usize> = reading.spare.iter().map(|(column, _)| *column).collect();
    for each in unused.iter().filter(|each| !has_reason.contains(&each.column)) {
        let is_graded = matches!(each.kind, Kind::Fraction | Kind::Vectors(_) | Kind::Named(_));
        let is_score = in_sets.contains(&each.column)
            || (is_graded && (each.is_called_score() || each.header.has(Word::Prediction)));
        let why = match () {
            () if of_models.contains(&each.column) => Spare::OtherModel,
            () if is_score && each.header.is_training() => Spare::Training,
            () if is_score => Spare::OtherScore,
            () if (counts::is_called_weight(each) && each.header.all_known) || counts::is_called_count(each) => {
                Spare::Amount
            }
            () => continue,
        };
        reading.spare.push((each.column, why));
    }
    reading.spare.sort_by_key(|(column, _)| *column);

    let is_model = |each: &Profile| reading.spare.contains(&(each.column, Spare::OtherModel));
    let repeating = || unused.iter().filter(|each| matches!(each.kind, Kind::Whole | Kind::Text) && !each.is_unique());
    reading.groups = repeating()
        .filter(|each| each.distinct() <= limits::SLICES && !is_model(each))
        .map(|each| each.column)
        .collect();
    let is_subject = |each: &&&Profile| {
        each.header.any(&[Word::Id, Word::Subject]) && !each.is_called_labels() && each.distinct() > 5
    };
    reading.subject = repeating().find(is_subject).map(|each| each.column);
    reading
}

/// `None` if the column does not look like labels of this task.
fn why_labels(other: &Profile, truth: &Profile, prediction: Option<&Profile>, is_wide: bool) -> Option<Spare> {
    let (fit, is_output) = (Fit::of(truth, other), is_called_prediction(other));
    let is_named = is_output || is_called_truth(other);
    let is_right = |prediction: &Profile| {
        truth.rows().iter().zip(prediction.rows()).map(|(a, b)| 1 + u64::from(a == b)).collect::<Vec<_>>()
    };
    let marks_rows =
        |prediction: &Profile| is_right(prediction).into_iter().zip(other.rows()).collect::<HashSet<_>>().len() <= 2;
    let is_flag =
        other.distinct() <= 2 && !is_named && (other.header.has(Word::Flag) || prediction.is_some_and(marks_rows));
    // A perfect model, or two that agree, are models all the same.
    let is_copy = |of: &Profile| {
        let is_own_model = is_output && fit.shared && !other.shares_stem(of) && !other.header.stem.is_empty();
        other.mirrors(of) && !other.is_constant() && !is_own_model
    };
    let is_runner_up = prediction.is_some_and(|first| first.rows().iter().zip(other.rows()).all(|(a, b)| a != b));
    let acts_like_a_model = fit.relation == Relation::Plain
        && (!other.has_ordinary_values()
            || prediction
                .is_some_and(|first| !first.header.has(Word::Prediction) && first.column.abs_diff(other.column) < 9));
    Some(match () {
        () if is_copy(truth) || prediction.is_some_and(is_copy) => Spare::Copy,
        () if is_flag => Spare::Flag,
        () if is_named && other.header.is_training() => Spare::Training,
        () if !fit.shared && is_output && fit.relation == Relation::Plain && !is_wide => Spare::OtherLabels,
        () if !fit.shared || other.header.has(Word::RunnerUp) || is_runner_up => return None,
        () if is_called_truth(other) || (is_wide && is_named) => Spare::OtherLabels,
        () if !is_wide && (is_output || (acts_like_a_model && !other.is_called_labels())) => Spare::OtherModel,
        () if acts_like_a_model => Spare::OtherLabels,
        () => return None,
    })
}

/// Other columns of predictions, each with its own scores, and then scores that stand alone.
fn other_models(profiles: &[Profile], reading: &Reading, truth: &Profile) -> Vec<Roles> {
    let roles = &reading.roles;
    let model = |prediction, scores| Roles { prediction, scores, answer_ends_text: false, ..roles.clone() };
    let mut spare: Vec<&Vec<usize>> = reading.score_sets.iter().filter(|set| **set != roles.scores).collect();
    let mut models = Vec::new();
    for (column, _) in reading.spare.iter().filter(|(_, why)| *why == Spare::OtherModel) {
        let own = spare.iter().position(|set| scores::belong_to(set, &profiles[*column], profiles));
        models.push(model(vec![*column], own.map(|own| spare.remove(own).clone()).unwrap_or_default()));
    }
    // Logits beside probabilities are the same model; another name is another.
    let stem_of = |set: &[usize]| set.first().map(|&column| profiles[column].header.stem.as_str());
    let is_another = |set: &&Vec<usize>| {
        let (first, is_own) = (&profiles[set[0]], |own: &usize| scores::belong_to(set, &profiles[*own], profiles));
        let gives_predictions = set.len() > 1 || truth.class_count() == 2;
        let is_alike = set.len() == roles.scores.len() || (roles.scores.is_empty() && first.header.has(Word::Model));
        is_alike
            && stem_of(set) != stem_of(&roles.scores)
            && gives_predictions
            && !roles.prediction.iter().any(is_own)
            && !first.header.is_training()
    };
    spare.sort();
    models.extend(spare.into_iter().filter(is_another).map(|set| model(Vec::new(), set.clone())));
    models
}
