//! Tables with a 0/1 column for each label.

use super::plan::Roles;
use super::profile::{Kind, Profile};
use super::words::Word;
use crate::sorting::Sort;

/// Matches each label's truth with its prediction or score by the stem of their names: `spam`, `spam_pred`, `prob_spam`.
pub fn roles(profiles: &[Profile], joined_at: Option<usize>) -> Option<Roles> {
    let is_output = |profile: &Profile| profile.header.any(&[Word::Prediction, Word::Score, Word::Confidence]);
    let stem = |profile: &Profile| match joined_at {
        // Files without headers pair their columns by position.
        Some(at) if profile.name.is_empty() && profiles.iter().all(|each| each.name.is_empty()) => {
            (profile.column % at).to_string()
        }
        _ if profile.header.stem.is_empty() && joined_at.is_some() => profile.name.to_lowercase(),
        _ => profile.header.stem.clone(),
    };
    let stems: Vec<String> = profiles.iter().map(stem).collect();
    let with_stem = |keep: &dyn Fn(&Profile) -> bool| -> foldhash::HashMap<&str, usize> {
        let kept = profiles.iter().rev().filter(|profile| !stems[profile.column].is_empty() && keep(profile));
        kept.map(|profile| (stems[profile.column].as_str(), profile.column)).collect()
    };
    let truths =
        with_stem(&|profile| !is_output(profile) && !profile.header.has(Word::Flag) && profile.is_zero_or_one());
    let predictions = with_stem(&|profile| profile.header.has(Word::Prediction) && profile.is_zero_or_one());
    let scores = with_stem(&|profile| is_output(profile) && profile.kind == Kind::Fraction);

    let mut truth: Vec<usize> = truths.values().copied().collect();
    truth.order();
    let partners = |of: &foldhash::HashMap<&str, usize>, truth: &[usize]| -> Vec<usize> {
        truth.iter().map(|&column| of.get(stems[column].as_str()).copied()).collect::<Option<_>>().unwrap_or_default()
    };
    let has_partner =
        |column: &usize| [&predictions, &scores].iter().any(|of| of.contains_key(stems[*column].as_str()));
    let partnered: Vec<usize> = truth.iter().copied().filter(has_partner).collect();
    let roles = Roles {
        prediction: partners(&predictions, &partnered),
        scores: partners(&scores, &partnered),
        truth: partnered,
        ..Roles::default()
    };
    if roles.truth.len() > 1 && !(roles.prediction.is_empty() && roles.scores.is_empty()) {
        return Some(roles);
    }

    // One-hot truth beside one column of predicted names or score vectors.
    truth.retain(|&column| profiles[column].header.any(&[Word::Truth, Word::Label]));
    let mut outputs = profiles.iter().filter(|profile| truth.len() > 1 && is_output(profile));
    let names_a_label = |profile: &&Profile| {
        let is_stem = |key: &String| truths.contains_key(key.replace(|c: char| !c.is_alphanumeric(), "").as_str());
        !profile.is_zero_or_one()
            && matches!(profile.kind, Kind::Text | Kind::Lists | Kind::Whole)
            && profile.vocabulary().iter().all(is_stem)
    };
    let prediction: Vec<usize> =
        outputs.clone().find(names_a_label).map(|profile| profile.column).into_iter().collect();
    let scores: Vec<usize> = outputs
        .find(|profile| profile.kind == Kind::Vectors(truth.len()))
        .map(|profile| profile.column)
        .into_iter()
        .collect();
    (!(prediction.is_empty() && scores.is_empty())).then_some(Roles { truth, prediction, scores, ..Roles::default() })
}
