use super::explain::explained;
use crate::analysis::{NoInterval, Selection};
use crate::dataset::Task;
use crate::export::Results;
use crate::figure::{self, Heatmap};
use crate::metrics::{Key, Overall};
use crate::number;
use crate::ui::state::App;
use crate::ui::widgets::{block, live, name, section, text};
use leptos::prelude::*;

/// Accuracy flatters once the largest class is this share of the rows.
const LOPSIDED: f64 = 0.7;

pub fn headline(app: App) -> AnyView {
    let tiles = move |results: Results| {
        let (words, summary, digits) = (app.words(), results.summary, app.digits());
        let tile = |key: Key| {
            let under = match results.intervals.get(summary, results.options, key) {
                Ok(_) => format!(
                    "{} {}",
                    words.ci(results.intervals.level),
                    results.interval_text(key, digits.min(3)).unwrap_or_default()
                ),
                Err(NoInterval::Pending) => format!("{} …", words.ci(results.intervals.level)),
                Err(_) => String::new(),
            };
            explained(
                app,
                key,
                "tile",
                true,
                vec![
                    text("label", words.tile_title(key, summary.task)),
                    text("figure-value", results.text(key, digits)),
                    text("muted", under),
                ],
            )
        };
        let keys = figure::headline(summary);
        let (general, own) =
            keys.split_at(keys.iter().position(|key| matches!(key, Key::Class(..))).unwrap_or(keys.len()));
        let mut groups =
            vec![block("tiles", general.iter().copied().map(tile).chain(most_confused(app, results)).collect())];
        if let Some(class) = summary.positive {
            groups.push(block(
                "tiles positive",
                [block("legend", vec![name(&words.positive_is(&summary.classes[class]))])]
                    .into_iter()
                    .chain(own.iter().copied().map(tile))
                    .collect(),
            ));
        }
        let majority = summary
            .report(results.options)
            .overall(Overall::MajorityAccuracy)
            .ok()
            .filter(|&share| (LOPSIDED..1.0).contains(&share));
        let largest = (0..summary.classes.len())
            .max_by(|&a, &b| summary.tally.counts[a].support().total_cmp(&summary.tally.counts[b].support()));
        groups.extend(majority.zip(largest).map(|(share, class)| {
            text("baseline muted", words.majority_baseline(&summary.classes[class], &number::decimal(share, digits)))
        }));
        section("card headline", words.headline(), groups)
    };
    live(move || app.with_results(tiles))
}

fn most_confused(app: App, Results { summary, .. }: Results) -> Option<AnyView> {
    let words = app.words();
    let between_classes =
        summary.tally.matrix.errors().filter(|cell| usize::from(cell.predicted) < summary.classes.len());
    let cell =
        between_classes.min_by(|a, b| b.weight.total_cmp(&a.weight)).filter(|_| summary.task == Task::Multiclass)?;
    let (truth, predicted) = (usize::from(cell.truth), usize::from(cell.predicted));
    let [truth_name, predicted_name] = [truth, predicted].map(|class| Heatmap::name(summary, class, words));
    let share = number::percent(cell.weight / summary.tally.counts[truth].support(), 1);
    let (title, has_rows) = (words.cell_name(truth_name, predicted_name), app.has_file_rows());
    let on_click = move |_| {
        if has_rows {
            app.show_rows(title.clone(), Selection::Cell(truth, predicted), 0)
        }
    };
    let pair = block("figure-value words", vec![name(truth_name), text("", " → "), name(predicted_name)]);
    let under = text(
        "muted",
        format!(
            "{} · {}",
            words.count_line(cell.weight, summary.weighting),
            words.share_line(crate::figure::Share::OfTruth, &share)
        ),
    );
    Some(view! { <button type="button" class="tile wide" on:click=on_click>{text("label", words.most_confused_pair())}{pair}{under}</button> }.into_any())
}
