//! The files of one drop, and the table or the ready matrices that they hold.

use super::Description;
use crate::infer::layout::{self, Layout, MatrixPlace};
use crate::problem::{Cause, Finding, Foreign, Obstacle, Question};
use crate::read::{Combine, File, Format, Input, Sample, Source, Table};
use crate::settings::{Answer, FormatChoices};
use std::cell::OnceCell;
use std::rc::Rc;

const PREVIEW_ROWS: usize = 6;

/// A dropped file, and what it was recognised as.
type Dropped = (Rc<dyn Source>, Result<Rc<File>, Cause>);

pub struct Files {
    files: Vec<Dropped>,
    /// Rows from all through their table, once these have been drawn.
    pub spread: OnceCell<Sample>,
}

pub enum Content {
    Rows(Input),
    Matrices(Vec<MatrixPlace>),
}

impl Files {
    /// `chinese` tells that the user's language is, which tips the guess at an encoding.
    pub fn open(sources: Vec<Rc<dyn Source>>, format: &FormatChoices, chinese: bool) -> Self {
        let files = sources.into_iter().map(|source| (source.clone(), File::open(source, format, chinese))).collect();
        Self { files, spread: OnceCell::new() }
    }

    /// The files opened again, if `cause` came of quotes that were guessed from a large file's start.
    pub fn with_better_quotes(&self, cause: &Cause, format: &FormatChoices, chinese: bool) -> Option<Self> {
        let quotes = self.files.iter().find_map(|(_, file)| file.as_ref().ok()?.better_quotes(cause))?;
        let sources = self.files.iter().map(|(source, _)| source.clone()).collect();
        Some(Self::open(sources, &FormatChoices { quotes: Some(quotes), ..format.clone() }, chinese))
    }

    pub fn bytes(&self) -> u64 {
        self.files.iter().map(|(source, _)| source.size()).sum()
    }

    /// Fills in `description` as far as it gets, so that the page can show what went wrong and offer to change it.
    pub fn content(&self, description: &mut Description) -> Result<(Content, Vec<Finding>), Obstacle> {
        // Spark leaves an empty `_SUCCESS` and empty parts beside the real ones.
        let is_spare = |name: &str, cause: &Cause| {
            self.files.len() > 2
                && matches!(cause, Cause::Empty | Cause::NoRows)
                && (name.starts_with("part-") || name.starts_with('_'))
        };
        let (mut layouts, mut findings) = (Vec::new(), Vec::new());
        for (source, file) in &self.files {
            describe_format(source, file, description);
            match file.clone().map_err(Obstacle::from).and_then(|file| layout::locate(&file, &description.settings)) {
                Ok((layout, finding)) => {
                    layouts.push((source.name().to_owned(), layout));
                    findings.extend(finding);
                }
                Err(Obstacle::Refuse(cause)) if is_spare(source.name(), &cause) => {}
                Err(Obstacle::Refuse(cause)) => return Err(cause.within(source.name()).into()),
                Err(question) => return Err(question),
            }
        }
        if let Some(only) = description.settings.files.only.filter(|&only| only < layouts.len()) {
            layouts = vec![layouts.swap_remove(only)];
        }
        let (names, layouts): (_, Vec<Layout>) = layouts.into_iter().unzip();
        description.files = names;
        let content = if layouts.iter().all(|layout| matches!(layout, Layout::Matrix(_))) {
            matrices(layouts, description)?
        } else {
            rows(layouts, description)?
        };
        Ok((content, findings))
    }
}

/// A wrong guess at the format may be why no table is found.
fn describe_format(source: &Rc<dyn Source>, file: &Result<Rc<File>, Cause>, description: &mut Description) {
    let choices = &description.settings.format;
    let format = match file {
        Ok(file) if source.size() > 0 => file.format(),
        // UTF-16 with no byte order mark looks like this.
        Err(Cause::NotATable(Foreign::Binary)) => {
            Format { encoding: choices.encoding.clone().or(Some("UTF-8".into())), ..Format::default() }
        }
        _ => Format::default(),
    };
    description.format = Format { sheet: choices.sheet.clone(), header_line: choices.header_line, ..format };
    description.sheets = file.as_ref().map(|file| file.sheets()).unwrap_or_default();
}

fn describe_table(table: &Table, description: &mut Description) {
    (description.sheets, description.format) = (table.file.sheets(), table.format());
    description.preview = table.head.preview(PREVIEW_ROWS);
}

fn matrices(layouts: Vec<Layout>, description: &mut Description) -> Result<Content, Obstacle> {
    let places: Vec<MatrixPlace> = layouts
        .into_iter()
        .filter_map(|layout| if let Layout::Matrix(place) = layout { Some(place) } else { None })
        .collect();
    let first = places.first().ok_or(Cause::Empty)?;
    (description.sheets, description.format) = (first.top.file.sheets(), first.format());
    description.preview = first.top.sample().preview(PREVIEW_ROWS);
    description.matrix_rows_are_truth = Some(true);
    if places.len() > 1 && !description.settings.files.stack {
        return Err(Question::SeveralMatrices
            .with([Answer::Stack].into_iter().chain((0..places.len()).map(Answer::OnlyFile).take(5))));
    }
    description.combine = (places.len() > 1).then_some(Combine::Stack);
    Ok(Content::Matrices(places))
}

fn rows(layouts: Vec<Layout>, description: &mut Description) -> Result<Content, Obstacle> {
    // Beside a file of rows, a few rows of numbers are rows too.
    let table = |layout| match layout {
        Layout::Rows(table) => Ok(table),
        Layout::Matrix(place) => layout::table(&place.top, description.settings.format.header_line),
    };
    let mut tables: Vec<Table> = layouts.into_iter().map(table).collect::<Result<_, _>>()?;
    layout::drop_default_header(&mut tables)?;
    describe_table(&tables[0], description);
    let heads: Vec<(&str, &Sample)> = tables.iter().map(|table| (table.name(), &table.head)).collect();
    let titles = |(_, head): &(&str, &Sample)| (0..head.names.len()).map(|column| head.title(column)).collect();
    description.file_columns = heads.iter().filter(|_| heads.len() > 1).map(titles).collect();
    let combine = layout::combine(&tables, &description.settings.files)?;
    description.combine = (tables.len() > 1).then(|| combine.clone());
    let input = Input::new(tables, combine, description.settings.files.keeps_unpaired.unwrap_or(true))?;
    description.preview = input.head.preview(PREVIEW_ROWS);
    Ok(Content::Rows(input))
}
