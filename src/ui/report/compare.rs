//! Other models on the same rows.

use crate::analysis::{Comparison, Selection};
use crate::export::{TextTable, changes_table, models_table};
use crate::figure::{Chart, compared_curves, difference};
use crate::ui::figures::Figure;
use crate::ui::state::App;
use crate::ui::widgets::{
    block, button, file_button, live, name, only_if, pager, paragraph, segments, select, table, text, titles,
};
use leptos::prelude::*;
use std::sync::Arc;

const CLASSES_A_PAGE: usize = 12;

fn plain_table(label: &str, texts: &TextTable, rows: &[Vec<String>]) -> AnyView {
    table(
        "numbers",
        label,
        titles(&texts.header),
        rows.iter().map(|row| row.iter().map(|cell| name(cell)).collect::<Vec<_>>().into()).collect(),
    )
}

pub fn compare(app: App) -> AnyView {
    let (words, chosen, chart, page) =
        (app.words(), RwSignal::new(1), RwSignal::new(Chart::PrecisionRecall), RwSignal::new(0));
    app.when_settled(
        move || drop((app.summary.get(), app.plot.get(), app.options.get())),
        move || app.refresh_comparison(Vec::new()),
    );
    // The comparison, and the number of the model that is set against the first.
    let current = move || -> Option<(Arc<Comparison>, usize)> {
        let comparison = app.comparison.get().filter(|comparison| comparison.models.len() > 1)?;
        Some((comparison.clone(), chosen.get().min(comparison.models.len() - 1)))
    };
    let curves =
        Figure::new(app, "models", move |setting, _| compared_curves(setting, chart.get(), &current()?.0.models));
    let heatmap = Figure::new(app, "difference", move |setting, _| {
        current().map(|(comparison, rival)| difference(setting, &comparison.models[0], &comparison.models[rival]))
    });
    let add = file_button("button", words.add_model_file(), "compare-file", move |files| app.refresh_comparison(files));
    let (has_rivals, has_curves) = (
        Memo::new(move |_| current().is_some()),
        Memo::new(move |_| {
            current().is_some_and(|(comparison, _)| comparison.models.iter().any(|model| model.line.is_some()))
        }),
    );

    let models = live(move || {
        let Some((comparison, rival)) = current() else { return Some(paragraph("muted", words.compare_hint())) };
        let (texts, versus) = (models_table(&comparison, app.digits(), words), comparison.versus[rival - 1]);
        let (first, second) = (&comparison.models[0], &comparison.models[rival]);
        let names = comparison.models.iter().enumerate().skip(1).map(|(at, model)| (at, model.name.clone()));
        let rows = |fixed: bool| {
            let label = words.changed_rows(fixed, if fixed { versus.fixed } else { versus.broken }, &second.name);
            button("link", &label.clone(), move || {
                app.show_rows(label.clone(), Selection::Changed { rival: rival - 1, fixed }, 0)
            })
        };
        let verdicts = words
            .verdicts(first, second, &versus, app.view.read_untracked().level)
            .into_iter()
            .map(|verdict| paragraph("", verdict));
        let choice = only_if(comparison.models.len() > 2, || {
            select(&words.against(&first.name), names, &rival, move |rival| chosen.set(rival))
        });
        let parts = vec![
            plain_table(words.models(), &texts, &texts.rows),
            block(
                "toolbar",
                vec![
                    paragraph("muted", &texts.note),
                    text("spring", ""),
                    button("", words.copy_table(), move || app.copy_table(&texts)),
                ],
            ),
            block(
                "verdict",
                [choice].into_iter().chain(verdicts).chain([block("toolbar", vec![rows(true), rows(false)])]).collect(),
            ),
        ];
        Some(block("stack", parts))
    });
    let changes = move || {
        let (comparison, rival) = current()?;
        let texts = changes_table(&comparison.models[0], &comparison.models[rival], app.digits(), words);
        let at = page.get().min(texts.rows.len().saturating_sub(1) / CLASSES_A_PAGE);
        let rows = &texts.rows[at * CLASSES_A_PAGE..texts.rows.len().min((at + 1) * CLASSES_A_PAGE)];
        Some(block(
            "stack",
            vec![
                plain_table(words.changes_by_class(), &texts, rows),
                pager(words, at, CLASSES_A_PAGE, texts.rows.len(), move |to| page.set(to)),
            ],
        ))
    };
    let overlay = move || {
        let tabs = live(move || {
            Some(segments(
                &[Chart::PrecisionRecall, Chart::Roc].map(|chart| (chart, words.chart_tab(chart))),
                chart.get(),
                move |to| chart.set(to),
            ))
        });
        has_curves.get().then(|| {
            block("stack", vec![block("toolbar", vec![tabs, text("spring", ""), curves.actions("")]), curves.canvas()])
        })
    };
    let figures = live(move || {
        let left =
            || block("stack", vec![block("toolbar", vec![text("spring", ""), heatmap.actions("")]), heatmap.canvas()]);
        has_rivals.get().then(|| block("pair", vec![left(), block("stack", vec![live(overlay), live(changes)])]))
    });
    block("stack", vec![models, block("toolbar", vec![add]), figures])
}
