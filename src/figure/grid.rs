//! A grid of coloured cells whose labels always fit: the frame of every heatmap.

use super::colour::{ink_on, mix};
use super::sheet::{PADDING, Sheet};
use super::text::{shorten, wrap_evenly};
use super::{Align, Colour, Font, Mark, Rect};
use std::f64::consts::FRAC_1_SQRT_2;
use std::ops::Range;

const SMALLEST_TEXT: f64 = 7.0;
/// Smaller cells are drawn as an image.
const SMALLEST_CELL: f64 = 4.0;
/// Smaller cells than this share a spot of the image, so that a lone error can still be seen.
const SMALLEST_SPOT: f64 = 1.8;
const GAP: f64 = 7.0;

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
        is_shown.then(|| {
            Rect::new(
                self.area.x + (column - self.columns.start) as f64 * side,
                self.area.y + (row - self.rows.start) as f64 * side,
                side,
                side,
            )
        })
    }

    pub fn cell_at(&self, (x, y): (f64, f64)) -> Option<(usize, usize)> {
        let index = |offset: f64, range: &Range<usize>| {
            (offset >= 0.0).then(|| range.start + (offset / self.side()) as usize).filter(|index| range.contains(index))
        };
        index(y - self.area.y, &self.rows).zip(index(x - self.area.x, &self.columns))
    }
}

/// What a grid shows.
pub trait Cells {
    /// Visits the cells that are not empty, each with how much it stands out. Where cells share a pixel, the most wins.
    fn each(&self, visit: &mut dyn FnMut(usize, usize, f64));
    fn colour(&self, row: usize, column: usize, value: f64) -> Colour;
    fn empty_colour(&self) -> Colour;
    /// A cell's main text and a second line.
    fn text(&self, row: usize, column: usize) -> (String, Option<String>);
    fn tag(&self, _row: usize, _column: usize) -> Option<&'static str> {
        None
    }
}

pub struct ColourBar {
    /// From the bottom up.
    pub colours: Vec<Colour>,
    /// Places in 0..1, rising.
    pub ticks: Vec<(f64, String)>,
}

/// Values to the right of the rows and above the columns, and their names.
pub struct MarginValues {
    pub titles: [String; 2],
    pub rows: Vec<String>,
    pub columns: Vec<String>,
}

pub struct Grid<'a> {
    pub row_labels: Vec<&'a str>,
    pub column_labels: Vec<&'a str>,
    pub titles: [&'a str; 2],
    pub window: Option<Window>,
    pub margins: Option<MarginValues>,
    pub bar: Option<ColourBar>,
}

