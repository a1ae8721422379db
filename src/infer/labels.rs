//! Chooses the columns of true and predicted labels, and says how sure that choice is.

use super::pairs::{self, Pair};
use super::profile::Profile;
use super::words::Word;
use super::{Roles, claim, class_in, fit, scores};
use crate::problem::Question;

/// Standard errors beyond which a relation between two columns is no accident.
const BEYOND_CHANCE: f64 = 2.5;

#[derive(PartialEq)]
pub enum Verdict {
    Named,
    ByValues,
    /// By convention or a hint only, which the user is told.
    Assumed,
    Ask(Question),
}

const WHICH_TRUTH: Verdict = Verdict::Ask(Question::WhichTruth);

/// In joined files, the truth is among the columns before `joined_at`.
pub fn choose(profiles: &mut [Profile], joined_at: Option<usize>) -> (Roles, Verdict) {
    let (guess, verdict) = choose_as_named(profiles, joined_at);
    // Where the names leave doubt, the scores may show which column is the model's.
    if verdict == WHICH_TRUTH
        && !guess.prediction.iter().any(|&column| profiles[column].is_called_prediction())
        && let Some(prediction) = fit::follower_of(&guess.scores, profiles)
        && profiles[prediction].truth_claim() <= claim::SILENT
    {
        profiles[prediction].header.add(Word::Prediction);
        let (roles, verdict) = choose_as_named(profiles, joined_at);
        if roles.prediction == [prediction] && !matches!(verdict, Verdict::Ask(_)) {
            return (roles, Verdict::Assumed);
        }
    }
    (guess, verdict)
}

fn choose_as_named(profiles: &[Profile], joined_at: Option<usize>) -> (Roles, Verdict) {
    let candidates = pairs::candidates(profiles);
    let truths = &candidates[..candidates.partition_point(|each| joined_at.is_none_or(|at| each.column < at))];
    let pairs = pairs::possible(truths, &candidates);
    let Some(best) = best_pair(&pairs, truths) else { return choose_truth_alone(profiles, truths) };
    let (Pair { truth, prediction, .. }, verdict) = if best.prediction.is_called_prediction() {
        judge_truth(best, &pairs, profiles)
    } else {
        judge_order(best, profiles, &candidates)
    };
    let is_regression = prediction.is_fraction() && !prediction.vocabulary().is_subset(truth.vocabulary());
    let scores = if is_regression { Vec::new() } else { scores::likeliest(profiles, truth, Some(prediction)) };
    (Roles { truth: vec![truth.column], prediction: vec![prediction.column], scores, ..Roles::default() }, verdict)
}

/// The first of the heaviest.
fn heaviest<T>(items: impl Iterator<Item = T>, weight: impl Fn(&T) -> f64) -> Option<T> {
    items.reduce(|best, item| if weight(&item) > weight(&best) + 1e-9 { item } else { best })
}

/// The heaviest pair or, of several models for its truth, the first.
fn best_pair<'a>(pairs: &[Pair<'a>], truths: &[&Profile]) -> Option<Pair<'a>> {
    let best = heaviest(pairs.iter().copied(), Pair::weight)?;
    // Two features that happen to agree do not outweigh a column that is called the truth.
    let is_nameless = best.truth.truth_claim() <= claim::SILENT && !best.prediction.is_called_prediction();
    if is_nameless && truths.iter().any(|truth| !truth.is_fraction() && truth.truth_claim() > claim::DOMAIN) {
        return None;
    }
    pairs.iter().copied().find(|pair| is_peer(pair, &best))
}

/// Whether `pair` is `best`, or another model beside it.
fn is_peer(pair: &Pair, best: &Pair) -> bool {
    let is_alike = pair.truth.column == best.truth.column
        && pair.prediction.kind == best.prediction.kind
        && (!pair.prediction.is_constant() || best.prediction.is_constant())
        && (pair.fit.shared, pair.is_copy()) == (best.fit.shared, best.is_copy());
    let best_claim = best.prediction.prediction_claim();
    let acts_like_a_model = pair.fit.agreement > 0.3 && !pair.is_copy();
    is_alike && (pair.prediction.prediction_claim() >= best_claim || (acts_like_a_model && best_claim <= claim::MODEL))
}

