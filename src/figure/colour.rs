//! Colour maps and themes.

use serde::{Deserialize, Serialize};

pub type Colour = (u8, u8, u8);

const fn hex(rgb: u32) -> Colour {
    ((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Palette {
    Blues,
    Greens,
    Oranges,
    Purples,
    Greys,
    Viridis,
    Cividis,
}

impl Palette {
    pub const ALL: [Self; 7] =
        [Self::Blues, Self::Greens, Self::Oranges, Self::Purples, Self::Greys, Self::Viridis, Self::Cividis];

    /// Whether it runs from white to a dark hue, and so must be turned round on dark paper.
    fn starts_white(self) -> bool {
        !matches!(self, Self::Viridis | Self::Cividis)
    }

    fn at(self, place: f64) -> Colour {
        use colorous::{BLUES, CIVIDIS, GREENS, GREYS, ORANGES, PURPLES, VIRIDIS};
        [BLUES, GREENS, ORANGES, PURPLES, GREYS, VIRIDIS, CIVIDIS][self as usize].eval_continuous(place).as_tuple()
    }
}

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

pub fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    let channel = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u8;
    (channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}

fn luminance((red, green, blue): Colour) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// As WCAG defines it.
pub fn contrast(a: Colour, b: Colour) -> f64 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

/// Ink that can be read on `ground`.
pub fn ink_on(ground: Colour) -> Colour {
    [Theme::LIGHT.paper, Theme::LIGHT.ink].into_iter().find(|&ink| contrast(ink, ground) >= 4.5).unwrap_or((0, 0, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ink_can_be_read_on_every_colour_of_every_map() {
        for theme in [Theme::LIGHT, Theme::DARK] {
            for palette in Palette::ALL {
                for step in 0..=200 {
                    let ground = theme.ramp(palette, f64::from(step) / 200.0);
                    assert!(contrast(ink_on(ground), ground) >= 4.5, "{palette:?} at {step}");
                }
            }
        }
    }
}
