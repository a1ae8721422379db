//! Loads other models' answers, row for row beside those on the page.

use super::files::Files;
use super::loading::{load, load_column};
use super::opening::{Extent, open};
use super::store::Store;
use super::{Crew, Description};
use crate::analysis::{Grouping, align};
use crate::dataset::{Columns, Dataset, Task};
use crate::infer::layout::shared_ids;
use crate::infer::{self, interpret};
use crate::problem::{Cause, Obstacle, Question};
use crate::read::{Combine, Input, Sample, Source};
use crate::settings::{FileChoices, MeaningChoices, Roles, ScoreMeaning, Settings};
use std::rc::Rc;

pub struct Rival {
    pub name: String,
    roles: Roles,
    columns: Columns,
    /// For each row on the page, this model's row, where the orders differ.
    order: Option<Vec<u32>>,
}

pub fn model_name(head: &Sample, roles: &Roles) -> String {
    roles.output().first().map(|&column| head.title(column)).unwrap_or_default()
}

/// The meaning for another model's columns: the same classes, but its scores speak for themselves.
pub fn meaning_for_rival(meaning: &MeaningChoices, dataset: &Dataset) -> MeaningChoices {
    let positive = dataset.positive.map(|class| dataset.keys[class].clone());
    MeaningChoices { positive, score: None, score_classes: None, cut: None, ..meaning.clone() }
}

impl Rival {
    pub async fn from_columns(input: &Input, roles: &Roles, crew: &impl Crew) -> Result<Self, Cause> {
        let (columns, _) = load(input, &infer::plan(roles, &input.head)?, crew).await?;
        Ok(Self { name: model_name(&input.head, roles), roles: roles.clone(), columns, order: None })
    }

    pub async fn from_file(
        store: &Store,
        source: Rc<dyn Source>,
        meaning: MeaningChoices,
        chinese: bool,
        crew: &impl Crew,
    ) -> Result<Self, Cause> {
        let (name, input) = (source.name().to_owned(), store.input().or(Err(Cause::TasksDiffer))?);
        // Where the truth has a file of its own, a rival is joined to that as well.
        let sources = match input.combine {
            Combine::Join { truth, .. } => vec![input.tables[truth].file.source.clone(), source],
            Combine::Stack => vec![source],
        };
        let files = FileChoices {
            truth: (sources.len() > 1).then_some(0),
            keeps_unpaired: Some(input.keeps_unpaired),
            ..FileChoices::default()
        };
        let mut description =
            Description { settings: Settings { files, meaning, ..Settings::default() }, ..Description::default() };
        let files = Files::open(sources, &description.settings.format, chinese);
        let (rival, _) = open(&files, Extent::Whole, crew, &mut description).await.map_err(as_cause)?;
        let (own, rows, other_rows) =
            (rival.input.as_ref().ok_or(Cause::TasksDiffer)?, store.opened.columns.rows(), rival.columns.rows());
        if rows != other_rows {
            return Err(Cause::UnequalFiles { rows, other_rows });
        }
        let order = match shared_ids(&[&input.head, &own.head]) {
            Some(ids) => order_by_id(
                &Grouping::of(&load_column(input, ids[0], crew).await?),
                &Grouping::of(&load_column(own, ids[1], crew).await?),
            )?,
            None => None,
        };
        Ok(Self { name, roles: description.reading.roles, columns: rival.columns, order })
    }

    /// This model's answers under the classes and the positive class of `first`, whose truth they must share.
    pub fn dataset(&self, first: &Dataset, meaning: &MeaningChoices) -> Result<Dataset, Cause> {
        let mut own = meaning_for_rival(meaning, first);
        let mut interpreted = interpret(&self.columns, &self.roles, &own);
        if matches!(&interpreted, Err(Obstacle::Ask(question, _)) if matches!(**question, Question::WhoseScore { .. }))
        {
            // The user has said whose the first model's score is; a rival's in the same layout is the same class's.
            own.score = meaning.score.clone().or(own.positive.clone().map(ScoreMeaning::Class));
            interpreted = interpret(&self.columns, &self.roles, &own);
        }
        let mut dataset = interpreted.map_err(as_cause)?.dataset;
        if (dataset.task() == Task::Multilabel) != (first.task() == Task::Multilabel) {
            return Err(Cause::TasksDiffer);
        }
        if let Some(order) = &self.order {
            dataset = dataset.subset(order);
        }
        align(first, &dataset).map_err(|(row, [first, second])| Cause::TruthsDiffer {
            line: self.columns.place(self.order.as_ref().map_or(row as u32, |order| order[row])).line,
            first,
            second,
        })?;
        Ok(dataset)
    }
}

/// There is no room to ask about a rival: it must read without a question.
fn as_cause(obstacle: Obstacle) -> Cause {
    match obstacle {
        Obstacle::Refuse(cause) => cause,
        Obstacle::Ask(..) => Cause::TasksDiffer,
    }
}

/// `None` if the ids are in the same order, or repeat and so cannot order the rows.
fn order_by_id(first: &Grouping, second: &Grouping) -> Result<Option<Vec<u32>>, Cause> {
    if first.values == second.values
        || first.values.len() < first.of_row.len()
        || second.values.len() < second.of_row.len()
    {
        return Ok(None);
    }
    let rows: foldhash::HashMap<&String, u32> = second.values.iter().zip(0..).collect();
    first
        .values
        .iter()
        .map(|id| rows.get(id).copied().ok_or_else(|| Cause::IdMissing { id: id.clone() }))
        .collect::<Result<_, _>>()
        .map(Some)
}
