//! Sets of score columns, one column for each class.

use super::fit::{correlation, follows};
use crate::infer::profile::Profile;
use crate::infer::values::raw_key;
use crate::infer::vocabulary::{Header, OUTPUT_WORDS, Word, class_in};
use crate::infer::weights::FEW_ROWS;

/// Each pattern costs a pass over all columns. Names with a score's word get as many tries again.
const MOST_PATTERNS: usize = 100;

type Set<'a> = Vec<&'a Profile<'a>>;

/// The sets among `columns`, in file order. No column is in two.
pub fn families<'a>(columns: &[&'a Profile<'a>], truth: &Profile, prediction: Option<&Profile>) -> Vec<Set<'a>> {
    let mut left: Set = columns.iter().copied().filter(|each| each.is_numeric() && !each.is_row_number()).collect();
    let mut families = one_hot_outputs(&left);
    remove(&mut left, &families.concat());
    families.extend(take_named_for_classes(&mut left, truth, prediction));
    let runs = runs_summing_to_one(&left);
    remove(&mut left, &runs.concat());
    families.extend(runs);
    let runs = runs_sharing_a_word(&left, truth);
    remove(&mut left, &runs.concat());
    families.extend(runs);
    families.extend(run_for_each_class(&left, truth, prediction));
    families.sort_by_key(|set| set[0].column);
    families
}

/// Neighbours with a 1 in just one of them, as a tree's probabilities have. No one of them is a model's labels.
pub fn one_hot_outputs<'a>(columns: &[&'a Profile<'a>]) -> Vec<Set<'a>> {
    let is_mark = |each: &&Profile| {
        each.header.any(&[Word::Prediction, Word::Score]) && each.is_within_unit() && !each.is_fraction()
    };
    let marks: Set = columns.iter().copied().filter(is_mark).collect();
    let runs = marks.chunk_by(|a, b| first_word(a) == first_word(b) && a.column + 1 == b.column);
    runs.filter(|run| run[0].row_count() > FEW_ROWS && sum_to_one(run)).map(<[_]>::to_vec).collect()
}

fn first_word<'a>(profile: &Profile<'a>) -> Option<&'a str> {
    profile.name.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())
}

/// Whether a sum is 1, or 100%, but for rounding.
pub fn is_one(sum: f64) -> bool {
    (sum - 1.0).abs() < 0.025 || (sum - 100.0).abs() < 2.5
}

/// In over nine rows of ten.
fn sum_to_one(set: &[&Profile]) -> bool {
    let [first, _, ..] = set else { return false };
    let sums = (0..first.row_count()).map(|row| set.iter().map(|member| member.numbers[row]).sum::<f64>());
    let (mut rows, mut misses) = (0, 0);
    for sum in sums.filter(|sum| !sum.is_nan()) {
        (rows, misses) = (rows + 1, misses + usize::from(!is_one(sum)));
        if misses * 10 >= first.row_count() {
            return false;
        }
    }
    misses * 10 < rows
}

fn is_graded(set: &[&Profile]) -> bool {
    set.len() > 1 && set.iter().any(|member| member.is_fraction() || member.distinct() > 10)
}

/// Sets keep the file's order.
pub fn holds(set: &[&Profile], profile: &Profile) -> bool {
    set.binary_search_by_key(&profile.column, |member| member.column).is_ok()
}

pub fn remove(left: &mut Set, set: &[&Profile]) {
    left.retain(|profile| !holds(set, profile));
}

/// Names that hold a class, with the same words around it: `prob_cat`, `prob_dog`.
fn take_named_for_classes<'a>(left: &mut Set<'a>, truth: &Profile, prediction: Option<&Profile>) -> Vec<Set<'a>> {
    let is_class = |key: &str| truth.has_class(key) || prediction.is_some_and(|labels| labels.has_class(key));
    let (mut families, mut tried) = (Vec::new(), Vec::new());
    for profile in left.clone() {
        let tries = MOST_PATTERNS * if profile.header.any(OUTPUT_WORDS) { 2 } else { 1 };
        if tried.len() >= tries || !holds(left, profile) {
            continue;
        }
        let Some(class) = class_in(profile.name, is_class) else { continue };
        let pattern = Pattern { before: &profile.name[..class.start], after: &profile.name[class.end..] };
        if tried.contains(&pattern) {
            continue;
        }
        if let Some(family) = pattern.family(left, truth, &is_class) {
            remove(left, &family);
            families.push(family);
        }
        tried.push(pattern);
    }
    families
}

/// What stands around the class in a name.
#[derive(PartialEq)]
struct Pattern<'a> {
    before: &'a str,
    after: &'a str,
}

