//! What a table of the report holds, and how it is written.

use crate::locale::Language;
use crate::metrics::Stat;

pub struct Tabulation<'a> {
    pub classes: &'a [usize],
    pub stats: &'a [Stat],
    /// `None` for full precision, with each end of an interval in a column of its own.
    pub digits: Option<usize>,
    pub with_intervals: bool,
    /// The threshold was chosen on these same rows.
    pub is_tuned: bool,
    pub language: Language,
}
impl Tabulation<'_> {
    /// Whether the ends of its intervals have columns of their own.
    pub(super) fn has_ends(&self, stat: Stat) -> bool {
        self.with_intervals && self.digits.is_none() && !stat.is_count()
    }
}
