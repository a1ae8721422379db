//! Sets the rows of other files beside those of the file of true labels, by id or by row order.

use super::{Flow, Row, RowBuffer, Scanned, Sink, Table};
use crate::limits;
use crate::problem::{Cause, Finding, Limit, Notice, Place};
use foldhash::fast::FixedState;
use hashbrown::HashTable;
use std::hash::BuildHasher;

/// A table in memory, with no allocation per row or cell.
pub struct Held {
    width: usize,
    text: Vec<u8>,
    ends: Vec<u32>,
    lines: Vec<u32>,
    id_column: Option<usize>,
    /// Rows by id. The first id that repeats is a fault only if the files are not in the same order.
    by_id: HashTable<u32>,
    repeated: Option<usize>,
    notices: Vec<Notice>,
}

/// An id as both files would agree on it: `12.0` is `12`.
pub fn plain_id(cell: &[u8]) -> &[u8] {
    let cell = cell.trim_ascii();
    cell.strip_suffix(b".0").unwrap_or(cell)
}

impl Held {
    pub fn read(table: &Table, id_column: Option<usize>) -> Result<Self, Cause> {
        let width = table.head.names.len();
        let (mut text, mut ends, mut lines) = (Vec::new(), vec![0], Vec::new());
        let scanned = table.scan(&mut |row| {
            for column in 0..width {
                text.extend_from_slice(row.cell(column));
                ends.push(text.len() as u32);
            }
            lines.push(row.place.line);
            let too_large = (text.len() + 4 * ends.len()) as u64 > limits::HELD_BYTES;
            if too_large { Err(Cause::Past(Limit::HeldBytes)) } else { Ok(Flow::Continue) }
        })?;
        let notices = scanned.notices;
        let mut held = Self { width, text, ends, lines, id_column, by_id: HashTable::new(), repeated: None, notices };
        if id_column.is_some() {
            let (mut by_id, mut repeated) = (HashTable::with_capacity(held.lines.len()), None);
            for row in 0..held.lines.len() {
                let id = held.id(row);
                let entry = by_id.entry(hash(id), |&at| held.id(at as usize) == id, |&at| hash(held.id(at as usize)));
                if *entry.or_insert(row as u32).get() != row as u32 {
                    repeated.get_or_insert(row);
                }
            }
            (held.by_id, held.repeated) = (by_id, repeated);
        }
        Ok(held)
    }

    fn cell(&self, row: usize, column: usize) -> &[u8] {
        let at = row * self.width + column;
        &self.text[self.ends[at] as usize..self.ends[at + 1] as usize]
    }

    fn id(&self, row: usize) -> &[u8] {
        self.id_column.map_or(&[], |column| plain_id(self.cell(row, column)))
    }

    /// The row that belongs beside the truth's row number `index`, whose id is `id`.
    fn partner(&self, index: usize, id: &[u8]) -> Result<Option<usize>, Cause> {
        if index < self.lines.len() && self.id(index) == id {
            return Ok(Some(index));
        }
        if let Some(row) = self.repeated {
            return Err(Cause::RepeatedId { line: self.lines[row], id: String::from_utf8_lossy(self.id(row)).into() });
        }
        Ok(self.by_id.find(hash(id), |&at| self.id(at as usize) == id).map(|&at| at as usize))
    }
}

fn hash(id: &[u8]) -> u64 {
    FixedState::default().hash_one(id)
}

/// `others` are each file's number, name and rows.
pub fn scan(
    (truth_file, truth): (u32, &Table),
    id_column: Option<usize>,
    others: &[(u32, &str, &Held)],
    sink: &mut Sink,
) -> Result<Scanned, Cause> {
    let mut matched: Vec<Vec<bool>> = others.iter().map(|(.., held)| vec![false; held.lines.len()]).collect();
    let (mut joined, mut rows, mut stopped) = (RowBuffer::default(), 0, false);
    let mut scanned = truth.scan(&mut |row: &Row| {
        joined.clear();
        (0..truth.head.names.len()).for_each(|column| joined.push(row.cell(column)));
        let id = id_column.map_or(&[][..], |column| plain_id(row.cell(column)));
        for ((_, name, held), matched) in others.iter().zip(&mut matched) {
            let partner = held.partner(rows, id).map_err(|cause| cause.within(name))?;
            (0..held.width).for_each(|column| joined.push(partner.map_or(&[], |partner| held.cell(partner, column))));
            partner.into_iter().for_each(|partner| matched[partner] = true);
        }
        rows += 1;
        let flow = sink(&joined.row(Place { file: truth_file, ..row.place }))?;
        stopped |= flow == Flow::Stop;
        Ok(flow)
    })?;
    scanned.checkpoints.clear();
    scanned.notices.iter_mut().flat_map(|notice| &mut notice.places).for_each(|place| place.file = truth_file);
    for (&(file, name, held), matched) in others.iter().zip(&matched).filter(|_| !stopped) {
        let unmatched = held.lines.iter().zip(matched).filter(|(_, matched)| !**matched);
        let count = unmatched.clone().count();
        if id_column.is_none() && rows != held.lines.len() {
            return Err(Cause::UnequalFiles { rows, other_rows: held.lines.len() });
        } else if count == held.lines.len() {
            return Err(Cause::NoIdsMatch);
        } else if count > 0 {
            let places = unmatched.map(|(&line, _)| Place { file, line });
            scanned.notices.push(Notice::new(Finding::UnmatchedIds { file: name.to_owned() }, count, places));
        }
        scanned.notices.extend(held.notices.iter().cloned().map(|mut notice| {
            notice.places.iter_mut().for_each(|place| place.file = file);
            notice
        }));
    }
    Ok(scanned)
}
