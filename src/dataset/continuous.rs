//! A regression's output, cut into classes.

use super::notes::Notes;
use super::one_score::resting_cut;
use super::span::Span;
use super::{Columns, Dataset, LabelTask, Labels, Meaning, MeaningChoices, NO_TRUTH, Scores, TextColumn};
use crate::cell;
use crate::metrics::ClassId;
use crate::number;
use crate::problem::{Cause, Finding, Histogram, Obstacle, Question};
use std::rc::Rc;

/// Each spelling's value, or NaN.
fn values(column: &TextColumn) -> Vec<f64> {
    (0..column.spellings.count()).map(|id| cell::number(column.spellings.all().bytes(id)).unwrap_or(f64::NAN)).collect()
}

/// Whether the columns hold measurements and not classes.
pub fn is_continuous(columns: &Columns) -> bool {
    let is_fraction = |value: &&f64| value.fract().abs() > 0.0;
    let (truths, predictions) = (values(&columns.truth), values(&columns.prediction));
    if !truths.iter().chain(&predictions).any(|value| is_fraction(&value))
        || truths.iter().filter(|value| value.is_nan()).count() * 2 > truths.len()
    {
        return false;
    }
    // A classifier predicts values that occur in the truth, and few of them.
    let is_true: foldhash::HashSet<u64> = truths.iter().take(100_000).map(|value| value.to_bits()).collect();
    let strays = predictions.iter().filter(is_fraction).filter(|value| !is_true.contains(&value.to_bits())).count();
    let fractions = truths.iter().filter(is_fraction).count();
    let predicts_between_classes = strays > 2 && strays * 2 > predictions.len();
    let truths_seldom_repeat = fractions > 30 && truths.len() * 3 > columns.rows();
    predicts_between_classes || truths_seldom_repeat || fractions > 1000
}

pub fn cut(columns: &Columns, meaning: &MeaningChoices, notes: &mut Notes) -> Result<(Dataset, Meaning), Obstacle> {
    let truths = columns.truth.map(&values(&columns.truth));
    let predictions = match (&columns.prediction.titles[..], &columns.scores[..]) {
        ([], [scores]) => scores.clone(),
        ([], _) => return Err(Question::WhichPrediction.into()),
        _ => Rc::new(columns.prediction.map(&values(&columns.prediction))),
    };
    if truths.iter().all(|value| value.is_nan()) {
        let cell = columns.truth.spellings.texts().next().unwrap_or_default().chars().take(40).collect();
        return Err(Cause::NotNumbers { column: columns.truth.titles[0].clone(), cell }.into());
    }
    let histogram = Histogram::of(truths.iter().copied());
    let mut cutoffs: Vec<f64> = meaning.cutoffs.iter().copied().filter(|cutoff| cutoff.is_finite()).take(100).collect();
    cutoffs.sort_by(f64::total_cmp);
    cutoffs.dedup();
    let Some(names) = range_names(&cutoffs) else {
        return Err(Question::WhereToCutValues { column: columns.truth.titles[0].clone(), histogram }.into());
    };
    let renamed = |name: &String| {
        meaning.renames.iter().find(|(old, new)| old == name && !new.is_empty()).map_or(name, |(_, new)| new).clone()
    };
    let classes: Vec<String> = names.iter().map(renamed).collect();

    let truth = classify(&truths, &cutoffs, NO_TRUTH);
    let predicted = classify(&predictions, &cutoffs, classes.len() as ClassId);
    let rows_where = |test: &dyn Fn(usize) -> bool| (0..truth.len() as u32).filter(|&row| test(row as usize)).collect();
    notes.on_rows(Finding::NoTruth { words: Vec::new() }, rows_where(&|row| truths[row].is_nan()));
    notes.on_rows(
        Finding::NoPrediction { words: Vec::new() },
        rows_where(&|row| predictions[row].is_nan() && !truths[row].is_nan()),
    );

    let mut reading =
        Meaning { histogram: Some(histogram), keys: names.clone(), ..Meaning::new(LabelTask::Continuous, names) };
    let (mut scores, mut resting, mut positive) = (Scores::default(), vec![None; classes.len()], None);
    // With two classes, the predicted value serves as a score.
    if let [cutoff] = cutoffs[..] {
        let class = usize::from(meaning.positive.as_ref() != Some(&classes[0]));
        let signed = if class == 1 { predictions } else { Rc::new(predictions.iter().map(|value| -value).collect()) };
        let flags = predicted.iter().map(|&each| if each == 2 { 2 } else { usize::from(usize::from(each) == class) });
        resting[class] = resting_cut(Span::by_flag(&signed, flags), Some(if class == 1 { cutoff } else { -cutoff }));
        scores.by_class = (0..2).map(|each| (each == class).then(|| signed.clone())).collect();
        reading.score_source = if class == 1 { super::ScoreSource::AsRead } else { super::ScoreSource::Negated };
        positive = Some(class);
    }
    let labels = Labels::Single { truth, predicted };
    let (weights, weighting) = (columns.weights.clone(), columns.weighting);
    Ok((
        Dataset {
            classes,
            keys: Vec::new(),
            is_ranked: true,
            positive,
            labels,
            scores,
            weights,
            weighting,
            cut: None,
            resting,
        },
        reading,
    ))
}

/// `≤ 1`, `(1, 2]` and `> 2`. `None` if there is no cutoff.
fn range_names(cutoffs: &[f64]) -> Option<Vec<String>> {
    let (first, last) = (number::exact(*cutoffs.first()?), number::exact(*cutoffs.last()?));
    let between = cutoffs.windows(2).map(|pair| format!("({}, {}]", number::exact(pair[0]), number::exact(pair[1])));
    Some([format!("≤ {first}")].into_iter().chain(between).chain([format!("> {last}")]).collect())
}

fn classify(values: &[f64], cutoffs: &[f64], missing: ClassId) -> Vec<ClassId> {
    let class = |value: f64| cutoffs.iter().filter(|&&cutoff| value > cutoff).count() as ClassId;
    values.iter().map(|&value| if value.is_nan() { missing } else { class(value) }).collect()
}
