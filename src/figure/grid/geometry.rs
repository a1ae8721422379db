//! Which cells are in view, and where.

use crate::figure::Rect;
use std::ops::Range;

/// The part of a large grid that is in view.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Window {
    pub row: usize,
    pub column: usize,
    pub size: usize,
}

/// Where the cells ended up.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Geometry {
    pub area: Rect,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Geometry {
    pub fn side(&self) -> f64 {
        self.area.width / self.columns.len() as f64
    }

    pub fn cell(&self, row: usize, column: usize) -> Option<Rect> {
        let (side, is_shown) = (self.side(), self.rows.contains(&row) && self.columns.contains(&column));
        let offset = |index: usize, range: &Range<usize>| (index - range.start) as f64 * side;
        let (x, y) = (self.area.x, self.area.y);
        is_shown.then(|| Rect::new(x + offset(column, &self.columns), y + offset(row, &self.rows), side, side))
    }

    pub fn cell_at(&self, (x, y): (f64, f64)) -> Option<(usize, usize)> {
        let index = |offset: f64, range: &Range<usize>| {
            (offset >= 0.0).then(|| range.start + (offset / self.side()) as usize).filter(|index| range.contains(index))
        };
        index(y - self.area.y, &self.rows).zip(index(x - self.area.x, &self.columns))
    }
}
