//! A stretch of a file through one stream, into a buffer of our own: twice as fast as any other way that a browser has.

use super::file::FileSource;
use crate::read::{PlainText, Source};
use crate::session::{Deliver, Stretch};
use js_sys::{ArrayBuffer, Promise, Reflect, Uint8Array};
use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, MessageChannel, ReadableStreamByobReader};

thread_local! {
    /// The last stream's buffer. A fresh one would have to be paged in.
    static SPARE_BUFFER: Cell<Option<ArrayBuffer>> = const { Cell::new(None) };
}

struct Stream {
    reader: ReadableStreamByobReader,
    buffer: ArrayBuffer,
    /// The part of the file that is in the buffer.
    held: Range<u64>,
    end: u64,
}

impl Stream {
    /// Fails in a browser that has no such reader.
    fn open(file: &File, range: Range<u64>) -> Result<Self, JsValue> {
        let slice = file.slice_with_f64_and_f64(range.start as f64, range.end as f64)?;
        Ok(Self {
            reader: ReadableStreamByobReader::new(&slice.stream())?,
            buffer: SPARE_BUFFER.take().unwrap_or_else(|| ArrayBuffer::new(0)),
            held: range.start..range.start,
            end: range.end.min(file.size() as u64),
        })
    }

    /// The bytes in `range`, which starts within the last one. They are good until the next call.
    async fn advance(&mut self, range: Range<u64>) -> Result<Uint8Array, JsValue> {
        let end = range.end.min(self.end);
        let (length, from) = ((end - range.start) as u32, (range.start - self.held.start) as u32);
        let mut filled = self.held.end.checked_sub(range.start).ok_or(JsValue::NULL)? as u32;
        let kept = view(&self.buffer, from..from + filled);
        if self.buffer.byte_length() < length {
            self.buffer = ArrayBuffer::new(2 * length);
        }
        Uint8Array::new(&self.buffer).set(&kept, 0);
        while filled < length {
            let result = JsFuture::from(self.reader.read_with_array_buffer_view(&view(&self.buffer, filled..length)));
            let read: Uint8Array = Reflect::get(&result.await?, &"value".into())?.dyn_into()?;
            // A read takes the buffer, and gives it back as another object.
            (self.buffer, filled) = (read.buffer(), filled + read.length());
            if read.length() == 0 {
                return Err(JsValue::NULL);
            }
        }
        self.held = range.start..end;
        Ok(view(&self.buffer, 0..length))
    }
}

fn view(buffer: &ArrayBuffer, range: Range<u32>) -> Uint8Array {
    Uint8Array::new_with_byte_offset_and_length(buffer, range.start, range.len() as u32)
}

impl Drop for Stream {
    fn drop(&mut self) {
        // A buffer that a failed read has kept has no length.
        SPARE_BUFFER.set((self.buffer.byte_length() > 0).then(|| self.buffer.clone()));
    }
}

thread_local! {
    /// A message to oneself queues behind those of other workers, with none of a timer's delay.
    static ECHO: Option<MessageChannel> = MessageChannel::new().ok();
}

/// A stream that always has bytes ready would keep them out.
pub async fn let_messages_in() {
    let Some(echo) = ECHO.with(Option::clone) else { return };
    let heard = Promise::new(&mut |resolve, _| echo.port1().set_onmessage(Some(&resolve)));
    let _ = echo.port2().post_message(&JsValue::NULL);
    let _ = JsFuture::from(heard).await;
}

pub async fn read_stretch(stretch: &Stretch, file: &File, deliver: &Deliver<'_>) {
    // Opening a stream waits for the browser, so the others get their work first.
    let_messages_in().await;
    let source = Rc::new(FileSource::new(file.clone(), None, |_| {}));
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
