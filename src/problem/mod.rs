//! What can stand between a file and its numbers, as typed values. `locale` words them.

mod fault;
mod notice;
mod question;

pub use fault::{Cause, Fault, Foreign, Limit};
pub use notice::{Finding, Notice, Place};
pub use question::{Histogram, Question};

use crate::settings::Answer;

/// Why there is no result yet.
#[derive(Debug, Clone, PartialEq)]
pub enum Obstacle {
    Ask(Box<Question>, Vec<Answer>),
    Refuse(Cause),
}

impl From<Cause> for Obstacle {
    fn from(cause: Cause) -> Self {
        Self::Refuse(cause)
    }
}