/// The prediction is named. Is another column as good a truth?
fn judge_truth<'a>(best: Pair<'a>, pairs: &[Pair<'a>], profiles: &[Profile]) -> (Pair<'a>, Verdict) {
    let is_rival = |pair: &&Pair| {
        let has_other_truth =
            pair.prediction.column == best.prediction.column && pair.truth.rows() != best.truth.rows();
        has_other_truth && pair.fit.shared && !pair.truth.is_called_prediction()
    };
    let rivals: Vec<Pair> = pairs.iter().filter(is_rival).copied().collect();
    if best.truth.truth_claim() >= claim::DOMAIN {
        judge_named_truth(best, &rivals)
    } else {
        (best, judge_unnamed_truth(best, &rivals, profiles))
    }
}

/// A name may mislead: `y` may be a position, and `target` a topic.
fn judge_named_truth<'a>(best: Pair<'a>, rivals: &[Pair<'a>]) -> (Pair<'a>, Verdict) {
    let is_far_better = |rival: &Pair| {
        rival.truth.truth_claim() >= claim::SILENT
            && best.fit.agreement < 0.3
            && rival.fit.agreement > best.fit.agreement.max(0.1) + 0.3
    };
    if let Some(rival) = heaviest(rivals.iter().copied().filter(is_far_better), Pair::weight) {
        let is_better_named = rival.truth.truth_claim() >= claim::LABEL && !best.truth.header.all_known;
        let is_plain = is_better_named || rival.truth.shares_stem(rival.prediction) || !best.fit.shared;
        return if is_plain { (rival, Verdict::ByValues) } else { (best, WHICH_TRUTH) };
    }
    let is_tied =
        |rival: &Pair| rival.truth.truth_claim() == best.truth.truth_claim() && rival.weight() > best.weight() - 0.5;
    (best, if rivals.iter().any(is_tied) { WHICH_TRUTH } else { Verdict::Named })
}

/// A strong feature can agree with the predictions better than the truth does, but seldom stands beside them.
fn judge_unnamed_truth(best: Pair, rivals: &[Pair], profiles: &[Profile]) -> Verdict {
    let Pair { truth, prediction, fit } = best;
    let between = &profiles[truth.column.min(prediction.column) + 1..truth.column.max(prediction.column)];
    let is_beside = between.iter().all(|each| each.header.any(&[Word::Score, Word::Prediction, Word::Model]));
    let is_close = |rival: &Pair| {
        let lead_needed = if !is_beside && rival.fit.agreement > 0.25 { 1.4 } else { 0.3 };
        rival.weight() > best.weight() - lead_needed
    };
    let chance = if is_beside { 0.0 } else { BEYOND_CHANCE / (truth.row_count() as f64).sqrt() };
    let could_be_feature = truth.has_ordinary_values()
        && !truth.shares_stem(prediction)
        && profiles.iter().filter(|each| !each.is_unique() && !each.is_called_score()).count() > 2;
    let is_accident = could_be_feature && fit.shared && fit.agreement < chance.max(0.15);
    if is_accident || rivals.iter().any(is_close) { WHICH_TRUTH } else { Verdict::ByValues }
}

