//! A slider, and the histogram that lies along it.

use crate::number::{RoundSteps, exact};
use leptos::html;
use leptos::prelude::*;
use web_sys::{HtmlInputElement, KeyboardEvent};

/// An arrow key takes ten of its steps, or one with Shift.
#[component]
pub fn Slider(
    label: Signal<String>,
    test_id: &'static str,
    bounds: Signal<(f64, f64)>,
    #[prop(into)] value: Signal<f64>,
    #[prop(into)] on_move: Callback<f64>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let scale = Memo::new(move |_| {
        let (low, high) = bounds.get();
        let steps = RoundSteps::across(low, high);
        let step = steps.times(1.0);
        (steps, steps.times((low / step).floor()), steps.times((high / step).ceil()))
    });
    // In one effect, since the browser clamps a value to whatever bounds the element has at that moment.
    Effect::new(move || {
        let (Some(input), (steps, low, high)) = (input.get(), scale.get()) else { return };
        input.set_min(&exact(low));
        input.set_max(&exact(high));
        input.set_step(&exact(steps.times(1.0)));
        input.set_value(&exact(value.get()));
    });
    let on_key = move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => 1.0,
            "ArrowLeft" | "ArrowDown" => -1.0,
            _ => return,
        };
        event.prevent_default();
        let (input, (steps, low, high)) = (event_target::<HtmlInputElement>(&event), scale.get());
        let stride = if event.shift_key() { 1.0 } else { 10.0 };
        let next = steps.times((input.value_as_number() / steps.times(1.0)).round() + direction * stride);
        input.set_value(&exact(next));
        on_move.run(next.clamp(low, high));
    };
    view! {
        <input type="range" node_ref=input data-testid=test_id aria-label=label on:keydown=on_key
            on:input=move |event| on_move.run(event_target::<HtmlInputElement>(&event).value_as_number()) />
    }
    .into_any()
}

/// Bars above a line and, if there are any, below it. Heights go by the square root, so that thin tails show.
#[component]
pub fn Bars(above: Vec<f64>, #[prop(optional)] below: Vec<f64>) -> impl IntoView {
    let path = |bars: &[f64], direction: f64| {
        let tallest = bars.iter().copied().fold(0.0, f64::max);
        let bar = |(at, bar): (usize, &f64)| {
            format!("M{at}.08 0h.84v{:.3}h-.84z", direction * (bar / tallest).sqrt().max(0.05))
        };
        bars.iter().enumerate().filter(|(_, bar)| **bar > 0.0).map(bar).collect::<String>()
    };
    let frame = format!("0 -1 {} {}", above.len(), if below.is_empty() { 1 } else { 2 });
    view! {
        <svg class="bars" viewBox=frame preserveAspectRatio="none" aria-hidden="true">
            <path d=path(&above, -1.0) />
            <path class="rest" d=path(&below, 1.0) />
        </svg>
    }
}
