//! The lowest and the highest of some scores.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Span {
    pub low: f64,
    pub high: f64,
}

impl Default for Span {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Span {
    pub const EMPTY: Self = Self { low: f64::INFINITY, high: f64::NEG_INFINITY };

    /// False for NaN.
    #[inline(always)]
    fn holds(&self, score: f64) -> bool {
        self.low <= score && score <= self.high
    }

    /// NaN changes nothing.
    #[cold]
    fn widen(&mut self, score: f64) {
        *self = self.join(Self { low: score, high: score });
    }

    pub fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn of(scores: &[f64]) -> Self {
        Self::EMPTY.with_all(scores).0
    }

    /// Also tells whether any score was NaN.
    #[inline(never)]
    pub fn with_all(mut self, scores: &[f64]) -> (Self, bool) {
        let mut has_gaps = false;
        for &score in scores {
            if !self.holds(score) {
                has_gaps |= score.is_nan();
                self.widen(score);
            }
        }
        (self, has_gaps)
    }

    /// Of the rows that are not flagged, and of those that are. `flags` gives 0 or 1, or 2 to leave a row out.
    #[inline(never)]
    pub fn by_flag(scores: &[f64], flags: impl Iterator<Item = usize>) -> [Self; 2] {
        let mut spans = [Self::EMPTY; 3];
        for (flag, &score) in flags.zip(scores) {
            if !spans[flag].holds(score) {
                spans[flag].widen(score);
            }
        }
        [spans[0], spans[1]]
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }
}
