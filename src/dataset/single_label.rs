//! The dataset for rows with one true class each.

use super::classes::{PREDICTION, TRUTH};
use super::interpret::Settled;
use super::notes::Notes;
use super::one_score::{self, Owner};
use super::span::Span;
use super::{Dataset, Labels, NO_TRUTH, Reading, ScoreMeaning, ScoreSource, Scores};
use crate::detect::polarity;
use crate::metrics::ClassId;
use crate::problem::{Finding, Obstacle, Question};
use crate::spelling;
use std::rc::Rc;

/// A second class for a truth that has only `class`.
pub fn opposite(class: &str) -> String {
    const PAIRS: [[&str; 2]; 5] = [["0", "1"], ["False", "True"], ["FALSE", "TRUE"], ["false", "true"], ["no", "yes"]];
    let listed =
        PAIRS.iter().find_map(|pair| pair.iter().position(|each| *each == class).map(|at| pair[1 - at].to_owned()));
    listed.unwrap_or_else(|| format!("not {class}"))
}

#[inline(never)]
pub fn build(settled: &Settled, reading: &mut Reading, notes: &mut Notes) -> Result<Dataset, Obstacle> {
    let Settled { columns, naming, classes, .. } = settled;
    let (ids, no_prediction) = (settled.ids(), classes.len() as ClassId);
    let id_of = |class: Option<&str>, none: ClassId| class.and_then(|class| ids.get(class)).copied().unwrap_or(none);
    let table = |side: usize, none| {
        (0..naming.columns[side].spellings.count())
            .map(|spelling| id_of(naming.class_of(side, spelling), none))
            .collect::<Vec<_>>()
    };
    let (truth_table, predicted_table) = (table(TRUTH, NO_TRUTH), table(PREDICTION, no_prediction));
    let truth = columns.truth.map(&truth_table);
    settled.note_missing(TRUTH, |spelling| truth_table[spelling] == NO_TRUTH, |_| true, notes);
    settled.note_missing(
        PREDICTION,
        |spelling| predicted_table[spelling] == no_prediction,
        |row| truth[row] != NO_TRUTH,
        notes,
    );
    let own = (!columns.prediction.titles.is_empty()).then(|| columns.prediction.map(&predicted_table));

    let mut scores = Scores { certain: settled.certain, ..Scores::default() };
    let mut positive = None;
    if columns.span.is_empty() {
        // Every score is blank.
    } else if let [column] = &columns.scores[..] {
        let two_of = |table: &[ClassId]| {
            let present: Vec<usize> =
                (0..classes.len()).filter(|&class| classes.len() < 10 && table.contains(&(class as ClassId))).collect();
            <[usize; 2]>::try_from(present).ok()
        };
        // A stray answer or an unlabelled mark does not keep a score from being one of two classes'.
        let pair = if classes.len() == 2 { Some([0, 1]) } else { two_of(&truth_table).or(two_of(&predicted_table)) };
        positive = read_one_score(settled, column, own.as_deref(), pair, &mut scores, reading)?;
    } else if columns.scores.len() > 1 {
        scores.by_class = settled.scores_by_class();
    }
    if classes.len() == 2 {
        let class = positive
            .or(chosen_positive(settled))
            .or(marked_positive(settled, reading, [0, 1]))
            .unwrap_or_else(|| rarer(settled));
        positive = Some(class);
        use_margin_of_logits(&mut scores, class, reading);
    }

    let (mut cut, mut resting) = (None, vec![None; classes.len()]);
    let sliding = positive.and_then(|class| Some((class, scores.by_class.get(class)?.clone()?)));
    let natural_cut = |column: &[f64]| {
        if reading.score_source == ScoreSource::AsRead { columns.span } else { Span::of(column) }
            .natural_cut(scores.certain)
    };
    let class_of_score: Vec<ClassId> =
        settled.score_classes.iter().map(|class| id_of(class.as_deref(), no_prediction)).collect();
    let predicted = match (own, &settled.best, &sliding) {
        (Some(own), ..) => own,
        (None, Some(best), _) => best
            .column
            .iter()
            .map(|&at| class_of_score.get(usize::from(at)).copied().unwrap_or(no_prediction))
            .collect(),
        (None, None, Some((class, column))) => {
            let at = settled
                .meaning
                .cut
                .or(natural_cut(column))
                .ok_or_else(|| one_score::ask_for_cut(&columns.score_title, column))?;
            cut = Some(at);
            let (class, other) = (*class as ClassId, 1 - *class as ClassId);
            column
                .iter()
                .map(|&score| {
                    if score >= at {
                        class
                    } else if score < at {
                        other
                    } else {
                        no_prediction
                    }
                })
                .collect()
        }
        (None, None, None) => return Err(Question::WhichPrediction.into()),
    };
    if let Some((class, column)) = &sliding {
        let flagged = *class as ClassId;
        let flags =
            predicted.iter().map(move |&each| usize::from(each == flagged) + 2 * usize::from(each == no_prediction));
        let spans = Span::by_flag(column, flags.clone());
        resting[*class] = cut.or(one_score::resting_cut(spans, natural_cut(column)));
        notes.on_rows(Finding::PredictionsDisagree, one_score::rows_against_cut(column, flags, spans));
    } else if let Some(best) = settled.best.as_ref().filter(|_| !columns.prediction.titles.is_empty()) {
        let outscored = best.rows_against(
            &predicted,
            &class_of_score,
            &columns.scores,
            &scores.by_class[..classes.len().min(scores.by_class.len())],
        );
        notes.on_rows(Finding::PredictionsDisagree, outscored);
    }
    let labels = Labels::Single { truth, predicted };
    Ok(Dataset {
        classes: classes.clone(),
        positive,
        labels,
        scores,
        weights: columns.weights.clone(),
        weighting: columns.weighting,
        cut,
        resting,
    })
}

