//! The card of the confusion matrix.

use super::matrix_cursor::Cursor;
use super::{Figure, style_menu};
use crate::analysis::Summary;
use crate::figure::{Geometry, Heatmap, Share, small_matrices};
use crate::metrics::{Cell, ClassId};
use crate::number;
use crate::ui::browser::lower_case;
use crate::ui::state::App;
use crate::ui::widgets::{
    TableRow, block, button, group, heading, live, menu, name, search_field, section, segments, select, sign_button,
    spring, table, titles, toolbar, unseen,
};
use leptos::prelude::*;

/// From this many classes, the card offers ways to find things in the matrix.
const MANY_CLASSES: usize = 13;
const MOST_SPOKEN: usize = 15;
const WORST_LISTED: usize = 15;

pub fn matrix_card(app: App) -> AnyView {
    let (words, cursor, wants_by_label) = (app.words(), Cursor::new(app), RwSignal::new(false));
    let is_by_label = Memo::new(move |_| wants_by_label.get() && app.is_multilabel.get());
    let classes = Memo::new(move |_| app.summary.get().map(|summary| summary.classes.len()));
    let figure = Figure::new(app, "confusion-matrix", move |setting, is_on_screen| {
        let (summary, order) = (app.summary.get()?, app.order.get());
        let (scene, geometry) = if is_by_label.get() {
            (small_matrices(setting, &summary, &order), Geometry::default())
        } else {
            Heatmap::new(&summary, setting.style, &order).draw(setting, &app.options.get(), cursor.window.get())
        };
        if is_on_screen {
            cursor.geometry.set(geometry);
        }
        Some(scene)
    });
    // `None` stands for the small matrices.
    let shares = live(move || {
        let (style, is_multilabel) = (app.style.read(), app.is_multilabel.get());
        let option = |&share: &Share| (Some(share), share.tab(words, style.transposed));
        let mut options: Vec<_> = Share::offered(is_multilabel).iter().map(option).collect();
        options.extend(is_multilabel.then(|| (None, words.two_by_two())));
        let share = style.share.or_offered(is_multilabel);
        Some(segments(&options, (!is_by_label.get()).then_some(share), move |share| {
            wants_by_label.set(share.is_none());
            app.restyle(|style| style.share = share.unwrap_or(style.share));
        }))
    });
    let tools = live(move || {
        let classes = classes.get().filter(|&classes| classes >= MANY_CLASSES && !is_by_label.get())?;
        Some(finding_tools(app, cursor, classes))
    });
    let actions = block("actions", [style_menu::style_menu(app), figure.actions("primary")]);
    let top = toolbar([heading(words.confusion_matrix()), shares, spring(), actions]);
    let parts = [top, tools, cursor.around(figure.canvas()), live(move || spoken_table(app))];
    section("card matrix", words.confusion_matrix(), parts)
}

fn finding_tools(app: App, cursor: Cursor, classes: usize) -> AnyView {
    let words = app.words();
    let worst = live(move || {
        let summary = app.summary.get()?;
        let item = |cell: &Cell| {
            let ([truth, predicted, count], cell) = (cell_texts(app, &summary, cell), *cell);
            let jump = move || cursor.jump_to(cell.truth.into(), cell.predicted.into());
            button("item", &format!("{truth} → {predicted} · {count}"), jump)
        };
        Some(group(summary.tally.matrix.worst_confusions(WORST_LISTED).iter().map(item)))
    });
    let subset = live(move || {
        let mut options = vec![(None, words.all_of(classes))];
        for &count in [5, 10, 15, 20, 30].iter().filter(|&&count| count < classes) {
            options.push((Some(count), words.most_confused(count)));
        }
        let set = move |count| app.restyle(|style| style.most_confused = count);
        Some(select(unseen(words.classes_shown()), options, &app.style.read().most_confused, set))
    });
    let zoom = |sign, meaning, factor| sign_button(sign, meaning, move || cursor.zoom(factor, None));
    toolbar([
        search_field(words.find_class(), "", move |wanted| find_class(app, cursor, &wanted)),
        menu("list", words.worst_confusions(), [worst]),
        subset,
        spring(),
        live(move || cursor.window.get().map(|_| button("link", words.whole_matrix(), move || cursor.clear()))),
        zoom("−", words.zoom_out(), 2.0),
        zoom("+", words.zoom_in(), 0.5),
    ])
}

/// Jumps to the class of that name, or else to the first whose name holds it.
fn find_class(app: App, cursor: Cursor, wanted: &str) {
    let (wanted, Some(summary)) = (lower_case(wanted.trim()), app.summary.get()) else { return };
    let position = |test: &dyn Fn(&str) -> bool| summary.classes.iter().position(|class| test(&lower_case(class)));
    if wanted.is_empty() {
        cursor.clear();
    } else if let Some(class) = position(&|name| name == wanted).or_else(|| position(&|name| name.contains(&wanted))) {
        cursor.jump_to(class, class);
    }
}

/// The true class, the predicted class and the count.
fn cell_texts(app: App, summary: &Summary, cell: &Cell) -> [String; 3] {
    let name = |class: ClassId| app.words().class_name(summary, class.into()).to_owned();
    [name(cell.truth), name(cell.predicted), number::count(cell.weight)]
}

/// The matrix for screen readers: all of a small one, or the worst cells of a large one.
fn spoken_table(app: App) -> Option<AnyView> {
    let (words, summary) = (app.words(), app.summary.get()?);
    let (matrix, (has_column, has_row)) = (&summary.tally.matrix, summary.has_none());
    if matrix.classes > MOST_SPOKEN {
        let header = titles([words.true_label(), words.predicted_label(), words.count()]);
        let cells = matrix.worst_confusions(WORST_LISTED);
        let rows = cells.iter().map(|cell| TableRow::of_texts(&cell_texts(app, &summary, cell)));
        return Some(table("spoken", words.worst_confusions(), header, rows));
    }
    let (rows, columns) = (matrix.classes + usize::from(has_row), matrix.classes + usize::from(has_column));
    let mut header = vec![words.true_label().to_owned()];
    header.extend((0..columns).map(|class| words.predicted_as(words.class_name(&summary, class))));
    let row = |truth: usize| {
        let counts = (0..columns).map(|column| name(&number::count(matrix.get(truth, column))));
        TableRow::new("", name(words.class_name(&summary, truth)), counts)
    };
    Some(table("spoken", words.matrix_as_table(), titles(header), (0..rows).map(row)))
}
