//! Diagonal: from a file of predictions to a confusion matrix, a report and curves. docs/architecture.md is the map.
//!
//! ```text
//! File ──table──▶ first rows ──detect──▶ Plan
//! File + Plan ──dataset──▶ Dataset ──analysis, metrics──▶ Summary ──figure, export──▶ canvas, SVG, text
//! ```

pub mod analysis;
pub mod dataset;
pub mod detect;
pub mod escape;
pub mod export;
pub mod figure;
pub mod limits;
pub mod locale;
pub mod metrics;
pub mod number;
pub mod problem;
mod raw;
pub mod sorting;
pub mod spelling;
pub mod table;
#[cfg(target_arch = "wasm32")]
pub mod ui;
mod unicode;
pub mod worker;
