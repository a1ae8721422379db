//! A browser `File` as a source of bytes.

use super::wire::IN_MEMORY;
use crate::read::{Fingerprint, Source};
use js_sys::{ArrayBuffer, Function, Reflect, Uint8Array};
use std::cell::{Cell, RefCell};
use std::io;
use std::ops::Range;
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReaderSync};

/// Each synchronous read costs a round trip to the browser, so they grow while reading runs straight on.
const WINDOW_BYTES: Range<u64> = 512 << 10..4 << 20;

/// No browser gives a folder a greater size.
const FOLDER_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// No read has succeeded yet.
    Untried,
    Trusted,
    /// It may have been rewritten since it was last read.
    InDoubt,
    Changed,
}

pub struct FileSource {
    file: File,
    name: String,
    size: u64,
    /// The bytes at hand, and where they start. They stay outside the module's memory until they are wanted.
    window: RefCell<(u64, Uint8Array)>,
    /// The window's buffer, unless that is a stream's.
    last_read: Cell<Option<ArrayBuffer>>,
    on_progress: fn(f64),
    state: Cell<State>,
    fingerprint: Cell<Option<Fingerprint>>,
}

impl FileSource {
    /// `fingerprint` is the one that an earlier worker took.
    pub fn new(file: File, fingerprint: Option<Fingerprint>, on_progress: fn(f64)) -> Self {
        Self {
            name: file.name(),
            size: file.size() as u64,
            file,
            window: RefCell::new((0, Uint8Array::new_with_length(0))),
            last_read: Cell::new(None),
            on_progress,
            state: Cell::new(if fingerprint.is_some() { State::InDoubt } else { State::Untried }),
            fingerprint: Cell::new(fingerprint),
        }
    }

    /// Takes `bytes` to be the file's from `offset` on.
    pub fn hold(&self, offset: u64, bytes: Uint8Array) {
        self.window.replace((offset, bytes));
    }

    /// To be called when a request has been answered. The next one that reads the file first checks that it is the same.
    pub fn put_aside(&self) {
        if self.state.get() != State::Trusted || self.file.type_() == IN_MEMORY {
            return;
        }
        if self.fingerprint.get().is_none() {
            // The bytes at hand are from the load, and show a change that has come before the fingerprint.
            let (start, held) = &*self.window.borrow();
            let held = held.subarray(0, WINDOW_BYTES.start as u32).to_vec();
            let taken = self.take_fingerprint().ok();
            let is_same = self.read_afresh(*start..start + held.len() as u64).is_ok_and(|bytes| bytes == held);
            self.fingerprint.set(taken.filter(|_| is_same));
        }
        self.state.set(if self.fingerprint.get().is_some() { State::InDoubt } else { State::Changed });
    }

    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.fingerprint.get()
    }

    pub fn has_changed(&self) -> bool {
        if self.state.get() == State::InDoubt {
            let is_same = self.take_fingerprint().ok() == self.fingerprint.get();
            self.state.set(if is_same { State::Trusted } else { State::Changed });
        }
        self.state.get() == State::Changed
    }

    fn take_fingerprint(&self) -> io::Result<Fingerprint> {
        Fingerprint::of(self.size, |range| self.read_afresh(range))
    }

    fn read_afresh(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let buffer = self.read_range(range).or(Err(io::ErrorKind::NotFound))?;
        let bytes = Uint8Array::new(&buffer).to_vec();
        free(buffer);
        Ok(bytes)
    }

    fn read_range(&self, range: Range<u64>) -> Result<ArrayBuffer, JsValue> {
        let reader = FileReaderSync::new()?;
        // An empty slice can be read even from a folder.
        if self.size == 0 {
            return reader.read_as_array_buffer(&self.file);
        }
        reader.read_as_array_buffer(&self.file.slice_with_f64_and_f64(range.start as f64, range.end as f64)?)
    }

    fn failure(&self) -> io::Error {
        let may_be_folder =
            self.state.get() == State::Untried && self.size <= FOLDER_BYTES && self.file.type_().is_empty();
        if may_be_folder { io::ErrorKind::IsADirectory } else { io::ErrorKind::NotFound }.into()
    }

    fn move_window(&self, offset: u64) -> Result<(), JsValue> {
        let (start, length) = {
            let window = self.window.borrow();
            (window.0, u64::from(window.1.length()))
        };
        let length = if offset == start + length { length * 2 } else { 0 }.clamp(WINDOW_BYTES.start, WINDOW_BYTES.end);
        self.last_read.take().into_iter().for_each(free);
        let buffer = self.read_range(offset..offset + length)?;
        self.window.replace((offset, Uint8Array::new(&buffer)));
        self.last_read.set(Some(buffer));
        if length > WINDOW_BYTES.start {
            (self.on_progress)(offset as f64 / self.size as f64);
        }
        Ok(())
    }
}

/// At once, where the browser can: the collector would let tens of megabytes pile up.
fn free(buffer: ArrayBuffer) {
    let transfer = Reflect::get(&buffer, &"transfer".into()).and_then(JsCast::dyn_into::<Function>);
    let _ = transfer.and_then(|transfer| transfer.call1(&buffer, &0.into()));
}

impl Source for FileSource {
    fn name(&self) -> &str {
        &self.name
    }

    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        let at_hand =
            |(start, bytes): &(u64, Uint8Array)| (*start..start + u64::from(bytes.length())).contains(&offset);
        if self.has_changed() || (!at_hand(&self.window.borrow()) && self.move_window(offset).is_err()) {
            return Err(self.failure());
        }
        if !at_hand(&self.window.borrow()) {
            return if offset < self.size { Err(self.failure()) } else { Ok(0) };
        }
        self.state.set(State::Trusted);
        let (start, bytes) = &*self.window.borrow();
        let from = (offset - start) as u32;
        let length = (bytes.length() - from).min(buffer.len() as u32);
        bytes.subarray(from, from + length).copy_to(&mut buffer[..length as usize]);
        Ok(length as usize)
    }
}
