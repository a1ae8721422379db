//! One model's matrix less another's.

use super::grid::{Cells, ColourBar, Grid};
use super::sheet::{Sheet, or_default};
use super::{Colour, Scene, Setting, Theme};
use crate::analysis::Model;
use crate::number;
use crate::sorting::Sort;
use foldhash::HashMap;

struct Changes<'a> {
    cells: HashMap<(usize, usize), f64>,
    largest: f64,
    theme: &'a Theme,
}

fn signed(change: f64) -> String {
    format!(
        "{}{}",
        if change > 0.0 {
            "+"
        } else if change < 0.0 {
            "−"
        } else {
            ""
        },
        number::count(change.abs())
    )
}

impl Cells for Changes<'_> {
    fn each(&self, visit: &mut dyn FnMut(usize, usize, f64)) {
        // In a fixed order, so that the same models give the same picture.
        let mut cells: Vec<_> = self.cells.iter().collect();
        cells.order_by_key(|(place, _)| **place);
        cells.into_iter().for_each(|(&(row, column), &change)| visit(row, column, change));
    }

    fn colour(&self, _: usize, _: usize, change: f64) -> Colour {
        self.theme.diverging(change / self.largest)
    }

    fn empty_colour(&self) -> Colour {
        self.theme.blank
    }

    fn text(&self, row: usize, column: usize) -> (String, Option<String>) {
        (signed(self.cells.get(&(row, column)).copied().unwrap_or(0.0)), None)
    }
}

pub fn difference(setting: Setting, first: &Model, second: &Model) -> Scene {
    let (language, style) = (setting.language(), setting.style);
    // Either model may predict a class that the other never does.
    let mut names: Vec<&str> = first.summary.classes.iter().map(String::as_str).collect();
    let mut places: HashMap<&str, usize> = names.iter().copied().zip(0..).collect();
    for name in &second.summary.classes {
        places.entry(name).or_insert_with(|| (names.len(), names.push(name)).0);
    }
    let mut cells = HashMap::default();
    for (summary, sign) in [(&first.summary, -1.0), (&second.summary, 1.0)] {
        let place: Vec<usize> = summary.classes.iter().map(|name| places[name.as_str()]).chain([names.len()]).collect();
        for cell in &summary.tally.matrix.cells {
            *cells.entry((place[usize::from(cell.truth)], place[usize::from(cell.predicted)])).or_insert(0.0) +=
                sign * cell.weight;
        }
    }
    cells.retain(|_, change: &mut f64| change.abs() > 1e-9);
    let changes = Changes {
        largest: cells.values().fold(f64::MIN_POSITIVE, |largest, change| change.abs().max(largest)),
        cells,
        theme: setting.theme,
    };

    let ([(first_column, has_row), (second_column, _)], none) =
        ([first, second].map(|model| model.summary.has_none()), language.class_name(&first.summary, usize::MAX));
    let [row_labels, column_labels] = [has_row, first_column || second_column]
        .map(|has_none| names.iter().copied().chain(has_none.then_some(none)).collect());
    let colours = (0..ColourBar::STEPS)
        .map(|step| setting.theme.diverging(step as f64 * 2.0 / (ColourBar::STEPS - 1) as f64 - 1.0))
        .collect();
    let ticks = [0.0, 0.5, 1.0].map(|place| (place, signed((place * 2.0 - 1.0) * changes.largest))).to_vec();
    let bar = (style.shows_colour_bar && !changes.cells.is_empty()).then_some(ColourBar { colours, ticks });
    let mut sheet = Sheet::new(setting);
    sheet.heading(
        &format!("{} − {}", second.name, first.name),
        &[setting.rows_caption(&first.summary), vec![language.difference_caption(&second.name)]].concat(),
    );
    let titles = [
        or_default(&style.truth_title, language.true_label()),
        or_default(&style.prediction_title, language.predicted_label()),
    ];
    Grid { row_labels, column_labels, titles, window: None, margins: None, bar }.draw(&mut sheet, &changes);
    sheet.finish()
}
