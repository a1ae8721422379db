//! The colours of a figure on light or dark paper.

use super::colour::{hex, luminance, mix};
use super::{Colour, Palette};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Theme {
    pub paper: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub rule: Colour,
    /// An empty cell.
    pub blank: Colour,
    pub marker: Colour,
    /// The first is for whatever is in focus.
    pub lines: [Colour; 11],
}
impl Theme {
    pub const LIGHT: Self = Self {
        paper: hex(0xffffff),
        ink: hex(0x1a2233),
        muted: hex(0x59637a),
        rule: hex(0xe3e7ee),
        blank: hex(0xf7f9fc),
        marker: hex(0xd9480f),
        lines: [
            hex(0x1d5fc4),
            hex(0xe69f00),
            hex(0x009e73),
            hex(0xcc79a7),
            hex(0x56b4e9),
            hex(0x7a5230),
            hex(0x7b61c9),
            hex(0x8a9a1f),
            hex(0xd1495b),
            hex(0x2a8c99),
            hex(0x6b7280),
        ],
    };

    pub const DARK: Self = Self {
        paper: hex(0x171c26),
        ink: hex(0xe8ecf4),
        muted: hex(0xa3adc2),
        rule: hex(0x2c3444),
        blank: hex(0x1c222e),
        marker: hex(0xff8a4c),
        lines: [
            hex(0x6ea8ff),
            hex(0xf2b632),
            hex(0x2fc79a),
            hex(0xe093bf),
            hex(0x9ad7fa),
            hex(0xc2946b),
            hex(0xa792f0),
            hex(0xb9c94a),
            hex(0xf07887),
            hex(0x4fc0cf),
            hex(0x9aa3b2),
        ],
    };

    fn is_dark(&self) -> bool {
        luminance(self.paper) < 0.5
    }

    /// The colour at `place` in 0..1. The faint end is cut off, so that the smallest count stands out from none.
    pub fn ramp(&self, palette: Palette, place: f64) -> Colour {
        match (palette.starts_white(), self.is_dark()) {
            (false, _) => palette.at(place),
            (true, false) => palette.at(0.1 + 0.9 * place),
            (true, true) if place < 0.6 => mix(self.blank, palette.at(0.7), 0.16 + 1.4 * place),
            (true, true) => palette.at(0.7 - (place - 0.6) * 0.75),
        }
    }

    /// The colour of a cell with nothing in it.
    pub fn empty(&self, palette: Palette) -> Colour {
        if palette.starts_white() { self.blank } else { mix(palette.at(0.0), (0, 0, 0), 0.3) }
    }

    /// From orange at -1 through the paper to blue at 1, which colour-blind readers can tell apart.
    pub fn diverging(&self, place: f64) -> Colour {
        self.ramp(if place < 0.0 { Palette::Oranges } else { Palette::Blues }, place.abs() * 0.62)
    }
}
#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::colour::{contrast, ink_on};
    use strum::VariantArray;

    #[test]
    fn ink_can_be_read_on_every_colour_of_every_map() {
        for theme in [Theme::LIGHT, Theme::DARK] {
            for &palette in Palette::VARIANTS {
                for step in 0..=200 {
                    let ground = theme.ramp(palette, f64::from(step) / 200.0);
                    assert!(contrast(ink_on(ground), ground) >= 4.5, "{palette:?} at {step}");
                }
            }
        }
    }
}
