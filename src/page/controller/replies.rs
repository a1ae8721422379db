//! Takes in what the workers say.

use super::{Controller, Errand, FileHandle, Job, LoadOf, NewStudy, OwningTeam};
use crate::analysis::{Aim, View};
use crate::metrics::{Method, Options};
use crate::page::last_study::renumbered;
use crate::page::{Attempt, Command, Computed, Decisions, LinkToShare, Shared, Shown, Tab, TeamId};
use crate::problem::{Cause, Fault};
use crate::session::{Loaded, Setback, Viewed};
use crate::settings::Settings;
use crate::worker::Reply;

impl<F: FileHandle> Controller<F> {
    /// A reply from a team that has since been ended changes nothing.
    pub fn hear(&mut self, team: TeamId, reply: Reply) {
        let is_owner = self.owner.as_ref().is_some_and(|owner| owner.team == team);
        let is_loader = self.load.as_ref().is_some_and(|(loader, _)| *loader == team);
        let computed = self.state.computed.as_mut().filter(|_| is_owner);
        match (reply, computed) {
            (Reply::Progress(share), _) if is_loader || (is_owner && self.load.is_none()) => {
                self.progress = Some(share)
            }
            (Reply::Resampling(share), Some(computed)) => computed.resampling = computed.resampling.map(|_| share),
            (Reply::Intervals(intervals), Some(computed)) => {
                computed.resampling.take_if(|_| intervals.method != Some(Method::CountBootstrap));
                computed.intervals = intervals.into();
            }
            (Reply::Progress(_) | Reply::Resampling(_) | Reply::Intervals(_), _) => {}
            (reply, _) if is_loader => self.finish_load(Some(reply)),
            (reply, _) if is_owner => self.finish_job(team, reply),
            _ => {}
        }
        self.advance();
    }

    /// A worker of the team has died, or none could be started.
    pub fn lose(&mut self, team: TeamId) {
        if self.load.as_ref().is_some_and(|(loader, _)| *loader == team) {
            self.finish_load(None);
        } else if self.owner.as_ref().is_some_and(|owner| owner.team == team) {
            self.end_owner();
            // A load that is under way needs nothing of the last owner.
            if self.load.is_none() {
                self.set_back(None, None);
            }
        }
        self.advance();
    }

    fn finish_load(&mut self, reply: Option<Reply>) {
        let Some((team, load)) = self.load.take() else { return };
        let Some(Reply::Loaded(loaded)) = reply else {
            self.commands.push(Command::End(team));
            return self.set_back(reply, if let LoadOf::New(study) = load { Some(study) } else { None });
        };
        self.end_owner();
        self.commands.push(Command::DismissHelpers(team));
        (self.owner, self.rivals_held) = (Some(OwningTeam { team, job: None }), 0);
        match load {
            LoadOf::New(study) => self.show_new(*study, *loaded),
            LoadOf::Shown(asked) => self.show_again(*asked, *loaded, true),
        }
    }

    fn show_new(&mut self, NewStudy { origin, decisions }: NewStudy<F>, loaded: Loaded) {
        self.remember();
        let saved = loaded.saved.as_ref().map(|(context, _)| context);
        let (style, is_tuned) = saved.map_or((decisions.style, false), |saved| (saved.style.clone(), saved.is_tuned));
        let study = self.state.computed.as_ref().map_or(0, |computed| computed.study + 1);
        let Some(mut computed) = computed_from(study, loaded) else { return };
        computed.tuned_on = is_tuned.then(|| computed.shown.rows_name());
        let settings = computed.shown.description.settings.clone();
        self.state.decisions = Decisions { settings, view: computed.view.clone(), style };
        self.state.tab = if origin.rivals.is_empty() { Tab::Classes } else { Tab::Compare };
        (self.state.slice_column, self.state.link) = (None, None);
        (self.origin, self.rivals_accepted, self.aim, self.restored_tuning) = (origin, 0, None, None);
        self.errands.clear();
        self.show(computed);
    }

    /// The files that were shown, under the settings and the view that were `asked` for.
    fn show_again(&mut self, (settings, view): (Settings, View), loaded: Loaded, is_fresh_session: bool) {
        let Some(before) = &self.state.computed else { return };
        let Some(computed) = computed_from(before.study, loaded) else { return };
        let (wanted, from, to) = (&mut self.state.decisions, &before.summary.classes, &computed.summary.classes);
        if wanted.settings == settings {
            wanted.settings = computed.shown.description.settings.clone();
        }
        wanted.view = if wanted.view != view || !computed.shown.has_rows() {
            // The user has gone on meanwhile, or this is a link, which comes back with its own view.
            renumbered(&wanted.view, from, to)
        } else if is_fresh_session {
            // It has not seen the classes that the view's numbers stand for.
            let View { focus, options: Options { left_out, .. }, .. } = renumbered(&view, from, to);
            View { focus, options: Options { left_out, ..computed.view.options.clone() }, ..computed.view.clone() }
        } else {
            computed.view.clone()
        };
        if settings != before.shown.description.settings {
            // They were asked for by the numbers of classes and notices, which may be other ones now.
            self.errands.retain(|errand| !matches!(errand, Errand::Rows { .. }));
        }
        let is_unchanged = settings == before.shown.description.settings && computed.view == before.view;
        let rows = before.rows.clone().filter(|_| is_unchanged);
        self.show(Computed { tuned_on: before.tuned_on.clone(), rows, ..computed });
    }

