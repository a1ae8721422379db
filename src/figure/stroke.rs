//! How a line is drawn.

use super::Colour;
use super::sheet::Sheet;

#[derive(Clone, Copy)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub dashes: &'static [f64],
}
impl Stroke {
    /// Each has dashes of its own as well as a colour, so that lines stay apart in greyscale.
    pub fn nth(sheet: &Sheet, index: usize, width: f64) -> Self {
        const DASHES: [&[f64]; 11] = [
            &[],
            &[7.0, 3.0],
            &[2.0, 2.0],
            &[8.0, 2.5, 2.0, 2.5],
            &[],
            &[4.0, 4.0],
            &[12.0, 3.0],
            &[1.5, 4.0],
            &[8.0, 2.0, 1.5, 2.0, 1.5, 2.0],
            &[4.0, 1.5],
            &[12.0, 3.0, 4.0, 3.0],
        ];
        Self { colour: sheet.setting.theme.lines[index % DASHES.len()], width, dashes: DASHES[index % DASHES.len()] }
    }

    pub fn guide(sheet: &Sheet) -> Self {
        Self { colour: sheet.setting.theme.muted, width: 1.0, dashes: &[3.0, 4.0] }
    }
}
