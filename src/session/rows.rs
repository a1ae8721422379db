//! The rows that an owner keeps, and all that is asked of them beyond the summary.

use super::filtering::{Filtered, filter, passing};
use super::opening::Opened;
use super::ranking::evaluate;
use super::rivals::{Rival, meaning_for_rival, model_name};
use super::store::Store;
use super::{Crew, Description, RowPage};
use crate::analysis::{self, Comparison, Evaluation, Grouping, Selection, SliceTable, Thresholds, View};
use crate::dataset::{Dataset, Meaning, Note};
use crate::export::push_csv_row;
use crate::infer::Interpretation;
use crate::limits;
use crate::problem::{Cause, Limit, Obstacle, Place};
use crate::read::{Combine, Source};
use crate::settings::{Filter, GroupBy, MeaningChoices};
use std::rc::Rc;

/// Of a cell on the page, in characters. The CSV has it whole.
const LONGEST_CELL: usize = 500;

/// The store's rows under one set of settings.
pub struct Analysed {
    pub description: Description,
    pub meaning: Meaning,
    pub notes: Vec<Note>,
    pub whole: Rc<Dataset>,
    pub filtered: Filtered,
    pub evaluation: Rc<Evaluation>,
    /// For the store's first rivals.
    rivals: Vec<Evaluation>,
}

impl Analysed {
    pub async fn new(
        store: &mut Store,
        mut description: Description,
        Interpretation { dataset, meaning, notes }: Interpretation,
        crew: &impl Crew,
    ) -> Result<Self, Obstacle> {
        let filtered = filter(store, &mut description, &dataset, crew).await?;
        store.opened.check_unpaired(filtered.rows.as_deref(), &description.settings.files)?;
        let whole = Rc::new(dataset);
        let evaluation = Rc::new(evaluate(limited(&whole, filtered.rows.as_deref()), crew).await);
        Ok(Self { description, meaning, notes, whole, filtered, evaluation, rivals: Vec::new() })
    }

    /// What the rows are limited by, and to which values.
    pub fn slice(&self) -> Option<(String, String)> {
        let Description { filters, preview, .. } = &self.description;
        let title = |filter: &Filter| {
            if let GroupBy::Column(column) = filter.by { preview.title(column) } else { "file".into() }
        };
        let (titles, values): (Vec<_>, Vec<_>) =
            filters.iter().map(|filter| (title(filter), filter.value.as_str())).unzip();
        (!filters.is_empty()).then(|| (titles.join(", "), values.join(", ")))
    }

    /// Whether a row of the file is among those shown.
    pub fn shows(&self, row: u32) -> bool {
        self.filtered.rows.as_ref().is_none_or(|rows| rows.binary_search(&row).is_ok())
    }

    fn row_in_file(&self, row: u32) -> u32 {
        self.filtered.rows.as_ref().map_or(row, |rows| rows[row as usize])
    }

    /// By their number in the file.
    fn select(&self, selection: Selection, view: &View) -> Vec<(u32, f64)> {
        let mut rows = match selection {
            Selection::Notice(index) => {
                let rows = self.notes.get(index).into_iter().flat_map(|note| note.rows.iter().flatten());
                return rows.filter(|&&row| self.shows(row)).map(|&row| (row, f64::NAN)).collect();
            }
            Selection::Changed { rival, fixed } => {
                let right = |evaluation: &Evaluation, view: &View| {
                    evaluation.right_rows(&evaluation.thresholds(&view.thresholds))
                };
                let (before, after) = (
                    right(&self.evaluation, view),
                    self.rivals.get(rival).map(|rival| right(rival, &View::default())).unwrap_or_default(),
                );
                before
                    .into_iter()
                    .zip(after)
                    .zip(0..)
                    .filter(|(pair, _)| *pair == (!fixed, fixed))
                    .map(|(_, row)| (row, f64::NAN))
                    .collect()
            }
            _ => self.evaluation.select(selection, view),
        };
        rows.iter_mut().for_each(|(row, _)| *row = self.row_in_file(*row));
        rows
    }

    #[inline(never)]
    pub fn page(&self, store: &Store, selection: Selection, page: usize, view: &View) -> Result<RowPage, Cause> {
        let (input, Opened { columns, scanned, .. }) = (store.input()?, &store.opened);
        let selected = self.select(selection, view);
        let total = selected.len();
        let chosen = analysis::most_confident(selected, page * RowPage::ROWS..(page + 1) * RowPage::ROWS);
        let unread =
            |&(row, sureness): &(u32, f64)| (columns.place(row), (!sureness.is_nan()).then_some(sureness), Vec::new());
        let mut rows: Vec<_> = chosen.iter().map(unread).collect();
        let mut places: Vec<Place> = rows.iter().map(|(place, ..)| *place).collect();
        places.sort();
        input.revisit(scanned, &places, &mut |row| {
            if let Some((.., cells)) = rows.iter_mut().find(|(place, ..)| *place == row.place) {
                let whole = row.to_strings().into_iter().take(input.head.names.len());
                *cells = whole.map(|cell| cell.chars().take(LONGEST_CELL).collect()).collect();
            }
        })?;
        Ok(RowPage { selection, page, total, rows })
    }

