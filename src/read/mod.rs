//! Bytes to rows of cells. Knows nothing of labels or metrics.
//!
//! A [`File`] is a recognised container, a [`Table`] is the part of it between header and footer,
//! and an [`Input`] is the tables that were dropped together, stacked or joined into one.

mod batch;
mod body;
mod decode;
mod dialect;
mod file;
mod fingerprint;
mod foreign;
mod frame;
mod input;
mod join;
mod json;
mod json_columns;
mod json_fields;
mod json_members;
mod json_shape;
mod json_square;
mod marks;
mod mend;
mod merges;
mod openers;
mod pieces;
mod printed;
mod printed_code;
mod printed_lists;
mod quotes;
mod report;
mod retype;
mod row;
mod sample;
mod sheet_rows;
mod source;
pub mod split;
mod table;
mod workbook;

pub use dialect::Dialect;
pub use dialect::commonest;
pub use file::{File, Format};
pub use fingerprint::Fingerprint;
pub use frame::{Frame, Line, Shape};
pub use input::{Combine, Input};
pub use join::IdForm;
pub use openers::Openers;
pub use pieces::{Checkpoint, PlainText};
pub use row::{Flow, Row, RowBuffer, Rows, RowsSink, Scanned, Sink};
pub use sample::Sample;
pub use source::{MemoryFile, Source, read_start};
pub use table::{Table, Top};
