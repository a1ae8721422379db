//! What the page asks of its workers, and what it does with their replies.
//!
//! Each load gets a fresh team, which replaces the one on the page only on success. That gives Cancel, survival of a crash,
//! results that outlast a bad file, and memory handed back.

use super::browser::{self, Team};
use super::state::{App, Attempt, Shown, Tab, Target};
use crate::analysis::{Aim, Selection, Thresholds, View};
use crate::locale::Language;
use crate::problem::{Cause, Fault};
use crate::worker::{Choices, Export, Loaded, Reply, Request, Setback, Viewed};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use web_sys::File;

#[derive(Default)]
struct Workers {
    owner: Option<Rc<Team>>,
    loader: Option<Rc<Team>>,
    owned_files: Vec<File>,
    attempted_files: Vec<File>,
    /// To compare with, once the files being loaded are in.
    rival_files: Vec<File>,
    /// Requests whose replies will change the page.
    awaited: usize,
    /// Only one change is with the worker at a time, and of those made meanwhile the latest wins.
    is_changing: bool,
    next_choices: Option<Choices>,
    next_view: Option<Option<Aim>>,
}

thread_local! {
    static WORKERS: RefCell<Workers> = RefCell::default();
}

fn workers<T>(change: impl FnOnce(&mut Workers) -> T) -> T {
    WORKERS.with_borrow_mut(change)
}

fn is(slot: &Option<Rc<Team>>, team: &Rc<Team>) -> bool {
    slot.as_ref().is_some_and(|each| Rc::ptr_eq(each, team))
}

impl App {
    pub fn start(self) {
        Team::prepare();
        self.publish_state();
        self.open_link();
    }

    /// Views are redrawn in microtasks, so no frame and no timer sees `ready` before they are.
    fn publish_state(self) {
        let state = match self.attempt.read_untracked().as_ref().map(|attempt| &attempt.setback) {
            _ if workers(|workers| workers.loader.is_some() || workers.awaited > 0 || workers.is_changing) => "busy",
            Some(Setback::Ask(_)) => "ask",
            Some(Setback::Refuse(_)) => "error",
            None if self.shown.read_untracked().is_some() => "ready",
            None => "empty",
        };
        browser::set_on_root("data-state", state);
    }

    /// A new drop. The choices made for the last one hold if the columns are the same.
    pub fn open(self, files: Vec<File>) {
        if !files.is_empty() {
            let last = self
                .shown
                .get_untracked()
                .map(|shown| (shown.description.choices.clone(), shown.description.preview.names.clone()));
            let (choices, columns) = last.unwrap_or_default();
            workers(|workers| workers.rival_files.clear());
            self.load(files, choices, Some(columns));
        }
    }

    /// Opens files that owe nothing to the last ones.
    pub fn open_afresh(self, files: Vec<File>, choices: Choices) {
        self.view.update(|view| view.thresholds = Thresholds::default());
        self.load(files, choices, None);
    }

    /// Shows the first of the files that were asked about, and compares the others with it.
    pub fn open_as_models(self) {
        let first = workers(|workers| {
            workers.rival_files = workers.attempted_files.split_off(1.min(workers.attempted_files.len()));
            workers.attempted_files.clone()
        });
        self.load(first, Choices::default(), None);
    }

    pub fn open_link(self) {
        let fragment = window().location().hash().unwrap_or_default();
        if let Some(fragment) = fragment.strip_prefix('#').filter(|fragment| !fragment.is_empty()) {
            self.load_with(Request::OpenLink(fragment.to_owned()), Vec::new());
        }
    }

    fn load(self, files: Vec<File>, choices: Choices, if_columns: Option<Vec<String>>) {
        let chinese = browser::language() == Language::Chinese || self.words() == Language::Chinese;
        self.load_with(Request::Open { choices, if_columns, chinese, view: self.view.get_untracked() }, files);
    }

    fn load_with(self, request: Request, files: Vec<File>) {
        let names = files.iter().map(File::name).collect::<Vec<_>>().join(", ");
        let team = Team::take(move |team, reply| self.hear(team, reply));
        let reply = team.as_ref().map(|team| team.ask(&request, &files));
        workers(|workers| workers.loader.clone_from(&team));
        self.publish_state();
        // The team must not be kept alive here: dropping it is what cancels a load.
        let team = team.as_ref().map(Rc::downgrade);
        // A quick load is over before a progress bar could be read, and drawing one would only slow it.
        let (waiting, shown_names) = (team.clone(), names.clone());
        let show_progress = move || {
            if waiting.and_then(|team| team.upgrade()).is_some_and(|team| workers(|workers| is(&workers.loader, &team)))
            {
                self.loading.set(Some((shown_names, 0.0)));
            }
        };
        set_timeout(show_progress, std::time::Duration::from_millis(250));
        spawn_local(async move {
            let reply = match reply {
                Some(reply) => reply.await,
                None => None,
            };
            if team.is_some_and(|team| team.upgrade().is_none()) {
                return;
            }
            let loader = workers(|workers| workers.loader.take());
            self.loading.set(None);
            if let Some(Reply::Loaded(loaded)) = reply {
                loader.iter().for_each(Team::dismiss_helpers_soon);
                let rivals = workers(|workers| {
                    (workers.owner, workers.owned_files, workers.next_choices, workers.next_view) =
                        (loader, files, None, None);
                    std::mem::take(&mut workers.rival_files)
                });
                self.show_new(*loaded);
                if !rivals.is_empty() {
                    self.tab.set(Tab::Compare);
                    self.refresh_comparison(rivals);
                }
            } else {
                workers(|workers| workers.attempted_files = files);
                self.set_back(reply, names);
            }
            self.publish_state();
            Team::prepare_soon();
        });
    }

