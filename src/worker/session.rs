//! An owner's state, and its answer to each request.

use super::opening::{find_input, open};
use super::rows::Analysed;
use super::store::Store;
use super::{Choices, Crew, Description, Export, Loaded, Reply, Request, Setback, Viewed};
use crate::analysis::{Aim, Focus, Intervals, Resampling, Summary, View};
use crate::dataset::{Note, interpret};
use crate::export::{self, Saved};
use crate::metrics::{Options, Stat};
use crate::problem::{Cause, Fault, Finding, Notice, Obstacle};
use crate::table::Source;
use futures_util::FutureExt;
use std::rc::Rc;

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
    /// It is woken for every piece of a file, and so is soon optimised. What it has no need of then is boxed, to keep it short.
    pub async fn handle(&mut self, request: Request, sources: Vec<Rc<dyn Source>>, crew: &impl Crew) -> Reply {
        if matches!(request, Request::Open { .. } | Request::OpenLink(_)) {
            *self = Self::default();
        }
        let names =
            |sources: &[Rc<dyn Source>]| sources.iter().map(|source| source.name()).collect::<Vec<_>>().join(", ");
        let mut description = self
            .rows
            .as_ref()
            .map(|(_, rows)| rows.description.clone())
            .filter(|_| matches!(request, Request::Reinterpret { .. }))
            .unwrap_or_default();
        let files = if sources.is_empty() {
            self.rows.as_ref().map(|(_, rows)| rows.description.files.join(", ")).unwrap_or_default()
        } else {
            names(&sources)
        };
        let loaded = match request {
            Request::Open { choices, if_columns, chinese, view } => {
                (self.chinese, description.choices) = (chinese, choices);
                self.open(&sources, if_columns, view, crew, &mut description).await
            }
            Request::OpenLink(fragment) => Saved::from_link(&fragment)
                .map(|saved| self.restore(saved, Description::default()))
                .map_err(Obstacle::from),
            Request::Reinterpret { choices, view } => {
                description.choices = choices;
                self.reinterpret(&description, view, crew).boxed_local().await
            }
            request => {
                return self
                    .answer(request, sources, crew)
                    .boxed_local()
                    .await
                    .unwrap_or_else(|cause| Reply::Failed(Fault::new(files, cause)));
            }
        };
        let setback = match loaded {
            Ok(loaded) => return Reply::Loaded(Box::new(loaded)),
            Err(Obstacle::Ask(question)) => Setback::Ask(question),
            Err(Obstacle::Refuse(cause)) => Setback::Refuse(Fault::new(files, cause)),
        };
        Reply::NotLoaded(setback, (!description.files.is_empty()).then(|| Box::new(description)))
    }

    async fn open(
        &mut self,
        sources: &[Rc<dyn Source>],
        if_columns: Option<Vec<String>>,
        view: View,
        crew: &impl Crew,
        description: &mut Description,
    ) -> Result<Loaded, Obstacle> {
        if let [source] = sources
            && let Some(saved) = Saved::from_export(source)?
        {
            return Ok(
                self.restore(saved, Description { files: vec![source.name().to_owned()], ..Description::default() })
            );
        }
        let mut input = find_input(sources, self.chinese, description);
        let is_alike = |columns: &Vec<String>| {
            columns.iter().any(|name| !name.is_empty())
                && input.as_ref().is_ok_and(|input| input.head.names == *columns)
        };
        if if_columns.is_some_and(|columns| !is_alike(&columns)) && description.choices != Choices::default() {
            *description = Description::default();
            input = find_input(sources, self.chinese, description);
        }
        let (opened, interpreted) = open(input?, crew, description).await?;
        let mut store = Store::new(opened);
        let rows = Analysed::new(&mut store, description.clone(), interpreted, crew).boxed_local().await?;
        self.rows = Some((store, rows));
        // Classes of another file may stand in other places.
        let options = Options { left_out: Vec::new(), ..view.options };
        Ok(self.loaded(View { focus: None, options, ..view })?)
    }

    async fn reinterpret(
        &mut self,
        description: &Description,
        mut view: View,
        crew: &impl Crew,
    ) -> Result<Loaded, Obstacle> {
        let (store, rows) = self.rows.as_mut().ok_or(Cause::Unreadable)?;
        let interpreted = interpret(&store.opened.columns, &description.choices.meaning)?;
        let before = std::mem::replace(rows, Analysed::new(store, description.clone(), interpreted, crew).await?);
        let (from, to) = (&before.evaluation.dataset.classes, &rows.evaluation.dataset.classes);
        view.options = view.options.carried_over(from, to);
        if let Some(Focus::Class(class)) = view.focus {
            view.focus = to.iter().position(|name| Some(name) == from.get(class)).map(Focus::Class);
        }
        Ok(self.loaded(view)?)
    }

    #[inline(never)]
    fn loaded(&mut self, view: View) -> Result<Loaded, Cause> {
        self.summary = None;
        let viewed = self.look(view, None)?;
        let ((store, rows), summary) = self.rows.as_ref().zip(self.summary.as_ref()).ok_or(Cause::Unreadable)?;
        // A notice about rows outside the slice, or about pooled rows once they are sliced, no longer applies.
        let applies = |note: &Note| match note.notice.finding {
            Finding::Pooled { column, .. } => {
                rows.description.choices.slice.as_ref().is_none_or(|slice| slice.column != column)
            }
            _ => note.rows.is_empty() || note.rows.iter().any(|&row| rows.shows(row)),
        };
        let notes = rows.notes.iter().enumerate().filter(|(_, note)| applies(note));
        let mut notices: Vec<_> =
            notes.map(|(index, note)| (note.notice.clone(), (!note.rows.is_empty()).then_some(index))).collect();
        notices.extend(store.opened.scanned.notices.iter().map(|notice| (notice.clone(), None)));
        let auc = summary.positive.and_then(|class| summary.report(&self.view.options).class(Stat::RocAuc, class).ok());
        notices.extend(auc.is_some_and(|auc| auc < 0.5).then(|| (Finding::WorseThanChance.into(), None)));
        notices.extend(
            (summary.tally.counts.iter().all(|counts| counts.tp == 0.0) && summary.tally.right == 0.0)
                .then(|| (Finding::NoRowRight.into(), None)),
        );
        self.notices = notices.iter().map(|(notice, _)| notice.clone()).collect();
        Ok(Loaded {
            description: rows.description.clone(),
            reading: Some(rows.reading.clone()),
            notices,
            view: self.view.clone(),
            viewed,
            saved: None,
        })
    }

    /// Brings the summary and the plot up to `view`, and tells what has changed.
    fn look(&mut self, mut view: View, aim: Option<Aim>) -> Result<Viewed, Cause> {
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

    pub(super) fn restart_intervals(&mut self) {
        self.intervals = Intervals { level: self.view.level, ..Intervals::default() };
        self.resampling = self.summary.as_ref().and_then(|summary| Resampling::of_counts(summary, &self.view.options));
    }

    async fn answer(
        &mut self,
        request: Request,
        sources: Vec<Rc<dyn Source>>,
        crew: &impl Crew,
    ) -> Result<Reply, Cause> {
        match request {
            Request::View { view, aim } => return Ok(Reply::Viewed(Box::new(self.look(view, aim)?))),
            Request::Export(export @ (Export::Json | Export::Link), context) => return self.save(export, &context),
            Request::StopResampling => {
                self.restart_intervals();
                return Ok(Reply::Done);
            }
            _ => {}
        }
        let ((store, rows), summary) = self.rows.as_mut().zip(self.summary.as_ref()).ok_or(Cause::Unreadable)?;
        let view = &self.view;
        Ok(match request {
            Request::Rows { selection, page } => Reply::Rows(rows.page(store, selection, page, view)?),
            Request::Slices { column } => {
                Reply::Slices(rows.slices(store.grouping(column, crew).await?, column, view)?)
            }
            Request::Compare => {
                rows.add_own_rivals(store, crew).await?;
                for source in sources {
                    rows.add_rival(store, source, self.chinese, crew).await?;
                }
                Reply::Comparison(rows.compare(store, view)?)
            }
            Request::Resample { group } => {
                let groups = match group {
                    Some(column) => Some(rows.groups(store.grouping(column, crew).await?)),
                    None => None,
                };
                self.resampling = Resampling::of_rows(&rows.evaluation, groups.as_deref(), summary, &view.options);
                Reply::Done
            }
            Request::Export(export, context) => {
                let text = match export {
                    Export::RowsCsv(selection) => rows.csv(store, selection, view)?,
                    _ => rows.evaluation.with_ranked(view, export::curve_csv).unwrap_or_default(),
                };
                Reply::File { name: export.file_name(&context.name), text }
            }
            _ => Reply::Done,
        })
    }

    pub fn has_work(&self) -> bool {
        self.resampling.is_some()
    }

    /// Resamples until `is_time_up`, and tells the page what it should know.
    pub fn work(&mut self, mut is_time_up: impl FnMut() -> bool) -> Option<Reply> {
        let resampling = self.resampling.as_mut()?;
        while resampling.progress() < 1.0 {
            resampling.add_replicate();
            if is_time_up() {
                return resampling.is_of_rows().then(|| Reply::Resampling(resampling.progress()));
            }
        }
        self.intervals = self.resampling.take()?.finish(self.view.level);
        Some(Reply::Intervals(self.intervals.clone()))
    }
}
