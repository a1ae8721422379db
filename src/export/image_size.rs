//! How large pictures are saved.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ImageSize {
    pub in_mm: bool,
    pub pixels: f64,
    pub mm: f64,
    pub dpi: f64,
    pub on_white: bool,
}
impl Default for ImageSize {
    fn default() -> Self {
        Self { in_mm: false, pixels: 2000.0, mm: 140.0, dpi: 300.0, on_white: true }
    }
}
