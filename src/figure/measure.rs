//! What layout must know of text. In the page, the browser answers.

use super::Font;

pub trait Measure {
    fn width(&self, text: &str, font: Font) -> f64;
}
