//! The charts of scores: precision–recall, ROC, metrics by threshold, the histogram and calibration.

use super::colour::mix;
use super::legend::{LegendEntry, Swatch, legend};
use super::sheet::{Sheet, or_default};
use super::stroke::Stroke;
use super::text::isolated;
use super::{Align, Axes, Chart, Rect, Scene, Setting};
use crate::analysis::{CurveLine, CutMetric, Model, Plot, Point, Subject, Summary};
use crate::dataset::Task;
use crate::locale::{Language, metric_text};
use crate::metrics::Counts;
use crate::number;
use std::mem::discriminant;

const DIAGONAL: [(f64, f64); 2] = [(0.0, 0.0), (1.0, 1.0)];

pub struct Curves<'a> {
    pub summary: &'a Summary,
    pub plot: &'a Plot,
    pub point: Option<&'a Point>,
}

fn subject_name(subject: Subject, summary: &Summary, language: Language) -> String {
    match subject {
        Subject::Class(class) => summary.classes.get(class).cloned().unwrap_or_default(),
        Subject::Micro => language.micro_average().into(),
        Subject::Macro => language.macro_average().into(),
        Subject::Accepted => language.accepted_rows().into(),
    }
}

/// The data's name, which rows, and what is set against what.
fn caption(setting: Setting, summary: &Summary, subject: Subject) -> Vec<String> {
    let (language, mut parts) = (setting.language(), setting.rows_caption(summary));
    let name = isolated(&subject_name(subject, summary, language));
    parts.insert(0, setting.name.to_owned());
    parts.push(match subject {
        Subject::Accepted => language.by_confidence().into(),
        Subject::Class(_) if summary.task == Task::Binary => language.positive_is(&name),
        Subject::Class(_) => language.against_rest(&name),
        Subject::Micro | Subject::Macro => language.all_pooled().into(),
    });
    parts
}

/// Each precision holds from the recall before it, as in average precision.
fn staircase(steps: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let (mut points, mut from) = (Vec::new(), 0.0);
    for &(recall, precision) in steps {
        points.extend([(from, precision), (recall, precision)]);
        from = recall;
    }
    points
}

/// Draws the lines, the first on top, and gives their legend.
fn draw_lines(
    sheet: &mut Sheet,
    axes: &Axes,
    chart: Chart,
    lines: &[(String, &CurveLine, Stroke)],
) -> Vec<LegendEntry> {
    for (_, line, stroke) in lines.iter().rev() {
        match chart {
            Chart::Roc => axes.line(sheet, &line.shape.roc, *stroke),
            _ => axes.line(sheet, &staircase(&line.shape.precision_recall), *stroke),
        }
    }
    let area = |line: &CurveLine| {
        if chart == Chart::Roc {
            format!(" · AUC {}", metric_text(line.roc_auc, 3))
        } else {
            format!(" · AP {}", metric_text(line.average_precision, 3))
        }
    };
    lines.iter().map(|(name, line, stroke)| Swatch::Line(*stroke).entry(name, &area(line))).collect()
}

fn draw_unit_axes(sheet: &mut Sheet, chart: Chart, is_confidence: bool) -> Axes {
    let language = sheet.setting.language();
    Axes::draw(sheet, Axes::UNIT, Axes::UNIT, chart.axis_titles(language, is_confidence))
}

