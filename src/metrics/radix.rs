//! Sorts one class's scores by their leading bits, which takes half the time of the library's sort, and of the radix
//! sorts among the crates. Equal scores keep the order of their rows.

use std::hint::select_unpredictable;

/// A score as an integer that rises as the score falls.
#[inline(always)]
pub fn key(score: f64) -> u64 {
    let bits = (score + 0.0).to_bits();
    bits ^ (!((bits as i64 >> 63) as u64) >> 1)
}

#[inline(always)]
pub fn score(key: u64) -> f64 {
    f64::from_bits(key ^ (!((key as i64 >> 63) as u64) >> 1))
}

/// What is kept of a row: its key, or its key and its number.
pub trait Entry: Copy + Default {
    fn new(key: u64, row: u32) -> Self;
    fn key(self) -> u64;
}

impl Entry for u64 {
    fn new(key: u64, _: u32) -> Self {
        key
    }

    fn key(self) -> u64 {
        self
    }
}

impl Entry for (u64, u32) {
    fn new(key: u64, row: u32) -> Self {
        (key, row)
    }

    fn key(self) -> u64 {
        self.0
    }
}

/// Insertion is quicker for fewer than this. It is a power of two.
const FEW: usize = 32;
/// Writing to more places than this at once misses the processor's cache.
const MOST_BITS: u32 = 11;

/// Equal ranges of keys. Keys beyond either end go to the bucket at that end.
#[derive(Clone, Copy)]
struct Buckets {
    low: u64,
    shift: u32,
    last: u64,
}

impl Buckets {
    /// At most `1 << bits` of them; `None` if the keys are all the same.
    fn over(keys: impl Iterator<Item = u64>, bits: u32) -> Option<Self> {
        let (mut low, mut high) = (u64::MAX, 0);
        for key in keys {
            (low, high) = (low.min(key), high.max(key));
        }
        let width = high.checked_sub(low)?;
        let shift = (width.checked_ilog2()? + 1).saturating_sub(bits);
        Some(Self { low, shift, last: width >> shift })
    }

    fn count(self) -> usize {
        self.last as usize + 1
    }

    #[inline(always)]
    fn of(self, key: u64) -> usize {
        (key.saturating_sub(self.low) >> self.shift).min(self.last) as usize
    }
}

/// The negatives and the positives, each from the highest score down. `sides` is as for [`super::Ranked::new`].
#[inline(never)]
pub fn sorted_sides<T: Entry>(scores: &[f64], sides: impl Iterator<Item = Option<bool>> + Clone) -> [Vec<T>; 2] {
    // The first cut goes straight from the rows to their place, with no copy. A few rows show where the keys lie;
    // if they mislead, it only takes longer. Zero's key lies far from all others.
    let some_scores = scores.iter().step_by(scores.len() / 256 + 1).filter(|score| score.abs() > 1e-30);
    let bits = (scores.len() / 1024).max(2).ilog2().min(MOST_BITS);
    let buckets = Buckets::over(some_scores.map(|&score| key(score)), bits);
    let buckets = buckets.unwrap_or(Buckets { low: 0, shift: 0, last: 0 });

    let mut next = count_by_side(scores, sides.clone(), buckets);
    let mut entries =
        [0, 1].map(|side| vec![T::default(); to_starts(next.iter_mut().map(|counts| &mut counts[side])).0]);
    place_by_side(scores, sides, buckets, &mut next, &mut entries);
    let mut spare = Vec::new();
    for (side, entries) in entries.iter_mut().enumerate() {
        sort_buckets(entries, &next.iter().map(|ends| ends[side]).collect::<Vec<_>>(), &mut spare);
    }
    entries
}

#[inline(never)]
fn count_by_side(scores: &[f64], sides: impl Iterator<Item = Option<bool>>, buckets: Buckets) -> Vec<[u32; 2]> {
    let mut counts = vec![[0; 2]; buckets.count()];
    for (side, &score) in sides.zip(scores) {
        if let (Some(side), false) = (side, score.is_nan()) {
            counts[buckets.of(key(score))][usize::from(side)] += 1;
        }
    }
    counts
}

/// Moves each bucket's start in `next` on to its end.
#[inline(never)]
fn place_by_side<T: Entry>(
    scores: &[f64],
    sides: impl Iterator<Item = Option<bool>>,
    buckets: Buckets,
    next: &mut [[u32; 2]],
    [negatives, positives]: &mut [Vec<T>; 2],
) {
    let (negatives, positives) = (&mut negatives[..], &mut positives[..]);
    for (row, (side, &score)) in sides.zip(scores).enumerate() {
        if let (Some(side), false) = (side, score.is_nan()) {
            let next = &mut next[buckets.of(key(score))][usize::from(side)];
            select_unpredictable(side, &mut *positives, &mut *negatives)[*next as usize] =
                T::new(key(score), row as u32);
            *next += 1;
        }
    }
}

