//! The browser's end of a worker: files, ports and the loop that serves requests.

mod crew;
pub mod download;
mod file;
mod helper;
mod stream;
pub mod wire;

use super::{Reply, Request, respond};
use crate::read::Fingerprint;
use crate::session::Session;
use crew::Team;
use futures_channel::mpsc;
use futures_util::StreamExt;
use js_sys::{Array, Date, Function};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, MessagePort};
use wire::Envelope;

/// Resampling pauses this often to let a request through.
const WORK_MS: f64 = 12.0;
/// After a request it waits this long, for the page to draw the reply and the slider to move again.
const REST_MS: i32 = 70;
const PROGRESS_MS: f64 = 150.0;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(number: u32, mut reply: Reply) {
    let file = match &mut reply {
        Reply::File { name, text } => download::text_file(name, &std::mem::take(text)),
        _ => None,
    };
    let (message, transfer) = Envelope::new(number, &reply, file.as_slice()).into_message();
    let _ = scope().post_message_with_transfer(&message, &transfer);
}

thread_local! {
    static LAST_PROGRESS_MS: Cell<f64> = const { Cell::new(0.0) };
}

/// Each report makes the page draw a frame, so they are few.
fn report_progress(share: f64) {
    if Date::now() - LAST_PROGRESS_MS.get() > PROGRESS_MS {
        LAST_PROGRESS_MS.set(Date::now());
        send(0, Reply::Progress(share));
    }
}

/// A helper has one port, to its owner; an owner has one to each helper.
pub fn serve(is_owner: bool, ports: Array) {
    let ports: Vec<MessagePort> = ports.iter().map(JsCast::unchecked_into).collect();
    if is_owner {
        wasm_bindgen_futures::spawn_local(own(Team::new(ports)));
    } else {
        ports.into_iter().map(helper::help).for_each(wasm_bindgen_futures::spawn_local);
    }
}

/// Starts listening at once, and answers in order.
fn own(mut team: Team) -> impl Future<Output = ()> {
    // `None` is the worker's note to itself to go on resampling. It queues behind the page's requests.
    let (inbox, mut messages) = mpsc::unbounded::<Option<Envelope>>();
    let listen = |wrap: fn(MessageEvent) -> Option<Envelope>| -> Function {
        let inbox = inbox.clone();
        Closure::<dyn Fn(MessageEvent)>::new(move |event| drop(inbox.unbounded_send(wrap(event))))
            .into_js_value()
            .unchecked_into()
    };
    scope().set_onmessage(Some(&listen(|event| Some(event.into()))));
    let remind = listen(|_| None);
    async move {
        let (mut session, mut timer) = (Session::default(), None);
        while let Some(message) = messages.next().await {
            let rest = if let Some(envelope) = message {
                let Some((request, known)) = envelope.open::<(Request, Vec<Option<Fingerprint>>)>() else { continue };
                team.has_helpers = matches!(request, Request::Open { .. });
                let sources =
                    envelope.files().into_iter().zip(known).map(|(file, known)| team.source(file, known)).collect();
                send(envelope.number, respond(&mut session, request, sources, &team).await);
                // After the reply, so that no result waits for a fingerprint.
                let before = team.fingerprints();
                team.put_files_aside();
                if team.fingerprints() != before {
                    send(0, Reply::Fingerprints(team.fingerprints()));
                }
                REST_MS
            } else {
                let start = Date::now();
                session.work(|| Date::now() - start >= WORK_MS).into_iter().for_each(|work| send(0, work.into()));
                0
            };
            timer.take().into_iter().for_each(|timer| scope().clear_timeout_with_handle(timer));
            if session.has_work() {
                timer = scope().set_timeout_with_callback_and_timeout_and_arguments_0(&remind, rest).ok();
            }
        }
    }
}
