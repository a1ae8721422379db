//! One image with the headline figures, the heatmap and the curve.

use super::sheet::{PADDING, Sheet, or_default};
use super::text::shorten;
use super::{Align, Chart, Curves, Heatmap, Rect, Scene, Setting, Style};
use crate::analysis::Summary;
use crate::locale::metric_text;
use crate::metrics::Options;

pub fn summary_card(
    setting: Setting,
    summary: &Summary,
    options: &Options,
    order: &[usize],
    curves: Option<Curves>,
) -> Scene {
    let (language, theme, mut sheet) = (setting.language(), setting.theme, Sheet::new(setting));
    sheet.paragraph(or_default(&setting.style.title, setting.name), setting.font().scaled(1.5).bold(), theme.ink);
    let (keys, small, large) =
        (summary.main_metrics().headline(), setting.small_font(), setting.font().scaled(1.7).bold());
    let room = setting.width - 2.0 * PADDING;
    let across = keys.len().div_ceil((keys.len() as f64 * large.size * 4.4 / room).ceil() as usize);
    for keys in keys.chunks(across) {
        sheet.y += small.size;
        for (&key, at) in keys.iter().zip(0..) {
            let (x, value) = (PADDING + f64::from(at) * room / across as f64, summary.report(options).get(key));
            let name = language.short_key(key, summary.task);
            let name = shorten(&name, room / across as f64 - 6.0, small, setting.measure);
            sheet.text(name, (x, sheet.y + small.size / 2.0), small, theme.muted, Align::Start);
            let under = sheet.y + small.line_height() + large.size * 0.65;
            sheet.text(metric_text(value, 3), (x, under), large, theme.ink, Align::Start);
        }
        sheet.y += small.line_height() + large.line_height();
    }
    sheet.fill(Rect::new(PADDING, sheet.y + small.size * 0.7, room, 1.0), theme.rule);
    sheet.y += small.size;

    let style = Style { title: language.confusion_matrix().to_owned(), ..setting.style.clone() };
    let part = Setting { width: setting.width / if curves.is_some() { 2.0 } else { 1.0 }, style: &style, ..setting };
    let top = sheet.y;
    let mut add = |scene: Scene, x: f64| {
        sheet.y = sheet.y.max(top + scene.height - PADDING);
        sheet.scene.description += &format!("{}. ", scene.description);
        sheet.scene.place(scene, (x, top));
    };
    add(Heatmap::new(summary, &style, order).draw(part, options, None).0, 0.0);
    if let Some(curves) = curves {
        add(curves.draw_on(Sheet { plot_aspect: 0.76, ..Sheet::new(part) }, Chart::PrecisionRecall).0, part.width);
    }
    sheet.finish()
}
