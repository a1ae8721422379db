//! Which of several scores is the highest in each row.

use crate::metrics::ClassId;
use std::rc::Rc;
use wide::f64x2;

/// Rows are taken this many at a time, so that their highest scores so far stay in the processor's cache.
const TILE: usize = 1024;

pub struct Best {
    /// The first on a tie, and `ClassId::MAX` for a row with no finite score.
    pub column: Vec<ClassId>,
}

impl Best {
    #[inline(never)]
    pub fn of(scores: &[Rc<Vec<f64>>]) -> Self {
        let rows = scores[0].len();
        let mut column = Vec::with_capacity(rows);
        for start in (0..rows).step_by(TILE) {
            let (mut highest, mut which) = ([f64::NEG_INFINITY; TILE], [f64::from(ClassId::MAX); TILE]);
            let tile = start..rows.min(start + TILE);
            for (scores, at) in scores.iter().zip(0..) {
                take_higher(&scores[tile.clone()], f64::from(at), &mut highest, &mut which);
            }
            column.extend(which[..tile.len()].iter().map(|&at| at as ClassId));
        }
        Self { column }
    }
}

/// `which` holds floats only so that one SIMD comparison serves both.
#[inline(never)]
fn take_higher(scores: &[f64], column: f64, highest: &mut [f64; TILE], which: &mut [f64; TILE]) {
    let ((pairs, odd), column) = (scores.as_chunks::<2>(), f64x2::splat(column));
    let (highest, which) = (highest.as_chunks_mut().0, which.as_chunks_mut().0);
    for at in 0..pairs.len() + odd.len() {
        let pair = f64x2::from(if at < pairs.len() { pairs[at] } else { [odd[0]; 2] });
        let (so_far, best) = (f64x2::from(highest[at]), f64x2::from(which[at]));
        let is_higher = pair.simd_gt(so_far);
        highest[at] = is_higher.select(pair, so_far).to_array();
        which[at] = is_higher.select(column, best).to_array();
    }
}
