//! From files to a dataset: weighs the readings of the first rows, loads, and thinks again if those rows misled.

use super::files::{Content, Files};
use super::loading::load;
use super::{Crew, Description};
use crate::dataset::{Columns, Note, Reading};
use crate::infer::layout::{load_matrices, question_on_unpaired};
use crate::infer::{self, Interpretation, Verdict, interpret, is_output_name};
use crate::problem::{Cause, Finding, Notice, Obstacle, Question};
use crate::read::{Input, Sample, Scanned};
use crate::settings::{Answer, FileChoices, Role, Roles};

/// The rows of the files, before they are given a meaning.
pub struct Opened {
    /// `None` for a ready matrix.
    pub input: Option<Input>,
    pub columns: Columns,
    pub scanned: Scanned,
}

impl Opened {
    /// Of the rows that are `shown`, or of all, those that were kept though a joined file has nothing for them.
    pub fn unpaired(&self, shown: Option<&[u32]>) -> Vec<Notice> {
        let is_shown = |row: u32| shown.is_none_or(|rows| rows.binary_search(&row).is_ok());
        let notice = |(file, rows): &(String, Vec<u32>)| {
            Note::on(rows.clone(), Finding::Unpaired { file: file.clone(), is_kept: true })
                .notice(&self.columns, is_shown)
        };
        self.scanned.unpaired.iter().filter_map(notice).collect()
    }

    /// Comes after the filters, since training rows that are set aside need no predictions.
    pub fn check_unpaired(&self, shown: Option<&[u32]>, choices: &FileChoices) -> Result<(), Obstacle> {
        let rows = shown.map_or(self.columns.rows(), <[u32]>::len);
        question_on_unpaired(&self.unpaired(shown), rows)
            .filter(|_| choices.keeps_unpaired.is_none())
            .map_or(Ok(()), Err)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    /// Only the rows that readings are weighed on.
    Sample,
}

pub async fn open(
    files: &Files,
    extent: Extent,
    crew: &impl Crew,
    description: &mut Description,
) -> Result<(Opened, Interpretation), Obstacle> {
    let (content, findings) = files.content(description)?;
    let (mut opened, interpretation) = match content {
        Content::Rows(input) => {
            let (columns, scanned, interpretation) =
                RowOpener { files, input: &input, extent }.read(crew, description).await?;
            (Opened { input: Some(input), columns, scanned }, interpretation)
        }
        Content::Matrices(places) => {
            let (columns, notices, rows_are_truth) = load_matrices(&places, &description.settings.matrix)?;
            description.matrix_rows_are_truth = Some(rows_are_truth);
            let interpretation = interpret(&columns, &Roles::default(), &description.settings.meaning)?;
            (Opened { input: None, columns, scanned: Scanned { notices, ..Scanned::default() } }, interpretation)
        }
    };
    opened.scanned.notices.extend(findings.into_iter().map(Notice::from));
    Ok((opened, interpretation))
}

struct RowOpener<'a> {
    files: &'a Files,
    input: &'a Input,
    extent: Extent,
}

