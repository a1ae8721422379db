//! A dataset with its scores sorted, ready to be counted at any threshold.

use super::scikit_order::scikit_places;
use super::{Aim, Focus, ScoreKind, Scored, Summary, Thresholds, View};
use crate::dataset::{Dataset, Labels, NO_TRUTH, Task};
use crate::metrics::{Areas, ClassId, Losses, Ranked, Ranking, Tally, Undefined, rounded_cut};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// Up to this many scores, their micro average is too quick to be worth putting off.
const QUICK_SCORES: usize = 500_000;

pub struct Evaluation {
    pub dataset: Rc<Dataset>,
    pub(super) by_class: Vec<Option<Scored>>,
    pub(super) confidence: Option<Scored>,
    areas: Vec<Option<Areas>>,
    rows: (f64, f64),
    scikit_places: Vec<ClassId>,
    /// The file's own predictions, where each row has one.
    pub(super) own: OnceCell<Tally>,
    /// With the classes that were left out of it.
    pooled: RefCell<Option<(Vec<usize>, Rc<Scored>)>>,
    losses: OnceCell<Losses>,
}

/// Runs `$body` with `$sides` telling for each row whether it is of `$class`, compiled once for each kind of labels.
macro_rules! with_sides {
    ($dataset:expr, $class:expr, |$sides:ident| $body:expr) => {
        match &$dataset.labels {
            $crate::dataset::Labels::Single { truth, .. } => {
                let class = $class as $crate::metrics::ClassId;
                let $sides =
                    truth.iter().map(move |&each| (each != $crate::dataset::NO_TRUTH).then_some(each == class));
                $body
            }
            $crate::dataset::Labels::Sets { sets, truth, .. } => {
                let holds: Vec<bool> =
                    sets.iter().map(|set| set.contains(&($class as $crate::metrics::ClassId))).collect();
                let holds = &holds[..];
                let $sides = truth.iter().map(move |&set| holds.get(set as usize).copied());
                $body
            }
        }
    };
}
pub(super) use with_sides;

impl Evaluation {
    pub fn new(dataset: Rc<Dataset>) -> Self {
        Self::resume(dataset, Vec::new())
    }

    /// For each row, 1 if it is of `class`, 0 if it is not, and 2 if it has no truth.
    #[inline(never)]
    pub fn sides(dataset: &Dataset, class: usize) -> Vec<u8> {
        with_sides!(dataset, class, |sides| sides.map(|side| side.map_or(2, u8::from)).collect())
    }

    /// `done` has the classes that are sorted already.
    #[inline(never)]
    pub fn resume(dataset: Rc<Dataset>, mut done: Vec<Option<Scored>>) -> Self {
        let rank = |class: usize| {
            let scores = dataset.class_scores(class)?;
            Some(with_sides!(dataset, class, |sides| Ranked::new(scores, sides, dataset.weights())))
        };
        let by_class: Vec<Option<Scored>> = (0..dataset.classes.len())
            .map(|class| done.get_mut(class).and_then(Option::take).or_else(|| rank(class).map(Scored::from)))
            .collect();
        let mut areas: Vec<Option<Areas>> = by_class.iter().map(|scored| Some(scored.as_ref()?.curve.areas)).collect();
        if let Some(positive) = dataset.positive {
            let mirrored = || by_class[positive].as_ref().map(|scored| scored.curve.areas.mirrored(&scored.ranked));
            areas[1 - positive] = areas[1 - positive].or_else(mirrored);
        }
        let confidence = match (&dataset.scores.confidence, &dataset.labels) {
            (Some(scores), Labels::Single { truth, predicted }) => {
                let sides = truth
                    .iter()
                    .zip(predicted)
                    .map(|(truth, predicted)| (*truth != NO_TRUTH).then_some(truth == predicted));
                Some(Ranked::new(scores, sides, dataset.weights()).into())
            }
            _ => None,
        };
        Self {
            rows: dataset.read_and_used(),
            scikit_places: scikit_places(&dataset.keys, dataset.classes.len()),
            dataset,
            by_class,
            confidence,
            areas,
            own: OnceCell::new(),
            pooled: RefCell::default(),
            losses: OnceCell::new(),
        }
    }

    pub fn score_kind(&self) -> ScoreKind {
        match () {
            () if self.confidence.is_some() => ScoreKind::Confidence,
            () if self.by_class.iter().any(Option::is_some) => ScoreKind::ByClass,
            () => ScoreKind::None,
        }
    }

    /// The focus that `view` asks for if it has scores, or else the most telling one.
    pub fn focus(&self, view: &View) -> Option<Focus> {
        let has_scores = |class: &usize| self.by_class.get(*class).is_some_and(Option::is_some);
        let weakest = || {
            let precision =
                |class: &usize| self.areas[*class].and_then(|areas| areas.average_precision.ok()).unwrap_or(2.0);
            (0..self.by_class.len()).filter(has_scores).min_by(|a, b| precision(a).total_cmp(&precision(b)))
        };
        match (self.score_kind(), self.dataset.task(), view.focus) {
            (ScoreKind::None, ..) => None,
            (ScoreKind::Confidence, ..) => Some(Focus::All),
            (_, Task::Binary, _) => self.dataset.positive.filter(has_scores).map(Focus::Class),
            (_, _, Some(Focus::Class(class))) if has_scores(&class) => Some(Focus::Class(class)),
            (_, Task::Multilabel, _) | (_, _, Some(Focus::All)) => Some(Focus::All),
            _ => weakest().map(Focus::Class),
        }
    }

