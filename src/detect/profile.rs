//! What a column's values look like, and how two columns relate.

use super::header::Header;
use super::words::Word;
use crate::spelling;
use crate::table::{Sample, cell};
use foldhash::{HashMap, HashSet};
use std::cell::OnceCell;

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    Blank,
    Whole,
    Fraction,
    Text,
    /// Lists of labels, or of 0s and 1s.
    Lists,
    /// Lists of this many scores.
    Vectors(usize),
    /// A score for each of these names.
    Named(Vec<String>),
}

pub struct Profile<'a> {
    pub column: usize,
    pub name: &'a str,
    pub header: Header,
    pub kind: Kind,
    cells: Vec<&'a str>,
    /// NaN where a cell is no number.
    pub numbers: Vec<f64>,
    labels: OnceCell<Labels>,
}

/// The cells read as labels, which most columns of a wide file never are.
struct Labels {
    /// Each row's keys; none where it is blank.
    rows: Vec<Vec<String>>,
    vocabulary: HashSet<String>,
}

pub fn profiles(sample: &Sample) -> Vec<Profile<'_>> {
    let profile = |(column, name): (usize, _)| {
        let mut header = Header::of(name);
        match sample.truth_columns {
            Some(truth_columns) if column < truth_columns => header.swap(Word::Prediction, Word::Filler),
            Some(_) if !header.has(Word::Id) || header.any(&[Word::Label, Word::Domain]) => {
                header.swap(Word::Truth, Word::Prediction)
            }
            _ => {}
        }
        let cells: Vec<&str> = sample.column(column).collect();
        let number = |cell: &&str| cell::number(cell.as_bytes()).unwrap_or(f64::NAN);
        let numbers: Vec<f64> = cells.iter().map(number).collect();
        Profile { column, name, header, kind: kind(&cells, &numbers), cells, numbers, labels: OnceCell::new() }
    };
    sample.names.iter().map(String::as_str).enumerate().map(profile).collect()
}

fn kind(cells: &[&str], numbers: &[f64]) -> Kind {
    let filled: Vec<&str> = cells.iter().copied().filter(|cell| !cell::is_missing(cell)).collect();
    let most = |count: usize| count * 10 >= filled.len() * 7;
    let numeric = || numbers.iter().filter(|value| !value.is_nan());
    let bracketed = filled.iter().filter(|cell| cell::unwrap_call(cell).ends_with([']', ')', '}'])).count();
    if filled.is_empty() {
        return Kind::Blank;
    } else if most(numeric().count()) && (bracketed == 0 || numeric().count() == filled.len()) {
        return if numeric().all(|value| value.fract() == 0.0) { Kind::Whole } else { Kind::Fraction };
    }
    let mut values = Vec::new();
    let lengths = filled.iter().filter_map(|cell| {
        let before = values.len();
        cell::numbers(cell.as_bytes(), &mut values).then_some(values.len() - before)
    });
    let lengths: Vec<usize> = lengths.collect();
    if most(lengths.len()) && values.iter().any(|value| value.fract() != 0.0) {
        let length = lengths[lengths.len() / 2];
        let even = length > 1 && most(lengths.iter().filter(|&&each| each == length).count());
        return if even && lengths.iter().all(|&each| each <= length) { Kind::Vectors(length) } else { Kind::Blank };
    }
    let named: Vec<_> =
        filled.iter().take_while(|_| most(bracketed)).filter_map(|cell| cell::named_numbers(cell)).collect();
    if most(named.len()) && named.iter().flatten().any(|(_, value)| value.fract() != 0.0) {
        let names: HashSet<&str> = named.iter().flatten().map(|(name, _)| *name).collect();
        // Only the top few, if the names differ from row to row: not enough for a curve.
        let complete = named[0].len() == names.len() && names.len() > 1;
        return if complete {
            Kind::Named(named[0].iter().map(|(name, _)| (*name).to_owned()).collect())
        } else {
            Kind::Blank
        };
    }
    if most(filled.iter().take_while(|_| most(bracketed)).filter(|cell| cell::items(cell).is_some()).count()) {
        Kind::Lists
    } else {
        Kind::Text
    }
}