    /// In file order, under the file's own header and a column for the line.
    #[inline(never)]
    pub fn csv(&self, store: &Store, selection: Selection, view: &View) -> Result<String, Cause> {
        let (input, Opened { columns, scanned, .. }) = (store.input()?, &store.opened);
        let places: Vec<Place> = self.select(selection, view).iter().map(|&(row, _)| columns.place(row)).collect();
        let (mut csv, width) = (String::new(), input.head.names.len());
        push_csv_row(&mut csv, ["line"].into_iter().chain(input.head.names.iter().map(String::as_str)));
        input.revisit(scanned, &places, &mut |row| {
            let cells = (0..width).map(|column| String::from_utf8_lossy(row.cell(column)));
            push_csv_row(&mut csv, [row.place.line.to_string().into()].into_iter().chain(cells));
        })?;
        Ok(csv)
    }

    /// Of the rows that pass the filters on other columns.
    pub async fn slices(
        &self,
        store: &mut Store,
        column: usize,
        view: &View,
        crew: &impl Crew,
    ) -> Result<SliceTable, Cause> {
        let (by, title) = (GroupBy::Column(column), self.description.preview.title(column));
        let grouping = store.grouping(by, crew).await?;
        if grouping.values.len() > limits::SLICES {
            return Err(Cause::Past(Limit::Slices));
        }
        let view = View {
            options: view.options.carried_over(&self.evaluation.dataset.keys, &self.whole.keys),
            ..view.clone()
        };
        Ok(match passing(self.description.filters.iter().filter(|filter| filter.by != by), store, crew).await? {
            None => SliceTable::new(title, &grouping, &self.whole, &view),
            Some(rows) => {
                let of_row = rows.iter().map(|&row| grouping.of_row[row as usize]).collect();
                SliceTable::new(
                    title,
                    &Grouping { values: grouping.values.clone(), of_row },
                    &self.whole.subset(&rows),
                    &view,
                )
            }
        })
    }

    /// The group of each row shown.
    pub fn groups(&self, grouping: &Grouping) -> Vec<u32> {
        (0..self.evaluation.dataset.rows() as u32).map(|row| grouping.of_row[self.row_in_file(row) as usize]).collect()
    }

    pub async fn add_own_rivals(&self, store: &mut Store, crew: &impl Crew) -> Result<(), Cause> {
        let models =
            if std::mem::replace(&mut store.has_own_rivals, true) { &[][..] } else { &self.description.reading.models };
        for roles in models.iter().take(limits::MODELS - 1) {
            let rival = Rival::from_columns(store.input()?, roles, crew).await?;
            // A column that only looked like a model is passed over.
            store
                .rivals
                .extend(rival.dataset(&self.whole, &self.description.settings.meaning).is_ok().then_some(rival));
        }
        Ok(())
    }

    pub async fn add_rival(
        &self,
        store: &mut Store,
        source: Rc<dyn Source>,
        chinese: bool,
        crew: &impl Crew,
    ) -> Result<(), Cause> {
        if store.rivals.len() + 1 >= limits::MODELS {
            return Err(Cause::Past(Limit::Models));
        }
        let meaning = &self.description.settings.meaning;
        let own = MeaningChoices { score: meaning.score.clone(), ..meaning_for_rival(meaning, &self.whole) };
        let rival = Rival::from_file(store, source, own, chinese, crew).await?;
        rival.dataset(&self.whole, meaning)?;
        store.rivals.push(rival);
        Ok(())
    }

    #[inline(never)]
    pub fn compare(&mut self, store: &Store, view: &View) -> Result<Comparison, Cause> {
        for rival in &store.rivals[self.rivals.len()..] {
            let dataset = rival
                .dataset(&self.whole, &self.description.settings.meaning)
                .map_err(|cause| cause.within(&rival.name))?;
            let evaluation = Evaluation::new(limited(&Rc::new(dataset), self.filtered.rows.as_deref()));
            evaluation
                .check_label_pairs(&evaluation.thresholds(&Thresholds::default()))
                .map_err(|cause| cause.within(&rival.name))?;
            self.rivals.push(evaluation);
        }
        let rivals: Vec<(&str, &Evaluation)> =
            store.rivals.iter().map(|rival| rival.name.as_str()).zip(&self.rivals).collect();
        let is_file = |name: &str| !self.description.preview.names.iter().any(|column| column == name);
        let is_truth =
            |file: usize| matches!(self.description.combine, Some(Combine::Join { truth, .. }) if truth == file);
        let name = match self.description.files.iter().enumerate().find(|(file, _)| !is_truth(*file)) {
            Some((_, file)) if rivals.iter().all(|(name, _)| is_file(name)) => file.clone(),
            _ => model_name(&self.description.preview, &self.description.reading.roles),
        };
        let mut comparison = analysis::compare((&name, &self.evaluation), &rivals, view);
        comparison.models.iter_mut().for_each(|model| model.summary.slice = self.slice());
        Ok(comparison)
    }
}

fn limited(dataset: &Rc<Dataset>, rows: Option<&[u32]>) -> Rc<Dataset> {
    rows.map_or(dataset.clone(), |rows| Rc::new(dataset.subset(rows).without_absent_classes()))
}
