//! All that is known of one column: what its name says, and what its values look like.

use super::claim;
use super::header::Header;
use super::kind::Kind;
use super::words::{LABEL_WORDS, Word};
use crate::cell;
use crate::read::Sample;
use crate::spelling;
use foldhash::{HashMap, HashSet};
use std::cell::OnceCell;

/// A longer cell is prose, and no evidence of how lists of labels are written.
const LONGEST_LIST: usize = 400;

pub struct Profile<'a> {
    pub column: usize,
    pub name: &'a str,
    pub header: Header,
    pub kind: Kind,
    cells: Vec<&'a str>,
    /// NaN where a cell is no number.
    pub numbers: Vec<f64>,
    distinct: OnceCell<usize>,
    labels: OnceCell<Labels>,
}

/// The cells read as labels, which most columns of a wide file never are.
struct Labels {
    /// Each row's keys; none where it is blank.
    rows: Vec<Vec<String>>,
    vocabulary: HashSet<String>,
}

pub fn profiles(sample: &Sample) -> Vec<Profile<'_>> {
    let mut profiles: Vec<_> = (0..sample.names.len()).map(|column| Profile::new(sample, column)).collect();
    settle_double_meanings(&mut profiles);
    profiles
}

/// Some words for the truth mean another thing in some tables.
fn settle_double_meanings(profiles: &mut [Profile]) {
    let has_prediction = profiles.iter().any(|each| each.is_called_prediction() && !each.is_called_score());
    // A bare `expected` beside `actual` may as well be what the model expected.
    let is_wanted = |each: &&Profile| each.header.has(Word::Wanted) && !each.name.eq_ignore_ascii_case("expected");
    let wanted = profiles.iter().find(is_wanted).map(|wanted| (wanted.header.stem.clone(), wanted.is_fraction()));
    let is_its_counterpart = |each: &Profile| wanted == Some((each.header.stem.clone(), each.is_fraction()));
    for profile in profiles.iter_mut().filter(|each| each.header.has(Word::Truth)) {
        if profile.header.has(Word::Actual) && is_its_counterpart(profile) && !has_prediction {
            profile.header.swap(Word::Truth, Word::Prediction);
        } else if profile.name.eq_ignore_ascii_case("obs") && profile.is_row_number() && profile.is_unique() {
            // Short for "observation", and not for "observed".
            profile.header.swap(Word::Truth, Word::Id);
        }
    }
}

/// In joined files, the file that a column comes from says more than its name.
fn header_in(sample: &Sample, column: usize) -> Header {
    let mut header = Header::of(&sample.names[column]);
    let is_id = header.has(Word::Id) && !header.any(LABEL_WORDS);
    match sample.truth_columns {
        Some(truth_columns) if column < truth_columns => header.swap(Word::Prediction, Word::Filler),
        Some(_) if !is_id => header.swap(Word::Truth, Word::Prediction),
        _ => {}
    }
    header
}

impl<'a> Profile<'a> {
    fn new(sample: &'a Sample, column: usize) -> Self {
        let cells: Vec<&str> = sample.column(column).collect();
        let numbers: Vec<f64> = cells.iter().map(|cell| cell::number(cell.as_bytes()).unwrap_or(f64::NAN)).collect();
        let kind = Kind::of(&cells, numbers.iter().copied().filter(|value| !value.is_nan()));
        let (name, header) = (&sample.names[column], header_in(sample, column));
        Self { column, name, header, kind, cells, numbers, distinct: OnceCell::new(), labels: OnceCell::new() }
    }

    pub fn truth_claim(&self) -> f64 {
        claim::to_truth(&self.header)
    }

    pub fn prediction_claim(&self) -> f64 {
        claim::to_prediction(&self.header)
    }

    /// By a word such as `predicted`, or by a model's name.
    pub fn is_called_prediction(&self) -> bool {
        self.prediction_claim() >= claim::MODEL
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

    fn labels(&self) -> &Labels {
        self.labels.get_or_init(|| {
            let short = || self.cells.iter().copied().filter(|cell| cell.len() < LONGEST_LIST);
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

    pub fn has_class(&self, key: &str) -> bool {
        self.vocabulary().contains(key)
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
        !self.is_fraction() && !self.is_unique()
    }

    /// Numbers or yes and no, which unrelated columns have in common too.
    pub fn has_ordinary_values(&self) -> bool {
        self.is_numeric() || self.is_zero_or_one()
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

    /// The scores in each cell of a column of vectors.
    pub fn vectors(&self) -> impl Iterator<Item = Vec<f64>> {
        self.cells.iter().filter_map(|cell| {
            let mut values = Vec::new();
            (cell::numbers(cell.as_bytes(), &mut values) && !values.is_empty()).then_some(values)
        })
    }
}

impl crate::settings::Roles {
    /// The columns that have no role.
    pub(super) fn unused<'a>(&self, profiles: &'a [Profile<'a>]) -> Vec<&'a Profile<'a>> {
        let used: foldhash::HashSet<usize> = self.columns().into_iter().collect();
        profiles.iter().filter(|profile| !used.contains(&profile.column)).collect()
    }
}
