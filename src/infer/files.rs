//! How files that were dropped together make one table.

use super::kind::Kind;
use super::profile::{Profile, profiles};
use super::{Detection, Header, Word, detect, shared_ids};
use crate::problem::Question;
use crate::read::{Combine, Sample};
use crate::settings::{FileChoices, Pairing};
use foldhash::HashSet;

/// `files` are each one's name and first rows.
pub fn combine(files: &[(&str, &Sample)], choices: &FileChoices) -> Result<Combine, Question> {
    if files.len() == 1 || choices.stack {
        return Ok(Combine::Stack);
    }
    let samples: Vec<&Sample> = files.iter().map(|(_, sample)| *sample).collect();
    let profiles: Vec<_> = samples.iter().map(|sample| profiles(sample)).collect();
    let ids = shared_ids(&samples);
    let told = file_of_truth(files, &profiles);
    if let Some(truths) = own_truths(&samples, told.is_some()).filter(|_| choices.truth.is_none()) {
        return if repeat_rows(&samples, &truths, ids.as_deref()) {
            Err(Question::SameRows)
        } else {
            Ok(Combine::Stack)
        };
    }
    let truth = choices.truth.filter(|&file| file < files.len()).or(told).ok_or(Question::WhichFileIsTruth)?;
    let pairing = match (choices.pairing.clone(), ids) {
        (Some(pairing), _) => pairing,
        (None, Some(ids)) => Pairing::Ids(ids),
        (None, None) if indexes_differ(&profiles) => return Err(Question::HowRowsPair),
        (None, None) => Pairing::RowOrder,
    };
    Ok(Combine::Join { truth, pairing })
}

/// Each file's column of true labels, if every file is a whole table.
/// Where one file is told to be the truth, another's two unnamed columns are not enough to make it whole.
fn own_truths(samples: &[&Sample], is_truth_told: bool) -> Option<Vec<usize>> {
    let own_truth = |sample: &&Sample| match detect(sample) {
        Detection::Rows { plan, assumed, .. } if !(assumed && is_truth_told) => plan.roles.truth.first().copied(),
        _ => None,
    };
    let truths: Vec<Option<usize>> = samples.iter().map(own_truth).collect();
    // Parts of one table have the same columns, though a small part may be too plain to detect.
    let whole = truths.iter().position(Option::is_some)?;
    let like_the_whole = |file: usize| truths[whole].filter(|_| samples[file].names == samples[whole].names);
    (0..samples.len()).map(|file| truths[file].or_else(|| like_the_whole(file))).collect()
}

/// Whether a later file has the first one's rows again, as a second model's would.
fn repeat_rows(samples: &[&Sample], truths: &[usize], ids: Option<&[usize]>) -> bool {
    let cells = |file: usize, columns: &[usize]| samples[file].column(columns[file]).collect::<Vec<_>>();
    (1..samples.len()).any(|other| {
        let (first, second) = (cells(0, truths), cells(other, truths));
        let could_be_as_long = first.len() == second.len() || !samples[0].complete;
        let has_same_truths = could_be_as_long && first.iter().zip(&second).all(|(a, b)| a == b);
        has_same_truths || ids.is_some_and(|ids| overlap(&cells(0, ids), &cells(other, ids)) > 0.5)
    })
}

/// Whether every file begins with an unnamed index, as pandas saves it, and these are not all in one order.
fn indexes_differ(files: &[Vec<Profile>]) -> bool {
    let is_index =
        |first: &Profile| first.name.is_empty() && first.kind == Kind::Whole && first.distinct() == first.row_count();
    let differs = |other: &Vec<Profile>| other[0].numbers.iter().zip(&files[0][0].numbers).any(|(a, b)| a != b);
    files.iter().all(|columns| columns.len() > 1 && is_index(&columns[0])) && files.iter().any(differs)
}

/// The file that leans most to the truth, unless another leans as far.
fn file_of_truth(files: &[(&str, &Sample)], profiles: &[Vec<Profile>]) -> Option<usize> {
    let leanings: Vec<i32> = files.iter().zip(profiles).map(|((name, _), profiles)| leaning(name, profiles)).collect();
    let strongest = leanings.iter().max()?;
    let mut leaders = (0..files.len()).filter(|&file| leanings[file] == *strongest);
    leaders.next().filter(|_| leaders.next().is_none())
}

/// Positive for a file of true labels and negative for one of predictions.
fn leaning(file_name: &str, profiles: &[Profile]) -> i32 {
    let lean = |header: &Header| match () {
        () if header.any(&[Word::Prediction, Word::Score, Word::Confidence]) && !header.has(Word::Truth) => -2,
        () if header.has(Word::Truth) => 2,
        () if header.has(Word::Model) => -1,
        () => i32::from(header.has(Word::Label)),
    };
    let leans = || profiles.iter().map(|profile| lean(&profile.header));
    // A file of predictions may hold a column called `label`, so any sign of predictions comes first.
    let by_columns = leans().min().filter(|&lowest| lowest < 0).or(leans().max()).unwrap_or(0);
    let only_scores = profiles.iter().all(|profile| {
        profile.is_unique() || profile.is_row_number() || matches!(profile.kind, Kind::Fraction | Kind::Vectors(_))
    });
    2 * lean(&Header::of(file_name)) + by_columns - i32::from(only_scores)
}

fn overlap(first: &[&str], second: &[&str]) -> f64 {
    let first: HashSet<_> = first.iter().collect();
    second.iter().filter(|id| first.contains(id)).count() as f64 / second.len().min(first.len()).max(1) as f64
}
