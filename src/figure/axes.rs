//! A pair of axes, and the lines on them.

use super::sheet::{PADDING, Sheet};
use super::stroke::Stroke;
use super::{Align, Rect};
use crate::number;
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

/// At most `most` round values between `low` and `high`.
pub fn ticks(low: f64, high: f64, most: usize) -> Vec<f64> {
    // plotters steps along the range, which must be wide enough for its steps to move.
    if !(high - low > (low.abs() + high.abs()) * 1e-9 && (high - low).is_normal()) {
        return vec![low];
    }
    let slack = (high - low) * 1e-6;
    RangedCoordf64::from(low..high + slack)
        .key_points(most)
        .into_iter()
        .map(|tick| number::roundest(tick - slack, tick + slack))
        .collect()
}

/// Labels with the same number of decimals.
pub fn tick_labels(ticks: &[f64]) -> Vec<String> {
    let decimals = |tick: &f64| tick.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let label = |tick: &f64| match ticks.iter().map(decimals).max().unwrap_or(0) {
        0 if (0.0..1e12).contains(tick) => number::count(*tick),
        digits @ ..=8 if tick.abs() < 1e12 => format!("{:.digits$}", tick + 0.0),
        _ => number::exact(*tick),
    };
    ticks.iter().map(label).collect()
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Axes {
    pub area: Rect,
    pub x: (f64, f64),
    pub y: (f64, f64),
}

impl Axes {
    pub const UNIT: (f64, f64) = (0.0, 1.0);

    /// Draws the frame at the foot of the sheet, with titles for y and x.
    pub(super) fn draw(sheet: &mut Sheet, x: (f64, f64), y: (f64, f64), titles: [&str; 2]) -> Self {
        let (font, small, theme) = (sheet.setting.font(), sheet.setting.small_font(), sheet.setting.theme);
        let y_ticks = ticks(y.0, y.1, 7);
        let y_labels = tick_labels(&y_ticks);
        let left = PADDING + font.line_height() + sheet.widest(&y_labels, small) + 14.0;
        let width = (sheet.setting.width - left - PADDING - small.size).max(10.0);
        let height = (width * sheet.plot_aspect).max(font.size * 15.0).min(width);
        let axes = Self { area: Rect::new(left, sheet.y + small.size / 2.0, width, height), x, y };
        for (tick, label) in y_ticks.into_iter().zip(y_labels) {
            let at = axes.at((x.0, tick)).1;
            sheet.fill(Rect::new(left, at - 0.5, width, 1.0), theme.rule);
            sheet.text(label, (left - 7.0, at), small, theme.muted, Align::End);
        }
        axes.draw_x(sheet);
        sheet.axis_titles(axes.area, PADDING, titles);
        axes
    }

    pub(super) fn draw_x(&self, sheet: &mut Sheet) {
        let (small, theme, area) = (sheet.setting.small_font(), sheet.setting.theme, self.area);
        let with_labels = |most| Some(ticks(self.x.0, self.x.1, most)).map(|ticks| (tick_labels(&ticks), ticks));
        let is_roomy = |(labels, _): &(Vec<String>, _)| {
            (sheet.widest(labels, small) + small.size) * labels.len() as f64 <= area.width
        };
        let (labels, ticks) = [7, 4, 2].into_iter().filter_map(with_labels).find(is_roomy).unwrap_or_default();
        for (tick, label) in ticks.into_iter().zip(labels) {
            let (x, reach) = (self.at((tick, 0.0)).0, sheet.width_of(&label, small) / 2.0 + 2.0);
            sheet.fill(Rect::new(x - 0.5, area.y, 1.0, area.height), theme.rule);
            let at = (x.min(sheet.setting.width - reach), area.bottom() + 6.0 + small.size * 0.6);
            sheet.text(label, at, small, theme.muted, Align::Middle);
        }
        sheet.fill(Rect::new(area.x, area.bottom() - 0.5, area.width, 1.0), theme.muted);
        sheet.y = area.bottom() + 4.0 + small.line_height();
    }

    pub fn at(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let share = |value: f64, (low, high): (f64, f64)| ((value - low) / (high - low)).clamp(0.0, 1.0);
        (self.area.x + share(x, self.x) * self.area.width, self.area.bottom() - share(y, self.y) * self.area.height)
    }

    /// The x value under a pointer.
    pub fn x_value(&self, css_x: f64) -> f64 {
        self.x.0 + ((css_x - self.area.x) / self.area.width).clamp(0.0, 1.0) * (self.x.1 - self.x.0)
    }

    pub(super) fn line(&self, sheet: &mut Sheet, points: &[(f64, f64)], stroke: Stroke) {
        let mut path: Vec<(f64, f64)> = Vec::new();
        for point in points.iter().map(|&point| self.at(point)) {
            if matches!(path[..], [.., a, b] if is_on_the_way(a, b, point)) {
                path.pop();
            }
            path.push(point);
        }
        sheet.path(path, stroke.colour, stroke.width, stroke.dashes);
    }
}

/// Whether `b` adds nothing to an upright or level line from `a` to `c`.
fn is_on_the_way(a: (f64, f64), b: (f64, f64), c: (f64, f64)) -> bool {
    let is_upright = a.0 == b.0 && b.0 == c.0 && (a.1 < b.1) == (b.1 < c.1);
    is_upright || (a.1 == b.1 && b.1 == c.1)
}
