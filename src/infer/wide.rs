//! Tables with a 0/1 column for each label.

use super::Roles;
use super::kind::Kind;
use super::profile::Profile;
use super::words::Word;

/// Columns by the stems of their names.
type ByStem<'a> = foldhash::HashMap<&'a str, usize>;

/// Matches each label's truth with its prediction or score by the stem of their names: `spam`, `spam_pred`, `prob_spam`.
pub fn roles(profiles: &[Profile], joined_at: Option<usize>) -> Option<Roles> {
    let stems = stems(profiles, joined_at);
    // From the right, so that the first column with a stem is the one that stays.
    let by_stem = |keep: &dyn Fn(&Profile) -> bool| -> ByStem {
        let kept = profiles.iter().rev().filter(|profile| !stems[profile.column].is_empty() && keep(profile));
        kept.map(|profile| (stems[profile.column].as_str(), profile.column)).collect()
    };
    let truths = by_stem(&|each| !is_output(each) && !each.header.has(Word::Flag) && each.is_zero_or_one());
    let predictions = by_stem(&|each| each.header.has(Word::Prediction) && each.is_zero_or_one());
    let scores = by_stem(&|each| is_output(each) && each.is_fraction());

    let partner = |among: &ByStem, truth: usize| among.get(stems[truth].as_str()).copied();
    let truth = in_order(&truths, &|truth| partner(&predictions, truth).or(partner(&scores, truth)).is_some());
    let all_partners =
        |among| truth.iter().map(|&truth| partner(among, truth)).collect::<Option<_>>().unwrap_or_default();
    let (prediction, scores) = (all_partners(&predictions), all_partners(&scores));
    if_complete(Roles { truth, prediction, scores, ..Roles::default() }).or_else(|| one_hot(profiles, &truths))
}

fn stems(profiles: &[Profile], joined_at: Option<usize>) -> Vec<String> {
    let has_names = profiles.iter().any(|profile| !profile.name.is_empty());
    let stem = |profile: &Profile| match joined_at {
        // Files without headers pair their columns by position.
        Some(at) if !has_names => (profile.column % at).to_string(),
        Some(_) if profile.header.stem.is_empty() => profile.name.to_lowercase(),
        _ => profile.header.stem.clone(),
    };
    profiles.iter().map(stem).collect()
}

/// One-hot truth beside one column of predicted names or score vectors.
fn one_hot(profiles: &[Profile], truths: &ByStem) -> Option<Roles> {
    let truth = in_order(truths, &|column| profiles[column].header.any(&[Word::Truth, Word::Label]));
    let is_stem = |key: &String| truths.contains_key(key.replace(|c: char| !c.is_alphanumeric(), "").as_str());
    let names_labels = |each: &Profile| {
        let holds_names = matches!(each.kind, Kind::Text | Kind::Lists | Kind::Whole) && !each.is_zero_or_one();
        holds_names && each.vocabulary().iter().all(is_stem)
    };
    let first_output = |is_wanted: &dyn Fn(&Profile) -> bool| {
        profiles.iter().position(|each| truth.len() > 1 && is_output(each) && is_wanted(each)).into_iter().collect()
    };
    let (prediction, scores) =
        (first_output(&names_labels), first_output(&|each| each.kind == Kind::Vectors(truth.len())));
    if_complete(Roles { truth, prediction, scores, ..Roles::default() })
}

fn is_output(profile: &Profile) -> bool {
    profile.header.has(Word::Prediction) || profile.is_called_score()
}

fn in_order(columns: &ByStem, keep: &dyn Fn(usize) -> bool) -> Vec<usize> {
    let mut columns: Vec<usize> = columns.values().copied().filter(|&column| keep(column)).collect();
    columns.sort();
    columns
}

fn if_complete(roles: Roles) -> Option<Roles> {
    (roles.truth.len() > 1 && roles.prediction.len() + roles.scores.len() > 0).then_some(roles)
}
