//! An owner's helpers, and a helper's own loop.

use super::file::FileSource;
use super::stream::Stream;
use super::wire::{Envelope, IN_MEMORY};
use crate::table::{Flow, PlainText, Source};
use crate::worker::{Crew, Deliver, Piece, Stretch};
use futures_channel::mpsc::{self, UnboundedReceiver};
use futures_util::StreamExt;
use futures_util::future::{Either, select};
use futures_util::lock::Mutex;
use js_sys::{Function, Promise};
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, MessageChannel, MessageEvent, MessagePort};

/// A helper that is silent this long is given up on, and the owner reads on alone.
const PATIENCE_MS: i32 = 4000;
/// The number of an envelope that goes back to its helper empty.
const SPENT: u32 = 0;

thread_local! {
    /// A message to oneself queues behind those of other workers, with none of a timer's delay.
    static ECHO: Option<MessageChannel> = MessageChannel::new().ok();
}

/// A stream that always has bytes ready would keep them out.
async fn let_messages_in() {
    let Some(echo) = ECHO.with(Option::clone) else { return };
    let heard = Promise::new(&mut |resolve, _| echo.port1().set_onmessage(Some(&resolve)));
    let _ = echo.port2().post_message(&JsValue::NULL);
    let _ = JsFuture::from(heard).await;
}

async fn read(stretch: &Stretch, file: &File, deliver: &Deliver<'_>) {
    // Opening a stream waits for the browser, so the others get their work first.
    let_messages_in().await;
    let source = Rc::new(FileSource::new(file.clone(), |_| {}));
    let mut stream = Stream::open(file, stretch.bytes.start..stretch.bytes.end + PlainText::OVERHANG).ok();
    let fetch = async |range: Range<u64>| {
        let_messages_in().await;
        // Where there is no stream, or it fails, the source reads the bytes itself.
        let Some(open) = &mut stream else { return };
        match open.advance(range.clone()).await {
            Ok(bytes) => source.hold(range.start, bytes),
            Err(_) => stream = None,
        }
    };
    stretch.read(&(source.clone() as Rc<dyn Source>), fetch, deliver).await;
}

fn post(port: &MessagePort, envelope: Envelope) {
    let (message, transfer) = envelope.into_message();
    let _ = port.post_message_with_transferable(&message, &transfer);
}

fn inbox(port: &MessagePort) -> UnboundedReceiver<Envelope> {
    let (sender, inbox) = mpsc::unbounded();
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| match Envelope::from(event) {
        spent @ Envelope { number: SPENT, .. } => spent.recycle(),
        envelope => drop(sender.unbounded_send(envelope)),
    });
    port.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    inbox
}

pub async fn help(owner: MessagePort) {
    let mut inbox = inbox(&owner);
    while let Some(envelope) = inbox.next().await {
        let Some((stretch, file)) = envelope.open::<Stretch>().zip(envelope.files().pop()) else { continue };
        let send = |piece| {
            post(&owner, Envelope::new(envelope.number, &piece, &[]));
            Flow::Continue
        };
        read(&stretch, &file, &send).await;
    }
}

struct Helper {
    port: MessagePort,
    inbox: Mutex<UnboundedReceiver<Envelope>>,
    last_number: Cell<u32>,
}

impl Helper {
    async fn read(&self, stretch: &Stretch, file: &File, deliver: &Deliver<'_>) {
        let (mut inbox, number) = (self.inbox.lock().await, self.last_number.get() + 1);
        self.last_number.set(number);
        post(&self.port, Envelope::new(number, stretch, std::slice::from_ref(file)));
        // Pieces of a stretch that was broken off may still be coming.
        let mut own = inbox.by_ref().filter(|envelope| std::future::ready(envelope.number == number));
        for _ in 0..stretch.pieces {
            let piece = match select(own.next(), after(PATIENCE_MS)).await {
                Either::Left((Some(mut envelope), _)) => {
                    let piece = envelope.open::<Option<Piece>>().flatten();
                    envelope.number = SPENT;
                    post(&self.port, envelope);
                    piece
                }
                _ => None,
            };
            if deliver(piece) == Flow::Stop {
                break;
            }
        }
    }
}

fn after(milliseconds: i32) -> JsFuture {
    let mut start = |resolve: Function, _| {
        drop(super::scope().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds))
    };
    Promise::new(&mut start).into()
}

/// The owner, its helpers, and the files that it has been sent.
pub struct Team {
    helpers: Vec<Helper>,
    /// The page ends the helpers once a file is open.
    pub has_helpers: bool,
    files: RefCell<Vec<(Weak<FileSource>, File)>>,
    bytes_read: Cell<u64>,
}

impl Team {
    pub fn new(ports: Vec<MessagePort>) -> Self {
        let helper = |port| Helper { inbox: inbox(&port).into(), port, last_number: Cell::new(0) };
        Self {
            helpers: ports.into_iter().map(helper).collect(),
            has_helpers: true,
            files: RefCell::default(),
            bytes_read: Cell::new(0),
        }
    }

    pub fn source(&self, file: File) -> Rc<dyn Source> {
        let source = Rc::new(FileSource::new(file.clone(), super::report_progress));
        self.files.borrow_mut().push((Rc::downgrade(&source), file));
        source
    }

    fn file(&self, source: &Rc<dyn Source>) -> Option<File> {
        let is_it = |(each, _): &&(Weak<FileSource>, File)| std::ptr::addr_eq(each.as_ptr(), Rc::as_ptr(source));
        self.files.borrow().iter().find(is_it).map(|(_, file)| file.clone())
    }
}

impl Crew for Team {
    fn workers(&self, source: &Rc<dyn Source>) -> usize {
        let can_share = self.has_helpers && self.file(source).is_some_and(|file| file.type_() != IN_MEMORY);
        1 + if can_share { self.helpers.len() } else { 0 }
    }

    async fn read(&self, worker: usize, source: &Rc<dyn Source>, stretch: Stretch, deliver: &Deliver<'_>) {
        if stretch.bytes.start == 0 {
            self.bytes_read.set(0);
        }
        let deliver = |piece: Option<Piece>| {
            self.bytes_read.update(|read| read + piece.as_ref().map_or(0, |piece| piece.bytes.end - piece.bytes.start));
            super::report_progress(self.bytes_read.get() as f64 / source.size() as f64);
            deliver(piece)
        };
        match (self.file(source), worker.checked_sub(1)) {
            (Some(file), None) => read(&stretch, &file, &deliver).await,
            (Some(file), Some(helper)) => self.helpers[helper].read(&stretch, &file, &deliver).await,
            (None, _) => drop(deliver(None)),
        }
    }
}
