//! The one place where names and values are weighed to give each column its role.

use super::matrix::MatrixPlan;
use super::plan::{Extras, Plan, Role, Roles};
use super::profile::{Fit, Kind, Profile, fit, profiles};
use super::words::Word;
use super::{scores, wide};
use crate::limits;
use crate::problem::Question;
use crate::sorting::Sort;
use crate::table::Sample;

#[derive(Debug, Clone, PartialEq)]
pub enum Detection {
    Rows {
        plan: Plan,
        /// Nothing but their order tells truth from prediction.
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

/// Columns tried as labels. The pairs grow with the square of this.
const MOST_CANDIDATES: usize = 60;

/// How strongly a name claims to be the truth's.
fn truth_claim(profile: &Profile) -> f64 {
    let header = &profile.header;
    let claim = match () {
        () if header.has(Word::Prediction) && !header.has(Word::Truth) => return -9.0,
        () if header.has(Word::Model) && !header.any(&[Word::Truth, Word::Label]) => return -1.0,
        () if header.has(Word::Model) && !header.has(Word::Truth) => 1.0,
        () if header.has(Word::Truth) => 5.0,
        () if header.has(Word::Label) => 3.5,
        () if header.has(Word::Domain) => 2.0,
        () if header.any(&[Word::Aside, Word::Split, Word::Id]) => return -1.5,
        () => 0.0,
    };
    // `target` says more than `target_language`.
    if header.all_known || claim == 0.0 { claim } else { claim - 0.75 }
}

fn prediction_claim(profile: &Profile) -> f64 {
    let header = &profile.header;
    match () {
        () if header.has(Word::Prediction) && !header.has(Word::Truth) => 5.0,
        () if header.has(Word::Truth) => -9.0,
        () if header.has(Word::Model) => 3.0,
        () if header.any(&[Word::Label, Word::Domain]) => 0.5,
        () if header.any(&[Word::Aside, Word::Split, Word::Id]) => -9.0,
        () => 0.0,
    }
}

/// As `fraud` and `fraud_probability` do.
fn shares_stem(truth: &Profile, output: &Profile) -> bool {
    !truth.header.stem.is_empty() && truth.header.stem == output.header.stem
}

fn could_hold_labels(profile: &Profile) -> bool {
    let header = &profile.header;
    let claimed = header.any(&[Word::Truth, Word::Label, Word::Domain, Word::Prediction]);
    let is_id = !claimed && (profile.is_row_number() || (header.has(Word::Id) && profile.is_unique()));
    let is_amount = !claimed && header.any(&[Word::Count, Word::Weight]) && profile.is_numeric() && header.all_known;
    matches!(profile.kind, Kind::Whole | Kind::Fraction | Kind::Text | Kind::Lists) && !is_id && !is_amount
}

#[derive(Clone, Copy)]
struct Pair<'a> {
    truth: &'a Profile<'a>,
    prediction: &'a Profile<'a>,
    fit: Fit,
}

impl Pair<'_> {
    fn weight(&self) -> f64 {
        let Self { truth, prediction, fit } = *self;
        let same_stem = shares_stem(truth, prediction) || truth.name == prediction.name;
        // A folder or a second spelling of the truth agrees with it in every row.
        let is_copy = fit.agreement == 1.0 && prediction_claim(prediction) < 3.0;
        truth_claim(truth)
            + prediction_claim(prediction)
            + if fit.shared { 4.0 } else { 0.0 }
            + if is_copy { -1.0 } else { 2.0 * fit.agreement.max(0.0) }
            + if same_stem { 1.5 } else { 0.0 }
            + if (truth.kind == Kind::Lists) == (prediction.kind == Kind::Lists) { 0.5 } else { 0.0 }
    }

    /// Pipelines append a label and its confidence to the columns that they were given, so that `Label` is no truth.
    fn is_appended(&self, candidates: &[&Profile]) -> bool {
        let is_its_score = |score: &&Profile| {
            score.column == self.truth.column + 1
                && score.header.any(&[Word::Score, Word::Confidence])
                && score.kind == Kind::Fraction
                && (self.truth.vocabulary().len() > 2
                    || score.values().all(|value| value >= 0.5)
                    || score.separates(self.truth))
        };
        self.prediction.column < self.truth.column
            && self.truth.header.has(Word::Label)
            && candidates.iter().any(is_its_score)
    }

