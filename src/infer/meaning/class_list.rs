//! The classes, in their one order, and the class of each distinct cell.

use super::naming::Naming;
use super::{PREDICTION, TRUTH};
use crate::dataset::{Codes, Note, Origin};
use crate::infer::vocabulary::{in_rank_order, opposite};
use crate::metrics::ClassId;
use crate::problem::{Cause, Finding, Limit};
use crate::settings::MeaningChoices;
use crate::{cell, limits};
use foldhash::{HashMap, HashSet};

pub struct ClassList {
    /// As the file names them, with those that the user has merged or left out.
    pub names: Vec<String>,
    /// For each class, the first of its names in the file, and the name that it is shown under.
    pub keys: Vec<String>,
    pub shown: Vec<String>,
    pub is_ranked: bool,
    ids: HashMap<String, ClassId>,
}

/// Every class that counts, and whether they are the indexes of labels, whose number is a guess.
pub fn names(
    naming: &Naming,
    score_classes: &[String],
    is_multilabel: bool,
    choices: &MeaningChoices,
) -> (Vec<String>, bool) {
    let (columns, mut names) = (naming.columns, naming.all_classes());
    let indexes: Option<Vec<usize>> = names
        .iter()
        .map(|name| name.parse::<u16>().ok().filter(|index| index.to_string() == *name).map(usize::from))
        .collect();
    let indexes = indexes.filter(|_| is_multilabel && score_classes.is_empty() && !naming.cells[TRUTH].is_vector);
    if let Some(largest) = indexes.iter().flatten().max() {
        // Codes such as 4019 are names, not places in a vector.
        let count = choices.label_count.unwrap_or(if *largest < (names.len() * 20).max(200) { largest + 1 } else { 0 });
        names.extend((0..count.min(limits::CLASSES + 1)).map(|index| index.to_string()));
    }
    if is_multilabel || (score_classes.len() == 2 && names.len() < 2) {
        names.extend(score_classes.iter().cloned());
    } else if !columns.has_predictions() && !score_classes.is_empty() {
        let mut is_predicted = vec![false; score_classes.len()];
        columns
            .best()
            .column
            .iter()
            .filter(|&&at| at != ClassId::MAX)
            .for_each(|&at| is_predicted[usize::from(at)] = true);
        names.extend(
            score_classes
                .iter()
                .zip(is_predicted)
                .filter(|(_, is_predicted)| *is_predicted)
                .map(|(class, _)| class.clone()),
        );
    } else if let ([only], false) = (&names[..], columns.has_predictions()) {
        // A cut needs a class on each side.
        names.push(opposite(only));
    }
    names.extend(choices.declared.iter().cloned());
    let mut seen = HashSet::default();
    names.retain(|name| !name.is_empty() && seen.insert(name.clone()));
    (names, indexes.is_some())
}

impl ClassList {
    /// `names` are in the order met.
    pub fn new(mut names: Vec<String>, origin: Origin, choices: &MeaningChoices) -> Result<Self, Cause> {
        let is_left_out = |name: &String| choices.unlabelled.contains(name);
        let ranked = in_rank_order(&names.iter().filter(|name| !is_left_out(name)).cloned().collect::<Vec<_>>());
        let arrange = |names: &mut Vec<String>, order: &[String]| {
            let places: HashMap<&String, usize> = order.iter().zip(0..).collect();
            names.sort_by_key(|name| places.get(name).copied().unwrap_or(usize::MAX));
        };
        // A ready matrix keeps its own order, which may run either way.
        if origin == Origin::Rows {
            cell::sort_naturally(&mut names);
            arrange(&mut names, ranked.as_deref().unwrap_or_default());
        }
        let kept = || names.iter().filter(|name| !is_left_out(name));
        let is_ranked =
            !choices.order.is_empty() || ranked.is_some_and(|ranked| kept().eq(&ranked) || kept().rev().eq(&ranked));
        let before = names.clone();
        arrange(&mut names, &choices.order);
        Self::merged(names, &before, is_ranked, choices)
    }

