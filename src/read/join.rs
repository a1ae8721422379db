//! Sets the rows of other files beside those of the file of true labels, by id or by row order.

use super::{Flow, RowBuffer, Scanned, Sink, Table};
use crate::limits;
use crate::problem::{Cause, Finding, Limit, Notice, Place};
use foldhash::HashSet;
use foldhash::fast::FixedState;
use hashbrown::HashTable;
use std::hash::BuildHasher;

const ROWS_AT_ONCE: usize = 256;

/// A table in memory, with no allocation per row or cell.
pub struct Held {
    width: usize,
    text: Vec<u8>,
    ends: Vec<u32>,
    lines: Vec<u32>,
    id_column: Option<usize>,
    id_form: IdForm,
    /// Rows by id. The first id that repeats is a fault only if the files are not in the same order.
    by_id: HashTable<u32>,
    repeated: Option<usize>,
    notices: Vec<Notice>,
}

/// An id as both files would agree on it: `12.0` and `0012` are `12`.
pub fn plain_id(cell: &[u8]) -> &[u8] {
    let cell = cell.trim_ascii();
    match cell.strip_suffix(b".0").unwrap_or(cell) {
        padded @ [b'0', ..] if padded.iter().all(u8::is_ascii_digit) => {
            &padded[padded.iter().position(|&digit| digit != b'0').unwrap_or(padded.len() - 1)..]
        }
        id => id,
    }
}

/// How much of a cell is its id.
#[derive(Clone, Copy, PartialEq)]
pub enum IdForm {
    Whole,
    /// A file's name, without its folder and its extension.
    Stem,
}

impl IdForm {
    pub fn of(self, cell: &[u8]) -> &[u8] {
        if self == Self::Whole {
            return plain_id(cell);
        }
        let name = cell.trim_ascii().rsplit(|byte| b"/\\".contains(byte)).next().unwrap_or_default();
        let is_extension = |end: &[u8]| end.len() <= 5 && end.first().is_some_and(u8::is_ascii_alphabetic);
        let mut stem = name;
        // There may be two, as in `.nii.gz`.
        while let Some(dot) = stem.iter().rposition(|&byte| byte == b'.').filter(|&dot| is_extension(&stem[dot + 1..]))
        {
            stem = &stem[..dot];
        }
        plain_id(stem)
    }

    /// The form in which two whole columns have ids in common. Stems will do only if they tell the same rows apart.
    pub fn shared(columns: [(&Table, usize); 2]) -> Result<Option<Self>, Cause> {
        let mut ids: [[HashSet<u64>; 2]; 2] = Default::default();
        for ((table, column), [whole, stems]) in columns.into_iter().zip(&mut ids) {
            table.scan(&mut |row| {
                whole.insert(hash(Self::Whole.of(row.cell(column))));
                stems.insert(hash(Self::Stem.of(row.cell(column))));
                Ok(Flow::Continue)
            })?;
        }
        let are_distinct = ids.iter().all(|[whole, stems]| whole.len() == stems.len());
        let blank = hash(b"");
        let meet = |form: usize| ids[0][form].intersection(&ids[1][form]).any(|&id| id != blank);
        Ok(if meet(0) { Some(Self::Whole) } else { (are_distinct && meet(1)).then_some(Self::Stem) })
    }
}

impl Held {
    /// `truth` is the file of true labels, with its own column of ids.
    pub fn read(table: &Table, id_column: Option<usize>, truth: (&Table, Option<usize>)) -> Result<Self, Cause> {
        let width = table.head.names.len();
        let (mut text, mut ends, mut lines) = (Vec::new(), vec![0], Vec::new());
        // Room for a text file's rows, at the length of its first ones: growing would leave as much again behind.
        let size = table.file.source.size().min(limits::HELD_BYTES) as usize;
        let rows = size / (table.head.row_bytes() + 1) * 5 / 4;
        text.reserve(size);
        ends.reserve((rows * width).min(size / 4));
        lines.reserve(rows.min(size / 4));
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
        let (id_form, by_id) = (IdForm::Whole, HashTable::new());
        let mut held = Self { width, text, ends, lines, id_column, id_form, by_id, repeated: None, notices };
        if let (Some(own), (truth, Some(theirs))) = (id_column, truth) {
            held.index();
            // The first rows nearly always show that the ids agree as they stand, which saves reading both files again.
            let is_found = |cell: &str| !cell.is_empty() && held.find(plain_id(cell.as_bytes())).is_some();
            if !truth.head.column(theirs).any(is_found)
                && IdForm::shared([(truth, theirs), (table, own)])? == Some(IdForm::Stem)
            {
                held.id_form = IdForm::Stem;
                held.index();
            }
        }
        Ok(held)
    }

    fn index(&mut self) {
        let (mut by_id, mut repeated) = (HashTable::with_capacity(self.lines.len()), None);
        for row in 0..self.lines.len() {
            let id = self.id(row);
            let entry = by_id.entry(hash(id), |&at| self.id(at as usize) == id, |&at| hash(self.id(at as usize)));
            if *entry.or_insert(row as u32).get() != row as u32 {
                repeated.get_or_insert(row);
            }
        }
        (self.by_id, self.repeated) = (by_id, repeated);
    }

