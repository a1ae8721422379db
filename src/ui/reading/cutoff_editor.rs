//! Where continuous values are cut into classes.

use crate::locale::Language;
use crate::number;
use crate::problem::Histogram;
use crate::ui::part;
use crate::ui::widgets::{Bars, Button, NumberField, SignButton, Slider};
use crate::ui::words::say;
use leptos::prelude::*;

#[component]
pub fn CutoffEditor(
    histogram: Histogram,
    #[prop(into)] cutoffs: Signal<Vec<f64>>,
    /// Values can be cut in several places, and a score in one.
    is_of_values: bool,
    #[prop(into)] on_change: Callback<Vec<f64>>,
) -> impl IntoView {
    let Histogram { low, high, bins, .. } = histogram;
    // The new cutoff is a round number, part of the way from the highest to the end.
    let add = move || {
        let mut all = cutoffs.get();
        let highest = all.iter().copied().fold(low, f64::max);
        all.push(number::roundest(highest + (high - highest) * 0.3, highest + (high - highest) * 0.5));
        on_change.run(all);
    };
    let row = move |at: usize| {
        let label = say(move |language| language.cutoff(at + 1, is_of_values));
        let cutoff = part(cutoffs, move |cutoffs| cutoffs.get(at).copied());
        let replace = move |with: Option<f64>| {
            let all = cutoffs.get().into_iter().enumerate();
            on_change.run(all.filter_map(|(each, cutoff)| if each == at { with } else { Some(cutoff) }).collect());
        };
        let remove = move || view! { <SignButton sign="✕" meaning=say(Language::remove_cutoff) on_click=move || replace(None) /> };
        view! {
            <div class="cutoff">
                <Slider label test_id="cutoff" bounds=Signal::stored((low, high)) value=move || cutoff.get().unwrap_or(low)
                    on_move=move |value| replace(Some(value)) />
                <div class="toolbar">
                    <NumberField label value=cutoff on_change=move |value| replace(Some(value)) />
                    {(at > 0).then(remove)}
                </div>
            </div>
        }
    };
    view! {
        <div class="cutoffs">
            <div class="cutoff">
                <Bars above=bins />
                <div class="toolbar">{is_of_values.then(|| view! { <Button label=say(Language::add_cutoff) on_click=add /> })}</div>
            </div>
            <For each=move || 0..cutoffs.read().len() key=|at| *at children=row />
        </div>
    }
    .into_any()
}
