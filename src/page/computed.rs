//! A study's results, together with the settings and the view that they were computed for.

use super::Shared;
use crate::analysis::{Comparison, Intervals, Plot, Point, SliceTable, Summary, View};
use crate::dataset::Meaning;
use crate::export::Results;
use crate::metrics::Options;
use crate::session::{Description, Remark, RowPage, Viewed};

/// Whatever is drawn or copied comes from one such value, so no part can belong to other settings than the rest.
#[derive(Clone, PartialEq)]
pub struct Computed {
    /// Counts the drops.
    pub study: u32,
    pub shown: Shared<Shown>,
    pub view: View,
    pub summary: Shared<Summary>,
    pub plot: Option<Shared<Plot>>,
    pub point: Option<Point>,
    pub intervals: Shared<Intervals>,
    /// The share done of a bootstrap of rows.
    pub resampling: Option<f64>,
    /// With the column that they are of.
    pub slices: Option<(usize, Shared<SliceTable>)>,
    pub comparison: Option<Shared<Comparison>>,
    /// With their title.
    pub rows: Option<(String, Shared<RowPage>)>,
    /// The rows on which a preset chose the threshold, as [`Shown::rows_name`] gives them.
    pub tuned_on: Option<String>,
}

impl Computed {
    pub fn numbers(&self) -> Numbers {
        Numbers { summary: self.summary.clone(), options: self.view.options.clone(), intervals: self.intervals.clone() }
    }

    /// Whether the threshold was chosen by a preset on the very rows that are shown.
    pub fn is_tuned(&self) -> bool {
        self.tuned_on.as_ref().is_some_and(|rows| *rows == self.shown.rows_name())
    }

    /// Takes in what has changed under `view`, and forgets what no longer holds.
    pub(super) fn update(&mut self, view: View, viewed: Viewed) {
        let gives_numbers = |view: &View| View { wants_details: false, wants_calibration: false, ..view.clone() };
        if gives_numbers(&view) != gives_numbers(&self.view) {
            (self.slices, self.comparison, self.rows) = (None, None, None);
        }
        if let Some(summary) = viewed.summary {
            self.summary = summary.into();
        }
        if let Some(plot) = viewed.plot {
            self.plot = Some(plot.into());
        }
        if viewed.resets_intervals {
            self.intervals = Intervals { level: view.level, ..Intervals::default() }.into();
            self.resampling = None;
        }
        (self.view, self.point) = (view, viewed.point);
    }
}

/// How the results on the page were read.
pub struct Shown {
    /// The default title of figures, and the start of saved files' names.
    pub name: String,
    pub description: Shared<Description>,
    /// `None` for a link or an export, which has no rows.
    pub meaning: Option<Meaning>,
    pub remarks: Vec<Remark>,
    pub saved_notices: Vec<String>,
}

impl Shown {
    pub fn has_rows(&self) -> bool {
        self.meaning.is_some()
    }

    /// A ready matrix has counts, but no rows to show.
    pub fn has_file_rows(&self) -> bool {
        self.has_rows() && self.description.matrix_rows_are_truth.is_none()
    }

    /// Tells one file, sheet or slice from another.
    pub fn rows_name(&self) -> String {
        let Description { format, filters, .. } = &*self.description;
        let place = [self.name.as_str(), format.sheet.as_deref().unwrap_or_default()];
        place.into_iter().chain(filters.iter().map(|filter| filter.value.as_str())).collect::<Vec<_>>().join("\n")
    }
}

/// All that a metric's value and interval come from.
#[derive(Clone, PartialEq)]
pub struct Numbers {
    pub summary: Shared<Summary>,
    pub options: Options,
    pub intervals: Shared<Intervals>,
}

impl Numbers {
    pub fn results(&self) -> Results<'_> {
        Results { summary: &self.summary, options: &self.options, intervals: &self.intervals }
    }
}
