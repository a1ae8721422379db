//! The card of charts that need scores.

use super::{Figure, threshold};
use crate::analysis::{Aim, Focus};
use crate::dataset::Task;
use crate::figure::{Axes, Chart, Curves, Pointed};
use crate::ui::browser;
use crate::ui::state::App;
use crate::ui::widgets::{
    block, button, group, heading, live, only_if, paragraph, section, segments, select, spring, toolbar, unseen,
};
use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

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
    group([toolbar([heading(Chart::PrecisionRecall.title(words))]), advice])
}

fn with_scores(app: App, chosen: RwSignal<Chart>) -> AnyView {
    let (words, axes) = (app.words(), StoredValue::new(Axes::default()));
    let offered = Memo::new(move |_| app.plot.get().map(|plot| Chart::offered(&plot)).unwrap_or_default());
    let chart = move || Some(chosen.get()).filter(|chart| offered.read().contains(chart)).unwrap_or_default();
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
        let charts: Vec<_> = offered.get().into_iter().map(|chart| (chart, chart.tab(words))).collect();
        Some(segments(&charts, chart(), move |chart| {
            chosen.set(chart);
            app.look(|view| view.wants_calibration = chart.needs_calibration());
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

fn move_marker(app: App, chart: Chart, axes: &Axes, pointer: (f64, f64)) {
    match app.plot.get_untracked().and_then(|plot| chart.pointed(&plot, axes, pointer)) {
        Some(Pointed::Near(score)) => app.pursue(Aim::Near(score)),
        Some(Pointed::Exactly(threshold)) => app.set_threshold(Some(threshold)),
        None => {}
    }
}
