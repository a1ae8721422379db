//! The few figures at the top of the results.

use super::explanation::Explained;
use crate::analysis::{NoInterval, Selection, Summary};
use crate::figure::Share;
use crate::locale::Language;
use crate::metrics::Key;
use crate::number;
use crate::page::{Numbers, Shared, Shown};
use crate::ui::actions::use_actions;
use crate::ui::preferences::use_digits;
use crate::ui::words::use_language;
use leptos::prelude::*;

#[component]
pub fn Headline(
    shown: Signal<Shared<Shown>>,
    numbers: Signal<Numbers>,
    explained: RwSignal<Option<Key>>,
) -> impl IntoView {
    let (language, digits) = (use_language(), use_digits());
    move || {
        let (words, digits, numbers) = (language.get(), digits.get(), numbers.get());
        let (summary, main) = (&numbers.summary, numbers.summary.main_metrics());
        let tile = |&key: &Key| view! { <Tile numbers=numbers.clone() key digits explained words /> };
        let positive = summary.positive.map(|class| {
            view! {
                <div class="tiles positive">
                    <div class="legend"><bdi>{words.positive_is(&summary.classes[class])}</bdi></div>
                    {main.of_positive.iter().map(tile).collect_view()}
                </div>
            }
        });
        // What always answering the largest class would score, where that is high.
        let baseline = summary.lopsided_baseline().map(|(largest, accuracy)| {
            let said = words.majority_baseline(&summary.classes[largest], &number::decimal(accuracy, digits));
            view! { <span class="baseline muted">{said}</span> }
        });
        view! {
            <section class="card headline" aria-label=words.headline()>
                <div class="tiles">
                    {main.general.iter().map(tile).collect_view()}
                    <MostConfused summary=summary.clone() has_rows=shown.read().has_file_rows() words />
                </div>
                {positive}
                {baseline}
            </section>
        }
        .into_any()
    }
}

#[component]
fn Tile(numbers: Numbers, key: Key, digits: usize, explained: RwSignal<Option<Key>>, words: Language) -> impl IntoView {
    let level = words.ci(numbers.intervals.level);
    let under = match numbers.intervals.get(&numbers.summary, &numbers.options, key) {
        Ok(interval) => format!("{level} {}", number::range(interval.low, interval.high, digits.min(3))),
        Err(NoInterval::Pending) => format!("{level} …"),
        Err(_) => String::new(),
    };
    view! {
        <Explained key explained class="tile">
            <span class="label">{words.tile_title(key, numbers.summary.task)}</span>
            <span class="figure-value">{numbers.results().text(key, digits)}</span>
            <span class="muted">{under}</span>
        </Explained>
    }
}

#[component]
fn MostConfused(summary: Shared<Summary>, has_rows: bool, words: Language) -> impl IntoView {
    let (actions, (cell, share)) = (use_actions(), summary.most_confused()?);
    let (truth, predicted) = (usize::from(cell.truth), usize::from(cell.predicted));
    let facts = format!("{} · {}", words.count_line(cell.weight, summary.weighting), Share::OfTruth.line(words, share));
    let title = words.cell_title(&summary, truth, predicted);
    let show_rows = move |_| {
        if has_rows {
            actions.run(|page| page.show_rows(title.clone(), Selection::Cell(truth, predicted), 0));
        }
    };
    Some(view! {
        <button type="button" class="tile wide" on:click=show_rows>
            <span class="label">{words.most_confused_pair()}</span>
            <span class="figure-value words">
                <bdi>{summary.classes[truth].clone()}</bdi> " → " <bdi>{summary.classes[predicted].clone()}</bdi>
            </span>
            <span class="muted">{facts}</span>
        </button>
    })
}
