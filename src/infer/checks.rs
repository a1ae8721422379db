//! Tests of a reading that do not care how it was arrived at: is it complete, coherent and believable?

use super::profile::Profile;
use super::roles::{Fit, Proposal, Relation, follows, is_called_prediction, is_called_truth};
use super::vocabulary::{OUTPUT_WORDS, Word};
use super::weights::{FEW_ROWS, Sign};
use crate::dataset::{Dataset, Labels, NO_TRUTH};

pub fn check(proposal: &mut Proposal, profiles: &[Profile]) {
    let (truth, prediction, used) = (proposal.truth, proposal.prediction, proposal.roles.columns());
    let mut is_used = vec![false; profiles.len()];
    used.iter().for_each(|&column| is_used[column] = true);
    let unused = || profiles.iter().filter(|each| !is_used[each.column]);

    // Predictions follow from the scores. The truth does not.
    let is_wide = proposal.roles.truth.len() > 1;
    let scores: Vec<&Profile> = proposal
        .roles
        .scores
        .iter()
        .take(if is_wide { 1 } else { usize::MAX })
        .map(|&column| &profiles[column])
        .collect();
    let prediction_follows = prediction.is_some_and(|prediction| follows(prediction, &scores).is_some());
    proposal.note(Sign::PredictionFollowsScores, prediction_follows);
    let truth_follows = || follows(truth, &scores).is_some_and(|close_calls| close_calls > FEW_ROWS / 2);
    proposal.note(Sign::TruthFollowsScores, !prediction_follows && truth_follows());

    // A column with no telling name may be a feature, in a file that lacks the truth or the predictions.
    let is_feature = |each: &Profile| {
        (each.is_numeric() || each.is_discrete())
            && !each.is_unique()
            && !each.is_constant()
            && !each.header.any(OUTPUT_WORDS)
    };
    let has_features = unused().any(is_feature);
    let is_tied_by_name = proposal.has(Sign::Namesakes);
    let output = prediction.or(scores.first().copied());
    if let Some(output) = output.filter(|_| !proposal.has(Sign::OutputStated) && !proposal.has(Sign::OutputOfModel)) {
        let is_accident = match proposal.fit.relation {
            Relation::None => has_features || truth.row_count() > FEW_ROWS,
            Relation::Faint => has_features,
            Relation::Plain => has_features && output.has_ordinary_values(),
        };
        proposal.note(Sign::PredictionMayBeFeature, is_accident && !prediction_follows && !is_tied_by_name);
    }
    let is_unconvincing = proposal.has(Sign::TruthQualified)
        && proposal.fit.relation == Relation::None
        && truth.row_count() > 4 * FEW_ROWS;
    if is_unconvincing && !is_tied_by_name && !truth.is_constant() && !proposal.has(Sign::OutputStated) {
        proposal.note(Sign::TruthMayBeFeature, true);
    } else if !is_called_truth(truth)
        && !is_tied_by_name
        && (truth.has_ordinary_values() || !proposal.fit.shared || prediction.is_none())
    {
        let is_accident = match proposal.fit.relation {
            Relation::None => {
                has_features
                    || truth.is_constant()
                    || (truth.row_count() > 4 * FEW_ROWS && !proposal.has(Sign::TruthDomain))
            }
            Relation::Faint => has_features && !proposal.has(Sign::TruthDomain),
            Relation::Plain => has_features && proposal.has(Sign::TruthAside),
        };
        proposal.note(Sign::TruthMayBeFeature, is_accident);
    }

    let is_left_over = |other: &Profile| {
        let is_other_truth = other.header.has(Word::Truth) && !is_called_truth(truth) && !other.mirrors(truth);
        let is_other_output =
            || prediction.is_some_and(|own| !is_called_prediction(own)) && other.header.has(Word::Prediction);
        let goes_with = |labels: &Profile| Fit::of(other, labels).relation == Relation::Plain;
        (is_other_truth && other.is_discrete() && prediction.is_none_or(goes_with))
            || (is_other_output() && other.is_discrete() && goes_with(truth))
    };
    let is_named = |each: &&Profile| each.header.any(&[Word::Truth, Word::Prediction]) && !each.is_fraction();
    proposal.note(Sign::LeavesNamedColumn, unused().filter(is_named).take(10).any(is_left_over));
}

/// At chance or perfect. That is no fault, but a reason to look at the other readings.
pub fn is_odd(proposal: &Proposal) -> bool {
    proposal.fit.relation == Relation::None || proposal.fit.is_perfect
}

/// Whether the whole file gives what its first rows would not lead one to expect: fractions for classes, or, where
/// `has_rivals`, a result at chance or perfect.
pub fn is_surprising(dataset: &Dataset, has_rivals: bool) -> bool {
    let is_odd = || {
        let Labels::Single { truth, predicted } = &dataset.labels else { return false };
        let rows =
            || truth.iter().zip(predicted).step_by(truth.len() / 5000 + 1).filter(|(truth, _)| **truth != NO_TRUTH);
        let mut supports = vec![0; dataset.classes.len() + 1];
        rows().for_each(|(&truth, _)| supports[usize::from(truth)] += 1);
        let (all, right) = (rows().count(), rows().filter(|(truth, predicted)| truth == predicted).count());
        let by_chance = rows().map(|(_, &predicted)| supports[usize::from(predicted)]).sum::<usize>() / all.max(1);
        right == all || right <= by_chance + (all - by_chance) / 10
    };
    dataset.keys.iter().any(|name| name.starts_with("0.")) || (has_rivals && is_odd())
}
