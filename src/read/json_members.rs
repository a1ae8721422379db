//! The members of a JSON object that each hold a table, as in `{"train": […], "test": […]}`. They count as sheets.

use super::json_fields;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

/// With more, the keys are ids, and the members are the rows of one table.
const MOST_MEMBERS: usize = 64;
const LONGEST_KEY: usize = 1000;

#[derive(Clone)]
pub struct Member {
    pub name: String,
    /// Of its value, in the text.
    pub bytes: Range<u64>,
    pub line: u32,
}

impl Member {
    /// It stands for all the lists as one table.
    pub fn is_pooled(&self) -> bool {
        self.bytes.start == 0
    }

    /// Its part of the file's text.
    pub fn within<R: Read>(&self, text: R) -> impl Read + use<R> {
        Skipping { text: text.take(self.bytes.end), unwanted: self.bytes.start }
    }
}

struct Skipping<R> {
    text: R,
    unwanted: u64,
}

impl<R: Read> Read for Skipping<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::copy(&mut self.text.by_ref().take(std::mem::take(&mut self.unwanted)), &mut io::sink())?;
        self.text.read(buffer)
    }
}

/// What a list or an object holds.
#[derive(Default, Clone, Copy)]
struct Outline {
    is_list: bool,
    commas: usize,
    objects: usize,
    lists: usize,
    /// The commas of the longest of those lists.
    longest: usize,
    has_record_list: bool,
}

impl Outline {
    fn add(&mut self, inner: Self) {
        if inner.is_list {
            self.lists += 1;
            self.longest = self.longest.max(inner.commas);
            self.has_record_list |= inner.is_record_list();
        } else {
            self.objects += 1;
        }
    }

    fn is_record_list(&self) -> bool {
        self.is_list && self.objects > 0
    }

    /// Lists that are cells, as a row's scores are, are shorter than their table is long.
    fn holds_table(&self, members: usize) -> bool {
        !self.is_list && (self.lists > 1 || self.has_record_list) && self.longest >= members.max(self.commas + 1)
    }
}

/// Empty unless there are several. Lists of records are followed by a member that pools them.
pub fn tables(text: &mut dyn Read) -> io::Result<Vec<Member>> {
    let all = outlines(text)?;
    let those = |is_wanted: &dyn Fn(&Outline) -> bool| -> Vec<Member> {
        all.iter().filter(|(_, outline)| is_wanted(outline)).map(|(member, _)| member.clone()).collect()
    };
    let mut lists = those(&Outline::is_record_list);
    let name = match &lists[..] {
        [] => {
            let objects = those(&|outline| outline.holds_table(all.len()));
            return Ok(if objects.len() > 1 { objects } else { Vec::new() });
        }
        // One record under each key is a table by id.
        _ if all.iter().all(|(_, outline)| !outline.is_record_list() || outline.objects == 1) => return Ok(Vec::new()),
        [_] => return Ok(Vec::new()),
        [first, last] => format!("{} + {}", first.name, last.name),
        [first, .., last] => format!("{} + … + {}", first.name, last.name),
    };
    lists.push(Member { name, bytes: 0..u64::MAX, line: 1 });
    Ok(lists)
}

/// The lists and objects in the text's one object. The text is streamed, since it may be too large to hold.
fn outlines(text: &mut dyn Read) -> io::Result<Vec<(Member, Outline)>> {
    let mut text = BufReader::with_capacity(128 << 10, text);
    let (mut found, mut key): (Vec<(Member, Outline)>, _) = (Vec::new(), Vec::new());
    // The whole object, a member's value, and a value in that.
    let mut open = [Outline::default(); 3];
    let (mut offset, mut line, mut depth, mut in_string, mut escaped) = (0, 1u32, 0usize, false, false);
    loop {
        let chunk = text.fill_buf()?;
        for (&byte, at) in chunk.iter().zip(offset..) {
            match byte {
                _ if in_string => {
                    key.extend((depth == 1 && key.len() < LONGEST_KEY).then_some(byte));
                    (in_string, escaped) = (escaped || byte != b'"', !escaped && byte == b'\\');
                }
                b'\n' => line = line.saturating_add(1),
                b'{' if depth == 0 => depth = 1,
                _ if depth == 0 => {}
                b'"' if depth == 1 => (in_string, key) = (true, vec![byte]),
                b'"' => in_string = true,
                b',' if depth <= open.len() => open[depth - 1].commas += 1,
                b'[' | b'{' => {
                    if depth == 1 {
                        if found.len() == MOST_MEMBERS {
                            return Ok(Vec::new());
                        }
                        let key = String::from_utf8_lossy(&key);
                        let name = json_fields::cell(&key).map_or_else(|_| key.to_string(), String::from);
                        found.push((Member { name, bytes: at..u64::MAX, line }, Outline::default()));
                    }
                    if let Some(outline) = open.get_mut(depth) {
                        *outline = Outline { is_list: byte == b'[', ..Outline::default() };
                    }
                    depth += 1;
                }
                b']' | b'}' => {
                    depth -= 1;
                    match (depth, found.last_mut()) {
                        // Another object may follow, if these are JSON Lines with a very long first one.
                        (0, _) => {
                            return Ok(if is_end(&mut text, (at + 1 - offset) as usize)? { found } else { Vec::new() });
                        }
                        (1, Some((member, outline))) => (member.bytes.end, *outline) = (at + 1, open[1]),
                        (2, _) => open[1].add(open[2]),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        let length = chunk.len();
        if length == 0 {
            // The last member may have been cut short.
            found.last_mut().into_iter().for_each(|(_, outline)| *outline = open[1]);
            return Ok(found);
        }
        offset += length as u64;
        text.consume(length);
    }
}

/// Whether no object begins soon after the `used` bytes.
fn is_end(text: &mut impl BufRead, used: usize) -> io::Result<bool> {
    text.consume(used);
    Ok(!text.fill_buf()?.contains(&b'{'))
}
