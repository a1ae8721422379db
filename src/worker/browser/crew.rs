//! An owner's helpers, and a helper's own loop.

use super::file::FileSource;
use super::wire::{Envelope, IN_MEMORY};
use crate::table::{PlainText, Source};
use crate::worker::{Crew, PieceJob, PieceResult};
use futures_channel::oneshot;
use futures_util::future::{Either, select};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, MessageEvent, MessagePort};

/// The owner parses one piece while the browser fetches its next.
const OWN_LANES: usize = 2;
/// A helper has more in hand, since the owner deals out no work while it parses.
const HELPER_LANES: usize = 5;

/// A helper that is silent this long is given up on, and the owner reads on alone.
const PATIENCE_MS: i32 = 4000;

async fn run(job: PieceJob, file: File) -> Option<PieceResult> {
    let source = Rc::new(FileSource::new(file, |_| {}));
    let _ = source.fetch(job.piece.start..job.piece.end + PlainText::OVERHANG).await;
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
    last_number: Cell<u32>,
    awaited: Rc<RefCell<BTreeMap<u32, oneshot::Sender<Envelope>>>>,
}

impl Helpers {
    pub fn new(ports: Vec<MessagePort>) -> Self {
        let helpers = Self { ports, last_number: Cell::new(0), awaited: Rc::default() };
        for port in &helpers.ports {
            let awaited = helpers.awaited.clone();
            listen(port, move |envelope| {
                drop(awaited.borrow_mut().remove(&envelope.number).map(|sender| sender.send(envelope)))
            });
        }
        helpers
    }

    pub fn on(&self, files: Vec<File>) -> impl Crew {
        let ports = if files.iter().any(|file| file.type_() == IN_MEMORY) { &[] } else { &self.ports[..] };
        Team { helpers: self, ports, files }
    }
}

struct Team<'a> {
    helpers: &'a Helpers,
    /// Those that may be used for these files.
    ports: &'a [MessagePort],
    files: Vec<File>,
}

impl Crew for Team<'_> {
    fn lanes(&self) -> usize {
        self.ports.len() * HELPER_LANES + OWN_LANES
    }

    fn read(&self, lane: usize, source: &Rc<dyn Source>, job: PieceJob) -> impl Future<Output = Option<PieceResult>> {
        let file = self.files.iter().find(|file| file.name() == source.name()).cloned();
        let ports = self.ports;
        let Some(port) = lane.checked_sub(OWN_LANES).and_then(|lane| ports.get(lane % ports.len())) else {
            super::report_progress(job.piece.start as f64 / source.size() as f64);
            return Either::Left(async move { run(job, file?).await });
        };
        let (sender, receiver) = oneshot::channel();
        let number = self.helpers.last_number.get() + 1;
        self.helpers.last_number.set(number);
        self.helpers.awaited.borrow_mut().insert(number, sender);
        post(port, Envelope::new(number, &job, file.as_slice()));
        Either::Right(async move {
            let Either::Left((reply, _)) = select(receiver, after(PATIENCE_MS)).await else { return None };
            reply.ok()?.open::<Option<PieceResult>>()?
        })
    }
}
