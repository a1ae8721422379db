//! Text in any encoding, read as UTF-8.

use crate::limits;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};
use std::io::{self, Cursor, Read};
use wide::u8x16;

const GUESS_BYTES: usize = 16 << 10;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Decoding {
    /// `None` until the first non-ASCII text is met.
    pub encoding: Option<String>,
    /// The browser's language is Chinese, which tips chardetng's guess on a few short labels.
    pub chinese: bool,
}

impl Decoding {
    pub fn known(&self) -> Option<&'static Encoding> {
        Encoding::for_label(self.encoding.as_ref()?.as_bytes())
    }
}

/// Passes ASCII through, and settles the encoding at the first byte that is not.
pub struct Utf8Reader {
    inner: Box<dyn Read>,
    encoding: Option<&'static Encoding>,
    chinese: bool,
    passed: u64,
}

impl Utf8Reader {
    pub fn new(inner: Box<dyn Read>, decoding: &Decoding) -> Self {
        let encoding = decoding.known();
        Self { inner: decoded(inner, encoding.unwrap_or(UTF_8)), encoding, chinese: decoding.chinese, passed: 0 }
    }

    pub fn encoding(&self) -> Option<String> {
        self.encoding.map(|encoding| encoding.name().to_owned())
    }

    /// Whether offsets in the text are offsets in the bytes.
    pub fn is_verbatim(&self) -> bool {
        self.encoding.is_none_or(|encoding| encoding == UTF_8)
    }

    /// Takes back `unread`, which holds the first non-ASCII byte, and decodes from there on.
    fn settle(&mut self, mut unread: Vec<u8>) -> io::Result<()> {
        self.inner.by_ref().take(GUESS_BYTES as u64).read_to_end(&mut unread)?;
        let encoding = Encoding::for_bom(&unread).map(|(encoding, _)| encoding).unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let from = Encoding::ascii_valid_up_to(&unread).saturating_sub(2);
            let to = unread.len().min(from + GUESS_BYTES);
            detector.feed(&unread[from..to], false);
            detector.guess(self.chinese.then_some(b"cn"), Utf8Detection::Allow)
        });
        let rest = std::mem::replace(&mut self.inner, Box::new(io::empty()));
        self.inner = decoded(Box::new(Cursor::new(unread).chain(rest)), encoding);
        self.encoding = Some(encoding);
        Ok(())
    }
}

fn decoded(bytes: Box<dyn Read>, encoding: &'static Encoding) -> Box<dyn Read> {
    if encoding == UTF_8 {
        return bytes;
    }
    Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes))
}

/// Quicker in WebAssembly than the standard library's, which uses no SIMD there.
#[inline(never)]
fn is_ascii(bytes: &[u8]) -> bool {
    let (lanes, rest) = bytes.as_chunks::<16>();
    lanes.iter().fold(u8x16::splat(0), |any, lane| any | u8x16::from_array(*lane)).to_bitmask() == 0 && rest.is_ascii()
}

impl Read for Utf8Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.inner.read(buffer)?;
        if self.encoding.is_none() && !is_ascii(&buffer[..read]) {
            self.settle(buffer[..read].to_vec())?;
            return self.read(buffer);
        }
        self.passed += read as u64;
        if self.passed > limits::TEXT_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(read) }
    }
}
