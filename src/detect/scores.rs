//! Which columns hold scores.

use super::header::{Header, class_in};
use super::profile::{Kind, Profile};
use super::words::Word;
use crate::sorting::Sort;

const OUTPUT_WORDS: &[Word] = &[Word::Score, Word::Confidence, Word::Prediction, Word::Model];

/// Every set of columns that could be one model's scores, the likeliest first.
pub fn candidates(profiles: &[Profile], truth: &Profile, prediction: Option<&Profile>) -> Vec<Vec<usize>> {
    let is_label =
        |profile: &Profile| profile.column == truth.column || prediction.is_some_and(|p| p.column == profile.column);
    let free: Vec<&Profile> = profiles.iter().filter(|profile| !is_label(profile)).collect();
    let mut sets: Vec<Vec<&Profile>> =
        free.iter().filter(|profile| is_vector(profile)).map(|profile| vec![*profile]).collect();
    sets.extend(families(&free, truth, prediction));
    let taken: foldhash::HashSet<usize> = sets.iter().flatten().map(|profile| profile.column).collect();
    let per_class = sets.len();
    if !truth.holds_sets() {
        let alone = free
            .iter()
            .filter(|profile| !taken.contains(&profile.column) && is_score(profile, &free, truth, prediction));
        sets.extend(alone.map(|profile| vec![*profile]));
    }
    let rank = |(index, set): &(usize, Vec<&Profile>)| {
        let first = set[0];
        let model = prediction.map_or("", |prediction| prediction.header.stem.as_str());
        let is_probability =
            first.is_within_unit() || first.vectors().next().is_some_and(|v| v.iter().all(|p| (0.0..=1.0).contains(p)));
        // A score that carries another model's name is not this one's.
        let named = |other: &&Profile| other.header.has(Word::Prediction) || other.header.has(Word::Model);
        let of_another = free.iter().copied().filter(named).any(|other| {
            other.kind != Kind::Fraction
                && other.header.stem != model
                && !other.header.stem.is_empty()
                && first.header.stem.contains(&other.header.stem)
        });
        // `probability` says more than `credit_score`.
        let is_plain = set.len() > 1 || ["", model, &truth.header.stem].contains(&first.header.stem.as_str());
        (of_another, *index >= per_class, !first.header.any(OUTPUT_WORDS), !is_probability, !is_plain)
    };
    let mut ranked: Vec<_> = sets.into_iter().enumerate().map(|entry| (rank(&entry), entry.1)).collect();
    ranked.order_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, set)| set.iter().map(|profile| profile.column).collect()).collect()
}

fn is_vector(profile: &Profile) -> bool {
    match profile.kind {
        Kind::Named(_) => true,
        Kind::Vectors(_) => {
            // The top few scores come sorted, and belong to no fixed class.
            let is_top_few =
                profile.vectors().count() > 12 && profile.vectors().all(|vector| vector.is_sorted_by(|a, b| a >= b));
            let is_softmax = || profile.vectors().all(|vector| is_one(vector.iter().sum()));
            !is_top_few
                && !profile.header.has(Word::Truth)
                && (profile.header.any(OUTPUT_WORDS) || profile.name.is_empty() || is_softmax())
        }
        _ => false,
    }
}

pub fn is_one(sum: f64) -> bool {
    (sum - 1.0).abs() < 0.025 || (sum - 100.0).abs() < 2.5
}

fn sum_to_one(set: &[&Profile]) -> bool {
    let sums = (0..set[0].numbers.len()).map(|row| set.iter().map(|profile| profile.numbers[row]).sum::<f64>());
    let sums: Vec<f64> = sums.filter(|sum| !sum.is_nan()).collect();
    set.len() > 1 && sums.iter().filter(|&&sum| is_one(sum)).count() * 10 > sums.len() * 9
}

