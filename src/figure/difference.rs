//! One model's matrix less another's.

use super::grid::{ColourBar, GridCells, LabelledGrid};
use super::sheet::Sheet;
use super::{Colour, Scene, Setting, Theme};
use crate::analysis::{Model, Summary};
use crate::number;
use foldhash::HashMap;

struct Changes<'a> {
    cells: HashMap<(usize, usize), f64>,
    largest: f64,
    theme: &'a Theme,
}

fn signed(change: f64) -> String {
    let sign = if change > 0.0 { "+" } else { "−" };
    if change == 0.0 { "0".into() } else { sign.to_owned() + &number::count(change.abs()) }
}

impl GridCells for Changes<'_> {
    fn each(&self, visit: &mut dyn FnMut(usize, usize, f64)) {
        // In a fixed order, so that the same models give the same picture.
        let mut cells: Vec<_> = self.cells.iter().collect();
        cells.sort_by_key(|(place, _)| **place);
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

/// The classes of both models: either may predict one that the other never does.
fn all_classes<'a>(first: &'a Summary, second: &'a Summary) -> (Vec<&'a str>, HashMap<&'a str, usize>) {
    let (mut names, mut places) = (Vec::new(), HashMap::default());
    for name in first.classes.iter().chain(&second.classes).map(String::as_str) {
        if !places.contains_key(name) {
            places.insert(name, names.len());
            names.push(name);
        }
    }
    (names, places)
}

impl<'a> Changes<'a> {
    fn new(first: &Summary, second: &Summary, places: &HashMap<&str, usize>, theme: &'a Theme) -> Self {
        let mut cells = HashMap::<(usize, usize), f64>::default();
        for (summary, sign) in [(first, -1.0), (second, 1.0)] {
            let mut place: Vec<usize> = summary.classes.iter().map(|name| places[name.as_str()]).collect();
            place.push(places.len());
            for cell in &summary.tally.matrix.cells {
                let at = (place[usize::from(cell.truth)], place[usize::from(cell.predicted)]);
                *cells.entry(at).or_default() += sign * cell.weight;
            }
        }
        cells.retain(|_, change| change.abs() > 1e-9);
        let largest = cells.values().fold(f64::MIN_POSITIVE, |largest, change| change.abs().max(largest));
        Self { cells, largest, theme }
    }

    fn bar(&self) -> ColourBar {
        ColourBar {
            colours: ColourBar::steps(|place| self.theme.diverging(place * 2.0 - 1.0)),
            ticks: vec![(0.0, signed(-self.largest)), (0.5, signed(0.0)), (1.0, signed(self.largest))],
        }
    }
}

pub fn difference(setting: Setting, first: &Model, second: &Model) -> Scene {
    let (language, mut sheet) = (setting.language(), Sheet::new(setting));
    let mut caption = setting.rows_caption(&first.summary);
    caption.push(language.difference_caption(&second.name));
    sheet.heading(&format!("{} − {}", second.name, first.name), &caption);

    let (names, places) = all_classes(&first.summary, &second.summary);
    let changes = Changes::new(&first.summary, &second.summary, &places, setting.theme);
    let labels = |has_none: bool| {
        let mut labels = names.clone();
        labels.extend(has_none.then(|| language.class_name(&first.summary, usize::MAX)));
        labels
    };
    let ((first_has_column, has_row), (second_has_column, _)) = (first.summary.has_none(), second.summary.has_none());
    let grid = LabelledGrid {
        row_labels: labels(has_row),
        column_labels: labels(first_has_column || second_has_column),
        titles: setting.axis_titles(),
        window: None,
        margins: None,
        bar: (setting.style.shows_colour_bar && !changes.cells.is_empty()).then(|| changes.bar()),
    };
    grid.draw(&mut sheet, &changes);
    sheet.finish()
}
