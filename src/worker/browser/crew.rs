//! An owner's helpers, and a helper's own loop.

use super::file::FileSource;
use super::wire::Envelope;
use crate::table::{PlainText, Source};
use crate::worker::{Crew, PieceJob, PieceResult};
use futures_channel::oneshot;
use futures_util::future::{Either, select};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::pin;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, MessageEvent, MessagePort};

/// The owner parses one piece while the browser fetches its next.
const OWN_LANES: usize = 2;
/// A helper has more in hand, since the owner deals out no work while it parses.
const HELPER_LANES: usize = 5;

/// Firefox may never answer a helper's stream of a file that is in memory. The slower synchronous reads do work.
const STALL_MS: i32 = 1000;

thread_local! {
    static STREAMS_STALL: Cell<bool> = const { Cell::new(false) };
}

async fn run(job: PieceJob, file: File) -> Option<PieceResult> {
    let source = Rc::new(FileSource::new(file, |_| {}));
    if !STREAMS_STALL.get() {
        let fetching = pin!(source.fetch(job.piece.start..job.piece.end + PlainText::OVERHANG));
        if let Either::Right(_) = select(fetching, after(STALL_MS)).await {
            STREAMS_STALL.set(true);
        }
    }
    let result = job.run(&(source.clone() as Rc<dyn Source>));
    source.recycle();
    result
}

fn after(milliseconds: i32) -> JsFuture {
    let mut start =
        |resolve, _| drop(super::scope().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds));
    js_sys::Promise::new(&mut start).into()
}

fn post(port: &MessagePort, envelope: Envelope) {
    let (message, transfer) = envelope.into_message();
    let _ = port.post_message_with_transferable(&message, &transfer);
}

fn listen(port: &MessagePort, on_message: impl Fn(Envelope) + 'static) {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| on_message(event.into()));
    port.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

pub fn help(owner: MessagePort) {
    listen(&owner.clone(), move |envelope| {
        let owner = owner.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let result = match envelope.open().zip(envelope.files().pop()) {
                Some((job, file)) => run(job, file).await,
                None => None,
            };
            post(&owner, Envelope::new(envelope.number, &result, &[]));
        });
    });
}

pub struct Helpers {
    ports: Vec<MessagePort>,
    /// By lane.
    awaited: Rc<RefCell<BTreeMap<u32, oneshot::Sender<Envelope>>>>,
}

impl Helpers {
    pub fn new(ports: Vec<MessagePort>) -> Self {
        let helpers = Self { ports, awaited: Rc::default() };
        for port in &helpers.ports {
            let awaited = helpers.awaited.clone();
            listen(port, move |envelope| {
                drop(awaited.borrow_mut().remove(&envelope.number).map(|sender| sender.send(envelope)))
            });
        }
        helpers
    }

    pub fn on(&self, files: Vec<File>) -> impl Crew {
        Team { helpers: self, files }
    }
}

struct Team<'a> {
    helpers: &'a Helpers,
    files: Vec<File>,
}

impl Crew for Team<'_> {
    fn lanes(&self) -> usize {
        self.helpers.ports.len() * HELPER_LANES + OWN_LANES
    }

    fn read(&self, lane: usize, source: &Rc<dyn Source>, job: PieceJob) -> impl Future<Output = Option<PieceResult>> {
        let file = self.files.iter().find(|file| file.name() == source.name()).cloned();
        let ports = &self.helpers.ports;
        let Some(port) = lane.checked_sub(OWN_LANES).and_then(|lane| ports.get(lane % ports.len())) else {
            super::report_progress(job.piece.start as f64 / source.size() as f64);
            return Either::Left(async move { run(job, file?).await });
        };
        let (sender, receiver) = oneshot::channel();
        self.helpers.awaited.borrow_mut().insert(lane as u32, sender);
        post(port, Envelope::new(lane as u32, &job, file.as_slice()));
        Either::Right(async move { receiver.await.ok()?.open::<Option<PieceResult>>()? })
    }
}
