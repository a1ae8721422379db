//! A figure as a list of marks, in CSS pixels.

use super::{Colour, Mark, TextMark};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    pub width: f64,
    pub height: f64,
    pub paper: Colour,
    /// What the figure shows, for those who cannot see it.
    pub description: String,
    pub marks: Vec<Mark>,
}

impl Scene {
    /// Draws `other` with its corner at `(dx, dy)`.
    pub(super) fn place(&mut self, other: Self, (dx, dy): (f64, f64)) {
        let shift = |point: &mut (f64, f64)| *point = (point.0 + dx, point.1 + dy);
        for mut mark in other.marks {
            match &mut mark {
                Mark::Fill(area, _) | Mark::Image { area, .. } => (area.x, area.y) = (area.x + dx, area.y + dy),
                Mark::Path { points, .. } => points.iter_mut().for_each(shift),
                Mark::Dot { at, .. } | Mark::Text(TextMark { at, .. }) => shift(at),
            }
            self.marks.push(mark);
        }
    }
}
