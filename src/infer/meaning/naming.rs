//! Which class each label is, by name: with spellings merged, and missing words set aside.

use super::{PREDICTION, TRUTH};
use crate::cell;
use crate::dataset::{Columns, Note, Origin, TextColumn};
use crate::infer::values::{CellLabels, key};
use crate::infer::vocabulary::in_rank_order;
use crate::problem::{Cause, Finding};
use crate::settings::MeaningChoices;
use foldhash::{HashMap, HashSet};

/// The class of every label in the truth and in the prediction; `None` for a missing value.
pub struct Naming<'a> {
    pub columns: &'a Columns,
    pub cells: &'a [CellLabels; 2],
    pub names: [Vec<Option<String>>; 2],
}

impl<'a> Naming<'a> {
    /// `scored` are the names in the scores' headers, which show that a spelling is a class.
    pub fn new(
        columns: &'a Columns,
        cells: &'a [CellLabels; 2],
        scored: &[String],
        choices: &MeaningChoices,
        notes: &mut Vec<Note>,
    ) -> Self {
        let names = cells.each_ref().map(|cells| cells.labels.iter().cloned().map(Some).collect());
        let mut naming = Self { columns, cells, names };
        if columns.origin != Origin::Typed {
            naming.set_missing_aside(scored, choices);
            naming.merge_spellings(scored, choices, notes);
        }
        naming
    }

