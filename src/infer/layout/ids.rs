//! The columns by which the rows of several files can be paired. Ids are known by their values before their names.

use crate::infer::profile::{Profile, profiles};
use crate::infer::values::Kind;
use crate::infer::vocabulary::Word;
use crate::problem::{Cause, Obstacle, Question};
use crate::read::{Flow, IdForm, Sample, Table};
use crate::settings::{Answer, Pairing};
use foldhash::HashSet;

/// Of each file's columns.
const MOST_TRIED: usize = 12;

/// How well two columns would pair their files' rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    None,
    /// One counts the rows off, and the other holds ids that may or may not be those numbers.
    OneCounter,
    /// Both count the rows off from one start, so that they say no more than the rows' order.
    Counters,
    /// Both hold ids, but the first rows show few in common.
    Unlike,
    /// They may be ids, or may each be numbered in a way of its own.
    Doubtful,
    /// Their names agree, and the first rows cannot show whether their values do.
    ByName,
    ByValues,
    ByValuesAndName,
}

/// How the rows pair, or a question. Their order is never assumed against ids that disagree.
pub fn pairing(tables: &[Table]) -> Result<Pairing, Obstacle> {
    let samples: Vec<&Sample> = tables.iter().map(|table| &table.head).collect();
    let lengths_differ = samples.iter().any(|sample| sample.complete && sample.rows.len() != samples[0].rows.len());
    match best_ids(&samples) {
        None => Ok(Pairing::RowOrder),
        Some((Match::Counters, _)) if !lengths_differ => Ok(Pairing::RowOrder),
        Some((Match::Doubtful, ids)) if !lengths_differ => ask(tables, ids),
        Some((Match::OneCounter | Match::Unlike, ids)) => ask(tables, ids),
        Some((_, ids)) => Ok(Pairing::Ids(ids)),
    }
}

/// Offers only the ways that the whole files allow. If there is none, the join will say what is wrong.
fn ask(tables: &[Table], ids: Vec<usize>) -> Result<Pairing, Obstacle> {
    let (mut ids_meet, mut are_as_long, rows) = (true, true, row_count(&tables[0])?);
    for (table, &id) in tables.iter().zip(&ids).skip(1) {
        ids_meet &= IdForm::shared([(&tables[0], ids[0]), (table, id)])?.is_some();
        are_as_long &= row_count(table)? == rows;
    }
    if !ids_meet && !are_as_long {
        return Ok(Pairing::RowOrder);
    }
    let ways = [ids_meet.then_some(Pairing::Ids(ids)), are_as_long.then_some(Pairing::RowOrder)];
    Err(Question::HowRowsPair.with(ways.into_iter().flatten().map(Answer::Pairing)))
}

pub fn row_count(table: &Table) -> Result<usize, Cause> {
    let mut rows = 0;
    table.scan(&mut |_| {
        rows += 1;
        Ok(Flow::Continue)
    })?;
    Ok(rows)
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

/// Unlike a sentence, or an index that only counts the rows off, it says which row this is.
fn names_rows(profile: &Profile) -> bool {
    let sentences = profile.cells.iter().filter(|cell| cell.matches(' ').count() > 3).count();
    (is_called_id(profile) || profile.is_unique())
        && sentences * 2 < profile.row_count()
        && !(is_index(profile) && profile.is_row_number())
}

/// The share of the fewer ids that the other column has too; none if `form` confuses a column's own ids.
fn overlap(columns: [&Profile; 2], form: IdForm) -> f64 {
    let ids = |form: IdForm| columns.map(|id| id.cells.iter().map(|cell| form.of(cell.as_bytes())).collect());
    let [ours, theirs]: [HashSet<&[u8]>; 2] = ids(form);
    if form != IdForm::Whole && ids(IdForm::Whole).map(|whole| whole.len()) != [ours.len(), theirs.len()] {
        return 0.0;
    }
    ours.intersection(&theirs).count() as f64 / ours.len().min(theirs.len()).max(1) as f64
}

/// `train/1.png` need not be `test/1.png`.
fn are_in_other_folders(columns: [&Profile; 2]) -> bool {
    let [ours, theirs] =
        columns.map(|id| id.cells.iter().filter_map(|path| path.rsplit(['/', '\\']).nth(1)).collect::<HashSet<_>>());
    !ours.is_empty() && !theirs.is_empty() && ours.is_disjoint(&theirs)
}

fn compare(first: &Profile, second: &Profile, are_complete: bool) -> Match {
    let overlap = overlap([first, second], IdForm::Whole).max(overlap([first, second], IdForm::Stem));
    let are_ids = names_rows(first) && names_rows(second);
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
        _ if are_ids && are_in_other_folders([first, second]) => Match::Unlike,
        _ if overlap > 0.5 && are_named => Match::ByValuesAndName,
        _ if overlap > 0.5 => Match::ByValues,
        _ if are_named && (!are_complete || overlap > 0.0) => Match::ByName,
        _ if could_be_alike && (are_named || !are_complete || is_either_index) => Match::Doubtful,
        0 if are_ids => Match::Unlike,
        _ if are_ids => Match::OneCounter,
        _ => Match::None,
    }
}
