//! A scene under construction, filled from the top down.

use super::text::{shorten, wrap};
use super::{Align, Colour, Font, Mark, Rect, Scene, Setting, TextMark};

pub const PADDING: f64 = 12.0;

/// The user's title, or else `default`.
pub fn or_default<'a>(title: &'a str, default: &'a str) -> &'a str {
    if title.trim().is_empty() { default } else { title }
}

pub struct Sheet<'a> {
    pub setting: Setting<'a>,
    pub scene: Scene,
    /// All above this is taken.
    pub y: f64,
    /// The height of a pair of axes over its width.
    pub plot_aspect: f64,
}

impl<'a> Sheet<'a> {
    pub fn new(setting: Setting<'a>) -> Self {
        Self {
            setting,
            scene: Scene { width: setting.width, paper: setting.theme.paper, ..Scene::default() },
            y: PADDING,
            plot_aspect: 0.55,
        }
    }

    pub fn finish(self) -> Scene {
        Scene { height: (self.y + PADDING).ceil(), ..self.scene }
    }

    pub fn width_of(&self, text: &str, font: Font) -> f64 {
        self.setting.measure.width(text, font)
    }

    pub fn widest<T: AsRef<str>>(&self, texts: impl IntoIterator<Item = T>, font: Font) -> f64 {
        texts.into_iter().map(|text| self.width_of(text.as_ref(), font)).fold(0.0, f64::max)
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.scene.marks.push(Mark::Fill(area, colour));
    }

    pub fn path(&mut self, points: Vec<(f64, f64)>, colour: Colour, width: f64, dashes: &'static [f64]) {
        self.scene.marks.push(Mark::Path { points, colour, width, dashes });
    }

    /// With a ring of paper, which parts it from the lines beneath.
    pub fn dot(&mut self, at: (f64, f64), radius: f64, colour: Colour) {
        self.scene.marks.extend([
            Mark::Dot { at, radius: radius + 1.5, colour: self.setting.theme.paper },
            Mark::Dot { at, radius, colour },
        ]);
    }

    pub fn turned(
        &mut self,
        text: impl Into<String>,
        at: (f64, f64),
        font: Font,
        colour: Colour,
        align: Align,
        turn: f64,
    ) {
        let text = Some(text.into()).filter(|text| !text.is_empty());
        self.scene.marks.extend(text.map(|text| Mark::Text(TextMark { text, at, font, colour, align, turn })));
    }

    pub fn text(&mut self, text: impl Into<String>, at: (f64, f64), font: Font, colour: Colour, align: Align) {
        self.turned(text, at, font, colour, align, 0.0);
    }

    /// Lines centred on `y`.
    pub fn lines(&mut self, lines: Vec<String>, (x, y): (f64, f64), font: Font, colour: Colour, align: Align) {
        let top = y - (lines.len() as f64 - 1.0) / 2.0 * font.line_height();
        for (line, at) in lines.into_iter().zip(0..) {
            self.text(line, (x, top + f64::from(at) * font.line_height()), font, colour, align);
        }
    }

    pub fn paragraph(&mut self, text: &str, font: Font, colour: Colour) {
        for line in wrap(text, self.setting.width - 2.0 * PADDING, 3, font, self.setting.measure).0 {
            self.text(line, (PADDING, self.y + font.line_height() / 2.0), font, colour, Align::Start);
            self.y += font.line_height() * 1.05;
        }
    }

    /// The title and the caption, where the style shows them. The caption breaks between its parts if it can.
    pub fn heading(&mut self, title: &str, caption: &[String]) {
        let Setting { style, theme, .. } = self.setting;
        self.scene.description = format!("{title}. {}", caption.join(", "));
        if style.shows_title {
            self.paragraph(title, self.setting.font().scaled(1.15).bold(), theme.ink);
            self.y += 2.0;
        }
        let (font, mut lines) = (self.setting.small_font(), Vec::<String>::new());
        for part in caption.iter().filter(|_| style.shows_caption) {
            let joined = lines.last().map(|line| format!("{line} · {part}"));
            match joined.filter(|line| self.width_of(line, font) <= self.setting.width - 2.0 * PADDING) {
                Some(line) => {
                    lines.pop();
                    lines.push(line);
                }
                None => lines.push(part.clone()),
            }
        }
        lines.iter().for_each(|line| self.paragraph(line, font, theme.muted));
        self.y += if style.shows_title || style.shows_caption { font.size * 0.8 } else { 0.0 };
    }

    /// Titles to the left of `area`, at `left`, and under everything drawn so far.
    pub fn axis_titles(&mut self, area: Rect, left: f64, [vertical, horizontal]: [&str; 2]) {
        let (font, ink, measure) = (self.setting.font().bold(), self.setting.theme.ink, self.setting.measure);
        let (x, y) = area.centre();
        let fitted = |title: &str, room: f64| {
            let font = font.scaled((room / measure.width(title, font)).clamp(0.75, 1.0));
            (shorten(title, room + 0.5, font, measure), font)
        };
        let (title, own_font) = fitted(vertical, area.height + font.size);
        self.turned(title, (left + font.line_height() / 2.0, y), own_font, ink, Align::Middle, 90.0);
        let (title, own_font) = fitted(horizontal, 2.0 * x.min(self.setting.width - x) - PADDING);
        self.text(title, (x, self.y + font.size * 1.1), own_font, ink, Align::Middle);
        self.y += font.size * 1.75;
    }
}
