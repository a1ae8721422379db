//! Rewrites the parts of a workbook that spreadsheets accept, and that calamine misreads or refuses.

use diagonal_hot::{WorkbookBytes, read_part};
use memchr::memmem::{find, find_iter};
use std::io::{Cursor, Write};
use std::ops::Range;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// Gives a part's new bytes, or `None` if it is sound.
pub type Mend = fn(&[u8]) -> Option<Vec<u8>>;

/// A copy of the archive with the `wanted` parts mended. `None` if none needs it, or the archive is damaged.
pub fn archive(archive: &mut ZipArchive<WorkbookBytes>, wanted: fn(&str) -> bool, mend: Mend) -> Option<Vec<u8>> {
    let mut mended = Vec::new();
    for name in part_names(archive, wanted) {
        let part = read_part(archive.by_name(&name).ok()?, crate::limits::HELD_BYTES)?;
        mended.extend(mend(&part).map(|part| (name, part)));
    }
    mended.first()?;
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for name in part_names(archive, |_| true) {
        if let Some(at) = mended.iter().position(|(each, _)| *each == name) {
            copy.start_file(name, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored)).ok()?;
            copy.write_all(&mended.swap_remove(at).1).ok()?;
        } else {
            copy.raw_copy_file(archive.by_name(&name).ok()?).ok()?;
        }
    }
    Some(copy.finish().ok()?.into_inner())
}

pub fn part_names(archive: &ZipArchive<WorkbookBytes>, wanted: fn(&str) -> bool) -> Vec<String> {
    archive.file_names().flatten().filter(|name| wanted(name)).map(String::from).collect()
}

/// The General format as spreadsheets in other languages name it. calamine finds the letters of a date in these.
const GENERAL: [&str; 11] = [
    "Standard",
    "Standaard",
    "Standardowy",
    "Estándar",
    "Général",
    "Geral",
    "Genel",
    "Allmänt",
    "Yleinen",
    "Normál",
    "Všeobecný",
];
/// In Chinese, Japanese and Korean it is `G/` and a word.
const EAST_ASIAN_GENERAL: [&str; 3] = ["G/通用格式", "G/標準", "G/표준"];

/// The number formats in the styles of an XLSX.
pub fn xml_formats(xml: &[u8]) -> Option<Vec<u8>> {
    const ATTRIBUTE: &[u8] = b"formatCode=\"";
    let change = |at: usize| {
        let start = at + ATTRIBUTE.len();
        let code = std::str::from_utf8(&xml[start..start + find(&xml[start..], b"\"")?]).ok()?;
        if GENERAL.iter().any(|name| name.eq_ignore_ascii_case(code)) {
            return Some((start..start + code.len(), "General"));
        }
        // The word may be written as character references.
        let (before, word) = code.split_once("G/")?;
        let is_word = word.starts_with("&#") || word.starts_with(|letter: char| !letter.is_ascii());
        is_word.then_some((start + before.len()..start + before.len() + 2, "0"))
    };
    changed(xml, find_iter(xml, ATTRIBUTE).filter_map(change))
}

/// The number formats in an XLS, or in the styles of an XLSB, where they are UTF-16 and must keep their length.
pub fn binary_formats(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut starts = Vec::new();
    for name in EAST_ASIAN_GENERAL {
        starts.extend(find_iter(bytes, &name.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()));
    }
    starts.sort();
    changed(bytes, starts.into_iter().map(|at| (at..at + 1, "0")))
}

/// A sheet of an XLSX without its dimension, which nothing needs and some programs leave blank.
pub fn sheet(xml: &[u8]) -> Option<Vec<u8>> {
    let head = &xml[..find(xml, b"sheetData")?];
    changed(xml, find_iter(head, b"dimension").map(|at| (at..at + 1, "_")))
}

/// `changes` are in order. `None` if there are none.
fn changed(bytes: &[u8], changes: impl Iterator<Item = (Range<usize>, &'static str)>) -> Option<Vec<u8>> {
    let (mut copy, mut copied) = (Vec::new(), 0);
    for (range, text) in changes {
        let Some(kept) = bytes.get(copied..range.start) else { continue };
        copy.extend_from_slice(kept);
        copy.extend_from_slice(text.as_bytes());
        copied = range.end;
    }
    (copied > 0).then(|| {
        copy.extend_from_slice(&bytes[copied..]);
        copy
    })
}
