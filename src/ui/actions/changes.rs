//! Changes to how the files are read, and to the view.

use super::workers;
use crate::analysis::{Aim, View};
use crate::dataset::Meaning;
use crate::ui::state::{App, Target};
use crate::worker::{Choices, Reply, Request};
use leptos::prelude::*;
use leptos::task::spawn_local;

impl App {
    /// Changes how the files are read. They are read again only if they must be.
    pub fn choose(self, target: Target, change: impl FnOnce(&mut Choices)) {
        if let Some(mut choices) = self.choices(target) {
            change(&mut choices);
            self.set_choices(target, choices);
        }
    }

    /// Changes what the labels and scores on the page mean.
    pub fn reinterpret(self, change: impl FnOnce(&mut Meaning)) {
        self.choose(Target::Shown, |choices| change(&mut choices.meaning));
    }

    /// With the changes that the worker has yet to hear of.
    fn choices(self, target: Target) -> Option<Choices> {
        match target {
            Target::Shown => {
                let queued = workers(|workers| workers.next_choices.clone());
                queued.or_else(|| Some(self.shown.get_untracked()?.description.choices.clone()))
            }
            Target::Attempt => Some(self.attempt.get_untracked()?.description.as_ref()?.choices.clone()),
        }
    }

    fn set_choices(self, target: Target, choices: Choices) {
        let (files, is_owned) = workers(|workers| match target {
            Target::Shown => (workers.owned_files.clone(), true),
            Target::Attempt => (workers.attempted_files.clone(), workers.attempted_files == workers.owned_files),
        });
        if is_owned && self.shown.get_untracked().is_some_and(|shown| shown.description.choices.loads_like(&choices)) {
            workers(|workers| workers.next_choices = Some(choices));
            self.send_changes();
        } else {
            self.load(files, choices, None);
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
}