    /// Whether the second column could be predicted labels at all.
    fn is_possible(&self, candidates: &[&Profile]) -> bool {
        let Self { truth, prediction, fit } = *self;
        let is_named = prediction_claim(prediction) >= 3.0;
        let both_continuous = truth.kind == Kind::Fraction && prediction.kind == Kind::Fraction;
        let is_score = prediction.header.any(&[Word::Score, Word::Confidence]);
        let is_graded = prediction.kind == Kind::Fraction
            || (prediction.kind == Kind::Whole
                && truth.vocabulary().len() == 2
                && prediction.distinct() > if is_score { 2 } else { 10 });
        let are_scores = truth.kind == Kind::Fraction
            && truth.header.any(&[Word::Score, Word::Confidence])
            && !truth.header.has(Word::Truth);
        let are_ids =
            truth.name == prediction.name && truth.is_unique() && fit.agreement > 0.5 && truth_claim(truth) < 2.0;
        if are_scores || are_ids {
            false
        } else if is_graded {
            let is_plain = truth_claim(truth) >= 2.0 || candidates.len() == 2;
            let is_probability = prediction.is_within_unit() && truth.kind != Kind::Fraction;
            (fit.shared && truth.vocabulary().len() > 2 && !is_probability && (is_named || candidates.len() == 2))
                || (both_continuous && is_named && is_plain && !is_score)
        } else if is_named {
            let is_lone =
                candidates.iter().filter(|each| each.kind != Kind::Fraction && !each.is_unique()).count() == 2;
            let by_name_alone = prediction.header.has(Word::Prediction)
                && !is_score
                && (truth_claim(truth) >= 2.0 || (is_lone && truth.kind != Kind::Fraction && !truth.is_unique()));
            fit.shared || by_name_alone
        } else {
            // Any 0/1 feature shares a vocabulary with a 0/1 truth.
            let features = candidates
                .iter()
                .filter(|each| each.is_numeric() && !each.is_zero_or_one() && !each.is_within_unit())
                .count();
            let is_common = prediction.is_numeric() || prediction.is_zero_or_one();
            let needed = match () {
                () if prediction_claim(prediction) > 0.0 || candidates.len() == 2 => -1.0,
                () if !is_common => 0.1,
                () if features > 0 && truth.vocabulary().len() <= 2 && !self.is_appended(candidates) => 1.1,
                () => 0.3,
            };
            fit.shared && fit.agreement >= needed && !is_score && (fit.agreement < 1.0 || truth.name.is_empty())
        }
    }
}

fn label_candidates<'a>(profiles: &'a [Profile<'a>]) -> Vec<&'a Profile<'a>> {
    let mut candidates: Vec<&Profile> = profiles.iter().filter(|profile| could_hold_labels(profile)).collect();
    // Right and wrong are no classes, unless they are all that there is to predict: `has_error`, `predicted_error`.
    let is_flag = |profile: &&Profile| profile.header.has(Word::Flag) && profile.distinct() <= 2;
    let others =
        candidates.iter().filter(|profile| !is_flag(profile) && !profile.is_unique() && profile.kind != Kind::Fraction);
    if others.count() > 0 || !candidates.iter().any(|profile| is_flag(profile) && prediction_claim(profile) >= 3.0) {
        candidates.retain(|profile| !is_flag(profile));
    }
    // In a wide table: named columns, then whole numbers and text, then the last ones, where outputs are appended.
    let is_named =
        |profile: &Profile| truth_claim(profile).max(prediction_claim(profile)) > 1.0 && profile.header.all_known;
    candidates
        .order_by_key(|profile| (!is_named(profile), profile.kind == Kind::Fraction, usize::MAX - profile.column));
    let fractions = candidates.iter().filter(|profile| profile.kind == Kind::Fraction).count();
    candidates.truncate(MOST_CANDIDATES.min(candidates.len() - fractions.saturating_sub(12)).max(2));
    candidates.order_by_key(|profile| profile.column);
    candidates
}

fn pairs<'a>(truths: &[&'a Profile<'a>], candidates: &[&'a Profile<'a>]) -> Vec<Pair<'a>> {
    let predictions = || candidates.iter().filter(|profile| prediction_claim(profile) >= 0.0);
    let all = truths.iter().filter(|truth| truth_claim(truth) > -2.0).flat_map(|&truth| {
        predictions().filter(|each| each.column != truth.column).map(move |&prediction| Pair {
            truth,
            prediction,
            fit: fit(truth, prediction),
        })
    });
    all.filter(|pair| pair.is_possible(candidates)).collect()
}

