//! How files that were dropped together make one table.

use super::header::Header;
use super::profile::{Kind, Profile, profiles};
use super::weigh::{Detection, detect};
use super::words::Word;
use crate::problem::Question;
use crate::sorting::Sort;
use crate::table::{Combine, Sample};
use foldhash::HashSet;
use serde::{Deserialize, Serialize};

/// The user's answers about several files.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FileChoices {
    /// Stack them although they repeat the same rows.
    pub stack: bool,
    pub truth: Option<usize>,
    /// Join on unnamed indexes, or else by row order.
    pub by_index: Option<bool>,
}

/// `files` are each one's name and first rows.
pub fn combine(files: &[(&str, &Sample)], choices: &FileChoices) -> Result<Combine, Question> {
    if files.len() == 1 || choices.stack {
        return Ok(Combine::Stack);
    }
    let samples: Vec<&Sample> = files.iter().map(|(_, sample)| *sample).collect();
    let profiles: Vec<_> = samples.iter().map(|sample| profiles(sample)).collect();
    let ids = shared_ids(&samples);
    let leanings: Vec<i32> = files.iter().zip(&profiles).map(|((name, _), profiles)| leaning(name, profiles)).collect();
    let strongest = leanings.iter().copied().max().unwrap_or(0);
    let told = leanings
        .iter()
        .position(|&leaning| leaning == strongest)
        .filter(|_| leanings.iter().filter(|&&leaning| leaning == strongest).count() == 1);

    let own_truth = |sample: &&Sample| match detect(sample) {
        Detection::Rows { plan, assumed, .. } if !(assumed && told.is_some()) => Some(plan.roles.truth[0]),
        _ => None,
    };
    let truths: Vec<Option<usize>> = samples.iter().map(own_truth).collect();
    // Parts of one table have the same columns, though a small part may be too plain to detect.
    let whole = samples.iter().zip(&truths).find(|(_, truth)| truth.is_some()).map(|(sample, _)| &sample.names);
    let is_part = |(sample, truth): (&&Sample, &Option<usize>)| truth.is_some() || Some(&sample.names) == whole;
    if let Some(truth) =
        truths.iter().flatten().next().filter(|_| choices.truth.is_none() && samples.iter().zip(&truths).all(is_part))
    {
        let column = |file: usize, column: usize| samples[file].column(column).collect::<Vec<_>>();
        let repeats = |other: usize| {
            let (first, second) =
                (column(0, truths[0].unwrap_or(*truth)), column(other, truths[other].unwrap_or(*truth)));
            let same_truths =
                first.iter().zip(&second).all(|(a, b)| a == b) && (first.len() == second.len() || !samples[0].complete);
            same_truths || ids.as_ref().is_some_and(|ids| overlap(&column(0, ids[0]), &column(other, ids[other])) > 0.5)
        };
        return if (1..files.len()).any(repeats) { Err(Question::SameRows) } else { Ok(Combine::Stack) };
    }

    let truth = choices.truth.filter(|&file| file < files.len()).or(told).ok_or(Question::WhichFileIsTruth)?;
    if ids.is_some() {
        return Ok(Combine::Join { truth, ids });
    }
    let is_index = |profiles: &Vec<Profile>| {
        profiles.len() > 1
            && profiles[0].name.is_empty()
            && profiles[0].kind == Kind::Whole
            && profiles[0].distinct() == profiles[0].numbers.len()
    };
    let differs = |other: &Vec<Profile>| other[0].numbers.iter().zip(&profiles[0][0].numbers).any(|(a, b)| a != b);
    let by_index = profiles.iter().all(is_index)
        && profiles.iter().any(differs)
        && choices.by_index.ok_or(Question::IndexesDiffer)?;
    Ok(Combine::Join { truth, ids: by_index.then(|| vec![0; files.len()]) })
}

/// Positive for a file of true labels and negative for one of predictions.
fn leaning(file_name: &str, profiles: &[Profile]) -> i32 {
    let lean = |header: &Header| match () {
        () if header.any(&[Word::Prediction, Word::Score, Word::Confidence]) && !header.has(Word::Truth) => -2,
        () if header.has(Word::Truth) => 2,
        () if header.has(Word::Model) => -1,
        () => i32::from(header.has(Word::Label)),
    };
    let (lowest, highest) = profiles
        .iter()
        .map(|profile| lean(&profile.header))
        .fold((0, 0), |(low, high), lean| (lean.min(low), lean.max(high)));
    let only_scores = profiles.iter().all(|profile| {
        profile.is_unique() || profile.is_row_number() || matches!(profile.kind, Kind::Fraction | Kind::Vectors(_))
    });
    2 * lean(&Header::of(file_name)) + if lowest < 0 { lowest } else { highest } - i32::from(only_scores)
}

fn overlap(first: &[&str], second: &[&str]) -> f64 {
    let first: HashSet<_> = first.iter().collect();
    second.iter().filter(|id| first.contains(id)).count() as f64 / second.len().min(first.len()).max(1) as f64
}

/// Each file's id column, if all have one.
pub fn shared_ids(samples: &[&Sample]) -> Option<Vec<usize>> {
    let profiles: Vec<_> = samples.iter().map(|sample| profiles(sample)).collect();
    let is_id = |profile: &&Profile| {
        let header = &profile.header;
        let is_label = header.any(&[Word::Truth, Word::Label, Word::Domain, Word::Prediction]);
        let is_named = header.any(&[Word::Id, Word::Subject]) && !profile.name.starts_with("Unnamed");
        !is_label && (is_named || (profile.is_unique() && (profile.kind == Kind::Text || !profile.name.is_empty())))
    };
    let mut options: Vec<&Profile> = profiles[0].iter().filter(is_id).collect();
    options.order_by_key(|profile| (std::cmp::Reverse(profile.distinct()), !profile.header.has(Word::Id)));
    let by_name = |id: &&Profile| -> Option<Vec<usize>> {
        profiles
            .iter()
            .map(|own| {
                own.iter().filter(is_id).find(|each| each.name.eq_ignore_ascii_case(id.name)).map(|each| each.column)
            })
            .collect()
    };
    let by_word = || {
        profiles
            .iter()
            .map(|own| own.iter().filter(is_id).find(|each| each.header.has(Word::Id)).map(|each| each.column))
            .collect()
    };
    // A lone column of text is the labels themselves.
    options.iter().find_map(by_name).or_else(by_word).filter(|_| profiles.iter().all(|own| own.len() > 1))
}
