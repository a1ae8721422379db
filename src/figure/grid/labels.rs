//! Fitting the names of rows and columns.

use super::{GAP, SMALLEST_TEXT};
use crate::figure::sheet::{PADDING, Sheet};
use crate::figure::text::{shorten, wrap_evenly};
use crate::figure::{Align, Font, Rect};
use std::f64::consts::FRAC_1_SQRT_2;

/// The font for labels that are `side` apart, and how many to skip if even the smallest would touch.
fn label_font(sheet: &Sheet, side: f64) -> (Font, usize) {
    let font = sheet.setting.font();
    if side >= SMALLEST_TEXT.min(font.size) * 1.2 {
        return (font.at_most(side / 1.2), 1);
    }
    let font = font.scaled(0.78);
    let needed = font.size * 1.5 / side;
    let mut round_steps = (0..15).map(|at| [1, 2, 5][at % 3] * 10usize.pow(at as u32 / 3));
    (font, round_steps.find(|&step| step as f64 >= needed).unwrap_or(usize::MAX))
}

pub struct RowLabels {
    font: Font,
    /// Each shown label's row, and its lines.
    lines: Vec<(usize, Vec<String>)>,
    pub width: f64,
}

impl RowLabels {
    pub fn fit(sheet: &Sheet, labels: &[&str], side: f64, room: f64) -> Self {
        let (full, step) = label_font(sheet, side);
        let wrapped = |font: Font| {
            let most = ((side / font.line_height()) as usize).clamp(1, 4);
            let (mut fitted, mut are_whole) = (Self { font, lines: Vec::new(), width: 0.0 }, true);
            for row in (0..labels.len()).step_by(step) {
                let (lines, is_whole) = wrap_evenly(labels[row], room, most, font, sheet.setting.measure);
                fitted.width = fitted.width.max(sheet.widest(&lines, font));
                fitted.lines.push((row, lines));
                are_whole &= is_whole;
            }
            (fitted, are_whole)
        };
        match wrapped(full) {
            (fitted, true) => fitted,
            // Slightly smaller type is better than a shortened name.
            _ => wrapped(full.at_most(sheet.setting.small_font().size)).0,
        }
    }

    pub fn draw(self, sheet: &mut Sheet, area: Rect, side: f64) {
        for (row, lines) in self.lines {
            let at = (area.x - GAP, area.y + (row as f64 + 0.5) * side);
            sheet.lines(lines, at, self.font, sheet.setting.theme.ink, Align::End);
        }
    }
}

/// At the foot of the sheet: level if they fit, wrapped if need be; else slanted; else upright.
pub fn draw_column_labels(sheet: &mut Sheet, labels: &[&str], area: Rect) {
    let side = area.width / labels.len() as f64;
    let (font, step) = label_font(sheet, side);
    let placed = |column: usize| (area.x + (column as f64 + 0.5) * side, labels[column]);
    let shown: Vec<_> = (0..labels.len()).step_by(step).map(placed).collect();
    let (small, spacing) = (font.at_most(sheet.setting.small_font().size), side * step as f64);
    if !draw_level(sheet, &shown, font, spacing) && !draw_level(sheet, &shown, small, spacing) {
        draw_turned(sheet, &shown, small, spacing);
    }
}

/// Draws nothing, and gives `false`, unless every label fits whole.
fn draw_level(sheet: &mut Sheet, labels: &[(f64, &str)], font: Font, spacing: f64) -> bool {
    let room = spacing - font.size * 0.45;
    let most = if room > font.size * 3.5 { 3 } else { 1 };
    let mut wrapped = Vec::new();
    for &(x, label) in labels {
        let (lines, true) = wrap_evenly(label, room, most, font, sheet.setting.measure) else { return false };
        wrapped.push((x, lines));
    }
    let mut tallest = 0.0f64;
    for (x, lines) in wrapped {
        let height = lines.len() as f64 * font.line_height();
        sheet.lines(lines, (x, sheet.y - 1.0 + height / 2.0), font, sheet.setting.theme.ink, Align::Middle);
        tallest = tallest.max(height);
    }
    sheet.y += tallest;
    true
}

fn draw_turned(sheet: &mut Sheet, labels: &[(f64, &str)], font: Font, spacing: f64) {
    let (measure, ink) = (sheet.setting.measure, sheet.setting.theme.ink);
    let is_short = |label: &str| measure.width(label, font) <= spacing - font.size * 0.3;
    // One long name, such as "(none)", does not turn a row of numbers.
    let keeps_level = labels.iter().filter(|(_, label)| !is_short(label)).count() * 8 <= labels.len();
    let is_slanted = spacing >= font.size * 1.8 && !keeps_level;
    let (turn, sine, cosine) = if is_slanted { (45.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2) } else { (90.0, 1.0, 0.0) };
    let mut longest = font.line_height();
    for &(x, label) in labels {
        if keeps_level && is_short(label) {
            sheet.text(label, (x, sheet.y - 1.0 + font.line_height() / 2.0), font, ink, Align::Middle);
            continue;
        }
        let label = shorten(label, (sheet.setting.width * 0.3).min((x - PADDING) / cosine.max(0.01)), font, measure);
        longest = longest.max(sheet.width_of(&label, font));
        sheet.turned(label, (x, sheet.y + cosine * font.size * 0.3), font, ink, Align::End, turn);
    }
    sheet.y += longest * sine + cosine * font.size;
}