/// The first of the heaviest.
fn heaviest<T>(items: impl Iterator<Item = T>, weight: impl Fn(&T) -> f64) -> Option<T> {
    items.reduce(|best, item| if weight(&item) > weight(&best) + 1e-9 { item } else { best })
}

pub fn detect(sample: &Sample) -> Detection {
    let profiles = profiles(sample);
    if let Some(matrix) = MatrixPlan::find(sample, &profiles) {
        return Detection::Matrix(matrix);
    }
    let (mut roles, verdict) = match wide::roles(&profiles, sample.truth_columns) {
        Some(roles) => (roles, Verdict::Named),
        None => choose(&profiles, sample.truth_columns),
    };
    roles.weight =
        profiles.iter().find(|profile| is_weight(profile) && profile.header.has(Word::Sampling)).map(|p| p.column);
    // The counts' shares of the total are no scores.
    let is_share = |&column: &usize| !roles.prediction.is_empty() && scores::is_one(profiles[column].values().sum());
    let bare =
        Roles { scores: roles.scores.iter().copied().filter(|column| !is_share(column)).collect(), ..roles.clone() };
    if let Some(count) = count_column(&profiles, &bare) {
        roles = Roles { count: Some(count), ..bare };
    }
    if let Verdict::Ask(question) = verdict {
        return Detection::Unsure { question, guess: roles };
    }
    // Many columns and a row or two: a table lying on its side.
    let truth = &profiles[roles.truth[0]];
    let is_named = roles.truth.len() > 1 || (truth.header.all_known && !truth.name.is_empty());
    if sample.rows.len() < 4 && profiles.len() > sample.rows.len() + 3 && !is_named {
        return Detection::Unsure { question: Question::WhichTruth, guess: roles };
    }
    let unexplained = |profile: &&Profile| roles.of(profile.column) == Role::Unused && !profile.is_unique();
    let is_silent = |profile: &Profile| {
        let is_score = profile.header.any(&[Word::Score, Word::Confidence]);
        // In a file sorted by class, the real truth begins as one of the classes.
        let could_be_truth = || truth_claim(profile) >= 0.0 && !profile.vocabulary().is_disjoint(truth.vocabulary());
        (profile.is_constant()
            && (is_score || could_be_truth() || profile.header.any(&[Word::Prediction, Word::Truth])))
            || (is_score && roles.scores.is_empty() && profile.is_zero_or_one())
    };
    let is_sorted =
        [&roles.truth, &roles.prediction].iter().any(|side| matches!(side[..], [only] if profiles[only].is_constant()));
    let doubtful = !sample.complete
        && (profiles.iter().filter(unexplained).any(|profile| is_silent(profile) || is_sorted)
            || (is_sorted && verdict != Verdict::Named));
    Detection::Rows { plan: Plan::new(roles, &profiles), assumed: verdict == Verdict::Assumed, doubtful }
}

#[derive(PartialEq)]
enum Verdict {
    Named,
    ByValues,
    Assumed,
    Ask(Question),
}