    fn show(&mut self, computed: Computed) {
        if self.state.decisions.settings == computed.shown.description.settings {
            self.state.changes_ended += 1;
        }
        (self.state.computed, self.state.is_tab_stopped) = (Some(computed), false);
        (self.state.attempt, self.attempted) = (None, None);
    }

    fn finish_job(&mut self, team: TeamId, reply: Reply) {
        let (Some(owner), Some(computed)) = (&mut self.owner, &mut self.state.computed) else { return };
        let Some(job) = owner.job.take() else { return };
        match (job, reply) {
            (Job::Reinterpret(asked), Reply::Loaded(loaded)) => self.show_again(*asked, *loaded, false),
            (Job::View(view, aim), Reply::Viewed(viewed)) => self.show_view(view, aim, *viewed),
            (Job::Slices(column), Reply::Slices(table)) => computed.slices = Some((column, table.into())),
            (Job::Compare(rivals), Reply::Comparison(comparison)) => {
                (self.rivals_held, self.rivals_accepted) = (rivals, self.rivals_accepted.max(rivals));
                // A fresh owner is given the rivals one by one, and until the last its comparison is of too few.
                computed.comparison = (rivals == self.rivals_accepted).then(|| comparison.into());
            }
            // Their dialog has been closed meanwhile.
            (Job::Errand(Errand::Rows { turns_page: true, .. }), Reply::Rows(_)) if computed.rows.is_none() => {}
            (Job::Errand(Errand::Rows { title, .. }), Reply::Rows(rows)) => computed.rows = Some((title, rows.into())),
            (_, Reply::File { name, .. }) => self.commands.push(Command::Save(team, name)),
            (_, Reply::Link(fragment)) => self.state.link = Some(LinkToShare::Fragment(fragment)),
            (_, Reply::TooLargeForLink) => self.state.link = Some(LinkToShare::TooLarge),
            (_, Reply::Done) => {}
            (job, reply) => {
                computed.resampling = None;
                match (job, &reply) {
                    // A refusal can come after the session has taken on the new settings.
                    (Job::Reinterpret(_), Reply::NotLoaded(Setback::Refuse(_), _)) => self.end_owner(),
                    // It is not tried again, though it may have fitted other columns.
                    (Job::Compare(rivals), _) if rivals > self.rivals_held => self.rivals_accepted = self.rivals_held,
                    _ => {}
                }
                self.set_back(Some(reply), None);
            }
        }
    }

    fn show_view(&mut self, mut view: View, aim: Option<Aim>, mut viewed: Viewed) {
        let Some(computed) = &mut self.state.computed else { return };
        let restored = self.restored_tuning.take_if(|(thresholds, _)| *thresholds == view.thresholds);
        match viewed.found.take() {
            Some(Some(thresholds)) => {
                // A threshold that the user has set meanwhile is the later word.
                if self.state.decisions.view.thresholds == view.thresholds {
                    self.state.decisions.view.thresholds = thresholds.clone();
                }
                view.thresholds = thresholds;
                computed.tuned_on = (!matches!(aim, Some(Aim::Near(_)))).then(|| computed.shown.rows_name());
            }
            Some(None) => self.commands.push(Command::SayNoThresholdMeets),
            None if view.thresholds != computed.view.thresholds => {
                computed.tuned_on = restored.and_then(|(_, tuned_on)| tuned_on);
            }
            None => {}
        }
        computed.update(view, viewed);
    }

    /// Shows a question or a refusal, about `new_study` or else about the one that is shown. No reply is a dead worker.
    fn set_back(&mut self, reply: Option<Reply>, new_study: Option<Box<NewStudy<F>>>) {
        let (setback, description) = match reply {
            Some(Reply::NotLoaded(setback, description)) => (setback, description.map(|all| Shared::from(*all))),
            Some(Reply::Failed(fault)) => (Setback::Refuse(fault), None),
            _ => {
                let file = new_study.as_ref().map_or(&self.origin, |study| &study.origin).names();
                (Setback::Refuse(Fault { file, cause: Cause::WorkerDied }), None)
            }
        };
        match new_study {
            Some(_) => self.state.changes_ended += 1,
            None => self.take_back(),
        }
        self.close_rows();
        (self.state.attempt, self.attempted) = (Some(Attempt { setback, description }.into()), new_study);
    }
}

/// `None` never comes: a load's first view always has its summary.
fn computed_from(study: u32, loaded: Loaded) -> Option<Computed> {
    let Loaded { description, meaning, remarks, view, mut viewed, saved } = loaded;
    let file = description.files.last().map_or("", String::as_str);
    let stem = file.trim_end_matches(".gz").rsplit_once('.').map_or(file, |(stem, _)| stem);
    let (context, saved_notices) = saved.unwrap_or_default();
    let name = if context.name.is_empty() { stem.to_owned() } else { context.name };
    let mut computed = Computed {
        study,
        shown: Shown { name, description: description.into(), meaning, remarks, saved_notices }.into(),
        view: view.clone(),
        summary: viewed.summary.take()?.into(),
        plot: None,
        point: None,
        intervals: Shared::default(),
        resampling: None,
        slices: None,
        comparison: None,
        rows: None,
        tuned_on: None,
    };
    computed.update(view, viewed);
    Some(computed)
}
