//! The distinct texts of a column, numbered in the order met.

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::hash::BuildHasher;

/// Many texts in one buffer.
#[derive(Default, Clone, Serialize, Deserialize)]
pub struct Texts {
    #[serde(with = "crate::raw")]
    text: Vec<u8>,
    #[serde(with = "crate::raw")]
    ends: Vec<u32>,
}

impl Texts {
    pub fn count(&self) -> usize {
        self.ends.len()
    }

    #[inline(always)]
    pub fn bytes(&self, id: usize) -> &[u8] {
        &self.text[id.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..self.ends[id] as usize]
    }
}

#[derive(Default)]
pub struct Spellings {
    texts: Texts,
    ids: HashTable<(Digest, u32)>,
    one_byte_ids: Vec<Option<u32>>,
}

/// A short spelling in full, or a hash of a long one, so that most lookups compare three integers.
#[derive(Clone, Copy, PartialEq)]
struct Digest(u64, u64, u32);

impl Digest {
    const HELD_IN_FULL: usize = 16;

    #[inline(always)]
    fn of(text: &[u8]) -> Self {
        let (first, last) =
            match (text.first_chunk::<8>().zip(text.last_chunk()), text.first_chunk::<4>().zip(text.last_chunk())) {
                _ if text.len() > Self::HELD_IN_FULL => (FixedState::default().hash_one(text), 0),
                (Some((first, last)), _) => (u64::from_le_bytes(*first), u64::from_le_bytes(*last)),
                (_, Some((first, last))) => (u32::from_le_bytes(*first).into(), u32::from_le_bytes(*last).into()),
                _ => (text.iter().fold(0, |bytes, &byte| bytes << 8 | u64::from(byte)), 0),
            };
        Self(first, last, text.len() as u32)
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mixed = self.0.wrapping_mul(ODD).rotate_left(31) ^ self.1 ^ u64::from(self.2);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(ODD);
        mixed ^ mixed >> 32
    }
}

impl Spellings {
    pub fn count(&self) -> usize {
        self.texts.count()
    }

    pub fn all(&self) -> &Texts {
        &self.texts
    }

    pub fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> + Clone {
        (0..self.count()).map(|id| String::from_utf8_lossy(self.texts.bytes(id)))
    }

    pub fn clear(&mut self) {
        self.ids.clear();
        (self.texts, self.one_byte_ids) = Default::default();
    }

    pub fn id(&mut self, text: &[u8]) -> u32 {
        let mut found = 0;
        self.find_ids(1, |_| text, |_, id| found = id);
        found
    }

    /// Tells `found` the id of each of `count` texts.
    #[inline(always)]
    pub fn find_ids<'a>(&mut self, count: usize, text: impl Fn(usize) -> &'a [u8], mut found: impl FnMut(usize, u32)) {
        for at in 0..count {
            let text = text(at);
            let id = if let [byte] = text
                && let Some(Some(id)) = self.one_byte_ids.get(usize::from(*byte))
            {
                *id
            } else {
                let digest = Digest::of(text);
                let is_same = |&(other, id): &(Digest, u32)| {
                    other == digest && (text.len() <= Digest::HELD_IN_FULL || self.spells(id, text))
                };
                match self.ids.find(digest.hash(), is_same) {
                    Some(&(_, id)) => id,
                    None => self.add(text),
                }
            };
            found(at, id);
        }
    }

    #[inline(never)]
    fn spells(&self, id: u32, text: &[u8]) -> bool {
        self.texts.bytes(id as usize) == text
    }

    #[cold]
    fn add(&mut self, text: &[u8]) -> u32 {
        let (id, digest) = (self.count() as u32, Digest::of(text));
        self.texts.text.extend_from_slice(text);
        self.texts.ends.push(self.texts.text.len() as u32);
        self.ids.insert_unique(digest.hash(), (digest, id), |(digest, _)| digest.hash());
        if let [byte] = text {
            self.one_byte_ids.resize(256, None);
            self.one_byte_ids[usize::from(*byte)] = Some(id);
        }
        id
    }
}