fn choose(profiles: &[Profile], joined_at: Option<usize>) -> (Roles, Verdict) {
    let candidates = label_candidates(profiles);
    let truths: Vec<_> =
        candidates.iter().copied().filter(|profile| joined_at.is_none_or(|at| profile.column < at)).collect();
    let pairs = pairs(&truths, &candidates);
    let named_truth =
        heaviest(truths.iter().copied().filter(|truth| truth.kind != Kind::Fraction), |truth| truth_claim(truth))
            .filter(|truth| truth_claim(truth) >= 2.5);
    // Two features that happen to agree do not outweigh a column that is called the truth.
    let best = heaviest(pairs.iter().copied(), Pair::weight).filter(|best| {
        named_truth.is_none() || truth_claim(best.truth) > 0.0 || prediction_claim(best.prediction) >= 3.0
    });
    let Some(best) = best else { return choose_without_prediction(profiles, &truths) };

    // Of several models, the first.
    let is_peer = |pair: &&Pair| {
        let is_copy = |pair: &Pair| pair.fit.agreement == 1.0 && prediction_claim(pair.prediction) < 3.0;
        pair.truth.column == best.truth.column
            && (pair.fit.shared, is_copy(pair), &pair.prediction.kind)
                == (best.fit.shared, is_copy(&best), &best.prediction.kind)
            && (prediction_claim(pair.prediction) >= prediction_claim(best.prediction)
                || (pair.fit.agreement > 0.3 && prediction_claim(best.prediction) <= 3.0 && !is_copy(pair)))
    };
    let mut best = *pairs.iter().find(is_peer).unwrap_or(&best);
    let verdict = if prediction_claim(best.prediction) >= 3.0 {
        judge_truth(&mut best, &pairs, profiles)
    } else {
        judge_order(&mut best, profiles, &candidates)
    };
    let is_regression =
        best.prediction.kind == Kind::Fraction && !best.prediction.vocabulary().is_subset(best.truth.vocabulary());
    let scores =
        if is_regression { Vec::new() } else { scores::candidates(profiles, best.truth, Some(best.prediction)) };
    let scores = scores.into_iter().next().unwrap_or_default();
    (
        Roles { truth: vec![best.truth.column], prediction: vec![best.prediction.column], scores, ..Roles::default() },
        verdict,
    )
}

/// The prediction is named. Is another column as good a truth?
fn judge_truth<'a>(chosen: &mut Pair<'a>, pairs: &[Pair<'a>], profiles: &[Profile]) -> Verdict {
    let best = *chosen;
    let differs =
        |pair: &&Pair| pair.prediction.column == best.prediction.column && pair.truth.rows() != best.truth.rows();
    let mut rivals = pairs.iter().filter(differs).filter(|pair| prediction_claim(pair.truth) < 3.0 && pair.fit.shared);
    if truth_claim(best.truth) >= 2.0 {
        // A name may mislead: `y` may be a position, and `target` a topic.
        let is_far_better = |rival: &&Pair| {
            truth_claim(rival.truth) >= 0.0
                && best.fit.agreement < 0.3
                && rival.fit.agreement > best.fit.agreement.max(0.1) + 0.3
        };
        if let Some(rival) = heaviest(rivals.clone().filter(is_far_better), |rival| rival.weight()) {
            let is_named = truth_claim(rival.truth) >= 3.5 && !best.truth.header.all_known;
            if !(is_named || shares_stem(rival.truth, rival.prediction) || !best.fit.shared) {
                return Verdict::Ask(Question::WhichTruth);
            }
            *chosen = *rival;
            return Verdict::ByValues;
        }
        let tied = rivals
            .any(|rival| truth_claim(rival.truth) == truth_claim(best.truth) && rival.weight() > best.weight() - 0.5);
        return if tied { Verdict::Ask(Question::WhichTruth) } else { Verdict::Named };
    }
    // A strong feature can agree with the predictions better than the truth does, but seldom stands beside them.
    let (from, to) = (best.truth.column.min(best.prediction.column), best.truth.column.max(best.prediction.column));
    let is_beside =
        profiles[from + 1..to].iter().all(|between| between.header.any(&[Word::Score, Word::Prediction, Word::Model]));
    let is_close = |rival: &Pair| {
        rival.weight() > best.weight() - 0.3
            || (!is_beside && rival.fit.agreement > 0.25 && rival.weight() > best.weight() - 1.4)
    };
    let is_common = best.truth.is_numeric() || best.truth.is_zero_or_one();
    let is_alone =
        profiles.iter().filter(|each| !each.is_unique() && !each.header.any(&[Word::Score, Word::Confidence])).count()
            <= 2;
    let needed = if is_beside { 0.0 } else { 2.5 / (best.truth.numbers.len() as f64).sqrt() }.max(0.15);
    let is_chance = is_common
        && best.fit.shared
        && best.fit.agreement < needed
        && !is_alone
        && !shares_stem(best.truth, best.prediction);
    if rivals.any(is_close) || is_chance { Verdict::Ask(Question::WhichTruth) } else { Verdict::ByValues }
}

