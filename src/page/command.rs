//! What the controller needs done, and cannot do without a browser.

use crate::worker::Request;

/// An owner and its helpers. No number is used twice, so a late reply is never taken for a newer team's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TeamId(pub u32);

#[derive(Debug, Clone, PartialEq)]
pub enum Command<F> {
    Start(TeamId),
    Send(TeamId, Box<Request>, Vec<F>),
    /// Its files are loaded, and the owner goes on alone.
    DismissHelpers(TeamId),
    End(TeamId),
    /// Call `Controller::wake` with this number once a slider would have moved again.
    WakeAfterRest(u32),
    /// Save under this name the file that came beside the team's last reply.
    Save(TeamId, String),
    SayNoThresholdMeets,
}
