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
    /// Multilabel: a cell that is neither yes nor no stands for a label that is not predicted.
    LabelUnanswered,
    /// The rows have a prediction of their own.
    NoScore,
    /// The scores are all there is.
    NoScoreToPredictFrom {
        is_multilabel: bool,
    },
    /// The rows score exactly `natural`, and `cut` is the threshold that makes them negative.
    TiesAreNegative {
        natural: f64,
        cut: f64,
    },
    /// The scores are nearly, but not quite, probabilities.
    CutAtHalf,
    CutShort,
    SummaryRows,
    /// Rows between the header and the data, such as units.
    RowsUnderHeader,
    RowsBesideMatrix,
    FullSheet,
    /// JSON records hold keys, `key` the first of them, that were not in those from which the columns were taken.
    LateKey {
        key: String,
    },
    OtherSheets {
        shown: String,
        others: Vec<String>,
    },
    /// Rows of `file` that no true label belongs to.
    UnmatchedIds {
        file: String,
    },
    /// True labels that `file` has no row for.
    Unpaired {
        file: String,
        is_kept: bool,
    },
    /// True labels that take a row of `file` which an earlier one has taken.
    RepeatedIds {
        file: String,
    },
    AtChanceByRowOrder,
    Merged {
        spelling: String,
        class: String,
        others: usize,
    },
    NearMiss {
        spelling: String,
        class: String,
    },
    /// Each predicted class, and the true one that it was taken for.
    Paired {
        pairs: Vec<(String, String)>,
    },
    Undecodable {
        class: String,
    },
    /// Here and below, columns go by their number.
    RolesAssumed {
        truth: Vec<usize>,
        prediction: Vec<usize>,
    },
    OtherModels {
        shown: Vec<usize>,
        others: usize,
    },
    UnusedLabels {
        columns: Vec<usize>,
    },
    UnusedScores {
        columns: Vec<usize>,
    },
    UnusedAmount {
        column: usize,
    },
    UnusedTraining {
        columns: Vec<usize>,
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
    /// Only the rows of one model are shown.
    OneOfModels {
        column: usize,
        value: String,
    },
    /// The user has asked for training and held-out rows together.
    Pooled {
        values: Vec<String>,
    },
}

impl Notice {
    pub const PLACES_SHOWN: usize = 5;

    pub fn new(finding: Finding, rows: usize, places: impl IntoIterator<Item = Place>) -> Self {
        Self { finding, rows, places: places.into_iter().take(Self::PLACES_SHOWN).collect() }
    }

    /// One more row that it concerns.
    pub fn add(&mut self, place: Place) {
        self.rows += 1;
        self.places.extend((self.rows <= Self::PLACES_SHOWN).then_some(place));
    }
}

impl From<Finding> for Notice {
    fn from(finding: Finding) -> Self {
        Self::new(finding, 0, [])
    }
}