/// No column is called a prediction. Which of the two is?
fn judge_order(pair: &mut Pair, profiles: &[Profile], candidates: &[&Profile]) -> Verdict {
    let (first, second) = (pair.truth, pair.prediction);
    let swapped = Pair { truth: second, prediction: first, ..*pair };
    if first.header.has(Word::Truth) {
        return Verdict::ByValues;
    }
    let scores = scores::candidates(profiles, first, Some(second)).into_iter().next().unwrap_or_default();
    let follows_scores = |labels: &Profile| {
        scores.first().is_some_and(|&score| profiles[score].numbers.len() > 10 && profiles[score].separates(labels))
    };
    match (follows_scores(first), follows_scores(second)) {
        (false, true) => Verdict::ByValues,
        (true, false) => {
            *pair = swapped;
            Verdict::ByValues
        }
        _ if pair.is_appended(candidates) => {
            *pair = swapped;
            Verdict::Assumed
        }
        // Of `label` and `class`, either may be the model's.
        _ if truth_claim(first) > truth_claim(second).max(0.0) + 0.5 && truth_claim(second) < 2.0 => Verdict::ByValues,
        _ if !first.name.contains(char::is_alphabetic) && !second.name.contains(char::is_alphabetic) => {
            if second.column < first.column {
                *pair = swapped;
            }
            Verdict::Assumed
        }
        _ => Verdict::Ask(Question::WhichTruth),
    }
}

fn choose_without_prediction(profiles: &[Profile], truths: &[&Profile]) -> (Roles, Verdict) {
    let is_plausible = |truth: &&&Profile| {
        let is_discrete = truth.kind != Kind::Fraction && !truth.is_unique();
        truth_claim(truth) >= 3.0 && truth.kind != Kind::Fraction || (is_discrete && truth_claim(truth) > -1.0)
    };
    let options = truths.iter().filter(is_plausible).map(|truth| {
        let scores = scores::candidates(profiles, truth, None).into_iter().next().unwrap_or_default();
        let is_class = |key: &str| truth.vocabulary().contains(key);
        let names_classes = scores.iter().any(|&score| super::class_in(profiles[score].name, is_class).is_some());
        let names_truth = scores.first().is_some_and(|&score| shares_stem(truth, &profiles[score]));
        let weight = truth_claim(truth)
            + f64::from(u8::from(names_classes) + u8::from(names_truth))
            + if scores.is_empty() { 0.0 } else { 2.0 };
        (weight, Roles { truth: vec![truth.column], scores, ..Roles::default() })
    });
    let options: Vec<_> = options.collect();
    let Some((weight, roles)) = heaviest(options.iter(), |(weight, _)| *weight) else {
        let prediction =
            profiles.iter().find(|profile| profile.header.has(Word::Prediction)).map(|profile| profile.column);
        return (
            Roles { prediction: prediction.into_iter().collect(), ..Roles::default() },
            Verdict::Ask(Question::WhichTruth),
        );
    };
    let truth = &profiles[roles.truth[0]];
    let claim = truth_claim(truth);
    // A column with no telling name may be a feature, in a file that has no truth.
    let is_unrelated = |score: &Profile| {
        let is_chance = score.correlation(truth) * (score.numbers.len() as f64).sqrt() < 2.5;
        score.is_numeric() && is_chance && (profiles.len() > 2 || truth.is_constant()) && !shares_stem(truth, score)
    };
    let is_doubted = claim < 1.0 && matches!(roles.scores[..], [score] if is_unrelated(&profiles[score]));
    let tied = options.iter().filter(|(other, _)| *other > weight - 0.5).count() > 1;
    let verdict = match () {
        () if is_doubted || (tied && claim < 3.0) || (roles.scores.is_empty() && claim < 2.0 && options.len() > 1) => {
            Verdict::Ask(Question::WhichTruth)
        }
        () if roles.scores.is_empty() => Verdict::Ask(Question::WhichPrediction),
        () if claim >= 2.0 => Verdict::Named,
        () => Verdict::ByValues,
    };
    (roles.clone(), verdict)
}

fn is_weight(profile: &Profile) -> bool {
    profile.is_numeric() && profile.header.has(Word::Weight)
}

