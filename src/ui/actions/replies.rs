//! Puts an owner's results on the page.

use crate::analysis::Intervals;
use crate::session::{Loaded, Viewed};
use crate::ui::browser;
use crate::ui::state::{App, Shown, Tab};
use leptos::prelude::*;
use std::sync::Arc;

impl App {
    pub(super) fn show_new(self, loaded: Loaded) {
        let is_same_table = self.shown.read_untracked().as_ref().is_some_and(|shown| {
            shown.description.preview.names == loaded.description.preview.names && shown.meaning.is_some()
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

    pub fn show(self, Loaded { description, meaning, remarks, view, viewed, saved }: Loaded) {
        let file = description.files.last().map_or("", String::as_str);
        let stem = file.trim_end_matches(".gz").rsplit_once('.').map_or(file, |(stem, _)| stem);
        let (context, saved_notices) = saved.unwrap_or_default();
        let name = if context.name.is_empty() { stem.to_owned() } else { context.name };
        self.attempt.set(None);
        self.rows.set(None);
        self.explained.set(None);
        self.plot.set(None);
        self.view.set(view);
        self.shown.set(Some(Arc::new(Shown { name, description, meaning, remarks, saved_notices })));
        self.apply(viewed);
    }

    pub(super) fn apply(self, Viewed { summary, plot, point, found, resets_intervals }: Viewed) {
        if let Some(summary) = summary {
            self.summary.set(Some(Arc::new(summary)));
        }
        if let Some(plot) = plot {
            self.plot.set(Some(Arc::new(plot)));
        }
        self.point.set(point);
        if resets_intervals {
            let level = self.view.read_untracked().level;
            self.intervals.set(Arc::new(Intervals { level, ..Intervals::default() }));
            self.resampling.set(None);
        }
        match found {
            Some(Some(thresholds)) => self.view.update(|view| view.thresholds = thresholds),
            Some(None) => self.say(self.words().no_threshold_meets()),
            None => {}
        }
    }
}
