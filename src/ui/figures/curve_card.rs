//! The card of charts that need scores.

use super::threshold::ThresholdControls;
use super::{Figure, FigureActions, FigureCanvas};
use crate::analysis::{Aim, Focus, Plot, Point, Summary, Thresholds};
use crate::dataset::Task;
use crate::figure::{Axes, Chart, Curves, Pointed};
use crate::locale::Language;
use crate::page::{Shared, Shown};
use crate::ui::actions::use_actions;
use crate::ui::widgets::{Button, Segments, Select};
use crate::ui::words::say;
use crate::ui::{browser, part};
use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

/// A press this far outside the plot still takes hold of the marker.
const REACH: f64 = 10.0;

#[component]
pub fn CurveCard(
    shown: Signal<Shared<Shown>>,
    summary: Signal<Shared<Summary>>,
    plot: Signal<Option<Shared<Plot>>>,
    point: Signal<Option<Point>>,
    /// As the user has set them, which may be ahead of the results.
    thresholds: Signal<Thresholds>,
    is_tuned: Signal<bool>,
    is_panel_open: RwSignal<bool>,
) -> impl IntoView {
    let (actions, chosen) = (use_actions(), RwSignal::new(Chart::default()));
    let set_threshold = Callback::new(move |value: Option<f64>| {
        if let Some((summary, plot)) = Some(summary.get()).zip(plot.get()) {
            actions.look(|view| view.thresholds.set(summary.scores, plot.focus, &summary.classes, value));
        }
    });
    view! {
        <section class="card curves" aria-label=say(Language::curves)>
            <Show when=move || plot.read().is_some() fallback=move || view! { <NoScores shown summary is_panel_open /> }>
                <ChosenChart summary plot point chosen set_threshold />
                <ThresholdControls summary plot point thresholds is_tuned set_threshold />
            </Show>
        </section>
    }
    .into_any()
}

#[component]
fn NoScores(
    shown: Signal<Shared<Shown>>,
    summary: Signal<Shared<Summary>>,
    is_panel_open: RwSignal<bool>,
) -> impl IntoView {
    let why = say(move |language| match shown.read().has_rows() {
        true => language.add_scores(&summary.read()),
        false => language.link_has_no_scores().into(),
    });
    view! {
        <div class="toolbar"><h2>{say(|language| Chart::PrecisionRecall.title(language))}</h2></div>
        <div class="blank">
            <p class="lead">{say(Language::no_curve)}</p>
            <p class="muted">{why}</p>
            <Show when=move || shown.read().has_file_rows()>
                <Button label=say(Language::choose_score_column) on_click=move || is_panel_open.set(true) />
            </Show>
        </div>
    }
}

#[component]
fn ChosenChart(
    summary: Signal<Shared<Summary>>,
    plot: Signal<Option<Shared<Plot>>>,
    point: Signal<Option<Point>>,
    chosen: RwSignal<Chart>,
    set_threshold: Callback<Option<f64>>,
) -> impl IntoView {
    let (actions, axes) = (use_actions(), StoredValue::new(Axes::default()));
    let offered = part(plot, |plot| plot.as_deref().map(Chart::offered).unwrap_or_default());
    let chart = move || Some(chosen.get()).filter(|chart| offered.read().contains(chart)).unwrap_or_default();
    let figure = Figure::new("curve", move |setting, is_on_screen| {
        let (plot, point, summary) = (plot.get()?, point.get(), summary.get());
        let (scene, drawn) = Curves { summary: &summary, plot: &plot, point: point.as_ref() }.draw(setting, chart());
        if is_on_screen {
            axes.set_value(drawn);
        }
        Some(scene)
    });
    let choose = move |chart: Chart| {
        chosen.set(chart);
        actions.look(|view| view.wants_calibration = chart.needs_calibration());
    };
    let drag = move |event: PointerEvent| {
        let (frame, at, axes) = (event_target::<Element>(&event), browser::position(&event), axes.get_value());
        if event.type_() == "pointerdown" && axes.area.inset(-REACH).contains(at) {
            let _ = frame.set_pointer_capture(event.pointer_id());
        }
        let is_scrolling = event.pointer_type() == "touch" && event.movement_x().abs() <= event.movement_y().abs();
        let is_dragging = frame.has_pointer_capture(event.pointer_id()) && !is_scrolling;
        match plot.get().filter(|_| is_dragging).and_then(|plot| chart().pointed(&plot, &axes, at)) {
            Some(Pointed::Near(score)) => actions.run(|page| page.pursue(Aim::Near(score))),
            Some(Pointed::Exactly(threshold)) => set_threshold.run(Some(threshold)),
            None => {}
        }
    };
    let tabs = move |language| offered.get().into_iter().map(|chart| (chart, chart.tab(language))).collect();
    view! {
        <div class="toolbar">
            <Segments options=tabs value=chart on_change=choose />
            <span class="spring"></span>
            <div class="actions">
                <FocusSelect summary plot />
                <FigureActions figure />
            </div>
        </div>
        <div class="draggable" on:pointerdown=drag on:pointermove=drag><FigureCanvas figure /></div>
    }
}

#[component]
fn FocusSelect(summary: Signal<Shared<Summary>>, plot: Signal<Option<Shared<Plot>>>) -> impl IntoView {
    let actions = use_actions();
    let has_choice =
        move || summary.read().task != Task::Binary && plot.get().is_some_and(|plot| !plot.is_confidence());
    let options = move |language: Language| {
        let summary = summary.get();
        let classes = summary.classes.iter().zip(&summary.ranking.classes).enumerate();
        let scored = classes
            .filter(|(_, (_, areas))| areas.is_some())
            .map(|(class, (name, _))| (Focus::Class(class), name.clone()));
        [(Focus::All, language.all_classes(summary.task).to_owned())].into_iter().chain(scored).collect()
    };
    view! {
        <Show when=has_choice>
            <Select label=say(Language::class_in_focus) is_label_unseen=true options
                value=move || plot.get().map_or(Focus::All, |plot| plot.focus)
                on_change=move |focus| actions.look(|view| view.focus = Some(focus)) />
        </Show>
    }
}
