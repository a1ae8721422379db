//! What the page asks of its workers, and what it does with their replies.

mod changes;
mod loads;
mod replies;

use super::browser::{self, Team};
use super::state::{App, Attempt};
use crate::analysis::{Aim, Selection};
use crate::metrics::Method;
use crate::problem::{Cause, Fault};
use crate::session::{Export, Setback};
use crate::settings::Settings;
use crate::worker::{Reply, Request};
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
    next_settings: Option<Settings>,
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
            Some(Setback::Ask(..)) => "ask",
            Some(Setback::Refuse(_)) => "error",
            None if self.shown.read_untracked().is_some() => "ready",
            None => "empty",
        };
        browser::set_on_root("data-state", state);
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
                if intervals.method != Some(Method::CountBootstrap) {
                    self.resampling.set(None);
                }
                self.intervals.set(Arc::new(intervals));
            }
            _ => {}
        }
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

    /// Saves what the owner writes.
    pub fn save(self, export: Export) {
        let context = untrack(|| self.context());
        spawn_local(async move {
            if let Some(Reply::File { name, .. }) = self.ask(Request::Export(export, context), &[]).await {
                workers(|workers| workers.owner.as_ref()?.take_file()).inspect(|file| browser::save(&name, file));
            }
        });
    }
}
