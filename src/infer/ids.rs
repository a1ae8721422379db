//! The id columns by which the rows of several files can be matched.

use super::kind::Kind;
use super::profile::{Profile, profiles};
use super::words::Word;
use crate::read::Sample;

/// Names from the first file that are looked for in the others.
const MOST_TRIED: usize = 60;

/// Each file's id column, if all have one.
pub fn shared_ids(samples: &[&Sample]) -> Option<Vec<usize>> {
    // A lone column of text is the labels themselves.
    if samples.iter().any(|sample| sample.names.len() < 2) {
        return None;
    }
    let ids: Vec<Vec<Profile>> =
        samples.iter().map(|sample| profiles(sample).into_iter().filter(could_be_id).collect()).collect();
    let in_every_file = |is_wanted: &dyn Fn(&Profile) -> bool| -> Option<Vec<usize>> {
        ids.iter().map(|own| own.iter().find(|id| is_wanted(id)).map(|id| id.column)).collect()
    };
    let mut options: Vec<&Profile> = ids.first()?.iter().collect();
    options.sort_by_key(|id| (std::cmp::Reverse(id.distinct()), !id.header.has(Word::Id)));
    let by_name = |option: &&Profile| in_every_file(&|id| id.name.eq_ignore_ascii_case(option.name));
    options.iter().take(MOST_TRIED).find_map(by_name).or_else(|| in_every_file(&|id| id.header.has(Word::Id)))
}

/// An index of numbers with no name may only count the rows, so it is no id unless the user says so.
fn could_be_id(profile: &Profile) -> bool {
    let is_named = profile.header.any(&[Word::Id, Word::Subject]) && !profile.name.starts_with("Unnamed");
    let is_key = || profile.is_unique() && (profile.kind == Kind::Text || !profile.name.is_empty());
    !profile.is_called_labels() && (is_named || is_key())
}
