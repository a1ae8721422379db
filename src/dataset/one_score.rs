//! What a score says: its scale, how it stands to the predictions and, if there is only one, whose it is.
//! None of this looks at the truth, so a score is never turned round because that would flatter it.

use crate::detect::{Header, Word, class_in};
use crate::metrics::ClassId;
use crate::number;
use crate::problem::{Histogram, Question};
use crate::spelling;

/// The scores of some rows.
#[derive(Debug, Clone, Copy)]
pub struct Span {
    pub low: f64,
    pub high: f64,
}

impl Span {
    pub const EMPTY: Self = Self { low: f64::INFINITY, high: f64::NEG_INFINITY };

    /// NaN changes nothing.
    #[inline]
    fn with(self, score: f64) -> Self {
        Self {
            low: if score < self.low { score } else { self.low },
            high: if score > self.high { score } else { self.high },
        }
    }

    pub fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn of(scores: &[f64]) -> Self {
        // Four at once, since each comparison waits for the one before.
        let (quads, rest) = scores.as_chunks::<4>();
        let spans =
            quads.iter().fold([Self::EMPTY; 4], |spans, quad| std::array::from_fn(|at| spans[at].with(quad[at])));
        rest.iter().fold(spans.into_iter().fold(Self::EMPTY, Self::join), |span, &score| span.with(score))
    }