impl Grid<'_> {
    pub fn draw(&self, sheet: &mut Sheet, cells: &dyn Cells) -> Geometry {
        let in_view = |start: fn(&Window) -> usize, count: usize| {
            self.window.map_or(0..count, |window| {
                let size = window.size.clamp(1, count);
                let start = start(&window).min(count - size);
                start..start + size
            })
        };
        let (rows, columns) = (
            in_view(|window| window.row, self.row_labels.len()),
            in_view(|window| window.column, self.column_labels.len()),
        );
        let (font, small, theme) = (sheet.setting.font(), sheet.setting.small_font(), sheet.setting.theme);
        let across = columns.len() as f64;
        let bar_width = self
            .bar
            .as_ref()
            .map_or(0.0, |bar| font.size * 2.0 + 4.0 + sheet.widest(bar.ticks.iter().map(|(_, text)| text), small));
        let room = sheet.setting.width - 2.0 * PADDING - font.line_height() - 2.0 * GAP - bar_width;

        // Label size and cell size depend on each other; two rounds settle them.
        let (mut side, mut labels, mut margins) = (room * 0.85 / across, RowLabels::default(), None);
        for _ in 0..2 {
            labels = RowLabels::fit(sheet, &self.row_labels[rows.clone()], side, room * 0.34);
            margins = self.margins.as_ref().and_then(|values| values.fit(sheet, &rows, &columns, side * 0.92));
            let taken = labels.width + margins.map_or(0.0, |(_, width)| width);
            side = ((room - taken) / across.max(rows.len() as f64)).clamp(0.001, font.size * 15.0);
        }
        labels = RowLabels::fit(sheet, &self.row_labels[rows.clone()], side, labels.width + 0.5);
        margins = margins.and_then(|(_, width)| {
            self.margins.as_ref()?.fit(sheet, &rows, &columns, side).map(|(font, _)| (font, width))
        });
        let margin_width = margins.map_or(0.0, |(_, width)| width);
        let left = PADDING + (room - labels.width - margin_width - side * across) / 2.0;
        sheet.y += margins.map_or(small.size / 2.0, |(font, _)| font.line_height() + 3.0);
        let area = Rect::new(
            left + font.line_height() + labels.width + 2.0 * GAP,
            sheet.y,
            side * across,
            side * rows.len() as f64,
        );
        let geometry = Geometry { area, rows, columns };

        if side < SMALLEST_CELL {
            draw_image(sheet, &geometry, cells)
        } else {
            draw_cells(sheet, &geometry, cells)
        }
        for (at, lines) in labels.lines {
            sheet.lines(
                lines,
                (area.x - GAP, area.y + (at as f64 + 0.5) * side),
                labels.font.unwrap_or(font),
                theme.ink,
                Align::End,
            );
        }
        if let Some((values, (font, width))) = self.margins.as_ref().zip(margins) {
            values.draw(sheet, &geometry, font, width, area.x - left);
        }
        if let Some(bar) = &self.bar {
            bar.draw(sheet, Rect::new(area.right() + margin_width + font.size, area.y, font.size * 0.9, area.height));
        }
        sheet.y = area.bottom() + GAP;
        draw_column_labels(sheet, &self.column_labels[geometry.columns.clone()], area);
        sheet.axis_titles(area, left, self.titles);
        geometry
    }
}

/// The font for labels that are `side` apart, and how many to skip if even the smallest would touch.
fn label_font(sheet: &Sheet, side: f64) -> (Font, usize) {
    let font = sheet.setting.font();
    if side >= SMALLEST_TEXT.min(font.size) * 1.2 {
        return (font.sized(font.size.min(side / 1.2)), 1);
    }
    let font = font.scaled(0.78);
    let needed = font.size * 1.5 / side;
    let round =
        (0..5).flat_map(|power| [1, 2, 5].map(|step| step * 10usize.pow(power))).find(|&step| step as f64 >= needed);
    (font, round.unwrap_or(usize::MAX))
}

#[derive(Default)]
struct RowLabels {
    font: Option<Font>,
    lines: Vec<(usize, Vec<String>)>,
    width: f64,
}

impl RowLabels {
    fn fit(sheet: &Sheet, labels: &[&str], side: f64, room: f64) -> Self {
        let (full, step) = label_font(sheet, side);
        let wrapped = |font: Font| {
            let most = ((side / font.line_height()) as usize).clamp(1, 4);
            let wrap = |(at, label): (usize, &&str)| (at, wrap_evenly(label, room, most, font, sheet.setting.measure));
            (font, labels.iter().enumerate().step_by(step).map(wrap).collect::<Vec<_>>())
        };
        // Slightly smaller type is better than a shortened name.
        let (font, lines) = Some(wrapped(full))
            .filter(|(_, lines)| lines.iter().all(|(_, (_, is_whole))| *is_whole))
            .unwrap_or_else(|| wrapped(full.sized(full.size.min(sheet.setting.small_font().size))));
        let lines: Vec<(usize, Vec<String>)> = lines.into_iter().map(|(at, (lines, _))| (at, lines)).collect();
        Self { font: Some(font), width: sheet.widest(lines.iter().flat_map(|(_, lines)| lines), font), lines }
    }
}

