//! The size of saved pictures, as preferences hold it.

use crate::export::ImageSize;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredImageSize {
    in_mm: bool,
    pixels: f64,
    mm: f64,
    dpi: f64,
    on_white: bool,
}

impl Default for StoredImageSize {
    fn default() -> Self {
        ImageSize::default().into()
    }
}

impl From<ImageSize> for StoredImageSize {
    fn from(size: ImageSize) -> Self {
        Self { in_mm: size.in_mm, pixels: size.pixels, mm: size.mm, dpi: size.dpi, on_white: size.on_white }
    }
}

impl From<StoredImageSize> for ImageSize {
    fn from(stored: StoredImageSize) -> Self {
        Self { in_mm: stored.in_mm, pixels: stored.pixels, mm: stored.mm, dpi: stored.dpi, on_white: stored.on_white }
    }
}
