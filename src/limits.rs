//! The stated limits. docs/files.md lists them for users.

pub const CLASSES: usize = 10_000;
pub const COLUMNS: usize = 20_000;
pub const ROW_BYTES: usize = 16 << 20;
pub const ROWS: usize = 100_000_000;
/// Rows × scores per row. A score is held twice, as read and sorted, within WebAssembly's 4 GB.
pub const SCORES: usize = 150_000_000;
/// Multilabel: the distinct pairs of a label that is missed and one that is wrongly predicted in the same row.
pub const LABEL_PAIRS: usize = 10_000_000;
/// Text that is streamed, once unpacked.
pub const TEXT_BYTES: u64 = 16 << 30;
/// A workbook once unpacked, and a file that is held in memory for a join.
pub const HELD_BYTES: u64 = 1 << 30;
/// Printed lists, which are read whole.
pub const PRINTED_BYTES: u64 = 64 << 20;
pub const SLICES: usize = 200;
pub const MODELS: usize = 8;
/// Longer links are cut short by chat programs and mail.
pub const LINK_CHARS: usize = 16_000;
pub const LINK_UNPACKED_BYTES: u64 = 1 << 20;
