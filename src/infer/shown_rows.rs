//! Which rows count, unless the user says otherwise: the held-out ones, and those of one model.

use super::profile::Profile;
use super::values::{Kind, key};
use super::vocabulary::{Header, Word, word_spans, yes_or_no};
use super::weights::FEW_ROWS;
use crate::problem::{Finding, Obstacle, Question};
use crate::settings::{Answer, Filter, GroupBy};

const MOST_DECIDING: usize = 3;

/// The values of one column, or the files, in the order met.
pub struct Groups {
    pub by: GroupBy,
    pub name: String,
    /// Each with its number of rows that have a truth.
    pub values: Vec<(String, u64)>,
    /// For each value, how many of its rows are of each true class. Sets of labels count as one class.
    pub supports: Vec<Vec<u64>>,
}

/// The columns that may decide it, and so are loaded with the labels. In a sorted file they may begin with one value.
pub fn deciding_columns<'a>(unused: impl Iterator<Item = &'a Profile<'a>>) -> Vec<usize> {
    let unused: Vec<&Profile> = unused.collect();
    let id = unused.iter().find(|each| each.header.has(Word::Id) && !each.is_unique() && each.distinct() > FEW_ROWS);
    let may_decide = |each: &&Profile| {
        let header = &each.header;
        let names_a_split = |cell: &&str| {
            cell.len() < 30 && Header::of(cell).any(&[Word::Training, Word::Development, Word::Test, Word::Validation])
        };
        let is_split =
            || each.kind == Kind::Text && each.distinct() <= 12 && each.cells.iter().step_by(7).any(names_a_split);
        let is_run = header.all_known && header.any(&[Word::Method, Word::Epoch]) && !each.is_called_labels();
        // A class may be called `test`.
        let is_labels = header.any(&[Word::Truth, Word::Prediction]) && !header.has(Word::Split);
        each.is_discrete()
            && !is_labels
            && (is_split()
                || is_run
                || id.is_some_and(|id| repeats_each(id, each))
                || (is_split_flag(header) && each.is_yes_or_no()))
    };
    unused.iter().copied().filter(may_decide).take(MOST_DECIDING).map(|each| each.column).collect()
}

/// Whether every id stands once under each value of `column`, whatever that is called.
fn repeats_each(id: &Profile, column: &Profile) -> bool {
    id.distinct() * column.distinct() == id.row_count()
        && id.cells.iter().zip(&column.cells).collect::<foldhash::HashSet<_>>().len() == id.row_count()
}

/// `is_train`, `test`
fn is_split_flag(header: &Header) -> bool {
    header.all_known
        && header.any(&[Word::Training, Word::Validation, Word::Test])
        && !header.any(&[Word::Output, Word::Domain, Word::Label])
}

impl Groups {
    /// A column with more says something else.
    pub const MOST_VALUES: usize = 200;

    /// The value of the rows that are wanted, if other splits stand beside them.
    fn held_out(&self) -> Option<&(String, u64)> {
        let header = Header::of(&self.name);
        if is_split_flag(&header)
            && self.values.iter().all(|(value, _)| value.is_empty() || yes_or_no(&key(value)).is_some())
        {
            let wanted = self.values.iter().find(|(value, _)| yes_or_no(&key(value)) == Some(!header.is_training()))?;
            // Most of a model's answers are `valid`, but few rows are held out.
            let is_minor = wanted.1 * 5 <= self.rows() * 3;
            return (self.values.len() > 1 && (is_minor || !header.has(Word::Validation))).then_some(wanted);
        }
        let splits =
            || self.values.iter().filter(|(value, _)| !value.is_empty()).map(|each| (each, Header::of(&each.0)));
        let has = |word: Word| splits().any(|(_, value)| value.has(word));
        let names_held_out = has(Word::Test) || has(Word::Validation);
        // `train` is also a vehicle, and `primary` a tumour.
        let has_training =
            splits().any(|(_, value)| value.is_training()) && (names_held_out || header.has(Word::Split));
        let is_split =
            has_training || (has(Word::Development) && names_held_out) || (has(Word::Test) && has(Word::Validation));
        // The test rows, and else the first held-out group.
        let rank = |value: &Header| Some(value.rank_as_split()).filter(|&rank| rank != 2).unwrap_or(1);
        let (wanted, value) = splits().min_by_key(|(_, value)| rank(value))?;
        (is_split && splits().any(|(_, other)| other.rank_as_split() > rank(&value))).then_some(wanted)
    }

