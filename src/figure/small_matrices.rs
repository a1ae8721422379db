//! A 2×2 matrix for each label.

use super::colour::ink_on;
use super::sheet::{PADDING, Sheet, or_default};
use super::text::shorten;
use super::{Align, Font, Rect, Scene, Setting};
use crate::analysis::Summary;
use crate::metrics::Counts;
use crate::number;

const MOST_SHOWN: usize = 60;

pub fn small_matrices(setting: Setting, summary: &Summary, order: &[usize]) -> Scene {
    let (language, mut sheet) = (setting.language(), Sheet::new(setting));
    let shown = &order[..order.len().min(MOST_SHOWN)];
    let mut caption = setting.rows_caption(summary);
    caption.extend(language.thresholds(summary));
    caption.push(language.small_matrices_caption().to_owned());
    if shown.len() < summary.classes.len() {
        caption.push(language.labels_shown(shown.len(), summary.classes.len()));
    }
    sheet.heading(or_default(&setting.style.title, setting.name), &caption);

    let (font, gap) = (setting.small_font(), setting.font().size);
    let room = setting.width - 2.0 * PADDING + gap;
    let narrowest_cell = (sheet.width_of(&number::count(summary.tally.total), font.bold()) + 10.0).max(font.size * 3.6);
    let most_across = ((order.len() as f64 * 1.6).sqrt().ceil() as usize).max(3);
    let across = ((room / (narrowest_cell * 2.0 + gap)) as usize).clamp(1, most_across);
    let width = room / across as f64 - gap;
    let cell_height = (text_height(setting) + 6.0).max(width * 0.36);
    for labels in shown.chunks(across) {
        for (at, &label) in labels.iter().enumerate() {
            let Some(&Counts { tp, fp, fn_, tn, .. }) = summary.tally.counts.get(label) else { continue };
            let (x, top) = (PADDING + at as f64 * (width + gap), sheet.y + font.size * 1.4);
            let name = shorten(&summary.classes[label], width, font.bold(), setting.measure);
            sheet.text(name, (x, sheet.y + font.size * 0.6), font.bold(), setting.theme.ink, Align::Start);
            let cell = |row: f64, column: f64| {
                Rect::new(x + column * width / 2.0, top + row * cell_height, width / 2.0, cell_height)
            };
            draw_cell(&mut sheet, cell(0.0, 0.0), "TN", tn, tn + fp);
            draw_cell(&mut sheet, cell(0.0, 1.0), "FP", fp, tn + fp);
            draw_cell(&mut sheet, cell(1.0, 0.0), "FN", fn_, fn_ + tp);
            draw_cell(&mut sheet, cell(1.0, 1.0), "TP", tp, fn_ + tp);
        }
        sheet.y += font.size * 1.4 + 2.0 * cell_height + gap * 0.7;
    }
    sheet.finish()
}

fn tag_font(setting: Setting) -> Font {
    setting.font().scaled(0.66)
}

/// Of a tag and the count under it.
fn text_height(setting: Setting) -> f64 {
    setting.small_font().line_height() + tag_font(setting).line_height()
}

fn draw_cell(sheet: &mut Sheet, area: Rect, tag: &str, count: f64, row_total: f64) {
    let setting @ Setting { style, theme, .. } = sheet.setting;
    let (font, tag_font) = (setting.small_font().bold(), tag_font(setting));
    let (cell, inset) = (area.inset(0.5), (area.height - text_height(setting)) / 2.0 - 1.0);
    let colour = if count > 0.0 { theme.ramp(style.palette, count / row_total) } else { theme.empty(style.palette) };
    let (x, ink) = (cell.centre().0, ink_on(colour));
    sheet.fill(cell, colour);
    sheet.text(tag, (x, cell.y + inset + tag_font.line_height() / 2.0), tag_font, ink, Align::Middle);
    sheet.text(number::count(count), (x, cell.bottom() - inset - font.line_height() / 2.0), font, ink, Align::Middle);
}
