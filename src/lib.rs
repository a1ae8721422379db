//! Diagonal: from a file of predictions to a confusion matrix, a report and curves. docs/architecture.md is the map.
//!
//! ```text
//! Files ─read─▶ Tables ─infer─▶ Reading ─dataset─▶ Dataset ─analysis─▶ Summary ─figure, export─▶ canvas, SVG, text
//! ```

pub mod analysis;
pub mod cell;
pub mod dataset;
pub mod escape;
pub mod export;
pub mod figure;
pub mod infer;
pub mod limits;
pub mod locale;
pub mod metrics;
pub mod number;
pub mod page;
pub mod problem;
mod raw;
pub mod read;
pub mod session;
pub mod settings;
#[cfg(target_arch = "wasm32")]
pub mod ui;
mod unicode;
pub mod worker;