/// The class that the user calls `name`, or called so before renaming it.
fn find_class(settled: &Settled, name: &str) -> Option<usize> {
    let renamed = settled.meaning.renames.iter().find(|(old, _)| old == name).map(|(_, new)| new.trim());
    [Some(name), renamed].into_iter().flatten().find_map(|name| settled.classes.iter().position(|class| class == name))
}

fn chosen_positive(settled: &Settled) -> Option<usize> {
    find_class(settled, settled.meaning.positive.as_ref()?)
}

/// The one of `pair` that is 1, true, yes or their like, by its name now or as the file spells it.
fn marked_positive(settled: &Settled, reading: &Reading, pair: [usize; 2]) -> Option<usize> {
    let by_names = |names: [Option<&String>; 2]| {
        polarity([&spelling::key(names[0]?), &spelling::key(names[1]?)]).map(|at| pair[at])
    };
    let naming = &settled.naming;
    let spelled = |class: usize| {
        let label = naming.names[TRUTH].iter().position(|name| name.as_ref() == Some(&settled.classes[class]));
        label.map(|label| &naming.cells[TRUTH].labels[label]).or(reading.classes.get(class))
    };
    by_names(pair.map(spelled)).or(by_names(pair.map(|class| settled.classes.get(class))))
}

fn rarer(settled: &Settled) -> usize {
    let Settled { columns, naming, classes, .. } = settled;
    let mut weights = vec![0.0; columns.truth.spellings.count()];
    for (row, id) in columns.truth.ids().enumerate() {
        weights[id as usize] += columns.weights.as_ref().map_or(1.0, |weights| weights[row]);
    }
    let support = |class: &str| {
        weights
            .iter()
            .enumerate()
            .filter(|(id, _)| naming.class_of(TRUTH, *id) == Some(class))
            .map(|(_, weight)| weight)
            .sum::<f64>()
    };
    usize::from(support(&classes[1]) <= support(&classes[0]))
}

