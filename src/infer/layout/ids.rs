//! The columns by which the rows of several files can be paired. Ids are known by their values before their names.

use crate::infer::profile::{Profile, profiles};
use crate::infer::values::Kind;
use crate::infer::vocabulary::Word;
use crate::read::{Sample, plain_id};
use crate::settings::Pairing;
use foldhash::HashSet;

/// Of each file's columns.
const MOST_TRIED: usize = 12;

/// How well two columns would pair their files' rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    None,
    /// Both count the rows off from one start, so that they say no more than the rows' order.
    Counters,
    /// They may be ids, or may each be numbered in a way of its own.
    Doubtful,
    /// Their names agree, and the first rows cannot show whether their values do.
    ByName,
    ByValues,
    ByValuesAndName,
}

/// The ways to pair the rows, the likeliest first. There are several only if it is in doubt.
pub fn pairings(samples: &[&Sample]) -> Vec<Pairing> {
    let lengths_differ = samples.iter().any(|sample| sample.complete && sample.rows.len() != samples[0].rows.len());
    match best_ids(samples) {
        Some((Match::Doubtful, ids)) if !lengths_differ => vec![Pairing::Ids(ids), Pairing::RowOrder],
        Some((Match::Counters, _)) if !lengths_differ => vec![Pairing::RowOrder],
        Some((_, ids)) => vec![Pairing::Ids(ids)],
        None => vec![Pairing::RowOrder],
    }
}

/// Each file's id column, if there is no doubt of it.
pub fn shared_ids(samples: &[&Sample]) -> Option<Vec<usize>> {
    best_ids(samples).filter(|(how, _)| *how > Match::Doubtful).map(|(_, ids)| ids)
}

fn best_ids(samples: &[&Sample]) -> Option<(Match, Vec<usize>)> {
    // A lone column of text is the labels themselves.
    if samples.iter().any(|sample| sample.names.len() < 2) {
        return None;
    }
    let candidates = |sample| {
        let mut ids: Vec<Profile> = profiles(sample).into_iter().filter(could_be_id).collect();
        ids.sort_by_key(|id| !is_called_id(id));
        ids.truncate(MOST_TRIED);
        ids
    };
    let ids: Vec<Vec<Profile>> = samples.iter().map(|sample| candidates(sample)).collect();
    let are_complete = samples.iter().all(|sample| sample.complete);
    let partners = |first: &Profile| {
        let partner = |own: &Vec<Profile>| {
            own.iter().rev().map(|id| (compare(first, id, are_complete), id.column)).max_by_key(|(how, _)| *how)
        };
        let (matches, columns): (Vec<Match>, Vec<usize>) = ids[1..].iter().map(partner).collect::<Option<_>>()?;
        Some((matches.into_iter().min()?, first.distinct(), [vec![first.column], columns].concat()))
    };
    let (how, _, columns) =
        ids.first()?.iter().rev().filter_map(partners).max_by_key(|(how, distinct, _)| (*how, *distinct))?;
    (how != Match::None).then_some((how, columns))
}

fn is_called_id(profile: &Profile) -> bool {
    profile.header.any(&[Word::Id, Word::Subject, Word::Sampling])
}

/// As pandas and R save their own index.
fn is_index(profile: &Profile) -> bool {
    profile.kind == Kind::Whole
        && (profile.name.is_empty() || profile.name.starts_with("Unnamed") || profile.name == "index")
}

fn could_be_id(profile: &Profile) -> bool {
    let never_repeats = profile.is_unique() || (profile.row_count() > 2 && profile.distinct() == profile.row_count());
    matches!(profile.kind, Kind::Whole | Kind::Text)
        && !profile.is_called_labels()
        && (is_called_id(profile) || never_repeats)
}

fn compare(first: &Profile, second: &Profile, are_complete: bool) -> Match {
    let [ours, theirs] =
        [first, second].map(|id| id.cells.iter().map(|cell| plain_id(cell.as_bytes())).collect::<HashSet<_>>());
    let overlap = ours.intersection(&theirs).count() as f64 / ours.len().min(theirs.len()).max(1) as f64;
    let is_same_name = !first.name.is_empty() && first.name.eq_ignore_ascii_case(second.name);
    let are_named = is_same_name || (is_called_id(first) && is_called_id(second));
    let counters = [first, second].iter().filter(|id| id.is_row_number()).count();
    let is_either_index = is_index(first) || is_index(second);
    let offset = (first.numbers[0] - second.numbers[0]).abs();
    let could_be_alike =
        first.kind == second.kind && (are_named || first.kind == Kind::Text || (is_index(first) && is_index(second)));
    match counters {
        2 if offset == 0.0 => Match::Counters,
        2 if offset == 1.0 || is_either_index => Match::Doubtful,
        1 if is_either_index && (overlap > 0.0 || could_be_alike) => Match::Doubtful,
        _ if overlap > 0.5 && are_named => Match::ByValuesAndName,
        _ if overlap > 0.5 => Match::ByValues,
        _ if are_named && (!are_complete || overlap > 0.0) => Match::ByName,
        _ if could_be_alike && (are_named || !are_complete || is_either_index) => Match::Doubtful,
        _ => Match::None,
    }
}
