//! A 2×2 matrix for each label.

use super::colour::ink_on;
use super::sheet::{PADDING, Sheet, or_default};
use super::text::shorten;
use super::{Align, Rect, Scene, Setting};
use crate::analysis::Summary;
use crate::number;

const MOST_SHOWN: usize = 60;

pub fn small_matrices(setting: Setting, summary: &Summary, order: &[usize]) -> Scene {
    let (Setting { style, theme, .. }, language, mut sheet) = (setting, setting.language(), Sheet::new(setting));
    let mut caption = setting.rows_caption(summary);
    caption.extend(language.thresholds(summary));
    caption.push(language.small_matrices_caption().to_owned());
    caption.extend(
        (order.len().min(MOST_SHOWN) < summary.classes.len())
            .then(|| language.labels_shown(order.len().min(MOST_SHOWN), summary.classes.len())),
    );
    sheet.heading(or_default(&style.title, setting.name), &caption);

    let (font, tag_font, gap) = (setting.small_font(), setting.font().scaled(0.66), setting.font().size);
    let narrowest =
        (sheet.width_of(&number::count(summary.tally.total), font.bold()) + 10.0).max(font.size * 3.6) * 2.0;
    let across = (((setting.width - 2.0 * PADDING + gap) / (narrowest + gap)) as usize)
        .clamp(1, ((order.len() as f64 * 1.6).sqrt().ceil() as usize).max(3));
    let width = (setting.width - 2.0 * PADDING + gap) / across as f64 - gap;
    let text_height = font.line_height() + tag_font.line_height();
    let height = (text_height + 6.0).max(width * 0.36);
    let inset = (height - text_height) / 2.0 - 1.0;
    for labels in order[..order.len().min(MOST_SHOWN)].chunks(across) {
        for (&label, at) in labels.iter().zip(0..) {
            let (Some(counts), x) = (summary.tally.counts.get(label), PADDING + f64::from(at) * (width + gap)) else {
                continue;
            };
            sheet.text(
                shorten(&summary.classes[label], width, font.bold(), setting.measure),
                (x, sheet.y + font.size * 0.6),
                font.bold(),
                theme.ink,
                Align::Start,
            );
            let rows = [[("TN", counts.tn), ("FP", counts.fp)], [("FN", counts.fn_), ("TP", counts.tp)]];
            for (cells, row) in rows.into_iter().zip([0.0, 1.0]) {
                for ((tag, count), column) in cells.into_iter().zip([0.0, 1.0]) {
                    let cell = Rect::new(
                        x + column * width / 2.0,
                        sheet.y + font.size * 1.4 + row * height,
                        width / 2.0,
                        height,
                    )
                    .inset(0.5);
                    let colour = if count > 0.0 {
                        theme.ramp(style.palette, count / (cells[0].1 + cells[1].1))
                    } else {
                        theme.empty(style.palette)
                    };
                    sheet.fill(cell, colour);
                    sheet.text(
                        tag,
                        (cell.centre().0, cell.y + inset + tag_font.line_height() / 2.0),
                        tag_font,
                        ink_on(colour),
                        Align::Middle,
                    );
                    sheet.text(
                        number::count(count),
                        (cell.centre().0, cell.bottom() - inset - font.line_height() / 2.0),
                        font.bold(),
                        ink_on(colour),
                        Align::Middle,
                    );
                }
            }
        }
        sheet.y += font.size * 1.4 + 2.0 * height + gap * 0.7;
    }
    sheet.finish()
}
