//! The card of the confusion matrix.

use super::matrix_cursor::{MatrixCells, MatrixCursor};
use super::style_menu::StyleMenu;
use super::{Figure, FigureActions, FigureCanvas};
use crate::analysis::Summary;
use crate::dataset::Task;
use crate::figure::{Geometry, Heatmap, Share, arrange, small_matrices};
use crate::locale::Language;
use crate::metrics::{Cell, ClassId, Options};
use crate::number;
use crate::page::{Decisions, Shared, Shown};
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::widgets::{Button, Menu, PlainTable, SearchField, Segments, Select, SignButton};
use crate::ui::words::{say, use_language};
use leptos::prelude::*;

/// From this many classes, the card offers ways to find things in the matrix.
const MANY_CLASSES: usize = 13;
const MOST_SPOKEN: usize = 15;
const WORST_LISTED: usize = 15;
const SUBSET_SIZES: [usize; 5] = [5, 10, 15, 20, 30];

#[component]
pub fn MatrixCard(
    shown: Signal<Shared<Shown>>,
    summary: Signal<Shared<Summary>>,
    options: Signal<Options>,
    decisions: Signal<Decisions>,
) -> impl IntoView {
    let (actions, style) = (use_actions(), part(decisions, |decisions| decisions.style.clone()));
    let order = Memo::new(move |_| arrange(&summary.read(), &style.read()));
    let cursor = MatrixCursor::new(summary, style, order, part(shown, |shown| shown.has_file_rows()));
    let (is_multilabel, wants_by_label) =
        (part(summary, |summary| summary.task == Task::Multilabel), RwSignal::new(false));
    let is_by_label = Memo::new(move |_| wants_by_label.get() && is_multilabel.get());
    let figure = Figure::new("confusion-matrix", move |setting, is_on_screen| {
        let (summary, order) = (summary.get(), order.get());
        let (scene, geometry) = if is_by_label.get() {
            (small_matrices(setting, &summary, &order), Geometry::default())
        } else {
            Heatmap::new(&summary, setting.style, &order).draw(setting, &options.get(), cursor.window.get())
        };
        if is_on_screen {
            cursor.geometry.set(geometry);
        }
        Some(scene)
    });
    // `None` stands for the small matrices.
    let shares = move |language: Language| {
        let option = |&share: &Share| (Some(share), share.tab(language, style.read().transposed));
        let by_label = is_multilabel.get().then(|| (None, language.two_by_two()));
        Share::offered(is_multilabel.get()).iter().map(option).chain(by_label).collect()
    };
    let set_share = move |share: Option<Share>| {
        wants_by_label.set(share.is_none());
        actions.restyle(|style| style.share = share.unwrap_or(style.share));
    };
    // Wherever classes are hidden there is a way to show them again, however few are left after a merge.
    let has_tools = move || {
        let classes = summary.read().classes.len();
        order.read().len() < classes || (classes >= MANY_CLASSES && !is_by_label.get())
    };
    view! {
        <section class="card matrix" aria-label=say(Language::confusion_matrix)>
            <div class="toolbar">
                <h2>{say(Language::confusion_matrix)}</h2>
                <Segments options=shares on_change=set_share
                    value=move || (!is_by_label.get()).then(|| style.read().share.or_offered(is_multilabel.get())) />
                <span class="spring"></span>
                <div class="actions">
                    <StyleMenu shown summary decisions />
                    <FigureActions figure copy_class="primary" />
                </div>
            </div>
            <Show when=has_tools>
                <FindingTools summary most_confused=part(style, |style| style.most_confused) cursor />
            </Show>
            <MatrixCells cursor><FigureCanvas figure /></MatrixCells>
            <SpokenMatrix summary />
        </section>
    }
    .into_any()
}

