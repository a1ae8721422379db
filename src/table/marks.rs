//! Finds the separators, quotes and line ends in delimited text, 64 bytes at a time.

use wide::u8x16;

const BLOCK: usize = 64;

/// A bit for each byte of the block at `position` that is one of `bytes`.
#[inline(always)]
fn mask<const N: usize>(text: &[u8], position: usize, bytes: [u8; N]) -> u64 {
    #[inline(always)]
    fn of_lane<const N: usize>(lane: [u8; 16], bytes: [u8; N]) -> u64 {
        let (lane, mut found) = (u8x16::from_array(lane), u8x16::splat(0));
        for byte in bytes {
            found |= lane.simd_eq(u8x16::splat(byte));
        }
        found.to_bitmask().into()
    }
    let rest = text.get(position..).unwrap_or_default();
    let [a, b, c, d]: [[u8; 16]; 4] = bytemuck::cast(rest.first_chunk().copied().unwrap_or_else(|| padded(rest)));
    of_lane(a, bytes) | of_lane(b, bytes) << 16 | of_lane(c, bytes) << 32 | of_lane(d, bytes) << 48
}

#[cold]
fn padded(rest: &[u8]) -> [u8; BLOCK] {
    let mut block = [0; BLOCK];
    block[..rest.len()].copy_from_slice(rest);
    block
}

/// The positions of all marks, one by one.
pub struct Marks<'a> {
    text: &'a [u8],
    separator: u8,
    base: usize,
    mask: u64,
}

impl<'a> Marks<'a> {
    pub fn new(text: &'a [u8], separator: u8, start: usize) -> Self {
        let mut marks = Self { text, separator, base: 0, mask: 0 };
        marks.seek(start);
        marks
    }

    #[inline(always)]
    pub fn seek(&mut self, position: usize) {
        (self.base, self.mask) = (position, mask(self.text, position, [self.separator, b'"', b'\n', b'\r']));
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<usize> {
        while self.mask == 0 {
            if self.base + BLOCK >= self.text.len() {
                return None;
            }
            self.seek(self.base + BLOCK);
        }
        let position = self.base + self.mask.trailing_zeros() as usize;
        self.mask &= self.mask - 1;
        Some(position)
    }
}

/// Cuts `text` at every separator, CR and LF, with no regard to quotes. Gives the number of spans, which are written to
/// the start of `spans`, and how many of them end at a CR or LF.
#[inline(never)]
pub fn cut_at_all(text: &[u8], separator: u8, spans: &mut Vec<(u32, u32)>) -> (usize, usize) {
    // Spans are written this many at a time, needed or not: a processor cannot guess how many a block has.
    const AT_ONCE: usize = 12;
    let (mut count, mut line_ends, mut base) = (0, 0, 0);
    while base < text.len() {
        if spans.len() <= count + BLOCK + AT_ONCE {
            spans.resize(2 * (count + BLOCK + AT_ONCE), (0, 0));
        }
        let ends = mask(text, base, [b'\n', b'\r']);
        let mut marks = ends | mask(text, base, [separator]);
        let mut free = count;
        (count, line_ends) = (count + marks.count_ones() as usize, line_ends + ends.count_ones() as usize);
        while marks != 0 {
            let slots = &mut spans[free..][..=AT_ONCE];
            for at in 0..AT_ONCE {
                let position = base as u32 + marks.trailing_zeros();
                (slots[at].1, slots[at + 1].0) = (position, position + 1);
                marks &= marks.wrapping_sub(1);
            }
            free += AT_ONCE;
        }
        base += BLOCK;
    }
    (count, line_ends)
}
