//! The classes and the scores' place among them, ready to be applied to the rows.

use super::best::Best;
use super::classes::{Naming, TRUTH};
use super::notes::Notes;
use super::{Columns, MeaningChoices};
use crate::metrics::ClassId;
use crate::problem::Finding;
use crate::spelling;
use foldhash::HashMap;
use std::rc::Rc;

pub(super) struct Settled<'a> {
    pub columns: &'a Columns,
    pub meaning: &'a MeaningChoices,
    pub naming: Naming<'a>,
    pub classes: Vec<String>,
    /// The class of each score, if there are several. It may be one that no row has.
    pub score_classes: Vec<Option<String>>,
    pub best: Option<Best>,
    pub certain: Option<f64>,
}

impl Settled<'_> {
    pub fn ids(&self) -> HashMap<&str, ClassId> {
        self.classes.iter().map(String::as_str).zip(0..).collect()
    }

    /// Each class's scores, then those of classes that no row has. Merged classes add their probabilities.
    pub fn scores_by_class(&self) -> Vec<Option<Rc<Vec<f64>>>> {
        let (ids, mut by_class) = (self.ids(), vec![None::<Rc<Vec<f64>>>; self.classes.len()]);
        for (scores, class) in self.columns.scores.iter().zip(&self.score_classes) {
            let Some(slot) =
                class.as_deref().and_then(|class| ids.get(class)).map(|&id| &mut by_class[usize::from(id)])
            else {
                by_class.push(Some(scores.clone()));
                continue;
            };
            let merge = |(a, b): (&f64, &f64)| {
                self.certain
                    .filter(|_| self.best.is_some())
                    .map_or(a.max(*b), |certain| if a + b > certain { certain } else { a + b })
            };
            *slot = Some(
                slot.take()
                    .map_or(scores.clone(), |other| Rc::new(other.iter().zip(scores.iter()).map(merge).collect())),
            );
        }
        by_class
    }

    /// Notes the rows whose cell names no class, with the words found there.
    pub fn note_missing(
        &self,
        side: usize,
        is_missing: impl Fn(usize) -> bool,
        keep: impl Fn(usize) -> bool,
        notes: &mut Notes,
    ) {
        let column = self.naming.columns[side];
        let mut words: Vec<String> = column
            .spellings
            .texts()
            .enumerate()
            .filter(|(id, _)| is_missing(*id))
            .map(|(_, text)| spelling::plain(&text))
            .collect();
        words.sort();
        words.dedup();
        words.truncate(6);
        let mut rows = column.rows_where(is_missing);
        rows.retain(|&row| keep(row as usize));
        notes.on_rows(if side == TRUTH { Finding::NoTruth { words } } else { Finding::NoPrediction { words } }, rows);
    }
}
