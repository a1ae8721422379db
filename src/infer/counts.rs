//! Columns that say how much each row counts.

use super::Roles;
use super::families::is_one;
use super::kind::Kind;
use super::profile::Profile;
use super::words::Word;

pub fn with_weight_and_count(mut roles: Roles, profiles: &[Profile]) -> Roles {
    roles.weight = profiles.iter().position(|profile| is_weight(profile) && profile.header.has(Word::Sampling));
    // Beside counts, their shares of the total are no scores.
    let mut counted = roles.clone();
    counted.scores.retain(|&column| roles.prediction.is_empty() || !holds_shares(&profiles[column]));
    counted.count = count_column(profiles, &counted);
    if counted.count.is_some() { counted } else { roles }
}

pub fn is_weight(profile: &Profile) -> bool {
    profile.is_numeric() && profile.header.has(Word::Weight)
}

fn holds_shares(profile: &Profile) -> bool {
    is_one(profile.values().sum())
}

/// A count of rows, as `GROUP BY` gives it: beside labels, scores and groups, with no combination twice.
fn count_column(profiles: &[Profile], roles: &Roles) -> Option<usize> {
    let unused = roles.unused(profiles);
    let classes = roles.truth.first().map_or(0, |&truth| profiles[truth].vocabulary().len());
    let is_count =
        |profile: &&&Profile| is_called_count(profile) || (profiles.len() == 3 && fills_grid(profile, classes));
    let count = unused.iter().find(is_count)?;
    let is_grouped_by = |profile: &&Profile| {
        let is_index = profile.name.is_empty() && profile.is_row_number();
        profile.column != count.column && !is_index
    };
    let keys: Vec<_> = profiles.iter().filter(is_grouped_by).collect();
    let mut unexplained = unused.iter().copied().filter(is_grouped_by).filter(|each| !could_stand_beside_counts(each));
    // One column of any sort may be a slice, if the rows are so few values combined that chance would repeat some.
    let is_grid = count.row_count() >= 8 && keys.iter().all(|key| key.distinct() * 2 <= key.row_count());
    if unexplained.nth(usize::from(is_grid)).is_some() {
        return None;
    }
    let combination = |row: usize| keys.iter().map(|profile| &profile.rows()[row]).collect();
    let combinations: foldhash::HashSet<Vec<_>> = (0..count.row_count()).map(combination).collect();
    (combinations.len() == count.row_count()).then_some(count.column)
}

/// pandas calls the result of `size()` 0.
fn is_called_count(profile: &Profile) -> bool {
    let is_named = profile.header.any(&[Word::Count, Word::Total]) && profile.header.all_known;
    profile.is_numeric() && (is_named || profile.name == "0")
}

/// Under any name, a whole number for every pair of classes.
fn fills_grid(profile: &Profile, classes: usize) -> bool {
    let is_id = profile.is_row_number() || profile.header.any(&[Word::Id, Word::Subject]);
    classes > 1 && profile.row_count() == classes * classes && profile.kind == Kind::Whole && !is_id
}

fn could_stand_beside_counts(profile: &Profile) -> bool {
    profile.header.any(&[Word::Split, Word::Aside, Word::Percent])
        || match profile.kind {
            Kind::Blank => true,
            Kind::Fraction => holds_shares(profile),
            Kind::Text => profile.distinct() * 3 < profile.row_count(),
            _ => false,
        }
}
