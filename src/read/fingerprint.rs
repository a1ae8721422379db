//! Tells whether a file still holds the bytes that it did. Firefox reads a rewritten file with no error, and goes on
//! giving its old size and date.

use serde::{Deserialize, Serialize};
use std::io;
use std::ops::Range;

/// Up to this size every byte counts. Of a larger file, evenly spaced probes do, the first and last bytes among them.
const WHOLE_BYTES: u64 = 32 << 20;
const PART_BYTES: u64 = 2 << 20;
const PROBES: u64 = 32;
const PROBE_BYTES: u64 = 64 << 10;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint(pub u32);

impl Fingerprint {
    /// `read` gives a range of a file of `size` bytes, as it is now.
    pub fn of(size: u64, mut read: impl FnMut(Range<u64>) -> io::Result<Vec<u8>>) -> io::Result<Self> {
        let (parts, length) =
            if size <= WHOLE_BYTES { (size.div_ceil(PART_BYTES), PART_BYTES) } else { (PROBES, PROBE_BYTES) };
        let mut sum = flate2::Crc::new();
        for part in 0..parts {
            let start = if size <= WHOLE_BYTES { part * length } else { (size - length) * part / (parts - 1) };
            sum.update(&read(start..size.min(start + length))?);
        }
        Ok(Self(sum.sum()))
    }
}
