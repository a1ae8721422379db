//! The rows that pass the filters, which are the user's or else inferred.

use super::store::Store;
use super::{Crew, Description, Remark};
use crate::dataset::{Dataset, Labels, Note, Weighting};
use crate::infer::{self, Groups};
use crate::problem::{Cause, Notice, Obstacle};
use crate::read::Combine;
use crate::settings::{Answer, Filter, GroupBy};

/// Of a column's other values, so many are offered.
const MOST_OFFERED: usize = 5;

#[derive(Default)]
pub struct Filtered {
    /// By their number in the file; `None` for all.
    pub rows: Option<Vec<u32>>,
    pub remarks: Vec<Remark>,
}

/// `None` for all rows.
pub async fn passing(
    filters: impl Iterator<Item = &Filter>,
    store: &mut Store,
    crew: &impl Crew,
) -> Result<Option<Vec<u32>>, Cause> {
    let mut passed: Option<Vec<u32>> = None;
    for filter in filters {
        let grouping = store.grouping(filter.by, crew).await?;
        let value = grouping.values.iter().position(|value| *value == filter.value).map(|value| value as u32);
        let rows = passed.get_or_insert_with(|| (0..grouping.of_row.len() as u32).collect());
        rows.retain(|&row| Some(grouping.of_row[row as usize]) == value);
    }
    Ok(passed)
}

/// Drops the filters that would leave no labelled row, the last first, and gives the rows that pass the rest.
async fn keep_passable(
    filters: &mut Vec<Filter>,
    store: &mut Store,
    dataset: &Dataset,
    crew: &impl Crew,
) -> Result<Option<Vec<u32>>, Cause> {
    loop {
        let rows = passing(filters.iter(), store, crew).await?;
        if rows.as_ref().is_none_or(|rows| rows.iter().any(|&row| dataset.has_truth(row as usize))) {
            return Ok(rows);
        }
        filters.pop();
    }
}

/// Sets the description's filters. Where the user's has no rows in this file, the inferred one takes its place.
pub async fn filter(
    store: &mut Store,
    description: &mut Description,
    dataset: &Dataset,
    crew: &impl Crew,
) -> Result<Filtered, Obstacle> {
    let groups = deciding_groups(store, description, dataset, crew).await?;
    let mut chosen = description.settings.filters.clone().unwrap_or_default();
    let decided: Vec<GroupBy> = chosen.iter().map(|filter| filter.by).collect();
    keep_passable(&mut chosen, store, dataset, crew).await?;
    let is_left_to_infer = |groups: &&Groups| {
        let was_dropped = decided.contains(&groups.by) && chosen.iter().all(|filter| filter.by != groups.by);
        description.settings.filters.is_none() || was_dropped
    };
    let (inferred, findings): (Vec<Filter>, Vec<_>) =
        infer::default_filters(groups.iter().filter(is_left_to_infer))?.into_iter().unzip();
    let mut filters = [inferred, chosen].concat();
    let rows = keep_passable(&mut filters, store, dataset, crew).await?;
    let alternatives = |by: GroupBy| -> Vec<Answer> {
        let others = || filters.iter().filter(move |filter| filter.by != by).cloned();
        let values = groups.iter().filter(|groups| groups.by == by).flat_map(|groups| &groups.values);
        let unseen = values
            .map(|(value, _)| Filter { by, value: value.clone() })
            .filter(|filter| !filter.value.is_empty() && !filters.contains(filter));
        unseen.take(MOST_OFFERED).map(|filter| Answer::Filters(others().chain([filter]).collect())).collect()
    };
    let mut remarks = Vec::new();
    for (filter, finding) in filters.iter().zip(findings) {
        let grouping = store.grouping(filter.by, crew).await?;
        let is_set_aside = |row: &u32| grouping.values[grouping.of_row[*row as usize] as usize] != filter.value;
        let note = Note::on((0..dataset.rows() as u32).filter(is_set_aside).collect(), finding);
        let remedies = alternatives(filter.by)
            .into_iter()
            .chain((filters.len() == 1).then(|| Answer::Filters(Vec::new())))
            .collect();
        let notice = note.notice(&store.opened.columns, |_| true).map(|notice| Notice { places: Vec::new(), ..notice });
        remarks.extend(notice.map(|notice| Remark { notice, rows: None, remedies }));
    }
    remarks.extend(infer::pooled(&groups, &filters).map(|(by, finding)| Remark {
        notice: finding.into(),
        rows: None,
        remedies: alternatives(by),
    }));
    description.filters = filters;
    Ok(Filtered { rows, remarks })
}

async fn deciding_groups(
    store: &mut Store,
    description: &Description,
    dataset: &Dataset,
    crew: &impl Crew,
) -> Result<Vec<Groups>, Cause> {
    let is_stacked = description.combine == Some(Combine::Stack) && store.opened.input.is_some();
    let columns = store
        .opened
        .columns
        .groups
        .iter()
        .map(|(column, _)| (GroupBy::Column(*column), description.preview.title(*column)));
    let mut all = Vec::new();
    for (by, name) in columns.chain(is_stacked.then(|| (GroupBy::File, String::new()))).collect::<Vec<_>>() {
        let (grouping, counts) =
            (store.grouping(by, crew).await?, dataset.weights().filter(|_| dataset.weighting == Weighting::Counts));
        let truth = match &dataset.labels {
            Labels::Single { truth, .. } if grouping.values.len() <= Groups::MOST_VALUES => Some(truth),
            _ => None,
        };
        let classes = truth.map_or(1, |_| dataset.classes.len());
        let mut supports = vec![vec![0; classes]; grouping.values.len()];
        for (row, &value) in grouping.of_row.iter().enumerate().filter(|(row, _)| dataset.has_truth(*row)) {
            let class = truth.map_or(0, |truth| usize::from(truth[row]));
            supports[value as usize][class] += counts.map_or(1, |counts| counts[row] as u64);
        }
        let sized = |(value, supports): (&String, Vec<u64>)| ((value.clone(), supports.iter().sum::<u64>()), supports);
        let (values, supports) =
            grouping.values.iter().zip(supports).map(sized).filter(|((_, rows), _)| *rows > 0).unzip();
        all.push(Groups { by, name, values, supports });
    }
    Ok(all)
}
