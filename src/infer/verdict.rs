//! Weighs the proposed readings of a table: a clear winner opens, and close ones bring a question.

use super::checks::is_odd;
use super::profile::{Profile, profiles};
use super::roles::{Proposal, is_called_prediction, is_called_truth, propose, propose_excerpts, with_counts};
use super::vocabulary::Word;
use super::weights::{CLOSE, FAR, Sign};
use crate::problem::{Obstacle, Question};
use crate::read::Sample;
use crate::settings::{Answer, Roles};

const MOST_OFFERED: usize = 4;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Verdict {
    /// The best reading, or as much of one as there is.
    pub roles: Roles,
    /// `Some` unless it is clear. The readings to offer begin with the best.
    pub doubt: Option<(Question, Vec<Roles>)>,
    /// No name tells the truth from the prediction.
    pub is_assumed: bool,
    /// Other columns could be the truth.
    pub has_rivals: bool,
    /// Later rows could tell another story.
    pub is_provisional: bool,
}

impl Verdict {
    pub fn of(sample: &Sample) -> Self {
        let profiles = profiles(sample);
        let proposals = propose(&profiles, &[], sample.is_lists);
        let verdict = Self::among(&proposals, &profiles, sample);
        if verdict.doubt.is_none() && proposals[0].fit.shared && !proposals[0].has(Sign::IllFormed) {
            return verdict;
        }
        let excerpts = propose_excerpts(&profiles, proposals.first().map(|best| best.truth));
        if excerpts.is_empty() {
            verdict
        } else {
            Self::among(&propose(&profiles, &excerpts, sample.is_lists), &profiles, sample)
        }
    }

    pub fn question(&self) -> Option<Obstacle> {
        self.doubt.clone().map(|(question, offered)| question.with(offered.into_iter().map(Answer::Roles)))
    }

    fn among(proposals: &[Proposal], profiles: &[Profile], sample: &Sample) -> Self {
        let Some(top) = proposals.first() else { return Self::of_nothing(profiles) };
        let (best, uncounted) = with_counts(first_model(proposals).unwrap_or(top), profiles);
        let others = || proposals.iter().filter(|other| gives_other_numbers(other, &best));
        let is_rival = |other: &&Proposal| {
            let lead = top.points() - other.points();
            lead < CLOSE
                || (lead < FAR
                    && is_odd(&best)
                    && other.fit.shared
                    && !is_odd(other)
                    && !other.is_doubtful()
                    && best.roles.count.is_none())
        };
        let is_on_its_side =
            sample.rows.len() < 4 && profiles.len() > sample.rows.len() + 3 && !is_called_truth(best.truth);
        let is_clear = !best.is_doubtful() && !is_on_its_side && !others().any(|other| is_rival(&other));
        let doubt = (!is_clear).then(|| {
            // Where the best is in doubt itself, any reading near it is worth offering.
            let is_near = |other: &&Proposal| {
                best.is_doubtful() && other.roles != best.roles && top.points() - other.points() < FAR
            };
            let rivals = others().filter(is_rival).chain(proposals.iter().filter(is_near));
            let mut offered: Vec<Roles> = [best.roles.clone()].into_iter().chain(uncounted).collect();
            for roles in rivals.map(|rival| with_counts(rival, profiles).0.roles) {
                offered.extend((!offered.contains(&roles) && offered.len() < MOST_OFFERED).then_some(roles));
            }
            let lacks_output = [Sign::PredictionMayBeFeature, Sign::Copy].iter().any(|&sign| best.has(sign));
            (
                if lacks_output && is_called_truth(best.truth) {
                    Question::WhichPrediction
                } else {
                    Question::WhichTruth
                },
                offered,
            )
        });
        let is_unnamed = |prediction: &Profile| !is_called_prediction(prediction) && !is_called_truth(best.truth);
        Self {
            doubt,
            is_assumed: best.prediction.is_some_and(|prediction| prediction.is_misnamed || is_unnamed(prediction)),
            has_rivals: others().any(|other| !other.is_doubtful() && top.points() - other.points() < FAR),
            is_provisional: !sample.complete && may_change_later(&best, profiles),
            roles: best.roles,
        }
    }

    fn of_nothing(profiles: &[Profile]) -> Self {
        let truth = profiles.iter().position(|each| is_called_truth(each) && !each.is_fraction());
        let prediction = profiles.iter().position(|each| each.header.has(Word::Prediction) && !each.is_fraction());
        let question = if truth.is_some() { Question::WhichPrediction } else { Question::WhichTruth };
        let roles = Roles {
            truth: truth.into_iter().collect(),
            prediction: prediction.into_iter().collect(),
            ..Roles::default()
        };
        let offered = (truth.is_some() && prediction.is_some()).then(|| roles.clone());
        Self { roles, doubt: Some((question, offered.into_iter().collect())), ..Self::default() }
    }
}

/// Of the best reading and the other models beside it, the one that stands first, by its classes' names if it has both
/// these and their numbers.
fn first_model<'a, 'b>(proposals: &'b [Proposal<'a>]) -> Option<&'b Proposal<'a>> {
    let models = || proposals.iter().filter(|other| is_peer(other, &proposals[0]));
    let first = models().filter_map(|model| model.prediction).min_by_key(|prediction| prediction.column)?;
    models().find(|model| {
        model.prediction.is_some_and(|own| own.column == first.column || (own.mirrors(first) && own.kind != first.kind))
    })
}

/// Whether `other` is `best`, or another model beside it that has as good a claim to be shown.
fn is_peer(other: &Proposal, best: &Proposal) -> bool {
    let Some((own, others)) = best.prediction.zip(other.prediction) else { return false };
    // `tree` is known for a model and `stump` is not.
    let allowance =
        if best.has(Sign::OutputStated) || !other.has(Sign::Related) { 0.0 } else { Sign::OutputOfModel.points() };
    !gives_other_numbers(other, best)
        && !other.is_doubtful()
        && other.standing() >= best.standing() - allowance
        && (others.kind == own.kind || other.roles.truth != best.roles.truth)
        && (!others.is_constant() || own.is_constant())
}

/// Other models under the same truth are no other reading, and nor is the truth by its number instead of its name.
fn gives_other_numbers(other: &Proposal, best: &Proposal) -> bool {
    let (truth, own) = (other.truth, best.truth);
    let is_renamed = || truth.mirrors(own) && truth.classes().keys().all(|key| !own.has_class(key));
    let is_same_truth =
        other.roles.truth.len() == best.roles.truth.len() && (truth.rows() == own.rows() || is_renamed());
    !is_same_truth || other.roles.answer_ends_text != best.roles.answer_ends_text
}

/// In a sorted file, a column that matters may hold one value all through the first rows.
fn may_change_later(best: &Proposal, profiles: &[Profile]) -> bool {
    let used = best.roles.columns();
    let mut unused = profiles.iter().filter(|each| !used.contains(&each.column) && !each.is_unique());
    if best.truth.is_constant() || best.prediction.is_some_and(Profile::is_constant) {
        return !is_called_truth(best.truth) || unused.next().is_some();
    }
    unused.any(|other| {
        let has_role_name = other.is_called_score() || other.header.any(&[Word::Prediction, Word::Truth]);
        let could_be_truth = || {
            !other.header.any(&[Word::Aside, Word::Split])
                && other.classes().keys().any(|key| best.truth.has_class(key))
        };
        let could_turn_graded = best.roles.scores.is_empty() && other.is_called_score() && other.is_yes_or_no();
        (other.is_constant() && (has_role_name || could_be_truth())) || could_turn_graded
    })
}
