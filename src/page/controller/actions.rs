//! What the user can do.

use super::{Controller, Errand, FileHandle, LoadOf, NewStudy, StudyInput};
use crate::analysis::{Aim, Selection};
use crate::locale::Language;
use crate::page::{Command, Decisions, Tab, WhichFiles};
use crate::session::Export;
use crate::settings::Settings;

impl<F: FileHandle> Controller<F> {
    /// A new drop, which owes the last one nothing but what is in `decisions`.
    pub fn open(&mut self, files: Vec<F>, decisions: Decisions) {
        if !files.is_empty() {
            self.open_study(NewStudy { origin: StudyInput::of(files), decisions });
        }
    }

    pub fn open_link(&mut self, fragment: String) {
        let origin = StudyInput { link: Some(fragment), ..StudyInput::of(Vec::new()) };
        self.open_study(NewStudy { origin, decisions: Decisions::default() });
    }

    /// Shows the first of the files that were asked about, and compares the others with it.
    pub fn open_as_models(&mut self) {
        let (files, decisions) = match &self.attempted {
            Some(study) => (&study.origin.files, &study.decisions),
            None => (&self.origin.files, &self.state.decisions),
        };
        if let Some((first, rivals)) = files.split_first() {
            let origin = StudyInput { rivals: rivals.to_vec(), ..StudyInput::of(vec![first.clone()]) };
            self.open_study(NewStudy { origin, decisions: Decisions::clean(&decisions.style, decisions.view.level) });
        }
    }

    fn open_study(&mut self, study: NewStudy<F>) {
        if let Some(LoadOf::Shown(_)) = self.end_load() {
            self.take_back();
        }
        self.remember();
        self.restoring = None;
        self.start_load(LoadOf::New(Box::new(study)));
        self.acted();
    }

    /// Changes anything about the study that is shown. Its files are read again only if they must be.
    pub fn decide(&mut self, change: impl FnOnce(&mut Decisions)) {
        let before = self.state.decisions.view.clone();
        change(&mut self.state.decisions);
        if self.state.decisions.view != before {
            self.let_rest();
        }
        self.acted();
    }

    /// Changes how files are read.
    pub fn choose(&mut self, files: WhichFiles, change: impl FnOnce(&mut Settings)) {
        if files == WhichFiles::Shown {
            let mut settings = self.state.decisions.settings.clone();
            change(&mut settings);
            self.settle(settings);
            return self.acted();
        }
        let Some(description) = self.state.attempt.as_ref().and_then(|attempt| attempt.description.as_ref()) else {
            return;
        };
        let mut settings = description.settings.clone();
        change(&mut settings);
        match &self.attempted {
            Some(study) => {
                let decisions = Decisions { settings, ..study.decisions.clone() };
                self.start_load(LoadOf::New(Box::new(NewStudy { origin: study.origin.clone(), decisions })));
            }
            // The answer may be the very settings that are shown, and then no reply will take the question away.
            None if settings == self.state.decisions.settings && self.load.is_none() => return self.dismiss(),
            None => self.settle(settings),
        }
        self.acted();
    }

    /// A threshold belongs to the scores that it was set on.
    fn settle(&mut self, settings: Settings) {
        let inferred = self.state.computed.as_ref().map(|computed| &computed.shown.description.reading.roles);
        let scores = |settings: &Settings| {
            let columns = settings.roles.as_ref().or(inferred).map(|roles| roles.scores.clone());
            (columns, settings.meaning.score.clone(), settings.meaning.cut)
        };
        if scores(&settings) != scores(&self.state.decisions.settings) {
            self.state.decisions.view.thresholds = Default::default();
        }
        self.state.decisions.settings = settings;
    }

    /// Has a preset choose the threshold.
    pub fn pursue(&mut self, aim: Aim) {
        self.aim = Some(aim);
        self.let_rest();
        self.acted();
    }

    /// A tab's table can take seconds, and would hold up a slider that is still moving.
    fn let_rest(&mut self) {
        if matches!(self.state.tab, Tab::Slices | Tab::Compare) {
            self.resting_since = Some(self.actions);
            self.commands.push(Command::WakeAfterRest(self.actions));
        }
    }

    pub fn wake(&mut self, action: u32) {
        self.resting_since.take_if(|since| *since == action);
        self.advance();
    }

    /// Applies all that was decided about the study on offer.
    pub fn accept_offer(&mut self) {
        let Some(last) = self.state.offer.clone() else { return };
        self.restoring = Some(last.clone());
        let files = if self.attempted.is_some() { WhichFiles::Attempted } else { WhichFiles::Shown };
        self.choose(files, |settings| settings.clone_from(&last.decisions.settings));
    }

    pub fn decline_offer(&mut self) {
        self.last = None;
        self.acted();
    }

    pub fn show_tab(&mut self, tab: Tab) {
        if (tab == Tab::Overall) != (self.state.tab == Tab::Overall) {
            self.state.decisions.view.wants_details = tab == Tab::Overall;
        }
        (self.state.tab, self.state.is_tab_stopped) = (tab, false);
        self.acted();
    }

    pub fn slice_by(&mut self, column: usize) {
        self.state.slice_column = Some(column);
        self.show_tab(Tab::Slices);
    }

    pub fn add_rivals(&mut self, files: Vec<F>) {
        self.origin.rivals.extend(files);
        self.show_tab(Tab::Compare);
    }

    pub fn show_rows(&mut self, title: String, selection: Selection, page: usize) {
        self.errands.retain(|errand| !matches!(errand, Errand::Rows { .. }));
        let turns_page = self.state.computed.as_ref().is_some_and(|computed| computed.rows.is_some());
        self.run_errand(Errand::Rows { title, selection, page, turns_page });
    }

    pub fn close_rows(&mut self) {
        if let Some(computed) = &mut self.state.computed {
            computed.rows = None;
        }
    }

    pub fn export(&mut self, export: Export, language: Language) {
        self.run_errand(Errand::Export(export, language));
    }

    pub fn close_link(&mut self) {
        self.state.link = None;
    }

    /// Starts a bootstrap of the rows, or of the groups in a column.
    pub fn resample(&mut self, group: Option<usize>) {
        self.run_errand(Errand::Resample { group });
    }

    pub fn stop_resampling(&mut self) {
        if let Some(computed) = &mut self.state.computed {
            computed.resampling = None;
        }
        self.run_errand(Errand::StopResampling);
    }

    fn run_errand(&mut self, errand: Errand) {
        self.errands.push_back(errand);
        self.acted();
    }

    /// Stops what is awaited, and leaves the page as it was before that was asked for.
    pub fn cancel(&mut self) {
        self.restoring = None;
        if let Some(LoadOf::New(_)) = self.end_load() {
            self.state.changes_ended += 1;
        } else {
            if self.owner.as_ref().is_some_and(|owner| owner.job.is_some()) {
                self.end_owner();
            }
            self.take_back();
        }
        self.acted();
    }

    /// Closes the question or the refusal.
    pub fn dismiss(&mut self) {
        (self.state.attempt, self.attempted, self.restoring) = (None, None, None);
        self.acted();
    }
}
