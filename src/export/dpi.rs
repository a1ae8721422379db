//! The resolution of a PNG.

use flate2::Crc;

/// A PNG with its resolution recorded, so that Word and journals' checks see its size on paper. A canvas writes none.
pub fn with_dpi(png: &[u8], dpi: f64) -> Vec<u8> {
    // The signature and the header chunk, which must come first.
    const HEAD: usize = 33;
    let per_metre = ((dpi / 0.0254).round() as u32).to_be_bytes();
    let chunk = [&b"pHYs"[..], &per_metre, &per_metre, &[1]].concat();
    let mut checksum = Crc::new();
    checksum.update(&chunk);
    let (head, mut rest) = png.split_at(HEAD.min(png.len()));
    let mut out = [head, &9u32.to_be_bytes(), &chunk, &checksum.sum().to_be_bytes()].concat();
    // Safari does write one, and a second is not allowed.
    while let Some((chunk, after)) =
        rest.first_chunk().and_then(|length| rest.split_at_checked(u32::from_be_bytes(*length) as usize + 12))
    {
        out.extend(if &chunk[4..8] == b"pHYs" { &[] } else { chunk });
        rest = after;
    }
    out
}
