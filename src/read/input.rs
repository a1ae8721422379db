//! The files of one drop, as one table.

use super::batch::batched;
use super::join::{self, Held};
use super::sample::Spread;
use super::{Checkpoint, Flow, PlainText, Row, RowBuffer, Rows, RowsSink, Sample, Scanned, Sink, Table};
use crate::problem::{Cause, Notice, Place};
use crate::settings::Pairing;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Combine {
    /// One under another, with columns matched by name.
    Stack,
    /// Side by side, the file of true labels first.
    Join { truth: usize, pairing: Pairing },
}

fn id_column(pairing: &Pairing, file: usize) -> Option<usize> {
    match pairing {
        Pairing::RowOrder => None,
        Pairing::Ids(columns) => columns.get(file).copied(),
    }
}

pub struct Input {
    pub tables: Vec<Table>,
    pub combine: Combine,
    pub head: Sample,
    held: Vec<(usize, Held)>,
    /// In a join, a true label that another file has no row for stays, beside blank cells.
    pub keeps_unpaired: bool,
}

impl Input {
    /// There must be at least one table.
    pub fn new(tables: Vec<Table>, combine: Combine, keeps_unpaired: bool) -> Result<Self, Cause> {
        // The first rows are those that pair.
        let mut input = Self { head: tables[0].head.clone(), tables, combine, held: Vec::new(), keeps_unpaired: false };
        if input.tables.len() == 1 {
            return Ok(input);
        }
        let mut head = Sample::new(input.head.names.clone());
        if let Combine::Join { truth, pairing } = &input.combine {
            head.names.clone_from(&input.tables[*truth].head.names);
            head.truth_columns = Some(head.names.len());
            head.id_columns.extend(id_column(pairing, *truth));
            for (file, table) in input.tables.iter().enumerate().filter(|(file, _)| file != truth) {
                let truth = (&input.tables[*truth], id_column(pairing, *truth));
                let held = Held::read(table, id_column(pairing, file), truth).map_err(|c| c.within(table.name()))?;
                input.held.push((file, held));
                head.id_columns.extend(id_column(pairing, file).map(|column| head.names.len() + column));
                head.names.extend(table.head.names.iter().cloned());
            }
        }
        input.scan(&mut |row| Ok(head.push(row)))?;
        (input.head, input.keeps_unpaired) = (head, keeps_unpaired);
        Ok(input)
    }

    /// `Some` for a single file that can be read in pieces.
    pub fn plain_text(&self) -> Option<PlainText> {
        if let [table] = &self.tables[..] { table.plain_text() } else { None }
    }

    pub fn skipped_rows(&self) -> impl Iterator<Item = Notice> {
        self.tables.iter().zip(0..).filter_map(|(table, file)| table.skipped_rows(file))
    }

    pub fn scan(&self, sink: &mut Sink) -> Result<Scanned, Cause> {
        self.scan_rows(&mut |rows| rows.each(sink))
    }

    pub fn scan_rows(&self, sink: &mut RowsSink) -> Result<Scanned, Cause> {
        match (&self.tables[..], &self.combine) {
            ([table], _) => table.scan_rows(sink),
            (_, Combine::Stack) => self.scan_stacked(sink),
            (tables, Combine::Join { truth, pairing }) => {
                let others: Vec<_> =
                    self.held.iter().map(|(file, held)| (*file as u32, tables[*file].name(), held)).collect();
                let (truth, id_column) = ((*truth as u32, &tables[*truth]), id_column(pairing, *truth));
                batched(sink, &mut |sink| join::scan(truth, id_column, &others, self.keeps_unpaired, sink))
            }
        }
    }

    fn scan_stacked(&self, sink: &mut RowsSink) -> Result<Scanned, Cause> {
        let (mut all, mut reordered, mut flow) = (Scanned::default(), RowBuffer::default(), Flow::Continue);
        let names = &self.tables[0].head.names;
        for (table, file) in self.tables.iter().zip(0..) {
            let own = &table.head.names;
            let in_order = own == names || (own.len() == names.len() && own.iter().all(String::is_empty));
            let find = |name: &String| own.iter().position(|each| each.eq_ignore_ascii_case(name));
            let columns: Vec<Option<usize>> = if in_order { Vec::new() } else { names.iter().map(find).collect() };
            let mut scanned = table
                .scan_rows(&mut |rows| {
                    let rows = Rows { first: Place { file, ..rows.first }, ..*rows };
                    flow = if in_order {
                        sink(&rows)?
                    } else {
                        rows.each(&mut |row| {
                            reordered.clear();
                            columns
                                .iter()
                                .for_each(|column| reordered.push(column.map_or(&[], |column| row.cell(column))));
                            sink(&reordered.row(row.place).alone())
                        })?
                    };
                    Ok(flow)
                })
                .map_err(|cause| cause.within(table.name()))?;
            scanned.notices.iter_mut().flat_map(|notice| &mut notice.places).for_each(|place| place.file = file);
            all.notices.extend(scanned.notices);
            if flow == Flow::Stop {
                break;
            }
        }
        Ok(all)
    }

    /// A fault, if a stacked file lacks one of `columns`.
    pub fn check_stacked(&self, columns: &[usize]) -> Result<(), Cause> {
        let named = self.tables.iter().filter(|table| table.head.names.iter().any(|name| !name.is_empty()));
        for table in named.filter(|_| self.combine == Combine::Stack).skip(1) {
            let has =
                |column: usize| table.head.names.iter().any(|name| name.eq_ignore_ascii_case(&self.head.names[column]));
            if let Some(&column) = columns.iter().find(|&&column| !has(column)) {
                return Err(Cause::MissingColumn { column: self.head.title(column) }.within(table.name()));
            }
        }
        Ok(())
    }

    /// Rows from all through the table, for when the first ones may not speak for it.
    pub fn spread(&self) -> Result<Sample, Cause> {
        let mut spread = Spread::new(self.head.rows.len());
        self.scan(&mut |row| {
            spread.offer(row);
            Ok(Flow::Continue)
        })?;
        Ok(spread.into_sample(&self.head))
    }

    /// Reads again the rows at `places`, which are in order, skipping ahead where `scanned` allows.
    pub fn revisit(&self, scanned: &Scanned, places: &[Place], visit: &mut dyn FnMut(&Row)) -> Result<(), Cause> {
        let mut wanted = places.iter().peekable();
        let mut take = |row: &Row| {
            while wanted.next_if(|place| **place < row.place).is_some() {}
            wanted.next_if_eq(&&row.place).inspect(|_| visit(row));
            Ok(if wanted.peek().is_some() { Flow::Continue } else { Flow::Stop })
        };
        let Some(text) = self.plain_text().map(|text| text.with_encoding(scanned.encoding.clone())) else {
            return self.scan(&mut take).map(drop);
        };
        let source = &self.tables[0].file.source;
        let checkpoints = &scanned.checkpoints;
        let stretch = |place: &Place| checkpoints.partition_point(|checkpoint| checkpoint.line <= place.line);
        for run in places.chunk_by(|a, b| stretch(a) == stretch(b)) {
            let next = stretch(&run[0]);
            let from = next.checked_sub(1).map_or(Checkpoint { line: 1, offset: 0 }, |at| checkpoints[at]);
            let to = checkpoints.get(next).map_or(source.size(), |checkpoint| checkpoint.offset);
            text.scan(source, from.offset..to, from.line, &mut |rows| rows.each(&mut take))?;
        }
        Ok(())
    }
}
