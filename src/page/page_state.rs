//! All that the page shows, as one value.

use super::{Computed, Decisions, LastStudy, Shared};
use crate::session::{Description, Setback};

#[derive(Clone, Default)]
pub struct PageState {
    pub status: Status,
    /// For the study that is shown. They may be ahead of its results.
    pub decisions: Decisions,
    pub computed: Option<Computed>,
    pub attempt: Option<Shared<Attempt>>,
    /// An earlier study whose settings would fit these files.
    pub offer: Option<Shared<LastStudy>>,
    pub wait: Option<Wait>,
    pub tab: Tab,
    pub slice_column: Option<usize>,
    /// The tab's table was cancelled or refused, and is not asked for again until the user says so.
    pub is_tab_stopped: bool,
    pub link: Option<LinkToShare>,
    /// Counts the changes that were carried out, refused or cancelled. After each, controls show what is in force.
    pub changes_ended: u32,
}

impl PageState {
    /// The column that the user chose to slice by, or else the likeliest.
    pub fn column_to_slice(&self) -> Option<usize> {
        self.slice_column.or_else(|| self.computed.as_ref()?.shown.description.reading.groups.first().copied())
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Status {
    #[default]
    Empty,
    Busy,
    Ready,
    Ask,
    Error,
}

impl Status {
    /// As `<html data-state>` has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Busy => "busy",
            Self::Ready => "ready",
            Self::Ask => "ask",
            Self::Error => "error",
        }
    }
}

/// Files or settings that gave a question or a refusal.
pub struct Attempt {
    pub setback: Setback,
    pub description: Option<Shared<Description>>,
}

impl Attempt {
    pub fn is_question(&self) -> bool {
        matches!(self.setback, Setback::Ask(..))
    }
}

/// Which files a choice is about: results stay on the page while a later drop is refused.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WhichFiles {
    Shown,
    Attempted,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Classes,
    Overall,
    Slices,
    Compare,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Wait {
    /// Counts the user's actions. A wait is as long as the time since the last.
    pub action: u32,
    pub awaited: Awaited,
    /// The share done, where the worker can tell.
    pub share: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Awaited {
    /// With their names.
    Files(String),
    Results,
    Rows,
    Slices,
    Comparison,
    Export,
}

#[derive(Debug, Clone, PartialEq)]
pub enum LinkToShare {
    Fragment(String),
    TooLarge,
}