/// Fills `scores` from a lone column, and gives the positive class if there are two.
fn read_one_score(
    settled: &Settled,
    column: &Rc<Vec<f64>>,
    predicted: Option<&[ClassId]>,
    pair: Option<[usize; 2]>,
    scores: &mut Scores,
    reading: &mut Reading,
) -> Result<Option<usize>, Question> {
    let Settled { columns, classes, meaning, .. } = settled;
    let marked = pair.and_then(|pair| marked_positive(settled, reading, pair));
    let chosen = match &meaning.score {
        Some(ScoreMeaning::Class(name)) => find_class(settled, name).map(Owner::Class),
        Some(ScoreMeaning::Confidence) => predicted.map(|_| Owner::Confidence),
        None => None,
    };
    // Of classes 1 and 2, a score may as well belong to either.
    let is_plain =
        |pair: [usize; 2]| pair.iter().all(|&class| spelling::value(&classes[class]).is_none_or(|value| value <= 1.0));
    let names = if reading.classes.len() == classes.len() { &reading.classes } else { classes };
    let found = || {
        one_score::owner(
            &columns.score_names[0],
            column,
            names,
            predicted,
            pair,
            marked.filter(|_| pair.is_some_and(is_plain)),
        )
    };
    let question = || match pair {
        None if predicted.is_none() => Question::WhichPrediction,
        _ => Question::WhoseScore {
            column: columns.score_title.clone(),
            classes: classes.iter().take(20).cloned().collect(),
            has_predictions: predicted.is_some(),
        },
    };
    let owner = chosen.or_else(found).ok_or_else(question)?;
    reading.score = Some(match owner {
        Owner::Class(class) => ScoreMeaning::Class(classes[class].clone()),
        Owner::Confidence => ScoreMeaning::Confidence,
    });
    let certain = scores
        .certain
        .or((owner == Owner::Confidence && columns.span.low >= 50.0 && columns.span.high <= 100.0).then_some(100.0));
    scores.by_class = vec![None; classes.len()];
    let (positive, derived): (usize, Rc<Vec<f64>>) = match (owner, predicted) {
        (Owner::Class(class), _) if classes.len() != 2 => {
            scores.by_class[class] = Some(column.clone());
            return Ok(None);
        }
        (Owner::Class(class), _) if chosen_positive(settled).is_none_or(|positive| positive == class) => {
            (class, column.clone())
        }
        (Owner::Class(class), _) => {
            reading.score_source = if certain.is_some() { ScoreSource::Complement } else { ScoreSource::Negated };
            (1 - class, Rc::new(column.iter().map(|score| certain.unwrap_or(0.0) - score).collect()))
        }
        (Owner::Confidence, Some(predicted)) if classes.len() == 2 => {
            let positive = chosen_positive(settled).or(marked).unwrap_or_else(|| rarer(settled));
            // On a scale of its own, a confidence in the other class counts as that far below zero.
            let of_positive = |(&confidence, &class): (&f64, &ClassId)| match usize::from(class) {
                2 => f64::NAN,
                class if class == positive => confidence,
                _ => certain.unwrap_or(0.0) - confidence,
            };
            (reading.score_source, scores.certain) = (ScoreSource::FromConfidence, certain);
            (positive, Rc::new(column.iter().zip(predicted).map(of_positive).collect()))
        }
        (Owner::Confidence, _) => {
            (scores.by_class, scores.confidence) = (Vec::new(), Some(column.clone()));
            return Ok(None);
        }
    };
    scores.by_class[positive] = Some(derived);
    Ok(Some(positive))
}

/// One logit alone ranks the rows differently from the model, whose probability follows the difference of the two.
fn use_margin_of_logits(scores: &mut Scores, positive: usize, reading: &mut Reading) {
    if let ([Some(first), Some(second)], None) = (&scores.by_class[..], scores.certain) {
        let (own, other) = if positive == 0 { (first, second) } else { (second, first) };
        let margin = Rc::new(own.iter().zip(other.iter()).map(|(own, other)| own - other).collect::<Vec<_>>());
        scores.by_class = (0..2).map(|class| (class == positive).then(|| margin.clone())).collect();
        reading.score_source = ScoreSource::Margin;
    }
}
