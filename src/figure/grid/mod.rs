//! A grid of coloured cells whose labels always fit: the frame of every heatmap. This file shares out the room.

mod colour_bar;
mod geometry;
mod grid_cells;
mod labels;
mod margin_values;

pub use colour_bar::ColourBar;
pub use geometry::{Geometry, Window};
pub use grid_cells::GridCells;
pub use margin_values::MarginValues;

use super::Rect;
use super::sheet::{PADDING, Sheet};
use labels::{RowLabels, draw_column_labels};
use std::ops::Range;

const SMALLEST_TEXT: f64 = 7.0;
const GAP: f64 = 7.0;

pub struct LabelledGrid<'a> {
    pub row_labels: Vec<&'a str>,
    pub column_labels: Vec<&'a str>,
    pub titles: [&'a str; 2],
    pub window: Option<Window>,
    pub margins: Option<MarginValues>,
    pub bar: Option<ColourBar>,
}

impl LabelledGrid<'_> {
    /// The rows and the columns.
    fn in_view(&self) -> (Range<usize>, Range<usize>) {
        let (rows, columns) = (self.row_labels.len(), self.column_labels.len());
        let Some(window) = self.window else { return (0..rows, 0..columns) };
        let range = |start: usize, count: usize| {
            let size = window.size.clamp(1, count);
            let start = start.min(count - size);
            start..start + size
        };
        (range(window.row, rows), range(window.column, columns))
    }

    pub fn draw(&self, sheet: &mut Sheet, cells: &dyn GridCells) -> Geometry {
        let (rows, columns) = self.in_view();
        let (font, small) = (sheet.setting.font(), sheet.setting.small_font());
        let (across, down) = (columns.len() as f64, rows.len() as f64);
        let bar_width = self.bar.as_ref().map_or(0.0, |bar| bar.width(sheet));
        let room = sheet.setting.width - 2.0 * PADDING - font.line_height() - 2.0 * GAP - bar_width;
        let fit_labels = |side, room| RowLabels::fit(sheet, &self.row_labels[rows.clone()], side, room);
        let fit_margins = |side| self.margins.as_ref()?.fit(sheet, &rows, &columns, side);

        // Label size and cell size depend on each other; two rounds settle them.
        let (mut side, mut label_width, mut margins) = (room * 0.85 / across, 0.0, None);
        for _ in 0..2 {
            (label_width, margins) = (fit_labels(side, room * 0.34).width, fit_margins(side * 0.92));
            let taken = label_width + margins.map_or(0.0, |(_, width)| width);
            side = ((room - taken) / across.max(down)).clamp(0.001, font.size * 15.0);
        }
        let labels = fit_labels(side, label_width + 0.5);
        let margins = margins.and_then(|(_, width)| Some((fit_margins(side)?.0, width)));
        let margin_width = margins.map_or(0.0, |(_, width)| width);
        let left = PADDING + (room - labels.width - margin_width - side * across) / 2.0;
        sheet.y += margins.map_or(small.size / 2.0, |(font, _)| font.line_height() + 3.0);
        let area = Rect::new(left + font.line_height() + labels.width + 2.0 * GAP, sheet.y, side * across, side * down);
        let geometry = Geometry { area, rows, columns };

        grid_cells::draw(sheet, &geometry, cells);
        labels.draw(sheet, area, side);
        if let Some((values, (font, width))) = self.margins.as_ref().zip(margins) {
            values.draw(sheet, &geometry, font, width, area.x - left);
        }
        if let Some(bar) = &self.bar {
            bar.draw(sheet, Rect::new(area.right() + margin_width + font.size, area.y, font.size * 0.9, area.height));
        }
        sheet.y = area.bottom() + GAP;
        draw_column_labels(sheet, &self.column_labels[geometry.columns.clone()], area);
        sheet.axis_titles(area, left, self.titles);
        geometry
    }
}
