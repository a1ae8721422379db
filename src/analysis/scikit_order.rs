//! scikit-learn's order of classes, which settles whatever must not depend on how they are shown.

use crate::metrics::ClassId;
use crate::number;

/// The place of each of `count` classes among the sorted `keys`: numbers by value, or else text by code point.
/// Those past the last key keep their places.
pub fn scikit_places(keys: &[String], count: usize) -> Vec<ClassId> {
    let mut order: Vec<usize> = (0..keys.len().min(count)).collect();
    match keys.iter().map(|key| number::parse(key)).collect::<Option<Vec<f64>>>() {
        Some(values) => order.sort_by(|&a, &b| values[a].total_cmp(&values[b]).then_with(|| keys[a].cmp(&keys[b]))),
        None => order.sort_by_key(|&class| &keys[class]),
    }
    let mut places: Vec<ClassId> = (0..count).map(|class| class as ClassId).collect();
    for (place, class) in order.into_iter().enumerate() {
        places[class] = place as ClassId;
    }
    places
}
