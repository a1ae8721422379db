//! The files that are open, and all that can be asked of them.

use super::files::Files;
use super::opening::{Extent, open};
use super::remarks::remarks;
use super::rows::Analysed;
use super::store::Store;
use super::{Candidate, Crew, Description, Glimpse, Loaded, RowPage, Setback, Viewed};
use crate::analysis::{Aim, Comparison, Focus, Intervals, Resampling, Selection, SliceTable, Summary, View};
use crate::dataset::Dataset;
use crate::export::Saved;
use crate::infer::interpret;
use crate::metrics::Options;
use crate::problem::{Cause, Fault, Notice, Obstacle};
use crate::read::Source;
use crate::settings::{GroupBy, Settings};
use std::rc::Rc;

/// Why there are no results, and how far the files were read.
pub struct NotLoaded {
    pub setback: Setback,
    pub description: Option<Box<Description>>,
}

impl NotLoaded {
    fn refusal(cause: Cause, description: Description) -> Self {
        let setback = Setback::Refuse(Fault::new(description.files.join(", "), cause));
        Self { setback, description: (!description.files.is_empty()).then(|| Box::new(description)) }
    }

    async fn new(obstacle: Obstacle, description: Description, files: &Rc<Files>) -> Self {
        let (question, answers) = match obstacle {
            Obstacle::Ask(question, answers) => (question, answers),
            Obstacle::Refuse(cause) => return Self::refusal(cause, description),
        };
        let mut candidates = Vec::new();
        for answer in answers {
            candidates.push(Candidate { glimpse: Glimpse::of(files, &description.settings, &answer).await, answer });
        }
        Self { setback: Setback::Ask(question, candidates), description: Some(Box::new(description)) }
    }
}

/// How resampling in the background stands.
pub enum Work {
    Progress(f64),
    Finished(Intervals),
}

#[derive(Default)]
pub struct Session {
    /// `None` before a load, and for a link or an export.
    pub(super) rows: Option<(Store, Analysed)>,
    /// What the page was last told.
    pub(super) summary: Option<Summary>,
    pub(super) view: View,
    pub(super) notices: Vec<Notice>,
    pub(super) saved_notices: Vec<String>,
    pub(super) intervals: Intervals,
    resampling: Option<Resampling>,
    chinese: bool,
}

impl Session {
    /// `chinese` tells that the user's language is, which tips the guess at an encoding.
    pub async fn open(
        &mut self,
        sources: Vec<Rc<dyn Source>>,
        settings: Settings,
        chinese: bool,
        view: View,
        crew: &impl Crew,
    ) -> Result<Loaded, NotLoaded> {
        *self = Self { chinese, ..Self::default() };
        let files = sources.iter().map(|source| source.name().to_owned()).collect();
        let mut description = Description { files, settings, ..Description::default() };
        if let [source] = &sources[..] {
            match Saved::from_export(source) {
                Ok(None) => {}
                Ok(Some(saved)) => {
                    return Ok(self.restore(saved, Description { files: description.files, ..Description::default() }));
                }
                Err(cause) => return Err(NotLoaded::refusal(cause, description)),
            }
        }
        let mut files = Rc::new(Files::open(sources, &description.settings.format, chinese));
        let mut loaded = self.load(&files, view.clone(), crew, &mut description).await;
        if let Err(Obstacle::Refuse(cause)) = &loaded
            && let Some(again) = files.with_better_quotes(cause, &description.settings.format, chinese)
        {
            files = Rc::new(again);
            loaded = self.load(&files, view, crew, &mut description).await;
        }
        match loaded {
            Ok(loaded) => Ok(loaded),
            Err(obstacle) => Err(NotLoaded::new(obstacle, description, &files).await),
        }
    }

    pub fn open_link(&mut self, fragment: &str) -> Result<Loaded, NotLoaded> {
        *self = Self::default();
        let saved = Saved::from_link(fragment).map_err(|cause| NotLoaded::refusal(cause, Description::default()))?;
        Ok(self.restore(saved, Description::default()))
    }

