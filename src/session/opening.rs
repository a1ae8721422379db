//! From dropped files to a dataset: finds the table, detects, loads, and thinks again if the first rows misled.

use super::Crew;
use super::Description;
use super::loading::load;
use crate::dataset::{Columns, Dataset, Meaning, Note, interpret, load_matrix};
use crate::infer::{self, Detection, Header, Plan, Word, detect, is_name};
use crate::problem::{Cause, Finding, Foreign, Notice, Obstacle, Question};
use crate::read::{File, Flow, Format, Input, Sample, Scanned, Source, Table};
use crate::settings::{FormatChoices, MeaningChoices, Role};
use std::rc::Rc;

const PREVIEW_ROWS: usize = 6;
const SHEETS_TRIED: usize = 30;

/// The rows of the files, before they are given a meaning.
pub struct Opened {
    pub input: Input,
    pub columns: Columns,
    pub scanned: Scanned,
}

pub type Interpreted = (Dataset, Meaning, Vec<Note>);

/// Notes the format in `description` first, since a wrong guess at it may be why no table is found.
fn find_table(source: &Rc<dyn Source>, chinese: bool, description: &mut Description) -> Result<Table, Cause> {
    let settings = &description.settings.format;
    let file = File::open(source.clone(), settings, chinese);
    let format = match &file {
        Ok(file) if source.size() > 0 => file.format(),
        // UTF-16 with no byte order mark looks like this.
        Err(Cause::NotATable(Foreign::Binary)) => {
            Format { encoding: settings.encoding.clone().or(Some("UTF-8".into())), ..Format::default() }
        }
        _ => Format::default(),
    };
    description.format = Format { sheet: settings.sheet.clone(), header_line: settings.header_line, ..format };
    description.sheets = file.as_ref().map(|file| file.sheets()).unwrap_or_default();
    likeliest_table(&file?, settings)
}

/// Of a workbook's sheets, the one that looks most like predictions.
fn likeliest_table(file: &Rc<File>, settings: &FormatChoices) -> Result<Table, Cause> {
    let table = |sheet: Option<&String>| Table::find(file, sheet.cloned(), settings.header_line, is_name);
    let mut sheets = file.sheets();
    let chosen = settings.sheet.as_ref().filter(|sheet| sheets.contains(sheet));
    if chosen.is_some() || sheets.len() < 2 {
        return table(chosen.or(sheets.first()));
    }
    // Results on the training rows are seldom the ones wanted.
    sheets.sort_by_key(|name| name.to_lowercase().contains("train") || name.contains("训练"));
    let mut best: Option<(u8, Result<Table, Cause>)> = None;
    for sheet in sheets.iter().take(SHEETS_TRIED) {
        let table = table(Some(sheet));
        let merit = match table.as_ref().map(|table| detect(&table.head)) {
            Ok(Detection::Rows { assumed: false, .. }) => return table,
            Ok(Detection::Rows { .. }) => 5,
            Ok(Detection::Matrix(_)) => 4,
            Ok(Detection::Unsure { guess, .. }) => {
                2 + u8::from(guess.columns().len() > 1 || Header::of(sheet).has(Word::Prediction))
            }
            Err(Cause::Empty) => 0,
            Err(_) => 1,
        };
        best = best.filter(|(best, _)| *best >= merit).or(Some((merit, table)));
    }
    best.map_or(Err(Cause::Empty), |(_, table)| table)
}

/// pandas heads a bare column with `0`, which reads as a row. It is none if it is one too many for the other file.
fn drop_default_header(tables: &mut [Table]) -> Result<(), Cause> {
    let is_bare = |table: &Table| table.head.names == [""] && table.head.rows[0] == ["0"];
    let Some(at) = tables.iter().position(is_bare).filter(|_| tables.len() == 2) else { return Ok(()) };
    let mut rows = [0; 2];
    for (table, rows) in tables.iter().zip(&mut rows) {
        table.scan(&mut |_| {
            *rows += 1;
            Ok(Flow::Continue)
        })?;
    }
    if rows[at] == rows[1 - at] + 1 && tables[1 - at].format().header_line.is_some_and(|line| line > 0) {
        let table = &tables[at];
        tables[at] = Table::find(&table.file, table.format().sheet, Some(table.head.lines[0]), is_name)?;
    }
    Ok(())
}

/// Fills in `description` as far as it gets, so that the page can show what went wrong and offer to change it.
#[inline(never)]
pub fn find_input(sources: &[Rc<dyn Source>], chinese: bool, description: &mut Description) -> Result<Input, Obstacle> {
    description.files = sources.iter().map(|source| source.name().to_owned()).collect();
    // Spark leaves an empty `_SUCCESS` and empty parts beside the real ones.
    let is_spare = |source: &Rc<dyn Source>, cause: &Cause| {
        sources.len() > 2
            && matches!(cause, Cause::Empty | Cause::NoRows)
            && (source.name().starts_with("part-") || source.name().starts_with('_'))
    };
    let mut tables = Vec::new();
    for source in sources {
        match find_table(source, chinese, description) {
            Err(cause) if is_spare(source, &cause) => {}
            table => tables.push(table.map_err(|cause| cause.within(source.name()))?),
        }
    }
    drop_default_header(&mut tables)?;
    let first = tables.first().ok_or(Cause::Empty)?;
    description.files = tables.iter().map(|table| table.name().to_owned()).collect();
    (description.sheets, description.format, description.preview) =
        (first.file.sheets(), first.format(), first.head.preview(PREVIEW_ROWS));
    let heads: Vec<(&str, &Sample)> = tables.iter().map(|table| (table.name(), &table.head)).collect();
    description.file_columns =
        heads.iter().map(|(_, head)| (0..head.names.len()).map(|column| head.title(column)).collect()).collect();
    let combine = infer::combine(&heads, &description.settings.files)?;
    description.combine = (tables.len() > 1).then(|| combine.clone());
    let input = Input::new(tables, combine)?;
    description.preview = input.head.preview(PREVIEW_ROWS);
    Ok(input)
}

