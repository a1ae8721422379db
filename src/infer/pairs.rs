//! Which two columns could be truth and prediction, and how much speaks for each such pair.

use super::claim;
use super::fit::{Fit, fit};
use super::kind::Kind;
use super::profile::Profile;
use super::words::Word;

/// Columns tried as labels. The pairs grow with the square of this.
const MOST_CANDIDATES: usize = 60;
/// Of those, columns of fractions, which are labels only in a regression.
const MOST_FRACTIONS: usize = 12;

/// The columns worth trying as labels, in file order.
pub fn candidates<'a>(profiles: &'a [Profile<'a>]) -> Vec<&'a Profile<'a>> {
    let mut candidates: Vec<&Profile> = profiles.iter().filter(|profile| could_hold_labels(profile)).collect();
    // Right and wrong are no classes, unless they are all that there is to predict: `has_error`, `predicted_error`.
    let is_flag = |profile: &Profile| profile.header.has(Word::Flag) && profile.distinct() <= 2;
    let has_other_classes = candidates.iter().any(|profile| !is_flag(profile) && profile.is_discrete());
    let predicts_flags = candidates.iter().any(|profile| is_flag(profile) && profile.is_called_prediction());
    if has_other_classes || !predicts_flags {
        candidates.retain(|profile| !is_flag(profile));
    }
    // In a wide table: named columns, then whole numbers and text, then the last ones, where outputs are appended.
    let is_named = |profile: &Profile| {
        profile.header.all_known && profile.truth_claim().max(profile.prediction_claim()) > claim::FAINT
    };
    candidates.sort_by_key(|profile| (!is_named(profile), profile.is_fraction(), usize::MAX - profile.column));
    let spare_fractions = candidates.iter().filter(|profile| profile.is_fraction()).skip(MOST_FRACTIONS).count();
    candidates.truncate(MOST_CANDIDATES.min(candidates.len() - spare_fractions));
    candidates.sort_by_key(|profile| profile.column);
    candidates
}

fn could_hold_labels(profile: &Profile) -> bool {
    let header = &profile.header;
    let is_id = || profile.is_row_number() || (header.has(Word::Id) && profile.is_unique());
    let is_amount = header.any(&[Word::Count, Word::Weight]) && header.all_known && profile.is_numeric();
    matches!(profile.kind, Kind::Whole | Kind::Fraction | Kind::Text | Kind::Lists)
        && (profile.is_called_labels() || !(is_amount || is_id()))
}

/// Each of `truths` with each of `candidates` that could be its predictions.
pub fn possible<'a>(truths: &[&'a Profile<'a>], candidates: &[&'a Profile<'a>]) -> Vec<Pair<'a>> {
    let mut pairs = Vec::new();
    for &truth in truths.iter().filter(|truth| truth.truth_claim() > claim::RULED_OUT) {
        let others = candidates.iter().filter(|other| other.column != truth.column);
        for &prediction in others.filter(|other| other.prediction_claim() > claim::RULED_OUT) {
            let pair = Pair { truth, prediction, fit: fit(truth, prediction) };
            pairs.extend(pair.is_possible(candidates).then_some(pair));
        }
    }
    pairs
}

#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub truth: &'a Profile<'a>,
    pub prediction: &'a Profile<'a>,
    pub fit: Fit,
}

