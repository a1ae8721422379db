//! Layout and drawing. Knows nothing of Leptos or files.
//!
//! Each figure is laid out once, as a [`Scene`] in CSS pixels. Painting that scene on a [`Surface`] gives the screen,
//! the PNG and the SVG, so what is saved is what was seen.

mod axes;
mod card;
mod colour;
mod curves;
mod difference;
mod grid;
mod heatmap;
mod legend;
mod order;
mod scene;
mod sheet;
mod slices;
mod small_matrices;
mod style;
mod surface;
mod svg;
mod text;

pub use axes::Axes;
pub use card::{headline, summary_card};
pub use colour::{Colour, Palette, Theme};
pub use curves::{Chart, Curves, compared_curves};
pub use difference::difference;
pub use grid::{Geometry, Window};
pub use heatmap::Heatmap;
pub use order::arrange;
pub use scene::{Align, Font, Mark, Rect, Scene, Text};
pub use sheet::Setting;
pub use slices::slice_plot;
pub use small_matrices::small_matrices;
pub use style::{CellText, Margins, Order, Scale, Share, Style};
pub use surface::{SUBPIXELS, Surface};
pub use svg::to_svg;
pub use text::Measure;
