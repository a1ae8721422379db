use super::{Figure, threshold};
use crate::analysis::{Aim, Focus};
use crate::dataset::Task;
use crate::figure::{Axes, Chart, Curves};
use crate::metrics::Counts;
use crate::number;
use crate::ui::state::App;
use crate::ui::widgets::{block, button, heading, live, only_if, paragraph, section, segments, select, text, unseen};
use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

pub fn curve_card(app: App) -> AnyView {
    let (words, has_scores) = (app.words(), Memo::new(move |_| app.plot.read().is_some()));
    let chart = RwSignal::new(Chart::PrecisionRecall);
    section(
        "card curves",
        words.curves(),
        vec![live(move || Some(if has_scores.get() { with_scores(app, chart) } else { without_scores(app) }))],
    )
}

fn without_scores(app: App) -> AnyView {
    let words = app.words();
    let advice = live(move || {
        let (summary, has_rows) = (app.summary.get()?, app.has_rows());
        let choose = only_if(app.has_file_rows(), || {
            button("", words.choose_score_column(), move || app.is_panel_open.set(true))
        });
        Some(block(
            "blank",
            vec![
                paragraph("lead", words.no_curve()),
                paragraph(
                    "muted",
                    if has_rows { words.add_scores(&summary) } else { words.link_has_no_scores().into() },
                ),
                choose,
            ],
        ))
    });
    block("contents", vec![block("toolbar", vec![heading(words.chart_title(Chart::PrecisionRecall))]), advice])
}

fn with_scores(app: App, chosen: RwSignal<Chart>) -> AnyView {
    let (words, axes) = (app.words(), StoredValue::new(Axes::default()));
    let is_probability = Memo::new(move |_| app.plot.read().as_ref().is_some_and(|plot| plot.certain.is_some()));
    let chart = Memo::new(move |_| {
        Some(chosen.get())
            .filter(|&chart| chart != Chart::Calibration || is_probability.get())
            .unwrap_or(Chart::PrecisionRecall)
    });
    let figure = Figure::new(app, "curve", move |setting, is_on_screen| {
        // The summary changes with every move of the slider, and so does the point.
        let (plot, point, summary) = (app.plot.get()?, app.point.get(), app.summary.get_untracked()?);
        let (scene, drawn) =
            Curves { summary: &summary, plot: &plot, point: point.as_ref() }.draw(setting, chart.get());
        axes.update_value(|axes| *axes = if is_on_screen { drawn } else { *axes });
        Some(scene)
    });
    let tabs = live(move || {
        let charts = [Chart::PrecisionRecall, Chart::Roc, Chart::ByThreshold, Chart::Histogram, Chart::Calibration]
            .map(|chart| (chart, words.chart_tab(chart)));
        Some(segments(&charts[..4 + usize::from(is_probability.get())], chart.get(), move |chart| {
            chosen.set(chart);
            app.look(|view| view.wants_calibration = chart == Chart::Calibration);
        }))
    });
    let focus = live(move || {
        let (plot, summary) = (app.plot.get()?, app.summary.get_untracked()?);
        let scored =
            summary.classes.iter().zip(&summary.ranking.classes).enumerate().filter(|(_, (_, areas))| areas.is_some());
        let options = [(Focus::All, words.all_classes(summary.task).to_owned())]
            .into_iter()
            .chain(scored.map(|(class, (name, _))| (Focus::Class(class), name.clone())));
        let has_choice = summary.task != Task::Binary && !plot.is_confidence();
        has_choice.then(|| {
            select(&unseen(words.class_in_focus()), options, &plot.focus, move |focus| {
                app.look(|view| view.focus = Some(focus))
            })
        })
    });
    let drag = move |event: PointerEvent| {
        let (frame, axes, (x, y)) = (
            event_target::<Element>(&event),
            axes.get_value(),
            (f64::from(event.offset_x()), f64::from(event.offset_y())),
        );
        let area = axes.area.inset(-10.0);
        if event.type_() == "pointerdown" && (area.x..area.right()).contains(&x) && (area.y..area.bottom()).contains(&y)
        {
            let _ = frame.set_pointer_capture(event.pointer_id());
        }
        // A finger may only be scrolling past.
        if frame.has_pointer_capture(event.pointer_id())
            && (event.pointer_type() != "touch" || event.movement_x().abs() > event.movement_y().abs())
        {
            move_marker(app, chart.get_untracked(), &axes, (x, y));
        }
    };
    let canvas =
        view! { <div class="draggable" on:pointerdown=drag on:pointermove=drag>{figure.canvas()}</div> }.into_any();
    block(
        "contents",
        vec![
            block("toolbar", vec![tabs, text("spring", ""), block("actions", vec![focus, figure.actions("")])]),
            canvas,
            threshold::controls(app),
        ],
    )
}

/// Sets the threshold to that of the place on the curve nearest the pointer.
fn move_marker(app: App, chart: Chart, axes: &Axes, (x, y): (f64, f64)) {
    let Some(plot) = app.plot.get_untracked() else { return };
    let all = plot.all();
    let distance = |step: &crate::metrics::Step| {
        let place = Curves::place(&plot, chart, &Counts::new(step.tp, step.fp, all.tp - step.tp, all.fp - step.fp))
            .map(|place| axes.at(place));
        place.map_or(f64::MAX, |place| (place.0 - x).hypot(place.1 - y))
    };
    match chart {
        Chart::PrecisionRecall | Chart::Roc => plot
            .steps
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .into_iter()
            .for_each(|step| app.pursue(Aim::Near(step.threshold))),
        Chart::ByThreshold | Chart::Histogram => {
            app.set_threshold(Some(number::roundest(axes.x_value(x - 1.0), axes.x_value(x + 1.0))))
        }
        Chart::Calibration => {}
    }
}
