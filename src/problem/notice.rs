//! What was assumed or set aside on the way to a result.

use serde::{Deserialize, Serialize};

/// Where a row stands: its line, in one of the files that were dropped together.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub file: u32,
    pub line: u32,
}

/// Something that was assumed or set aside. A clean file gets none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub finding: Finding,
    /// How many rows it concerns; 0 where it concerns the whole file.
    pub rows: usize,
    /// The first of them.
    pub places: Vec<Place>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// `words` are the spellings that were read as missing.
    NoTruth {
        words: Vec<String>,
    },
    NoPrediction {
        words: Vec<String>,
    },
    NoScore,
    CutShort,
    SummaryRows,
    /// Rows between the header and the data, such as units.
    RowsUnderHeader,
    FullSheet,
    /// JSON records hold keys, `key` the first of them, that were not in those from which the columns were taken.
    LateKey {
        key: String,
    },
    UnmatchedIds {
        file: String,
    },
    Merged {
        spelling: String,
        class: String,
        others: usize,
    },
    NearMiss {
        spelling: String,
        class: String,
    },
    Undecodable {
        class: String,
    },
    NegativeTruth {
        class: String,
    },
    RolesAssumed {
        truth: String,
        prediction: String,
    },
    RowsAreTruth,
    /// Each prediction lists the top few classes.
    FirstOfSeveral,
    ScoreOrderAssumed {
        classes: Vec<String>,
    },
    ScoreOrderFromPredictions {
        classes: Vec<String>,
    },
    PredictionsDisagree,
    WorseThanChance,
    NoRowRight,
    /// Only the rows with `value` in column `by`, or from the file of that name, are shown. The others include training rows.
    HeldOut {
        by: Option<usize>,
        value: String,
    },
    Pooled {
        column: usize,
        values: Vec<String>,
    },
}

impl Notice {
    pub const PLACES_SHOWN: usize = 5;

    pub fn new(finding: Finding, rows: usize, places: impl IntoIterator<Item = Place>) -> Self {
        Self { finding, rows, places: places.into_iter().take(Self::PLACES_SHOWN).collect() }
    }
}

impl From<Finding> for Notice {
    fn from(finding: Finding) -> Self {
        Self::new(finding, 0, [])
    }
}
