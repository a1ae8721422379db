//! How strongly a column's name claims to be the truth's or the prediction's.
//!
//! Claims are on the scale of `Pair::weight`, where a shared vocabulary adds 4 and perfect agreement 2.

use super::header::Header;
use super::words::{ASIDE_WORDS, LABEL_WORDS, Word};

/// The name says so outright: `y_true`, `prediction`.
const STATED: f64 = 5.0;
/// `label`, as the truth.
pub const LABEL: f64 = 3.5;
/// `bert`, as the prediction.
pub const MODEL: f64 = 3.0;
/// `diagnosis`, as the truth.
pub const DOMAIN: f64 = 2.0;
/// `bert_label`, as the truth.
pub const FAINT: f64 = 1.0;
/// The name says nothing.
pub const SILENT: f64 = 0.0;
/// `bert`, as the truth.
pub const UNLIKELY: f64 = -1.0;
pub const RULED_OUT: f64 = -9.0;
/// `target` says more than `target_language`.
const COST_OF_UNKNOWN_WORDS: f64 = 0.75;

pub fn to_truth(header: &Header) -> f64 {
    let claim = match () {
        () if header.has(Word::Truth) => STATED,
        () if header.has(Word::Prediction) => RULED_OUT,
        () if header.has(Word::Model) && header.has(Word::Label) => FAINT,
        () if header.has(Word::Model) => UNLIKELY,
        () if header.has(Word::Label) => LABEL,
        () if header.has(Word::Domain) => DOMAIN,
        () if header.any(ASIDE_WORDS) => UNLIKELY - 0.5,
        () => SILENT,
    };
    if claim > SILENT && !header.all_known { claim - COST_OF_UNKNOWN_WORDS } else { claim }
}

pub fn to_prediction(header: &Header) -> f64 {
    match () {
        () if header.has(Word::Truth) => RULED_OUT,
        () if header.has(Word::Prediction) => STATED,
        () if header.has(Word::Model) => MODEL,
        () if header.any(LABEL_WORDS) => SILENT + 0.5,
        () if header.any(ASIDE_WORDS) => RULED_OUT,
        () => SILENT,
    }
}
