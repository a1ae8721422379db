//! Mixing colours, and choosing ink that can be read.

use super::Theme;

pub type Colour = (u8, u8, u8);

pub const fn hex(rgb: u32) -> Colour {
    ((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    let channel = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u8;
    (channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}

pub fn luminance((red, green, blue): Colour) -> f64 {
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
