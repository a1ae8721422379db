//! What the page asks of an owner, and what it hears back.

use crate::analysis::{Aim, Comparison, Intervals, Selection, SliceTable, View};
use crate::export::Context;
use crate::problem::Fault;
use crate::read::Fingerprint;
use crate::session::{Description, Export, Loaded, RowPage, Setback, Viewed};
use crate::settings::Settings;
use serde::{Deserialize, Serialize};

/// Files travel beside the request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Open {
        settings: Settings,
        chinese: bool,
        view: View,
    },
    OpenLink(String),
    /// For settings that need no new load.
    Reinterpret {
        settings: Settings,
        view: View,
    },
    View {
        view: View,
        aim: Option<Aim>,
    },
    Rows {
        selection: Selection,
        page: usize,
    },
    Slices {
        column: usize,
    },
    /// Compares the file's other models, and those in any files sent now or before.
    Compare,
    /// Starts a bootstrap of the rows, or of the groups in a column.
    Resample {
        group: Option<usize>,
    },
    StopResampling,
    Export(Export, Context),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Loaded(Box<Loaded>),
    NotLoaded(Setback, Option<Box<Description>>),
    Viewed(Box<Viewed>),
    Rows(RowPage),
    Slices(SliceTable),
    Comparison(Comparison),
    /// A link's fragment.
    Link(String),
    /// To be saved. In a browser the text travels beside the reply, as a file.
    File {
        name: String,
        text: String,
    },
    TooLargeForLink,
    Failed(Fault),
    Done,
    /// The rest come unasked. This has one for each file that the owner has been sent.
    Fingerprints(Vec<Option<Fingerprint>>),
    Progress(f64),
    Resampling(f64),
    Intervals(Intervals),
}
