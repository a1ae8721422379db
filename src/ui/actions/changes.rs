//! Changes to how the files are read, and to the view.

use super::workers;
use crate::analysis::{Aim, View};
use crate::ui::state::{App, Target};
use crate::worker::{Choices, Reply, Request};
use leptos::prelude::*;
use leptos::task::spawn_local;

impl App {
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
