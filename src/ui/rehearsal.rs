//! Runs the samples through the spare workers and an unseen copy of the results while the user looks for a file.
//!
//! Browsers compile WebAssembly only when it is first called, and optimise it only once it has run hot. A loop that is
//! already running stays slow, so without this the first load takes about twice as long as any later one.

use super::browser::{self, Team};
use super::state::App;
use crate::session::Loaded;
use crate::worker::{Reply, Request};
use js_sys::Array;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use wasm_bindgen::JsCast;

/// Each sample, and how many copies of it make a file long enough to run hot.
const ROUNDS: [(&str, usize); 3] = [("breast-cancer", 200), ("digit-traits", 100), ("digits", 90)];

pub fn rehearse() {
    spawn_local(async {
        for (sample, copies) in ROUNDS {
            let parts: Array = std::iter::repeat_n(browser::asset(sample), copies).collect();
            let files = browser::file_of_parts(sample, &parts);
            let request = Request::Open { settings: Default::default(), chinese: false, view: Default::default() };
            // A real file takes the spare team, and so ends the rehearsal.
            let Some(reply) = Team::ask_spare(&request, &files) else { return };
            if let Some(Reply::Loaded(loaded)) = reply.await {
                spawn_local(async { draw_unseen(*loaded).await.unwrap_or_default() });
            }
        }
    });
}

/// It is there for a few microtasks, which no frame sees.
async fn draw_unseen(loaded: Loaded) -> Option<()> {
    let stage = document().create_element("div").ok()?;
    document().body()?.append_child(&stage).ok()?;
    let mounted = leptos::mount::mount_to(stage.clone().unchecked_into(), move || {
        let app = App::new();
        app.show(loaded);
        super::results(app)
    });
    for _ in 0..3 {
        tick().await;
    }
    drop(mounted);
    stage.remove();
    Some(())
}
