use super::matrix_cursor::Cursor;
use super::{Figure, style_menu};
use crate::dataset::Task;
use crate::figure::{Heatmap, Share, small_matrices};
use crate::number;
use crate::ui::browser::lower_case;
use crate::ui::state::App;
use crate::ui::widgets::{
    block, button, heading, live, menu, name, only_if, search_field, section, segments, select, sign_button, table,
    text, titles, unseen,
};
use leptos::prelude::*;

/// From this many classes, the card offers ways to find things in the matrix.
const MANY_CLASSES: usize = 13;
const MOST_SPOKEN: usize = 15;
const WORST_LISTED: usize = 15;

pub fn matrix_card(app: App) -> AnyView {
    let (words, cursor, by_label) = (app.words(), Cursor::new(app), RwSignal::new(false));
    let shape = Memo::new(move |_| {
        app.summary
            .read()
            .as_ref()
            .map(|summary| (summary.task == Task::Multilabel, summary.classes.len()))
            .unwrap_or_default()
    });
    let is_by_label = Memo::new(move |_| by_label.get() && shape.get().0);
    let figure = Figure::new(app, "confusion-matrix", move |setting, is_on_screen| {
        let (summary, order) = (app.summary.get()?, app.order.get());
        let (scene, geometry) = match is_by_label.get() {
            true => (small_matrices(setting, &summary, &order), Default::default()),
            false => {
                Heatmap::new(&summary, setting.style, &order).draw(setting, &app.options.get(), cursor.window.get())
            }
        };
        if is_on_screen {
            cursor.geometry.set(geometry);
        }
        Some(scene)
    });
    let shares = live(move || {
        let (is_multilabel, share) = (shape.get().0, app.style.read().share);
        let is_transposed = app.style.read().transposed;
        let options = [Share::Count, Share::OfTruth, Share::OfPrediction, Share::OfAll]
            .map(|share| (Some(share), words.share_tab(share, is_transposed)));
        let options =
            if is_multilabel { vec![options[0], options[1], (None, words.two_by_two())] } else { options.to_vec() };
        let chosen =
            (!is_by_label.get()).then_some(if is_multilabel && share != Share::Count { Share::OfTruth } else { share });
        Some(segments(&options, chosen, move |share| {
            by_label.set(share.is_none());
            app.restyle(|style| style.share = share.unwrap_or(style.share));
        }))
    });
    let tools = live(move || {
        (shape.get().1 >= MANY_CLASSES && !is_by_label.get()).then(|| finding_tools(app, cursor, shape.get().1))
    });
    let top = block(
        "toolbar",
        vec![
            heading(words.confusion_matrix()),
            shares,
            text("spring", ""),
            block("actions", vec![style_menu::style_menu(app), figure.actions("primary")]),
        ],
    );
    section(
        "card matrix",
        words.confusion_matrix(),
        vec![top, tools, cursor.around(figure.canvas()), live(move || spoken_table(app))],
    )
}

fn finding_tools(app: App, cursor: Cursor, classes: usize) -> AnyView {
    let words = app.words();
    let find = move |wanted: String| {
        let (wanted, Some(summary)) = (lower_case(wanted.trim()), app.summary.get()) else { return };
        let position = |test: &dyn Fn(&str) -> bool| summary.classes.iter().position(|class| test(&lower_case(class)));
        match position(&|class| class == wanted).or_else(|| position(&|class| class.contains(&wanted))) {
            _ if wanted.is_empty() => cursor.clear(),
            Some(class) => cursor.jump_to(class, class),
            None => {}
        }
    };
    let worst = live(move || {
        let summary = app.summary.get()?;
        let item = |cell: crate::metrics::Cell| {
            let (truth, predicted) = (cell.truth.into(), cell.predicted.into());
            let label = format!(
                "{} → {} · {}",
                Heatmap::name(&summary, truth, words),
                Heatmap::name(&summary, predicted, words),
                number::count(cell.weight)
            );
            button("item", &label, move || cursor.jump_to(truth, predicted))
        };
        Some(block("contents", summary.tally.matrix.worst_confusions(WORST_LISTED).into_iter().map(item).collect()))
    });
    let subset = live(move || {
        let counts = [5, 10, 15, 20, 30]
            .into_iter()
            .filter(|&count| count < classes)
            .map(|count| (Some(count), words.most_confused(count)));
        let options = [(None, words.all_of(classes))].into_iter().chain(counts);
        Some(select(&unseen(words.classes_shown()), options, &app.style.read().most_confused, move |count| {
            app.restyle(|style| style.most_confused = count)
        }))
    });
    let zoom = |sign, meaning, factor| sign_button(sign, meaning, move || cursor.zoom(factor, None));
    let whole = live(move || {
        Some(only_if(cursor.window.read().is_some(), || button("link", words.whole_matrix(), move || cursor.clear())))
    });
    block(
        "toolbar",
        vec![
            search_field(words.find_class(), "", find),
            menu("list", words.worst_confusions(), vec![worst]),
            subset,
            text("spring", ""),
            whole,
            zoom("−", words.zoom_out(), 2.0),
            zoom("+", words.zoom_in(), 0.5),
        ],
    )
}

/// The matrix for screen readers: all of a small one, or the worst cells of a large one.
fn spoken_table(app: App) -> Option<AnyView> {
    let (words, summary) = (app.words(), app.summary.get()?);
    let (matrix, (has_column, has_row)) = (&summary.tally.matrix, summary.has_none());
    let label = |class: usize| Heatmap::name(&summary, class, words);
    if matrix.classes > MOST_SPOKEN {
        let row = |cell: crate::metrics::Cell| {
            vec![name(label(cell.truth.into())), name(label(cell.predicted.into())), name(&number::count(cell.weight))]
                .into()
        };
        return Some(table(
            "spoken",
            words.worst_confusions(),
            titles([words.true_label(), words.predicted_label(), words.count()]),
            matrix.worst_confusions(WORST_LISTED).into_iter().map(row).collect(),
        ));
    }
    let columns = 0..matrix.classes + usize::from(has_column);
    let header = titles(
        [words.true_label().to_owned()]
            .into_iter()
            .chain(columns.clone().map(|class| words.predicted_as(label(class)))),
    );
    let row = |truth: usize| {
        [name(label(truth))]
            .into_iter()
            .chain(columns.clone().map(|column| name(&number::count(matrix.get(truth, column)))))
            .collect::<Vec<_>>()
            .into()
    };
    Some(table(
        "spoken",
        words.matrix_as_table(),
        header,
        (0..matrix.classes + usize::from(has_row)).map(row).collect(),
    ))
}