/// No column is called a prediction. Which of the two is?
fn judge_order<'a>(pair: Pair<'a>, profiles: &[Profile], candidates: &[&Profile]) -> (Pair<'a>, Verdict) {
    let (first, second) = (pair.truth, pair.prediction);
    if first.header.has(Word::Truth) {
        return (pair, Verdict::ByValues);
    }
    let score = scores::likeliest(profiles, first, Some(second)).first().map(|&column| &profiles[column]);
    let follows_score = |labels| score.is_some_and(|score| score.decides(labels));
    // Of `label` and `class`, either may be the model's.
    let is_better_named =
        first.truth_claim() > second.truth_claim().max(claim::SILENT) + 0.5 && second.truth_claim() < claim::DOMAIN;
    let are_nameless = [first, second].iter().all(|labels| !labels.name.contains(char::is_alphabetic));
    match (follows_score(first), follows_score(second)) {
        (false, true) => (pair, Verdict::ByValues),
        (true, false) => (pair.swapped(), Verdict::ByValues),
        _ if pair.is_appended(candidates) => (pair.swapped(), Verdict::Assumed),
        _ if is_better_named => (pair, Verdict::ByValues),
        _ if are_nameless => (if first.column < second.column { pair } else { pair.swapped() }, Verdict::Assumed),
        _ => (pair, WHICH_TRUTH),
    }
}

/// A column that could be the truth in a table with no predicted labels.
struct LoneTruth<'a> {
    truth: &'a Profile<'a>,
    scores: Vec<usize>,
    weight: f64,
}

impl<'a> LoneTruth<'a> {
    fn of(truth: &'a Profile<'a>, profiles: &[Profile]) -> Option<Self> {
        let is_named = truth.truth_claim() >= claim::LABEL && !truth.is_fraction();
        if !(is_named || (truth.is_discrete() && truth.truth_claim() > claim::UNLIKELY)) {
            return None;
        }
        let scores = scores::likeliest(profiles, truth, None);
        let names_class = |&score: &usize| class_in(profiles[score].name, |key| truth.has_class(key)).is_some();
        let weight = truth.truth_claim()
            + if scores.is_empty() { 0.0 } else { 2.0 }
            + if scores.iter().any(names_class) { 1.0 } else { 0.0 }
            + if scores.first().is_some_and(|&score| truth.shares_stem(&profiles[score])) { 1.0 } else { 0.0 };
        Some(Self { truth, scores, weight })
    }

    /// A column with no telling name may be a feature, in a file that has no truth.
    fn is_unrelated_to_its_score(&self, profiles: &[Profile]) -> bool {
        let [score] = self.scores[..] else { return false };
        let (truth, score) = (self.truth, &profiles[score]);
        let is_accident = score.correlation(truth) * (score.row_count() as f64).sqrt() < BEYOND_CHANCE;
        score.is_numeric() && is_accident && (profiles.len() > 2 || truth.is_constant()) && !truth.shares_stem(score)
    }
}

fn choose_truth_alone(profiles: &[Profile], truths: &[&Profile]) -> (Roles, Verdict) {
    let options: Vec<_> = truths.iter().filter_map(|truth| LoneTruth::of(truth, profiles)).collect();
    let Some(best) = heaviest(options.iter(), |option| option.weight) else {
        let prediction = profiles.iter().position(|profile| profile.header.has(Word::Prediction));
        return (Roles { prediction: prediction.into_iter().collect(), ..Roles::default() }, WHICH_TRUTH);
    };
    let claim = best.truth.truth_claim();
    let is_tied = options.iter().filter(|option| option.weight > best.weight - 0.5).count() > 1;
    let verdict = match () {
        () if claim < claim::FAINT && best.is_unrelated_to_its_score(profiles) => WHICH_TRUTH,
        () if claim < claim::LABEL && is_tied => WHICH_TRUTH,
        () if claim < claim::DOMAIN && best.scores.is_empty() && options.len() > 1 => WHICH_TRUTH,
        () if best.scores.is_empty() => Verdict::Ask(Question::WhichPrediction),
        () if claim < claim::DOMAIN => Verdict::ByValues,
        () => Verdict::Named,
    };
    (Roles { truth: vec![best.truth.column], scores: best.scores.clone(), ..Roles::default() }, verdict)
}
