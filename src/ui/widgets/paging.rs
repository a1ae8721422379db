//! Stepping through a long list.

use super::{block, nothing, sign_button, text};
use crate::locale::Language;
use crate::ui::callback::Handler;
use leptos::prelude::*;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Page {
    number: usize,
    last: usize,
    size: usize,
    total: usize,
}

impl Page {
    /// The page numbered `wanted`, or the last if there are fewer, of `total` things taken `size` at a time.
    pub fn new(wanted: usize, size: usize, total: usize) -> Self {
        let last = total.saturating_sub(1) / size;
        Self { number: wanted.min(last), last, size, total }
    }

    pub fn range(self) -> Range<usize> {
        self.number * self.size..self.total.min((self.number + 1) * self.size)
    }

    /// Buttons that go to the pages on either side, and round from the last to the first.
    pub fn pager(self, words: Language, go: impl Fn(usize) + 'static) -> AnyView {
        self.buttons(words, Rc::new(go))
    }

    fn buttons(self, words: Language, go: Handler<usize>) -> AnyView {
        if self.last == 0 {
            return nothing();
        }
        let step = |sign, meaning, by: usize| {
            let go = go.clone();
            sign_button(sign, meaning, move || go.run((self.number + by) % (self.last + 1)))
        };
        let place = text("muted", &words.range_of(self.range().start + 1, self.range().end, self.total));
        block("pager", [step("‹", words.previous_page(), self.last), place, step("›", words.next_page(), 1)])
    }
}
