//! How the values of two columns go together.

use crate::infer::profile::{LabelSet, NO_LABEL, Profile};
use crate::infer::values::Kind;
use crate::infer::vocabulary::Word;
use crate::infer::weights::{BEYOND_CHANCE, FEW_ROWS, RELATED};
use foldhash::HashMap;
use std::hash::Hash;

/// Labels may be bands of one score, such as low, medium and high risk.
const MOST_BANDS: usize = 5;

#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Relation {
    #[default]
    None,
    Faint,
    Plain,
}

impl Relation {
    /// `strength` is from 0 to 1, as kappa and correlation are.
    fn of(strength: f64, rows: usize) -> Self {
        match strength {
            _ if strength >= RELATED => Self::Plain,
            _ if strength > RELATED / 6.0 && strength * (rows as f64).sqrt() > BEYOND_CHANCE => Self::Faint,
            _ => Self::None,
        }
    }
}

/// How a column of predictions would fit a column of truths.
#[derive(Debug, Clone, Copy, Default)]
pub struct Fit {
    /// They draw on the same labels, or on the same range of values.
    pub shared: bool,
    /// The share of the predictions that are true classes.
    pub well_formed: f64,
    pub relation: Relation,
    /// They agree in every row.
    pub is_perfect: bool,
}

impl Fit {
    pub fn of(truth: &Profile, prediction: &Profile) -> Self {
        let covered = |by: &Profile, of: &Profile| {
            let rows = |is_wanted: &dyn Fn(&str) -> bool| {
                of.classes().iter().filter(|(key, _)| is_wanted(key)).map(|(_, rows)| rows).sum::<usize>()
            };
            rows(&|key| by.has_class(key)) as f64 / rows(&|_| true).max(1) as f64
        };
        let (well_formed, predicted) = (covered(truth, prediction), covered(prediction, truth));
        let pairs = || {
            truth.rows().iter().copied().zip(prediction.rows().iter().copied()).filter(|(truth, _)| *truth != NO_LABEL)
        };
        // A model that often gives no answer is judged on those that it gives.
        let answered = pairs().filter(|(_, predicted)| *predicted != NO_LABEL);
        let agreement = if well_formed > 0.0 { kappa(answered) } else { 0.0 };
        // A model that always gives one answer covers few of the true classes.
        let shared =
            (well_formed > 0.6 && (predicted > 0.4 || well_formed == 1.0)) || (agreement > 0.25 && well_formed > 0.3);
        // Where classes hardly recur, few can be in both columns.
        let is_sparse = truth.class_count() * 3 > truth.row_count() && prediction.header.has(Word::Prediction);
        let shared = shared || (is_sparse && well_formed > 0.0 && !truth.is_numeric());
        let is_few = |labels: &Profile| labels.class_count() * 4 <= labels.row_count();
        let strength = if !shared && is_few(truth) && is_few(prediction) { association(pairs()) } else { agreement };
        let is_perfect = !truth.is_constant() && pairs().all(|(truth, predicted)| truth == predicted);
        Self { shared, well_formed, relation: Relation::of(strength, pairs().count()), is_perfect }
    }

    /// By Lin's concordance, which unlike correlation needs the two on one scale.
    pub fn of_values(truth: &Profile, prediction: &Profile) -> Self {
        let [x, y, both, gap] = moments(truth.numbers.iter().copied().zip(prediction.numbers.iter().copied()));
        let concordance = 2.0 * both / (x + y + gap * gap);
        let relation = Relation::of(concordance, truth.row_count());
        Self { shared: concordance > 0.25, well_formed: 1.0, relation, is_perfect: concordance == 1.0 }
    }
}

fn tally<T: Hash + Eq>(items: impl Iterator<Item = T>) -> HashMap<T, f64> {
    let mut counts = HashMap::default();
    items.for_each(|item| *counts.entry(item).or_default() += 1.0);
    counts
}

