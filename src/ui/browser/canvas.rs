//! Scenes on a canvas, through plotters-canvas.

use super::blob;
use crate::export::with_dpi;
use crate::figure::{Align, Font, Rect, SUBPIXELS, Scene, Surface, TextMark};
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::document;
use plotters_backend::DrawingBackend;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

pub(super) fn new_canvas() -> Result<HtmlCanvasElement, JsValue> {
    Ok(document().create_element("canvas")?.unchecked_into())
}

pub(super) fn context(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

pub(super) fn css(font: Font) -> String {
    format!("{} {}px {}", if font.bold { "bold" } else { "normal" }, font.size, font.family())
}

/// A canvas of RGBA pixels, `columns` to a row.
fn canvas_of(columns: usize, pixels: &[u8]) -> Result<HtmlCanvasElement, JsValue> {
    let (data, canvas) = (ImageData::new_with_u8_clamped_array(Clamped(pixels), columns as u32)?, new_canvas()?);
    canvas.set_width(data.width());
    canvas.set_height(data.height());
    context(&canvas)?.put_image_data(&data, 0.0, 0.0)?;
    Ok(canvas)
}

/// The pixels as a PNG in a `data:` URL.
pub fn image_url(columns: usize, pixels: &[u8]) -> String {
    canvas_of(columns, pixels).and_then(|canvas| canvas.to_data_url()).unwrap_or_default()
}

struct Canvas {
    backend: CanvasBackend,
    context: CanvasRenderingContext2d,
    /// Device pixels to a CSS pixel.
    scale: f64,
    font: Option<Font>,
}

impl Canvas {
    /// Runs `draw` in CSS pixels, turned about `origin`, and goes back to the backend's subpixels.
    fn in_css_pixels(
        &self,
        (x, y): (f64, f64),
        degrees: f64,
        draw: impl FnOnce(&CanvasRenderingContext2d) -> Result<(), JsValue>,
    ) {
        let (context, scale) = (&self.context, self.scale);
        let _ = context
            .set_transform(scale, 0.0, 0.0, scale, scale * x, scale * y)
            .and_then(|()| if degrees == 0.0 { Ok(()) } else { context.rotate(-degrees.to_radians()) })
            .and_then(|()| draw(context));
        let _ = context.set_transform(scale / SUBPIXELS, 0.0, 0.0, scale / SUBPIXELS, 0.0, 0.0);
    }
}

impl Surface for Canvas {
    fn backend(&mut self) -> &mut impl DrawingBackend {
        &mut self.backend
    }

    fn write(&mut self, TextMark { text, at, font, colour: (red, green, blue), align, turn }: &TextMark) {
        if self.font.replace(*font) != Some(*font) {
            self.context.set_font(&css(*font));
        }
        self.in_css_pixels(*at, *turn, |context| {
            context.set_fill_style_str(&format!("rgb({red},{green},{blue})"));
            context.set_text_align(match align {
                Align::Start => "left",
                Align::Middle => "center",
                Align::End => "right",
            });
            context.fill_text(text, 0.0, font.baseline())
        });
    }

    fn image(&mut self, area: Rect, columns: usize, pixels: &[u8]) {
        self.in_css_pixels((area.x, area.y), 0.0, |target| {
            let source = canvas_of(columns, pixels)?;
            target.set_image_smoothing_enabled(false);
            target.draw_image_with_html_canvas_element_and_dw_and_dh(&source, 0.0, 0.0, area.width, area.height)
        });
    }

    fn set_dashes(&mut self, dashes: &[f64]) {
        let _ = self
            .context
            .set_line_dash(&dashes.iter().map(|length| JsValue::from(length * SUBPIXELS)).collect::<Array>());
    }
}

/// Sizes the canvas to `scale` pixels for each of the scene's.
pub fn paint(canvas: &HtmlCanvasElement, scene: &Scene, scale: f64) -> Result<(), JsValue> {
    let (width, height) = ((scene.width * scale).round() as u32, (scene.height * scale).round() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let backend = CanvasBackend::with_canvas_object(canvas.clone()).ok_or(JsValue::NULL)?;
    let mut surface = Canvas { backend, context: context(canvas)?, scale, font: None };
    surface.in_css_pixels((0.0, 0.0), 0.0, |context| {
        context.set_line_join("round");
        Ok(())
    });
    scene.paint(&mut surface, scale).ok_or(JsValue::NULL)
}

/// Fails if the picture is larger than the browser's canvas can be.
pub async fn to_png(scene: Scene, scale: f64, dpi: f64) -> Result<Blob, JsValue> {
    let canvas = new_canvas()?;
    paint(&canvas, &scene, scale)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        drop(canvas.to_blob(&resolve).or_else(|error| reject.call1(&JsValue::NULL, &error).map(drop)))
    });
    let png: Blob = JsFuture::from(encoded).await?.dyn_into()?;
    let bytes = Uint8Array::new(&JsFuture::from(png.array_buffer()).await?).to_vec();
    blob(&[&Uint8Array::from(&with_dpi(&bytes, dpi)[..])], "image/png")
}
