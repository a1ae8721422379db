//! Changes to how the files are read, and to the view.

use super::workers;
use crate::analysis::{Aim, View};
use crate::settings::MeaningChoices;
use crate::settings::Settings;
use crate::ui::state::{App, Target};
use crate::worker::{Reply, Request};
use leptos::prelude::*;
use leptos::task::spawn_local;

impl App {
    /// Changes how the files are read. They are read again only if they must be.
    pub fn choose(self, target: Target, change: impl FnOnce(&mut Settings)) {
        if let Some(mut settings) = self.settings(target) {
            change(&mut settings);
            self.set_settings(target, settings);
        }
    }

    /// Changes what the labels and scores on the page mean.
    pub fn reinterpret(self, change: impl FnOnce(&mut MeaningChoices)) {
        self.choose(Target::Shown, |settings| change(&mut settings.meaning));
    }

    /// With the changes that the worker has yet to hear of.
    fn settings(self, target: Target) -> Option<Settings> {
        match target {
            Target::Shown => {
                let queued = workers(|workers| workers.next_settings.clone());
                queued.or_else(|| Some(self.shown.get_untracked()?.description.settings.clone()))
            }
            Target::Attempt => Some(self.attempt.get_untracked()?.description.as_ref()?.settings.clone()),
        }
    }

    fn set_settings(self, target: Target, settings: Settings) {
        let (files, is_owned) = workers(|workers| match target {
            Target::Shown => (workers.owned_files.clone(), true),
            Target::Attempt => (workers.attempted_files.clone(), workers.attempted_files == workers.owned_files),
        });
        if is_owned && self.shown.get_untracked().is_some_and(|shown| shown.description.settings.loads_like(&settings))
        {
            workers(|workers| workers.next_settings = Some(settings));
            self.send_changes();
        } else {
            self.load(files, settings);
        }
    }

    /// Changes the view. A threshold that is changed so is the user's own, not a preset's.
    pub fn look(self, change: impl FnOnce(&mut View)) {
        let before = self.view.get_untracked();
        change(&mut self.view.write());
        self.follow_view(&before);
    }

    fn follow_view(self, before: &View) {
        if self.view.read_untracked().thresholds != before.thresholds {
            self.mark_tuned(false);
        }
        if *self.view.read_untracked() != *before {
            workers(|workers| workers.next_view = Some(workers.next_view.flatten()));
            self.send_changes();
        }
    }

    pub fn pursue(self, aim: Aim) {
        workers(|workers| workers.next_view = Some(Some(aim)));
        self.send_changes();
    }

    pub(super) fn mark_tuned(self, is_tuned: bool) {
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
                let (request, aim) = match workers(|workers| (workers.next_settings.take(), workers.next_view.take())) {
                    (Some(settings), _) => (Request::Reinterpret { settings, view }, None),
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
}
