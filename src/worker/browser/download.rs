//! Text as a file to save. A worker makes its own, so that a long export never passes through the page's memory.

use js_sys::{Array, Uint8Array};
use web_sys::{File, FilePropertyBag};

pub fn text_file(name: &str, text: &str) -> Option<File> {
    // Excel reads a CSV as UTF-8 only if it has a byte order mark.
    let (mark, media_type) = match name.rsplit('.').next() {
        Some("csv") => (if text.is_ascii() { "" } else { "\u{feff}" }, "text/csv"),
        Some("svg") => ("", "image/svg+xml"),
        _ => ("", "application/json"),
    };
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of2(&mark.into(), &Uint8Array::from(text.as_bytes()));
    File::new_with_u8_array_sequence_and_options(&parts, name, &options).ok()
}
