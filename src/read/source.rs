//! A file's bytes, wherever they are.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::rc::Rc;

/// A file's bytes, read at any offset. A file that has gone or changed fails with `ErrorKind::NotFound`, and
/// what seems to be a folder with `ErrorKind::IsADirectory`.
pub trait Source {
    fn name(&self) -> &str;
    fn size(&self) -> u64;
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize>;
}

pub struct MemoryFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Source for MemoryFile {
    fn name(&self) -> &str {
        &self.name
    }

    fn size(&self) -> u64 {
        self.bytes.len() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.get(offset as usize..).unwrap_or_default().read(buffer)
    }
}

/// A range of a source, as the libraries want it.
pub(super) struct Reader {
    source: Rc<dyn Source>,
    range: Range<u64>,
}

impl Reader {
    pub fn new(source: &Rc<dyn Source>, range: Range<u64>) -> Self {
        Self { source: source.clone(), range }
    }

    pub fn whole(source: &Rc<dyn Source>) -> Self {
        Self::new(source, 0..source.size())
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = self.range.end.saturating_sub(self.range.start).min(buffer.len() as u64) as usize;
        if wanted == 0 {
            return Ok(0);
        }
        let read = self.source.read_at(self.range.start, &mut buffer[..wanted])?;
        self.range.start += read as u64;
        Ok(read)
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.range.end.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.range.start.checked_add_signed(offset),
        };
        self.range.start = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.range.start)
    }
}

pub(super) fn first_bytes(reader: impl Read, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(count.min(1 << 16) as usize);
    reader.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Up to `count` bytes from the start of a file.
pub fn read_start(source: &Rc<dyn Source>, count: u64) -> io::Result<Vec<u8>> {
    first_bytes(Reader::whole(source), count)
}
