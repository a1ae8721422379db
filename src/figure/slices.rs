//! A dot and its interval for each slice, worst first.

use super::legend::{Swatch, legend};
use super::sheet::{PADDING, Sheet};
use super::stroke::Stroke;
use super::text::shorten;
use super::{Align, Axes, Rect, Scene, Setting};
use crate::analysis::{SliceRow, SliceTable};
use crate::dataset::Task;
use crate::metrics::Level;
use crate::number;

const MOST_SHOWN: usize = 40;

/// A round value under every dot and interval, and below 0 only if a dot is.
fn axis_start(rows: &[&SliceRow], index: usize, least: f64) -> f64 {
    let (mut lowest, mut floor) = (1.0f64, 0.0);
    for (value, interval) in rows.iter().map(|row| row.metrics[index]) {
        lowest = lowest.min(value.unwrap_or(1.0)).min(interval.map_or(1.0, |interval| interval.low));
        if value.is_ok_and(|value| value < 0.0) {
            floor = least;
        }
    }
    (((lowest - 0.02) * 10.0).floor() / 10.0).max(floor)
}

/// Of the table's metric number `index`.
pub fn slice_plot(setting: Setting, table: &SliceTable, index: usize, task: Task, level: Level) -> Scene {
    let (language, theme, font, mut sheet) =
        (setting.language(), setting.theme, setting.small_font(), Sheet::new(setting));
    let (metric, mut rows) = (language.short_key(table.keys[index], task), table.worst_first(index));
    rows.truncate(MOST_SHOWN);
    let mut caption = vec![setting.name.to_owned()];
    caption.extend(
        rows.iter()
            .find_map(|row| row.metrics[index].1)
            .map(|interval| language.interval_caption(level, interval.method)),
    );
    caption.extend((rows.len() < table.rows.len()).then(|| language.worst_of(rows.len(), table.rows.len())));
    sheet.heading(&language.metric_by(&metric, &table.column), &caption);

    let names: Vec<String> = rows
        .iter()
        .map(|row| shorten(language.slice_name(&row.value), setting.width * 0.28, font, setting.measure))
        .collect();
    let sizes: Vec<String> = rows.iter().map(|row| format!("n = {}", number::count(row.rows))).collect();
    let (left, step) =
        (PADDING + sheet.widest(&names, font) + 12.0, font.size * if rows.len() > 12 { 1.6 } else { 2.4 });
    let width = (setting.width - left - PADDING - sheet.widest(&sizes, font) - 14.0).max(10.0);
    let area = Rect::new(left, sheet.y, width, step * rows.len() as f64);
    let range = table.keys[index].range();
    let axes = Axes { area, x: (axis_start(&rows, index, *range.start()), *range.end()), y: Axes::UNIT };
    axes.draw_x(&mut sheet);
    let (guide, mean) = (Stroke::guide(&sheet), table.mean_and_deviation(index));
    if let Some((mean, _)) = mean {
        axes.line(&mut sheet, &[(mean, 0.0), (mean, 1.0)], guide);
    }
    for (at, ((row, name), size)) in rows.iter().zip(names).zip(sizes).enumerate() {
        let (y, x) = (area.y + (at as f64 + 0.5) * step, |value: f64| axes.at((value, 0.0)).0);
        sheet.text(name, (left - 10.0, y), font, theme.ink, Align::End);
        sheet.text(size, (setting.width - PADDING, y), font, theme.muted, Align::End);
        let (value, interval) = row.metrics[index];
        if let Some(interval) = interval {
            sheet.path(vec![(x(interval.low), y), (x(interval.high), y)], theme.lines[0], 1.6, &[]);
        }
        if let Ok(value) = value {
            sheet.dot((x(value), y), 4.0, theme.lines[0]);
        }
    }
    sheet.axis_titles(area, PADDING, ["", &metric]);
    if let Some((mean, deviation)) = mean {
        let value = format!(" {} ± {}", number::decimal(mean, 3), number::decimal(deviation, 3));
        legend(&mut sheet, vec![Swatch::Line(guide).entry(language.mean_sd(), &value)]);
    }
    sheet.finish()
}
