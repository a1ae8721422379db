//! An SVG backend. plotters' own cannot slant text or hold an image on wasm32, and lets control characters through.

use super::{Align, Colour, Font, Mark, Rect, SUBPIXELS, Scene, Surface, TextMark};
use crate::escape;
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, DrawingBackend, DrawingErrorKind};
use std::fmt::{self, Write};

/// Makes a `data:` URL of RGBA pixels, so many to a row. In the page, the browser encodes them.
type ImageUrl = fn(usize, &[u8]) -> String;

/// `width_mm` gives the picture a size on paper.
pub fn to_svg(scene: &Scene, width_mm: Option<f64>, image_url: ImageUrl) -> String {
    let (scale, unit) = width_mm.map_or((1.0, ""), |width| (width / scene.width, "mm"));
    let mut svg = Svg { text: String::new(), dashes: String::new(), image_url };
    // Writing to a string cannot fail.
    let _ = scene.paint(&mut svg, 1.0);
    let serif = scene.marks.iter().any(|mark| matches!(mark, Mark::Text(text) if text.font.serif));
    let family = Font { size: 0.0, bold: false, serif }.family();
    let [width, height, outer_width, outer_height] =
        [scene.width, scene.height, scene.width * scale, scene.height * scale].map(short);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{outer_width}{unit}\" height=\"{outer_height}{unit}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"{family}\" stroke-linejoin=\"round\" role=\"img\">\n<title>{}</title>\n{}</svg>\n",
        escape::xml(&scene.description),
        svg.text
    )
}

struct Svg {
    text: String,
    dashes: String,
    image_url: ImageUrl,
}

fn short(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}

fn px(fine: i32) -> f64 {
    short(f64::from(fine) / SUBPIXELS)
}

fn hex((red, green, blue): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

type Drawn = Result<(), DrawingErrorKind<fmt::Error>>;

impl Svg {
    fn element(&mut self, element: fmt::Arguments) -> Drawn {
        writeln!(self.text, "{element}").map_err(DrawingErrorKind::DrawingError)
    }
}

impl DrawingBackend for Svg {
    type ErrorType = fmt::Error;

    fn get_size(&self) -> (u32, u32) {
        (u32::MAX, u32::MAX)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, (x, y): BackendCoord, colour: BackendColor) -> Drawn {
        self.draw_rect((x, y), (x + 1, y + 1), &colour, true)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        (right, bottom): BackendCoord,
        style: &S,
        _: bool,
    ) -> Drawn {
        let ([x, y, width, height], fill) = ([x, y, right - x, bottom - y].map(px), hex(style.color().rgb));
        self.element(format_args!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#))
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Drawn {
        let points: Vec<String> = path.into_iter().map(|(x, y)| format!("{},{}", px(x), px(y))).collect();
        let (points, stroke, width, dashes) =
            (points.join(" "), hex(style.color().rgb), px(style.stroke_width() as i32), self.dashes.clone());
        self.element(format_args!(
            r#"<polyline points="{points}" fill="none" stroke="{stroke}" stroke-width="{width}"{dashes}/>"#
        ))
    }

    fn draw_circle<S: BackendStyle>(&mut self, (x, y): BackendCoord, radius: u32, style: &S, _: bool) -> Drawn {
        let ([x, y, radius], fill) = ([x, y, radius as i32].map(px), hex(style.color().rgb));
        self.element(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#))
    }
}

impl Surface for Svg {
    fn backend(&mut self) -> &mut impl DrawingBackend {
        self
    }

    fn write(&mut self, TextMark { text, at, font, colour, align, turn }: &TextMark) {
        let [x, y, baseline, size] = [at.0, at.1, at.1 + font.baseline(), font.size].map(short);
        let anchor = match align {
            Align::Start => "",
            Align::Middle => r#" text-anchor="middle""#,
            Align::End => r#" text-anchor="end""#,
        };
        let weight = if font.bold { r#" font-weight="bold""# } else { "" };
        let turned = if *turn == 0.0 { String::new() } else { format!(r#" transform="rotate({} {x} {y})""#, -turn) };
        let (fill, text) = (hex(*colour), escape::xml(text));
        let _ = self.element(format_args!(
            r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{fill}"{anchor}{weight}{turned}>{text}</text>"#
        ));
    }

    fn image(&mut self, area: Rect, columns: usize, pixels: &[u8]) {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(short);
        let url = (self.image_url)(columns, pixels);
        let _ = self.element(format_args!(
            r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="{url}"/>"#
        ));
    }

    fn set_dashes(&mut self, dashes: &[f64]) {
        let lengths: Vec<String> = dashes.iter().map(f64::to_string).collect();
        self.dashes =
            if dashes.is_empty() { String::new() } else { format!(r#" stroke-dasharray="{}""#, lengths.join(" ")) };
    }
}
