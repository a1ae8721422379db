//! The files that are open, and all that can be asked of them.

use super::opening::{find_input, open};
use super::rows::Analysed;
use super::store::Store;
use super::{Candidate, Crew, Description, Loaded, Remark, RowPage, Setback, Viewed};
use crate::analysis::{Aim, Comparison, Focus, Intervals, Resampling, Selection, SliceTable, Summary, View};
use crate::dataset::{Note, interpret};
use crate::export::Saved;
use crate::metrics::{Options, Stat};
use crate::problem::{Cause, Fault, Finding, Notice, Obstacle, Question};
use crate::read::Source;
use crate::settings::{Answer, Filter, GroupBy, Pairing, ScoreMeaning, Settings};
use std::rc::Rc;

/// Why there are no results, and how far the files were read.
pub struct NotLoaded {
    pub setback: Setback,
    pub description: Option<Box<Description>>,
}

impl NotLoaded {
    fn new(obstacle: Obstacle, description: Description) -> Self {
        let setback = match obstacle {
            Obstacle::Ask(question) => {
                let answers = match &question {
                    Question::WhichTruth => vec![Answer::Roles(description.reading.roles.clone())],
                    Question::WhichFileIsTruth => (0..description.files.len()).map(Answer::TruthFile).collect(),
                    Question::SameRows => vec![Answer::Stack],
                    Question::HowRowsPair => {
                        [Pairing::Ids(vec![0; description.files.len()]), Pairing::RowOrder].map(Answer::Pairing).into()
                    }
                    Question::WhoseScore { classes, .. } => {
                        classes.iter().cloned().map(ScoreMeaning::Class).map(Answer::Score).collect()
                    }
                    Question::HowClassesPair { suggested, .. } => {
                        vec![Answer::Pairs(suggested.clone()), Answer::Pairs(Vec::new())]
                    }
                    Question::WhichCellIsTp { .. } => [true, false].map(Answer::TpFirst).into(),
                    _ => Vec::new(),
                };
                Setback::Ask(question, answers.into_iter().map(|answer| Candidate { answer, glimpse: None }).collect())
            }
            Obstacle::Refuse(cause) => Setback::Refuse(Fault::new(description.files.join(", "), cause)),
        };
        Self { setback, description: (!description.files.is_empty()).then(|| Box::new(description)) }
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
        let loaded = self.load(&sources, view, crew, &mut description).await;
        loaded.map_err(|obstacle| NotLoaded::new(obstacle, description))
    }

    pub fn open_link(&mut self, fragment: &str) -> Result<Loaded, NotLoaded> {
        *self = Self::default();
        let saved = Saved::from_link(fragment).map_err(|cause| NotLoaded::new(cause.into(), Description::default()))?;
        Ok(self.restore(saved, Description::default()))
    }

    /// For settings that need no new load.
    pub async fn reinterpret(&mut self, settings: Settings, view: View, crew: &impl Crew) -> Result<Loaded, NotLoaded> {
        let shown = self.rows.as_ref().map(|(_, rows)| rows.description.clone());
        let description = Description { settings, ..shown.unwrap_or_default() };
        self.apply(&description, view, crew).await.map_err(|obstacle| NotLoaded::new(obstacle, description))
    }

    pub fn file_names(&self) -> String {
        self.rows.as_ref().map(|(_, rows)| rows.description.files.join(", ")).unwrap_or_default()
    }

    async fn load(
        &mut self,
        sources: &[Rc<dyn Source>],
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
        let input = find_input(sources, self.chinese, description);
        let (opened, interpreted) = open(input?, crew, description).await?;
        let mut store = Store::new(opened);
        let rows = Analysed::new(&mut store, description.clone(), interpreted, crew).await?;
        self.rows = Some((store, rows));
        // Classes of another file may stand in other places.
        let options = Options { left_out: Vec::new(), ..view.options };
        Ok(self.loaded(View { focus: None, options, ..view })?)
    }

    async fn apply(&mut self, description: &Description, mut view: View, crew: &impl Crew) -> Result<Loaded, Obstacle> {
        let (store, rows) = self.rows.as_mut().ok_or(Cause::Unreadable)?;
        let interpreted = interpret(&store.opened.columns, &description.settings.meaning)?;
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
                rows.description.filters.iter().all(|filter| filter.by != GroupBy::Column(column))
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
            meaning: Some(rows.meaning.clone()),
            remarks: notices
                .into_iter()
                .map(|(notice, rows)| Remark { remedies: remedies(&notice.finding), notice, rows })
                .collect(),
            view: self.view.clone(),
            viewed,
            saved: None,
        })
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
        rows.slices(store.grouping(column, crew).await?, column, &self.view)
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
            Some(column) => Some(rows.groups(store.grouping(column, crew).await?)),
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

fn remedies(finding: &Finding) -> Vec<Answer> {
    match finding {
        Finding::NoTruth { words } | Finding::NoPrediction { words } => {
            words.iter().filter(|word| !word.is_empty()).cloned().map(Answer::IsClass).collect()
        }
        Finding::Merged { .. } => vec![Answer::KeepApart],
        Finding::NearMiss { spelling, class } => {
            vec![Answer::Merge { spelling: spelling.clone(), class: class.clone() }]
        }
        Finding::NegativeTruth { class } => vec![Answer::Unlabelled(class.clone())],
        Finding::RowsAreTruth => vec![Answer::RowsAreTruth(false)],
        Finding::Pooled { column, values } => values
            .iter()
            .map(|value| Answer::Filters(vec![Filter { by: GroupBy::Column(*column), value: value.clone() }]))
            .collect(),
        _ => Vec::new(),
    }
}
