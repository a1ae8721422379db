//! A column of labels as the file spells them.

use super::block::BlockText;
use super::spellings::Spellings;

/// The rows of one block. They keep the block's own two-byte ids, so that appending it takes no pass over them.
struct Part {
    ids: Vec<u16>,
    /// The column's spelling for each of those ids.
    spellings: Vec<u32>,
}

#[derive(Default)]
pub struct TextColumn {
    /// Several where each label has a column; none where the file has no such column.
    pub titles: Vec<String>,
    pub spellings: Spellings,
    parts: Vec<Part>,
    rows: usize,
}

impl TextColumn {
    pub(super) fn titled(titles: Vec<String>) -> Self {
        Self { titles, ..Self::default() }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn push(&mut self, cell: &[u8]) {
        let spelling = self.spellings.id(cell);
        let open = self.parts.pop_if(|part| part.spellings.len() <= u16::MAX.into());
        let mut part = open.unwrap_or(Part { ids: Vec::new(), spellings: Vec::new() });
        part.ids.push(part.spellings.len() as u16);
        part.spellings.push(spelling);
        self.parts.push(part);
        self.rows += 1;
    }

    #[inline(never)]
    pub(super) fn append(&mut self, BlockText { texts, ids }: BlockText) {
        let spellings = (0..texts.count()).map(|id| self.spellings.id(texts.bytes(id))).collect();
        self.rows += ids.len();
        self.parts.push(Part { ids, spellings });
    }

    /// Each row's spelling.
    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.parts.iter().flat_map(|part| part.ids.iter().map(|&id| part.spellings[usize::from(id)]))
    }

    /// Looks each row's spelling up in `table`.
    pub fn map<T: Copy>(&self, table: &[T]) -> Vec<T> {
        #[inline(never)]
        fn extend<T: Copy>(values: &mut Vec<T>, ids: &[u16], table: &[T]) {
            values.extend(ids.iter().map(|&id| table[usize::from(id)]));
        }
        let mut values = Vec::with_capacity(self.rows);
        for part in &self.parts {
            let table: Vec<T> = part.spellings.iter().map(|&spelling| table[spelling as usize]).collect();
            extend(&mut values, &part.ids, &table);
        }
        values
    }

    /// The rows whose spelling passes `test`. Costs no pass over the rows if no spelling does.
    pub fn rows_where(&self, test: impl Fn(usize) -> bool) -> Vec<u32> {
        let passes: Vec<bool> = (0..self.spellings.count()).map(test).collect();
        self.rows_of(&passes)
    }

    fn rows_of(&self, spellings: &[bool]) -> Vec<u32> {
        let flags = if spellings.contains(&true) { self.map(spellings) } else { Vec::new() };
        flags.into_iter().zip(0..).filter(|(flag, _)| *flag).map(|(_, row)| row).collect()
    }

    /// How many rows have each spelling.
    pub fn frequencies(&self) -> Vec<usize> {
        let mut rows = vec![0; self.spellings.count()];
        self.ids().for_each(|id| rows[id as usize] += 1);
        rows
    }
}
