//! The readings that the columns allow: a truth with a column of predictions, with scores alone, or a column for each label.

use super::families::{one_hot_outputs, remove};
use super::{Fit, Proposal, Relation, names, relation_to_scores, scores, wide};
use crate::infer::checks;
use crate::infer::profile::{Excerpt, Profile};
use crate::infer::values::{Kind, answer_in, part_of_name};
use crate::infer::vocabulary::{OUTPUT_WORDS, Word, class_in};
use crate::infer::weights::{FAR, Sign, WELL_FORMED};
use crate::settings::NamePart;

/// Columns tried as labels. The pairs grow with the square of this.
const MOST_CANDIDATES: usize = 60;
/// Of those, columns of fractions, which are labels only in a regression.
const MOST_FRACTIONS: usize = 12;
/// Readings that are given their scores and checked, which takes a pass over all columns.
const MOST_CHECKED: usize = 12;

/// The best first. `excerpts` are tried beside the columns, and `is_lists` tells that these were written as lists.
pub fn propose<'a>(profiles: &'a [Profile<'a>], excerpts: &'a [Profile<'a>], is_lists: bool) -> Vec<Proposal<'a>> {
    let mut candidates = candidates(profiles);
    let is_pair_alone = candidates.len() == 2;
    candidates.extend(excerpts);
    let truths =
        candidates.iter().filter(|each| each.is_in_truth_file != Some(false) && each.excerpt != Some(Excerpt::Answer));
    let truths: Vec<&Profile> = truths
        .copied()
        .filter(|each| !each.is_fraction() || !each.is_called_score() || each.header.has(Word::Truth))
        .collect();
    let predictions = candidates
        .iter()
        .filter(|each| each.is_in_truth_file != Some(true) && !matches!(each.excerpt, Some(Excerpt::Name(_))));
    let pairs = predictions
        .flat_map(|&prediction| truths.iter().filter_map(move |&truth| pair(truth, prediction, is_pair_alone)));
    let mut proposals: Vec<Proposal> = pairs.map(|pair| with_names(pair, profiles, is_lists)).collect();
    // Scores give the predictions only where no column does.
    if !proposals.iter().any(|pair| pair.is_named_model() && !pair.is_doubtful() && names::is_called_truth(pair.truth))
    {
        let has_model = |truth: &Profile| {
            proposals
                .iter()
                .any(|pair| std::ptr::eq(pair.truth, truth) && pair.has(Sign::OutputStated) && pair.is_named_model())
        };
        let alone =
            truths.iter().filter(|truth| !has_model(truth)).filter_map(|truth| with_scores_alone(truth, profiles));
        proposals.extend(alone.map(|proposal| with_names(proposal, profiles, is_lists)).collect::<Vec<_>>());
    }
    if let Some(mut wide) = wide::propose(profiles).map(|wide| with_names(wide, profiles, is_lists)) {
        wide.note(Sign::ExplainsEveryLabel, true);
        let columns = wide.roles.columns();
        proposals.retain(|part| {
            !part.roles.truth.iter().chain(&part.roles.prediction).all(|column| columns.contains(column))
        });
        proposals.push(wide);
    }
    sort(&mut proposals);
    let top = proposals.first().map_or(0.0, Proposal::points);
    proposals.retain(|proposal| proposal.points() > top - 2.0 * FAR);
    proposals.truncate(MOST_CHECKED);
    for proposal in &mut proposals {
        if let (Some(prediction), [_], false) =
            (proposal.prediction, &proposal.roles.truth[..], is_regression(proposal))
        {
            proposal.roles.scores = scores::likeliest(profiles, proposal.truth, Some(prediction));
        }
        checks::check(proposal, profiles);
    }
    sort(&mut proposals);
    proposals
}

fn sort(proposals: &mut [Proposal]) {
    proposals.sort_by(|a, b| b.points().total_cmp(&a.points()).then_with(|| a.roles.columns().cmp(&b.roles.columns())));
}

/// The classes that file names may hold, and the answers in a model's text to the likeliest `truth`.
pub fn propose_excerpts<'a>(profiles: &'a [Profile<'a>], truth: Option<&Profile>) -> Vec<Profile<'a>> {
    let texts = || profiles.iter().filter(|each| matches!(each.kind, Kind::Text | Kind::Lists));
    let paths = texts()
        .filter(|each| !each.is_prose() || each.cells[0].contains(['/', '\\']))
        .filter(|each| each.distinct() * 2 > each.row_count());
    let parts = paths.take(3).flat_map(|path| {
        NamePart::ALL.map(|part| path.excerpted(Excerpt::Name(part), |cell| part_of_name(cell, part)))
    });
    let mut excerpts: Vec<Profile> =
        parts.filter(|part| part.is_discrete() && (2..part.row_count() / 2).contains(&part.distinct())).collect();
    let truth = truth
        .into_iter()
        .chain(profiles.iter().filter(|each| names::is_called_truth(each)))
        .chain(profiles.iter().filter(|each| each.header.has(Word::Domain)))
        .find(|truth| truth.is_discrete());
    if let Some(truth) = truth {
        let is_output = |each: &&Profile| names::is_called_prediction(each) || each.header.has(Word::Domain);
        // With one text to a class, these are other names for the classes.
        let is_wordy =
            |each: &&Profile| each.distinct() > truth.class_count() && Fit::of(truth, each).well_formed < WELL_FORMED;
        let wordy = texts().filter(is_output).filter(is_wordy);
        let answers = wordy
            .take(3)
            .map(|text| text.excerpted(Excerpt::Answer, |cell| answer_in(cell, &|key| truth.has_class(key))));
        let finds_more = |answers: &Profile| {
            let found =
                answers.cells.iter().filter(|cell| !cell.is_empty()).count() as f64 / answers.row_count() as f64;
            found > 0.5 && found > Fit::of(truth, &profiles[answers.column]).well_formed + 0.1
        };
        excerpts.extend(answers.filter(finds_more));
    }
    excerpts
}

/// The columns worth trying as labels, in file order.
fn candidates<'a>(profiles: &'a [Profile<'a>]) -> Vec<&'a Profile<'a>> {
    let mut candidates: Vec<&Profile> = profiles.iter().filter(|profile| could_hold_labels(profile)).collect();
    let outputs = one_hot_outputs(&candidates).concat();
    remove(&mut candidates, &outputs);
    // In a wide table: named columns, then whole numbers and text, then the last ones, where outputs are appended.
    let is_named = |profile: &Profile| profile.header.all_known && profile.is_called_labels();
    candidates.sort_by_key(|profile| (!is_named(profile), profile.is_fraction(), usize::MAX - profile.column));
    let spare_fractions = candidates.iter().filter(|profile| profile.is_fraction()).skip(MOST_FRACTIONS).count();
    candidates.truncate(MOST_CANDIDATES.min(candidates.len() - spare_fractions));
    candidates.sort_by_key(|profile| profile.column);
    candidates
}

fn could_hold_labels(profile: &Profile) -> bool {
    let header = &profile.header;
    let is_id = || profile.is_row_number() || (header.has(Word::Id) && profile.is_unique());
    let is_amount = header.any(&[Word::Count, Word::Weight]) && header.all_known && profile.is_numeric();
    matches!(profile.kind, Kind::Whole | Kind::Fraction | Kind::Text | Kind::Lists)
        && !(is_amount && header.has(Word::Count))
        && (profile.is_called_labels() || !(is_amount || is_id()))
}

/// The predictions have finer steps than the classes, as scores and a regression's output do.
fn is_graded(truth: &Profile, prediction: &Profile) -> bool {
    let most_classes = if prediction.is_called_score() { 2 } else { 10 };
    let is_within_classes =
        || prediction.classes().keys().filter(|key| !truth.has_class(key)).count() * 5 <= prediction.class_count();
    (prediction.is_fraction() && !(truth.is_fraction() && is_within_classes()))
        || (prediction.kind == Kind::Whole && truth.class_count() == 2 && prediction.class_count() > most_classes)
}

fn is_regression(proposal: &Proposal) -> bool {
    proposal.prediction.is_some_and(|prediction| is_graded(proposal.truth, prediction))
}

/// `None` unless the second column could be predictions of the first at all.
fn pair<'a>(truth: &'a Profile<'a>, prediction: &'a Profile<'a>, is_pair_alone: bool) -> Option<Proposal<'a>> {
    let is_named = names::is_called_prediction(prediction);
    let fit = if truth.column == prediction.column {
        return None;
    } else if is_graded(truth, prediction) {
        let fit = (truth.is_numeric() && (is_named || is_pair_alone)).then(|| Fit::of_values(truth, prediction))?;
        let is_probability = prediction.is_within_unit() && !truth.is_fraction();
        let are_measurements = truth.is_fraction()
            && prediction.is_fraction()
            && !prediction.is_called_score()
            && names::is_called_truth(truth);
        ((fit.shared && truth.class_count() > 2 && !is_probability) || are_measurements).then_some(fit)?
    } else {
        // With no class in common, only a name can say that they belong together.
        let fit = Fit::of(truth, prediction);
        let is_other_vocabulary =
            is_named && !prediction.is_called_score() && truth.is_discrete() && prediction.is_discrete();
        (fit.shared
            || (is_other_vocabulary && (prediction.header.has(Word::Prediction) || fit.relation == Relation::Plain)))
            .then_some(fit)?
    };
    let mut pair = Proposal::new(truth, Some(prediction), Vec::new(), fit);
    pair.signs.extend(names::as_prediction(prediction));
    Some(pair)
}

fn with_scores_alone<'a>(truth: &'a Profile<'a>, profiles: &'a [Profile<'a>]) -> Option<Proposal<'a>> {
    let is_output = truth.header.has(Word::Prediction) && truth.is_in_truth_file.is_none();
    if is_output || !(truth.is_discrete() || (names::is_called_truth(truth) && !truth.is_fraction())) {
        return None;
    }
    let columns = scores::likeliest(profiles, truth, None);
    let scores: Vec<&Profile> = columns.iter().map(|&column| &profiles[column]).collect();
    let first = *scores.first()?;
    // Each class needs a score, but for a mark of unlabelled rows.
    let width = if let Kind::Vectors(length) = first.kind { length } else { scores.len() };
    if width > 1 && truth.class_count() > width + 1 && !names::is_called_truth(truth) {
        return None;
    }
    let fit = Fit { shared: true, well_formed: 1.0, relation: relation_to_scores(truth, &scores), is_perfect: false };
    let mut proposal = Proposal::new(truth, None, columns, fit);
    let is_named = first.header.any(OUTPUT_WORDS) || first.is_in_truth_file == Some(false);
    proposal.note(
        if first.header.all_known { Sign::OutputStated } else { Sign::OutputOfModel },
        is_named || scores.len() > 1,
    );
    Some(proposal)
}

/// Adds the signs that take no pass over other columns' values.
fn with_names<'a>(mut proposal: Proposal<'a>, profiles: &'a [Profile<'a>], is_lists: bool) -> Proposal<'a> {
    let (truth, fit) = (proposal.truth, proposal.fit);
    let outputs = [&proposal.roles.prediction[..], &proposal.roles.scores].concat();
    let output = proposal.prediction.unwrap_or(&profiles[outputs[0]]);
    proposal.signs.extend(names::as_truth(truth));
    let names_a_class = |&score: &usize| {
        let name = profiles[score].name;
        class_in(name, |key| truth.has_class(key)).is_some_and(|class| name[class].contains(char::is_alphabetic))
    };
    let are_namesakes = proposal.roles.truth.len() > 1
        || truth.shares_stem(output)
        || (truth.is_in_truth_file.is_some() && !truth.name.is_empty() && truth.name == output.name)
        || (proposal.prediction.is_none() && outputs.iter().take(3).any(names_a_class));
    proposal.note(Sign::Namesakes, are_namesakes && truth.excerpt.is_none());
    if are_namesakes && proposal.prediction.is_some() && output.header.has(Word::Prediction) {
        // `has_error` is what `predicted_error` predicts.
        proposal.signs.retain(|sign| ![Sign::TruthFlag, Sign::TruthAside, Sign::OutputIsOther].contains(sign));
        proposal.note(Sign::OutputStated, !proposal.has(Sign::OutputStated) && !output.header.has(Word::RunnerUp));
    }
    let nearest = outputs.iter().copied().min_by_key(|column| column.abs_diff(truth.column)).unwrap_or(0);
    let between = profiles.get(truth.column.min(nearest) + 1..truth.column.max(nearest)).unwrap_or_default();
    proposal.note(
        Sign::Neighbours,
        !names::is_called_truth(truth) && between.iter().all(|each| each.header.any(OUTPUT_WORDS)),
    );
    let is_appended = proposal.prediction.is_some_and(|earlier| {
        earlier.column < truth.column && !names::is_called_prediction(earlier) && !earlier.is_called_labels()
    });
    proposal.note(Sign::TruthLabelIsAppended, is_appended && proposal.has(Sign::TruthLabel));
    proposal.note(Sign::OfTraining, truth.header.is_training() || output.header.is_training());
    proposal
        .note(Sign::ArgumentOrder, is_lists && truth.column == 0 && truth.name.is_empty() && output.name.is_empty());
    proposal.note(Sign::Excerpt, truth.excerpt.is_some() || output.excerpt.is_some());
    proposal.note(Sign::SharedClasses, fit.shared);
    proposal.note(Sign::DistinctiveClasses, fit.shared && !truth.has_ordinary_values());
    proposal.note(
        Sign::IllFormed,
        fit.shared && fit.well_formed < WELL_FORMED && truth.class_count() * 4 < truth.row_count(),
    );
    proposal.note(Sign::Related, fit.relation == Relation::Plain);
    proposal.note(Sign::FaintlyRelated, fit.relation == Relation::Faint);
    proposal.note(Sign::NoClassInCommon, !fit.shared);
    proposal.note(Sign::Strangers, !fit.shared && fit.relation == Relation::None);
    proposal.note(Sign::Prose, truth.is_prose());
    // Among features, or in a file of predictions that repeats them, a copy is no model.
    let is_told = output.header.any(&[Word::Prediction, Word::Model])
        || truth.name.is_empty()
        || (output.is_in_truth_file.is_some() && truth.is_called_labels());
    proposal
        .note(Sign::Copy, fit.is_perfect && (!is_told || truth.header.has(Word::Output) && !truth.is_called_labels()));
    proposal
}
