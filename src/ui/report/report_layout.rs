//! Which rows and columns the report has, on the screen and when it is copied.

use crate::export::{Preferences, Results, Tabulation};
use crate::locale::Language;
use crate::metrics::Stat;
use strum::IntoEnumIterator;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct ClassSort {
    /// `None` is the classes' own order.
    pub by: Option<Stat>,
    pub is_falling: bool,
}

#[derive(Clone, PartialEq)]
pub struct ReportLayout {
    pub classes: Vec<usize>,
    pub stats: Vec<Stat>,
    pub digits: usize,
    pub with_intervals: bool,
    pub is_tuned: bool,
}

impl ReportLayout {
    pub fn new(
        results: Results,
        mut classes: Vec<usize>,
        sort: ClassSort,
        preferences: &Preferences,
        is_tuned: bool,
    ) -> Self {
        let report = results.summary.report(results.options);
        match sort.by {
            Some(stat) => {
                // Undefined values come last either way.
                let value = |class: usize| {
                    report
                        .class(stat, class)
                        .map_or(f64::INFINITY, |value| if sort.is_falling { -value } else { value })
                };
                classes.sort_by(|&a, &b| value(a).total_cmp(&value(b)));
            }
            None if sort.is_falling => classes.reverse(),
            None => {}
        }
        let is_shown =
            |stat: &Stat| preferences.columns.contains(stat) && (report.has_scores() || !stat.needs_scores());
        let stats = Stat::iter().filter(is_shown).collect();
        Self { classes, stats, digits: preferences.digits, with_intervals: preferences.table_intervals, is_tuned }
    }

    pub fn tabulation(&self, language: Language) -> Tabulation<'_> {
        let Self { classes, stats, digits, with_intervals, is_tuned } = self;
        Tabulation {
            classes,
            stats,
            digits: Some(*digits),
            with_intervals: *with_intervals,
            is_tuned: *is_tuned,
            language,
        }
    }
}
