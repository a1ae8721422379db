//! The card of charts that need scores.

use super::{Figure, threshold};
use crate::analysis::{Aim, Focus};
use crate::dataset::Task;
use crate::figure::{Axes, Chart, Curves};
use crate::metrics::{Counts, Step};
use crate::number;
use crate::ui::browser;
use crate::ui::state::App;
use crate::ui::widgets::{
    block, button, group, heading, live, only_if, paragraph, section, segments, select, spring, toolbar, unseen,
};
use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

/// The last is offered only for probabilities.
const CHARTS: [Chart; 5] =
    [Chart::PrecisionRecall, Chart::Roc, Chart::ByThreshold, Chart::Histogram, Chart::Calibration];

pub fn curve_card(app: App) -> AnyView {
    let (has_scores, chart) = (Memo::new(move |_| app.plot.get().is_some()), RwSignal::new(Chart::PrecisionRecall));
    let content = live(move || Some(if has_scores.get() { with_scores(app, chart) } else { without_scores(app) }));
    section("card curves", app.words().curves(), [content])
}

fn without_scores(app: App) -> AnyView {
    let words = app.words();
    let advice = live(move || {
        let summary = app.summary.get()?;
        let why = if app.has_rows() { words.add_scores(&summary) } else { words.link_has_no_scores().into() };
        let choose = only_if(app.has_file_rows(), || {
            button("", words.choose_score_column(), move || app.is_panel_open.set(true))
        });
        Some(block("blank", [paragraph("lead", words.no_curve()), paragraph("muted", &why), choose]))
    });
    group([toolbar([heading(words.chart_title(Chart::PrecisionRecall))]), advice])
}

fn with_scores(app: App, chosen: RwSignal<Chart>) -> AnyView {
    let (words, axes) = (app.words(), StoredValue::new(Axes::default()));
    let is_probability = Memo::new(move |_| app.plot.get().is_some_and(|plot| plot.certain.is_some()));
    let chart = move || match chosen.get() {
        Chart::Calibration if !is_probability.get() => Chart::PrecisionRecall,
        chart => chart,
    };
    let figure = Figure::new(app, "curve", move |setting, is_on_screen| {
        // The summary changes with every move of the slider, and so does the point.
        let (plot, point, summary) = (app.plot.get()?, app.point.get(), app.summary.get_untracked()?);
        let (scene, drawn) = Curves { summary: &summary, plot: &plot, point: point.as_ref() }.draw(setting, chart());
        if is_on_screen {
            axes.set_value(drawn);
        }
        Some(scene)
    });
    let tabs = live(move || {
        let charts = CHARTS.map(|chart| (chart, words.chart_tab(chart)));
        Some(segments(&charts[..CHARTS.len() - usize::from(!is_probability.get())], chart(), move |chart| {
            chosen.set(chart);
            app.look(|view| view.wants_calibration = chart == Chart::Calibration);
        }))
    });
    let on_pointer = move |event: PointerEvent| drag(app, chart(), &axes.get_value(), &event);
    let canvas = view! {
        <div class="draggable" on:pointerdown=on_pointer on:pointermove=on_pointer>{figure.canvas()}</div>
    };
    let actions = block("actions", [live(move || focus_select(app)), figure.actions("")]);
    group([toolbar([tabs, spring(), actions]), canvas.into_any(), threshold::controls(app)])
}

fn focus_select(app: App) -> Option<AnyView> {
    let (words, plot, summary) = (app.words(), app.plot.get()?, app.summary.get_untracked()?);
    if summary.task == Task::Binary || plot.is_confidence() {
        return None;
    }
    let mut options = vec![(Focus::All, words.all_classes(summary.task).to_owned())];
    for (class, (name, areas)) in summary.classes.iter().zip(&summary.ranking.classes).enumerate() {
        if areas.is_some() {
            options.push((Focus::Class(class), name.clone()));
        }
    }
    let set = move |focus| app.look(|view| view.focus = Some(focus));
    Some(select(unseen(words.class_in_focus()), options, &plot.focus, set))
}

/// A press on or near the plot takes hold of the marker.
fn drag(app: App, chart: Chart, axes: &Axes, event: &PointerEvent) {
    let (frame, at) = (event_target::<Element>(event), browser::position(event));
    if event.type_() == "pointerdown" && axes.area.inset(-10.0).contains(at) {
        let _ = frame.set_pointer_capture(event.pointer_id());
    }
    let is_scrolling = event.pointer_type() == "touch" && event.movement_x().abs() <= event.movement_y().abs();
    if frame.has_pointer_capture(event.pointer_id()) && !is_scrolling {
        move_marker(app, chart, axes, at);
    }
}

/// Sets the threshold to that of the place on the curve nearest the pointer.
fn move_marker(app: App, chart: Chart, axes: &Axes, (x, y): (f64, f64)) {
    let Some(plot) = app.plot.get_untracked() else { return };
    let all = plot.all();
    let distance = |step: &Step| {
        let counts = Counts::new(step.tp, step.fp, all.tp - step.tp, all.fp - step.fp);
        let place = Curves::place(&plot, chart, &counts).map(|place| axes.at(place));
        place.map_or(f64::MAX, |place| (place.0 - x).hypot(place.1 - y))
    };
    match chart {
        Chart::PrecisionRecall | Chart::Roc => {
            if let Some(step) = plot.steps.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                app.pursue(Aim::Near(step.threshold));
            }
        }
        Chart::ByThreshold | Chart::Histogram => {
            app.set_threshold(Some(number::roundest(axes.x_value(x - 1.0), axes.x_value(x + 1.0))))
        }
        Chart::Calibration => {}
    }
}