    /// The scores that the slider cuts.
    pub(super) fn in_focus(&self, focus: Focus, view: &View) -> Vec<(usize, &Scored)> {
        let is_in = |class: &usize| match focus {
            Focus::Class(chosen) => *class == chosen,
            Focus::All => view.options.left_out.binary_search(class).is_err(),
        };
        let classes =
            (0..self.by_class.len()).filter(is_in).filter_map(|class| Some((class, self.by_class[class].as_ref()?)));
        self.confidence.iter().map(|scored| (0, scored)).chain(classes).collect()
    }

    /// The micro average.
    pub(super) fn pooled(&self, view: &View) -> Rc<Scored> {
        let mut cached = self.pooled.borrow_mut();
        cached.take_if(|(left_out, _)| *left_out != view.options.left_out);
        let pool = || {
            let classes: Vec<&Ranked> =
                self.in_focus(Focus::All, view).iter().map(|(_, scored)| &scored.ranked).collect();
            (view.options.left_out.clone(), Rc::new(Ranked::pooled(&classes).into()))
        };
        cached.get_or_insert_with(pool).1.clone()
    }

    fn losses(&self) -> Losses {
        let (dataset, certain) = (&self.dataset, self.dataset.scores.certain);
        let columns: Option<Vec<&[f64]>> =
            dataset.scores.by_class.iter().map(|scores| scores.as_deref().map(Vec::as_slice)).collect();
        match (&dataset.labels, dataset.positive.and_then(|class| self.by_class[class].as_ref()), columns) {
            (_, Some(scored), _) => certain.map_or(Losses::undefined(Undefined::NoProbabilities), |certain| {
                Losses::binary(&scored.ranked, certain)
            }),
            (Labels::Single { truth, .. }, _, Some(columns)) if columns.len() > 1 => {
                let places = scikit_places(&[&dataset.keys[..], &dataset.spare_keys].concat(), columns.len());
                Losses::multiclass(&columns, &places, truth, dataset.weights(), certain)
            }
            _ => Losses::undefined(Undefined::NoScores),
        }
    }

    pub fn summary(&self, view: &View) -> Summary {
        let (dataset, thresholds) = (&self.dataset, self.thresholds(&view.thresholds));
        let is_scored = self.score_kind() == ScoreKind::ByClass;
        let is_small = dataset.rows().saturating_mul(dataset.classes.len()) <= QUICK_SCORES;
        let wants_micro = is_scored
            && dataset.task() != Task::Binary
            && (view.wants_details || is_small || self.focus(view) == Some(Focus::All));
        Summary {
            task: dataset.task(),
            classes: dataset.classes.clone(),
            is_ranked: dataset.is_ranked,
            scikit_places: self.scikit_places.clone(),
            positive: dataset.positive,
            rows_read: self.rows.0,
            rows_used: self.rows.1,
            weighting: dataset.weighting,
            scores: self.score_kind(),
            slice: None,
            tally: self.tally(&thresholds, &view.options.left_out),
            thresholds,
            ranking: Ranking {
                classes: self.areas.clone(),
                micro: wants_micro.then(|| self.pooled(view).curve.areas),
                losses: (is_scored && view.wants_details).then(|| *self.losses.get_or_init(|| self.losses())),
            },
        }
    }

    /// The thresholds that meet `aim`; `None` if none does.
    pub fn pursue(&self, aim: Aim, view: &View) -> Option<Thresholds> {
        let (focus, mut thresholds) = (self.focus(view)?, view.thresholds.clone());
        let in_focus: Vec<&Ranked> = self.in_focus(focus, view).iter().map(|(_, scored)| &scored.ranked).collect();
        let cut = match (aim, &in_focus[..]) {
            (Aim::Near(cut), _) => cut,
            (Aim::Best(goal), [ranked]) => goal.best_cut(ranked)?,
            (Aim::Best(goal), _) => goal.best_cut(&self.pooled(view).ranked)?,
            (Aim::BestForEachLabel(goal), _) => {
                let scored = self
                    .by_class
                    .iter()
                    .zip(&self.dataset.classes)
                    .filter_map(|(scored, name)| Some((&scored.as_ref()?.ranked, name)));
                let best = scored
                    .filter_map(|(ranked, name)| Some((name.clone(), rounded_cut(goal.best_cut(ranked)?, &[ranked]))));
                thresholds.by_class.extend(best);
                return Some(thresholds);
            }
        };
        thresholds.set(self.score_kind(), focus, &self.dataset.classes, Some(rounded_cut(cut, &in_focus)));
        Some(thresholds)
    }
}