/// Cohen's.
fn kappa(pairs: impl Iterator<Item = (LabelSet, LabelSet)> + Clone) -> f64 {
    let (rows, truths) = (pairs.clone().count() as f64, tally(pairs.clone().map(|(truth, _)| truth)));
    let same = pairs.clone().filter(|(truth, predicted)| truth == predicted).count() as f64 / rows;
    let chance = pairs.filter_map(|(_, predicted)| truths.get(&predicted)).sum::<f64>() / (rows * rows);
    if chance < 1.0 { (same - chance) / (1.0 - chance) } else { 0.0 }
}

/// Cramér's V with its bias taken off, which needs no names in common.
fn association(pairs: impl Iterator<Item = (LabelSet, LabelSet)> + Clone) -> f64 {
    let (firsts, seconds) =
        (tally(pairs.clone().map(|(first, _)| first)), tally(pairs.clone().map(|(_, second)| second)));
    let (rows, [across, down]) =
        (pairs.clone().count() as f64, [firsts.len(), seconds.len()].map(|count| count as f64 - 1.0));
    let squared: f64 =
        tally(pairs).iter().map(|((first, second), both)| both * both / (firsts[first] * seconds[second])).sum();
    ((squared - 1.0 - across * down / (rows - 1.0)) / across.min(down).max(1.0)).max(0.0).sqrt()
}

/// The two variances, the covariance, and the gap between the means, over the pairs of finite numbers.
fn moments(pairs: impl Iterator<Item = (f64, f64)>) -> [f64; 4] {
    let pairs: Vec<_> = pairs.filter(|(x, y)| (x + y).is_finite()).collect();
    let mean = |of: &dyn Fn(f64, f64) -> f64| pairs.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / pairs.len() as f64;
    let (a, b) = (mean(&|x, _| x), mean(&|_, y| y));
    [mean(&|x, _| (x - a).powi(2)), mean(&|_, y| (y - b).powi(2)), mean(&|x, y| (x - a) * (y - b)), a - b]
}

/// From -1 to 1; 0 if either is constant.
pub fn correlation(pairs: impl Iterator<Item = (f64, f64)>) -> f64 {
    let [x, y, both, _] = moments(pairs);
    if x * y > 0.0 { both / (x * y).sqrt() } else { 0.0 }
}

/// For each row, the place of its highest score, and that score. `None` for a single number.
fn winners(scores: &[&Profile]) -> Option<Vec<Option<(usize, f64)>>> {
    fn highest(scores: impl Iterator<Item = f64>) -> Option<(usize, f64)> {
        scores
            .enumerate()
            .filter(|(_, score)| !score.is_nan())
            .reduce(|best, each| if each.1 > best.1 { each } else { best })
    }
    match scores {
        [] => None,
        [vectors] => matches!(vectors.kind, Kind::Vectors(_))
            .then(|| vectors.vectors().map(|row| highest(row.into_iter())).collect()),
        [first, ..] => {
            Some((0..first.row_count()).map(|row| highest(scores.iter().map(|score| score.numbers[row]))).collect())
        }
    }
}

/// How labels go with one score, either way round, or with the highest of several.
pub fn relation_to_scores(labels: &Profile, scores: &[&Profile]) -> Relation {
    let strength = match (winners(scores), scores) {
        // With few rows to a class, or sets of them, no relation can be seen, and none is denied.
        _ if labels.holds_sets() || scores.iter().any(|score| matches!(score.kind, Kind::Named(_))) => RELATED,
        (Some(_), _) if labels.class_count() * 4 > labels.row_count() => RELATED,
        (Some(winners), _) => association(
            labels.rows().iter().zip(winners).filter_map(|(&set, winner)| Some((set, winner?.0 as LabelSet))),
        ),
        (None, [score]) => score.correlation(labels),
        (None, _) => 0.0,
    };
    Relation::of(strength, labels.row_count())
}

