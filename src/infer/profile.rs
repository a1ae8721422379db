//! All that is known of one column: what its name says, and what its values look like.

use super::quirks;
use super::values::{CellLabels, Kind, LabelStyle, key, raw_key, thousands_mark};
use super::vocabulary::{Header, IGNORED, LABEL_WORDS, Word, yes_or_no};
use crate::cell;
use crate::read::Sample;
use crate::settings::NamePart;
use foldhash::fast::FixedState;
use foldhash::{HashMap, HashSet};
use std::cell::OnceCell;
use std::hash::BuildHasher;

/// Stands for the labels in a cell: equal where they are the same.
pub type LabelSet = u64;
pub const NO_LABEL: LabelSet = 0;

pub struct Profile<'a> {
    pub column: usize,
    pub name: &'a str,
    pub header: Header,
    /// Its tool's habit, and not its name, says what it is.
    pub is_misnamed: bool,
    /// In joined files, whether it is in the file of true labels.
    pub is_in_truth_file: Option<bool>,
    pub excerpt: Option<Excerpt>,
    pub kind: Kind,
    pub cells: Vec<&'a str>,
    /// NaN where a cell is no number.
    pub numbers: Vec<f64>,
    distinct: OnceCell<usize>,
    keys: OnceCell<Keys>,
}

/// The part of each cell that a profile is of.
#[derive(Clone, Copy, PartialEq)]
pub enum Excerpt {
    Name(NamePart),
    Answer,
}

/// The cells read as labels, which most columns of a wide file never are.
struct Keys {
    rows: Vec<LabelSet>,
    /// How many rows have each label.
    counts: HashMap<String, usize>,
    holds_sets: bool,
    vector_length: Option<usize>,
}

pub fn profiles(sample: &Sample) -> Vec<Profile<'_>> {
    let profile = |(column, name): (usize, &'_ String)| Profile {
        is_in_truth_file: sample.truth_columns.map(|count| column < count),
        ..Profile::new(column, &sample.names[column], Header::of(name), sample.column(column).collect())
    };
    let mut profiles: Vec<_> = sample.names.iter().enumerate().map(profile).collect();
    for &column in &sample.id_columns {
        profiles.get_mut(column).into_iter().for_each(|id| (id.header, id.kind) = (Header::of("id"), Kind::Blank));
    }
    quirks::reread_names(&mut profiles);
    profiles
}

impl<'a> Profile<'a> {
    fn new(column: usize, name: &'a str, header: Header, cells: Vec<&'a str>) -> Self {
        let mark = thousands_mark(cells.iter().copied(), header.has(Word::Count));
        let number = |cell: &&str| match mark {
            Some(mark) => cell::grouped_number(cell.as_bytes(), mark).unwrap_or(f64::NAN),
            None => cell::score(cell.as_bytes()),
        };
        let numbers: Vec<f64> = cells.iter().map(number).collect();
        let kind = Kind::of(&cells, numbers.iter().copied().filter(|value| !value.is_nan()));
        let (distinct, keys) = Default::default();
        Self {
            column,
            name,
            header,
            is_misnamed: false,
            is_in_truth_file: None,
            excerpt: None,
            kind,
            cells,
            numbers,
            distinct,
            keys,
        }
    }

    /// The same column, with only a part of each cell.
    pub fn excerpted(&self, excerpt: Excerpt, part: impl Fn(&'a str) -> &'a str) -> Self {
        let header = if excerpt == Excerpt::Answer { self.header.clone() } else { Header::default() };
        let cells = self.cells.iter().map(|cell| part(cell)).collect();
        Self {
            excerpt: Some(excerpt),
            is_in_truth_file: self.is_in_truth_file,
            ..Self::new(self.column, self.name, header, cells)
        }
    }

    fn keys(&self) -> &Keys {
        self.keys.get_or_init(|| {
            let (mut numbers, mut texts) = (HashMap::<&str, usize>::default(), Vec::new());
            let number = |&cell: &&'a str| {
                *numbers.entry(cell).or_insert_with(|| {
                    texts.push(cell);
                    texts.len() - 1
                })
            };
            let cell_of_row: Vec<usize> = self.cells.iter().map(number).collect();
            let [style, _] = LabelStyle::of([&texts, &[]], self.is_numeric().then_some(false));
            let cells = CellLabels::read(&texts, style, &[]);
            let is_label = |label: &str| {
                (!cell::is_missing(label) && label != IGNORED)
                    || label.eq_ignore_ascii_case("none")
                    || (label == "-" && texts.contains(&"+"))
            };
            let keys: Vec<Option<String>> =
                cells.labels.iter().map(|label| is_label(label).then(|| key(label))).collect();
            let keys_of = |cell: usize| cells.of_cell[cell].iter().filter_map(|&label| keys[label].as_ref());
            let set =
                |cell| keys_of(cell).fold(NO_LABEL, |set, key| set.wrapping_add(FixedState::default().hash_one(key)));
            let (sets, mut rows): (Vec<LabelSet>, _) = ((0..texts.len()).map(set).collect(), vec![0; texts.len()]);
            cell_of_row.iter().for_each(|&cell| rows[cell] += 1);
            let mut counts = HashMap::default();
            for (cell, rows) in rows.into_iter().enumerate() {
                keys_of(cell).for_each(|key| *counts.entry(key.clone()).or_default() += rows);
            }
            let holds_sets = cells.of_cell.iter().any(|labels| labels.len() > 1);
            Keys {
                rows: cell_of_row.iter().map(|&cell| sets[cell]).collect(),
                counts,
                holds_sets,
                vector_length: cells.is_vector.then_some(cells.labels.len()),
            }
        })
    }

