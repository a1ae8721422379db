//! Tables with a 0/1 column for each label.

use super::{Fit, Proposal, relation_to_scores};
use crate::infer::profile::Profile;
use crate::infer::values::Kind;
use crate::infer::vocabulary::{Header, OUTPUT_WORDS, Word, word_spans};
use crate::infer::weights::Sign;
use crate::settings::Roles;
use foldhash::HashMap;

/// Columns whose names have the same words around the label: `true_spam` and `true_urgent`.
struct Series<'a> {
    around: Header,
    /// Each label as its columns name it, in file order.
    members: Vec<(String, &'a Profile<'a>)>,
    places: HashMap<String, usize>,
}

impl<'a> Series<'a> {
    fn get(&self, label: &str) -> Option<&'a Profile<'a>> {
        self.places.get(label).map(|&at| self.members[at].1)
    }

    fn is_output(&self) -> bool {
        (self.around.any(OUTPUT_WORDS) && !self.around.has(Word::Truth))
            || self.members[0].1.is_in_truth_file == Some(false)
    }
}

/// Matches each label's truth with its prediction or score by their names: `spam`, `spam_pred`, `prob_spam`.
pub fn propose<'a>(profiles: &'a [Profile<'a>]) -> Option<Proposal<'a>> {
    let bits: Vec<&Profile> = profiles.iter().filter(|each| each.is_yes_or_no()).collect();
    if bits.len() < 2 {
        return None;
    }
    let (bits, fractions) =
        (series(bits, profiles), series(profiles.iter().filter(|each| each.is_fraction()).collect(), profiles));
    let is_truth = |series: &&Series| !series.is_output() && !series.around.has(Word::Flag);
    let (predictions, scores) =
        (bits.iter().filter(|series| series.is_output()), fractions.iter().filter(|series| series.is_output()));
    let outputs = || predictions.clone().chain(scores.clone());
    let matched = |truth: &Series<'a>, output: &Series| -> Vec<(String, &'a Profile<'a>)> {
        truth
            .members
            .iter()
            .filter(|(label, own)| output.get(label).is_some_and(|other| other.column != own.column))
            .cloned()
            .collect()
    };
    let matches = bits.iter().filter(is_truth).flat_map(|truth| outputs().map(move |output| matched(truth, output)));
    let labels = matches.reduce(|best, each| if each.len() > best.len() { each } else { best }).unwrap_or_default();
    let are_copies = labels.windows(2).all(|pair| pair[0].1.rows() == pair[1].1.rows());
    if labels.len() < 2 || are_copies {
        return bits.iter().filter(is_truth).find_map(|truth| one_hot(truth, profiles));
    }
    let partners = |series: &Series<'a>| labels.iter().map(|(label, _)| series.get(label)).collect::<Option<Vec<_>>>();
    let prediction = predictions.clone().find_map(partners).unwrap_or_default();
    let scores = scores.clone().find_map(partners).unwrap_or_default();
    // A rare label shows little, so the one that most rows differ in stands for all.
    let balance = |at: &usize| labels[*at].1.classes().values().copied().min().filter(|_| !labels[*at].1.is_constant());
    let at = (0..labels.len()).rev().max_by_key(balance)?;
    let (truth, predicted) = (labels[at].1, prediction.get(at).copied());
    let relation = predicted
        .map_or_else(|| relation_to_scores(truth, &scores[at..=at]), |predicted| Fit::of(truth, predicted).relation);
    let columns = |profiles: &[&Profile]| profiles.iter().map(|each| each.column).collect();
    let roles = Roles {
        truth: labels.iter().map(|(_, each)| each.column).collect(),
        prediction: columns(&prediction),
        scores: columns(&scores),
        ..Roles::default()
    };
    let fit = Fit { shared: true, well_formed: 1.0, relation, is_perfect: false };
    Some(Proposal { roles, truth, prediction: predicted, fit, signs: vec![Sign::OutputStated] })
}

