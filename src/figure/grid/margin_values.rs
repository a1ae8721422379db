//! The totals or rates beside a grid.

use super::{GAP, Geometry, SMALLEST_TEXT};
use crate::figure::sheet::Sheet;
use crate::figure::text::shorten;
use crate::figure::{Align, Font};
use std::ops::Range;

/// Values to the right of the rows and above the columns, and their names.
pub struct MarginValues {
    pub titles: [String; 2],
    pub rows: Vec<String>,
    pub columns: Vec<String>,
}

impl MarginValues {
    /// Their font and the width at the right; `None` if they have no room.
    pub(super) fn fit(
        &self,
        sheet: &Sheet,
        rows: &Range<usize>,
        columns: &Range<usize>,
        side: f64,
    ) -> Option<(Font, f64)> {
        let small = sheet.setting.small_font();
        if side < SMALLEST_TEXT * 1.3 {
            return None;
        }
        let widest_above = sheet.widest(&self.columns[columns.clone()], small).max(1.0);
        let font = small.at_most(side / 1.3).at_most(small.size * (side - 3.0) / widest_above);
        let width = || sheet.widest(&self.rows[rows.clone()], font).max(sheet.width_of(&self.titles[0], font)) + GAP;
        (font.size >= SMALLEST_TEXT.min(small.size)).then(|| (font, width()))
    }

    pub(super) fn draw(&self, sheet: &mut Sheet, geometry: &Geometry, font: Font, width: f64, room_at_left: f64) {
        let (area, side, muted) = (geometry.area, geometry.side(), sheet.setting.theme.muted);
        let (right, above) = (area.right() + width, area.y - font.line_height() / 2.0 - 3.0);
        sheet.text(&self.titles[0], (right, above), font, muted, Align::End);
        if self.titles[0] != self.titles[1] {
            let title = shorten(&self.titles[1], room_at_left, font, sheet.setting.measure);
            sheet.text(title, (area.x - GAP, above), font, muted, Align::End);
        }
        for (at, value) in self.rows[geometry.rows.clone()].iter().enumerate() {
            sheet.text(value, (right, area.y + (at as f64 + 0.5) * side), font, muted, Align::End);
        }
        for (at, value) in self.columns[geometry.columns.clone()].iter().enumerate() {
            sheet.text(value, (area.x + (at as f64 + 0.5) * side, above), font, muted, Align::Middle);
        }
    }
}
