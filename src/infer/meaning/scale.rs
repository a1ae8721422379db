//! What scale the scores are on, and so where one becomes a prediction.

use crate::dataset::{Columns, Span};
use crate::infer::vocabulary::{Header, Word};
use crate::problem::{Histogram, Obstacle, Question};
use crate::settings::Answer;

/// A regression on 0 and 1, or a sum of rounded parts, strays this far past them.
const STRAY: f64 = 0.3;
/// Of scores with no more values than this, each is offered as a cut.
const MOST_STEPS: usize = 6;
/// So many grades are offered as cuts. The question's form takes any other.
const MOST_GRADES: usize = 12;

/// The score that means certainty, if these are probabilities. Percentages must be marked as such.
pub fn certain(Span { low, high }: Span, header: &Header) -> Option<f64> {
    match () {
        () if low < 0.0 || (header.has(Word::Margin) && !header.has(Word::Probability)) => None,
        () if high <= 1.0 + 1e-6 => Some(1.0),
        () => (high <= 100.0 && header.has(Word::Percent)).then_some(100.0),
    }
}

/// `None` unless the scale leaves one place for it.
pub fn natural_cut(Span { low, high }: Span, header: &Header, certain: Option<f64>) -> Option<f64> {
    let has_both_signs = low < 0.0 && high > 0.0;
    match certain {
        Some(certain) => Some(certain / 2.0),
        None if header.has(Word::Margin) => Some(0.0),
        None if low >= -STRAY && (0.7..=1.0 + STRAY).contains(&high) && low < 0.3 => Some(0.5),
        // A margin reaches about as far below 0 as above it, or further.
        None if has_both_signs && (-low > 0.75 * high || -low > 1.0 && -low > high / 5.0) => Some(0.0),
        None => None,
    }
}

/// A round threshold that flags the scores above `cut`, and not those equal to it.
pub fn just_above(cut: f64, scores: impl Iterator<Item = f64> + Clone) -> f64 {
    if !scores.clone().any(|score| score == cut) {
        return cut;
    }
    let next = scores.filter(|&score| score > cut).fold(f64::INFINITY, f64::min);
    let steps = (2..15).filter_map(|digits| format!("{:.digits$}", cut + 10f64.powi(-(digits as i32))).parse().ok());
    steps.into_iter().find(|&above: &f64| above > cut && above <= next).unwrap_or(cut.next_up())
}

pub fn ask_for_cut(columns: &Columns) -> Obstacle {
    let (scores, Span { low, high }) = (&columns.scores[0], columns.span);
    let histogram = Histogram::of(scores.iter().copied());
    let mut steps: Vec<f64> =
        scores.iter().copied().step_by(scores.len() / 10_000 + 1).filter(|score| score.is_finite()).collect();
    steps.sort_by(f64::total_cmp);
    steps.dedup();
    let usual = [(0.5, high <= 2.0), (0.0, true), (50.0, high <= 100.0), (0.5f64.ln(), high <= 0.0)];
    let usual =
        usual.into_iter().filter(|&(cut, is_on_scale)| is_on_scale && low < cut && cut <= high).map(|(cut, _)| cut);
    let mut cuts: Vec<f64> =
        if steps.len() <= MOST_STEPS { steps.into_iter().skip(1).collect() } else { usual.collect() };
    cuts.extend(cuts.is_empty().then_some(histogram.suggested));
    let question = Question::WhereToCutScore {
        column: columns.score_title.clone(),
        histogram,
        grades: columns.score_grades.clone(),
    };
    if !columns.score_grades.is_empty() {
        let grades = columns.score_grades.iter().cloned().zip(1..).skip(1).take(MOST_GRADES);
        return question.with(grades.map(|(grade, rank)| Answer::FromGrade { grade, rank: f64::from(rank) }));
    }
    question.with(cuts.into_iter().map(Answer::Cut))
}
