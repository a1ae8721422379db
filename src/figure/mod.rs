//! Layout and drawing. Knows nothing of Leptos or files.
//!
//! Each figure is laid out once, as a [`Scene`] in CSS pixels. Painting that scene on a [`Surface`] gives the screen,
//! the PNG and the SVG, so what is saved is what was seen.

mod arrange;
mod axes;
mod card;
mod cell_text;
mod chart;
mod colour;
mod curves;
mod difference;
mod font;
mod grid;
mod heatmap;
mod legend;
mod margins;
mod mark;
mod measure;
mod order;
mod palette;
mod rect;
mod scale;
mod scene;
mod setting;
mod share;
mod sheet;
mod slices;
mod small_matrices;
mod stroke;
mod style;
mod surface;
mod svg;
mod text;
mod theme;

pub use arrange::arrange;
pub use axes::Axes;
pub use card::summary_card;
pub use cell_text::CellText;
pub use chart::{Chart, Pointed};
pub use colour::Colour;
pub use curves::{Curves, compared_curves};
pub use difference::difference;
pub use font::Font;
pub use grid::{Geometry, Window};
pub use heatmap::Heatmap;
pub use margins::Margins;
pub use mark::{Align, Mark, TextMark};
pub use measure::Measure;
pub use order::Order;
pub use palette::Palette;
pub use rect::Rect;
pub use scale::Scale;
pub use scene::Scene;
pub use setting::Setting;
pub use share::Share;
pub use slices::slice_plot;
pub use small_matrices::small_matrices;
pub use style::Style;
pub use surface::{SUBPIXELS, Surface};
pub use svg::to_svg;
pub use theme::Theme;