/// Sets with a column for each class.
fn families<'a>(free: &[&'a Profile<'a>], truth: &Profile, prediction: Option<&Profile>) -> Vec<Vec<&'a Profile<'a>>> {
    let is_class =
        |key: &str| truth.vocabulary().contains(key) || prediction.is_some_and(|p| p.vocabulary().contains(key));
    let mut numeric: Vec<&Profile> =
        free.iter().copied().filter(|profile| profile.is_numeric() && !profile.is_row_number()).collect();
    let mut families = Vec::new();
    let mut take = |numeric: &mut Vec<&'a Profile<'a>>, set: Vec<&'a Profile<'a>>| {
        numeric.retain(|profile| set.binary_search_by_key(&profile.column, |member| member.column).is_err());
        families.push(set);
    };
    let has_fractions = |set: &[&Profile]| {
        set.len() > 1 && set.iter().any(|profile| profile.kind == Kind::Fraction || profile.distinct() > 10)
    };

    // Names that hold a class, with the same words around it: `prob_cat`, `prob_dog`.
    let mut tried: Vec<(&str, &str)> = Vec::new();
    for profile in numeric.clone() {
        if numeric.binary_search_by_key(&profile.column, |each| each.column).is_err() {
            continue;
        }
        let Some(class) = class_in(profile.name, is_class) else { continue };
        let (before, after) = (&profile.name[..class.start], &profile.name[class.end..]);
        if tried.contains(&(before, after)) {
            continue;
        }
        tried.push((before, after));
        let class_of = |profile: &Profile<'a>| {
            profile.name.strip_prefix(before)?.strip_suffix(after).filter(|class| !class.is_empty())
        };
        let names_class =
            |profile: &&Profile<'a>| class_of(profile).is_some_and(|class| is_class(&crate::spelling::raw_key(class)));
        let alike: Vec<_> = numeric.iter().copied().filter(|profile| class_of(profile).is_some()).collect();
        let named: Vec<_> = alike.iter().copied().filter(names_class).collect();
        let is_bare = before.is_empty() && after.is_empty();
        let around = Header::of(&format!("{before} {after}"));
        let covers_classes = named.len() * 10 >= truth.vocabulary().len() * 8;
        if has_fractions(&named) && sum_to_one(&named) {
            // A class too rare to be among these rows adds little to the sum.
            let rare = |profile: &&Profile<'a>| {
                names_class(profile) || (profile.is_within_unit() && (!is_bare || profile.values().all(|p| p < 0.03)))
            };
            take(&mut numeric, alike.into_iter().filter(rare).collect());
        } else if !is_bare
            && has_fractions(&alike)
            && (sum_to_one(&alike)
                || ((around.any(OUTPUT_WORDS) || around.has(Word::Domain))
                    && covers_classes
                    && (named.len() > 1 || truth.is_constant())))
        {
            take(&mut numeric, alike);
        } else if is_bare && has_fractions(&named) && covers_classes && runs_summing_to_one(&numeric).is_empty() {
            take(&mut numeric, named);
        }
    }
    for run in runs_summing_to_one(&numeric) {
        take(&mut numeric, run);
    }

    // Names that share a score's word, as many as there are classes: `logit_a`, `logit_b`, `logit_c`.
    let scored: Vec<_> = numeric
        .iter()
        .copied()
        .filter(|profile| profile.header.any(OUTPUT_WORDS) || profile.name.is_empty())
        .filter(|p| p.kind == Kind::Fraction)
        .collect();
    let first_word =
        |profile: &Profile<'a>| profile.name.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    let sets = scored.chunk_by(|a, b| first_word(a) == first_word(b) && a.column + 1 == b.column);
    for set in sets.filter(|set| {
        set.len() > 2 && set.len() >= truth.vocabulary().len() && (truth.vocabulary().len() > 2 || truth.holds_sets())
    }) {
        take(&mut numeric, set.to_vec());
    }
    families.order_by_key(|set| set[0].column);
    families
}

