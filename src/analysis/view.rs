//! What the user is looking at. Changing any of it needs no pass over the file.

use super::{Focus, Thresholds};
use crate::metrics::{Level, Options};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// `None` leaves the choice to the analysis.
    pub focus: Option<Focus>,
    pub thresholds: Thresholds,
    pub options: Options,
    pub level: Level,
    /// Losses, micro averages of areas and calibration each take a pass over the rows, and wait until they are shown.
    pub wants_details: bool,
    pub wants_calibration: bool,
}
