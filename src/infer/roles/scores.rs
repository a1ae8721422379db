//! Which columns hold scores.

use super::families::{families, holds, is_one, one_hot_outputs};
use super::{follows, is_called_prediction};
use crate::cell;
use crate::infer::profile::Profile;
use crate::infer::values::Kind;
use crate::infer::vocabulary::{Header, LABEL_WORDS, OUTPUT_WORDS, Word, class_in};
use crate::infer::weights::FEW_ROWS;

/// Each score's name is searched for this many other models' names.
const MOST_MODEL_NAMES: usize = 60;

/// The model's own; empty if it has none.
pub fn likeliest(profiles: &[Profile], truth: &Profile, prediction: Option<&Profile>) -> Vec<usize> {
    let first = ranked(profiles, truth, prediction).into_iter().next();
    first.filter(|(drawbacks, _)| !drawbacks.is_of_another_model).map(|(_, columns)| columns).unwrap_or_default()
}

/// Every set of columns that could be one model's scores, the likeliest first.
pub fn candidates(profiles: &[Profile], truth: &Profile, prediction: Option<&Profile>) -> Vec<Vec<usize>> {
    ranked(profiles, truth, prediction).into_iter().map(|(_, columns)| columns).collect()
}

/// Whether the scores carry the model's name, or give its predictions.
pub fn belong_to(set: &[usize], prediction: &Profile, profiles: &[Profile]) -> bool {
    let (scores, model): (Vec<&Profile>, _) =
        (set.iter().map(|&column| &profiles[column]).collect(), &prediction.header.stem);
    (!model.is_empty() && scores[0].header.stem.contains(model)) || follows(prediction, &scores).is_some()
}

/// What speaks against a set of scores, the gravest first.
#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Copy)]
struct Drawbacks {
    is_of_another_model: bool,
    is_of_training: bool,
    is_not_followed: bool,
    is_lone: bool,
    is_unnamed: bool,
    is_no_probability: bool,
    /// `probability` says more than `credit_score`.
    is_qualified: bool,
}

fn ranked(profiles: &[Profile], truth: &Profile, prediction: Option<&Profile>) -> Vec<(Drawbacks, Vec<usize>)> {
    let search = Search::new(profiles, truth, prediction);
    let vectors = search.others.iter().filter(|other| is_vector(other)).map(|&vector| vec![vector]);
    let per_class: Vec<Vec<&Profile>> = vectors.chain(families(&search.others, truth, prediction)).collect();
    let taken: foldhash::HashSet<usize> = per_class.iter().flatten().map(|member| member.column).collect();
    let mut ranked: Vec<_> = per_class.iter().map(|set| search.rank(set, false)).collect();
    if !truth.holds_sets() {
        let lone = search.others.iter().filter(|other| !taken.contains(&other.column) && search.is_lone_score(other));
        ranked.extend(lone.map(|&score| search.rank(&[score], true)));
    }
    ranked.sort_by_key(|(drawbacks, _)| *drawbacks);
    ranked
}

fn is_vector(profile: &Profile) -> bool {
    let Kind::Vectors(_) = profile.kind else { return matches!(profile.kind, Kind::Named(_)) };
    // The top few scores come sorted, and belong to no fixed class.
    let is_top_few = profile.row_count() > FEW_ROWS && profile.vectors().all(|row| row.is_sorted_by(|a, b| a >= b));
    let is_softmax = || profile.vectors().all(|row| row.is_empty() || is_one(row.iter().sum()));
    !is_top_few
        && !profile.header.has(Word::Truth)
        && (profile.header.any(OUTPUT_WORDS) || profile.name.is_empty() || is_softmax())
}

/// The label columns, and what is known of the other columns as a whole.
struct Search<'a> {
    truth: &'a Profile<'a>,
    prediction: Option<&'a Profile<'a>>,
    others: Vec<&'a Profile<'a>>,
    /// The stem of the prediction's name, which may be its model's.
    model: &'a str,
    other_models: Vec<&'a str>,
    /// How many of the others have each stem.
    stems: foldhash::HashMap<&'a str, usize>,
    fractions: usize,
    /// How many of the others are neither text nor ids.
    measurements: usize,
}

