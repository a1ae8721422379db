//! Stepping through a long list.

use super::SignButton;
use crate::locale::Language;
use crate::ui::words::say;
use leptos::prelude::*;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub struct Paging {
    number: usize,
    last: usize,
    size: usize,
    total: usize,
}

impl Paging {
    /// The page numbered `wanted`, or the last if there are fewer, of `total` things taken `size` at a time.
    pub fn new(wanted: usize, size: usize, total: usize) -> Self {
        let last = total.saturating_sub(1) / size;
        Self { number: wanted.min(last), last, size, total }
    }

    pub fn range(self) -> Range<usize> {
        self.number * self.size..self.total.min((self.number + 1) * self.size)
    }
}

/// Buttons that go to the pages on either side, and round from the last to the first.
#[component]
pub fn Pager(paging: Memo<Paging>, #[prop(into)] on_turn: Callback<usize>) -> impl IntoView {
    let turn = move |is_forward: bool| {
        let Paging { number, last, .. } = paging.get();
        on_turn.run((number + if is_forward { 1 } else { last }) % (last + 1));
    };
    let place = say(move |language| {
        let paging = paging.get();
        language.range_of(paging.range().start + 1, paging.range().end, paging.total)
    });
    view! {
        <Show when=move || paging.get().last != 0>
            <div class="pager">
                <SignButton sign="‹" meaning=say(Language::previous_page) on_click=move || turn(false) />
                <span class="muted">{place}</span>
                <SignButton sign="›" meaning=say(Language::next_page) on_click=move || turn(true) />
            </div>
        </Show>
    }
    .into_any()
}
