//! The few figures at the top of the results.

use super::explain::explained;
use crate::analysis::{NoInterval, Selection, Summary};
use crate::dataset::Task;
use crate::export::Results;
use crate::figure::{self, Share};
use crate::metrics::{Key, Overall};
use crate::number;
use crate::ui::state::App;
use crate::ui::widgets::{Button, block, group, live, name, nothing, section, text};
use leptos::prelude::*;

/// Accuracy flatters once the largest class is this share of the rows.
const LOPSIDED: f64 = 0.7;

pub fn headline(app: App) -> AnyView {
    live(move || app.with_results(|results| card(app, results)))
}

fn card(app: App, results: Results) -> AnyView {
    let (words, summary, keys) = (app.words(), results.summary, figure::headline(results.summary));
    let (general, own) = keys.split_at(keys.iter().position(|key| matches!(key, Key::Class(..))).unwrap_or(keys.len()));
    let tiles = |keys: &[Key]| group(keys.iter().map(|&key| tile(app, results, key)));
    let positive = summary.positive.map_or_else(nothing, |class| {
        let legend = block("legend", [name(&words.positive_is(&summary.classes[class]))]);
        block("tiles positive", [legend, tiles(own)])
    });
    let general = block("tiles", [tiles(general), most_confused(app, summary).unwrap_or_else(nothing)]);
    section("card headline", words.headline(), [general, positive, baseline(app, results).unwrap_or_else(nothing)])
}

fn tile(app: App, results: Results, key: Key) -> AnyView {
    let (words, digits) = (app.words(), app.digits());
    let level = words.ci(results.intervals.level);
    let under = match results.intervals.get(results.summary, results.options, key) {
        Ok(interval) => format!("{level} {}", number::range(interval.low, interval.high, digits.min(3))),
        Err(NoInterval::Pending) => format!("{level} …"),
        Err(_) => String::new(),
    };
    let label = text("label", &words.tile_title(key, results.summary.task));
    let value = text("figure-value", &results.text(key, digits));
    explained(app, key, "tile", true, vec![label, value, text("muted", &under)])
}

/// What always answering the largest class would score, where that is high.
fn baseline(app: App, Results { summary, options, .. }: Results) -> Option<AnyView> {
    let share = summary.report(options).overall(Overall::MajorityAccuracy).ok();
    let share = number::decimal(share.filter(|share| (LOPSIDED..1.0).contains(share))?, app.digits());
    let support = |class: usize| summary.tally.counts[class].support();
    let largest = (0..summary.classes.len()).max_by(|&a, &b| support(a).total_cmp(&support(b)))?;
    Some(text("baseline muted", &app.words().majority_baseline(&summary.classes[largest], &share)))
}

fn most_confused(app: App, summary: &Summary) -> Option<AnyView> {
    if summary.task != Task::Multiclass {
        return None;
    }
    let (words, classes) = (app.words(), &summary.classes);
    let between_classes = summary.tally.matrix.errors().filter(|cell| usize::from(cell.predicted) < classes.len());
    let cell = between_classes.min_by(|a, b| b.weight.total_cmp(&a.weight))?;
    let (truth, predicted) = (usize::from(cell.truth), usize::from(cell.predicted));
    let share = number::percent(cell.weight / summary.tally.counts[truth].support(), 1);
    let (count, share) = (words.count_line(cell.weight, summary.weighting), words.share_line(Share::OfTruth, &share));
    let face = group([
        text("label", words.most_confused_pair()),
        block("figure-value words", [name(&classes[truth]), text("", " → "), name(&classes[predicted])]),
        text("muted", &format!("{count} · {share}")),
    ]);
    let title = words.cell_title(summary, truth, predicted);
    Some(Button { class: "tile wide", ..Button::default() }.showing(face, move || {
        if app.has_file_rows() {
            app.show_rows(title.clone(), Selection::Cell(truth, predicted), 0);
        }
    }))
}
