//! A place in sorted scores, read downwards or, to rank by the negated score, upwards.

use super::sorted::{Sorted, weight_before};

pub struct ScoreCursor<'a, const UPWARDS: bool> {
    ahead: &'a [u64],
    cumulative: Option<&'a [f64]>,
    count: usize,
    total: f64,
}
impl<'a, const UPWARDS: bool> ScoreCursor<'a, UPWARDS> {
    #[inline(always)]
    pub fn new(sorted: &'a Sorted) -> Self {
        Self {
            ahead: &sorted.keys,
            cumulative: sorted.cumulative.as_deref(),
            count: sorted.keys.len(),
            total: sorted.total(),
        }
    }

    #[inline(always)]
    pub fn passed(&self) -> usize {
        self.count - self.ahead.len()
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<u64> {
        match self.ahead {
            [] => None,
            [.., last] if UPWARDS => Some(!last),
            [first, ..] => Some(*first),
        }
    }

    #[inline(always)]
    fn peek_four(&self) -> Option<[u64; 4]> {
        match *self.ahead {
            [.., a, b, c, d] if UPWARDS => Some([!d, !c, !b, !a]),
            [a, b, c, d, ..] => Some([a, b, c, d]),
            _ => None,
        }
    }

    #[inline(always)]
    fn pass(&mut self, count: usize) {
        self.ahead = if UPWARDS { &self.ahead[..self.ahead.len() - count] } else { &self.ahead[count..] };
    }

    /// Moves past the keys below `end`, and gives the weight passed in all.
    #[inline(always)]
    pub fn pass_below(&mut self, end: u64) -> f64 {
        // Four at a time without branching, since the length of a run is what a processor cannot guess.
        while let Some([a, b, c, d]) = self.peek_four() {
            if d >= end {
                self.pass(usize::from(a < end) + usize::from(b < end) + usize::from(c < end));
                return self.weight();
            }
            self.pass(4);
        }
        while matches!(self.peek(), Some(key) if key < end) {
            self.pass(1);
        }
        self.weight()
    }

    #[inline(always)]
    pub fn pass_equal(&mut self, equal: u64) -> f64 {
        while self.peek() == Some(equal) {
            self.pass(1);
        }
        self.weight()
    }

    #[inline(always)]
    pub fn weight(&self) -> f64 {
        if UPWARDS {
            self.total - weight_before(self.cumulative, self.ahead.len())
        } else {
            weight_before(self.cumulative, self.passed())
        }
    }
}
