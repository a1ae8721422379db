//! The planned cells of a run of rows. Any worker can make a block; its owner appends it to the [`Columns`](super::Columns).

use super::span::Span;
use super::spellings::Texts;
use crate::problem::Place;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct BlockText {
    pub texts: Texts,
    #[serde(with = "crate::raw")]
    pub ids: Vec<u16>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Block {
    pub(super) truth: BlockText,
    pub(super) prediction: BlockText,
    pub(super) groups: Vec<BlockText>,
    /// Row by row, with NaN for a missing one.
    #[serde(with = "crate::raw")]
    pub(super) scores: Vec<f64>,
    pub(super) span: Span,
    pub(super) has_gaps: bool,
    #[serde(with = "crate::raw")]
    pub(super) weights: Vec<f64>,
    /// The place of each row that is not on the line after the row before.
    pub(super) jumps: Vec<(u32, Place)>,
}

impl Block {
    pub(super) fn texts(&mut self) -> impl Iterator<Item = &mut BlockText> {
        [&mut self.truth, &mut self.prediction].into_iter().chain(&mut self.groups)
    }

    pub fn rows(&self) -> usize {
        self.truth.ids.len()
    }
}
