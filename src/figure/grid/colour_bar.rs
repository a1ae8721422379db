//! The key to a grid's colours.

use crate::figure::sheet::Sheet;
use crate::figure::{Align, Colour, Mark, Rect};

const STEPS: usize = 128;

pub struct ColourBar {
    /// From the bottom up.
    pub colours: Vec<Colour>,
    /// Places in 0..1, rising.
    pub ticks: Vec<(f64, String)>,
}

impl ColourBar {
    /// The colours of evenly spaced places from 0 to 1.
    pub fn steps(colour_at: impl Fn(f64) -> Colour) -> Vec<Colour> {
        (0..STEPS).map(|step| colour_at(step as f64 / (STEPS - 1) as f64)).collect()
    }

    /// With its ticks, and the space before it.
    pub(super) fn width(&self, sheet: &Sheet) -> f64 {
        let ticks = self.ticks.iter().map(|(_, text)| text);
        sheet.setting.font().size * 2.0 + 4.0 + sheet.widest(ticks, sheet.setting.small_font())
    }

    pub(super) fn draw(&self, sheet: &mut Sheet, area: Rect) {
        let pixels = self.colours.iter().rev().flat_map(|&(red, green, blue)| [red, green, blue, 255]).collect();
        sheet.scene.marks.push(Mark::Image { area, columns: 1, pixels });
        let (font, muted, mut last) = (sheet.setting.small_font(), sheet.setting.theme.muted, f64::MIN);
        for (place, text) in self.ticks.iter().rev() {
            let y = area.bottom() - place * area.height;
            if y - last >= font.line_height() * 1.1 {
                sheet.text(text, (area.right() + 5.0, y), font, muted, Align::Start);
                last = y;
            }
        }
    }
}