/// `None` unless the labels are what the scores give, by the highest or by one cut, as a model's own predictions are.
/// It then gives the number of close calls among them: the truth follows a flawless model too, but hardly an unsure one.
pub fn follows(labels: &Profile, scores: &[&Profile]) -> Option<usize> {
    let is_close = |probability: f64| (0.25..0.75).contains(&probability);
    let Some(winners) = winners(scores) else {
        let score = scores.first().filter(|score| score.decides(labels))?;
        return Some(if score.is_within_unit() { score.values().filter(|&value| is_close(value)).count() } else { 0 });
    };
    let pairs = || {
        labels
            .rows()
            .iter()
            .zip(&winners)
            .filter_map(|(&set, winner)| Some((set, (*winner)?)))
            .filter(|(set, _)| *set != NO_LABEL)
    };
    let together = tally(pairs().map(|(set, (place, _))| (set, place)));
    let most = |key: &dyn Fn(&(LabelSet, usize)) -> LabelSet| {
        let mut most = HashMap::<LabelSet, f64>::default();
        for (pair, &rows) in &together {
            let best = most.entry(key(pair)).or_default();
            *best = best.max(rows);
        }
        most.values().sum::<f64>()
    };
    // Ties, and scores that were rounded, leave a few rows out of line.
    let in_line = most(&|pair| pair.0).min(most(&|pair| pair.1 as LabelSet));
    let rows = pairs().count();
    let is_telling = rows > FEW_ROWS && together.len() > 1 && together.len() * 3 < rows;
    let is_probability = pairs().all(|(_, (_, score))| (0.0..=1.0).contains(&score));
    let close_calls = if is_probability && in_line == rows as f64 {
        pairs().filter(|(_, (_, score))| *score < 0.75).count()
    } else {
        0
    };
    (is_telling && in_line >= 0.98 * rows as f64).then_some(close_calls)
}

impl Profile<'_> {
    /// How closely this column's numbers go with the commonest of `labels`, from 0 to 1.
    pub fn correlation(&self, labels: &Self) -> f64 {
        let sets = || labels.rows().iter().copied().filter(|&set| set != NO_LABEL);
        let commonest =
            tally(sets()).into_iter().max_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0))).map(|(set, _)| set);
        let rows = self.numbers.iter().zip(labels.rows()).filter(|(_, set)| **set != NO_LABEL);
        correlation(rows.map(|(&value, &set)| (value, f64::from(Some(set) == commonest)))).abs()
    }

    /// Whether a cut of this column's numbers, or a few, give `labels`.
    pub fn separates(&self, labels: &Self) -> bool {
        self.separates_rows(labels.rows().iter().copied())
    }

    pub fn separates_rows(&self, labels: impl Iterator<Item = LabelSet>) -> bool {
        let mut ranges = HashMap::<LabelSet, (f64, f64)>::default();
        for (set, &value) in labels.zip(&self.numbers).filter(|(set, value)| *set != NO_LABEL && !value.is_nan()) {
            let range = ranges.entry(set).or_insert((value, value));
            *range = (range.0.min(value), range.1.max(value));
        }
        let mut ranges: Vec<(f64, f64)> = ranges.into_values().collect();
        ranges.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
        (2..=MOST_BANDS).contains(&ranges.len())
            && ranges.windows(2).all(|pair| pair[0].1 <= pair[1].0 && pair[0] != pair[1])
    }

    /// Whether it separates `labels` in too many rows for an accident, as a score does its own predictions.
    pub fn decides(&self, labels: &Self) -> bool {
        self.row_count() > FEW_ROWS && self.separates(labels)
    }

    /// Whether the two sort the rows alike, as a class's number and its name do.
    pub fn mirrors(&self, other: &Self) -> bool {
        let pairs = tally(self.rows().iter().zip(other.rows())).len();
        pairs == tally(self.rows().iter()).len() && pairs == tally(other.rows().iter()).len()
    }
}
