//! Paints a scene through plotters.

use super::{Colour, Mark, Rect, Scene, TextMark};
use plotters::style::{Color, RGBColor};
use plotters_backend::DrawingBackend;

/// plotters has only whole coordinates, so a surface counts in sixteenths of a CSS pixel.
pub const SUBPIXELS: f64 = 16.0;

/// A [`DrawingBackend`], and what it lacks. The additions take CSS pixels.
pub trait Surface {
    fn backend(&mut self) -> &mut impl DrawingBackend;
    fn write(&mut self, text: &TextMark);
    fn image(&mut self, area: Rect, columns: usize, pixels: &[u8]);
    /// For the paths that follow.
    fn set_dashes(&mut self, dashes: &[f64]);
}

impl Scene {
    /// Edges of fills fall on whole device pixels, of which a CSS pixel has `pixel_ratio`.
    pub fn paint(&self, surface: &mut impl Surface, pixel_ratio: f64) -> Option<()> {
        let fine = |length: f64| (length * SUBPIXELS).round() as i32;
        let point = |(x, y): (f64, f64)| (fine(x), fine(y));
        let crisp = |(x, y): (f64, f64)| {
            point(((x * pixel_ratio).round() / pixel_ratio, (y * pixel_ratio).round() / pixel_ratio))
        };
        let style = |(red, green, blue): Colour| RGBColor(red, green, blue);
        surface
            .backend()
            .draw_rect((0, 0), point((self.width.ceil() + 1.0, self.height.ceil() + 1.0)), &style(self.paper), true)
            .ok()?;
        for mark in &self.marks {
            match mark {
                Mark::Fill(area, colour) => surface
                    .backend()
                    .draw_rect(crisp((area.x, area.y)), crisp((area.right(), area.bottom())), &style(*colour), true)
                    .ok()?,
                Mark::Path { points, colour, width, dashes } => {
                    surface.set_dashes(dashes);
                    surface
                        .backend()
                        .draw_path(points.iter().copied().map(point), &style(*colour).stroke_width(fine(*width) as u32))
                        .ok()?;
                }
                Mark::Dot { at, radius, colour } => {
                    surface.backend().draw_circle(point(*at), fine(*radius) as u32, &style(*colour), true).ok()?
                }
                Mark::Text(text) => surface.write(text),
                Mark::Image { area, columns, pixels } => surface.image(*area, *columns, pixels),
            }
        }
        surface.backend().present().ok()
    }
}
