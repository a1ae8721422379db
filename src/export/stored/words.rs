//! How each choice is spelt where it is stored. A variant may be renamed, but its word never changes.

use crate::analysis::ScoreKind;
use crate::dataset::{Task, Weighting};
use crate::figure::{CellText, Margins, Order, Palette, Scale, Share};
use crate::locale::Language;
use crate::metrics::{Level, Method, ZeroDivision};
use serde::{Deserialize, Serialize};

/// A stored twin of an enum, with conversions both ways. A variant that has no word does not compile.
macro_rules! stored_enum {
    ($stored:ident for $live:ident { $($variant:ident = $word:literal,)* }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
        pub enum $stored {
            $(#[serde(rename = $word)] $variant,)*
        }

        impl From<$live> for $stored {
            fn from(live: $live) -> Self {
                match live {
                    $($live::$variant => Self::$variant,)*
                }
            }
        }

        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                match stored {
                    $($stored::$variant => Self::$variant,)*
                }
            }
        }
    };
}

stored_enum!(StoredTask for Task {
    Binary = "binary",
    Multiclass = "multiclass",
    Multilabel = "multilabel",
});

stored_enum!(StoredWeighting for Weighting {
    None = "none",
    Counts = "counts",
    SampleWeights = "sample_weights",
});

stored_enum!(StoredScoreKind for ScoreKind {
    None = "none",
    ByClass = "by_class",
    Confidence = "confidence",
});

stored_enum!(StoredLevel for Level {
    Ninety = "90%",
    NinetyFive = "95%",
    NinetyNine = "99%",
});

stored_enum!(StoredMethod for Method {
    Wilson = "wilson",
    Log = "log",
    DeLong = "delong",
    CountBootstrap = "count_bootstrap",
    RowBootstrap = "row_bootstrap",
    GroupBootstrap = "group_bootstrap",
});

stored_enum!(StoredZeroDivision for ZeroDivision {
    Zero = "zero",
    One = "one",
    LeaveOut = "leave_out",
});

stored_enum!(StoredLanguage for Language {
    English = "en",
    Chinese = "zh",
});

stored_enum!(StoredPalette for Palette {
    Blues = "Blues",
    Greens = "Greens",
    Oranges = "Oranges",
    Purples = "Purples",
    Greys = "Greys",
    Viridis = "Viridis",
    Cividis = "Cividis",
});

stored_enum!(StoredShare for Share {
    Count = "count",
    OfTruth = "of_truth",
    OfPrediction = "of_prediction",
    OfAll = "of_all",
});

stored_enum!(StoredScale for Scale {
    Auto = "auto",
    Linear = "linear",
    Log = "log",
    ErrorsOnly = "errors_only",
});

stored_enum!(StoredCellText for CellText {
    Both = "both",
    Count = "count",
    Share = "share",
});

stored_enum!(StoredMargins for Margins {
    Totals = "totals",
    PrecisionRecall = "precision_recall",
    None = "none",
});

stored_enum!(StoredOrder for Order {
    Natural = "natural",
    AsInFile = "as_in_file",
    Support = "support",
    Recall = "recall",
    Clustered = "clustered",
    Typed = "typed",
});
