//! A browser `File` as a source of bytes.

use crate::read::Source;
use js_sys::{ArrayBuffer, Function, Reflect, Uint8Array};
use std::cell::{Cell, RefCell};
use std::io;
use std::ops::Range;
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReaderSync};

/// Each synchronous read costs a round trip to the browser, so they grow while reading runs straight on.
const WINDOW_BYTES: Range<u64> = 512 << 10..4 << 20;

pub struct FileSource {
    file: File,
    name: String,
    size: u64,
    /// The bytes at hand, and where they start. They stay outside the module's memory until they are wanted.
    window: RefCell<(u64, Uint8Array)>,
    /// The window's buffer, unless that is a stream's.
    last_read: Cell<Option<ArrayBuffer>>,
    on_progress: fn(f64),
}

impl FileSource {
    pub fn new(file: File, on_progress: fn(f64)) -> Self {
        Self {
            name: file.name(),
            size: file.size() as u64,
            file,
            window: RefCell::new((0, Uint8Array::new_with_length(0))),
            last_read: Cell::new(None),
            on_progress,
        }
    }

    /// Takes `bytes` to be the file's from `offset` on.
    pub fn hold(&self, offset: u64, bytes: Uint8Array) {
        self.window.replace((offset, bytes));
    }

    fn move_window(&self, offset: u64) -> Result<(), JsValue> {
        let (start, length) = {
            let window = self.window.borrow();
            (window.0, u64::from(window.1.length()))
        };
        let length = if offset == start + length { length * 2 } else { 0 }.clamp(WINDOW_BYTES.start, WINDOW_BYTES.end);
        let slice = self.file.slice_with_f64_and_f64(offset as f64, (offset + length) as f64)?;
        self.last_read.take().into_iter().for_each(free);
        let buffer = FileReaderSync::new()?.read_as_array_buffer(&slice)?;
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
        if !at_hand(&self.window.borrow()) && (self.move_window(offset).is_err() || !at_hand(&self.window.borrow())) {
            return Err(io::ErrorKind::NotFound.into());
        }
        let (start, bytes) = &*self.window.borrow();
        let from = (offset - start) as u32;
        let length = (bytes.length() - from).min(buffer.len() as u32);
        bytes.subarray(from, from + length).copy_to(&mut buffer[..length as usize]);
        Ok(length as usize)
    }
}
