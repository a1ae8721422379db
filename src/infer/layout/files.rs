//! How files that were dropped together make one table.

use super::ids::{pairing, row_count, shared_ids};
use super::table;
use crate::infer::Verdict;
use crate::infer::profile::{Profile, profiles};
use crate::infer::values::Kind;
use crate::infer::vocabulary::{Header, Word};
use crate::problem::{Cause, Finding, Notice, Obstacle, Question};
use crate::read::{Combine, Sample, Table, Top};
use crate::settings::{Answer, FileChoices, Pairing};
use foldhash::HashSet;

pub fn combine(tables: &[Table], choices: &FileChoices) -> Result<Combine, Obstacle> {
    let files: Vec<(&str, &Sample)> = tables.iter().map(|table| (table.name(), &table.head)).collect();
    if files.len() == 1 || choices.stack {
        return Ok(Combine::Stack);
    }
    let samples: Vec<&Sample> = files.iter().map(|(_, sample)| *sample).collect();
    let told = file_of_truth(&files);
    if let Some(truths) = own_truths(&samples, told.is_some()).filter(|_| choices.truth.is_none()) {
        let ways = (0..files.len()).map(Answer::OnlyFile).take(3).chain([Answer::Stack]);
        return if repeat_rows(&samples, &truths) { Err(Question::SameRows.with(ways)) } else { Ok(Combine::Stack) };
    }
    let ask = || Question::WhichFileIsTruth.with((0..files.len()).map(Answer::TruthFile));
    let truth = choices.truth.filter(|&file| file < files.len()).or(told).ok_or_else(ask)?;
    let fits = |pairing: &Pairing| match pairing {
        Pairing::RowOrder => true,
        Pairing::Ids(ids) => {
            ids.len() == files.len() && ids.iter().zip(&samples).all(|(&id, sample)| id < sample.names.len())
        }
    };
    let pairing = choices.pairing.clone().filter(fits).map_or_else(|| pairing(tables), Ok)?;
    Ok(Combine::Join { truth, pairing })
}

/// A few true labels with no prediction are a model's failures. Many may be rows that it was never given.
pub fn question_on_unpaired(notices: &[Notice], all_rows: usize) -> Option<Obstacle> {
    notices.iter().find_map(|Notice { finding, rows, .. }| match finding {
        Finding::Unpaired { file, .. } if *rows >= 5 && rows * 20 > all_rows => {
            Some(Question::Unpaired { file: file.clone(), rows: *rows }.with([false, true].map(Answer::KeepUnpaired)))
        }
        _ => None,
    })
}

/// pandas heads a bare column with `0`, which reads as a row. It is none if it is one too many for the other file.
pub fn drop_default_header(tables: &mut [Table]) -> Result<(), Cause> {
    let is_bare = |table: &Table| table.head.names == [""] && table.head.rows[0] == ["0"];
    let Some(at) = tables.iter().position(is_bare).filter(|_| tables.len() == 2) else { return Ok(()) };
    let rows = [row_count(&tables[0])?, row_count(&tables[1])?];
    if rows[at] == rows[1 - at] + 1 && tables[1 - at].format().header_line.is_some_and(|line| line > 0) {
        let bare = &tables[at];
        tables[at] = table(&Top::read(&bare.file, bare.format().sheet)?, Some(bare.head.lines[0]))?;
    }
    Ok(())
}

/// Each file's column of true labels, if every file is a whole table.
/// Where one file is told to be the truth, another's two unnamed columns are not enough to make it whole.
fn own_truths(samples: &[&Sample], is_truth_told: bool) -> Option<Vec<usize>> {
    let own_truth = |sample: &&Sample| {
        let verdict = Verdict::of(sample);
        let is_offered =
            verdict.doubt.as_ref().is_some_and(|(_, offered)| !offered.is_empty()) && sample.names == samples[0].names;
        let is_whole = if is_truth_told {
            verdict.doubt.is_none() && !verdict.is_assumed
        } else {
            verdict.doubt.is_none() || is_offered
        };
        verdict.roles.truth.first().copied().filter(|_| is_whole)
    };
    let truths: Vec<Option<usize>> = samples.iter().map(own_truth).collect();
    // Parts of one table have the same columns, though a small part may be too plain to tell.
    let whole = truths.iter().position(Option::is_some)?;
    let like_the_whole = |file: usize| truths[whole].filter(|_| samples[file].names == samples[whole].names);
    (0..samples.len()).map(|file| truths[file].or_else(|| like_the_whole(file))).collect()
}

/// Whether two of the files have the same rows, as two models' would.
fn repeat_rows(samples: &[&Sample], truths: &[usize]) -> bool {
    let ids = shared_ids(samples);
    let cells = |file: usize, columns: &[usize]| samples[file].column(columns[file]).collect::<Vec<_>>();
    (1..samples.len()).any(|other| {
        let (first, second) = (cells(0, truths), cells(other, truths));
        let could_be_as_long = first.len() == second.len() || !samples[0].complete;
        let has_same_truths = could_be_as_long && first.iter().zip(&second).all(|(a, b)| a == b);
        has_same_truths || ids.as_ref().is_some_and(|ids| overlap(&cells(0, ids), &cells(other, ids)) > 0.5)
    })
}

/// The file that leans most to the truth, unless another leans as far.
fn file_of_truth(files: &[(&str, &Sample)]) -> Option<usize> {
    let leanings: Vec<i32> = files.iter().map(|(name, sample)| leaning(name, &profiles(sample))).collect();
    let strongest = leanings.iter().max()?;
    let mut leaders = (0..files.len()).filter(|&file| leanings[file] == *strongest);
    leaders.next().filter(|_| leaders.next().is_none())
}

/// Positive for a file of true labels and negative for one of predictions.
fn leaning(file_name: &str, profiles: &[Profile]) -> i32 {
    let lean = |header: &Header| match () {
        () if header.any(&[Word::Prediction, Word::Score, Word::Confidence]) && !header.has(Word::Truth) => -2,
        () if header.has(Word::Truth) => 2,
        () if header.any(&[Word::Model, Word::Output]) => -1,
        () => i32::from(header.has(Word::Label)),
    };
    // A feature such as `credit_score` says nothing.
    let leans = || {
        profiles
            .iter()
            .filter(|each| each.header.all_known || each.header.has(Word::Prediction))
            .map(|each| lean(&each.header))
    };
    // A file of predictions may hold a column called `label`, so any sign of predictions comes first.
    let by_columns = leans().min().filter(|&lowest| lowest < 0).or(leans().max()).unwrap_or(0);
    let only_scores = profiles.iter().all(|profile| {
        profile.is_unique() || profile.is_row_number() || matches!(profile.kind, Kind::Fraction | Kind::Vectors(_))
    });
    let stem = file_name.split_once('.').filter(|(_, rest)| !rest.contains('.')).map_or(file_name, |(stem, _)| stem);
    2 * lean(&Header::of(stem)) + by_columns - i32::from(only_scores)
}

fn overlap(first: &[&str], second: &[&str]) -> f64 {
    let first: HashSet<_> = first.iter().collect();
    second.iter().filter(|id| first.contains(id)).count() as f64 / second.len().min(first.len()).max(1) as f64
}
