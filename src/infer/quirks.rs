//! What one tool or one tradition writes in a way of its own.

use super::profile::Profile;
use super::roles::Fit;
use super::vocabulary::Word;
use crate::cell;
use foldhash::HashSet;

/// Weka gives each class one number, as in `2:yes`. Ratios such as `1:1` and `2:1` do not pair off so, and times such as
/// `2:30` have longer numbers.
pub fn are_numbered_by_weka<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let numbered = |text: &'a str| {
        let (number, name) = text.split_once(':')?;
        let is_time = name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_digit());
        (number.parse::<u32>().is_ok() && !name.is_empty() && !is_time).then_some((number, name))
    };
    let pairs: Option<HashSet<_>> = texts.filter(|text| !cell::is_missing(text)).map(numbered).collect();
    let pairs: Vec<_> = pairs.into_iter().flatten().filter(|(_, name)| *name != "?").collect();
    let (numbers, names): (HashSet<_>, HashSet<_>) = pairs.iter().copied().unzip();
    !pairs.is_empty()
        && names.len() == pairs.len()
        && (numbers.len() == pairs.len() || names.iter().all(|name| cell::value(name).is_none()))
}

/// The last of Orange's three header rows.
pub fn is_orange_roles(cells: &[String]) -> bool {
    cells.iter().any(|cell| cell == "meta") && cells.iter().all(|cell| ["", "class", "meta"].contains(&cell.as_str()))
}

/// Changes what the columns' names are taken to say, where the table as a whole shows that they mean something else.
pub fn reread_names(profiles: &mut [Profile]) {
    // Short for "observation" in SAS, and not for "observed".
    for profile in profiles.iter_mut().filter(|each| each.name.eq_ignore_ascii_case("obs") && each.is_row_number()) {
        profile.header.swap(Word::Truth, Word::Id);
    }
    if profiles.iter().any(|each| each.header.has(Word::Prediction) && !each.is_called_score()) {
        return;
    }
    // A submission keeps the name of the column that it predicts.
    for profile in profiles.iter_mut().filter(|each| each.is_in_truth_file == Some(false)) {
        profile.header.swap(Word::Truth, Word::Filler);
    }
    if let Some(column) = actual_beside_wanted(profiles) {
        profiles[column].header.swap(Word::Truth, Word::Prediction);
    } else if let Some(column) = appended_label(profiles) {
        profiles[column].header.swap(Word::Label, Word::Prediction);
        profiles[column].is_misnamed = true;
    }
}

/// In a test, `actual` is what came out. A bare `expected` may as well be what the model expected.
fn actual_beside_wanted(profiles: &[Profile]) -> Option<usize> {
    let wanted =
        profiles.iter().find(|each| each.header.has(Word::Wanted) && !each.name.eq_ignore_ascii_case("expected"))?;
    let is_counterpart =
        |each: &Profile| each.header.stem == wanted.header.stem && each.is_fraction() == wanted.is_fraction();
    profiles.iter().position(|each| each.header.has(Word::Actual) && is_counterpart(each))
}

/// PyCaret and Hugging Face's pipelines append `label` and `score` to the columns that they were given.
fn appended_label(profiles: &[Profile]) -> Option<usize> {
    let is_called = |profile: &Profile, name: &str| profile.name.eq_ignore_ascii_case(name);
    let at = profiles.windows(2).position(|pair| is_called(&pair[0], "label") && is_called(&pair[1], "score"))?;
    let (label, score) = (&profiles[at], &profiles[at + 1]);
    let is_its_own = score.is_fraction()
        && (label.class_count() > 2 || score.could_be_binary_confidence() || score.separates(label));
    (is_its_own && profiles[..at].iter().any(|earlier| earlier.is_discrete() && Fit::of(earlier, label).shared))
        .then_some(at)
}
