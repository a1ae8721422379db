//! The decisions about an earlier drop, kept to be offered for a later one.

use super::{Computed, Decisions, Shared, Shown};
use crate::analysis::{Focus, View};
use crate::session::Description;

pub struct LastStudy {
    pub(super) study: u32,
    pub shown: Shared<Shown>,
    pub decisions: Decisions,
    /// Those that the view's numbers stand for.
    pub classes: Vec<String>,
    pub(super) tuned_on: Option<String>,
}

impl LastStudy {
    /// `None` if nothing was decided, or if there was no file to decide it about.
    pub(super) fn of(computed: &Computed, decisions: &Decisions) -> Option<Self> {
        let Computed { study, shown, view, summary, tuned_on, .. } = computed;
        let settings = shown.description.settings.clone();
        let decisions = Decisions { settings, view: view.clone(), style: decisions.style.clone() };
        (shown.has_rows() && !decisions.settings.matrix.is_typed && decisions.has_own()).then(|| Self {
            study: *study,
            shown: shown.clone(),
            decisions,
            classes: summary.classes.clone(),
            tuned_on: tuned_on.clone(),
        })
    }

    /// Settings name columns and files by their places, so both must be the same.
    pub(super) fn fits(&self, other: &Description) -> bool {
        let own = &self.shown.description;
        let has_same_columns = match own.files.len() {
            1 => own.preview.names == other.preview.names,
            _ => own.file_columns == other.file_columns,
        };
        has_same_columns && own.files.len() == other.files.len() && !other.settings.matrix.is_typed
    }
}

/// `view`, which numbers the classes `from`, for the classes `to`.
pub(super) fn renumbered(view: &View, from: &[String], to: &[String]) -> View {
    let focus = match view.focus {
        Some(Focus::Class(class)) => to.iter().position(|name| Some(name) == from.get(class)).map(Focus::Class),
        other => other,
    };
    View { focus, options: view.options.carried_over(from, to), ..view.clone() }
}