    /// For settings that need no new load.
    pub async fn reinterpret(&mut self, settings: Settings, view: View, crew: &impl Crew) -> Result<Loaded, NotLoaded> {
        let Some((store, rows)) = &self.rows else {
            return Err(NotLoaded::refusal(Cause::Unreadable, Description::default()));
        };
        let (files, description) = (store.files.clone(), Description { settings, ..rows.description.clone() });
        match self.apply(&description, view, crew).await {
            Ok(loaded) => Ok(loaded),
            Err(obstacle) => Err(NotLoaded::new(obstacle, description, &files).await),
        }
    }

    pub fn file_names(&self) -> String {
        self.rows.as_ref().map(|(_, rows)| rows.description.files.join(", ")).unwrap_or_default()
    }

    async fn load(
        &mut self,
        files: &Rc<Files>,
        view: View,
        crew: &impl Crew,
        description: &mut Description,
    ) -> Result<Loaded, Obstacle> {
        let (opened, interpretation) = open(files, Extent::Whole, crew, description).await?;
        let mut store = Store::new(files.clone(), opened);
        let rows = Analysed::new(&mut store, description.clone(), interpretation, crew).await?;
        self.rows = Some((store, rows));
        // Classes of another file may stand in other places.
        let options = Options { left_out: Vec::new(), ..view.options };
        Ok(self.loaded(View { focus: None, options, ..view })?)
    }

    async fn apply(&mut self, description: &Description, view: View, crew: &impl Crew) -> Result<Loaded, Obstacle> {
        let (store, rows) = self.rows.as_mut().ok_or(Cause::Unreadable)?;
        let interpretation =
            interpret(&store.opened.columns, &description.reading.roles, &description.settings.meaning)?;
        let before = std::mem::replace(rows, Analysed::new(store, description.clone(), interpretation, crew).await?);
        let view = carried_over(view, &before, rows);
        Ok(self.loaded(view)?)
    }

    fn loaded(&mut self, view: View) -> Result<Loaded, Cause> {
        self.summary = None;
        let viewed = self.look(view, None)?;
        let ((store, rows), summary) = self.rows.as_ref().zip(self.summary.as_ref()).ok_or(Cause::Unreadable)?;
        let remarks = remarks(store, rows, summary, &self.view.options);
        self.notices = remarks.iter().map(|remark| remark.notice.clone()).collect();
        let (description, meaning) = (rows.description.clone(), Some(rows.meaning.clone()));
        Ok(Loaded { description, meaning, remarks, view: self.view.clone(), viewed, saved: None })
    }

    /// Brings the summary and the plot up to `view`, and tells what has changed.
    pub fn look(&mut self, mut view: View, aim: Option<Aim>) -> Result<Viewed, Cause> {
        let mut viewed = Viewed::default();
        let is_first = self.summary.is_none();
        let mut counts_changed = is_first;
        if let Some((_, rows)) = &self.rows {
            let (evaluation, last) = (&rows.evaluation, &self.view);
            viewed.found = aim.map(|aim| evaluation.pursue(aim, &view));
            view.thresholds = viewed.found.clone().flatten().unwrap_or(view.thresholds);
            let thresholds = evaluation.thresholds(&view.thresholds);
            counts_changed |= self.summary.as_ref().is_some_and(|summary| summary.thresholds != thresholds);
            if counts_changed {
                evaluation.check_label_pairs(&thresholds)?;
            }
            let scope = |view: &View| (evaluation.focus(view), view.options.clone());
            let is_rescoped = is_first || scope(&view) != scope(last);
            if counts_changed || is_rescoped || view.wants_details != last.wants_details {
                let summary = Summary { slice: rows.slice(), ..evaluation.summary(&view) };
                viewed.summary = (self.summary.as_ref() != Some(&summary)).then(|| summary.clone());
                self.summary = Some(summary);
            }
            if is_rescoped || (view.wants_calibration && !last.wants_calibration) {
                viewed.plot = self.summary.as_ref().and_then(|summary| evaluation.plot(&view, summary));
            }
            viewed.point = evaluation.point(&view);
        }
        viewed.resets_intervals =
            counts_changed || (&view.options, view.level) != (&self.view.options, self.view.level);
        self.view = view;
        if viewed.resets_intervals {
            self.restart_intervals();
        }
        Ok(viewed)
    }

