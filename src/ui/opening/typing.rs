//! Data with no file: pasted text, or counts typed into a grid. Both become a file and go the usual way.

use crate::export::push_csv_row;
use crate::number;
use crate::ui::browser;
use crate::ui::state::{App, Typing};
use crate::ui::widgets::{
    self, block, button, name, number_field, only_if, paragraph, select, table, text_area, text_field, unseen,
};
use leptos::prelude::*;

const MOST_CLASSES: usize = 12;
const EXAMPLE: &str = "y_true = [1, 0, 1, 1, 0]\ny_pred = [1, 0, 0, 1, 0]";

#[derive(Clone)]
struct Grid {
    size: usize,
    names: [String; MOST_CLASSES],
    counts: [[Option<f64>; MOST_CLASSES]; MOST_CLASSES],
}

impl Grid {
    fn name(&self, class: usize, app: App) -> String {
        match (self.names[class].trim(), self.size, class) {
            ("", 2, 0) => app.words().positive().to_owned(),
            ("", 2, _) => app.words().negative().to_owned(),
            ("", ..) => char::from(b'A' + class as u8).to_string(),
            (name, ..) => name.to_owned(),
        }
    }

    fn csv(&self, app: App) -> String {
        let mut csv = String::new();
        push_csv_row(
            &mut csv,
            ["true/predicted".to_owned()].into_iter().chain((0..self.size).map(|class| self.name(class, app))),
        );
        for (class, counts) in self.counts.iter().enumerate().take(self.size) {
            push_csv_row(
                &mut csv,
                [self.name(class, app)]
                    .into_iter()
                    .chain(counts[..self.size].iter().map(|count| number::exact(count.unwrap_or(0.0)))),
            );
        }
        csv
    }
}

pub fn typing_dialog(app: App) -> AnyView {
    let (words, pasted) = (app.words(), RwSignal::new(String::new()));
    let grid = RwSignal::new(Grid { size: 2, names: Default::default(), counts: Default::default() });
    let content = move || {
        Some(match app.typing.get()? {
            Typing::Paste => {
                let open = move || {
                    app.typing.set(None);
                    app.open(browser::file_of(words.pasted(), &pasted.get().into()));
                };
                let area =
                    text_area(words.paste_hint(), &pasted.get_untracked(), EXAMPLE, move |text| pasted.set(text));
                (
                    words.paste_or_type().to_owned(),
                    block("narrow", vec![area, block("toolbar", vec![button("primary", words.show_results(), open)])]),
                )
            }
            Typing::Counts => (words.type_counts().to_owned(), counts_form(app, grid)),
        })
    };
    widgets::dialog(words.close(), content, move || app.typing.set(None))
}

fn counts_form(app: App, grid: RwSignal<Grid>) -> AnyView {
    let (words, now) = (app.words(), grid.get());
    let header = [words.true_class().to_owned()]
        .into_iter()
        .chain((0..now.size).map(|class| words.predicted_as(&now.name(class, app))));
    let row = |truth: usize| {
        let rename = text_field(
            &unseen(&words.name_of_class(truth + 1)),
            &now.names[truth],
            &now.name(truth, app),
            move |name| grid.update(|grid| grid.names[truth] = name),
        );
        let cell = |predicted: usize| {
            let label = if now.size == 2 {
                [["TP", "FN"], ["FP", "TN"]][truth][predicted].to_owned()
            } else {
                unseen(&words.cell_name(&now.name(truth, app), &now.name(predicted, app)))
            };
            number_field(&label, now.counts[truth][predicted], (0.0, 1e12), move |count| {
                grid.update(|grid| grid.counts[truth][predicted] = count)
            })
        };
        [rename].into_iter().chain((0..now.size).map(cell)).collect::<Vec<_>>().into()
    };
    let open = move || {
        let (grid, mut choices) = (grid.get(), crate::worker::Choices::default());
        choices.meaning.positive = (grid.size == 2).then(|| grid.name(0, app));
        app.typing.set(None);
        app.open_afresh(browser::file_of(words.typed_counts(), &grid.csv(app).into()), choices);
    };
    block(
        "counts",
        vec![
            select(
                words.number_of_classes(),
                (2..=MOST_CLASSES).map(|size| (size, size.to_string())),
                &now.size,
                move |size| grid.update(|grid| grid.size = size),
            ),
            table(
                "grid",
                words.confusion_matrix(),
                header.map(|title| (name(&title), None)).collect(),
                (0..now.size).map(row).collect(),
            ),
            only_if(now.size == MOST_CLASSES, || paragraph("muted", words.paste_larger_matrix())),
            block("toolbar", vec![button("primary", words.show_results(), open)]),
        ],
    )
}
