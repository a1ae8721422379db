//! A slider, and the histogram that lies along it.

use crate::number;
use crate::ui::callback::Handler;
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

/// It moves in about a thousand round steps; an arrow key takes ten of them, or one with Shift.
pub fn slider(
    label: &str,
    test_id: &'static str,
    bounds: (f64, f64),
    value: f64,
    on_move: impl Fn(f64) + 'static,
) -> AnyView {
    range_input(label, test_id, bounds, value, Rc::new(on_move))
}

fn range_input(
    label: &str,
    test_id: &'static str,
    (low, high): (f64, f64),
    value: f64,
    on_move: Handler<f64>,
) -> AnyView {
    let power = ((high - low).max(f64::MIN_POSITIVE) / 300.0).log10().floor() as i32;
    // By way of text, since a product would not be round.
    let steps = move |count: f64| number::typed(&format!("{count}e{power}")).unwrap_or(0.0);
    let step = steps(1.0);
    let (low, high) = (steps((low / step).floor()), steps((high / step).ceil()));
    let on_slide = on_move.clone();
    let on_input = move |event: Event| on_slide.run(event_target::<HtmlInputElement>(&event).value_as_number());
    let on_key = move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => 1.0,
            "ArrowLeft" | "ArrowDown" => -1.0,
            _ => return,
        };
        event.prevent_default();
        let (input, stride) = (event_target::<HtmlInputElement>(&event), if event.shift_key() { 1.0 } else { 10.0 });
        let next = steps((input.value_as_number() / step).round() + direction * stride);
        input.set_value(&number::exact(next));
        on_move.run(next.clamp(low, high));
    };
    view! {
        <input type="range" data-testid=test_id aria-label=label.to_owned() min=number::exact(low)
            max=number::exact(high) step=number::exact(step) prop:value=number::exact(value)
            on:input=on_input on:keydown=on_key />
    }
    .into_any()
}

/// Bars above a line and, if there are any, below it. Heights go by the square root, so that thin tails show.
pub fn bars(above: &[f64], below: &[f64]) -> AnyView {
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
            <path d=path(above, -1.0) />
            <path class="rest" d=path(below, 1.0) />
        </svg>
    }
    .into_any()
}
