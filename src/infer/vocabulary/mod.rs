//! Every word that a guess rests on.

mod class_names;
mod class_words;
mod grades;
mod header;
mod header_words;

pub use class_names::{class_in, denies, distinguishing_parts};
pub use class_words::{
    ANSWER_WORDS, IGNORED, LINKING_WORDS, SUMMARY_WORDS, is_denial, negation_at_end, opposite, outcome, polarity,
    truth_value, yes_or_no,
};
pub use grades::in_rank_order;
pub use header::{Header, is_name, is_output_name, word_spans};
pub use header_words::{LABEL_WORDS, OUTPUT_WORDS, Word};
