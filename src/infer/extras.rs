//! What else the page can offer from the columns that have no role.

use super::kind::Kind;
use super::pairs::{self, Pair};
use super::profile::{Profile, profiles};
use super::words::Word;
use super::{Role, Roles, counts, scores};
use crate::dataset::{Reading, Spare};
use crate::limits;
use crate::read::Sample;

pub fn extras(sample: &Sample, roles: &Roles) -> Reading {
    let profiles = profiles(sample);
    let unused = roles.unused(&profiles);
    let mut extras = Reading { roles: roles.clone(), ..Reading::default() };
    if let [truth] = roles.truth[..] {
        let (truth, prediction) = (&profiles[truth], roles.prediction.first().map(|&column| &profiles[column]));
        extras.score_sets = scores::candidates(&profiles, truth, prediction);
        extras.models = other_models(&profiles, roles, truth, &extras.score_sets);
    }
    let predicted: Vec<usize> = extras.models.iter().flat_map(|model| &model.prediction).copied().collect();
    let is_slice =
        |each: &Profile| repeats(each) && each.distinct() <= limits::SLICES && !predicted.contains(&each.column);
    extras.groups = unused.iter().filter(|each| is_slice(each)).map(|each| each.column).collect();
    extras.subject = unused.iter().find(|each| is_group(each)).map(|each| each.column);
    extras.spare =
        unused.iter().filter(|each| counts::is_weight(each)).map(|each| (each.column, Spare::Amount)).collect();
    extras
}

fn repeats(profile: &Profile) -> bool {
    matches!(profile.kind, Kind::Whole | Kind::Text) && !profile.is_unique()
}

fn is_group(profile: &Profile) -> bool {
    let is_id = profile.header.any(&[Word::Id, Word::Subject]) && !profile.is_called_labels();
    is_id && repeats(profile) && profile.distinct() > 5
}

/// Other columns of predictions, each with the scores that carry its name, and then scores that stand alone.
fn other_models(profiles: &[Profile], roles: &Roles, truth: &Profile, score_sets: &[Vec<usize>]) -> Vec<Roles> {
    let stem_of = |set: &[usize]| set.first().map(|&column| profiles[column].header.stem.as_str());
    let model = |prediction, scores| Roles { truth: roles.truth.clone(), prediction, scores, ..roles.clone() };
    let is_model = |pair: &Pair| {
        pair.fit.shared
            && roles.of(pair.prediction.column) == Role::Unused
            && (pair.prediction.is_called_prediction() || pair.fit.agreement > 0.2)
    };
    let mut spare: Vec<&Vec<usize>> = score_sets.iter().filter(|set| **set != roles.scores).collect();
    let mut models = Vec::new();
    for Pair { prediction, .. } in pairs::possible(&[truth], &pairs::candidates(profiles)).into_iter().filter(is_model)
    {
        let name = &prediction.header.stem;
        let own = spare.iter().position(|set| !name.is_empty() && stem_of(set).is_some_and(|stem| stem.contains(name)));
        models.push(model(vec![prediction.column], own.map(|own| spare.remove(own).clone()).unwrap_or_default()));
    }
    // Logits beside probabilities are the same model; another name is another.
    let is_another = |set: &&Vec<usize>| {
        let gives_predictions = set.len() > 1 || truth.vocabulary().len() == 2;
        set.len() == roles.scores.len() && stem_of(set) != stem_of(&roles.scores) && gives_predictions
    };
    models.extend(spare.into_iter().filter(is_another).map(|set| model(Vec::new(), set.clone())));
    models
}
