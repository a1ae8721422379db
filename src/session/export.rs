//! What a session can write.

use crate::analysis::Selection;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Export {
    Json,
    Link,
    CurveCsv,
    RowsCsv(Selection),
}

impl Export {
    pub fn file_name(self, stem: &str) -> String {
        let ending = match self {
            Self::Json | Self::Link => ".json",
            Self::CurveCsv => "-curve.csv",
            Self::RowsCsv(_) => "-rows.csv",
        };
        format!("{stem}{ending}")
    }
}