impl Curves<'_> {
    pub fn draw(&self, setting: Setting, chart: Chart) -> (Scene, Axes) {
        self.draw_on(Sheet::new(setting), chart)
    }

    pub(super) fn draw_on(&self, mut sheet: Sheet, chart: Chart) -> (Scene, Axes) {
        let (setting, language) = (sheet.setting, sheet.setting.language());

        let title = if chart == Chart::PrecisionRecall {
            or_default(&setting.style.curve_title, chart.title(language))
        } else {
            chart.title(language)
        };
        sheet.heading(title, &caption(setting, self.summary, self.plot.subject()));
        let (axes, entries) = match chart {
            Chart::PrecisionRecall | Chart::Roc => self.draw_curves(&mut sheet, chart),
            Chart::ByThreshold => self.draw_by_threshold(&mut sheet),
            Chart::Histogram => self.draw_histogram(&mut sheet),
            Chart::Calibration => self.draw_calibration(&mut sheet),
        };
        legend(&mut sheet, entries);
        (sheet.finish(), axes)
    }

    fn marked_point(&self, sheet: &Sheet) -> Option<(&Point, String)> {
        let point = self.point.filter(|_| sheet.setting.style.shows_marker)?;
        Some((point, sheet.setting.language().threshold_label(point.threshold, self.plot.is_confidence())))
    }

    fn draw_curves(&self, sheet: &mut Sheet, chart: Chart) -> (Axes, Vec<LegendEntry>) {
        let (language, plot) = (sheet.setting.language(), self.plot);
        let (axes, guide) = (draw_unit_axes(sheet, chart, plot.is_confidence()), Stroke::guide(sheet));
        let chance = plot.all().precision().unwrap_or(0.0);
        let (ends, chance) = match chart {
            Chart::Roc => (DIAGONAL, String::new()),
            _ => ([(0.0, chance), (1.0, chance)], format!(" {}", number::decimal(chance, 3))),
        };
        axes.line(sheet, &ends, guide);
        let stroke = |(at, line): (usize, &CurveLine)| match line.subject {
            _ if at == 0 => Stroke::nth(sheet, 0, 2.4),
            Subject::Class(class) => Stroke::nth(sheet, 1 + class % 10, 1.2),
            _ => Stroke { colour: sheet.setting.theme.ink, width: 1.8, dashes: &[6.0, 3.0] },
        };
        let lines: Vec<_> = plot
            .lines
            .iter()
            .enumerate()
            .map(|(at, line)| (subject_name(line.subject, self.summary, language), line, stroke((at, line))))
            .collect();
        let mut entries = draw_lines(sheet, &axes, chart, &lines);
        entries.push(Swatch::Line(guide).entry(language.chance(), &chance));
        if let Some((point, label)) = self.marked_point(sheet)
            && let Some(place) = chart.place(plot, &point.counts)
        {
            sheet.dot(axes.at(place), 5.5, sheet.setting.theme.marker);
            entries.push(Swatch::Dot(sheet.setting.theme.marker).entry(&label, ""));
        }
        (axes, entries)
    }

    fn draw_threshold(&self, sheet: &mut Sheet, axes: &Axes) -> Option<LegendEntry> {
        let (point, label) = self.marked_point(sheet)?;
        let stroke = Stroke { colour: sheet.setting.theme.marker, width: 1.6, dashes: &[] };
        axes.line(sheet, &[(point.threshold?, axes.y.0), (point.threshold?, axes.y.1)], stroke);
        Some(Swatch::Line(stroke).entry(&label, ""))
    }

    fn draw_by_threshold(&self, sheet: &mut Sheet) -> (Axes, Vec<LegendEntry>) {
        let (language, plot) = (sheet.setting.language(), self.plot);
        let axes =
            Axes::draw(sheet, plot.range(), Axes::UNIT, Chart::ByThreshold.axis_titles(language, plot.is_confidence()));
        let traced = [
            (CutMetric::Precision, 0),
            (CutMetric::Recall, 1),
            (CutMetric::Flagged, 2),
            (CutMetric::F1, 3),
            (CutMetric::Specificity, 5),
        ];
        let mut entries = Vec::new();
        for (metric, pen) in traced {
            if plot.is_confidence() && !CutMetric::OF_ACCEPTED.contains(&metric) {
                continue;
            }
            let stroke = Stroke::nth(sheet, pen, 1.8);
            let point =
                |(threshold, counts): &(f64, Counts)| Some((*threshold, metric.of(plot.subject(), counts).ok()?));
            axes.line(sheet, &plot.profile.iter().filter_map(point).collect::<Vec<_>>(), stroke);
            entries.push(Swatch::Line(stroke).entry(language.cut_metric(metric, plot.is_confidence()), ""));
        }
        entries.extend(self.draw_threshold(sheet, &axes));
        (axes, entries)
    }

    /// Each side's bars are shares of that side, so that a rare class can be seen.
    fn draw_histogram(&self, sheet: &mut Sheet) -> (Axes, Vec<LegendEntry>) {
        let (language, theme, plot) = (sheet.setting.language(), sheet.setting.theme, self.plot);
        let (all, (low, high)) = (plot.all(), plot.range());
        let percent = |weight: f64, total: f64| if total > 0.0 { 100.0 * weight / total } else { 0.0 };
        let bins: Vec<[f64; 2]> = plot
            .histogram(if all.total() < 500.0 { 20 } else { 40 })
            .into_iter()
            .map(|(hits, rest)| [percent(hits, all.tp), percent(rest, all.fp)])
            .collect();
        let tallest = bins.iter().flatten().fold(1.0, |tallest, &bar| bar.max(tallest));
        let titles = Chart::Histogram.axis_titles(language, plot.is_confidence());
        let axes @ Axes { area, .. } = Axes::draw(sheet, (low, high), (0.0, tallest * 1.04), titles);
        let (colours, width) = ([theme.lines[0], mix(theme.muted, theme.paper, 0.5)], area.width / bins.len() as f64);
        for (at, bars) in bins.iter().enumerate() {
            for (side, &bar) in bars.iter().enumerate().filter(|(_, bar)| **bar > 0.0) {
                let left = area.x + (at as f64 + 0.5 - 0.42 * side as f64) * width;
                let top = axes.at((low, bar)).1.min(area.bottom() - 1.5);
                sheet.fill(Rect::new(left, top, width * 0.42, area.bottom() - top), colours[side]);
            }
        }
        let names = language.sides(self.summary, plot);
        let entry = |side: usize, rows| {
            Swatch::Bar(colours[side]).entry(&names[side], &format!(" · n = {}", number::count(rows)))
        };
        let mut entries = vec![entry(0, all.tp), entry(1, all.fp)];
        entries.extend(self.draw_threshold(sheet, &axes));
        (axes, entries)
    }

    fn draw_calibration(&self, sheet: &mut Sheet) -> (Axes, Vec<LegendEntry>) {
        let (language, theme) = (sheet.setting.language(), sheet.setting.theme);
        let counts_y = sheet.y + sheet.setting.small_font().size * 0.4;
        sheet.y += sheet.setting.small_font().size;
        let axes = draw_unit_axes(sheet, Chart::Calibration, self.plot.is_confidence());
        let (guide, stroke) = (Stroke::guide(sheet), Stroke::nth(sheet, 0, 2.0));
        axes.line(sheet, &DIAGONAL, guide);
        let Some(calibration) = &self.plot.calibration else { return (axes, Vec::new()) };
        let filled = calibration.bins.iter().filter(|bin| bin.weight > 0.0);
        let points: Vec<_> = filled.map(|bin| (bin.mean_probability, bin.share_positive)).collect();
        axes.line(sheet, &points, stroke);
        for point in points {
            sheet.dot(axes.at(point), 3.5, stroke.colour);
        }
        let counts: Vec<_> = calibration.bins.iter().map(|bin| number::count(bin.weight.round())).collect();
        let font = sheet.setting.font().scaled(0.78);
        let font = font.scaled((axes.area.width / 11.5 / sheet.widest(&counts, font)).min(1.0));
        sheet.text("n", (axes.area.x - 7.0, counts_y), font, theme.muted, Align::End);
        for (at, count) in counts.into_iter().enumerate() {
            let x = axes.area.x + (at as f64 + 0.5) * axes.area.width / 10.0;
            sheet.text(count, (x, counts_y), font, theme.muted, Align::Middle);
        }
        let error = format!(" {}", metric_text(calibration.expected_error, 3));
        let entries = vec![
            Swatch::Line(stroke).entry(language.calibration_error(), &error),
            Swatch::Line(guide).entry(language.perfectly_calibrated(), ""),
        ];
        (axes, entries)
    }
}

/// Each model's curve of the class in focus; `None` if no model has scores.
pub fn compared_curves(setting: Setting, chart: Chart, models: &[Model]) -> Option<Scene> {
    let (language, mut sheet) = (setting.language(), Sheet::new(setting));
    let (first, subject) = models.iter().find_map(|model| Some((model, model.line.as_ref()?.subject)))?;
    sheet.heading(chart.title(language), &caption(setting, &first.summary, subject));
    let axes = draw_unit_axes(&mut sheet, chart, subject == Subject::Accepted);
    let is_alike = |line: &&CurveLine| discriminant(&line.subject) == discriminant(&subject);
    let lines: Vec<_> = models
        .iter()
        .enumerate()
        .filter_map(|(at, model)| {
            Some((model.name.clone(), model.line.as_ref().filter(is_alike)?, Stroke::nth(&sheet, at, 2.0)))
        })
        .collect();
    let entries = draw_lines(&mut sheet, &axes, chart, &lines);
    legend(&mut sheet, entries);
    Some(sheet.finish())
}
