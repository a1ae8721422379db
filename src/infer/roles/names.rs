//! What a column's name says of its being the truth, or a model's output.

use crate::infer::profile::Profile;
use crate::infer::vocabulary::{LABEL_WORDS, Word};
use crate::infer::weights::Sign;

/// Of a column that describes a row.
const ASIDE_WORDS: &[Word] = &[Word::Aside, Word::Split, Word::Id, Word::Metric];

pub fn as_truth(profile: &Profile) -> Vec<Sign> {
    let header = &profile.header;
    let is_output = header.has(Word::Prediction) || (header.has(Word::Model) && !header.has(Word::Truth));
    let sign = match () {
        () if is_output && profile.is_in_truth_file.is_none() => Sign::TruthIsOutput,
        () if header.has(Word::Target) && header.has(Word::Truth) => Sign::TruthTarget,
        () if header.has(Word::Truth) => Sign::TruthStated,
        () if header.has(Word::Flag) && profile.distinct() <= 2 => return vec![Sign::TruthFlag],
        () if header.has(Word::Label) => Sign::TruthLabel,
        () if header.any(&[Word::Domain, Word::Flag]) => Sign::TruthDomain,
        () if header.any(ASIDE_WORDS) => Sign::TruthAside,
        () => return Vec::new(),
    };
    let is_qualified = sign.points() > 0.0 && !header.all_known;
    [sign].into_iter().chain(is_qualified.then_some(Sign::TruthQualified)).collect()
}

pub fn as_prediction(profile: &Profile) -> Option<Sign> {
    let header = &profile.header;
    let is_flag = header.has(Word::Flag) && profile.distinct() <= 2;
    let is_mark = is_flag || (profile.is_called_score() && !profile.is_fraction() && profile.has_ordinary_values());
    Some(match () {
        () if header.has(Word::RunnerUp) => Sign::OutputIsOther,
        () if header.has(Word::Prediction) && !is_flag => Sign::OutputStated,
        () if header.any(&[Word::Model, Word::Output]) && !header.has(Word::Truth) && !is_flag => Sign::OutputOfModel,
        // In a file of predictions, a column keeps the name that the truth has.
        () if profile.is_in_truth_file == Some(false) && !header.any(ASIDE_WORDS) => Sign::OutputOfModel,
        () if header.has(Word::Truth) || is_mark => Sign::OutputIsOther,
        () if header.any(LABEL_WORDS) => Sign::OutputIsLabel,
        () if header.any(ASIDE_WORDS) => Sign::OutputIsOther,
        () => return None,
    })
}

/// By a word such as `predicted`, by a model's name, or by the file that it is in.
pub fn is_called_prediction(profile: &Profile) -> bool {
    matches!(as_prediction(profile), Some(Sign::OutputStated | Sign::OutputOfModel))
}

/// By a word such as `gold` or `label`.
pub fn is_called_truth(profile: &Profile) -> bool {
    matches!(as_truth(profile).first(), Some(Sign::TruthStated | Sign::TruthTarget | Sign::TruthLabel))
}
