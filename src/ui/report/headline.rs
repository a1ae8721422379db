//! The few figures at the top of the results.

use super::explain::explained;
use crate::analysis::{NoInterval, Selection, Summary};
use crate::export::Results;
use crate::figure::Share;
use crate::metrics::Key;
use crate::number;
use crate::ui::state::App;
use crate::ui::widgets::{Button, block, group, live, name, nothing, section, text};
use leptos::prelude::*;

pub fn headline(app: App) -> AnyView {
    live(move || app.with_results(|results| card(app, results)))
}

fn card(app: App, results: Results) -> AnyView {
    let (words, summary, main) = (app.words(), results.summary, results.summary.main_metrics());
    let tiles = |keys: &[Key]| group(keys.iter().map(|&key| tile(app, results, key)));
    let positive = summary.positive.map_or_else(nothing, |class| {
        let legend = block("legend", [name(&words.positive_is(&summary.classes[class]))]);
        block("tiles positive", [legend, tiles(&main.of_positive)])
    });
    let general = block("tiles", [tiles(&main.general), most_confused(app, summary).unwrap_or_else(nothing)]);
    section("card headline", words.headline(), [general, positive, baseline(app, summary).unwrap_or_else(nothing)])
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
fn baseline(app: App, summary: &Summary) -> Option<AnyView> {
    let (largest, accuracy) = summary.lopsided_baseline()?;
    let accuracy = number::decimal(accuracy, app.digits());
    Some(text("baseline muted", &app.words().majority_baseline(&summary.classes[largest], &accuracy)))
}

fn most_confused(app: App, summary: &Summary) -> Option<AnyView> {
    let (words, classes, (cell, share)) = (app.words(), &summary.classes, summary.most_confused()?);
    let (truth, predicted) = (usize::from(cell.truth), usize::from(cell.predicted));
    let (count, share) = (words.count_line(cell.weight, summary.weighting), Share::OfTruth.line(words, share));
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