    pub fn rows(&self) -> &[LabelSet] {
        &self.keys().rows
    }

    /// The key of each label, and its number of rows.
    pub fn classes(&self) -> &HashMap<String, usize> {
        &self.keys().counts
    }

    pub fn class_count(&self) -> usize {
        self.classes().len()
    }

    pub fn has_class(&self, key: &str) -> bool {
        self.classes().contains_key(key)
    }

    pub fn holds_sets(&self) -> bool {
        self.keys().holds_sets
    }

    /// `None` unless the cells are 0/1 vectors.
    pub fn vector_length(&self) -> Option<usize> {
        self.keys().vector_length
    }

    pub fn is_called_score(&self) -> bool {
        self.header.any(&[Word::Score, Word::Confidence])
    }

    /// Whether true or predicted.
    pub fn is_called_labels(&self) -> bool {
        self.header.any(LABEL_WORDS) || self.header.any(&[Word::Truth, Word::Prediction])
    }

    /// As `fraud` and `fraud_probability` do.
    pub fn shares_stem(&self, other: &Profile) -> bool {
        !self.header.stem.is_empty() && self.header.stem == other.header.stem
    }

    pub fn row_count(&self) -> usize {
        self.cells.len()
    }

    pub fn distinct(&self) -> usize {
        let filled = self.cells.iter().copied().filter(|cell| !cell.is_empty());
        *self.distinct.get_or_init(|| filled.collect::<HashSet<_>>().len())
    }

    pub fn is_constant(&self) -> bool {
        self.cells.iter().all(|cell| *cell == self.cells[0])
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Whole | Kind::Fraction)
    }

    pub fn is_fraction(&self) -> bool {
        self.kind == Kind::Fraction
    }

    /// Its values come in steps and recur, as classes do.
    pub fn is_discrete(&self) -> bool {
        matches!(self.kind, Kind::Whole | Kind::Text | Kind::Lists) && !self.is_unique() && !self.is_prose()
    }

    /// Long cells that seldom recur.
    pub fn is_prose(&self) -> bool {
        let is_long = |cell: &&&str| cell.chars().count() > 30 || cell.matches(' ').count() > 3;
        self.kind == Kind::Text
            && self.distinct() * 3 > self.row_count() * 2
            && self.cells.iter().filter(is_long).count() * 2 > self.row_count()
    }

    /// Numbers or yes and no, which unrelated columns have in common too.
    pub fn has_ordinary_values(&self) -> bool {
        self.is_numeric() || self.is_yes_or_no()
    }

    pub fn is_yes_or_no(&self) -> bool {
        match self.kind {
            Kind::Whole => self.values().all(|value| value.abs() <= 1.0),
            Kind::Text => {
                self.distinct() <= 4
                    && self.cells.iter().all(|cell| cell::is_missing(cell) || yes_or_no(&raw_key(cell)).is_some())
            }
            _ => false,
        }
    }

    /// Nearly every row has a value of its own, as ids and free text do.
    pub fn is_unique(&self) -> bool {
        let rows = self.cells.len();
        matches!(self.kind, Kind::Whole | Kind::Text) && rows > 5 && self.distinct() * 20 > rows * 19
    }

    /// It counts the rows off.
    pub fn is_row_number(&self) -> bool {
        self.kind == Kind::Whole
            && self.numbers.len() > 2
            && self.numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0)
    }

    /// The finite numbers.
    pub fn values(&self) -> impl Iterator<Item = f64> + Clone {
        self.numbers.iter().copied().filter(|value| value.is_finite())
    }

    pub fn mean(&self) -> f64 {
        self.values().sum::<f64>() / self.values().count() as f64
    }

    /// The likelier of two classes has at least half the probability.
    pub fn could_be_binary_confidence(&self) -> bool {
        self.values().all(|value| value >= 0.5)
    }

    pub fn is_within_unit(&self) -> bool {
        self.is_numeric() && self.values().all(|value| (0.0..=1.0).contains(&value))
    }

    /// The scores in each cell of a column of vectors; none where it has no numbers.
    pub fn vectors(&self) -> impl Iterator<Item = Vec<f64>> {
        self.cells.iter().map(|cell| {
            let mut values = Vec::new();
            if cell::numbers(cell.as_bytes(), &mut values) { values } else { Vec::new() }
        })
    }
}
