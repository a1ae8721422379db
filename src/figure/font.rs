//! A typeface at a size.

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
