//! Files that hold no table that we read, told by their first bytes.

use crate::problem::Foreign;

/// No signature is longer.
pub const SIGNATURE_BYTES: u64 = 16;

const SIGNATURES: &[(&[u8], Foreign)] = &[
    (b"\x89PNG", Foreign::Image),
    (b"\xFF\xD8\xFF", Foreign::Image),
    (b"GIF8", Foreign::Image),
    (b"RIFF", Foreign::Image),
    (b"%PDF", Foreign::Pdf),
    (b"Rar!", Foreign::Archive),
    (b"7z\xBC\xAF", Foreign::Archive),
    (b"\xFD7zXZ", Foreign::Archive),
    (b"\x28\xB5\x2F\xFD", Foreign::Archive),
    (b"BZh9", Foreign::Archive),
    (b"PAR1", Foreign::DataFrame),
    (b"ARROW1", Foreign::DataFrame),
    (b"\x93NUMPY", Foreign::DataFrame),
    (b"\x89HDF", Foreign::DataFrame),
    (b"\x80\x04\x95", Foreign::DataFrame),
    (b"\x80\x05\x95", Foreign::DataFrame),
    (b"MATLAB 5", Foreign::DataFrame),
];

/// How HTML and XML begin, and the archive of a web page. Other tags may be tokens in a table, as `<s>` is.
const MARKUP: [&str; 14] = [
    "<?xml",
    "<!doctype",
    "<!--",
    "<html",
    "<head",
    "<meta",
    "<style",
    "<body",
    "<div",
    "<table",
    "<tr>",
    "<workbook",
    "<ss:workbook",
    "mime-version:",
];

/// `head` is decoded, since these come in any encoding.
pub fn markup(head: &str) -> Option<Foreign> {
    let start = head.trim_start().chars().take(400).collect::<String>().to_ascii_lowercase();
    let is_markup = MARKUP.iter().any(|opening| start.starts_with(opening));
    if start.starts_with("<svg") || (start.starts_with("<?xml") && start.contains("<svg")) {
        Some(Foreign::Image)
    } else {
        is_markup.then_some(Foreign::Markup)
    }
}

pub fn by_signature(start: &[u8]) -> Option<Foreign> {
    SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)).map(|(_, foreign)| *foreign)
}

/// Whether decoded text has too many control characters to be text.
pub fn is_binary(head: &[u8]) -> bool {
    head.iter().filter(|&&byte| byte < b'\t').count() * 50 > head.len().max(200)
}
