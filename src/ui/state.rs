//! Everything that the page shows, as signals.

use super::browser;
use super::callback::effect;
use super::preferences::Preferences;
use crate::analysis::{Comparison, Intervals, Plot, Point, Summary, View};
use crate::dataset::{Meaning, Task};
use crate::export::{Context, Results};
use crate::figure::{Order, Style, Theme, arrange};
use crate::locale::Language;
use crate::metrics::{Key, Options};
use crate::session::{Description, Remark, RowPage, Setback};
use leptos::prelude::*;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

/// How the results on the page were read.
#[derive(PartialEq)]
pub struct Shown {
    /// The default title of figures, and the start of saved files' names.
    pub name: String,
    pub description: Description,
    /// `None` for a link or an export, which has no rows.
    pub meaning: Option<Meaning>,
    pub remarks: Vec<Remark>,
    pub saved_notices: Vec<String>,
}

/// Files that gave a question or a refusal.
pub struct Attempt {
    pub setback: Setback,
    pub description: Option<Description>,
}

/// Which files a choice is about: results stay on the page while a later drop is refused.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Shown,
    Attempt,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Classes,
    Overall,
    Slices,
    Compare,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Typing {
    Paste,
    Counts,
}

/// A handle on the signals. Nearly every closure holds one, so it is only a pointer.
#[derive(Clone, Copy)]
pub struct App(&'static Signals);

impl Deref for App {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        self.0
    }
}

pub struct Signals {
    pub preferences: RwSignal<Preferences>,
    pub language: Memo<Language>,
    pub is_dark: Memo<bool>,
    pub style: RwSignal<Style>,

    /// The name of what is loading, and the share done.
    pub loading: RwSignal<Option<(String, f64)>>,
    pub attempt: RwSignal<Option<Arc<Attempt>>>,
    pub shown: RwSignal<Option<Arc<Shown>>>,
    /// Results are on the page, and no question stands in their place.
    pub has_results: Memo<bool>,

    pub view: RwSignal<View>,
    pub options: Memo<Options>,
    pub summary: RwSignal<Option<Arc<Summary>>>,
    pub is_multilabel: Memo<bool>,
    /// The classes in the order that the style asks for.
    pub order: Memo<Vec<usize>>,
    pub plot: RwSignal<Option<Arc<Plot>>>,
    pub point: RwSignal<Option<Point>>,
    /// The rows on which a preset chose the threshold, as [`App::rows_name`] gives them.
    pub tuned_on: RwSignal<Option<String>>,
    pub intervals: RwSignal<Arc<Intervals>>,
    /// The share done of a bootstrap of rows.
    pub resampling: RwSignal<Option<f64>>,

    pub tab: RwSignal<Tab>,
    pub slice_column: RwSignal<Option<usize>>,
    pub comparison: RwSignal<Option<Arc<Comparison>>>,
    /// With its title.
    pub rows: RwSignal<Option<(String, Arc<RowPage>)>>,
    pub explained: RwSignal<Option<Key>>,
    pub is_panel_open: RwSignal<bool>,
    pub typing: RwSignal<Option<Typing>>,
    /// A link to share, or `None` inside if the result is too large for one.
    pub link: RwSignal<Option<Option<String>>>,
    pub is_dragged_over: RwSignal<bool>,
    pub toast: RwSignal<Option<String>>,
}

impl App {
    pub fn new() -> Self {
        let stored = Preferences::load();
        let style = RwSignal::new(stored.style.clone());
        let view = RwSignal::new(View { level: stored.level, ..View::default() });
        let preferences = RwSignal::new(stored);
        let system_is_dark = browser::media_query("(prefers-color-scheme: dark)");
        let (attempt, shown) = (RwSignal::default(), RwSignal::new(None::<Arc<Shown>>));
        let summary = RwSignal::new(None::<Arc<Summary>>);
        let order = move || Some(arrange(&*summary.get()?, &with_file_order(style.get(), shown.get())));
        let signals = Signals {
            preferences,
            language: Memo::new(move |_| preferences.read().language.unwrap_or_else(browser::language)),
            is_dark: Memo::new(move |_| preferences.read().dark.unwrap_or_else(|| system_is_dark.get())),
            style,
            loading: RwSignal::default(),
            attempt,
            shown,
            has_results: Memo::new(move |_| shown.get().is_some() && !is_question(attempt)),
            view,
            options: Memo::new(move |_| view.read().options.clone()),
            summary,
            is_multilabel: Memo::new(move |_| summary.get().is_some_and(|summary| summary.task == Task::Multilabel)),
            order: Memo::new(move |_| order().unwrap_or_default()),
            plot: RwSignal::default(),
            point: RwSignal::default(),
            tuned_on: RwSignal::default(),
            intervals: RwSignal::default(),
            resampling: RwSignal::default(),
            tab: RwSignal::new(Tab::Classes),
            slice_column: RwSignal::default(),
            comparison: RwSignal::default(),
            rows: RwSignal::default(),
            explained: RwSignal::default(),
            is_panel_open: RwSignal::default(),
            typing: RwSignal::default(),
            link: RwSignal::default(),
            is_dragged_over: RwSignal::default(),
            toast: RwSignal::default(),
        };
        let app = Self(Box::leak(Box::new(signals)));
        effect(move || {
            browser::set_on_root("lang", app.language.get().tag());
            browser::set_on_root("data-theme", if app.is_dark.get() { "dark" } else { "light" });
            document().set_title(app.language.get().page_title());
        });
        app
    }

