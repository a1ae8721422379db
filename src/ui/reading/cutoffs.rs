//! Where continuous values are cut into classes.

use crate::locale::Language;
use crate::number;
use crate::problem::Histogram;
use crate::ui::callback::Handler;
use crate::ui::state::App;
use crate::ui::widgets::{ANY_NUMBER, bars, block, button, group, number_field, only_if, sign_button, slider, toolbar};
use leptos::prelude::*;
use std::rc::Rc;

pub fn cutoff_editor(
    app: App,
    histogram: &Histogram,
    cutoffs: Vec<f64>,
    allows_several: bool,
    on_change: impl Fn(Vec<f64>) + 'static,
) -> AnyView {
    let count = cutoffs.len();
    let editor =
        Editor { words: app.words(), bounds: (histogram.low, histogram.high), cutoffs, on_change: Rc::new(on_change) };
    let add = only_if(allows_several, || editor.clone().add_button());
    let chart = block("cutoff", [bars(&histogram.bins, &[]), toolbar([add])]);
    block("cutoffs", [chart, group((0..count).map(|at| editor.clone().row(at, allows_several)))])
}

#[derive(Clone)]
struct Editor {
    words: Language,
    bounds: (f64, f64),
    cutoffs: Vec<f64>,
    on_change: Handler<Vec<f64>>,
}

impl Editor {
    fn change(&self, change: impl FnOnce(&mut Vec<f64>)) {
        let mut cutoffs = self.cutoffs.clone();
        change(&mut cutoffs);
        self.on_change.run(cutoffs);
    }

    fn row(self, at: usize, allows_several: bool) -> AnyView {
        let (label, cutoff) = (self.words.cutoff(at + 1, allows_several), self.cutoffs[at]);
        let (typed, slid) = (self.clone(), self.clone());
        let field = number_field(label.as_str(), Some(cutoff), ANY_NUMBER, move |value| {
            typed.change(|all| all[at] = value.unwrap_or(cutoff))
        });
        let track = slider(&label, "cutoff", self.bounds, cutoff, move |value| slid.change(|all| all[at] = value));
        let remove = only_if(at > 0, || {
            sign_button("✕", self.words.remove_cutoff(), move || self.change(|all| _ = all.remove(at)))
        });
        block("cutoff", [track, toolbar([field, remove])])
    }

    /// The new cutoff is a round number, part of the way from the highest to the end.
    fn add_button(self) -> AnyView {
        let (low, high) = self.bounds;
        let highest = self.cutoffs.iter().copied().fold(low, f64::max);
        let next = number::roundest(highest + (high - highest) * 0.3, highest + (high - highest) * 0.5);
        button("", self.words.add_cutoff(), move || self.change(|all| all.push(next)))
    }
}
