//! Stable sorts that share one copy of the library's code.
//!
//! The library's sort is compiled again for every comparison, at 5 to 10 KB of download each. Scores, whose sort must be
//! quick, have their own in `metrics`.

use std::cmp::Ordering;

pub trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let sources = sorted_places(self.len(), &|a, b| compare(&self[a], &self[b]));
        rearrange(sources, &mut |a, b| self.swap(a, b));
    }
}

/// The first `count` in this order, without sorting the rest.
pub fn first_by<T: Copy>(items: &[T], count: usize, compare: impl Fn(&T, &T) -> Ordering) -> Vec<T> {
    let places = lowest_places(items.len(), count, &|a, b| compare(&items[a], &items[b]));
    let mut first: Vec<T> = places.into_iter().map(|place| items[place]).collect();
    first.order_by(compare);
    first
}

/// The lower one, if there are two.
pub fn median(values: &[f64]) -> Option<f64> {
    let places = lowest_places(values.len(), values.len().div_ceil(2), &|a, b| values[a].total_cmp(&values[b]));
    places.last().map(|&place| values[place])
}

/// The places of the `count` lowest of `all` items, with the highest of them last.
#[inline(never)]
fn lowest_places(all: usize, count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..all).collect();
    if let Some(last) = count.min(all).checked_sub(1) {
        places.select_nth_unstable_by(last, |&a, &b| compare(a, b));
    }
    places.truncate(count);
    places
}

/// Puts row numbers in order and drops repeats, in linear time.
pub fn sort_rows(rows: &mut Vec<u32>) {
    let mut is_there = vec![false; rows.iter().max().map_or(0, |&last| last as usize + 1)];
    rows.drain(..).for_each(|row| is_there[row as usize] = true);
    rows.extend(is_there.into_iter().zip(0..).filter(|(is_there, _)| *is_there).map(|(_, row)| row));
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    places
}

/// Brings the item at `sources[place]` to each place, one cycle of places at a time.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_is_that_of_the_librarys_stable_sort() {
        for count in 0..60 {
            let mut ours: Vec<(usize, usize)> = (0..count).map(|at| ((at * at * 31 + count) % 11, at)).collect();
            let mut theirs = ours.clone();
            ours.order_by_key(|(key, _)| *key);
            theirs.sort_by_key(|(key, _)| *key);
            assert_eq!(ours, theirs);
            ours.reverse();
            assert_eq!(first_by(&ours, 7, Ord::cmp), theirs[..count.min(7)]);
            let keys: Vec<f64> = ours.iter().map(|(key, _)| *key as f64).collect();
            assert_eq!(median(&keys), count.checked_sub(1).map(|last| theirs[last / 2].0 as f64));
        }
    }
}
