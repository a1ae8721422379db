//! What every spelling and every score in the columns stands for, with no question left open.

use super::{Columns, Dataset, Labels, Note, ScoreSource, Scores, multilabel, ranges, single_label};
use crate::metrics::ClassId;
use std::rc::Rc;

pub struct Codebook {
    /// As in [`Dataset`].
    pub classes: Vec<String>,
    pub keys: Vec<String>,
    pub spare_keys: Vec<String>,
    pub is_ranked: bool,
    pub positive: Option<usize>,
    pub codes: Codes,
    pub scores: ScoreUse,
    /// The score that means certainty, if they are probabilities.
    pub certain: Option<f64>,
    /// The threshold that makes the predictions in a file that has none, and is the first to try in one that has.
    pub cut: Option<f64>,
}

/// For each spelling of the truth, and for each of the prediction.
pub enum Codes {
    /// `None` is no label.
    Classes([Vec<Option<ClassId>>; 2]),
    /// Each set is in rising order.
    Sets([Vec<Option<Vec<ClassId>>>; 2]),
    /// Numbers, or NaN, with the cut-offs between ranges and the class of each range.
    Values { values: [Vec<f64>; 2], cutoffs: Vec<f64>, classes: Vec<ClassId> },
}

#[derive(Clone, PartialEq)]
pub enum ScoreUse {
    None,
    /// The class of each of several scores. `None` is one that no row has.
    ByClass(Vec<Option<ClassId>>),
    /// The one score is higher for this class.
    OfClass(usize),
    /// The one score is that of the predicted class.
    Confidence,
}

impl Codebook {
    /// How the positive class's score comes from the file's.
    pub fn score_source(&self) -> ScoreSource {
        match (&self.scores, self.positive, self.certain) {
            (&ScoreUse::OfClass(owner), Some(positive), Some(_)) if owner != positive => ScoreSource::Complement,
            (&ScoreUse::OfClass(owner), Some(positive), None) if owner != positive => ScoreSource::Negated,
            (ScoreUse::Confidence, Some(_), _) => ScoreSource::FromConfidence,
            (ScoreUse::ByClass(classes), Some(_), None) if matches!(classes[..], [Some(a), Some(b)] if a != b) => {
                ScoreSource::Margin
            }
            _ => ScoreSource::AsRead,
        }
    }

    /// Each class's scores, then those of classes that no row has. Merged classes `add` theirs, or else take the highest.
    pub(super) fn by_class(&self, scores: &[Rc<Vec<f64>>], adds: bool) -> Vec<Option<Rc<Vec<f64>>>> {
        let ScoreUse::ByClass(classes) = &self.scores else { return Vec::new() };
        let merge = |(&a, &b): (&f64, &f64)| match self.certain.filter(|_| adds) {
            Some(certain) if a + b > certain => certain,
            Some(_) => a + b,
            None => a.max(b),
        };
        let mut by_class = vec![None::<Rc<Vec<f64>>>; self.classes.len()];
        for (scores, class) in scores.iter().zip(classes) {
            match class.map(|class| &mut by_class[usize::from(class)]) {
                None => by_class.push(Some(scores.clone())),
                Some(Some(other)) => *other = Rc::new(other.iter().zip(scores.iter()).map(merge).collect()),
                Some(free) => *free = Some(scores.clone()),
            }
        }
        by_class
    }

    pub(super) fn dataset(
        &self,
        columns: &Columns,
        labels: Labels,
        scores: Scores,
        resting: Vec<Option<f64>>,
    ) -> Dataset {
        let is_cut = !columns.has_predictions() && (columns.scores.len() == 1 || matches!(labels, Labels::Sets { .. }));
        Dataset {
            classes: self.classes.clone(),
            keys: self.keys.clone(),
            spare_keys: self.spare_keys.clone(),
            is_ranked: self.is_ranked,
            positive: self.positive,
            labels,
            scores,
            weights: columns.weights.clone(),
            weighting: columns.weighting,
            cut: self.cut.filter(|_| is_cut),
            resting,
        }
    }
}

impl Dataset {
    /// Adds to `notes` the rows that lack a score, or whose scores are at odds with their prediction.
    pub fn build(columns: &Columns, codebook: &Codebook, notes: &mut Vec<Note>) -> Self {
        match &codebook.codes {
            Codes::Classes(codes) => single_label::build(columns, codebook, codes, notes),
            Codes::Sets(codes) => multilabel::build(columns, codebook, codes, notes),
            Codes::Values { values, cutoffs, classes } => {
                ranges::build(columns, codebook, values, cutoffs, classes, notes)
            }
        }
    }
}
