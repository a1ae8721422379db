//! The steps from a sample of rows to a plan.

use super::labels::{self, Verdict};
use super::profile::{Profile, profiles};
use super::words::Word;
use super::{MatrixPlan, Plan, Roles, claim, counts, wide};
use crate::problem::Question;
use crate::read::Sample;

#[derive(Debug, Clone, PartialEq)]
pub enum Detection {
    Rows {
        plan: Plan,
        /// No name tells truth from prediction.
        assumed: bool,
        /// Later rows could tell another story.
        doubtful: bool,
    },
    Matrix(MatrixPlan),
    /// `guess` is the best that can be offered as an answer.
    Unsure {
        question: Question,
        guess: Roles,
    },
}

pub fn detect(sample: &Sample) -> Detection {
    let mut profiles = profiles(sample);
    if let Some(matrix) = MatrixPlan::find(sample, &profiles) {
        return Detection::Matrix(matrix);
    }
    let (roles, verdict) = match wide::roles(&profiles, sample.truth_columns) {
        Some(roles) => (roles, Verdict::Named),
        None => labels::choose(&mut profiles, sample.truth_columns),
    };
    let roles = counts::with_weight_and_count(roles, &profiles);
    match verdict {
        Verdict::Ask(question) => Detection::Unsure { question, guess: roles },
        _ if lies_on_its_side(&profiles, &roles) => Detection::Unsure { question: Question::WhichTruth, guess: roles },
        _ => Detection::Rows {
            assumed: verdict == Verdict::Assumed,
            doubtful: !sample.complete && may_change_later(&profiles, &roles, &verdict),
            plan: Plan::new(roles, &profiles),
        },
    }
}

/// Many columns and a row or two, under no name that we know.
fn lies_on_its_side(profiles: &[Profile], roles: &Roles) -> bool {
    let [truth] = roles.truth[..] else { return false };
    let truth = &profiles[truth];
    let is_named = truth.header.all_known && !truth.name.is_empty();
    truth.row_count() < 4 && profiles.len() > truth.row_count() + 3 && !is_named
}

/// In a sorted file, a column that matters may hold one value all through the first rows.
fn may_change_later(profiles: &[Profile], roles: &Roles, verdict: &Verdict) -> bool {
    let mut unexplained = roles.unused(profiles).into_iter().filter(|profile| !profile.is_unique());
    let is_constant = |side: &[usize]| matches!(side, &[only] if profiles[only].is_constant());
    if is_constant(&roles.truth) || is_constant(&roles.prediction) {
        return *verdict != Verdict::Named || unexplained.next().is_some();
    }
    let classes = profiles[roles.truth[0]].vocabulary();
    let could_be_truth =
        |other: &Profile| other.truth_claim() >= claim::SILENT && !other.vocabulary().is_disjoint(classes);
    let has_role_name = |other: &Profile| other.is_called_score() || other.header.any(&[Word::Prediction, Word::Truth]);
    let could_turn_graded =
        |other: &Profile| roles.scores.is_empty() && other.is_called_score() && other.is_zero_or_one();
    unexplained.any(|other| {
        (other.is_constant() && (has_role_name(other) || could_be_truth(other))) || could_turn_graded(other)
    })
}
