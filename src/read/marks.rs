//! Finds the separators, quotes and line ends in delimited text, 64 bytes at a time.

use wide::u8x16;

const BLOCK: usize = 64;

/// A bit for each byte of the block at `position` that is `first` or `second`.
#[inline(always)]
fn mask(text: &[u8], position: usize, first: u8, second: u8) -> u64 {
    #[inline(always)]
    fn of_lane(lane: [u8; 16], first: u8, second: u8) -> u64 {
        let lane = u8x16::from_array(lane);
        (lane.simd_eq(u8x16::splat(first)) | lane.simd_eq(u8x16::splat(second))).to_bitmask().into()
    }
    let rest = text.get(position..).unwrap_or_default();
    let block = match rest.first_chunk() {
        Some(block) => block,
        None => &padded(rest),
    };
    let [a, b, c, d]: &[[u8; 16]; 4] = bytemuck::cast_ref(block);
    of_lane(*a, first, second)
        | of_lane(*b, first, second) << 16
        | of_lane(*c, first, second) << 32
        | of_lane(*d, first, second) << 48
}

#[cold]
fn padded(rest: &[u8]) -> [u8; BLOCK] {
    let mut block = [0; BLOCK];
    block[..rest.len()].copy_from_slice(rest);
    block
}

/// The positions of all marks, one by one.
#[derive(Clone, Copy)]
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
        (self.base, self.mask) =
            (position, mask(self.text, position, self.separator, b'"') | mask(self.text, position, b'\n', b'\r'));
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
    const AT_ONCE: usize = 10;
    let (mut count, mut line_ends, mut base) = (0, 0, 0);
    while base < text.len() {
        if spans.len() <= count + BLOCK + AT_ONCE {
            spans.extend_from_slice(&vec![(0, 0); count + 2 * BLOCK]);
        }
        let ends = mask(text, base, b'\n', b'\r');
        let mut marks = ends | mask(text, base, separator, separator);
        let mut free = count;
        (count, line_ends) = (count + marks.count_ones() as usize, line_ends + ends.count_ones() as usize);
        while marks != 0 {
            let slots = &mut spans[free..][..=AT_ONCE];
            // Spelled out, since a build for size unrolls no loop.
            macro_rules! cut {
                ($($at:literal)*) => {$(
                    let position = base as u32 + marks.trailing_zeros();
                    (slots[$at].1, slots[$at + 1].0) = (position, position + 1);
                    marks &= marks.wrapping_sub(1);
                )*};
            }
            cut!(0 1 2 3 4 5 6 7 8 9);
            free += AT_ONCE;
        }
        base += BLOCK;
    }
    (count, line_ends)
}
