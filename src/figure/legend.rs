//! The key to a chart. It goes under the plot, where it can cover nothing.

use super::sheet::{PADDING, Sheet};
use super::stroke::Stroke;
use super::text::{isolated, shorten};
use super::{Align, Colour, Rect};

pub enum Swatch {
    Line(Stroke),
    Dot(Colour),
    Bar(Colour),
}

pub struct LegendEntry {
    swatch: Swatch,
    /// It may be shortened.
    name: String,
    /// It follows the name, and is never shortened.
    value: String,
}

impl Swatch {
    pub fn entry(self, name: &str, value: &str) -> LegendEntry {
        LegendEntry { swatch: self, name: name.to_owned(), value: value.to_owned() }
    }
}

pub fn legend(sheet: &mut Sheet, entries: Vec<LegendEntry>) {
    let (font, theme) = (sheet.setting.small_font(), sheet.setting.theme);
    let (swatch_width, room, step) = (font.size * 2.0, sheet.setting.width - 2.0 * PADDING, font.size * 1.5);
    let mut x = PADDING;
    sheet.y += 4.0;
    for LegendEntry { swatch, name, value } in entries {
        let name_room = (room - swatch_width - 6.0 - sheet.width_of(&value, font)).min(font.size * 26.0);
        let text = isolated(&shorten(&name, name_room, font, sheet.setting.measure)) + &value;
        let width = swatch_width + 5.0 + sheet.width_of(&text, font);
        if x > PADDING && x + width > PADDING + room {
            (x, sheet.y) = (PADDING, sheet.y + step);
        }
        let y = sheet.y + step / 2.0;
        match swatch {
            Swatch::Line(stroke) => {
                sheet.path(vec![(x, y), (x + swatch_width, y)], stroke.colour, stroke.width, stroke.dashes)
            }
            Swatch::Dot(colour) => sheet.dot((x + swatch_width / 2.0, y), 4.5, colour),
            Swatch::Bar(colour) => {
                sheet.fill(Rect::new(x + swatch_width / 4.0, y - 5.0, swatch_width * 0.6, 10.0), colour)
            }
        }
        sheet.text(text, (x + swatch_width + 5.0, y), font, theme.ink, Align::Start);
        x += width + font.size * 1.3;
    }
    sheet.y += step - 4.0;
}