/// Every way to part the names into a label and words that give a role. A name is in several.
fn series<'a>(columns: Vec<&'a Profile<'a>>, all: &[Profile]) -> Vec<Series<'a>> {
    const AFFIXES: &[Word] = &[
        Word::Truth,
        Word::Label,
        Word::Domain,
        Word::Prediction,
        Word::Model,
        Word::Score,
        Word::Confidence,
        Word::Filler,
    ];
    let (mut found, mut numbers) = (Vec::<Series>::new(), HashMap::default());
    for profile in columns {
        let words: Vec<String> =
            word_spans(profile.name).into_iter().map(|span| profile.name[span].to_lowercase()).collect();
        let is_affix = |word: &&String| Header::of(word).any(AFFIXES);
        let (leading, trailing) =
            (words.iter().take_while(is_affix).count(), words.iter().rev().take_while(is_affix).count());
        let cuts = (0..=leading).flat_map(|start| (0..=trailing).map(move |trail| (start, trail)));
        let mut parts: Vec<_> = cuts
            .filter(|(start, trail)| start + trail < words.len())
            .map(|(start, trail)| {
                (
                    words[..start].join(" "),
                    words[start..words.len() - trail].concat(),
                    words[words.len() - trail..].join(" "),
                )
            })
            .collect();
        // Files without headers pair their columns by position.
        if profile.name.is_empty() && profile.is_in_truth_file.is_some() {
            let place =
                all[..profile.column].iter().filter(|each| each.is_in_truth_file == profile.is_in_truth_file).count();
            parts.push((String::new(), place.to_string(), String::new()));
        }
        for (before, label, after) in parts.into_iter().filter(|(_, label, _)| could_be_label(label)) {
            let around = format!("{before} _ {after}");
            let number = *numbers.entry((around.clone(), profile.is_in_truth_file)).or_insert_with(|| {
                found.push(Series { around: Header::of(&around), members: Vec::new(), places: HashMap::default() });
                found.len() - 1
            });
            let series = &mut found[number];
            if !series.places.contains_key(&label) {
                series.places.insert(label.clone(), series.members.len());
                series.members.push((label, profile));
            }
        }
    }
    found.retain(|series| series.members.len() > 1);
    found
}

/// `true_idx` and `true_name` are one label in two spellings, and `true_train` and `true_test` in two sets of rows.
fn could_be_label(text: &str) -> bool {
    let header = Header::of(text);
    !(header.all_known
        && header.any(&[Word::Id, Word::Filler, Word::Training, Word::Label, Word::Truth, Word::Prediction]))
}

/// One-hot truth beside one column of predicted names or score vectors.
fn one_hot<'a>(truth: &Series<'a>, profiles: &'a [Profile<'a>]) -> Option<Proposal<'a>> {
    if !truth.around.any(&[Word::Truth, Word::Label]) {
        return None;
    }
    let is_label = |key: &String| truth.get(&key.replace(|c: char| !c.is_alphanumeric(), "")).is_some();
    let outputs = || profiles.iter().filter(|each| each.header.has(Word::Prediction) || each.is_called_score());
    let prediction =
        outputs().find(|each| each.is_discrete() && !each.is_yes_or_no() && each.classes().keys().all(is_label));
    let scores = outputs().find(|each| each.kind == Kind::Vectors(truth.members.len()));
    let roles = Roles {
        truth: truth.members.iter().map(|(_, each)| each.column).collect(),
        prediction: prediction.iter().map(|each| each.column).collect(),
        scores: scores.iter().map(|each| each.column).collect(),
        ..Roles::default()
    };
    let fit = Fit { shared: true, well_formed: 1.0, ..Fit::default() };
    prediction.or(scores).map(|_| Proposal {
        roles,
        truth: truth.members[0].1,
        prediction,
        fit,
        signs: vec![Sign::OutputStated],
    })
}
