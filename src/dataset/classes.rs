//! Which class each label is: spellings merged, missing words set aside, and the user's names applied.

use super::cell_labels::Cells;
use super::notes::Notes;
use super::{Columns, MeaningChoices, TextColumn};
use crate::cell;
use crate::problem::Finding;
use crate::spelling;
use foldhash::{HashMap, HashSet};

pub const TRUTH: usize = 0;
pub const PREDICTION: usize = 1;

/// The class of every label in the truth and in the prediction, by name; `None` for a missing value.
pub struct Naming<'a> {
    pub cells: &'a [Cells; 2],
    pub columns: [&'a TextColumn; 2],
    pub names: [Vec<Option<String>>; 2],
}

impl<'a> Naming<'a> {
    /// `scored` are the names in the scores' headers, which show that a spelling is a class.
    pub fn new(
        columns: &'a Columns,
        cells: &'a [Cells; 2],
        scored: &[String],
        meaning: &MeaningChoices,
        notes: &mut Notes,
    ) -> Self {
        let names = cells.each_ref().map(|cells| cells.labels.iter().cloned().map(Some).collect());
        let mut naming = Self { cells, columns: [&columns.truth, &columns.prediction], names };
        naming.set_missing_aside(scored, meaning);
        naming.merge_spellings(scored, meaning, notes);
        naming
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

    /// The class in a cell that holds one label.
    pub fn class_of(&self, side: usize, spelling: usize) -> Option<&str> {
        self.names[side][*self.cells[side].of_spelling[spelling].first()?].as_deref()
    }

    pub fn rows_with(&self, side: usize, is_wanted: impl Fn(usize) -> bool) -> Vec<u32> {
        self.columns[side]
            .rows_where(|spelling| self.cells[side].of_spelling[spelling].iter().any(|&label| is_wanted(label)))
    }

    fn set_missing_aside(&mut self, scored: &[String], meaning: &MeaningChoices) {
        let is_text = |label: &String| !cell::is_missing(label) && spelling::value(&spelling::key(label)).is_none();
        let among_words = self.cells[TRUTH].labels.iter().any(is_text);
        let is_class = |word: &str| {
            let stands_in = |side: usize| self.cells[side].labels.iter().any(|label| label.eq_ignore_ascii_case(word));
            let in_both = stands_in(TRUTH) && stands_in(PREDICTION);
            let is_none = word.eq_ignore_ascii_case("none");
            // R writes NA for any gap, so NA is a class only if the model tells it from the others.
            let is_told_apart = || {
                let is_word = [TRUTH, PREDICTION].map(|side| {
                    let cells = &self.cells[side];
                    let holds_word = |labels: &Vec<usize>| {
                        labels.iter().any(|&label| cells.labels[label].eq_ignore_ascii_case(word))
                    };
                    self.columns[side].map(&cells.of_spelling.iter().map(holds_word).collect::<Vec<_>>())
                });
                let count = |test: fn(bool, bool) -> bool| {
                    is_word[0].iter().zip(&is_word[1]).filter(|(a, b)| test(**a, **b)).count()
                };
                let (both, missed, false_alarms) = (count(|a, b| a && b), count(|a, b| a && !b), count(|a, b| b && !a));
                both > 1 && missed + false_alarms > 0 && both * 2 > missed.max(false_alarms)
            };
            let could_be = !word.is_empty()
                && !word.starts_with(['#', '<', '(', '（'])
                && !word.to_ascii_lowercase().ends_with("nan");
            let has_score = scored.iter().any(|name| name.eq_ignore_ascii_case(word));
            let is_shown = has_score
                || (among_words && in_both && (is_none || self.columns[TRUTH].titles[0].is_empty() || is_told_apart()));
            (!word.is_empty() && meaning.not_missing.iter().any(|kept| kept == word)) || (could_be && is_shown)
        };
        let is_missing = |label: &String| cell::is_missing(label) && !is_class(label);
        let missing = self.cells.each_ref().map(|cells| cells.labels.iter().map(is_missing).collect::<Vec<_>>());
        for (names, missing) in self.names.iter_mut().zip(missing) {
            names.iter_mut().zip(missing).filter(|(_, missing)| *missing).for_each(|(name, _)| *name = None);
        }
    }

    fn merge_spellings(&mut self, scored: &[String], meaning: &MeaningChoices, notes: &mut Notes) {
        let in_side =
            [TRUTH, PREDICTION].map(|side| self.classes(side).into_iter().map(String::from).collect::<HashSet<_>>());
        let mut groups = HashMap::<String, Vec<String>>::default();
        self.all_classes().into_iter().for_each(|name| groups.entry(spelling::key(&name)).or_default().push(name));
        groups.retain(|_, names| names.len() > 1);
        if groups.is_empty() {
            return;
        }
        let frequencies = self.frequencies();
        let (mut merged, mut doubtful) = (HashMap::<String, String>::default(), Vec::new());
        for (key, mut names) in groups {
            let is_own_class =
                |name: &&String| in_side.iter().all(|side| side.contains(*name)) || scored.contains(name);
            // The truth's commonest spelling names the class.
            names.sort_by_key(|name| {
                (
                    !is_own_class(&name),
                    !in_side[TRUTH].contains(name),
                    usize::MAX - frequencies.get(name.as_str()).unwrap_or(&0),
                    name.clone(),
                )
            });
            let is_truth_value =
                names.iter().any(|name| name.starts_with(char::is_alphabetic)) && spelling::value(&key).is_some();
            let is_obvious = is_truth_value
                || (spelling::value(&key).is_some()
                    && names
                        .iter()
                        .all(|name| name.len() > 1 && name.ends_with(|c: char| c.is_numeric()) || *name == key));
            let own_classes = if is_truth_value { 1 } else { names.iter().filter(is_own_class).count().max(1) };
            if meaning.keep_apart && !is_obvious {
                continue;
            }
            for name in &names[own_classes..] {
                merged.insert(name.clone(), names[0].clone());
                doubtful.extend((!is_obvious).then(|| name.clone()));
            }
        }
        doubtful.sort();
        if let Some(spelling) = doubtful.first() {
            let is_doubtful = |side: usize, label: usize| {
                self.names[side][label].as_ref().is_some_and(|name| doubtful.binary_search(name).is_ok())
            };
            let mut rows =
                [TRUTH, PREDICTION].map(|side| self.rows_with(side, |label| is_doubtful(side, label))).concat();
            rows.sort();
            rows.dedup();
            notes.on_rows(
                Finding::Merged {
                    spelling: spelling.clone(),
                    class: merged[spelling].clone(),
                    others: doubtful.len() - 1,
                },
                rows,
            );
        }
        for side in [TRUTH, PREDICTION] {
            self.rename(side, |name| Some(merged.get(name).map_or(name, String::as_str).to_owned()));
        }
    }

    /// How many rows of either column name each class.
    fn frequencies(&self) -> HashMap<&str, usize> {
        let mut rows = HashMap::default();
        for side in [TRUTH, PREDICTION] {
            for (labels, count) in self.cells[side].of_spelling.iter().zip(self.columns[side].frequencies()) {
                labels
                    .iter()
                    .filter_map(|&label| self.names[side][label].as_deref())
                    .for_each(|name| *rows.entry(name).or_default() += count);
            }
        }
        rows
    }

    /// Points out classes that are probably not what they seem.
    pub fn note_oddities(&self, meaning: &MeaningChoices, notes: &mut Notes) {
        let [truths, predicted] = [TRUTH, PREDICTION].map(|side| self.classes(side));
        let [is_true, is_predicted] = [&truths, &predicted].map(|names| names.iter().copied().collect::<HashSet<_>>());
        let rows_of =
            |side: usize, class: &str| self.rows_with(side, |label| self.names[side][label].as_deref() == Some(class));
        if let Some(class) = truths.iter().chain(&predicted).find(|name| name.contains('\u{fffd}')) {
            notes.on_file(Finding::Undecodable { class: (*class).to_owned() });
        }
        let is_negative = |name: &str| spelling::value(name).is_some_and(|value| value < 0.0);
        if !predicted.is_empty() && !predicted.iter().any(|name| is_negative(name)) && truths.len() > 2 {
            for class in truths.iter().filter(|name| is_negative(name)).take(2) {
                notes.on_rows(Finding::NegativeTruth { class: (*class).to_owned() }, rows_of(TRUTH, class));
            }
        }
        let keys: Vec<(String, &str)> = truths
            .iter()
            .filter(|name| is_predicted.contains(*name))
            .map(|name| (spelling::key(name), *name))
            .collect();
        let lone = predicted.iter().filter(|name| !is_true.contains(*name)).map(|name| (PREDICTION, *name));
        let lone = lone.chain(truths.iter().filter(|name| !is_predicted.contains(*name)).map(|name| (TRUTH, *name)));
        let near_misses = lone.take(200).filter(|_| !meaning.keep_apart).filter_map(|(side, name)| {
            let own = spelling::key(name);
            let mut near = keys.iter().filter(|(key, _)| is_near(&own, key, side == PREDICTION));
            near.next().filter(|_| near.next().is_none()).map(|(_, class)| (side, name, *class))
        });
        for (side, name, class) in near_misses.take(3) {
            notes
                .on_rows(Finding::NearMiss { spelling: name.to_owned(), class: class.to_owned() }, rows_of(side, name));
        }
    }
}

/// Whether `stray` is `class` with one slip of the hand or, as a language model may answer, with words around it.
fn is_near(stray: &str, class: &str, is_answer: bool) -> bool {
    let (a, b): (Vec<char>, Vec<char>) = (stray.chars().collect(), class.chars().collect());
    let lead = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    let trail = a[lead..].iter().rev().zip(b[lead..].iter().rev()).take_while(|(a, b)| a == b).count();
    let (extra, lacking) = (&a[lead..a.len() - trail], &b[lead..b.len() - trail]);
    let is_slip = (extra.len() <= 1 && lacking.len() <= 1) || (extra.len() == 2 && extra.iter().rev().eq(lacking));
    let is_numbered = extra.iter().chain(lacking).any(|c| c.is_numeric());
    let is_in_sentence = (stray.split(' ').count() > 2 || stray.contains(':'))
        && stray.split(|c: char| !c.is_alphanumeric()).any(|word| word == class);
    (is_slip && !is_numbered && b.len() > 4 && class.is_ascii() && !class.contains(' '))
        || (is_answer && is_in_sentence)
}