    fn find(&self, id: &[u8]) -> Option<&u32> {
        self.by_id.find(hash(id), |&row| self.id(row as usize) == id)
    }

    fn cell(&self, row: usize, column: usize) -> &[u8] {
        let at = row * self.width + column;
        &self.text[self.ends[at] as usize..self.ends[at + 1] as usize]
    }

    fn id(&self, row: usize) -> &[u8] {
        self.id_column.map_or(&[], |column| self.id_form.of(self.cell(row, column)))
    }

    /// The rows that belong beside the truth's rows from number `first` on, whose ids are `ids`.
    fn partners(&self, first: usize, ids: &[&[u8]]) -> Result<Vec<Option<u32>>, Cause> {
        let in_order = |row: usize, id: &[u8]| (row < self.lines.len() && self.id(row) == id).then_some(row as u32);
        let mut partners: Vec<Option<u32>> = ids.iter().zip(first..).map(|(id, row)| in_order(row, id)).collect();
        if let Some(row) = self.repeated.filter(|_| partners.contains(&None)) {
            return Err(Cause::RepeatedId { line: self.lines[row], id: String::from_utf8_lossy(self.id(row)).into() });
        }
        // Shuffled rows lie far apart in memory. Touching them first, in short loops, has the processor fetch many at once.
        let sought: Vec<(usize, u64)> =
            (0..ids.len()).filter(|&at| partners[at].is_none()).map(|at| (at, hash(ids[at]))).collect();
        let likely: Vec<usize> =
            sought.iter().filter_map(|&(_, hash)| self.by_id.find(hash, |_| true)).map(|&row| row as usize).collect();
        let starts: Vec<u32> = likely.iter().map(|row| self.ends[row * self.width]).collect();
        std::hint::black_box(starts.iter().fold(0, |any, &start| any | self.text.get(start as usize).unwrap_or(&0)));
        for (at, hash) in sought {
            partners[at] = self.by_id.find(hash, |&row| self.id(row as usize) == ids[at]).copied();
        }
        Ok(partners)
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
    keeps_unpaired: bool,
    sink: &mut Sink,
) -> Result<Scanned, Cause> {
    let mut matched: Vec<Vec<bool>> = others.iter().map(|(.., held)| vec![false; held.lines.len()]).collect();
    let (mut joined, mut rows, mut flow) = (RowBuffer::default(), 0, Flow::Continue);
    // For each other file, the rows that it has nothing for, and those that take a row of it again.
    let mut odd_rows: Vec<[Notice; 2]> = others
        .iter()
        .map(|(_, name, _)| {
            let file = || (*name).to_owned();
            [Finding::Unpaired { file: file(), is_kept: false }, Finding::RepeatedIds { file: file() }]
                .map(Notice::from)
        })
        .collect();
    let mut kept_unpaired: Vec<(String, Vec<u32>)> =
        others.iter().map(|(_, name, _)| ((*name).to_owned(), Vec::new())).collect();
    let mut scanned = truth.scan_rows(&mut |batch| {
        for start in (0..batch.count).step_by(ROWS_AT_ONCE) {
            let batch = batch.part(start..batch.count.min(start + ROWS_AT_ONCE));
            let partners = others.iter().map(|(_, name, held)| {
                let id = |at| id_column.map_or(&[][..], |column| held.id_form.of(batch.cell(at, column)));
                held.partners(rows, &(0..batch.count).map(id).collect::<Vec<_>>()).map_err(|cause| cause.within(name))
            });
            let partners: Vec<Vec<Option<u32>>> = partners.collect::<Result<_, _>>()?;
            for at in 0..batch.count {
                joined.clear();
                (0..truth.head.names.len()).for_each(|column| joined.push(batch.cell(at, column)));
                let place = Place { file: truth_file, ..batch.row(at).place };
                for (other, (.., held)) in others.iter().enumerate() {
                    let partner = partners[other][at].map(|partner| partner as usize);
                    (0..held.width)
                        .for_each(|column| joined.push(partner.map_or(&[], |partner| held.cell(partner, column))));
                    let [unpaired, repeated] = &mut odd_rows[other];
                    match partner {
                        None if keeps_unpaired => kept_unpaired[other].1.push(rows as u32),
                        None => unpaired.add(place),
                        Some(partner) if std::mem::replace(&mut matched[other][partner], true) => repeated.add(place),
                        Some(_) => {}
                    }
                }
                rows += 1;
                if keeps_unpaired || partners.iter().all(|partners| partners[at].is_some()) {
                    flow = sink(&joined.row(place))?;
                }
                if flow == Flow::Stop {
                    return Ok(flow);
                }
            }
        }
        Ok(flow)
    })?;
    scanned.checkpoints.clear();
    scanned.unpaired = kept_unpaired;
    scanned.notices.iter_mut().flat_map(|notice| &mut notice.places).for_each(|place| place.file = truth_file);
    scanned.notices.extend(odd_rows.into_iter().flatten().filter(|notice| notice.rows > 0));
    for (&(file, name, held), matched) in others.iter().zip(&matched).filter(|_| flow == Flow::Continue) {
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
