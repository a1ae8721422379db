//! The cells themselves: an image while they are tiny, then squares, then squares with numbers.

use super::{GAP, Geometry, SMALLEST_TEXT};
use crate::figure::colour::{ink_on, mix};
use crate::figure::sheet::Sheet;
use crate::figure::{Align, Colour, Font, Mark, Rect};

/// Smaller cells are drawn as an image.
const SMALLEST_CELL: f64 = 4.0;
/// Smaller cells than this share a spot of the image, so that a lone error can still be seen.
const SMALLEST_SPOT: f64 = 1.8;
/// Smaller cells have neither borders nor text.
const SMALLEST_LABELLED: f64 = 11.0;

/// What a grid shows.
pub trait GridCells {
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

pub fn draw(sheet: &mut Sheet, geometry: &Geometry, cells: &dyn GridCells) {
    if geometry.side() < SMALLEST_CELL {
        return draw_image(sheet, geometry, cells);
    }
    let colours = draw_squares(sheet, geometry, cells);
    if geometry.side() >= SMALLEST_LABELLED {
        draw_borders(sheet, geometry);
        draw_texts(sheet, geometry, cells, &colours);
    }
}

fn draw_image(sheet: &mut Sheet, Geometry { area, rows, columns }: &Geometry, cells: &dyn GridCells) {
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

/// Gives the colour of each cell that is not empty, row by row.
fn draw_squares(sheet: &mut Sheet, geometry: &Geometry, cells: &dyn GridCells) -> Vec<Option<Colour>> {
    let Geometry { area, rows, columns } = geometry;
    let mut colours = vec![None; rows.len() * columns.len()];
    sheet.fill(*area, cells.empty_colour());
    cells.each(&mut |row, column, value| {
        if let Some(cell) = geometry.cell(row, column) {
            let colour = cells.colour(row, column, value);
            colours[(row - rows.start) * columns.len() + column - columns.start] = Some(colour);
            sheet.fill(cell, colour);
        }
    });
    colours
}

fn draw_borders(sheet: &mut Sheet, geometry: &Geometry) {
    let (side, area, paper) = (geometry.side(), geometry.area, sheet.setting.theme.paper);
    let gap = if side > 45.0 { 2.0 } else { 1.0 };
    for row in 1..geometry.rows.len() {
        sheet.fill(Rect::new(area.x, area.y + row as f64 * side - gap / 2.0, area.width, gap), paper);
    }
    for column in 1..geometry.columns.len() {
        sheet.fill(Rect::new(area.x + column as f64 * side - gap / 2.0, area.y, gap, area.height), paper);
    }
}

struct Writing {
    centre: (f64, f64),
    /// `None` for an empty cell.
    colour: Option<Colour>,
    main: String,
    second: Option<String>,
    tag: Option<&'static str>,
}

fn writings(geometry: &Geometry, cells: &dyn GridCells, colours: &[Option<Colour>]) -> Vec<Writing> {
    let (rows, columns) = (&geometry.rows, &geometry.columns);
    let writing = |(at, &colour): (usize, &Option<Colour>)| {
        let (row, column) = (rows.start + at / columns.len(), columns.start + at % columns.len());
        // In a large grid, zeros would bury the numbers that matter.
        let cell = geometry.cell(row, column).filter(|_| colour.is_some() || columns.len() <= 12)?;
        let (main, second) = cells.text(row, column);
        Some(Writing { centre: cell.centre(), colour, main, second, tag: cells.tag(row, column) })
    };
    colours.iter().enumerate().filter_map(writing).collect()
}

/// All cells have type of one size, which the widest sets.
fn draw_texts(sheet: &mut Sheet, geometry: &Geometry, cells: &dyn GridCells, colours: &[Option<Colour>]) {
    let (side, base, writings) = (geometry.side(), sheet.setting.font(), writings(geometry, cells, colours));
    let largest = base.size * (side / base.size / 5.5).clamp(1.0, 1.6);
    let fitting = |widest: f64| base.size * (side - (side * 0.14).max(2.0)) / widest;
    let widest_main = sheet.widest(writings.iter().map(|each| &each.main), base.bold());
    let widest_second = sheet.widest(writings.iter().filter_map(|each| each.second.as_ref()), base);
    let size = largest.min(side * 0.62).min(fitting(widest_main));
    if size < (SMALLEST_TEXT - 0.5).min(base.size) {
        return;
    }
    let second_size = (size * 0.82).min(fitting(widest_second));
    let has_second = second_size >= (SMALLEST_TEXT + 1.5).min(base.size * 0.8) && side >= (size + second_size) * 1.55;
    for Writing { centre: (x, y), colour, main, second, tag } in writings {
        let ground = colour.unwrap_or(cells.empty_colour());
        let ink = if colour.is_some() { ink_on(ground) } else { mix(ink_on(ground), ground, 0.36) };
        let second = second.filter(|_| has_second && (colour.is_some() || geometry.columns.len() <= 4));
        let rise = if second.is_some() { second_size * 0.64 } else { 0.0 };
        let font = Font { size, bold: colour.is_some() && side > 24.0, ..base };
        sheet.text(main, (x, y - rise), font, ink, Align::Middle);
        if let Some(second) = second {
            sheet.text(second, (x, y + size * 0.64), base.sized(second_size), ink, Align::Middle);
        }
        if let Some(tag) = tag.filter(|_| side > (size + second_size) * 2.6) {
            let corner = (x - side / 2.0 + GAP, y - side / 2.0 + GAP + base.size * 0.4);
            sheet.text(tag, corner, sheet.setting.small_font(), ink, Align::Start);
        }
    }
}
