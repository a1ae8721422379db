//! The threshold: its slider, and the counts that it gives.

use super::presets::Presets;
use crate::analysis::{CutMetric, Focus, Outcome, Plot, Point, Selection, Summary, Thresholds};
use crate::locale::{Language, metric_text};
use crate::metrics::{Counts, Metric};
use crate::number;
use crate::page::Shared;
use crate::ui::part;
use crate::ui::preferences::use_digits;
use crate::ui::report::RowsButton;
use crate::ui::widgets::{Bars, Button, NumberField, Slider};
use crate::ui::words::{say, use_language};
use leptos::prelude::*;

const BINS: usize = 50;

#[component]
pub fn ThresholdControls(
    summary: Signal<Shared<Summary>>,
    plot: Signal<Option<Shared<Plot>>>,
    point: Signal<Option<Point>>,
    thresholds: Signal<Thresholds>,
    is_tuned: Signal<bool>,
    /// `None` goes back to the file's own predictions.
    set_threshold: Callback<Option<f64>>,
) -> impl IntoView {
    let (language, digits) = (use_language(), use_digits());
    let sides = Memo::new(move |_| Some(language.get().sides(&summary.read(), &*plot.get()?)));
    let side_names = move || sides.get().into_iter().flatten().map(|side| view! { <bdi>{side}</bdi> }).collect_view();
    let histogram = move || {
        let (above, below) = plot.get()?.histogram(BINS).into_iter().unzip();
        Some(view! { <Bars above below /> })
    };
    let bounds = part(plot, |plot| plot.as_ref().map_or((0.0, 1.0), |plot| plot.range()));
    let threshold = part(point, |point| point.as_ref()?.threshold);
    // What the user has set is ahead of what the worker has answered.
    let on_slider = move || {
        let (summary, (low, high)) = (summary.get(), bounds.get());
        let set = plot.get().and_then(|plot| thresholds.read().get(summary.scores, plot.focus, &summary.classes));
        set.or(threshold.get()).unwrap_or((low + high) / 2.0)
    };
    let readout = move || {
        let (summary, plot, point) = (summary.get(), plot.get()?, point.get()?);
        Some(view! { <Readout summary plot point is_tuned=is_tuned.get() words=language.get() digits=digits.get() /> })
    };
    view! {
        <div class="threshold">
            <div class="toolbar">
                <NumberField label=say(Language::threshold) value=threshold
                    on_change=move |value| set_threshold.run(Some(value)) on_clear=move || set_threshold.run(None) />
                <Presets summary is_confidence=part(plot, |plot| plot.as_ref().is_some_and(|plot| plot.is_confidence())) />
                <Show when=move || point.get().is_some_and(|point| point.is_set)>
                    <Button class="link" label=say(Language::reset) on_click=move || set_threshold.run(None) />
                </Show>
            </div>
            <div class="track">
                <div class="sides muted">{side_names}</div>
                {histogram}
                <Slider label=say(Language::threshold) test_id="threshold" bounds value=on_slider
                    on_move=move |value| set_threshold.run(Some(value)) />
            </div>
            {readout}
        </div>
    }
    .into_any()
}

#[component]
fn Readout(
    summary: Shared<Summary>,
    plot: Shared<Plot>,
    point: Point,
    is_tuned: bool,
    words: Language,
    digits: usize,
) -> impl IntoView {
    let (is_confidence, Counts { tp, fp, fn_, tn, .. }) = (plot.is_confidence(), point.counts);
    let value = |(metric, value): (CutMetric, Metric)| {
        view! {
            <div class="value">
                <span class="muted">{words.cut_metric(metric, is_confidence)}</span>
                <span class="strong">{metric_text(value, digits)}</span>
            </div>
        }
    };
    let line = |lead: &'static str, values: [(CutMetric, Metric); 3]| {
        view! { <span class="muted lead">{lead}</span> {values.map(value)} }
    };
    // The four counts lead to their rows, unless they pool all classes.
    let count = |(outcome, count): (Outcome, f64)| {
        let name = words.outcome(outcome, is_confidence);
        let label = format!("{name} {}", number::count(count));
        if plot.focus == Focus::All && !is_confidence {
            return view! { <span class="muted">{label}</span> }.into_any();
        }
        let title = format!("{name} · {}", words.threshold_label(point.threshold, is_confidence));
        view! { <RowsButton class="link quiet" label title selection=Selection::AtThreshold(outcome) /> }.into_any()
    };
    let counts = [(Outcome::Tp, tp), (Outcome::Fp, fp), (Outcome::Fn, fn_), (Outcome::Tn, tn)].map(count);
    view! {
        <div class="readout">
            <div class="values">
                {line(words.at_this_threshold(), plot.readout(&point.counts))}
                <div class="outcomes">{counts}</div>
            </div>
            <div class="values">{plot.readout_as_predicted(&summary).map(|values| line(words.as_predicted(), values))}</div>
            <p class="muted">{words.slider_state(&summary, &point, is_tuned)}</p>
        </div>
    }
}
