//! Columns that say how much each row counts.

use super::Proposal;
use super::families::is_one;
use crate::infer::profile::Profile;
use crate::infer::values::Kind;
use crate::infer::vocabulary::Word;
use crate::infer::weights::Sign;
use crate::settings::Roles;
use foldhash::HashSet;

/// The proposal with its weights and counts. If the count is in doubt, also its roles without one.
pub fn with_counts<'a>(proposal: &Proposal<'a>, profiles: &[Profile]) -> (Proposal<'a>, Option<Roles>) {
    let mut plain = proposal.clone();
    plain.roles.weight =
        profiles.iter().position(|profile| is_called_weight(profile) && profile.header.has(Word::Sampling));
    // Beside counts, their shares of the total are no scores.
    let mut counted = plain.clone();
    if let ([share], Some(_)) = (&plain.roles.scores[..], plain.prediction) {
        counted.roles.scores.retain(|_| !holds_shares(&profiles[*share]));
    }
    let Some((column, is_sure)) = count_column(&counted, profiles) else { return (plain, None) };
    counted.roles.count = Some(column);
    counted.note(Sign::MayBeCounted, !is_sure);
    // Each pair of classes stands once, so the rows show no relation whatever the model's merit.
    counted.signs.retain(|sign| ![Sign::TruthMayBeFeature, Sign::PredictionMayBeFeature].contains(sign));
    (counted, (!is_sure).then_some(plain.roles))
}

pub fn is_called_weight(profile: &Profile) -> bool {
    profile.is_numeric() && profile.header.has(Word::Weight)
}

pub fn is_called_count(profile: &Profile) -> bool {
    profile.kind == Kind::Whole && profile.header.any(&[Word::Count, Word::Total]) && profile.header.all_known
}

fn holds_shares(profile: &Profile) -> bool {
    profile.is_fraction() && is_one(profile.values().sum())
}

/// A count of rows, as `GROUP BY` gives it: beside labels, scores and groups, with no combination twice.
/// Also tells whether it surely is one.
fn count_column(proposal: &Proposal, profiles: &[Profile]) -> Option<(usize, bool)> {
    let (roles, rows) = (&proposal.roles, proposal.truth.row_count());
    let used: HashSet<usize> = roles.columns().into_iter().collect();
    let is_index = |each: &Profile| {
        each.distinct() == rows && (each.name.is_empty() || each.header.has(Word::Id) && !each.header.has(Word::Amount))
    };
    let unused: Vec<&Profile> = profiles
        .iter()
        .filter(|each| !used.contains(&each.column) && each.kind != Kind::Blank && !holds_shares(each))
        .collect();
    let never_repeat = |columns: &[usize]| {
        let combination = |row: usize| columns.iter().map(|&column| profiles[column].cells[row]).collect::<Vec<_>>();
        let mut seen = HashSet::default();
        (0..rows).all(|row| seen.insert(combination(row)))
    };
    let is_tallied = !roles.prediction.is_empty() && never_repeat(&[&roles.truth[..], &roles.prediction].concat());

    if let Some(count) = unused.iter().find(|each| is_called_count(each)) {
        let groups: Vec<&Profile> =
            unused.iter().copied().filter(|each| each.column != count.column && !is_index(each)).collect();
        let keys: Vec<usize> = used.iter().copied().chain(groups.iter().map(|group| group.column)).collect();
        // One column of any sort may be a group, if the rows are so few values combined that chance would repeat some.
        let is_grid = rows >= 8 && keys.iter().all(|&key| profiles[key].distinct() * 2 <= rows);
        let is_copy =
            |each: &Profile| each.mirrors(proposal.truth) || proposal.prediction.is_some_and(|own| each.mirrors(own));
        let strangers = groups.iter().filter(|each| !could_be_group(each) && !is_copy(each)).count();
        // Where scores hardly recur, no row repeats whether or not the rows were grouped.
        let has_raw_scores = roles.scores.iter().any(|&score| profiles[score].distinct() * 10 > rows * 9);
        // Rows with a score and a name of their own are no groups.
        let are_samples = has_raw_scores && unused.iter().any(|each| is_index(each) && !each.name.is_empty());
        let is_grouped = || !are_samples && strangers <= usize::from(is_grid) && never_repeat(&keys);
        return (is_tallied || is_grouped()).then_some((count.column, is_tallied || !has_raw_scores));
    }
    // Under any other name, a number for each pair of classes. pandas calls the result of `size()` 0.
    let mut numbers = unused
        .iter()
        .filter(|each| each.is_numeric() && !each.is_row_number() && each.values().all(|value| value >= 0.0));
    let is_named = |each: &&&Profile| each.name == "0" || (each.header.has(Word::Amount) && each.header.all_known);
    let count = numbers.clone().find(is_named).or(numbers.rfind(|each| !each.header.any(&[Word::Id, Word::Subject])))?;
    let is_alone = unused.iter().all(|each| each.column == count.column || is_index(each)) && roles.scores.is_empty();
    let classes = proposal.truth.class_count();
    let is_full = classes > 1 && rows == classes * classes;
    let is_likely = is_named(&count) || (is_full && is_alone) || (rows >= 8 && rows >= classes * 2);
    (is_tallied && is_likely && count.kind == Kind::Whole)
        .then_some((count.column, is_alone && (is_full || is_named(&count))))
}

fn could_be_group(profile: &Profile) -> bool {
    profile.header.any(&[Word::Split, Word::Aside, Word::Percent, Word::Method])
        || (profile.kind == Kind::Text && profile.distinct() * 3 < profile.row_count())
}
