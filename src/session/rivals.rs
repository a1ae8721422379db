//! Loads other models' answers, row for row beside those on the page.

use super::loading::{load, load_column};
use super::opening::{Opened, find_input, meaning_for_rival, open};
use super::{Crew, Description};
use crate::analysis::{Grouping, align};
use crate::dataset::{Columns, Dataset, Task, interpret};
use crate::infer::{Plan, shared_ids};
use crate::problem::{Cause, Obstacle, Question};
use crate::read::{Combine, Input, Source};
use crate::settings::{MeaningChoices, Roles, ScoreMeaning, Settings};
use std::rc::Rc;

pub struct Rival {
    pub name: String,
    columns: Columns,
    /// For each row on the page, this model's row, where the orders differ.
    order: Option<Vec<u32>>,
}

/// A model goes by the name of its prediction column, or else of its scores.
pub fn model_name(input: &Input, roles: &Roles) -> String {
    roles.prediction.iter().chain(&roles.scores).next().map(|&column| input.head.title(column)).unwrap_or_default()
}

impl Rival {
    pub async fn from_columns(opened: &Opened, roles: &Roles, crew: &impl Crew) -> Result<Self, Cause> {
        let (columns, _) = load(&opened.input, &Plan::for_roles(roles.clone(), &opened.input.head)?, crew).await?;
        Ok(Self { name: model_name(&opened.input, roles), columns, order: None })
    }

    pub async fn from_file(
        opened: &Opened,
        source: Rc<dyn Source>,
        meaning: MeaningChoices,
        chinese: bool,
        crew: &impl Crew,
    ) -> Result<Self, Cause> {
        let name = source.name().to_owned();
        // Where the truth has a file of its own, a rival is joined to that as well.
        let sources = match opened.input.combine {
            Combine::Join { truth, .. } => vec![opened.input.tables[truth].file.source.clone(), source],
            Combine::Stack => vec![source],
        };
        let mut description =
            Description { settings: Settings { meaning, ..Settings::default() }, ..Description::default() };
        description.settings.files.truth = (sources.len() > 1).then_some(0);
        let input = find_input(&sources, chinese, &mut description).map_err(as_cause)?;
        let (rival, _) = open(input, crew, &mut description).await.map_err(as_cause)?;
        let (rows, other_rows) = (opened.columns.rows(), rival.columns.rows());
        if opened.columns.keep_order || rival.columns.keep_order {
            return Err(Cause::TasksDiffer);
        } else if rows != other_rows {
            return Err(Cause::UnequalFiles { rows, other_rows });
        }
        let order = match shared_ids(&[&opened.input.head, &rival.input.head]) {
            Some(ids) => order_by_id(
                &Grouping::of(&load_column(&opened.input, ids[0], crew).await?),
                &Grouping::of(&load_column(&rival.input, ids[1], crew).await?),
            )?,
            None => None,
        };
        Ok(Self { name, columns: rival.columns, order })
    }

    /// This model's answers under the classes and the positive class of `first`, whose truth they must share.
    pub fn dataset(&self, first: &Dataset, meaning: &MeaningChoices) -> Result<Dataset, Cause> {
        let mut own = meaning_for_rival(meaning, first);
        let mut interpreted = interpret(&self.columns, &own);
        if let Err(Obstacle::Ask(Question::WhoseScore { .. })) = interpreted {
            // The user has said whose the first model's score is; a rival's in the same layout is the same class's.
            own.score = meaning.score.clone().or(own.positive.clone().map(ScoreMeaning::Class));
            interpreted = interpret(&self.columns, &own);
        }
        let (mut dataset, ..) = interpreted.map_err(as_cause)?;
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
        Obstacle::Ask(_) => Cause::TasksDiffer,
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