impl Profile<'_> {
    fn labels(&self) -> &Labels {
        self.labels.get_or_init(|| {
            let short = || self.cells.iter().copied().filter(|cell| cell.len() < 400);
            let separator = spelling::list_separator(short().take_while(|_| self.kind == Kind::Text));
            let mut known = HashMap::<&str, Vec<String>>::default();
            let keys = |cell: &str| {
                let items = cell::items(cell).or(separator.map(|separator| cell.split(separator).collect()));
                let is_label = |item: &&str| !cell::is_missing(item) || item.eq_ignore_ascii_case("none");
                items.unwrap_or(vec![cell]).into_iter().filter(is_label).map(spelling::raw_key).collect()
            };
            let rows: Vec<_> =
                self.cells.iter().map(|cell| known.entry(cell).or_insert_with(|| keys(cell)).clone()).collect();
            Labels { rows, vocabulary: known.into_values().flatten().collect() }
        })
    }

    pub fn vocabulary(&self) -> &HashSet<String> {
        &self.labels().vocabulary
    }

    pub fn rows(&self) -> &[Vec<String>] {
        &self.labels().rows
    }

    pub fn distinct(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).collect::<HashSet<_>>().len()
    }

    pub fn is_constant(&self) -> bool {
        self.cells.iter().all(|cell| *cell == self.cells[0])
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Whole | Kind::Fraction)
    }

    pub fn holds_sets(&self) -> bool {
        self.kind == Kind::Lists || self.rows().iter().any(|keys| keys.len() > 1)
    }

    pub fn is_zero_or_one(&self) -> bool {
        match self.kind {
            Kind::Whole => self.values().all(|value| value.abs() <= 1.0),
            Kind::Text => self
                .cells
                .iter()
                .all(|cell| ["true", "false", "yes", "no", ""].iter().any(|word| word.eq_ignore_ascii_case(cell))),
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

    pub fn values(&self) -> impl Iterator<Item = f64> + Clone {
        self.numbers.iter().copied().filter(|value| !value.is_nan())
    }

    pub fn is_within_unit(&self) -> bool {
        self.is_numeric() && self.values().all(|value| (0.0..=1.0).contains(&value))
    }

    /// The scores in each cell of a column of vectors.
    pub fn vectors(&self) -> impl Iterator<Item = Vec<f64>> {
        self.cells.iter().filter_map(|cell| {
            let mut values = Vec::new();
            (cell::numbers(cell.as_bytes(), &mut values) && !values.is_empty()).then_some(values)
        })
    }

    /// How closely this column's numbers go with the first of `labels`, from 0 to 1.
    pub fn correlation(&self, labels: &Self) -> f64 {
        let first = labels.rows().iter().find(|keys| !keys.is_empty());
        let rows = self.numbers.iter().zip(labels.rows()).filter(|(value, _)| !value.is_nan());
        let pairs = rows.map(|(&value, keys)| (value, f64::from(u8::from(Some(keys) == first))));
        let [x, y, both, _] = moments(&pairs.collect::<Vec<_>>());
        (both.abs() / (x * y).sqrt()).max(0.0)
    }

    /// Whether one cut of this column's numbers gives the two labels of `labels`.
    pub fn separates(&self, labels: &Self) -> bool {
        let mut ranges = HashMap::<&[String], (f64, f64)>::default();
        for (keys, &value) in
            labels.rows().iter().zip(&self.numbers).filter(|(keys, value)| !keys.is_empty() && !value.is_nan())
        {
            let range = ranges.entry(keys).or_insert((value, value));
            *range = (range.0.min(value), range.1.max(value));
        }
        matches!(ranges.into_values().collect::<Vec<_>>()[..], [a, b] if a.1 <= b.0 || b.1 <= a.0)
    }
}

/// How a column of predictions would fit a column of truths.
#[derive(Debug, Clone, Copy, Default)]
pub struct Fit {
    /// They draw on the same labels, or on the same range of values.
    pub shared: bool,
    /// Beyond chance: Cohen's kappa, or the correlation of continuous values.
    pub agreement: f64,
}

pub fn fit(truth: &Profile, prediction: &Profile) -> Fit {
    let by_labels = fit_labels(truth, prediction);
    let continuous =
        truth.is_numeric() && prediction.is_numeric() && prediction.distinct() > 2 * truth.vocabulary().len().min(10);
    let could_be_score = truth.vocabulary().len() <= 2 || (prediction.is_within_unit() && !truth.is_within_unit());
    if by_labels.shared && by_labels.agreement > 0.1 || !continuous || could_be_score {
        by_labels
    } else {
        fit_values(truth, prediction)
    }
}

fn fit_labels(truth: &Profile, prediction: &Profile) -> Fit {
    let covered = |by: &Profile, of: &Profile| {
        let keys = || of.rows().iter().flatten();
        keys().filter(|key| by.vocabulary().contains(*key)).count() as f64 / keys().count().max(1) as f64
    };
    let (forth, back) = (covered(truth, prediction), covered(prediction, truth));
    let rows = truth.cells.len() as f64;
    let same = truth.rows().iter().zip(prediction.rows()).filter(|(a, b)| a == b).count() as f64 / rows;
    let mut counts = HashMap::<&[String], f64>::default();
    truth.rows().iter().for_each(|keys| *counts.entry(keys).or_default() += 1.0);
    let chance = prediction.rows().iter().filter_map(|keys| counts.get(&keys[..])).sum::<f64>() / (rows * rows);
    let agreement = if chance < 1.0 { (same - chance) / (1.0 - chance) } else { 0.0 };
    Fit { shared: (forth > 0.6 && back > 0.4) || agreement > 0.25 && forth > 0.3, agreement }
}

fn fit_values(truth: &Profile, prediction: &Profile) -> Fit {
    let pairs = truth.numbers.iter().zip(&prediction.numbers).map(|(&x, &y)| (x, y));
    let [x, y, both, gap] = moments(&pairs.filter(|(x, y)| !(x + y).is_nan()).collect::<Vec<_>>());
    // Lin's concordance, which unlike correlation needs the two on one scale.
    let agreement = 2.0 * both / (x + y + gap * gap);
    Fit { shared: agreement > 0.25, agreement: if agreement.is_nan() { 0.0 } else { agreement } }
}

/// The two variances, the covariance, and the gap between the means.
fn moments(pairs: &[(f64, f64)]) -> [f64; 4] {
    let mean = |of: &dyn Fn(f64, f64) -> f64| pairs.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / pairs.len() as f64;
    let (a, b) = (mean(&|x, _| x), mean(&|_, y| y));
    [mean(&|x, _| (x - a).powi(2)), mean(&|_, y| (y - b).powi(2)), mean(&|x, y| (x - a) * (y - b)), a - b]
}