    pub fn cancel(self) {
        workers(|workers| workers.loader = None);
        self.loading.set(None);
        self.publish_state();
        Team::prepare_soon();
    }

    pub fn dismiss(self) {
        self.attempt.set(None);
        // Controls that were changed for the attempt go back to what is shown.
        self.shown.notify();
        self.publish_state();
    }

    fn set_back(self, reply: Option<Reply>, file: String) {
        let (setback, description) = match reply {
            Some(Reply::NotLoaded(setback, description)) => (setback, description.map(|description| *description)),
            Some(Reply::Failed(fault)) => (Setback::Refuse(fault), None),
            _ => (Setback::Refuse(Fault { file, cause: Cause::WorkerDied }), None),
        };
        self.rows.set(None);
        self.attempt.set(Some(Arc::new(Attempt { setback, description })));
        self.shown.notify();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn show_new(self, loaded: Loaded) {
        let is_same_table = self.shown.read_untracked().as_ref().is_some_and(|shown| {
            shown.description.preview.names == loaded.description.preview.names && shown.reading.is_some()
        });
        match &loaded.saved {
            Some((context, _)) => {
                self.style.set(context.style.clone());
                self.tab.set(Tab::Classes);
            }
            None if is_same_table => {}
            None => {
                self.style.set(self.preferences.read_untracked().style.clone());
                self.slice_column.set(None);
                self.tab.set(Tab::Classes);
            }
        }
        if !loaded.description.files.is_empty() {
            browser::forget_fragment();
        }
        self.comparison.set(None);
        let is_tuned = loaded.saved.as_ref().map(|(context, _)| context.is_tuned);
        self.show(loaded);
        if let Some(is_tuned) = is_tuned {
            self.mark_tuned(is_tuned);
        }
    }

    pub(super) fn show(self, Loaded { description, reading, notices, view, viewed, saved }: Loaded) {
        let file = description.files.last().map_or("", String::as_str);
        let stem = file.trim_end_matches(".gz").rsplit_once('.').map_or(file, |(stem, _)| stem);
        let (context, saved_notices) = saved.unwrap_or_default();
        let name = if context.name.is_empty() { stem.to_owned() } else { context.name };
        self.attempt.set(None);
        self.rows.set(None);
        self.explained.set(None);
        self.plot.set(None);
        self.view.set(view);
        self.shown.set(Some(Arc::new(Shown { name, description, reading, notices, saved_notices })));
        self.apply(viewed);
    }

    fn apply(self, Viewed { summary, plot, point, found, resets_intervals }: Viewed) {
        summary.into_iter().for_each(|summary| self.summary.set(Some(Arc::new(summary))));
        plot.into_iter().for_each(|plot| self.plot.set(Some(Arc::new(plot))));
        self.point.set(point);
        if resets_intervals {
            self.intervals.set(Arc::new(crate::analysis::Intervals {
                level: self.view.read_untracked().level,
                ..Default::default()
            }));
            self.resampling.set(None);
        }
        match found {
            Some(Some(thresholds)) => self.view.update(|view| view.thresholds = thresholds),
            Some(None) => self.say(self.words().no_threshold_meets()),
            None => {}
        }
    }

    /// A reply that was not asked for.
    fn hear(self, team: &Rc<Team>, reply: Reply) {
        let (is_loader, is_owner) = workers(|workers| (is(&workers.loader, team), is(&workers.owner, team)));
        match reply {
            Reply::Progress(share) if is_loader && self.loading.read_untracked().is_some() => {
                self.loading.update(|loading| loading.iter_mut().for_each(|(_, done)| *done = share))
            }
            Reply::Resampling(share) if is_owner && self.resampling.read_untracked().is_some() => {
                self.resampling.set(Some(share))
            }
            Reply::Intervals(intervals) if is_owner => {
                if intervals.method != Some(crate::metrics::Method::CountBootstrap) {
                    self.resampling.set(None);
                }
                self.intervals.set(Arc::new(intervals));
            }
            _ => {}
        }
    }

    /// Changes how the files are read. They are read again only if they must be.
    pub fn choose(self, target: Target, change: impl FnOnce(&mut Choices)) {
        let shown = self.shown.get_untracked().map(|shown| shown.description.choices.clone());
        let attempted =
            self.attempt.get_untracked().and_then(|attempt| Some(attempt.description.as_ref()?.choices.clone()));
        let (queued, files, is_owned) = workers(|workers| match target {
            Target::Shown => (workers.next_choices.clone(), workers.owned_files.clone(), true),
            Target::Attempt => (None, workers.attempted_files.clone(), workers.attempted_files == workers.owned_files),
        });
        let Some(mut choices) = queued.or(if target == Target::Shown { shown.clone() } else { attempted }) else {
            return;
        };
        change(&mut choices);
        if is_owned && shown.is_some_and(|shown| shown.loads_like(&choices)) {
            workers(|workers| workers.next_choices = Some(choices));
            self.send_changes();
        } else {
            self.load(files, choices, None);
        }
    }

    /// Changes the view. A threshold that is changed so is the user's own, not a preset's.
    pub fn look(self, change: impl FnOnce(&mut View)) {
        let before = self.view.get_untracked();
        self.view.update(change);
        if self.view.read_untracked().thresholds != before.thresholds {
            self.mark_tuned(false);
        }
        if *self.view.read_untracked() != before {
            workers(|workers| workers.next_view = Some(workers.next_view.flatten()));
            self.send_changes();
        }
    }

    pub fn pursue(self, aim: Aim) {
        workers(|workers| workers.next_view = Some(Some(aim)));
        self.send_changes();
    }

    fn mark_tuned(self, is_tuned: bool) {
        self.tuned_on.set(is_tuned.then(|| untrack(|| self.rows_name())));
    }

    fn send_changes(self) {
        if workers(|workers| std::mem::replace(&mut workers.is_changing, true)) {
            return;
        }
        self.publish_state();
        spawn_local(async move {
            loop {
                let view = self.view.get_untracked();
                let (request, aim) = match workers(|workers| (workers.next_choices.take(), workers.next_view.take())) {
                    (Some(choices), _) => (Request::Reinterpret { choices, view }, None),
                    (None, Some(aim)) => (Request::View { view, aim }, aim),
                    (None, None) => break,
                };
                match self.ask(request, &[]).await {
                    Some(Reply::Loaded(loaded)) => self.show(*loaded),
                    Some(Reply::Viewed(viewed)) => {
                        if let (Some(aim), Some(Some(_))) = (aim, &viewed.found) {
                            self.mark_tuned(!matches!(aim, Aim::Near(_)));
                        }
                        self.apply(*viewed);
                    }
                    _ => {}
                }
            }
            workers(|workers| workers.is_changing = false);
            self.publish_state();
        });
    }

    /// Asks the owner. A failure is shown here; it and a reply from an owner since replaced give `None`.
    pub async fn ask(self, request: Request, files: &[File]) -> Option<Reply> {
        let owner = workers(|workers| workers.owner.clone())?;
        let (reply, team) = (owner.ask(&request, files), Rc::downgrade(&owner));
        drop(owner);
        workers(|workers| workers.awaited += 1);
        self.publish_state();
        let reply = reply.await;
        workers(|workers| workers.awaited -= 1);
        let reply = match reply {
            _ if team.upgrade().is_none() => None,
            None | Some(Reply::Failed(_) | Reply::NotLoaded(..)) => {
                workers(|workers| workers.attempted_files = workers.owned_files.clone());
                self.set_back(reply, untrack(|| self.name()));
                None
            }
            reply => reply,
        };
        self.publish_state();
        reply
    }

    pub fn show_rows(self, title: String, selection: Selection, page: usize) {
        spawn_local(async move {
            if let Some(Reply::Rows(rows)) = self.ask(Request::Rows { selection, page }, &[]).await {
                self.rows.set(Some((title, Arc::new(rows))));
            }
        });
    }

    /// With the models in `files` added.
    pub fn refresh_comparison(self, files: Vec<File>) {
        spawn_local(async move {
            if let Some(Reply::Comparison(comparison)) = self.ask(Request::Compare, &files).await {
                self.comparison.set(Some(Arc::new(comparison)));
            }
        });
    }

    /// Saves what the owner writes, as `name` plus `ending`.
    pub fn save(self, export: Export, ending: &'static str) {
        let context = untrack(|| self.context());
        spawn_local(async move {
            let name = format!("{}{ending}", context.name);
            if let Some(Reply::Text(text)) = self.ask(Request::Export(export, context), &[]).await {
                browser::save_text(&name, &text);
            }
        });
    }
}