    /// A 0/1 column called just `test` may be a feature, and a split that is mostly blank may be written once for each block.
    fn is_doubtful_split(&self) -> bool {
        let header = Header::of(&self.name);
        let is_bare_flag = is_split_flag(&header) && !header.is_training() && word_spans(&self.name).len() == 1;
        let blank = self.values.iter().find(|(value, _)| value.is_empty()).map_or(0, |(_, rows)| *rows);
        blank * 2 > self.rows()
            || (is_bare_flag && self.values.iter().any(|(value, _)| yes_or_no(&key(value)).is_some()))
    }

    fn rows(&self) -> u64 {
        self.values.iter().map(|(_, rows)| rows).sum()
    }

    fn is_even(&self) -> bool {
        let is_as_large = |pair: &[(String, u64)]| pair[0].1.abs_diff(pair[1].1) * 50 <= pair[0].1;
        self.values.len() > 1
            && self.values.windows(2).all(is_as_large)
            && self.values.iter().all(|(_, rows)| *rows > 3)
    }

    /// Whether each value has the same rows again, as far as their true classes tell.
    fn repeats_rows(&self) -> bool {
        let differing = |pair: &[Vec<u64>]| pair[0].iter().zip(&pair[1]).map(|(a, b)| a.abs_diff(*b)).sum::<u64>();
        self.is_even() && self.supports.windows(2).all(|pair| differing(pair) * 50 <= self.values[0].1)
    }

    fn names_models(&self) -> bool {
        let named = self.values.iter().filter(|(value, _)| Header::of(value).has(Word::Model)).count();
        self.values.len() > 1 && named * 2 > self.values.len()
    }

    fn filter(&self, (value, _): &(String, u64)) -> Filter {
        Filter { by: self.by, value: value.clone() }
    }
}

/// The filters, each with the finding that tells of it.
pub fn default_filters<'a>(all: impl Iterator<Item = &'a Groups>) -> Result<Vec<(Filter, Finding)>, Obstacle> {
    let (mut filters, mut doubt) = (Vec::new(), None);
    for groups in all.filter(|groups| groups.values.len() <= Groups::MOST_VALUES) {
        let (header, column) =
            (Header::of(&groups.name), if let GroupBy::Column(column) = groups.by { Some(column) } else { None });
        let (first, last) = (groups.values.first(), groups.values.last());
        if let Some(wanted) = groups.held_out() {
            if groups.is_doubtful_split() {
                doubt = Some((groups, vec![Some(wanted), None]));
            } else {
                filters.push((groups.filter(wanted), Finding::HeldOut { by: column, value: wanted.0.clone() }));
            }
        } else if let Some((column, first)) = column.zip(first).filter(|_| header.has(Word::Method)) {
            if groups.repeats_rows() {
                filters.push((groups.filter(first), Finding::OneOfModels { column, value: first.0.clone() }));
            } else if groups.names_models() {
                // They were tested on different rows, or else they made the rows.
                doubt = Some((groups, vec![Some(first), None]));
            } else if groups.is_even() {
                doubt = Some((groups, vec![None, Some(first)]));
            }
        } else if header.has(Word::Epoch) && groups.is_even() {
            doubt = Some((groups, vec![last, first, None]));
        } else if column.is_some() && !header.has(Word::Split) && !is_split_flag(&header) && groups.repeats_rows() {
            doubt = Some((groups, vec![first, None]));
        }
    }
    let Some((groups, values)) = doubt else { return Ok(filters) };
    let with = |value: Option<&(String, u64)>| {
        let sure = filters.iter().map(|(filter, _)| filter.clone());
        Answer::Filters(sure.chain(value.map(|value| groups.filter(value))).collect())
    };
    Err(Question::WhichRun { column: groups.name.clone() }.with(values.into_iter().map(with)))
}

/// A finding, if no filter keeps training rows from the others.
pub fn pooled(all: &[Groups], filters: &[Filter]) -> Option<(GroupBy, Finding)> {
    let split = all.iter().find(|groups| groups.held_out().is_some() && !groups.is_doubtful_split())?;
    let values = split.values.iter().take(6).map(|(value, _)| value.clone()).collect();
    filters.iter().all(|filter| filter.by != split.by).then_some((split.by, Finding::Pooled { values }))
}