    pub fn column(&self, side: usize) -> &'a TextColumn {
        [&self.columns.truth, &self.columns.prediction][side]
    }

    /// The distinct classes of one column, in the order met.
    pub fn classes(&self, side: usize) -> Vec<&str> {
        let mut seen = HashSet::default();
        self.names[side].iter().flatten().map(String::as_str).filter(|name| seen.insert(*name)).collect()
    }

    pub fn all_classes(&self) -> Vec<String> {
        let mut seen = HashSet::default();
        self.names.iter().flatten().flatten().filter(|name| seen.insert(*name)).cloned().collect()
    }

    pub fn rename(&mut self, side: usize, new_name: impl Fn(&str) -> Option<String>) {
        self.names[side].iter_mut().for_each(|name| *name = name.as_deref().and_then(&new_name));
    }

    pub fn leave_out(&mut self, classes: &[String]) {
        self.names.iter_mut().flatten().for_each(|name| drop(name.take_if(|name| classes.contains(name))));
    }

    /// The class in a cell that holds one label.
    pub fn class_of(&self, side: usize, spelling: usize) -> Option<&str> {
        self.names[side][*self.cells[side].of_cell[spelling].first()?].as_deref()
    }

    pub fn rows_with(&self, side: usize, is_wanted: impl Fn(&str) -> bool) -> Vec<u32> {
        let is_wanted = |label: &usize| self.names[side][*label].as_deref().is_some_and(&is_wanted);
        self.column(side).rows_where(|spelling| self.cells[side].of_cell[spelling].iter().any(is_wanted))
    }

    /// How many rows of one column name each class.
    pub fn frequencies(&self, side: usize) -> HashMap<&str, usize> {
        let mut rows = HashMap::default();
        for (labels, count) in self.cells[side].of_cell.iter().zip(self.column(side).frequencies()) {
            let names = labels.iter().filter_map(|&label| self.names[side][label].as_deref());
            names.for_each(|name| *rows.entry(name).or_default() += count);
        }
        rows
    }

    /// Refuses a column with no labels, and a truth with a new one in every row.
    pub fn check(&self, is_multilabel: bool) -> Result<(), Cause> {
        let (columns, title) = (self.columns, |side: usize| self.column(side).titles[0].clone());
        let is_needed = |side: usize| side == TRUTH || (columns.has_predictions() && !is_multilabel);
        if let Some(side) = [TRUTH, PREDICTION]
            .into_iter()
            .find(|&side| is_needed(side) && self.names[side].iter().all(Option::is_none))
        {
            return Err(Cause::NoLabels { column: title(side) });
        }
        let is_long = columns.rows() > 200.max(columns.scores.len() * 2) && columns.weights.is_none();
        let never_repeats = !is_multilabel && is_long && self.classes(TRUTH).len() == columns.rows();
        if never_repeats { Err(Cause::NotLabels { column: title(TRUTH), distinct: columns.rows() }) } else { Ok(()) }
    }

    /// Classes recur, and a classifier keeps to them.
    pub fn is_free_text(&self) -> bool {
        let (columns, truths): (_, HashSet<&str>) = (self.columns, self.classes(TRUTH).into_iter().collect());
        let seldom_recur = columns.rows() >= 20
            && columns.weights.is_none()
            && columns.scores.len() < 2
            && truths.len() * 2 > columns.rows();
        seldom_recur && self.rows_with(PREDICTION, |name| !truths.contains(name)).len() * 5 > columns.rows()
    }

    fn set_missing_aside(&mut self, scored: &[String], choices: &MeaningChoices) {
        let missing = self.cells.each_ref().map(|cells| {
            // Beside a plus, a dash is a minus.
            let has_plus = cells.labels.iter().chain(&self.cells[TRUTH].labels).any(|label| label == "+");
            let is_class = |label: &str| (has_plus && label == "-") || self.is_class(label, scored, choices);
            cells.labels.iter().map(|label| cell::is_missing(label) && !is_class(label)).collect::<Vec<_>>()
        });
        for (names, missing) in self.names.iter_mut().zip(missing) {
            names.iter_mut().zip(missing).filter(|(_, missing)| *missing).for_each(|(name, _)| *name = None);
        }
    }

    /// Whether the file shows a word such as `None` or `NA` to be a class.
    fn is_class(&self, word: &str, scored: &[String], choices: &MeaningChoices) -> bool {
        let is_word = |label: &String| label.eq_ignore_ascii_case(word);
        if word.is_empty() || choices.not_missing.iter().any(|kept| kept == word) {
            return !word.is_empty();
        } else if word.starts_with(['#', '<', '(', '（']) || word.to_ascii_lowercase().ends_with("nan") {
            return false;
        }
        let truths = &self.cells[TRUTH].labels;
        let others = || truths.iter().filter(|label| !cell::is_missing(label));
        let among_words = others().any(|label| cell::value(&key(label)).is_none());
        let [in_truth, in_predictions] = self.cells.each_ref().map(|cells| cells.labels.iter().any(is_word));
        let is_none = word.eq_ignore_ascii_case("none");
        let is_grade = || in_rank_order(&others().cloned().chain([word.to_owned()]).collect::<Vec<_>>()).is_some();
        // R writes NA for any gap, so NA is a class only if the model tells it from the others.
        let is_told_apart = || {
            let [truth, predicted] = [TRUTH, PREDICTION].map(|side| {
                let cells = &self.cells[side];
                let holds_word = |labels: &Vec<usize>| labels.iter().any(|&label| is_word(&cells.labels[label]));
                self.column(side).map(&cells.of_cell.iter().map(holds_word).collect::<Vec<_>>())
            });
            let count = |pair: (bool, bool)| truth.iter().zip(&predicted).filter(|(a, b)| (**a, **b) == pair).count();
            let (both, missed, false_alarms) = (count((true, true)), count((true, false)), count((false, true)));
            both > 1 && missed + false_alarms > 0 && both * 2 > missed.max(false_alarms)
        };
        let is_in_both =
            in_truth && in_predictions && (is_none || self.columns.origin == Origin::Matrix || is_told_apart());
        scored.iter().any(is_word) || (among_words && (is_in_both || (in_truth && is_none && is_grade())))
    }

    fn merge_spellings(&mut self, scored: &[String], choices: &MeaningChoices, notes: &mut Vec<Note>) {
        // Only among codes such as 401.9 may 250.0 and 250.00 be two.
        let are_codes =
            self.names[TRUTH].iter().flatten().any(|name| cell::value(name).is_some_and(|value| value.fract() != 0.0));
        for side in [TRUTH, PREDICTION].into_iter().filter(|_| !are_codes) {
            self.rename(side, |name| {
                Some(if cell::value(name).is_some() { cell::plain(name) } else { name.to_owned() })
            });
        }
        let mut groups = HashMap::<String, Vec<String>>::default();
        self.all_classes().into_iter().for_each(|name| groups.entry(key(&name)).or_default().push(name));
        groups.retain(|_, names| names.len() > 1 || (are_codes && cell::value(&names[0]).is_some()));
        if groups.is_empty() {
            return;
        }
        let rows = [TRUTH, PREDICTION].map(|side| self.frequencies(side));
        let (mut merged, mut doubtful) = (HashMap::<String, String>::default(), Vec::new());
        for (key, mut names) in groups {
            let is_in = |side: usize, name: &str| rows[side].contains_key(name);
            let is_own_class =
                |name: &&String| (is_in(TRUTH, name) && is_in(PREDICTION, name)) || scored.contains(name);
            // The truth's commonest spelling names the class.
            let frequency = |name: &str| rows.iter().filter_map(|rows| rows.get(name)).sum::<usize>();
            names.sort_by_key(|name| {
                (!is_own_class(&name), !is_in(TRUTH, name), usize::MAX - frequency(name), name.clone())
            });
            let is_number = cell::value(&key).is_some();
            let is_truth_value = is_number && names.iter().any(|name| name.starts_with(char::is_alphabetic));
            let is_obvious = is_truth_value || (is_number && names.iter().all(|name| name.ends_with(char::is_numeric)));
            let own_classes = if is_truth_value { 1 } else { names.iter().filter(is_own_class).count().max(1) };
            if choices.keep_apart && !is_obvious {
                continue;
            }
            let class = if own_classes == 1 && is_number { cell::plain(&names[0]) } else { names[0].clone() };
            doubtful.extend(names[own_classes..].iter().filter(|_| !is_obvious).cloned());
            merged.extend(names[own_classes..].iter().chain(&names[..1]).map(|name| (name.clone(), class.clone())));
        }
        doubtful.sort();
        if let Some(spelling) = doubtful.first() {
            let is_doubtful = |name: &str| doubtful.binary_search_by(|each| each.as_str().cmp(name)).is_ok();
            let mut rows = [TRUTH, PREDICTION].map(|side| self.rows_with(side, is_doubtful)).concat();
            rows.sort_unstable();
            rows.dedup();
            let (class, others) = (merged[spelling].clone(), doubtful.len() - 1);
            notes.push(Note::on(rows, Finding::Merged { spelling: spelling.clone(), class, others }));
        }
        for side in [TRUTH, PREDICTION] {
            self.rename(side, |name| Some(merged.get(name).map_or(name, String::as_str).to_owned()));
        }
    }
}