/// A count of rows, as `GROUP BY` gives it: beside nothing but labels and scores, with no combination twice.
fn count_column(profiles: &[Profile], roles: &Roles) -> Option<usize> {
    let is_free = |profile: &&Profile| roles.of(profile.column) == Role::Unused;
    // pandas calls the result of `size()` 0.
    let is_named = |profile: &&Profile| {
        (profile.header.any(&[Word::Count, Word::Total]) && profile.header.all_known) || profile.name == "0"
    };
    // Under any name, a third column beside every pair of classes, each once.
    let classes = roles.truth.first().map_or(0, |&truth| profiles[truth].vocabulary().len());
    let fills_grid = |profile: &&Profile| {
        let is_id = profile.is_row_number() || profile.header.any(&[Word::Id, Word::Subject]);
        profiles.len() == 3
            && classes > 1
            && profile.numbers.len() == classes * classes
            && profile.kind == Kind::Whole
            && !is_id
    };
    let count = profiles
        .iter()
        .filter(is_free)
        .find(|profile| (is_named(profile) && profile.is_numeric()) || fills_grid(profile))?;
    let is_index = |profile: &&Profile| profile.name.is_empty() && profile.is_row_number();
    let others: Vec<_> =
        profiles.iter().filter(|profile| profile.column != count.column && !is_index(profile)).collect();
    let is_grouping = |profile: &&Profile| {
        !is_free(profile)
            || profile.kind == Kind::Blank
            || profile.header.any(&[Word::Split, Word::Aside, Word::Percent])
            || (profile.kind == Kind::Fraction && scores::is_one(profile.values().sum()))
            || (profile.kind == Kind::Text && profile.distinct() * 3 < profile.numbers.len())
    };
    let combinations: foldhash::HashSet<Vec<_>> =
        (0..count.numbers.len()).map(|row| others.iter().map(|profile| &profile.rows()[row]).collect()).collect();
    (others.iter().all(is_grouping) && combinations.len() == count.numbers.len()).then_some(count.column)
}

pub fn extras(sample: &Sample, roles: &Roles) -> Extras {
    let profiles = profiles(sample);
    let free = || profiles.iter().filter(|profile| roles.of(profile.column) == Role::Unused);
    let repeats = |profile: &&Profile| matches!(profile.kind, Kind::Whole | Kind::Text) && !profile.is_unique();
    let is_group = |profile: &&Profile| {
        profile.header.any(&[Word::Id, Word::Subject])
            && !profile.header.any(&[Word::Label, Word::Domain, Word::Truth, Word::Prediction])
    };
    let mut extras = Extras {
        slices: free()
            .filter(repeats)
            .filter(|profile| profile.distinct() <= limits::SLICES)
            .map(|profile| profile.column)
            .collect(),
        group: free()
            .filter(repeats)
            .filter(is_group)
            .find(|profile| profile.distinct() > 5)
            .map(|profile| profile.column),
        possible_weight: free().find(|profile| is_weight(profile)).map(|profile| profile.column),
        ..Extras::default()
    };
    let [truth] = roles.truth[..] else { return extras };
    let (truth, prediction) = (&profiles[truth], roles.prediction.first().map(|&column| &profiles[column]));
    extras.score_sets = scores::candidates(&profiles, truth, prediction);
    let others = pairs(&[truth], &label_candidates(&profiles));
    let is_model = |pair: &&Pair| {
        pair.fit.shared
            && roles.of(pair.prediction.column) == Role::Unused
            && (prediction_claim(pair.prediction) >= 3.0 || pair.fit.agreement > 0.2)
    };
    let model = |prediction, scores| Roles { prediction, scores, ..roles.clone() };
    let mut spare: Vec<&Vec<usize>> = extras.score_sets.iter().filter(|set| **set != roles.scores).collect();
    for pair in others.iter().filter(is_model) {
        let stem = &pair.prediction.header.stem;
        let own = spare.iter().position(|set| !stem.is_empty() && profiles[set[0]].header.stem.contains(stem));
        extras
            .models
            .push(model(vec![pair.prediction.column], own.map(|own| spare.remove(own).clone()).unwrap_or_default()));
    }
    // Logits beside probabilities are the same model; another name is another.
    let own_stem = roles.scores.first().map(|&column| &profiles[column].header.stem);
    let is_another = |set: &&Vec<usize>| {
        set.len() == roles.scores.len()
            && Some(&profiles[set[0]].header.stem) != own_stem
            && (set.len() > 1 || truth.vocabulary().len() == 2)
    };
    extras.models.extend(spare.into_iter().filter(is_another).map(|set| model(Vec::new(), set.clone())));
    extras.slices.retain(|column| extras.models.iter().all(|model| !model.prediction.contains(column)));
    extras
}
