//! How the columns that have a role are written, and so how to load them.

use super::profile::{Profile, profiles};
use super::shown_rows;
use super::values::{Kind, thousands_mark};
use super::vocabulary::{Word, in_rank_order};
use crate::cell;
use crate::dataset::{Plan, ScoreCells};
use crate::problem::Cause;
use crate::read::Sample;
use crate::settings::Roles;

const MOST_GRADES: usize = 30;

pub fn plan(roles: &Roles, sample: &Sample) -> Result<Plan, Cause> {
    let (profiles, used) = (profiles(sample), roles.columns());
    if let Some(&column) = used.iter().find(|&&column| column >= profiles.len()) {
        return Err(Cause::MissingColumn { column: sample.title(column) });
    }
    let score_cells = match roles.scores[..] {
        [column] => score_cells(&profiles[column]),
        _ => ScoreCells::Numbers,
    };
    let scores = roles.scores.iter().filter(|_| score_cells == ScoreCells::Numbers);
    let numeric: Vec<&Profile> =
        scores.chain(&roles.weight).chain(&roles.count).map(|&column| &profiles[column]).collect();
    if let Some(words) = numeric.iter().find(|each| each.kind == Kind::Text && each.values().count() == 0) {
        let cell = words.cells.iter().find(|cell| !cell.is_empty()).unwrap_or(&"");
        return Err(Cause::NotNumbers { column: sample.title(words.column), cell: cell.chars().take(40).collect() });
    }
    let mark = |each: &&Profile| {
        let are_counts = roles.count == Some(each.column);
        // A count in the thousands may come after the first rows.
        let mark = thousands_mark(each.cells.iter().copied(), are_counts).or(are_counts.then_some(','));
        Some((each.column, mark?))
    };
    let used: foldhash::HashSet<usize> = used.into_iter().collect();
    let unused = profiles.iter().filter(|each| !used.contains(&each.column) && !each.header.has(Word::Prediction));
    Ok(Plan {
        roles: roles.clone(),
        score_cells,
        thousands: numeric.iter().filter_map(mark).collect(),
        groups: shown_rows::deciding_columns(unused),
    })
}

fn score_cells(profile: &Profile) -> ScoreCells {
    match &profile.kind {
        Kind::Vectors(length) => ScoreCells::List(*length),
        Kind::Lists => ScoreCells::List(profile.vectors().find(|row| !row.is_empty()).map_or(1, |row| row.len())),
        Kind::Named(names) => ScoreCells::Named(names.clone()),
        _ => grades(profile).map_or(ScoreCells::Numbers, ScoreCells::Grades),
    }
}

/// `None` unless some cells are words, and all have a rank.
fn grades(profile: &Profile) -> Option<Vec<String>> {
    let is_grade = |text: &&&str| !cell::is_missing(text) || text.eq_ignore_ascii_case("none");
    let has_words =
        profile.cells.iter().zip(&profile.numbers).any(|(text, number)| number.is_nan() && !cell::is_missing(text));
    if !has_words || profile.distinct() > MOST_GRADES {
        return None;
    }
    let mut words: Vec<String> = profile.cells.iter().filter(is_grade).map(|text| cell::plain(text)).collect();
    words.sort_by_key(|word| word.to_lowercase());
    words.dedup_by(|a, b| a.eq_ignore_ascii_case(b));
    in_rank_order(&words)
}
