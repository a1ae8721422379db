//! How messages cross between threads: a number, a value as bytes, and any files.

use js_sys::{Array, ArrayBuffer, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{File, MessageEvent};

/// The media type of files that the page makes itself. They get no helpers: in Firefox, a helper's reads of a file in
/// memory never finish.
pub const IN_MEMORY: &str = "text/x-in-memory";

thread_local! {
    /// The buffers of spent envelopes. A fresh one would have to be paged in, and a spent one waits for the collector.
    static SPARE_BUFFERS: RefCell<Vec<ArrayBuffer>> = RefCell::default();
}

pub struct Envelope {
    /// A reply has its request's number, or 0 if it comes unasked.
    pub number: u32,
    bytes: Uint8Array,
    files: Array,
}

impl Envelope {
    #[inline(never)]
    pub fn new(number: u32, value: &impl Serialize, files: &[File]) -> Self {
        let bytes = postcard::to_allocvec(value).unwrap_or_default();
        let length = bytes.len() as u32;
        let spare = SPARE_BUFFERS.with_borrow_mut(Vec::pop).filter(|buffer| buffer.byte_length() >= length);
        let buffer = spare.unwrap_or_else(|| ArrayBuffer::new(length + length / 8));
        let own = Uint8Array::new_with_byte_offset_and_length(&buffer, 0, length);
        own.copy_from(&bytes);
        Self { number, bytes: own, files: files.iter().collect() }
    }

    /// Keeps its buffer for the next envelope that this thread makes.
    pub fn recycle(self) {
        SPARE_BUFFERS.with_borrow_mut(|spare| spare.push(self.bytes.buffer()));
    }

    /// The message, and the buffers to transfer with it.
    pub fn into_message(self) -> (Array, Array) {
        (Array::of3(&self.number.into(), &self.bytes, &self.files), Array::of1(&self.bytes.buffer()))
    }

    #[inline(never)]
    pub fn open<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(&self.bytes.to_vec()).ok()
    }

    pub fn files(&self) -> Vec<File> {
        self.files.iter().map(JsCast::unchecked_into).collect()
    }
}

impl From<MessageEvent> for Envelope {
    fn from(event: MessageEvent) -> Self {
        let parts: Array = event.data().unchecked_into();
        Self {
            number: parts.get(0).as_f64().unwrap_or(0.0) as u32,
            bytes: parts.get(1).unchecked_into(),
            files: parts.get(2).unchecked_into(),
        }
    }
}