impl Pattern<'_> {
    fn class_of<'a>(&self, profile: &Profile<'a>) -> Option<&'a str> {
        profile.name.strip_prefix(self.before)?.strip_suffix(self.after).filter(|class| !class.is_empty())
    }

    fn family<'a>(
        &self,
        left: &[&'a Profile<'a>],
        truth: &Profile,
        is_class: &dyn Fn(&str) -> bool,
    ) -> Option<Set<'a>> {
        let names_class = |each: &&Profile| self.class_of(each).is_some_and(|class| is_class(&raw_key(class)));
        let alike: Set = left.iter().copied().filter(|each| self.class_of(each).is_some()).collect();
        let named: Set = alike.iter().copied().filter(names_class).collect();
        let is_bare = self.before.is_empty() && self.after.is_empty();
        if is_graded(&named) && sum_to_one(&named) {
            // A class too rare to be among these rows adds little to the sum.
            let is_rare = |each: &Profile| each.is_within_unit() && (!is_bare || each.values().all(|p| p < 0.03));
            return Some(alike.into_iter().filter(|each| holds(&named, each) || is_rare(each)).collect());
        }
        let covers_classes = named.len() * 10 >= truth.class_count() * 8;
        if is_bare {
            return (is_graded(&named) && covers_classes && runs_summing_to_one(left).is_empty()).then_some(named);
        }
        let around = Header::of(&format!("{} {}", self.before, self.after));
        let says_scores = around.any(OUTPUT_WORDS) || around.has(Word::Domain);
        let is_told_by_names = says_scores && covers_classes && (named.len() > 1 || truth.is_constant());
        (is_graded(&alike) && ((is_told_by_names && !are_models(&alike, truth)) || sum_to_one(&alike))).then_some(alike)
    }
}

/// `prob_model0` and `prob_model1` rise and fall together, as the scores of two classes cannot.
fn are_models(set: &[&Profile], truth: &Profile) -> bool {
    let together =
        |pair: &[&Profile]| correlation(pair[0].numbers.iter().copied().zip(pair[1].numbers.iter().copied()));
    truth.class_count() == 2 && !truth.holds_sets() && set.windows(2).all(|pair| together(pair) > 0.2)
}

/// As many neighbours as there are classes, whatever they are called: one for each place in a vector of labels, or
/// such that the highest is the prediction.
fn run_for_each_class<'a>(
    columns: &[&'a Profile<'a>],
    truth: &Profile,
    prediction: Option<&Profile>,
) -> Option<Set<'a>> {
    let classes = truth.vector_length().unwrap_or(truth.class_count());
    let fractions: Set = columns.iter().copied().filter(|each| each.is_fraction()).collect();
    let gives = |run: &[&Profile], prediction: &Profile| {
        // Two columns may be one score and something that is small beside it.
        follows(prediction, run).is_some() && !(classes == 2 && run.iter().any(|each| each.separates(prediction)))
    };
    let fills_vector =
        |run: &[&Profile]| truth.vector_length().is_some() && run.iter().all(|each| each.is_within_unit());
    let mut runs =
        fractions.chunk_by(|a, b| a.column + 1 == b.column).filter(|run| classes > 1 && run.len() == classes);
    runs.find(|run| fills_vector(run) || prediction.is_some_and(|prediction| gives(run, prediction))).map(<[_]>::to_vec)
}

/// Neighbouring columns whose rows sum to 1, whatever they are called.
fn runs_summing_to_one<'a>(columns: &[&'a Profile<'a>]) -> Vec<Set<'a>> {
    let mut runs = Vec::new();
    let within: Set = columns.iter().copied().filter(|profile| profile.is_within_unit()).collect();
    let stretches = within.chunk_by(|a, b| a.column + 1 == b.column);
    for stretch in stretches.filter(|stretch| stretch.iter().any(|member| member.is_fraction())) {
        // A run's means sum to 1 too, which tells where it would end. These are the sums before each column.
        let mut sums = vec![0.0];
        stretch.iter().enumerate().for_each(|(at, member)| sums.push(sums[at] + member.mean()));
        let mut start = 0;
        while start < stretch.len() {
            let end = sums.partition_point(|sum| sum - sums[start] < 1.005) - 1;
            let run = &stretch[start..end];
            let is_found =
                sums[end] - sums[start] > 0.5 && run.iter().any(|each| each.is_fraction()) && sum_to_one(run);
            runs.extend(is_found.then(|| run.to_vec()));
            start = if is_found { end } else { start + 1 };
        }
    }
    runs
}

/// Neighbours that begin with one word for scores, as many as there are classes: `logit_a`, `logit_b`, `logit_c`.
fn runs_sharing_a_word<'a>(columns: &[&'a Profile<'a>], truth: &Profile) -> Vec<Set<'a>> {
    let classes = truth.class_count();
    // Beside two classes, such columns are as likely several models.
    if classes <= 2 && !truth.holds_sets() {
        return Vec::new();
    }
    let could_be_score =
        |each: &&Profile| each.is_fraction() && (each.header.any(OUTPUT_WORDS) || each.name.is_empty());
    let scores: Set = columns.iter().copied().filter(could_be_score).collect();
    let runs = scores.chunk_by(|a, b| first_word(a) == first_word(b) && a.column + 1 == b.column);
    runs.filter(|run| run.len() >= classes.max(3)).map(<[_]>::to_vec).collect()
}
