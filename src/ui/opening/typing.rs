//! Data with no file: pasted text, or counts typed into a grid. Both become a file and go the usual way.

use crate::export::push_csv_row;
use crate::locale::Language;
use crate::number;
use crate::settings::Settings;
use crate::ui::browser;
use crate::ui::state::{App, Typing};
use crate::ui::widgets::{
    TableRow, block, button, dialog, group, number_field, only_if, paragraph, select, table, text_area, text_field,
    titles, toolbar, unseen,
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
    fn name(&self, class: usize, words: Language) -> String {
        match (self.names[class].trim(), self.size, class) {
            ("", 2, 0) => words.positive().to_owned(),
            ("", 2, _) => words.negative().to_owned(),
            ("", ..) => char::from(b'A' + class as u8).to_string(),
            (name, ..) => name.to_owned(),
        }
    }

    fn csv(&self, words: Language) -> String {
        let mut csv = String::new();
        let mut cells = vec!["true/predicted".to_owned()];
        cells.extend((0..self.size).map(|class| self.name(class, words)));
        push_csv_row(&mut csv, cells);
        for class in 0..self.size {
            let mut cells = vec![self.name(class, words)];
            cells.extend(self.counts[class][..self.size].iter().map(|count| number::exact(count.unwrap_or(0.0))));
            push_csv_row(&mut csv, cells);
        }
        csv
    }
}

pub fn typing_buttons(app: App, class: &'static str) -> AnyView {
    let opener = |label, how| button(class, label, move || app.typing.set(Some(how)));
    group([opener(app.words().paste_or_type(), Typing::Paste), opener(app.words().type_counts(), Typing::Counts)])
}

pub fn typing_dialog(app: App) -> AnyView {
    let (words, pasted) = (app.words(), RwSignal::new(String::new()));
    let grid = RwSignal::new(Box::new(Grid { size: 2, names: Default::default(), counts: Default::default() }));
    let content = move || {
        Some(match app.typing.get()? {
            Typing::Paste => (words.paste_or_type().to_owned(), paste_form(app, pasted)),
            Typing::Counts => (words.type_counts().to_owned(), counts_form(app, grid)),
        })
    };
    dialog(app, content, |app| app.typing.set(None))
}

fn paste_form(app: App, pasted: RwSignal<String>) -> AnyView {
    let words = app.words();
    let open = move || {
        app.typing.set(None);
        app.open(browser::file_of(words.pasted(), &pasted.get().into()));
    };
    let area = text_area(words.paste_hint(), &pasted.get_untracked(), EXAMPLE, move |text| pasted.set(text));
    block("narrow", [area, toolbar([button("primary", words.show_results(), open)])])
}

fn counts_form(app: App, grid: RwSignal<Box<Grid>>) -> AnyView {
    let (words, now) = (app.words(), grid.get());
    let mut header = vec![words.true_class().to_owned()];
    header.extend((0..now.size).map(|class| words.predicted_as(&now.name(class, words))));
    let cell = |truth: usize, predicted: usize| {
        let spoken = words.cell_name(&now.name(truth, words), &now.name(predicted, words));
        let label = if now.size == 2 { [["TP", "FN"], ["FP", "TN"]][truth][predicted].into() } else { unseen(&spoken) };
        let set = move |count| grid.write().counts[truth][predicted] = count;
        number_field(label, now.counts[truth][predicted], (0.0, 1e12), set)
    };
    let row = |truth: usize| {
        let (label, rename) = (words.name_of_class(truth + 1), move |name| grid.write().names[truth] = name);
        let name = text_field(unseen(&label), &now.names[truth], &now.name(truth, words), rename);
        TableRow::new("", name, (0..now.size).map(|predicted| cell(truth, predicted)))
    };
    let open = move || {
        let (grid, mut settings) = (grid.get(), Settings::default());
        settings.meaning.positive = (grid.size == 2).then(|| grid.name(0, words));
        app.typing.set(None);
        app.open_afresh(browser::file_of(words.typed_counts(), &grid.csv(words).into()), settings);
    };
    let sizes = (2..MOST_CLASSES + 1).map(|size| (size, size.to_string()));
    let parts = [
        select(words.number_of_classes(), sizes, &now.size, move |size| grid.write().size = size),
        table("grid", words.confusion_matrix(), titles(header), (0..now.size).map(row)),
        only_if(now.size == MOST_CLASSES, || paragraph("muted", words.paste_larger_matrix())),
        toolbar([button("primary", words.show_results(), open)]),
    ];
    block("counts", parts)
}
