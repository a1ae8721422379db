//! One class against the rest, or several pooled.

use super::{Areas, Counts, Options, Undefined};

pub struct OneVsRest<'a> {
    pub counts: &'a Counts,
    pub areas: Result<&'a Areas, Undefined>,
    pub options: &'a Options,
}
impl OneVsRest<'_> {
    pub(super) fn at_prevalence(&self) -> Result<Counts, Undefined> {
        self.counts.at_prevalence(self.options.prevalence.ok_or(Undefined::NoPrevalence)?)
    }
}
