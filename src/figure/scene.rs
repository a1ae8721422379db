//! A figure as a list of marks, in CSS pixels.

use super::Colour;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(&self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(&self) -> f64 {
        self.y + self.height
    }

    pub fn centre(&self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn contains(&self, (x, y): (f64, f64)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn inset(&self, by: f64) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
    pub serif: bool,
}

impl Font {
    /// Fonts that Word, LaTeX and Inkscape also have, so that an SVG looks the same there.
    pub fn family(&self) -> &'static str {
        if self.serif {
            "'Times New Roman', 'Liberation Serif', SimSun, 宋体, 'Songti SC', 'Noto Serif CJK SC', serif"
        } else {
            "Arial, Helvetica, 'Liberation Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"
        }
    }

    pub fn scaled(self, by: f64) -> Self {
        Self { size: self.size * by, ..self }
    }

    pub fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub fn at_most(self, size: f64) -> Self {
        self.sized(self.size.min(size))
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn line_height(&self) -> f64 {
        self.size * 1.25
    }

    /// From the middle of a line down to its baseline.
    pub fn baseline(&self) -> f64 {
        self.size * 0.35
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Align {
    Start,
    Middle,
    End,
}

/// One line of text. `at` is halfway up it.
#[derive(Debug, Clone, PartialEq)]
pub struct Text {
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
    Text(Text),
    /// RGBA pixels, `columns` to a row, stretched without smoothing.
    Image {
        area: Rect,
        columns: usize,
        pixels: Vec<u8>,
    },
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    pub width: f64,
    pub height: f64,
    pub paper: Colour,
    /// What the figure shows, for those who cannot see it.
    pub description: String,
    pub marks: Vec<Mark>,
}

impl Scene {
    /// Draws `other` with its corner at `(dx, dy)`.
    pub(super) fn place(&mut self, other: Self, (dx, dy): (f64, f64)) {
        let shift = |point: &mut (f64, f64)| *point = (point.0 + dx, point.1 + dy);
        for mut mark in other.marks {
            match &mut mark {
                Mark::Fill(area, _) | Mark::Image { area, .. } => (area.x, area.y) = (area.x + dx, area.y + dy),
                Mark::Path { points, .. } => points.iter_mut().for_each(shift),
                Mark::Dot { at, .. } | Mark::Text(Text { at, .. }) => shift(at),
            }
            self.marks.push(mark);
        }
    }
}
