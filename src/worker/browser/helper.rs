//! A helper's own loop, and its owner's end of the line.

use super::stream::read_stretch;
use super::wire::Envelope;
use crate::read::Flow;
use crate::session::{Deliver, Piece, RankedClass, Stretch, Unranked};
use futures_channel::mpsc::{self, UnboundedReceiver};
use futures_util::StreamExt;
use futures_util::future::{Either, select};
use js_sys::{Function, Promise};
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::pin;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, MessageEvent, MessagePort};

/// A helper that is silent this long is given up on, and the owner goes on alone.
const PATIENCE_MS: i32 = 4000;
/// The number of an envelope that goes back to its helper empty.
const SPENT: u32 = 0;
/// More than one, since the owner deals out none while it sorts.
const CLASSES_IN_HAND: usize = 3;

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
        let number = envelope.number;
        // A stretch comes with its file, and a class with none.
        let Some(file) = envelope.files().pop() else {
            let ranked = envelope.open::<Unranked>().map(|unranked| unranked.rank());
            envelope.recycle();
            post(&owner, Envelope::new(number, &ranked, &[]));
            continue;
        };
        let send = |piece| {
            post(&owner, Envelope::new(number, &piece, &[]));
            Flow::Continue
        };
        if let Some(stretch) = envelope.open::<Stretch>() {
            read_stretch(&stretch, &file, &send).await;
        }
    }
}

pub struct Helper {
    port: MessagePort,
    inbox: RefCell<UnboundedReceiver<Envelope>>,
    /// The number of the job under way. Replies to one that was broken off may still be coming.
    job: Cell<u32>,
}

impl Helper {
    pub fn new(port: MessagePort) -> Self {
        Self { inbox: inbox(&port).into(), port, job: Cell::new(SPENT) }
    }

    pub async fn read(&self, stretch: &Stretch, file: &File, deliver: &Deliver<'_>) {
        self.job.update(|job| job + 1);
        post(&self.port, Envelope::new(self.job.get(), stretch, std::slice::from_ref(file)));
        for _ in 0..stretch.pieces {
            let piece = self.reply().await.and_then(|mut envelope| {
                let piece = envelope.open::<Option<Piece>>();
                envelope.number = SPENT;
                post(&self.port, envelope);
                piece?
            });
            if deliver(piece) == Flow::Stop {
                break;
            }
        }
    }

    pub async fn rank(&self, next: &dyn Fn() -> Option<Unranked>, keep: &dyn Fn(RankedClass)) {
        self.job.update(|job| job + 1);
        let hand_one = || next().map(|unranked| post(&self.port, Envelope::new(self.job.get(), &unranked, &[])));
        let mut in_hand = (0..CLASSES_IN_HAND).filter_map(|_| hand_one()).count();
        while in_hand > 0
            && let Some(envelope) = self.reply().await
        {
            envelope.open::<Option<RankedClass>>().flatten().into_iter().for_each(keep);
            envelope.recycle();
            in_hand -= usize::from(hand_one().is_none());
        }
    }

    async fn reply(&self) -> Option<Envelope> {
        loop {
            let next = pin!(poll_fn(|context| self.inbox.borrow_mut().poll_next_unpin(context)));
            let Either::Left((envelope, _)) = select(next, after(PATIENCE_MS)).await else { return None };
            if envelope.as_ref().is_none_or(|envelope| envelope.number == self.job.get()) {
                return envelope;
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
