//! The planned cells of a run of rows. Any worker can make a block; its owner appends it to the [`Columns`](super::Columns).

use super::span::Span;
use super::spellings::Texts;
use crate::problem::Place;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct BlockText {
    pub texts: Texts,
    #[serde(with = "raw")]
    pub ids: Vec<u16>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Block {
    pub(super) truth: BlockText,
    pub(super) prediction: BlockText,
    pub(super) split: BlockText,
    /// Row by row. A row that lacks one of its scores has NaN for all.
    #[serde(with = "raw")]
    pub(super) scores: Vec<f64>,
    pub(super) span: Span,
    pub(super) has_gaps: bool,
    #[serde(with = "raw")]
    pub(super) weights: Vec<f64>,
    /// The place of each row that is not on the line after the row before.
    pub(super) jumps: Vec<(u32, Place)>,
}

impl Block {
    pub fn rows(&self) -> usize {
        self.truth.ids.len()
    }
}

/// Sends a vector of numbers as its bytes, not one number at a time.
pub(super) mod raw {
    use bytemuck::Pod;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(values))
    }

    pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        <&[u8]>::deserialize(deserializer).map(bytemuck::pod_collect_to_vec)
    }
}
