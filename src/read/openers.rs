//! Tells quickly whether a cell begins with one of a few words.

pub struct Openers<'a> {
    words: &'a [String],
    /// A bit for each pair of bytes that a word begins with, which spares most cells a closer look.
    starts: [u32; 256],
}

/// The same for both cases of a letter.
fn second_bit(byte: u8) -> u32 {
    1 << (byte % 32)
}

impl<'a> Openers<'a> {
    /// The words are in lower case.
    pub fn new(words: &'a [String]) -> Self {
        let mut starts = [0; 256];
        for word in words {
            if let &[first, second, ..] = word.as_bytes() {
                starts[usize::from(first)] |= second_bit(second);
                starts[usize::from(first.to_ascii_uppercase())] |= second_bit(second);
            }
        }
        Self { words, starts }
    }

    #[inline]
    pub fn open(&self, cell: &[u8]) -> bool {
        matches!(cell, &[first, second, ..] if self.starts[usize::from(first)] & second_bit(second) != 0)
            && self.begins_with_one(cell)
    }

    #[cold]
    fn begins_with_one(&self, cell: &[u8]) -> bool {
        self.words.iter().any(|word| {
            cell.split_at_checked(word.len()).is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(word.as_bytes())
                    && (rest == b"s" || rest.first().is_none_or(|next| b" :=(".contains(next) || !next.is_ascii()))
            })
        })
    }
}
