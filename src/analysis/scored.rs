//! One class against the rest, or right answers against wrong ones.

use crate::metrics::{Curve, Ranked};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Scored {
    pub ranked: Ranked,
    pub curve: Curve,
}
impl From<Ranked> for Scored {
    fn from(ranked: Ranked) -> Self {
        Self { curve: Curve::of(&ranked), ranked }
    }
}