#[component]
fn FindingTools(
    summary: Signal<Shared<Summary>>,
    most_confused: Signal<Option<usize>>,
    cursor: MatrixCursor,
) -> impl IntoView {
    let (actions, language) = (use_actions(), use_language());
    let worst = move || {
        let summary = summary.get();
        let item = |cell: Cell| {
            let [truth, predicted, count] = cell_texts(language.get(), &summary, &cell);
            let jump = move |_| cursor.jump_to(cell.truth.into(), cell.predicted.into());
            view! { <button type="button" class="item" on:click=jump>{format!("{truth} → {predicted} · {count}")}</button> }
        };
        summary.tally.matrix.worst_confusions(WORST_LISTED).into_iter().map(item).collect_view()
    };
    let subsets = move |language: Language| {
        let classes = summary.read().classes.len();
        let own = most_confused.get().filter(|count| !SUBSET_SIZES.contains(count));
        let counts = SUBSET_SIZES.into_iter().chain(own).filter(|&count| count < classes);
        [(None, language.all_of(classes))]
            .into_iter()
            .chain(counts.map(|count| (Some(count), language.most_confused(count))))
            .collect()
    };
    // Jumps to the class of that name, or else to the first whose name holds it.
    let find = move |wanted: String| {
        let names: Vec<String> = summary.read().classes.iter().map(|class| class.to_lowercase()).collect();
        let wanted = wanted.trim().to_lowercase();
        let exact = names.iter().position(|name| *name == wanted);
        if wanted.is_empty() {
            cursor.clear();
        } else if let Some(class) = exact.or_else(|| names.iter().position(|name| name.contains(&wanted))) {
            cursor.jump_to(class, class);
        }
    };
    view! {
        <div class="toolbar">
            <SearchField label=say(Language::find_class) on_input=find />
            <Menu label=say(Language::worst_confusions) is_lazy=true>{worst}</Menu>
            <Select label=say(Language::classes_shown) is_label_unseen=true options=subsets value=move || most_confused.get()
                on_change=move |count| actions.restyle(|style| style.most_confused = count) />
            <span class="spring"></span>
            <Show when=move || cursor.window.get().is_some()>
                <Button class="link" label=say(Language::whole_matrix) on_click=move || cursor.clear() />
            </Show>
            <SignButton sign="−" meaning=say(Language::zoom_out) on_click=move || cursor.zoom(2.0, None) />
            <SignButton sign="+" meaning=say(Language::zoom_in) on_click=move || cursor.zoom(0.5, None) />
        </div>
    }
}

/// The true class, the predicted class and the count.
fn cell_texts(words: Language, summary: &Summary, cell: &Cell) -> [String; 3] {
    let name = |class: ClassId| words.class_name(summary, class.into()).to_owned();
    [name(cell.truth), name(cell.predicted), number::count(cell.weight)]
}

/// The matrix for screen readers: all of a small one, or the worst cells of a large one.
#[component]
fn SpokenMatrix(summary: Signal<Shared<Summary>>) -> impl IntoView {
    let language = use_language();
    move || {
        let (words, summary) = (language.get(), summary.get());
        let (matrix, (has_column, has_row)) = (&summary.tally.matrix, summary.has_none());
        let (label, header, rows) = if matrix.classes > MOST_SPOKEN {
            let header = [words.true_label(), words.predicted_label(), words.count()].map(String::from).to_vec();
            let cells = matrix.worst_confusions(WORST_LISTED);
            (
                words.worst_confusions(),
                header,
                cells.iter().map(|cell| cell_texts(words, &summary, cell).to_vec()).collect(),
            )
        } else {
            let (rows, columns) =
                (0..matrix.classes + usize::from(has_row), 0..matrix.classes + usize::from(has_column));
            let titles = columns.clone().map(|class| words.predicted_as(words.class_name(&summary, class)));
            let row = |truth: usize| {
                let counts = columns.clone().map(|column| number::count(matrix.get(truth, column)));
                [words.class_name(&summary, truth).to_owned()].into_iter().chain(counts).collect()
            };
            (
                words.matrix_as_table(),
                [words.true_label().to_owned()].into_iter().chain(titles).collect(),
                rows.map(row).collect(),
            )
        };
        view! {
            <div class="unseen" role="group" aria-label=label>
                <table class="spoken"><PlainTable header rows /></table>
            </div>
        }
    }
}