impl<'a> Search<'a> {
    fn new(profiles: &'a [Profile<'a>], truth: &'a Profile<'a>, prediction: Option<&'a Profile<'a>>) -> Self {
        let labels = [truth.column, prediction.unwrap_or(truth).column];
        let others: Vec<&Profile> = profiles
            .iter()
            .filter(|each| !labels.contains(&each.column) && each.is_in_truth_file != Some(true))
            .collect();
        let model = prediction.map_or("", |prediction| prediction.header.stem.as_str());
        let (mut other_models, mut stems) = (Vec::new(), foldhash::HashMap::default());
        let one_hot = one_hot_outputs(&others).concat();
        for other in &others {
            let stem = other.header.stem.as_str();
            let holds_predictions =
                is_called_prediction(other) && other.is_discrete() && !other.is_constant() && !holds(&one_hot, other);
            other_models.extend((holds_predictions && !stem.is_empty() && stem != model).then_some(stem));
            *stems.entry(stem).or_default() += 1;
        }
        other_models.truncate(MOST_MODEL_NAMES);
        let fractions = others.iter().filter(|other| other.is_fraction()).count();
        let measurements = others.iter().filter(|other| other.kind != Kind::Text && !other.is_unique()).count();
        Self { truth, prediction, others, model, other_models, stems, fractions, measurements }
    }

    fn rank(&self, set: &[&Profile], is_lone: bool) -> (Drawbacks, Vec<usize>) {
        let (first, stem) = (set[0], set[0].header.stem.as_str());
        let is_followed = self.prediction.is_some_and(|prediction| follows(prediction, set).is_some());
        let is_namesake = !self.model.is_empty() && stem.contains(self.model);
        let names_another =
            self.other_models.iter().any(|model| stem.contains(model) && !(is_namesake && self.model.contains(model)));
        // A reader has no scores, though a model beside it has.
        let is_foreign = first.header.has(Word::Model)
            && !self.model.is_empty()
            && !is_namesake
            && self.is_binary()
            && !first.could_be_binary_confidence();
        let is_probability = first.is_within_unit()
            || first
                .vectors()
                .find(|row| !row.is_empty())
                .is_some_and(|row| row.iter().all(|score| (0.0..=1.0).contains(score)));
        let drawbacks = Drawbacks {
            is_of_another_model: !is_followed && (names_another || is_foreign),
            is_of_training: first.header.is_training(),
            is_not_followed: !is_followed,
            is_lone,
            is_unnamed: !first.header.any(OUTPUT_WORDS),
            is_no_probability: !is_probability,
            is_qualified: set.len() == 1 && !["", self.model, &self.truth.header.stem].contains(&stem),
        };
        (drawbacks, set.iter().map(|member| member.column).collect())
    }

    fn is_binary(&self) -> bool {
        // A third value may be a rare mark such as "unsure".
        self.truth.classes().values().filter(|&&rows| rows * 10 >= self.truth.row_count()).count() <= 2
            && self.truth.class_count() <= 3
    }

    fn is_lone_score(&self, score: &Profile) -> bool {
        // A 0/1 column called `score` marks a row right or wrong.
        let is_graded =
            score.is_fraction() || (score.kind == Kind::Whole && score.distinct() > 2 && !score.is_row_number());
        let gives_predictions = || self.prediction.is_some_and(|prediction| score.decides(prediction));
        let is_called_otherwise = score.header.any(&[Word::Id, Word::Aside, Word::Weight, Word::Count, Word::Metric])
            || (score.header.any(&[Word::Truth, Word::Flag]) && !gives_predictions());
        // The probability of the true class is high where the model is right, and says nothing of which class that is.
        let knows_the_truth = || {
            let is_right = |prediction: &'a Profile| {
                self.truth.rows().iter().zip(prediction.rows()).map(|(a, b)| 1 + u64::from(a == b))
            };
            let errs_often = |prediction| is_right(prediction).filter(|&mark| mark == 1).count() > 4;
            // A class that lost cannot have had over half.
            let is_sure_when_wrong = |prediction| {
                score.is_within_unit()
                    && is_right(prediction).zip(&score.numbers).any(|(mark, &value)| mark == 1 && value > 0.5)
            };
            self.prediction.is_some_and(|prediction| {
                errs_often(prediction) && score.separates_rows(is_right(prediction)) && !is_sure_when_wrong(prediction)
            }) && !gives_predictions()
        };
        if !is_graded || (is_called_otherwise && !self.names_class(score)) || knows_the_truth() {
            return false;
        }
        let is_probability = score.is_fraction() && score.is_within_unit();
        let is_tied_to_labels = || self.names_class(score) || gives_predictions();
        match (self.prediction, score.header.any(OUTPUT_WORDS) || score.is_in_truth_file == Some(false)) {
            (Some(prediction), true) => {
                let is_related = is_probability && self.is_related(score, prediction);
                (score.is_called_score() || score.is_fraction())
                    && (score.header.all_known || is_related || is_tied_to_labels())
            }
            (Some(_), false) => {
                is_probability && ((score.name.is_empty() && self.fractions == 1) || is_tied_to_labels())
            }
            (None, true) => {
                let is_plainly_named = score.header.all_known || score.header.has(Word::Prediction);
                self.is_binary() && (is_plainly_named || is_probability || self.others.len() <= 2)
            }
            (None, false) => self.is_binary() && is_probability && (self.measurements == 1 || is_tied_to_labels()),
        }
    }

    /// The 1 in `feature_1` is no class, nor is the `true` in `prob_true_class`.
    fn names_class(&self, score: &Profile) -> bool {
        let Some(class) = class_in(score.name, |key| self.truth.has_class(key)) else { return false };
        let around = Header::of(&format!("{} {}", &score.name[..class.start], &score.name[class.end..]));
        if cell::value(&score.name[class]).is_some() {
            around.all_known || around.any(OUTPUT_WORDS)
        } else {
            !(score.header.has(Word::Truth) && around.any(LABEL_WORDS))
        }
    }

    /// `credit_score` may be a feature, unless something links it to a model.
    fn is_related(&self, score: &Profile, prediction: &Profile) -> bool {
        let has_namesake = self.stems.get(score.header.stem.as_str()).is_some_and(|&columns| columns > 1);
        let cannot_be_checked = !self.is_binary() || prediction.is_constant() || score.could_be_binary_confidence();
        let goes_with_labels = || score.correlation(self.truth) > 0.3 || score.correlation(prediction) > 0.4;
        score.header.has(Word::Model) || has_namesake || cannot_be_checked || goes_with_labels()
    }
}
