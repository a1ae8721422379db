//! The browser's end of a worker: files, ports and the loop that serves requests.

mod crew;
mod file;
pub mod wire;

use super::{Reply, Request, Session};
use crate::table::Source;
use crew::Helpers;
use file::FileSource;
use futures_channel::mpsc;
use futures_util::StreamExt;
use js_sys::{Array, Date};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, File, MessageChannel, MessageEvent, MessagePort};
use wire::Envelope;

/// Resampling pauses this often to let a request through.
const WORK_MS: f64 = 3.0;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(number: u32, reply: &Reply) {
    let (message, transfer) = Envelope::new(number, reply, &[]).into_message();
    let _ = scope().post_message_with_transfer(&message, &transfer);
}

/// A helper has one port, to its owner; an owner has one to each helper.
pub fn serve(is_owner: bool, ports: Array) {
    let ports: Vec<MessagePort> = ports.iter().map(JsCast::unchecked_into).collect();
    if is_owner {
        wasm_bindgen_futures::spawn_local(own(Helpers::new(ports)));
    } else {
        ports.into_iter().for_each(crew::help);
    }
}

/// Starts listening at once, and answers in order.
fn own(helpers: Helpers) -> impl Future<Output = ()> {
    // `None` is the worker's note to itself to go on resampling. It queues behind the page's requests.
    let (inbox, mut messages) = mpsc::unbounded::<Option<Envelope>>();
    let listen = |wrap: fn(MessageEvent) -> Option<Envelope>| {
        let inbox = inbox.clone();
        Closure::<dyn Fn(MessageEvent)>::new(move |event| drop(inbox.unbounded_send(wrap(event)))).into_js_value()
    };
    scope().set_onmessage(Some(listen(|event| Some(Envelope::from(event))).unchecked_ref()));
    let reminder = MessageChannel::new().ok();
    reminder.iter().for_each(|channel| channel.port1().set_onmessage(Some(listen(|_| None).unchecked_ref())));
    async move {
        let (mut session, mut is_reminded) = (Session::default(), false);
        while let Some(message) = messages.next().await {
            if let Some((envelope, request)) =
                message.and_then(|envelope| envelope.open::<Request>().map(|request| (envelope, request)))
            {
                let files: Vec<File> = envelope.files();
                let sources = files
                    .iter()
                    .map(|file| {
                        Rc::new(FileSource::new(file.clone(), |share| send(0, &Reply::Progress(share))))
                            as Rc<dyn Source>
                    })
                    .collect();
                send(envelope.number, &session.handle(request, sources, &helpers.on(files)).await);
            } else {
                is_reminded = false;
                let start = Date::now();
                session.work(|| Date::now() - start >= WORK_MS).inspect(|reply| send(0, reply));
            }
            if session.has_work() && !is_reminded {
                is_reminded =
                    reminder.as_ref().is_some_and(|channel| channel.port2().post_message(&JsValue::NULL).is_ok());
            }
        }
    }
}