    pub fn words(self) -> Language {
        self.language.get_untracked()
    }

    pub fn theme(self) -> &'static Theme {
        if self.is_dark.get() { &Theme::DARK } else { &Theme::LIGHT }
    }

    pub fn is_asking(self) -> bool {
        is_question(self.attempt)
    }

    pub fn has_rows(self) -> bool {
        self.shown.get().is_some_and(|shown| shown.meaning.is_some())
    }

    /// A ready matrix has counts, but no rows to show.
    pub fn has_file_rows(self) -> bool {
        self.has_rows() && self.shown.get().is_some_and(|shown| shown.description.matrix_rows_are_truth.is_none())
    }

    /// As in the heatmap, but with the classes that it hides.
    pub fn all_classes_in_order(self) -> Vec<usize> {
        let style = Style { most_confused: None, ..with_file_order(self.style.get(), self.shown.get()) };
        self.summary.get().map(|summary| arrange(&summary, &style)).unwrap_or_default()
    }

    pub fn name(self) -> String {
        self.shown.get().map(|shown| shown.name.clone()).unwrap_or_default()
    }

    pub fn digits(self) -> usize {
        self.preferences.read().digits
    }

    /// Whether the threshold was chosen by a preset on the very rows that are shown.
    pub fn is_tuned(self) -> bool {
        self.tuned_on.get().is_some_and(|rows| rows == self.rows_name())
    }

    /// Tells one file, sheet or slice from another.
    pub fn rows_name(self) -> String {
        let Some(shown) = self.shown.get() else { return String::new() };
        let Description { format, filters, .. } = &shown.description;
        [
            shown.name.as_str(),
            format.sheet.as_deref().unwrap_or_default(),
            filters.first().map_or("", |slice| &slice.value),
        ]
        .join("\n")
    }

    pub fn with_results<T>(self, read: impl FnOnce(Results) -> T) -> Option<T> {
        let (summary, options, intervals) = (self.summary.get()?, self.options.get(), self.intervals.get());
        Some(read(Results { summary: &summary, options: &options, intervals: &intervals }))
    }

    pub fn context(self) -> Context {
        Context {
            language: self.words(),
            name: self.name(),
            style: with_file_order(self.style.get(), self.shown.get()),
            is_tuned: self.is_tuned(),
        }
    }

    pub fn prefer(self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences.write());
        self.preferences.read_untracked().store();
    }

    pub fn restyle(self, change: impl FnOnce(&mut Style)) {
        let mut style = self.style.get_untracked();
        change(&mut style);
        self.set_style(style);
    }

    fn set_style(self, style: Style) {
        let style = style.bounded();
        self.prefer(|preferences| preferences.style = style.general());
        self.style.set(style);
    }

    /// Shows a short message for a moment.
    pub fn say(self, text: &str) {
        let text = text.to_owned();
        self.toast.set(Some(text.clone()));
        set_timeout(
            move || self.toast.update(|toast| drop(toast.take_if(|shown| *shown == text))),
            Duration::from_secs(4),
        );
    }
}

fn is_question(attempt: RwSignal<Option<Arc<Attempt>>>) -> bool {
    attempt.get().is_some_and(|attempt| matches!(attempt.setback, Setback::Ask(..)))
}

fn with_file_order(style: Style, shown: Option<Arc<Shown>>) -> Style {
    match shown.as_ref().and_then(|shown| shown.meaning.as_ref()).filter(|_| style.order == Order::AsInFile) {
        Some(reading) => Style { listed: reading.file_order.clone(), ..style },
        None => style,
    }
}