impl RowOpener<'_> {
    /// The first rows, or those from all through the file if they have been drawn.
    fn sample(&self) -> &Sample {
        self.files.spread.get().filter(|spread| spread.names == self.input.head.names).unwrap_or(&self.input.head)
    }

    /// Tells whether that has given other rows to go by.
    fn spread_out(&self) -> Result<bool, Cause> {
        let is_worth_it =
            self.extent == Extent::Whole && !self.input.head.complete && self.files.spread.get().is_none();
        Ok(is_worth_it && self.files.spread.set(self.input.spread()?).is_ok())
    }

    async fn read(
        &self,
        crew: &impl Crew,
        description: &mut Description,
    ) -> Result<(Columns, Scanned, Interpretation), Obstacle> {
        if let Some(roles) = description.settings.roles.clone() {
            let holds_words =
                |&score: &usize| self.input.head.column(score).any(|cell| cell.starts_with(char::is_alphabetic));
            if roles.scores.len() == 1 && roles.scores.iter().all(holds_words) {
                self.spread_out()?;
            }
            return self.read_as(&self.chosen(roles), crew, description).await;
        }
        let mut verdict = Verdict::of(self.sample());
        if (verdict.doubt.is_some() || verdict.is_provisional) && self.spread_out()? {
            verdict = Verdict::of(self.sample());
        }
        let outcome = self.read_as(&verdict, crew, description).await;
        // In a file sorted by score, say, a column of probabilities may begin like one of labels.
        let is_surprising =
            outcome.as_ref().map_or(true, |(.., read)| infer::is_surprising(&read.dataset, verdict.has_rivals));
        if is_surprising && self.spread_out().unwrap_or(false) {
            let revised = Verdict::of(self.sample());
            if (&revised.roles, &revised.doubt) != (&verdict.roles, &verdict.doubt) {
                drop(outcome);
                return self.read_as(&revised, crew, description).await;
            }
        }
        outcome
    }

    /// Roles that the user has chosen bring a question only while one is lacking.
    fn chosen(&self, roles: Roles) -> Verdict {
        let lacking = if roles.truth.is_empty() {
            Some(Question::WhichTruth)
        } else {
            roles.output().is_empty().then_some(Question::WhichPrediction)
        };
        let doubt = lacking.map(|question| {
            let inferred = Verdict::of(self.sample());
            (question, inferred.doubt.map_or(vec![inferred.roles], |(_, offered)| offered))
        });
        Verdict { roles, doubt, ..Verdict::default() }
    }

    async fn read_as(
        &self,
        verdict: &Verdict,
        crew: &impl Crew,
        description: &mut Description,
    ) -> Result<(Columns, Scanned, Interpretation), Obstacle> {
        let (input, head, roles) = (self.input, &self.input.head, &verdict.roles);
        description.reading = Reading { is_assumed: verdict.is_assumed, ..infer::account(self.sample(), roles) };
        let is_output = |column: usize| head.names.get(column).is_some_and(|name| is_output_name(name));
        if let [table] = &input.tables[..] {
            table.check_formulas(|column| {
                verdict.doubt.is_some() || roles.of(column) != Role::Unused || is_output(column)
            })?;
        }
        if let Some(question) = verdict.question() {
            let is_blank =
                |&column: &usize| is_output(column) && head.complete && head.column(column).all(str::is_empty);
            let blank = (0..head.names.len()).find(is_blank).filter(|&column| {
                roles.truth.is_empty() || roles.output().is_empty() || roles.of(column) != Role::Unused
            });
            return Err(blank.map_or(question, |column| Cause::NoLabels { column: head.title(column) }.into()));
        }
        let plan = infer::plan(roles, self.sample())?;
        input.check_stacked(&roles.columns())?;
        let (mut columns, mut scanned) = match self.extent {
            Extent::Whole => load(input, &plan, crew).await?,
            Extent::Sample => (Columns::of_sample(&plan, self.sample())?, Scanned::default()),
        };
        description.format.encoding = scanned.encoding.clone().or(description.format.encoding.take());
        scanned.notices.extend(input.skipped_rows());
        let settings = &description.settings;

        let interpretation = match interpret(&columns, roles, &settings.meaning) {
            // The predictions stand without scores that were only guessed at, and a notice offers these.
            Err(Obstacle::Ask(question, _))
                if is_about_scores(&question) && columns.has_predictions() && settings.roles.is_none() =>
            {
                description.reading.set_scores_aside();
                columns.scores.clear();
                interpret(&columns, roles, &settings.meaning)?
            }
            Err(Obstacle::Ask(question, mut answers)) if is_about_scores(&question) && columns.has_predictions() => {
                answers.push(Answer::Roles(Roles { scores: Vec::new(), ..roles.clone() }));
                return Err(Obstacle::Ask(question, answers));
            }
            interpretation => interpretation?,
        };
        Ok((columns, scanned, interpretation))
    }
}

fn is_about_scores(question: &Question) -> bool {
    matches!(question, Question::WhoseScore { .. } | Question::WhichScoreClasses { .. })
}
