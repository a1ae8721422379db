//! How the values of two columns go together.

use super::profile::Profile;
use foldhash::HashMap;

/// In no more rows than this, columns line up by accident.
const FEW_ROWS: usize = 10;

/// How a column of predictions would fit a column of truths.
#[derive(Debug, Clone, Copy, Default)]
pub struct Fit {
    /// They draw on the same labels, or on the same range of values.
    pub shared: bool,
    /// Beyond chance: Cohen's kappa, or the correlation of continuous values.
    pub agreement: f64,
}

pub fn fit(truth: &Profile, prediction: &Profile) -> Fit {
    let by_labels = fit_labels(truth, prediction);
    let is_continuous =
        truth.is_numeric() && prediction.is_numeric() && prediction.distinct() > 2 * truth.vocabulary().len().min(10);
    let could_be_score = truth.vocabulary().len() <= 2 || (prediction.is_within_unit() && !truth.is_within_unit());
    let agree_as_labels = by_labels.shared && by_labels.agreement > 0.1;
    if is_continuous && !could_be_score && !agree_as_labels { fit_values(truth, prediction) } else { by_labels }
}

fn fit_labels(truth: &Profile, prediction: &Profile) -> Fit {
    let covered = |by: &Profile, of: &Profile| {
        let keys = || of.rows().iter().flatten();
        keys().filter(|key| by.has_class(key)).count() as f64 / keys().count().max(1) as f64
    };
    let (predicted_in_truth, true_in_predictions) = (covered(truth, prediction), covered(prediction, truth));
    let rows = truth.row_count() as f64;
    let same = truth.rows().iter().zip(prediction.rows()).filter(|(a, b)| a == b).count() as f64 / rows;
    let mut counts = HashMap::<&[String], f64>::default();
    truth.rows().iter().for_each(|keys| *counts.entry(keys).or_default() += 1.0);
    let chance = prediction.rows().iter().filter_map(|keys| counts.get(&keys[..])).sum::<f64>() / (rows * rows);
    let agreement = if chance < 1.0 { (same - chance) / (1.0 - chance) } else { 0.0 };
    let overlap_widely = predicted_in_truth > 0.6 && true_in_predictions > 0.4;
    Fit { shared: overlap_widely || (agreement > 0.25 && predicted_in_truth > 0.3), agreement }
}

fn fit_values(truth: &Profile, prediction: &Profile) -> Fit {
    let pairs = truth.numbers.iter().zip(&prediction.numbers).map(|(&x, &y)| (x, y));
    let [x, y, both, gap] = moments(&pairs.filter(|(x, y)| !(x + y).is_nan()).collect::<Vec<_>>());
    // Lin's concordance, which unlike correlation needs the two on one scale.
    let agreement = 2.0 * both / (x + y + gap * gap);
    Fit { shared: agreement > 0.25, agreement: if agreement.is_nan() { 0.0 } else { agreement } }
}

/// The two variances, the covariance, and the gap between the means.
fn moments(pairs: &[(f64, f64)]) -> [f64; 4] {
    let mean = |of: &dyn Fn(f64, f64) -> f64| pairs.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / pairs.len() as f64;
    let (a, b) = (mean(&|x, _| x), mean(&|_, y| y));
    [mean(&|x, _| (x - a).powi(2)), mean(&|_, y| (y - b).powi(2)), mean(&|x, y| (x - a) * (y - b)), a - b]
}

/// The one column whose label is that of the highest probability in every row, as a model's own predictions are.
pub fn follower_of(scores: &[usize], profiles: &[Profile]) -> Option<usize> {
    if scores.len() < 2 || !scores.iter().all(|&score| profiles[score].is_within_unit()) {
        return None;
    }
    let score = |at: usize, row: usize| profiles[scores[at]].numbers[row];
    let highest = |row| (0..scores.len()).fold(0, |best, at| if score(at, row) > score(best, row) { at } else { best });
    let winners: Vec<usize> = (0..profiles[0].row_count()).map(highest).collect();
    // The truth follows a flawless model too, but hardly one that is often unsure.
    let close_calls = winners.iter().enumerate().filter(|&(row, &winner)| score(winner, row) < 0.75).count();
    let follows = |labels: &&Profile| {
        let mut label_of = vec![None; scores.len()];
        labels.is_discrete()
            && winners.iter().zip(labels.rows()).all(|(&winner, keys)| *label_of[winner].get_or_insert(keys) == keys)
            && label_of.iter().flatten().count() == labels.vocabulary().len()
    };
    let mut followers = profiles.iter().filter(|_| close_calls > FEW_ROWS).filter(follows);
    followers.next().filter(|_| followers.next().is_none()).map(|follower| follower.column)
}

impl Profile<'_> {
    /// How closely this column's numbers go with the first of `labels`, from 0 to 1.
    pub fn correlation(&self, labels: &Self) -> f64 {
        let first = labels.rows().iter().find(|keys| !keys.is_empty());
        let rows = self.numbers.iter().zip(labels.rows()).filter(|(value, _)| !value.is_nan());
        let pairs = rows.map(|(&value, keys)| (value, f64::from(u8::from(Some(keys) == first))));
        let [x, y, both, _] = moments(&pairs.collect::<Vec<_>>());
        (both.abs() / (x * y).sqrt()).max(0.0)
    }

    /// Whether one cut of this column's numbers gives the two labels of `labels`.
    pub fn separates(&self, labels: &Self) -> bool {
        let mut ranges = HashMap::<&[String], (f64, f64)>::default();
        let rows = labels.rows().iter().zip(&self.numbers);
        for (keys, &value) in rows.filter(|(keys, value)| !keys.is_empty() && !value.is_nan()) {
            let range = ranges.entry(keys).or_insert((value, value));
            *range = (range.0.min(value), range.1.max(value));
        }
        matches!(ranges.into_values().collect::<Vec<_>>()[..], [a, b] if a.1 <= b.0 || b.1 <= a.0)
    }

    /// Whether it separates `labels` in too many rows for an accident, as a score does its own predictions.
    pub fn decides(&self, labels: &Self) -> bool {
        self.row_count() > FEW_ROWS && self.separates(labels)
    }
}
