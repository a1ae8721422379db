//! Loading files and links.
//!
//! Each load gets a fresh team, which replaces the one on the page only on success. That gives Cancel,
//! survival of a crash, results that outlast a bad file, and memory handed back.

use super::{is, workers};
use crate::analysis::Thresholds;
use crate::locale::Language;
use crate::settings::Settings;
use crate::ui::browser::{self, Team};
use crate::ui::state::{App, Tab};
use crate::worker::{Reply, Request};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::rc::Rc;
use std::time::Duration;
use web_sys::File;

/// A quick load is over before a progress bar could be read, and drawing one would only slow it.
const PROGRESS_DELAY: Duration = Duration::from_millis(250);

impl App {
    /// A new drop.
    pub fn open(self, files: Vec<File>) {
        if !files.is_empty() {
            workers(|workers| workers.rival_files.clear());
            self.open_afresh(files, Settings::default());
        }
    }

    /// Opens files that owe nothing to the last ones.
    pub fn open_afresh(self, files: Vec<File>, settings: Settings) {
        self.view.update(|view| view.thresholds = Thresholds::default());
        self.load(files, settings);
    }

    /// Shows the first of the files that were asked about, and compares the others with it.
    pub fn open_as_models(self) {
        let first = workers(|workers| {
            workers.rival_files = workers.attempted_files.split_off(1.min(workers.attempted_files.len()));
            workers.attempted_files.clone()
        });
        self.load(first, Settings::default());
    }

    pub fn open_link(self) {
        let fragment = window().location().hash().unwrap_or_default();
        if let Some(fragment) = fragment.strip_prefix('#').filter(|fragment| !fragment.is_empty()) {
            self.load_with(Request::OpenLink(fragment.to_owned()), Vec::new());
        }
    }

    pub(super) fn load(self, files: Vec<File>, settings: Settings) {
        let chinese = browser::language() == Language::Chinese || self.words() == Language::Chinese;
        self.load_with(Request::Open { settings, chinese, view: self.view.get_untracked() }, files);
    }

    fn load_with(self, request: Request, files: Vec<File>) {
        let names = files.iter().map(File::name).collect::<Vec<_>>().join(", ");
        let team = Team::take(move |team, reply| self.hear(team, reply));
        let reply = team.as_ref().map(|team| team.ask(&request, &files));
        workers(|workers| workers.loader.clone_from(&team));
        self.publish_state();
        // The team must not be kept alive here: dropping it is what cancels a load.
        let team = team.as_ref().map(Rc::downgrade);
        let (waiting, shown_names) = (team.clone(), names.clone());
        let show_progress = move || {
            if waiting.and_then(|team| team.upgrade()).is_some_and(|team| workers(|workers| is(&workers.loader, &team)))
            {
                self.loading.set(Some((shown_names, 0.0)));
            }
        };
        set_timeout(show_progress, PROGRESS_DELAY);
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
                    (workers.owner, workers.owned_files, workers.next_settings, workers.next_view) =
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
}