    /// Of the rows that are not flagged, and of those that are. `flags` gives 0 or 1, or 2 to leave a row out.
    pub fn by_flag(scores: &[f64], flags: impl Iterator<Item = usize>) -> [Self; 2] {
        let mut spans = [Self::EMPTY; 3];
        for (&score, flag) in scores.iter().zip(flags) {
            let span = &mut spans[flag.min(2)];
            if score < span.low || score > span.high {
                *span = span.with(score);
            }
        }
        [spans[0], spans[1]]
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// The score that means certainty, if these are probabilities. Percentages must be marked as such.
    pub fn certain(self, name: &str) -> Option<f64> {
        match self {
            _ if self.low < 0.0 => None,
            _ if self.high <= 1.0 + 1e-6 => Some(1.0),
            _ => (self.high <= 100.0 && Header::of(name).has(Word::Percent)).then_some(100.0),
        }
    }

    /// Where a score becomes a prediction, if its scale says.
    pub fn natural_cut(self, certain: Option<f64>) -> Option<f64> {
        certain.map(|certain| certain / 2.0).or((self.low < 0.0 && self.high > 0.0).then_some(0.0))
    }
}

/// A round threshold that gives the same predictions: `preferred`, if that does.
pub fn resting_cut([rest, flagged]: [Span; 2], preferred: Option<f64>) -> Option<f64> {
    let preferred = preferred.filter(|&cut| rest.high < cut && cut <= flagged.low);
    preferred.or((rest.high < flagged.low && !flagged.is_empty()).then(|| number::roundest(rest.high, flagged.low)))
}

/// The fewest rows, all on one side, that keep any cut from giving the predictions. Ties do not count.
pub fn rows_against_cut(
    scores: &[f64],
    flags: impl Iterator<Item = usize> + Clone,
    [rest, flagged]: [Span; 2],
) -> Vec<u32> {
    let rows = |is_against: &dyn Fn(f64, usize) -> bool| -> Vec<u32> {
        scores
            .iter()
            .zip(flags.clone())
            .zip(0..)
            .filter(|((score, flag), _)| is_against(**score, *flag))
            .map(|(_, row)| row)
            .collect()
    };
    if rest.high <= flagged.low {
        return Vec::new();
    }
    let mut options = vec![
        rows(&|score, flag| flag == 0 && score > flagged.low),
        rows(&|score, flag| flag == 1 && score < rest.high),
    ];
    let cut = rest.join(flagged).natural_cut(rest.join(flagged).certain(""));
    options.extend(cut.map(|cut| rows(&|score, flag| (flag == 0 && score > cut) || (flag == 1 && score < cut))));
    options.into_iter().min_by_key(Vec::len).unwrap_or_default()
}

pub fn ask_for_cut(column: &str, scores: &[f64]) -> Question {
    Question::WhereToCutScore { column: column.to_owned(), histogram: Histogram::of(scores.iter().copied()) }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Owner {
    Class(usize),
    Confidence,
}

/// The class that a score's name gives, as in `prob_cat`, but not in `top1_score` or `model_1`.
fn named_owner(name: &str, classes: &[String]) -> Option<usize> {
    let find = |key: &str| classes.iter().position(|class| spelling::key(class) == key);
    let span = class_in(name, |key| find(key).is_some())?;
    let around = Header::of(&format!("{} {}", &name[..span.start], &name[span.end..]));
    let key = spelling::raw_key(&name[span.clone()]);
    let is_own_word = !Header::of(&name[span]).all_known || key.len() > 1;
    let is_plain = spelling::value(&key).is_none() || (around.all_known && !around.has(Word::Model));
    find(&key).filter(|_| {
        is_plain && (is_own_word || around.any(&[Word::Score])) && !name.to_lowercase().starts_with("y_score")
    })
}

/// Whose a lone score is; `None` if nothing tells.
/// `pair` are the two classes that it may tell apart, and `positive` the one of them that its word marks.
pub fn owner(
    name: &str,
    scores: &[f64],
    classes: &[String],
    predicted: Option<&[ClassId]>,
    pair: Option<[usize; 2]>,
    positive: Option<usize>,
) -> Option<Owner> {
    if let Some(class) = named_owner(name, classes) {
        return Some(Owner::Class(class));
    }
    let Some(predicted) = predicted else {
        // Never under a half: the confidence of predictions that the file lacks, or that were taken for the truth.
        let all = Span::of(scores);
        return positive
            .filter(|_| scores.len() < 20 || all.low < 0.5 || all.high > 1.0 || all.low == all.high)
            .map(Owner::Class);
    };
    let Some(pair) = pair else { return Some(Owner::Confidence) };
    let flags = |flagged: usize| {
        predicted.iter().map(move |&class| {
            pair.iter().position(|&each| each == usize::from(class)).map_or(2, |at| usize::from(at == flagged))
        })
    };
    let [first, second] = Span::by_flag(scores, flags(1));
    let all = first.join(second);
    let half = if all.high <= 1.0 + 1e-6 { 0.5 } else { 50.0 };
    // The likelier of two classes has at least half; with more classes than two it may have less.
    let could_be_confidence = (all.low >= half - 1e-6 && all.high <= 100.0) || (classes.len() > 2 && all.low >= 0.0);
    let is_called_confidence = Header::of(name).has(Word::Confidence) || name.to_lowercase().contains("max");
    let is_few = predicted.len() < 10;
    if could_be_confidence
        && (first.is_empty() || second.is_empty() || (is_called_confidence && is_few))
        && classes.len() == 2
    {
        return Some(Owner::Confidence);
    } else if first.is_empty() || second.is_empty() {
        // One class is always predicted, on low scores: they are the other's.
        let other = pair[usize::from(second.is_empty())];
        return if classes.len() > 2 {
            Some(Owner::Confidence)
        } else {
            (all.high <= half).then_some(other).or(positive).map(Owner::Class)
        };
    }
    for (flagged, spans) in [(1, [first, second]), (0, [second, first])] {
        let against = rows_against_cut(scores, flags(flagged), spans).len();
        let fewer =
            flags(flagged).filter(|&flag| flag == 1).count().min(flags(flagged).filter(|&flag| flag == 0).count());
        // Confidences are lower for the rarer class, and so may nearly follow the predictions; nearly is then not enough.
        let follows = all.low < all.high && (against == 0 || (!could_be_confidence && against * 4 < fewer));
        if follows && !(could_be_confidence && is_called_confidence && classes.len() == 2 && fewer < 3) {
            return Some(Owner::Class(pair[flagged]));
        }
    }
    if all.low == all.high { positive.map(Owner::Class) } else { could_be_confidence.then_some(Owner::Confidence) }
}
