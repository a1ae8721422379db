//! Runs the samples through the spare workers while the user looks for a file.
//!
//! Browsers compile WebAssembly only when it is first called, and optimise it only once it has run hot. A loop that is
//! already running stays slow, so without this the first load takes about twice as long as any later one.

use super::browser::{self, WorkerTeam};
use crate::worker::{Reply, Request};
use js_sys::Array;

/// Each sample, and how many copies of it make a file long enough to run hot.
const ROUNDS: [(&str, usize); 3] = [("breast-cancer", 200), ("digit-traits", 100), ("digits", 90)];

pub fn rehearse() {
    rehearse_from(0);
}

/// A real file takes the spare team, and so ends the rehearsal.
fn rehearse_from(round: usize) {
    let Some((&(sample, copies), team)) = ROUNDS.get(round).zip(WorkerTeam::spare()) else { return };
    let parts: Array = std::iter::repeat_n(browser::asset(sample), copies).collect();
    team.listen(move |reply| {
        if let Some(Reply::Loaded(_)) = reply {
            rehearse_from(round + 1);
        }
    });
    let request = Request::Open { settings: Default::default(), chinese: false, view: Default::default() };
    let _ = team.send(&request, &browser::file_of_parts(sample, &parts));
}