    /// Classes that the user has given one name are one. It goes by the first of them in `natural`.
    pub fn merged(
        names: Vec<String>,
        natural: &[String],
        is_ranked: bool,
        choices: &MeaningChoices,
    ) -> Result<Self, Cause> {
        let renames: HashMap<&str, &str> = choices
            .renames
            .iter()
            .map(|(old, new)| (old.as_str(), new.trim()))
            .filter(|(_, new)| !new.is_empty())
            .collect();
        let shown_as = |name: &String| renames.get(name.as_str()).map_or(name.clone(), |new| (*new).to_owned());
        let is_kept = |name: &&String| !choices.unlabelled.contains(name);
        let (mut shown, mut numbers) = (Vec::new(), HashMap::default());
        for name in names.iter().filter(is_kept).map(shown_as) {
            numbers.entry(name).or_insert_with_key(|name| {
                shown.push(name.clone());
                shown.len() - 1
            });
        }
        if shown.len() > limits::CLASSES {
            return Err(Cause::Past(Limit::Classes));
        }
        let ids: HashMap<String, ClassId> =
            names.iter().filter(is_kept).map(|name| (name.clone(), numbers[&shown_as(name)] as ClassId)).collect();
        // A stray spelling that was given a class's own name does not take the class over.
        let mut keys = vec![String::new(); shown.len()];
        let own_names = natural.iter().filter(|name| !renames.contains_key(name.as_str()));
        for name in natural.iter().rev().chain(own_names).filter(is_kept) {
            keys[usize::from(ids[name])].clone_from(name);
        }
        Ok(Self { names, keys, shown, is_ranked, ids })
    }

    pub fn id(&self, name: &str) -> Option<ClassId> {
        self.ids.get(name).copied()
    }

    /// Notes the rows that have no truth, and those that have no prediction.
    pub fn codes(
        &self,
        naming: &Naming,
        is_multilabel: bool,
        choices: &MeaningChoices,
        notes: &mut Vec<Note>,
    ) -> Codes {
        let of_label =
            naming.names.each_ref().map(|names| names.iter().map(|name| self.id(name.as_deref()?)).collect::<Vec<_>>());
        let set = |side: usize, cell: usize| {
            let (cells, labels) = (&naming.cells[side], &naming.cells[side].of_cell[cell]);
            let mut set: Vec<ClassId> = labels.iter().filter_map(|&label| of_label[side][label]).collect();
            set.sort_unstable();
            set.dedup();
            // `[]` is a truth with no labels; a blank is no truth, unless the user says otherwise.
            let is_blank = set.is_empty() && matches!(labels[..], [label] if cell::is_missing(&cells.labels[label]));
            let is_unknown = (is_blank && !choices.not_missing.contains(&String::new()))
                || cells.unclear.binary_search(&cell).is_ok();
            (side == PREDICTION || !is_unknown).then_some(set)
        };
        let class = |side: usize, cell: usize| of_label[side][*naming.cells[side].of_cell[cell].first()?];
        let each_cell = |side: usize| 0..naming.cells[side].of_cell.len();
        let codes = if is_multilabel {
            Codes::Sets([TRUTH, PREDICTION].map(|side| each_cell(side).map(|cell| set(side, cell)).collect()))
        } else {
            Codes::Classes([TRUTH, PREDICTION].map(|side| each_cell(side).map(|cell| class(side, cell)).collect()))
        };
        let is_missing = |side: usize, cell: usize| match &codes {
            Codes::Sets(_) if side == PREDICTION => naming.cells[side].unclear.binary_search(&cell).is_ok(),
            Codes::Sets(sets) => sets[side][cell].is_none(),
            _ => class(side, cell).is_none(),
        };
        let words = |side: usize| {
            let cells = &naming.cells[side];
            let first_labels =
                each_cell(side).filter(|&cell| is_missing(side, cell)).filter_map(|cell| cells.of_cell[cell].first());
            let mut words: Vec<String> = first_labels
                .filter(|&&label| of_label[side][label].is_none())
                .map(|&label| cell::plain(&cells.labels[label]))
                .collect();
            words.retain(|word| is_multilabel || !word.is_empty());
            words.sort();
            words.dedup();
            words.into_iter().take(2).collect()
        };
        let [unlabelled, mut unanswered] =
            [TRUTH, PREDICTION].map(|side| naming.column(side).rows_where(|cell| is_missing(side, cell)));
        unanswered.retain(|row| unlabelled.binary_search(row).is_err());
        notes.push(Note::on(unlabelled, Finding::NoTruth { words: words(TRUTH) }));
        notes.push(Note::on(
            unanswered,
            if is_multilabel { Finding::LabelUnanswered } else { Finding::NoPrediction { words: words(PREDICTION) } },
        ));
        codes
    }
}