pub async fn open(
    input: Input,
    crew: &impl Crew,
    description: &mut Description,
) -> Result<(Opened, Interpreted), Obstacle> {
    let mut spread = None;
    let mut detection = match &description.settings.roles {
        Some(roles) if roles.truth.is_empty() => {
            Detection::Unsure { question: Question::WhichTruth, guess: roles.clone() }
        }
        Some(roles) => {
            description.reading.roles = roles.clone();
            Detection::Rows { plan: Plan::for_roles(roles.clone(), &input.head)?, assumed: false, doubtful: false }
        }
        None => detect(&input.head),
    };
    let may_revise = description.settings.roles.is_none() && !input.head.complete;
    if may_revise && matches!(detection, Detection::Unsure { .. } | Detection::Rows { doubtful: true, .. }) {
        detection = detect(spread.insert(input.spread()?));
    }
    let (mut columns, mut scanned) = read(&input, &detection, crew, description).await?;
    let mut interpreted = interpret(&columns, &description.settings.meaning);
    // In a file sorted by score, say, a column of probabilities may begin like one of labels.
    let is_surprising = match &interpreted {
        Ok((dataset, ..)) => dataset.classes.iter().any(|name| name.starts_with("0.")),
        Err(_) => true,
    };
    if may_revise && is_surprising && spread.is_none() {
        let revised = detect(spread.insert(input.spread()?));
        if matches!((&detection, &revised), (Detection::Rows { plan, .. }, Detection::Rows { plan: other, .. }) if plan != other)
        {
            (columns, scanned) = read(&input, &revised, crew, description).await?;
            interpreted = interpret(&columns, &description.settings.meaning);
        }
    }
    if description.matrix_rows_are_truth.is_none() {
        description.reading = infer::extras(spread.as_ref().unwrap_or(&input.head), &description.reading.roles);
        description.reading.groups.retain(|&column| column < input.head.names.len());
    }
    Ok((Opened { input, columns, scanned }, interpreted?))
}

async fn read(
    input: &Input,
    detection: &Detection,
    crew: &impl Crew,
    description: &mut Description,
) -> Result<(Columns, Scanned), Obstacle> {
    let check_formulas = |is_used: &dyn Fn(usize) -> bool| {
        if let [table] = &input.tables[..] { table.check_formulas(is_used) } else { Ok(()) }
    };
    let is_output =
        |column: usize| Header::of(&input.head.names[column]).any(&[Word::Prediction, Word::Truth, Word::Score]);
    match detection {
        Detection::Unsure { question, guess } => {
            description.reading.roles = guess.clone();
            check_formulas(&|column| column < input.head.names.len())?;
            let is_blank = |&column: &usize| {
                is_output(column) && input.head.complete && input.head.column(column).all(str::is_empty)
            };
            let blank = (0..input.head.names.len())
                .find(is_blank)
                .map(|column| Cause::NoLabels { column: input.head.title(column) });
            Err(blank.map_or(question.clone().into(), Obstacle::from))
        }
        Detection::Matrix(plan) => {
            let stated = description.settings.matrix.rows_are_truth.or(plan.rows_are_truth);
            description.matrix_rows_are_truth = Some(stated.unwrap_or(true));
            let notices = stated.is_none().then(|| Finding::RowsAreTruth.into()).into_iter().collect();
            Ok((load_matrix(input, plan, &description.settings.matrix)?, Scanned { notices, ..Scanned::default() }))
        }
        Detection::Rows { plan, assumed, .. } => {
            let roles = &plan.roles;
            description.reading.roles = roles.clone();
            check_formulas(&|column| {
                column < input.head.names.len() && (roles.of(column) != Role::Unused || is_output(column))
            })?;
            input.check_stacked(&roles.columns())?;
            let (columns, mut scanned) = load(input, plan, crew).await?;
            description.format.encoding = scanned.encoding.clone().or(description.format.encoding.take());
            scanned.notices.extend(input.skipped_rows());
            let assumption = || Finding::RolesAssumed {
                truth: input.head.title(roles.truth[0]),
                prediction: input.head.title(roles.prediction[0]),
            };
            scanned.notices.extend(assumed.then(assumption).map(Notice::from));
            Ok((columns, scanned))
        }
    }
}

/// The meaning for another model's columns: the same classes, but its scores speak for themselves.
pub fn meaning_for_rival(meaning: &MeaningChoices, dataset: &Dataset) -> MeaningChoices {
    let positive = dataset.positive.map(|class| dataset.classes[class].clone());
    MeaningChoices { positive, score: None, score_classes: None, cut: None, ..meaning.clone() }
}
