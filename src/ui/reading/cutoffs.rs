//! Where continuous values are cut into classes.

use crate::number;
use crate::problem::Histogram;
use crate::ui::figures::{bars, slider};
use crate::ui::state::App;
use crate::ui::widgets::{ANY_NUMBER, block, button, number_field, only_if, sign_button};
use leptos::prelude::*;

pub fn cutoff_editor(
    app: App,
    histogram: &Histogram,
    cutoffs: Vec<f64>,
    allows_several: bool,
    on_change: impl Fn(Vec<f64>) + Copy + 'static,
) -> AnyView {
    let (words, low, high) = (app.words(), histogram.low, histogram.high);
    let editor = |(at, &cutoff): (usize, &f64)| {
        let cutoffs = cutoffs.clone();
        let set = move |value: Option<f64>| {
            on_change(
                cutoffs
                    .iter()
                    .enumerate()
                    .filter_map(|(each, &cutoff)| if each == at { value } else { Some(cutoff) })
                    .collect(),
            )
        };
        let (typed, slid, label) = (set.clone(), set.clone(), words.cutoff(at + 1, allows_several));
        let field = number_field(&label, Some(cutoff), ANY_NUMBER, move |value| typed(value.or(Some(cutoff))));
        let remove = only_if(at > 0, || sign_button("✕", words.remove_cutoff(), move || set(None)));
        block(
            "cutoff",
            vec![
                slider(&label, "cutoff", (low, high), cutoff, move |value| slid(Some(value))),
                block("toolbar", vec![field, remove]),
            ],
        )
    };
    let editors: Vec<AnyView> = cutoffs.iter().enumerate().map(editor).collect();
    let highest = cutoffs.iter().copied().fold(low, f64::max);
    let next = number::roundest(highest + (high - highest) * 0.3, highest + (high - highest) * 0.5);
    let add = only_if(allows_several, || {
        button("", words.add_cutoff(), move || on_change(cutoffs.iter().copied().chain([next]).collect()))
    });
    let chart = block("cutoff", vec![bars(&histogram.bins, &[]), block("toolbar", vec![add])]);
    block("cutoffs", [chart].into_iter().chain(editors).collect())
}
