//! What a file holds, and on which of its sheets.

use super::{MatrixPlace, table};
use crate::infer::Verdict;
use crate::infer::vocabulary::{Header, Word};
use crate::problem::{Cause, Finding, Obstacle, Question};
use crate::read::{File, Table, Top};
use crate::settings::{Answer, Settings};
use std::rc::Rc;

/// A table with fewer rows, beside a ready matrix, may be only an illustration.
const SKETCH_ROWS: usize = 15;
const MOST_OFFERED: usize = 12;

pub enum Layout {
    Rows(Table),
    Matrix(MatrixPlace),
}

impl Layout {
    fn of(file: &Rc<File>, sheet: Option<&String>, settings: &Settings) -> Result<Self, Obstacle> {
        let top = Top::read(file, sheet.cloned())?;
        let rows = || table(&top, settings.format.header_line);
        let mut matrices = match () {
            () if settings.matrix.is_typed => return Ok(Self::Matrix(MatrixPlace::typed(&top))),
            () if settings.roles.is_some() => Vec::new(),
            () => MatrixPlace::find(&top, settings.format.header_line),
        };
        // Matrices may stand beside the rows that they were counted from, which explain more of the sheet.
        let covered: usize = matrices.iter().map(MatrixPlace::size).sum();
        let explains_more = |table: &Table| {
            table.head.rows.len() > 2 * covered + SKETCH_ROWS && Verdict::of(&table.head).doubt.is_none()
        };
        match rows() {
            table if matrices.is_empty() || table.as_ref().is_ok_and(explains_more) => return Ok(Self::Rows(table?)),
            _ => {}
        }
        let chosen = matrices.iter().position(|matrix| Some(matrix.corner()) == settings.matrix.corner);
        if chosen.is_none() && matrices.get(1).is_some_and(MatrixPlace::is_whole) {
            let offered = matrices.iter().filter(|matrix| matrix.is_whole()).take(MOST_OFFERED);
            return Err(Question::WhichMatrix.with(offered.map(|matrix| Answer::MatrixAt(matrix.corner()))));
        }
        Ok(Self::Matrix(matrices.swap_remove(chosen.unwrap_or(0))))
    }
}

/// How much a sheet looks like predictions.
#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Copy)]
enum Merit {
    Empty,
    Unreadable,
    SomeTable,
    Doubtful,
    Sketch,
    Matrix,
    Rows,
}

fn merit(sheet: &str, layout: &Result<Layout, Obstacle>) -> Merit {
    let table = match layout {
        Ok(Layout::Rows(table)) => table,
        Ok(Layout::Matrix(_)) | Err(Obstacle::Ask(..)) => return Merit::Matrix,
        Err(Obstacle::Refuse(Cause::Empty)) => return Merit::Empty,
        Err(_) => return Merit::Unreadable,
    };
    match Verdict::of(&table.head).doubt {
        None if table.head.rows.len() < SKETCH_ROWS => Merit::Sketch,
        None => Merit::Rows,
        Some((_, offered)) if !offered.is_empty() || Header::of(sheet).has(Word::Prediction) => Merit::Doubtful,
        Some(_) => Merit::SomeTable,
    }
}

/// The lists of a JSON object may be parts of one table, such as its right and its wrong rows. So one is put first
/// only if its name marks it out, or if all are models' outputs for the same truth.
fn choose_member(file: &Rc<File>, settings: &Settings, merits: &mut [(&String, Merit)]) -> Result<(), Obstacle> {
    let layout = |sheet: &String| Layout::of(file, Some(sheet), settings);
    let table = |sheet: &String| if let Ok(Layout::Rows(table)) = layout(sheet) { Some(table) } else { None };
    let Some(best) = table(merits[0].0) else { return Ok(()) };
    let shares_columns = |table: &Table| table.head.names == best.head.names;
    let rivals: Vec<(usize, Table)> = (0..merits.len())
        .filter_map(|at| Some((at, table(merits[at].0)?)))
        .filter(|(at, table)| merits[*at].1 >= Merit::Sketch || shares_columns(table))
        .filter(|(at, _)| !Header::of(merits[*at].0).is_training())
        .collect();
    let places = || rivals.iter().map(|(at, _)| *at);
    let marked = [Word::Test, Word::Validation, Word::Prediction].into_iter().find_map(|word| {
        let named: Vec<usize> = places().filter(|&at| Header::of(merits[at].0).has(word)).collect();
        let [at] = named[..] else { return None };
        // `correct_predictions` is only a part.
        let name = merits[at].0;
        (Header::of(name).all_known && !name.to_lowercase().contains("correct")).then_some(at)
    });
    let is_truth =
        |name: &str| Header::of(name).any(&[Word::Truth, Word::Label]) && !Header::of(name).has(Word::Prediction);
    let shares_truth = |table: &Table| {
        let column = |table: &Table| table.head.names.iter().position(|name| is_truth(name));
        column(&best).zip(column(table)).is_some_and(|(a, b)| best.head.column(a).eq(table.head.column(b)))
    };
    match marked {
        Some(at) => merits[..=at].rotate_right(1),
        None if rivals.len() < 2 || rivals.iter().all(|(_, table)| shares_truth(table)) => {}
        None => {
            let offered = file.pooled_sheet().into_iter().chain(places().map(|at| merits[at].0));
            return Err(Question::WhichSheet.with(offered.take(MOST_OFFERED).cloned().map(Answer::Sheet)));
        }
    }
    Ok(())
}

/// Of a workbook or a JSON object of tables, the sheet that looks most like predictions on held-out rows, with a finding if others hold some too.
pub fn locate(file: &Rc<File>, settings: &Settings) -> Result<(Layout, Option<Finding>), Obstacle> {
    let sheets = file.sheets();
    let chosen = settings.format.sheet.as_ref().filter(|sheet| sheets.contains(sheet));
    if chosen.is_some() || sheets.len() < 2 {
        return Ok((Layout::of(file, chosen.or(sheets.first()), settings)?, None));
    }
    let apart = sheets.iter().filter(|&sheet| Some(sheet) != file.pooled_sheet());
    let merits = apart.map(|sheet| (sheet, merit(sheet, &Layout::of(file, Some(sheet), settings))));
    let mut merits: Vec<(&String, Merit)> = merits.collect();
    merits.sort_by_key(|&(sheet, merit)| {
        let rank = Header::of(sheet).rank_as_split();
        (merit < Merit::Sketch, Header::of(sheet).is_training(), std::cmp::Reverse(merit), rank)
    });
    if file.are_sheets_members() {
        choose_member(file, settings, &mut merits)?;
    }
    let (shown, merit) = merits[0];
    let others = || merits[1..].iter().filter(|(_, merit)| *merit >= Merit::Sketch);
    if merit == Merit::Matrix && others().any(|(_, merit)| *merit == Merit::Sketch) {
        let offered = [shown].into_iter().chain(others().map(|(sheet, _)| *sheet));
        return Err(Question::WhichSheet.with(offered.cloned().map(Answer::Sheet)));
    }
    let others: Vec<String> = others().map(|(sheet, _)| (*sheet).clone()).collect();
    let finding = (!others.is_empty()).then(|| Finding::OtherSheets { shown: shown.clone(), others });
    Ok((Layout::of(file, Some(shown), settings)?, finding))
}
