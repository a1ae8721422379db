//! Text as the browser measures it.

use super::canvas::{context, css, new_canvas};
use crate::figure::{Font, Measure};
use foldhash::HashMap;
use std::cell::RefCell;
use web_sys::CanvasRenderingContext2d;

/// Text is measured at one size, since width follows size and a change of font is slow.
const MEASURED_SIZE: f64 = 100.0;
const MOST_REMEMBERED: usize = 20_000;

thread_local! {
    static RULER: Option<CanvasRenderingContext2d> = new_canvas().and_then(|canvas| context(&canvas)).ok();
    /// For each combination of bold and serif.
    static WIDTHS: RefCell<[HashMap<String, f64>; 4]> = RefCell::default();
}

fn measured(text: &str, font: Font) -> Option<f64> {
    RULER.with(|ruler| {
        let ruler = ruler.as_ref()?;
        ruler.set_font(&css(font.sized(MEASURED_SIZE)));
        Some(ruler.measure_text(text).ok()?.width())
    })
}

pub struct CanvasMeasure;

impl Measure for CanvasMeasure {
    fn width(&self, text: &str, font: Font) -> f64 {
        let width = WIDTHS.with_borrow_mut(|widths| {
            let widths = &mut widths[usize::from(font.bold) * 2 + usize::from(font.serif)];
            if let Some(&width) = widths.get(text) {
                return width;
            } else if widths.len() > MOST_REMEMBERED {
                widths.clear();
            }
            let width = measured(text, font).unwrap_or(0.0);
            widths.insert(text.to_owned(), width);
            width
        });
        width * font.size / MEASURED_SIZE
    }
}