/// Neighbouring columns whose rows sum to 1, whatever they are called.
fn runs_summing_to_one<'a>(numeric: &[&'a Profile<'a>]) -> Vec<Vec<&'a Profile<'a>>> {
    let mut runs = Vec::new();
    let within: Vec<_> = numeric.iter().copied().filter(|profile| profile.is_within_unit()).collect();
    for mut stretch in within.chunk_by(|a, b| a.column + 1 == b.column) {
        while stretch.len() > 1 {
            let means = stretch.iter().map(|profile| profile.values().sum::<f64>() / profile.values().count() as f64);
            let length = means
                .scan(0.0, |sum, mean| Some(*sum + mean).inspect(|next| *sum = *next))
                .take_while(|&sum| sum < 1.005)
                .count();
            let run = &stretch[..length.max(1)];
            let found = sum_to_one(run) && run.iter().any(|profile| profile.kind == Kind::Fraction);
            runs.extend(found.then(|| run.to_vec()));
            stretch = &stretch[if found { length } else { 1 }..];
        }
    }
    runs
}

fn is_score(profile: &Profile, free: &[&Profile], truth: &Profile, prediction: Option<&Profile>) -> bool {
    let header = &profile.header;
    // The 1 in `feature_1` is no class, nor is the `true` in `prob_true_class`.
    let names_class = class_in(profile.name, |key| truth.vocabulary().contains(key)).is_some_and(|class| {
        let around = Header::of(&profile.name.replacen(&profile.name[class.clone()], " ", 1));
        let is_number = crate::spelling::value(&profile.name[class]).is_some();
        if is_number {
            around.all_known || around.any(OUTPUT_WORDS)
        } else {
            !(header.has(Word::Truth) && around.any(&[Word::Label, Word::Domain]))
        }
    });
    // A 0/1 column called `score` marks a row right or wrong.
    let graded = profile.kind == Kind::Fraction
        || (profile.kind == Kind::Whole && profile.distinct() > 2 && !profile.is_row_number());
    let gives_predictions =
        graded && prediction.is_some_and(|prediction| profile.numbers.len() > 10 && profile.separates(prediction));
    let is_other = header.any(&[Word::Id, Word::Aside, Word::Weight, Word::Count, Word::Metric])
        || (header.any(&[Word::Truth, Word::Flag]) && !gives_predictions);
    if !graded || (is_other && !names_class) {
        return false;
    }
    let is_probability = profile.kind == Kind::Fraction && profile.is_within_unit();
    let is_binary = truth.vocabulary().len() <= 2;
    match prediction {
        // `credit_score` may be a feature.
        Some(prediction) if header.any(OUTPUT_WORDS) => {
            let is_scored = header.any(&[Word::Score, Word::Confidence]) || profile.kind == Kind::Fraction;
            let is_namesake = |other: &&Profile| other.column != profile.column && other.header.stem == header.stem;
            let is_related = || {
                !is_binary
                    || header.has(Word::Model)
                    || free.iter().any(is_namesake)
                    || profile.correlation(truth) > 0.3
                    || profile.values().all(|value| value >= 0.5)
                    || profile.correlation(prediction) > 0.4
                    || prediction.is_constant()
            };
            is_scored && (header.all_known || names_class || gives_predictions || (is_probability && is_related()))
        }
        Some(_) => {
            is_probability
                && (gives_predictions
                    || names_class
                    || (profile.name.is_empty() && free.iter().filter(|each| each.kind == Kind::Fraction).count() == 1))
        }
        None if header.any(OUTPUT_WORDS) => {
            is_binary && (header.all_known || is_probability || header.has(Word::Prediction) || free.len() <= 2)
        }
        None => {
            let is_alone = free
                .iter()
                .all(|other| other.column == profile.column || other.is_unique() || other.kind == Kind::Text);
            is_binary && is_probability && (names_class || is_alone)
        }
    }
}
