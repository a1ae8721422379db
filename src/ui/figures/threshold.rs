//! The threshold: its slider, its presets, and the counts that it gives.

use crate::analysis::{Aim, CutMetric, Focus, Outcome, Plot, Point, Selection, Summary, Thresholds};
use crate::locale::metric_text;
use crate::metrics::{Counts, Goal, Metric};
use crate::number;
use crate::ui::report::rows_button;
use crate::ui::state::App;
use crate::ui::widgets::{
    ANY_NUMBER, bars, block, button, group, live, menu, name, nothing, number_field, only_if, paragraph, slider, text,
    text_area, toolbar,
};
use leptos::prelude::*;

const BINS: usize = 50;

impl App {
    /// `None` goes back to the file's own predictions.
    pub(super) fn set_threshold(self, value: Option<f64>) {
        if let Some((summary, plot)) = self.summary.get_untracked().zip(self.plot.get_untracked()) {
            self.look(|view| view.thresholds.set(summary.scores, plot.focus, &summary.classes, value));
        }
    }
}

pub fn controls(app: App) -> AnyView {
    let words = app.words();
    let histogram = live(move || {
        let (plot, summary) = (app.plot.get()?, app.summary.get_untracked()?);
        let (above, below): (Vec<f64>, Vec<f64>) = plot.histogram(BINS).into_iter().unzip();
        let sides = block("sides muted", words.sides(&summary, &plot).iter().map(|side| name(side)));
        Some(group([sides, bars(&above, &below)]))
    });
    let track = live(move || {
        let (plot, summary, point) = (app.plot.get()?, app.summary.get_untracked()?, app.point.get()?);
        // What the user has set is ahead of what the worker has answered.
        let set = app.view.read().thresholds.get(summary.scores, plot.focus, &summary.classes);
        let (low, high) = plot.range();
        let value = set.or(point.threshold).unwrap_or((low + high) / 2.0);
        Some(slider(words.threshold(), "threshold", (low, high), value, move |value| app.set_threshold(Some(value))))
    });
    let threshold = Memo::new(move |_| app.point.get().map(|point| (point.threshold, point.is_set)));
    let field = live(move || {
        Some(number_field(words.threshold(), threshold.get()?.0, ANY_NUMBER, move |value| app.set_threshold(value)))
    });
    let reset =
        live(move || threshold.get()?.1.then(|| button("link", words.reset(), move || app.set_threshold(None))));
    let readout = live(move || Some(readout(app, &*app.summary.get()?, &*app.plot.get()?, &app.point.get()?)));
    block("threshold", [toolbar([field, presets(app), reset]), block("track", [histogram, track]), readout])
}

fn presets(app: App) -> AnyView {
    let words = app.words();
    let preset = move |class, label, aim| button(class, label, move || app.pursue(aim));
    let [beta, cost, recall, precision, specificity] = [2.0, 5.0, 0.95, 0.9, 0.95].map(RwSignal::new);
    let goal = move |label: &'static str, value: RwSignal<f64>, bounds, goal: fn(f64) -> Goal| {
        let set = move |typed: Option<f64>| value.set(typed.unwrap_or(value.get()));
        let find = button("item", words.find(), move || app.pursue(Aim::Best(goal(value.get()))));
        block("goal", [number_field(label, Some(value.get_untracked()), bounds, set), find])
    };
    let is_confidence = Memo::new(move |_| app.plot.get().is_some_and(|plot| plot.is_confidence()));
    let is_multilabel = app.is_multilabel;
    live(move || {
        let at_precision = goal(words.precision_at_least(), precision, (0.0, 1.0), Goal::Precision);
        if is_confidence.get() {
            return Some(menu("list goals", words.find_threshold(), [at_precision]));
        }
        let youden = |class| preset(class, words.youden(), Aim::Best(Goal::Youden));
        let more = [
            goal(words.recall_at_least(), recall, (0.0, 1.0), Goal::Recall),
            at_precision,
            goal(words.specificity_at_least(), specificity, (0.0, 1.0), Goal::Specificity),
            goal(words.best_f_beta(), beta, (0.01, 100.0), Goal::FBeta),
            goal(words.lowest_cost(), cost, (0.0001, 10_000.0), |ratio| Goal::Cost(1.0, ratio)),
            only_if(is_multilabel.get(), || group([youden("item"), live(move || thresholds_list(app))])),
        ];
        let f1 = Goal::FBeta(1.0);
        Some(group([
            preset("", words.best_f1(), Aim::Best(f1)),
            if is_multilabel.get() { preset("", words.best_f1_each(), Aim::BestForEachLabel(f1)) } else { youden("") },
            menu("list goals up", words.more_presets(), more),
        ]))
    })
}

/// Every label's threshold, to be copied out and pasted back.
fn thresholds_list(app: App) -> Option<AnyView> {
    let (words, summary) = (app.words(), app.summary.get()?);
    let line = |(label, value): (&String, &Option<f64>)| Some(format!("{label}\t{}\n", number::exact((*value)?)));
    let listed: String = summary.classes.iter().zip(&summary.thresholds).filter_map(line).collect();
    let paste = move |text: String| match Thresholds::parse(&text, &summary.classes) {
        Some(thresholds) => app.look(|view| view.thresholds = thresholds),
        None => app.say(words.bad_thresholds()),
    };
    let area = text_area(words.thresholds_list(), &listed, "", paste);
    Some(block("stack settings", [area, button("", words.copy_thresholds(), move || app.copy_text(&listed))]))
}

fn readout(app: App, summary: &Summary, plot: &Plot, point: &Point) -> AnyView {
    let (words, digits) = (app.words(), app.digits());
    let value = |(metric, value): (CutMetric, Metric)| {
        let label = words.cut_metric(metric, plot.is_confidence());
        block("value", [text("muted", label), text("strong", &metric_text(value, digits))])
    };
    let line = |lead: &str, values: [(CutMetric, Metric); 3]| {
        group([text("muted lead", lead)].into_iter().chain(values.map(value)))
    };
    let here =
        block("values", [line(words.at_this_threshold(), plot.readout(&point.counts)), outcomes(app, plot, point)]);
    let predicted =
        plot.readout_as_predicted(summary).map_or_else(nothing, |values| line(words.as_predicted(), values));
    let state = paragraph("muted", words.slider_state(summary, point, app.is_tuned()));
    block("readout", [here, block("values", [predicted]), state])
}

/// The four counts, which lead to their rows unless they pool all classes.
fn outcomes(app: App, plot: &Plot, point: &Point) -> AnyView {
    let (words, is_confidence, Counts { tp, fp, fn_, tn, .. }) = (app.words(), plot.is_confidence(), point.counts);
    let count = |outcome: Outcome, count: f64| {
        let name = words.outcome(outcome, is_confidence);
        let label = format!("{name} {}", number::count(count));
        if plot.focus == Focus::All && !is_confidence {
            return text("muted", &label);
        }
        let title = format!("{name} · {}", words.threshold_label(point.threshold, is_confidence));
        rows_button(app, "link quiet", &label, title, Selection::AtThreshold(outcome))
    };
    block("outcomes", [count(Outcome::Tp, tp), count(Outcome::Fp, fp), count(Outcome::Fn, fn_), count(Outcome::Tn, tn)])
}