/// Level if they fit, wrapped if need be; else slanted; else upright.
fn draw_column_labels(sheet: &mut Sheet, labels: &[&str], area: Rect) {
    let (side, measure, ink) = (area.width / labels.len() as f64, sheet.setting.measure, sheet.setting.theme.ink);
    let (font, step) = label_font(sheet, side);
    let shown =
        || labels.iter().enumerate().step_by(step).map(|(at, label)| (area.x + (at as f64 + 0.5) * side, *label));
    for font in [font, font.sized(font.size.min(sheet.setting.small_font().size))] {
        let room = side * step as f64 - font.size * 0.45;
        let wrap = |(x, label)| {
            Some(wrap_evenly(label, room, if room > font.size * 3.5 { 3 } else { 1 }, font, measure))
                .filter(|(_, is_whole)| *is_whole)
                .map(|(lines, _)| (x, lines))
        };
        if let Some(wrapped) = shown().map(wrap).collect::<Option<Vec<_>>>() {
            let height = |lines: &Vec<String>| lines.len() as f64 * font.line_height();
            let tallest = wrapped.iter().map(|(_, lines)| height(lines)).fold(0.0, f64::max);
            wrapped.into_iter().for_each(|(x, lines)| {
                sheet.lines(lines.clone(), (x, sheet.y - 1.0 + height(&lines) / 2.0), font, ink, Align::Middle)
            });
            sheet.y += tallest;
            return;
        }
    }
    let font = font.sized(font.size.min(sheet.setting.small_font().size));
    let is_short = |label: &str| measure.width(label, font) <= side * step as f64 - font.size * 0.3;
    // One long name, such as "(none)", does not turn a row of numbers.
    let keeps_level = shown().filter(|(_, label)| !is_short(label)).count() * 8 <= shown().count();
    let is_slanted = side * step as f64 >= font.size * 1.8 && !keeps_level;
    let (turn, sine, cosine) = if is_slanted { (45.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2) } else { (90.0, 1.0, 0.0) };
    let mut longest = font.line_height();
    for (x, label) in shown() {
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

impl MarginValues {
    /// Their font and the width at the right; `None` if they have no room.
    fn fit(&self, sheet: &Sheet, rows: &Range<usize>, columns: &Range<usize>, side: f64) -> Option<(Font, f64)> {
        let small = sheet.setting.small_font();
        if side < SMALLEST_TEXT * 1.3 {
            return None;
        }
        let font = small.sized(
            small
                .size
                .min(side / 1.3)
                .min(small.size * (side - 3.0) / sheet.widest(&self.columns[columns.clone()], small).max(1.0)),
        );
        (font.size >= SMALLEST_TEXT.min(small.size))
            .then(|| (font, sheet.widest(self.rows[rows.clone()].iter().chain([&self.titles[0]]), font) + GAP))
    }

    fn draw(&self, sheet: &mut Sheet, geometry: &Geometry, font: Font, width: f64, room_at_left: f64) {
        let (area, side, muted) = (geometry.area, geometry.side(), sheet.setting.theme.muted);
        let (right, above) = (area.right() + width, area.y - font.line_height() / 2.0 - 3.0);
        sheet.text(&self.titles[0], (right, above), font, muted, Align::End);
        if self.titles[0] != self.titles[1] {
            sheet.text(
                shorten(&self.titles[1], room_at_left, font, sheet.setting.measure),
                (area.x - GAP, above),
                font,
                muted,
                Align::End,
            );
        }
        for (at, value) in self.rows[geometry.rows.clone()].iter().enumerate() {
            sheet.text(value, (right, area.y + (at as f64 + 0.5) * side), font, muted, Align::End);
        }
        for (at, value) in self.columns[geometry.columns.clone()].iter().enumerate() {
            sheet.text(value, (area.x + (at as f64 + 0.5) * side, above), font, muted, Align::Middle);
        }
    }
}

impl ColourBar {
    pub const STEPS: usize = 128;

    fn draw(&self, sheet: &mut Sheet, area: Rect) {
        let pixels = self.colours.iter().rev().flat_map(|&(red, green, blue)| [red, green, blue, 255]).collect();
        sheet.scene.marks.push(Mark::Image { area, columns: 1, pixels });
        let (font, muted, mut last) = (sheet.setting.small_font(), sheet.setting.theme.muted, f64::MIN);
        for (place, text) in self.ticks.iter().rev() {
            let y = area.bottom() - place * area.height;
            if y - last >= font.line_height() * 1.1 {
                sheet.text(text, (area.right() + 5.0, y), font, muted, Align::Start);
                last = y;
            }
        }
    }
}

fn draw_image(sheet: &mut Sheet, Geometry { area, rows, columns }: &Geometry, cells: &dyn Cells) {
    let pooled = (SMALLEST_SPOT * columns.len() as f64 / area.width).ceil().max(1.0) as usize;
    let (width, height) = (columns.len().div_ceil(pooled), rows.len().div_ceil(pooled));
    let (red, green, blue) = cells.empty_colour();
    let (mut pixels, mut shown) = ([red, green, blue, 255].repeat(width * height), vec![0.0f32; width * height]);
    cells.each(&mut |row, column, value| {
        if rows.contains(&row) && columns.contains(&column) {
            let at =
                (row - rows.start) * height / rows.len() * width + (column - columns.start) * width / columns.len();
            if value.abs() as f32 > shown[at] {
                let (red, green, blue) = cells.colour(row, column, value);
                pixels[at * 4..at * 4 + 3].copy_from_slice(&[red, green, blue]);
                shown[at] = value.abs() as f32;
            }
        }
    });
    sheet.scene.marks.push(Mark::Image { area: *area, columns: width, pixels });
}

fn draw_cells(sheet: &mut Sheet, geometry: &Geometry, cells: &dyn Cells) {
    let (side, Geometry { area, rows, columns }) = (geometry.side(), geometry);
    let mut colours = vec![None; rows.len() * columns.len()];
    sheet.fill(*area, cells.empty_colour());
    cells.each(&mut |row, column, value| {
        if let Some(cell) = geometry.cell(row, column) {
            let colour = cells.colour(row, column, value);
            colours[(row - rows.start) * columns.len() + column - columns.start] = Some(colour);
            sheet.fill(cell, colour);
        }
    });
    if side < 11.0 {
        return;
    }
    let (paper, gap) = (sheet.setting.theme.paper, if side > 45.0 { 2.0 } else { 1.0 });
    (1..rows.len())
        .for_each(|at| sheet.fill(Rect::new(area.x, area.y + at as f64 * side - gap / 2.0, area.width, gap), paper));
    (1..columns.len())
        .for_each(|at| sheet.fill(Rect::new(area.x + at as f64 * side - gap / 2.0, area.y, gap, area.height), paper));

    // In a large grid, zeros would bury the numbers that matter.
    let all = rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column))).zip(colours);
    let texts: Vec<_> = all
        .filter(|(_, colour)| colour.is_some() || columns.len() <= 12)
        .map(|((row, column), colour)| (row, column, colour, cells.text(row, column)))
        .collect();
    let base = sheet.setting.font();
    let largest = base.size * (side / base.size / 5.5).clamp(1.0, 1.6);
    let fitting = |widest: f64| base.size * (side - (side * 0.14).max(2.0)) / widest;
    let size =
        largest.min(side * 0.62).min(fitting(sheet.widest(texts.iter().map(|(.., (main, _))| main), base.bold())));
    let second_size =
        (size * 0.82).min(fitting(sheet.widest(texts.iter().filter_map(|(.., (_, second))| second.as_ref()), base)));
    let has_second = second_size >= (SMALLEST_TEXT + 1.5).min(base.size * 0.8) && side >= (size + second_size) * 1.55;
    for (row, column, colour, (main, second)) in
        texts.into_iter().filter(|_| size >= (SMALLEST_TEXT - 0.5).min(base.size))
    {
        let Some((x, y)) = geometry.cell(row, column).map(|cell| cell.centre()) else { continue };
        let ground = colour.unwrap_or(cells.empty_colour());
        let ink = if colour.is_some() { ink_on(ground) } else { mix(ink_on(ground), ground, 0.36) };
        let second = second.filter(|_| has_second && (colour.is_some() || columns.len() <= 4));
        let rise = if second.is_some() { second_size * 0.64 } else { 0.0 };
        sheet.text(
            main,
            (x, y - rise),
            Font { size, bold: colour.is_some() && side > 24.0, ..base },
            ink,
            Align::Middle,
        );
        second
            .into_iter()
            .for_each(|second| sheet.text(second, (x, y + size * 0.64), base.sized(second_size), ink, Align::Middle));
        if let Some(tag) = cells.tag(row, column).filter(|_| side > (size + second_size) * 2.6) {
            sheet.text(
                tag,
                (x - side / 2.0 + GAP, y - side / 2.0 + GAP + base.size * 0.4),
                sheet.setting.small_font(),
                ink,
                Align::Start,
            );
        }
    }
}
