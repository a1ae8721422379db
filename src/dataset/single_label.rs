//! The dataset for rows with one true class each.

use super::classes::{PREDICTION, TRUTH};
use super::lone_column;
use super::notes::Notes;
use super::one_score::{self};
use super::positive::{chosen_positive, marked_positive, rarer};
use super::settled::Settled;
use super::span::Span;
use super::{Dataset, Labels, Meaning, NO_TRUTH, ScoreSource, Scores, cut_in_two};
use crate::metrics::ClassId;
use crate::problem::{Finding, Obstacle, Question};
use std::rc::Rc;

/// A second class for a truth that has only `class`.
pub fn opposite(class: &str) -> String {
    const PAIRS: [[&str; 2]; 5] = [["0", "1"], ["False", "True"], ["FALSE", "TRUE"], ["false", "true"], ["no", "yes"]];
    let listed =
        PAIRS.iter().find_map(|pair| pair.iter().position(|each| *each == class).map(|at| pair[1 - at].to_owned()));
    listed.unwrap_or_else(|| format!("not {class}"))
}

#[inline(never)]
pub fn build(settled: &Settled, reading: &mut Meaning, notes: &mut Notes) -> Result<Dataset, Obstacle> {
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
        positive = lone_column::read(settled, column, own.as_deref(), pair, &mut scores, reading)?;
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
            cut_in_two(column, at, *class as ClassId)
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
        keys: Vec::new(),
        is_ranked: false,
        positive,
        labels,
        scores,
        weights: columns.weights.clone(),
        weighting: columns.weighting,
        cut,
        resting,
    })
}

/// One logit alone ranks the rows differently from the model, whose probability follows the difference of the two.
fn use_margin_of_logits(scores: &mut Scores, positive: usize, reading: &mut Meaning) {
    if let ([Some(first), Some(second)], None) = (&scores.by_class[..], scores.certain) {
        let (own, other) = if positive == 0 { (first, second) } else { (second, first) };
        let margin = Rc::new(own.iter().zip(other.iter()).map(|(own, other)| own - other).collect::<Vec<_>>());
        scores.by_class = (0..2).map(|class| (class == positive).then(|| margin.clone())).collect();
        reading.score_source = ScoreSource::Margin;
    }
}
