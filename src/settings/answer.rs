//! One click's worth of settings: the answer to a question, or the remedy that a notice offers.

use super::{Filter, FormatChoices, LabelTask, Pairing, Role, Roles, ScoreMeaning, Settings};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Sheet(String),
    Stack,
    OnlyFile(usize),
    TruthFile(usize),
    Pairing(Pairing),
    KeepUnpaired(bool),
    Roles(Roles),
    /// Another model's columns.
    Model(Roles),
    /// Gives some columns a role, and keeps the others' roles.
    Use(Role, Vec<usize>, Roles),
    MatrixAt((u32, usize)),
    TpFirst(bool),
    RowsAreTruth(bool),
    HasTotals(bool),
    Task(LabelTask),
    Cutoffs(Vec<f64>),
    Pairs(Vec<(String, String)>),
    Unlabelled(String),
    IsClass(String),
    Merge {
        spelling: String,
        class: String,
    },
    KeepApart,
    Score(ScoreMeaning),
    /// The score is higher for the negative class.
    LowerIsPositive {
        positive: String,
        negative: String,
    },
    /// The score tells `positive` from the one class that is neither it nor left out.
    TwoClasses {
        positive: String,
        left_out: Vec<String>,
    },
    /// The score tells `positive` from all the `rest` together.
    OneAgainstRest {
        positive: String,
        rest: Vec<String>,
    },
    ScoreClasses(Vec<String>),
    Cut(f64),
    /// A cut in a column of grades, which are scored by their rank.
    FromGrade {
        grade: String,
        rank: f64,
    },
    Filters(Vec<Filter>),
}

impl Settings {
    pub fn apply(&mut self, answer: Answer) {
        let meaning = &mut self.meaning;
        match answer {
            Answer::Sheet(sheet) => self.set_format(FormatChoices { sheet: Some(sheet), ..FormatChoices::default() }),
            Answer::Stack => self.files.stack = true,
            Answer::OnlyFile(file) => self.files.only = Some(file),
            Answer::TruthFile(file) => (self.files.truth, self.roles, self.filters) = (Some(file), None, None),
            Answer::Pairing(pairing) => self.files.pairing = Some(pairing),
            Answer::KeepUnpaired(keeps) => self.files.keeps_unpaired = Some(keeps),
            Answer::Roles(roles) | Answer::Model(roles) => self.set_roles(roles),
            Answer::Use(role, columns, roles) => self.set_roles(roles.replaced(role, &columns, &[])),
            Answer::MatrixAt(corner) => self.matrix.corner = Some(corner),
            Answer::TpFirst(is_first) => self.matrix.tp_first = Some(is_first),
            Answer::RowsAreTruth(are_truth) => self.matrix.rows_are_truth = Some(are_truth),
            Answer::HasTotals(has_totals) => self.matrix.has_totals = Some(has_totals),
            Answer::Task(task) => meaning.task = Some(task),
            Answer::Cutoffs(cutoffs) => (meaning.task, meaning.cutoffs) = (Some(LabelTask::Continuous), cutoffs),
            Answer::Pairs(pairs) => meaning.pairs = Some(pairs),
            Answer::Unlabelled(class) => meaning.set_unlabelled(&class, true),
            Answer::IsClass(word) => meaning.set_unlabelled(&word, false),
            Answer::Merge { spelling, class } => {
                let name = meaning.name_of(&class).to_owned();
                meaning.rename(&spelling, Some(&name));
            }
            Answer::KeepApart => meaning.keep_apart = true,
            Answer::Score(score) => meaning.score = Some(score),
            Answer::LowerIsPositive { positive, negative } => {
                (meaning.positive, meaning.score) = (Some(positive), Some(ScoreMeaning::Class(negative)));
            }
            Answer::TwoClasses { positive, left_out } => {
                left_out.iter().for_each(|class| meaning.set_unlabelled(class, true));
                meaning.score = Some(ScoreMeaning::Class(positive));
            }
            Answer::OneAgainstRest { positive, rest } => {
                let name = rest.join(" + ");
                rest.iter().for_each(|class| meaning.rename(class, Some(&name)));
                meaning.score = Some(ScoreMeaning::Class(positive));
            }
            Answer::ScoreClasses(classes) => meaning.score_classes = Some(classes),
            Answer::Cut(cut) | Answer::FromGrade { rank: cut, .. } => meaning.cut = Some(cut),
            Answer::Filters(filters) => self.filters = Some(filters),
        }
    }
}
