//! Works out the next request from the gap between the decisions and the results.

use super::{Controller, Errand, FileHandle, Job, LoadOf};
use crate::analysis::View;
use crate::export::Context;
use crate::page::last_study::renumbered;
use crate::page::{Command, Tab, TeamId};
use crate::worker::Request;

impl<F: FileHandle> Controller<F> {
    /// Ends any load that is under way: the last one wins.
    pub(super) fn start_load(&mut self, load: LoadOf<F>) {
        self.end_load();
        let (origin, settings, view) = match &load {
            LoadOf::New(study) => (&study.origin, &study.decisions.settings, &study.decisions.view),
            LoadOf::Shown(asked) => (&self.origin, &asked.0, &asked.1),
        };
        let request = match &origin.link {
            Some(fragment) => Request::OpenLink(fragment.clone()),
            None => Request::Open { settings: settings.clone(), chinese: self.prefers_chinese, view: view.clone() },
        };
        self.teams += 1;
        let team = TeamId(self.teams);
        self.commands.extend([Command::Start(team), Command::Send(team, Box::new(request), origin.files.clone())]);
        (self.load, self.progress) = (Some((team, load)), None);
    }

    pub(super) fn send_next(&mut self) {
        let Some(computed) = &self.state.computed else { return };
        let (wanted, in_force) = (&self.state.decisions, &computed.shown.description.settings);
        let asked = || Box::new((wanted.settings.clone(), wanted.view.clone()));
        let needs_load = match (&self.load, &self.owner) {
            (Some((_, LoadOf::Shown(loading))), _) => !loading.0.loads_like(&wanted.settings),
            (Some((_, LoadOf::New(_))), _) | (None, Some(_)) => !in_force.loads_like(&wanted.settings),
            (None, None) => self.has_work(),
        };
        if needs_load {
            return self.start_load(LoadOf::Shown(asked()));
        }
        let is_reloading = matches!(self.load, Some((_, LoadOf::Shown(_))));
        if is_reloading || self.owner.as_ref().is_none_or(|owner| owner.job.is_some()) {
            return;
        }
        let job = if wanted.settings != *in_force {
            Some(Job::Reinterpret(asked()))
        } else if wanted.view != computed.view || self.aim.is_some() {
            Some(Job::View(wanted.view.clone(), self.aim.take()))
        } else {
            self.errands
                .pop_front()
                .map(Job::Errand)
                .or_else(|| self.tab_job().filter(|_| self.resting_since.is_none()))
        };
        if let Some(job) = job {
            self.send(job);
        }
    }

    fn has_work(&self) -> bool {
        let wanted = &self.state.decisions;
        let is_behind = self.state.computed.as_ref().is_some_and(|computed| {
            (&computed.shown.description.settings, &computed.view) != (&wanted.settings, &wanted.view)
        });
        is_behind || self.aim.is_some() || !self.errands.is_empty() || self.tab_job().is_some()
    }

    /// What the open tab lacks.
    pub(super) fn tab_job(&self) -> Option<Job> {
        let computed = self.state.computed.as_ref().filter(|computed| computed.shown.has_file_rows())?;
        let rivals = self.origin.rivals.len();
        match self.state.tab {
            _ if self.state.is_tab_stopped => None,
            Tab::Slices => {
                let is_lacking = |column: &usize| computed.slices.as_ref().is_none_or(|(sliced, _)| sliced != column);
                self.state.column_to_slice().filter(is_lacking).map(Job::Slices)
            }
            // One new file at a time, so that it is known which a refusal is about.
            Tab::Compare if computed.comparison.is_none() || rivals > self.rivals_accepted => {
                Some(Job::Compare(rivals.min(self.rivals_held + 1)))
            }
            Tab::Compare | Tab::Classes | Tab::Overall => None,
        }
    }

    fn send(&mut self, job: Job) {
        let (Some(owner), Some(computed)) = (&mut self.owner, &mut self.state.computed) else { return };
        let mut files = Vec::new();
        let request = match &job {
            Job::Reinterpret(asked) => Request::Reinterpret { settings: asked.0.clone(), view: asked.1.clone() },
            Job::View(view, aim) => Request::View { view: view.clone(), aim: *aim },
            Job::Slices(column) => Request::Slices { column: *column },
            Job::Compare(rivals) => {
                files = self.origin.rivals.get(self.rivals_held..*rivals).unwrap_or_default().to_vec();
                Request::Compare
            }
            Job::Errand(Errand::Rows { selection, page, .. }) => Request::Rows { selection: *selection, page: *page },
            Job::Errand(Errand::Export(export, language)) => {
                let (name, style) = (computed.shown.name.clone(), self.state.decisions.style.clone());
                Request::Export(*export, Context { language: *language, name, style, is_tuned: computed.is_tuned() })
            }
            Job::Errand(Errand::Resample { group }) => {
                computed.resampling = Some(0.0);
                Request::Resample { group: *group }
            }
            Job::Errand(Errand::StopResampling) => Request::StopResampling,
        };
        self.commands.push(Command::Send(owner.team, Box::new(request), files));
        owner.job = Some(job);
        if self.load.is_none() {
            self.progress = None;
        }
    }

    /// The second half of accepting an offer.
    pub(super) fn restore_view(&mut self) {
        let Some(computed) = &self.state.computed else { return };
        let wanted = &mut self.state.decisions;
        let has_settings = self.load.is_none()
            && self.state.attempt.is_none()
            && wanted.settings == computed.shown.description.settings;
        if let Some(last) = self.restoring.take_if(|_| has_settings) {
            let View { focus, thresholds, options, .. } =
                renumbered(&last.decisions.view, &last.classes, &computed.summary.classes);
            wanted.view = View { focus, thresholds, options, ..wanted.view.clone() };
            wanted.style = last.decisions.style.clone();
            self.restored_tuning = Some((wanted.view.thresholds.clone(), last.tuned_on.clone()));
            self.last = None;
        }
    }
}
