//! A regression's output, cut into classes.

use super::class_list::ClassList;
use crate::dataset::{Codebook, Codes, Columns, Meaning, Origin, ScoreUse, TextColumn};
use crate::infer::roles::correlation;
use crate::problem::{Cause, Histogram, Obstacle, Question};
use crate::settings::{Answer, LabelTask, MeaningChoices};
use crate::{cell, number};

const MOST_CUTOFFS: usize = 100;

/// Each spelling's value, or NaN.
fn values(column: &TextColumn) -> Vec<f64> {
    (0..column.spellings.count()).map(|id| cell::number(column.spellings.all().bytes(id)).unwrap_or(f64::NAN)).collect()
}

/// Whether the columns hold measurements and not classes.
pub fn is_continuous(columns: &Columns) -> bool {
    let is_fraction = |value: &&f64| value.fract().abs() > 0.0;
    let is_a_list = columns.truth.spellings.texts().take(100).any(|text| text.contains('['));
    if columns.origin != Origin::Rows || columns.scores.len() > 1 || (is_a_list && columns.truth.spellings.count() < 30)
    {
        return false;
    }
    let (truths, predictions) = (values(&columns.truth), values(&columns.prediction));
    if truths.iter().filter(|value| value.is_nan()).count() * 2 > truths.len() {
        return false;
    }
    // A classifier predicts values that occur in the truth, and few of them.
    let is_true: foldhash::HashSet<u64> = truths.iter().take(100_000).map(|value| value.to_bits()).collect();
    let strays = predictions.iter().filter(is_fraction).filter(|value| !is_true.contains(&value.to_bits())).count();
    let fractions = truths.iter().filter(is_fraction).count();
    let predicts_between_classes = strays > 2 && strays * 2 > predictions.len();
    let truths_seldom_repeat = fractions > 30 && truths.len() * 3 > columns.rows();
    // Ages and counts are whole numbers too: seldom hit, but nearly.
    let is_near_but_seldom_right = || {
        let rows = columns.truth.ids().zip(columns.prediction.ids()).step_by(columns.rows() / 5000 + 1);
        let pairs: Vec<(f64, f64)> =
            rows.map(|(truth, predicted)| (truths[truth as usize], predictions[predicted as usize])).collect();
        let misses = || pairs.iter().copied().filter(|(truth, predicted)| truth != predicted);
        misses().count() * 3 > pairs.len() * 2 && correlation(misses()) > 0.7
    };
    predicts_between_classes
        || truths_seldom_repeat
        || fractions > 1000
        || (truths.len() > 20 && columns.weights.is_none() && is_near_but_seldom_right())
}

pub fn settle(columns: &Columns, choices: &MeaningChoices) -> Result<(Codebook, Meaning), Obstacle> {
    let (values, column) = ([&columns.truth, &columns.prediction].map(values), columns.truth.titles[0].clone());
    if values[0].iter().all(|value| value.is_nan()) {
        let cell = columns.truth.spellings.texts().next().unwrap_or_default().chars().take(40).collect();
        return Err(Cause::NotNumbers { column, cell }.into());
    }
    let histogram = Histogram::of(columns.truth.ids().map(|cell| values[0][cell as usize]));
    let mut cutoffs: Vec<f64> =
        choices.cutoffs.iter().copied().filter(|cutoff| cutoff.is_finite()).take(MOST_CUTOFFS).collect();
    cutoffs.sort_by(f64::total_cmp);
    cutoffs.dedup();
    let Some(names) = range_names(&cutoffs) else {
        let answers = [Answer::Cutoffs(vec![histogram.suggested]), Answer::Task(LabelTask::OneLabel)];
        return Err(Question::WhereToCutValues { column, histogram }.with(answers));
    };
    let list =
        ClassList::merged(names.clone(), &names, true, &MeaningChoices { unlabelled: Vec::new(), ..choices.clone() })?;
    let classes: Vec<_> = names.iter().filter_map(|name| list.id(name)).collect();

    // With two classes, one above the other, the predicted value serves as a score.
    let positive =
        (list.keys.len() == 2).then(|| choices.positive.as_ref().and_then(|name| list.id(name)).map_or(1, usize::from));
    let border = classes.iter().position(|&class| class == 1).filter(|_| positive.is_some() && classes.is_sorted());
    let cut = border.map(|border| if positive == Some(1) { cutoffs[border - 1] } else { -cutoffs[border - 1] });
    let scores = border.map_or(ScoreUse::None, |_| ScoreUse::OfClass(1));
    let codes = Codes::Values { values, cutoffs, classes };
    let codebook = Codebook {
        classes: list.shown,
        keys: list.keys.clone(),
        spare_keys: Vec::new(),
        is_ranked: true,
        positive,
        codes,
        scores,
        certain: None,
        cut,
    };
    let meaning = Meaning {
        task: LabelTask::Continuous,
        score: None,
        score_source: codebook.score_source(),
        score_classes: Vec::new(),
        file_order: names.clone(),
        classes: names,
        keys: list.keys,
        counts_labels: false,
        histogram: Some(histogram),
    };
    Ok((codebook, meaning))
}

/// `≤ 1`, `(1, 2]` and `> 2`. `None` if there is no cutoff.
fn range_names(cutoffs: &[f64]) -> Option<Vec<String>> {
    let (first, last) = (number::exact(*cutoffs.first()?), number::exact(*cutoffs.last()?));
    let between = cutoffs.windows(2).map(|pair| format!("({}, {}]", number::exact(pair[0]), number::exact(pair[1])));
    Some([format!("≤ {first}")].into_iter().chain(between).chain([format!("> {last}")]).collect())
}
