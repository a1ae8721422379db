//! How an interval was arrived at.

use serde::{Deserialize, Serialize};
use strum::EnumIter;

#[derive(Debug, Clone, Copy, PartialEq, EnumIter, Serialize, Deserialize)]
pub enum Method {
    Wilson,
    Log,
    DeLong,
    CountBootstrap,
    RowBootstrap,
    GroupBootstrap,
}
impl Method {
    pub fn is_resampled(self) -> bool {
        match self {
            Self::Wilson | Self::Log | Self::DeLong => false,
            Self::CountBootstrap | Self::RowBootstrap | Self::GroupBootstrap => true,
        }
    }
}
