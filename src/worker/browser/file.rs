//! A browser `File` as a source of bytes.

use crate::table::Source;
use js_sys::{ArrayBuffer, Reflect, Uint8Array};
use std::cell::RefCell;
use std::io;
use std::ops::Range;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileReaderSync, ReadableStreamByobReader};

/// Each synchronous read costs a round trip to the browser, so they grow while reading runs straight on.
const WINDOW_BYTES: Range<u64> = 512 << 10..8 << 20;

const MOST_SPARE: usize = 5;

thread_local! {
    /// Buffers of pieces that are done with. A fresh one would have to be paged in.
    static SPARE_BUFFERS: RefCell<Vec<ArrayBuffer>> = RefCell::default();
}

pub struct FileSource {
    file: File,
    name: String,
    size: u64,
    /// The bytes at hand, and where they start. They stay outside the module's memory until they are wanted.
    window: RefCell<(u64, Uint8Array)>,
    on_progress: fn(f64),
}

impl FileSource {
    pub fn new(file: File, on_progress: fn(f64)) -> Self {
        Self {
            name: file.name(),
            size: file.size() as u64,
            file,
            window: RefCell::new((0, Uint8Array::new_with_length(0))),
            on_progress,
        }
    }

    /// Has `range` at hand, read through a stream into a buffer of our own, which is twice as fast as any other way.
    /// Where a browser has no such reader, or it fails, the bytes are read when they are wanted.
    pub async fn fetch(&self, range: Range<u64>) -> Result<(), JsValue> {
        let length = (range.end.min(self.size) - range.start) as u32;
        let stream = self.file.slice_with_f64_and_f64(range.start as f64, range.end as f64)?.stream();
        let reader = ReadableStreamByobReader::new(&stream)?;
        let spare = SPARE_BUFFERS.with_borrow_mut(Vec::pop).filter(|buffer| buffer.byte_length() >= length);
        let (mut buffer, mut filled) = (spare.unwrap_or_else(|| ArrayBuffer::new(length + 64)), 0);
        while filled < length {
            let rest = Uint8Array::new_with_byte_offset_and_length(&buffer, filled, length - filled);
            let read: Uint8Array =
                Reflect::get(&JsFuture::from(reader.read_with_array_buffer_view(&rest)).await?, &"value".into())?
                    .dyn_into()?;
            if read.length() == 0 {
                return Err(JsValue::NULL);
            }
            (buffer, filled) = (read.buffer(), filled + read.length());
        }
        self.window.replace((range.start, Uint8Array::new_with_byte_offset_and_length(&buffer, 0, length)));
        Ok(())
    }

    pub fn recycle(&self) {
        let (_, bytes) = self.window.replace((0, Uint8Array::new_with_length(0)));
        SPARE_BUFFERS.with_borrow_mut(|spare| spare.extend((spare.len() < MOST_SPARE).then(|| bytes.buffer())));
    }

    fn move_window(&self, offset: u64) -> Result<(), JsValue> {
        let (start, length) = {
            let window = self.window.borrow();
            (window.0, u64::from(window.1.length()))
        };
        let length = if offset == start + length { length * 2 } else { 0 }.clamp(WINDOW_BYTES.start, WINDOW_BYTES.end);
        let slice = self.file.slice_with_f64_and_f64(offset as f64, (offset + length) as f64)?;
        self.window.replace((offset, Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&slice)?.into())));
        if length > WINDOW_BYTES.start {
            (self.on_progress)(offset as f64 / self.size as f64);
        }
        Ok(())
    }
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
