//! The threshold: its slider, its presets, and the counts that it gives.

use super::{bars, slider};
use crate::analysis::{Aim, Focus, Outcome, Plot, Point, Selection, Summary, Thresholds};
use crate::dataset::Task;
use crate::metrics::{Goal, Metric, Stat, Undefined, ratio};
use crate::number;
use crate::ui::state::App;
use crate::ui::widgets::{
    ANY_NUMBER, block, button, live, menu, name, number_field, only_if, paragraph, text, text_area,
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
        Some(block(
            "contents",
            vec![
                block("sides muted", words.sides(&summary, &plot).iter().map(|side| name(side)).collect()),
                bars(&above, &below),
            ],
        ))
    });
    let track = live(move || {
        let (plot, summary, point) = (app.plot.get()?, app.summary.get_untracked()?, app.point.get()?);
        // What the user has set is ahead of what the worker has answered.
        let set = app.view.read().thresholds.get(summary.scores, plot.focus, &summary.classes);
        let (low, high) = plot.range();
        Some(slider(
            words.threshold(),
            "threshold",
            (low, high),
            set.or(point.threshold).unwrap_or((low + high) / 2.0),
            move |value| app.set_threshold(Some(value)),
        ))
    });
    let threshold = Memo::new(move |_| app.point.get().map(|point| (point.threshold, point.is_set)));
    let field = live(move || {
        Some(number_field(words.threshold(), threshold.get()?.0, ANY_NUMBER, move |value| app.set_threshold(value)))
    });
    let reset =
        live(move || threshold.get()?.1.then(|| button("link", words.reset(), move || app.set_threshold(None))));
    let readout = live(move || Some(readout(app, &*app.summary.get()?, &*app.plot.get()?, &app.point.get()?)));
    block(
        "threshold",
        vec![block("toolbar", vec![field, presets(app), reset]), block("track", vec![histogram, track]), readout],
    )
}

fn presets(app: App) -> AnyView {
    let words = app.words();
    let best = move |goal| app.pursue(Aim::Best(goal));
    let (beta, cost) = (RwSignal::new(2.0), RwSignal::new(5.0));
    let [recall, precision, specificity] = [0.95, 0.9, 0.95].map(RwSignal::new);
    let goal = move |label: &'static str, value: RwSignal<f64>, bounds, goal: fn(f64) -> Goal| {
        let field = number_field(label, Some(value.get_untracked()), bounds, move |typed| {
            value.update(|value| *value = typed.unwrap_or(*value))
        });
        block("goal", vec![field, button("item", words.find(), move || best(goal(value.get())))])
    };
    let kind = Memo::new(move |_| Some((app.plot.get()?.is_confidence(), app.summary.read().as_ref()?.task)));
    live(move || {
        let (is_confidence, task) = kind.get()?;
        let at_precision = goal(words.precision_at_least(), precision, (0.0, 1.0), Goal::Precision);
        if is_confidence {
            return Some(menu("list goals", words.find_threshold(), vec![at_precision]));
        }
        let goals = vec![
            goal(words.recall_at_least(), recall, (0.0, 1.0), Goal::Recall),
            at_precision,
            goal(words.specificity_at_least(), specificity, (0.0, 1.0), Goal::Specificity),
            goal(words.best_f_beta(), beta, (0.01, 100.0), Goal::FBeta),
            goal(words.lowest_cost(), cost, (0.0001, 10_000.0), |ratio| Goal::Cost(1.0, ratio)),
        ];
        let second = match task {
            Task::Multilabel => {
                button("", words.best_f1_each(), move || app.pursue(Aim::BestForEachLabel(Goal::FBeta(1.0))))
            }
            _ => button("", words.youden(), move || best(Goal::Youden)),
        };
        let youden = only_if(task == Task::Multilabel, || button("item", words.youden(), move || best(Goal::Youden)));
        let each = only_if(task == Task::Multilabel, || live(move || thresholds_list(app)));
        Some(block(
            "contents",
            vec![
                button("", words.best_f1(), move || best(Goal::FBeta(1.0))),
                second,
                menu("list goals up", words.more_presets(), goals.into_iter().chain([youden, each]).collect()),
            ],
        ))
    })
}

/// Every label's threshold, to be copied out and pasted back.
fn thresholds_list(app: App) -> Option<AnyView> {
    let (words, summary) = (app.words(), app.summary.get()?);
    let lines = summary
        .classes
        .iter()
        .zip(&summary.thresholds)
        .filter_map(|(label, threshold)| Some(format!("{label}\t{}\n", number::exact((*threshold)?))));
    let listed: String = lines.collect();
    let paste = move |text: String| match Thresholds::parse(&text, &summary.classes) {
        Some(thresholds) => app.look(|view| view.thresholds = thresholds),
        None => app.say(words.bad_thresholds()),
    };
    Some(block(
        "stack settings",
        vec![
            text_area(words.thresholds_list(), &listed, "", paste),
            button("", words.copy_thresholds(), move || app.copy_text(&listed)),
        ],
    ))
}

fn readout(app: App, summary: &Summary, plot: &Plot, point: &Point) -> AnyView {
    let (words, counts, digits) = (app.words(), point.counts, app.digits());
    let value = |label: &str, metric: Metric| {
        block(
            "value",
            vec![
                text("muted", label),
                text("strong", metric.map_or("–".into(), |value| number::decimal(value, digits))),
            ],
        )
    };
    let stat = |stat: Stat, counts| value(words.short_stat(stat), stat.of(counts, &Default::default()));
    let mut values = vec![text("muted lead", words.at_this_threshold()), stat(Stat::Precision, &counts)];
    if plot.is_confidence() {
        values.push(value(words.short_stat(Stat::Recall), ratio(counts.tp, counts.total(), Undefined::Absent)));
        values.push(value(words.coverage(), ratio(counts.predicted(), counts.total(), Undefined::Absent)));
    } else {
        values.extend([stat(Stat::Recall, &counts), stat(Stat::F1, &counts)]);
    }
    let has_rows = plot.is_confidence() || plot.focus != Focus::All;
    let count = |(outcome, count): (Outcome, f64)| {
        let name = words.outcome(outcome, plot.is_confidence());
        let (label, title) = (
            format!("{name} {}", number::count(count)),
            format!("{name} · {}", words.threshold_label(point.threshold, plot.is_confidence())),
        );
        if has_rows {
            button("link quiet", &label, move || app.show_rows(title.clone(), Selection::AtThreshold(outcome), 0))
        } else {
            text("muted", label)
        }
    };
    values.push(block(
        "outcomes",
        [(Outcome::Tp, counts.tp), (Outcome::Fp, counts.fp), (Outcome::Fn, counts.fn_), (Outcome::Tn, counts.tn)]
            .map(count)
            .into(),
    ));
    let as_predicted = match (summary.task, plot.focus) {
        (Task::Multiclass, Focus::Class(class)) => summary.tally.counts.get(class),
        _ => None,
    };
    let as_predicted = as_predicted.map_or_else(Vec::new, |counts| {
        [text("muted lead", words.as_predicted())]
            .into_iter()
            .chain([Stat::Precision, Stat::Recall, Stat::F1].map(|each| stat(each, counts)))
            .collect()
    });
    block(
        "readout",
        vec![
            block("values", values),
            block("values", as_predicted),
            paragraph("muted", words.slider_state(summary, point, app.is_tuned())),
        ],
    )
}
