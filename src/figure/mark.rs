//! What a scene is made of.

use super::{Colour, Font, Rect};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Align {
    Start,
    Middle,
    End,
}
/// One line of text. `at` is halfway up it.
#[derive(Debug, Clone, PartialEq)]
pub struct TextMark {
    pub text: String,
    pub at: (f64, f64),
    pub font: Font,
    pub colour: Colour,
    pub align: Align,
    /// Degrees anticlockwise about `at`.
    pub turn: f64,
}
#[derive(Debug, Clone, PartialEq)]
pub enum Mark {
    Fill(Rect, Colour),
    Path {
        points: Vec<(f64, f64)>,
        colour: Colour,
        width: f64,
        dashes: &'static [f64],
    },
    Dot {
        at: (f64, f64),
        radius: f64,
        colour: Colour,
    },
    Text(TextMark),
    /// RGBA pixels, `columns` to a row, stretched without smoothing.
    Image {
        area: Rect,
        columns: usize,
        pixels: Vec<u8>,
    },
}
