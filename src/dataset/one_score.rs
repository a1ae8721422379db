//! What a score says: how it stands to the predictions and, if there is only one, whose it is.
//! None of this looks at the truth, so a score is never turned round because that would flatter it.

use super::span::Span;
use crate::infer::{Header, Word, class_in};
use crate::metrics::ClassId;
use crate::number;
use crate::problem::{Histogram, Question};
use crate::spelling;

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
    let tables = [0, 1].map(|flagged| {
        let flag = |class| pair.iter().position(|&each| each == class).map_or(2, |at| usize::from(at == flagged));
        (0..=classes.len()).map(flag).collect::<Vec<_>>()
    });
    let flags = |flagged: usize| {
        let table = &tables[flagged][..];
        predicted.iter().map(move |&class| table[usize::from(class)])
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
        let rows_with = |wanted| flags(flagged).filter(|&flag| flag == wanted).count();
        let fewer = || rows_with(0).min(rows_with(1));
        // Confidences are lower for the rarer class, and so may nearly follow the predictions; nearly is then not enough.
        let follows = all.low < all.high && (against == 0 || (!could_be_confidence && against * 4 < fewer()));
        if follows && !(could_be_confidence && is_called_confidence && classes.len() == 2 && fewer() < 3) {
            return Some(Owner::Class(pair[flagged]));
        }
    }
    if all.low == all.high { positive.map(Owner::Class) } else { could_be_confidence.then_some(Owner::Confidence) }
}
