//! Other models on the same rows.

use super::rows_button;
use crate::analysis::{Comparison, Selection};
use crate::export::{changes_table, models_table};
use crate::figure::{Chart, compared_curves, difference};
use crate::ui::callback::when_settled;
use crate::ui::figures::Figure;
use crate::ui::state::App;
use crate::ui::widgets::{
    Page, TableRow, block, button, file_button, group, live, only_if, paragraph, segments, select, spring, stack,
    table, titles, toolbar,
};
use leptos::prelude::*;
use std::sync::Arc;

const CLASSES_A_PAGE: usize = 12;

/// Which model is set against the first.
#[derive(Clone, Copy)]
struct Rivalry {
    app: App,
    chosen: RwSignal<usize>,
}

impl Rivalry {
    /// The comparison and the rival's number in it, once there is a rival.
    fn get(self) -> Option<(Arc<Comparison>, usize)> {
        let comparison = self.app.comparison.get().filter(|comparison| comparison.models.len() > 1)?;
        let rival = self.chosen.get().min(comparison.models.len() - 1);
        Some((comparison, rival))
    }
}

fn plain_table(label: &str, header: &[String], rows: &[Vec<String>]) -> AnyView {
    table("numbers", label, titles(header), rows.iter().map(|row| TableRow::of_texts(row)))
}

pub fn compare(app: App) -> AnyView {
    let (words, rivalry) = (app.words(), Rivalry { app, chosen: RwSignal::new(1) });
    let watch = move || drop((app.summary.get(), app.plot.get(), app.options.get()));
    when_settled(watch, move || app.refresh_comparison(Vec::new()));
    let models = live(move || models(rivalry).or_else(|| Some(paragraph("muted", words.compare_hint()))));
    let add = file_button("button", words.add_model_file(), "compare-file", move |files| app.refresh_comparison(files));
    let has_rivals = Memo::new(move |_| rivalry.get().is_some());
    let figures = live(move || {
        has_rivals.get().then(|| block("pair", [heatmap(rivalry), stack([curves(rivalry), changes(rivalry)])]))
    });
    stack([models, toolbar([add]), figures])
}

fn models(rivalry @ Rivalry { app, .. }: Rivalry) -> Option<AnyView> {
    let (words, (comparison, rival)) = (app.words(), rivalry.get()?);
    let texts = models_table(&comparison, app.digits(), words);
    Some(stack([
        plain_table(words.models(), &texts.header, &texts.rows),
        toolbar([
            paragraph("muted", &texts.note),
            spring(),
            button("", words.copy_table(), move || app.copy_table(&texts)),
        ]),
        verdict(rivalry, &comparison, rival),
    ]))
}

fn verdict(Rivalry { app, chosen }: Rivalry, comparison: &Comparison, rival: usize) -> AnyView {
    let (words, versus) = (app.words(), comparison.versus[rival - 1]);
    let (first, second) = (&comparison.models[0], &comparison.models[rival]);
    let list = only_if(comparison.models.len() > 2, || {
        let names = (1..comparison.models.len()).map(|at| (at, comparison.models[at].name.clone()));
        select(words.against(&first.name).as_str(), names, &rival, move |rival| chosen.set(rival))
    });
    let sentences = words.verdicts(first, second, &versus, app.view.read_untracked().level);
    let rows = |fixed: bool, count| {
        let label = words.changed_rows(fixed, count, &second.name);
        rows_button(app, "link", &label, label.clone(), Selection::Changed { rival: rival - 1, fixed })
    };
    let changed = toolbar([rows(true, versus.fixed), rows(false, versus.broken)]);
    block("verdict", [list, group(sentences.iter().map(|sentence| paragraph("", sentence))), changed])
}

fn heatmap(rivalry: Rivalry) -> AnyView {
    let figure = Figure::new(rivalry.app, "difference", move |setting, _| {
        let (comparison, rival) = rivalry.get()?;
        Some(difference(setting, &comparison.models[0], &comparison.models[rival]))
    });
    stack([toolbar([spring(), figure.actions("")]), figure.canvas()])
}

fn curves(rivalry @ Rivalry { app, .. }: Rivalry) -> AnyView {
    let chart = RwSignal::new(Chart::PrecisionRecall);
    let figure =
        Figure::new(app, "models", move |setting, _| compared_curves(setting, chart.get(), &rivalry.get()?.0.models));
    let has_curves = Memo::new(move |_| {
        rivalry.get().is_some_and(|(comparison, _)| comparison.models.iter().any(|model| model.line.is_some()))
    });
    let tabs = move || {
        let charts = Chart::for_comparing().into_iter().map(|chart| (chart, chart.tab(app.words())));
        Some(segments(&charts.collect::<Vec<_>>(), chart.get(), move |to| chart.set(to)))
    };
    live(move || {
        has_curves.get().then(|| stack([toolbar([live(tabs), spring(), figure.actions("")]), figure.canvas()]))
    })
}

fn changes(rivalry @ Rivalry { app, .. }: Rivalry) -> AnyView {
    let (words, wanted) = (app.words(), RwSignal::new(0));
    live(move || {
        let (comparison, rival) = rivalry.get()?;
        let texts = changes_table(&comparison.models[0], &comparison.models[rival], app.digits(), words);
        let page = Page::new(wanted.get(), CLASSES_A_PAGE, texts.rows.len());
        let table = plain_table(words.changes_by_class(), &texts.header, &texts.rows[page.range()]);
        Some(stack([table, page.pager(words, move |to| wanted.set(to))]))
    })
}