impl Pair<'_> {
    /// The evidence of the names and of the values, added up.
    pub fn weight(&self) -> f64 {
        let Self { truth, prediction, fit } = *self;
        let are_namesakes = truth.shares_stem(prediction) || truth.name == prediction.name;
        truth.truth_claim()
            + prediction.prediction_claim()
            + if fit.shared { 4.0 } else { 0.0 }
            + if self.is_copy() { -1.0 } else { 2.0 * fit.agreement.max(0.0) }
            + if are_namesakes { 1.5 } else { 0.0 }
            + if (truth.kind == Kind::Lists) == (prediction.kind == Kind::Lists) { 0.5 } else { 0.0 }
    }

    pub fn swapped(self) -> Self {
        Self { truth: self.prediction, prediction: self.truth, ..self }
    }

    /// A folder or a second spelling of the truth agrees with it in every row.
    pub fn is_copy(&self) -> bool {
        self.fit.agreement == 1.0 && !self.prediction.is_called_prediction()
    }

    /// Pipelines append a label and its confidence to the columns that they were given, so that `Label` is no truth.
    pub fn is_appended(&self, candidates: &[&Profile]) -> bool {
        let label = self.truth;
        let fits_label = |score: &Profile| {
            label.vocabulary().len() > 2 || score.could_be_binary_confidence() || score.separates(label)
        };
        let next = candidates.iter().find(|next| next.column == label.column + 1);
        self.prediction.column < label.column
            && label.header.has(Word::Label)
            && next.is_some_and(|next| next.is_called_score() && next.is_fraction() && fits_label(next))
    }

    /// Whether the second column could be predicted labels at all.
    fn is_possible(&self, candidates: &[&Profile]) -> bool {
        if self.has_scores_for_truth() || self.are_ids() {
            false
        } else if self.is_graded() {
            self.could_be_regression(candidates)
        } else if self.prediction.is_called_prediction() {
            self.fit.shared || self.is_told_by_names(candidates)
        } else {
            self.is_told_by_values(candidates)
        }
    }

    fn has_scores_for_truth(&self) -> bool {
        self.truth.is_fraction() && self.truth.is_called_score() && !self.truth.header.has(Word::Truth)
    }

    /// Joined files each bring their id column.
    fn are_ids(&self) -> bool {
        let Self { truth, prediction, fit } = *self;
        truth.name == prediction.name && truth.is_unique() && fit.agreement > 0.5 && truth.truth_claim() < claim::DOMAIN
    }

    /// The second column has finer steps than the classes, as scores and a regression's output do.
    fn is_graded(&self) -> bool {
        let most_classes = if self.prediction.is_called_score() { 2 } else { 10 };
        let is_binary = self.truth.vocabulary().len() == 2;
        self.prediction.is_fraction()
            || (self.prediction.kind == Kind::Whole && is_binary && self.prediction.distinct() > most_classes)
    }

    fn could_be_regression(&self, candidates: &[&Profile]) -> bool {
        let Self { truth, prediction, fit } = *self;
        let (is_named, is_only_pair) = (prediction.is_called_prediction(), candidates.len() == 2);
        let is_probability = prediction.is_within_unit() && !truth.is_fraction();
        let is_on_one_scale = fit.shared && truth.vocabulary().len() > 2 && !is_probability;
        let are_measurements = truth.is_fraction() && prediction.is_fraction() && !prediction.is_called_score();
        let is_truth_plain = truth.truth_claim() >= claim::DOMAIN || is_only_pair;
        (is_on_one_scale && (is_named || is_only_pair)) || (are_measurements && is_named && is_truth_plain)
    }

    /// The columns share no class, so they are in different vocabularies if they belong together.
    fn is_told_by_names(&self, candidates: &[&Profile]) -> bool {
        let Self { truth, prediction, .. } = *self;
        let is_only_truth = truth.is_discrete() && candidates.iter().filter(|each| each.is_discrete()).count() == 2;
        prediction.header.has(Word::Prediction)
            && !prediction.is_called_score()
            && (truth.truth_claim() >= claim::DOMAIN || is_only_truth)
    }

    /// The more ordinary an unnamed column's values, the better it must agree: any 0/1 feature fits a 0/1 truth.
    fn is_told_by_values(&self, candidates: &[&Profile]) -> bool {
        let Self { truth, prediction, fit } = *self;
        let is_named_copy = fit.agreement == 1.0 && !truth.name.is_empty();
        let could_be_marks = prediction.is_called_score() && prediction.has_ordinary_values();
        if !fit.shared || could_be_marks || is_named_copy {
            return false;
        }
        let is_measurement = |each: &&Profile| each.is_numeric() && !each.is_zero_or_one() && !each.is_within_unit();
        let is_among_features = || candidates.iter().any(is_measurement) && !self.is_appended(candidates);
        match () {
            () if prediction.prediction_claim() > claim::SILENT || candidates.len() == 2 => fit.agreement >= -1.0,
            () if !prediction.has_ordinary_values() => fit.agreement >= 0.1,
            () if truth.vocabulary().len() <= 2 && is_among_features() => false,
            () => fit.agreement >= 0.3,
        }
    }
}