    pub fn restart_intervals(&mut self) {
        self.intervals = Intervals { level: self.view.level, ..Intervals::default() };
        self.resampling = self.summary.as_ref().and_then(|summary| Resampling::of_counts(summary, &self.view.options));
    }

    pub fn row_page(&self, selection: Selection, page: usize) -> Result<RowPage, Cause> {
        let (store, rows) = self.rows.as_ref().ok_or(Cause::Unreadable)?;
        rows.page(store, selection, page, &self.view)
    }

    pub async fn slices(&mut self, column: usize, crew: &impl Crew) -> Result<SliceTable, Cause> {
        let (store, rows) = self.rows.as_mut().ok_or(Cause::Unreadable)?;
        rows.slices(store, column, &self.view, crew).await
    }

    /// Compares the file's other models, and those in any files given now or before.
    pub async fn compare(&mut self, sources: Vec<Rc<dyn Source>>, crew: &impl Crew) -> Result<Comparison, Cause> {
        let (store, rows) = self.rows.as_mut().ok_or(Cause::Unreadable)?;
        rows.add_own_rivals(store, crew).await?;
        for source in sources {
            let name = source.name().to_owned();
            rows.add_rival(store, source, self.chinese, crew).await.map_err(|cause| cause.within(&name))?;
        }
        rows.compare(store, &self.view)
    }

    /// Starts a bootstrap of the rows, or of the groups in a column.
    pub async fn resample(&mut self, group: Option<usize>, crew: &impl Crew) -> Result<(), Cause> {
        let ((store, rows), summary) = self.rows.as_mut().zip(self.summary.as_ref()).ok_or(Cause::Unreadable)?;
        let groups = match group {
            Some(column) => Some(rows.groups(&*store.grouping(GroupBy::Column(column), crew).await?)),
            None => None,
        };
        self.resampling = Resampling::of_rows(&rows.evaluation, groups.as_deref(), summary, &self.view.options);
        Ok(())
    }

    pub fn has_work(&self) -> bool {
        self.resampling.is_some()
    }

    /// Resamples until `is_time_up`, and tells the page what it should know.
    pub fn work(&mut self, mut is_time_up: impl FnMut() -> bool) -> Option<Work> {
        let resampling = self.resampling.as_mut()?;
        while resampling.progress() < 1.0 {
            resampling.add_replicate();
            if is_time_up() {
                return resampling.is_of_rows().then(|| Work::Progress(resampling.progress()));
            }
        }
        self.intervals = self.resampling.take()?.finish(self.view.level);
        Some(Work::Finished(self.intervals.clone()))
    }
}

/// Follows each class by the file's name for it, whatever it is now called and wherever it now stands.
fn carried_over(mut view: View, before: &Analysed, after: &Analysed) -> View {
    let (from, to) = (&before.evaluation.dataset.keys, &after.evaluation.dataset.keys);
    view.options = view.options.carried_over(from, to);
    if let Some(Focus::Class(class)) = view.focus {
        view.focus = to.iter().position(|key| Some(key) == from.get(class)).map(Focus::Class);
    }
    let other_name =
        |name: &String, from: &[String], to: &[String]| to.get(from.iter().position(|each| each == name)?).cloned();
    let (old, new): (&Dataset, &Dataset) = (&before.whole, &after.whole);
    let renamed = |name: &String| other_name(&other_name(name, &old.classes, &old.keys)?, &new.keys, &new.classes);
    view.thresholds.by_class =
        view.thresholds.by_class.iter().filter_map(|(name, &cut)| Some((renamed(name)?, cut))).collect();
    view
}
