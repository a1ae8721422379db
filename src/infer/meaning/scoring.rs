//! How the scores are used: whose they are, which class is positive, and where they are cut.

use super::TRUTH;
use super::class_list::ClassList;
use super::lone_score::LoneScore;
use super::scale::{ask_for_cut, certain, just_above, natural_cut};
use crate::dataset::{Codes, Columns, Note, ScoreUse};
use crate::infer::values::key;
use crate::infer::vocabulary::{Header, Word, polarity};
use crate::metrics::ClassId;
use crate::problem::{Finding, Obstacle};
use crate::settings::MeaningChoices;

/// As in a codebook.
pub struct Scoring {
    pub scores: ScoreUse,
    pub positive: Option<usize>,
    pub certain: Option<f64>,
    pub cut: Option<f64>,
}

/// The one of `pair` that is 1, true, yes or their like.
pub fn marked_positive(keys: &[String], pair: [usize; 2]) -> Option<usize> {
    polarity([&key(&keys[pair[0]]), &key(&keys[pair[1]])]).map(|at| pair[at])
}

pub fn settle(
    columns: &Columns,
    list: &ClassList,
    codes: &Codes,
    score_classes: &[String],
    choices: &MeaningChoices,
    notes: &mut Vec<Note>,
) -> Result<Scoring, Obstacle> {
    let (header, span) = (Header::of(&columns.score_title), columns.span);
    let mut certain = certain(span, &header).filter(|_| columns.score_grades.is_empty());
    let by_class = || {
        if score_classes.is_empty() {
            ScoreUse::None
        } else {
            ScoreUse::ByClass(score_classes.iter().map(|class| list.id(class)).collect())
        }
    };
    let Codes::Classes(codes) = codes else {
        let mut cut = natural_cut(span, &header, certain);
        if !columns.has_predictions() {
            let all = columns.scores.iter().flat_map(|scores| scores.iter().copied());
            let natural = || cut.map(|natural| exclusive(natural, all, columns, notes));
            cut = Some(choices.cut.or_else(natural).ok_or_else(|| ask_for_cut(columns))?);
        }
        return Ok(Scoring { scores: by_class(), positive: None, certain, cut });
    };

    let lone = (columns.scores.len() == 1 && !span.is_empty()).then(|| LoneScore::new(columns, list, codes));
    let scores = lone.as_ref().map_or_else(|| Ok(by_class()), |lone| lone.usage(choices))?;
    if scores == ScoreUse::Confidence
        && span.low > 1.0
        && span.high <= 100.0
        && (list.keys.len() > 2 || span.low >= 50.0)
    {
        certain = certain.or((span.high > 50.0).then_some(100.0));
    }
    let positive = (list.keys.len() == 2).then(|| {
        let chosen = choices.positive.as_ref().and_then(|name| list.id(name)).map(usize::from);
        let owner = if let ScoreUse::OfClass(owner) = scores { Some(owner) } else { None };
        chosen.or(owner).or(marked_positive(&list.keys, [0, 1])).unwrap_or_else(|| rarer(columns, list, &codes[TRUTH]))
    });
    let cut = match (&scores, positive, &lone) {
        (&ScoreUse::OfClass(owner), Some(positive), Some(lone)) => {
            // What `predict()` does is known only of a probability, and all on one side of a half is not like one.
            let is_one_sided = span.high <= 0.5 || span.low > 0.5;
            let is_unlike = || {
                is_one_sided
                    && certain == Some(1.0)
                    && !header.any(&[Word::Probability, Word::Prediction])
                    && lone.ranks_well(owner)
            };
            let natural = natural_cut(span, &header, certain).filter(|_| columns.has_predictions() || !is_unlike());
            let turned = |score: f64| if owner == positive { score } else { certain.unwrap_or(0.0) - score };
            let own = columns.scores[0].iter().copied().map(turned);
            // A tie goes to the class that a cut by hand names, and otherwise to the negative one, as in `predict()`.
            let owner_takes_ties = choices.cut.is_some() || marked_positive(&list.keys, [0, 1]) == Some(1 - owner);
            match choices.cut.or(natural).map(turned) {
                cut if columns.has_predictions() => cut,
                None => return Err(ask_for_cut(columns)),
                Some(cut) => {
                    notes.extend(
                        (choices.cut.is_none() && certain.is_none() && natural == Some(0.5))
                            .then(|| Finding::CutAtHalf.into()),
                    );
                    Some(if owner_takes_ties == (owner == positive) {
                        cut
                    } else {
                        exclusive(cut, own, columns, notes)
                    })
                }
            }
        }
        (_, Some(_), _) => Some(certain.map_or(0.0, |certain| certain / 2.0)),
        _ => None,
    };
    Ok(Scoring { scores, positive, certain, cut })
}

/// A threshold at which the scores that equal `natural` are negative. They come a column at a time.
fn exclusive(natural: f64, scores: impl Iterator<Item = f64> + Clone, columns: &Columns, notes: &mut Vec<Note>) -> f64 {
    let cut = just_above(natural, scores.clone());
    if cut != natural {
        let mut rows: Vec<u32> = scores
            .enumerate()
            .filter(|(_, score)| *score == natural)
            .map(|(at, _)| (at % columns.rows()) as u32)
            .collect();
        rows.sort_unstable();
        rows.dedup();
        notes.push(Note::on(rows, Finding::TiesAreNegative { natural, cut }));
    }
    cut
}

/// Of two classes as common as each other, the later in the alphabet, whatever their order.
fn rarer(columns: &Columns, list: &ClassList, truths: &[Option<ClassId>]) -> usize {
    let mut supports = [0.0; 2];
    for (row, cell) in columns.truth.ids().enumerate() {
        if let Some(class) = truths[cell as usize] {
            supports[usize::from(class)] += columns.weights.as_ref().map_or(1.0, |weights| weights[row]);
        }
    }
    usize::from(supports[1] < supports[0] || (supports[1] == supports[0] && list.keys[1] > list.keys[0]))
}
