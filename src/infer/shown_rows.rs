//! Which rows count, unless the user says otherwise: the held-out ones, and those of one model.

use super::profile::Profile;
use super::values::{Kind, key};
use super::vocabulary::{Header, Word, yes_or_no};
use crate::problem::{Finding, Obstacle, Question};
use crate::settings::{Answer, Filter, GroupBy};

const MOST_DECIDING: usize = 3;
/// A column with more values says something else.
const MOST_VALUES: usize = 200;

/// The values of one column, or the files, in the order met.
pub struct Groups {
    pub by: GroupBy,
    pub name: String,
    /// Each with its number of rows that have a truth.
    pub values: Vec<(String, u64)>,
}

/// The columns that may decide it, and so are loaded with the labels. In a sorted file they may begin with one value.
pub fn deciding_columns<'a>(unused: impl Iterator<Item = &'a Profile<'a>>) -> Vec<usize> {
    let may_decide = |each: &&Profile| {
        let header = &each.header;
        let names_a_split =
            |cell: &&str| cell.len() < 30 && Header::of(cell).any(&[Word::Training, Word::Test, Word::Validation]);
        let is_split =
            || each.kind == Kind::Text && each.distinct() <= 12 && each.cells.iter().step_by(7).any(names_a_split);
        let is_run = header.all_known && header.any(&[Word::Method, Word::Epoch]) && !each.is_called_labels();
        // A class may be called `test`.
        let is_labels = header.any(&[Word::Truth, Word::Prediction]) && !header.has(Word::Split);
        each.is_discrete() && !is_labels && (is_split() || is_run || (is_split_flag(header) && each.is_yes_or_no()))
    };
    unused.filter(may_decide).take(MOST_DECIDING).map(|each| each.column).collect()
}

/// `is_train`, `test`
fn is_split_flag(header: &Header) -> bool {
    header.all_known
        && header.any(&[Word::Training, Word::Validation, Word::Test])
        && !header.any(&[Word::Output, Word::Domain, Word::Label])
}

impl Groups {
    /// How much each value's rows are wanted, as [`Header::rank_as_split`] says. Empty unless training rows stand beside others.
    fn ranks_as_split(&self) -> Vec<u8> {
        let header = Header::of(&self.name);
        let training = Header::of("train").rank_as_split();
        let rank = |(value, _): &(String, u64)| match yes_or_no(&key(value)).filter(|_| is_split_flag(&header)) {
            Some(is_so) => {
                if is_so == header.is_training() {
                    training
                } else {
                    0
                }
            }
            // Of the test rows, and else of the first held-out group.
            None => match Header::of(value).rank_as_split() {
                2 => 1,
                rank => rank,
            },
        };
        let ranks: Vec<u8> = self.values.iter().map(rank).collect();
        let names_held_out = |(value, _): &(String, u64)| Header::of(value).any(&[Word::Test, Word::Validation]);
        // `train` is also a vehicle.
        let is_split = header.has(Word::Split) || is_split_flag(&header) || self.values.iter().any(names_held_out);
        if is_split && ranks.contains(&training) && ranks.iter().any(|&rank| rank < training) {
            ranks
        } else {
            Vec::new()
        }
    }

    fn held_out(&self) -> Option<&String> {
        let ranked = self.values.iter().zip(self.ranks_as_split());
        ranked.filter(|((value, _), _)| !value.is_empty()).min_by_key(|(_, rank)| *rank).map(|((value, _), _)| value)
    }

    /// Whether each value has the same rows again.
    fn repeats_rows(&self) -> bool {
        let named = self.values.iter().filter(|(value, _)| Header::of(value).has(Word::Model)).count();
        let is_even = self.values.windows(2).all(|pair| pair[0].1.abs_diff(pair[1].1) * 50 <= pair[0].1)
            && self.values.iter().all(|(_, rows)| *rows > 3);
        self.values.len() > 1 && (is_even || named * 2 > self.values.len())
    }

    fn filter(&self, value: &str) -> Filter {
        Filter { by: self.by, value: value.to_owned() }
    }
}

/// The filters, each with the finding that tells of it.
pub fn default_filters(all: &[Groups]) -> Result<Vec<(Filter, Finding)>, Obstacle> {
    let (mut filters, mut epochs) = (Vec::new(), None);
    for groups in all.iter().filter(|groups| groups.values.len() <= MOST_VALUES) {
        let (header, column) =
            (Header::of(&groups.name), if let GroupBy::Column(column) = groups.by { Some(column) } else { None });
        if let Some(value) = groups.held_out() {
            filters.push((groups.filter(value), Finding::HeldOut { by: column, value: value.clone() }));
        } else if let Some(column) = column.filter(|_| header.has(Word::Method) && groups.repeats_rows()) {
            let value = groups.values[0].0.clone();
            filters.push((groups.filter(&value), Finding::OneOfModels { column, value }));
        } else if header.has(Word::Epoch) && groups.repeats_rows() {
            epochs = Some(groups);
        }
    }
    let Some(epochs) = epochs else { return Ok(filters) };
    let with =
        |more: Option<Filter>| Answer::Filters(filters.iter().map(|(filter, _)| filter.clone()).chain(more).collect());
    let ends = [epochs.values.last(), epochs.values.first(), None];
    Err(Question::WhichRun { column: epochs.name.clone() }
        .with(ends.map(|end| with(end.map(|(value, _)| epochs.filter(value))))))
}

/// A finding, if no filter keeps training rows from the others.
pub fn pooled(all: &[Groups], filters: &[Filter]) -> Option<(GroupBy, Finding)> {
    let split = all.iter().find(|groups| groups.held_out().is_some())?;
    let values = split.values.iter().take(6).map(|(value, _)| value.clone()).collect();
    filters.iter().all(|filter| filter.by != split.by).then_some((split.by, Finding::Pooled { values }))
}