/// Turns each count into the sum of those before it. Gives the total, and whether every count was few.
#[inline(always)]
fn to_starts<'a>(counts: impl Iterator<Item = &'a mut u32>) -> (usize, bool) {
    let (mut total, mut bits) = (0, 0);
    for count in counts {
        bits |= *count;
        total += std::mem::replace(count, total);
    }
    (total as usize, (bits as usize) < FEW)
}

fn sort_buckets<T: Entry>(entries: &mut [T], ends: &[u32], spare: &mut Vec<T>) {
    // Small buckets are left, and a run of them is then finished in one go.
    let (mut start, mut unfinished) = (0, 0);
    for &end in ends {
        let end = end as usize;
        if end - start >= FEW {
            insertion_sort(&mut entries[unfinished..start]);
            sort(&mut entries[start..end], spare);
            unfinished = end;
        }
        start = end;
    }
    insertion_sort(&mut entries[unfinished..]);
}

pub fn rising(values: &[f64]) -> Vec<f64> {
    let mut keys: Vec<u64> = values.iter().map(|&value| key(value)).collect();
    sort(&mut keys, &mut Vec::new());
    keys.into_iter().rev().map(score).collect()
}

/// Each level settles at least five of the 64 bits, so no input takes more than thirteen passes.
#[inline(never)]
pub fn sort<T: Entry>(entries: &mut [T], spare: &mut Vec<T>) {
    let bits = if entries.len() > 1 << 16 { MOST_BITS } else { entries.len().max(FEW).ilog2() + 1 };
    let Some(buckets) = Buckets::over(entries.iter().map(|entry| entry.key()), bits) else { return };
    let bucket = |entry: T| ((entry.key() - buckets.low) >> buckets.shift) as usize;
    let mut next = vec![0; buckets.count()];
    spare.clear();
    spare.extend_from_slice(entries);
    for &entry in spare.iter() {
        next[bucket(entry)] += 1;
    }
    let (_, are_few) = to_starts(next.iter_mut());
    for &entry in spare.iter() {
        let next = &mut next[bucket(entry)];
        entries[*next as usize] = entry;
        *next += 1;
    }
    if are_few { insertion_sort(entries) } else { sort_buckets(entries, &next, spare) }
}

#[inline(never)]
fn insertion_sort<T: Entry>(entries: &mut [T]) {
    // One pass of a bubble sort, which needs no branch, mends most of the disorder first.
    let Some(mut highest) = entries.first().copied() else { return };
    for at in 1..entries.len() {
        let (entry, is_lower) = (entries[at], entries[at].key() < highest.key());
        entries[at - 1] = select_unpredictable(is_lower, entry, highest);
        highest = select_unpredictable(is_lower, highest, entry);
    }
    entries[entries.len() - 1] = highest;
    for end in 1..entries.len() {
        let (entry, mut place) = (entries[end], end);
        while place > 0 && entries[place - 1].key() > entry.key() {
            entries[place] = entries[place - 1];
            place -= 1;
        }
        entries[place] = entry;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Scores as models give them, and as few do: tied, crowded into a few bits, of both signs, and of any size.
    fn draw(kind: u64, random: u64) -> f64 {
        let unit = (random >> 11) as f64 / (1u64 << 53) as f64;
        match kind {
            0 => unit,
            1 => (unit * 7.0).round() / 7.0,
            2 => 1.0 - unit.powi(12) / 1e9,
            3 => (unit - 0.5) * 30.0,
            4 => Some(f64::from_bits(random)).filter(|score| !score.is_infinite()).unwrap_or(-0.0),
            5 => 0.25,
            _ => draw(random % 6, random.rotate_left(17)),
        }
    }

    #[test]
    fn the_order_is_that_of_the_librarys_stable_sort() {
        let mut random = 1u64;
        for (kind, rows) in (0..7).flat_map(|kind| [0, 1, 31, 33, 700, 5000, 150_000].map(|rows| (kind, rows))) {
            let mut next = || {
                random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                random
            };
            let scores: Vec<f64> = (0..rows).map(|_| draw(kind, next())).collect();
            let sides: Vec<Option<bool>> =
                (0..rows).map(|_| [None, Some(true), Some(false), Some(false)][(next() >> 62) as usize]).collect();
            let ours: [Vec<(u64, u32)>; 2] = sorted_sides(&scores, sides.iter().copied());
            for (side, ours) in [false, true].into_iter().zip(ours) {
                let mut theirs: Vec<usize> =
                    (0..rows).filter(|&row| sides[row] == Some(side) && !scores[row].is_nan()).collect();
                theirs.sort_by(|&a, &b| (scores[b] + 0.0).total_cmp(&(scores[a] + 0.0)));
                assert!(ours.iter().map(|&(_, row)| row as usize).eq(theirs), "kind {kind}, {rows} rows");
                assert!(ours.iter().all(|&(key, row)| score(key) == scores[row as usize]));
            }
        }
    }
}
