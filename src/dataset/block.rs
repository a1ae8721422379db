//! Parses the planned cells of a run of rows. Any worker can make a block; blocks are appended to [`Columns`](super::Columns).

use super::spellings::Spellings;
use crate::detect::{Plan, ScoreCells};
use crate::problem::{Cause, Place};
use crate::table::{Row, cell};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct BlockText {
    pub(super) spellings: Spellings,
    #[serde(with = "raw")]
    pub(super) ids: Vec<u32>,
}

impl BlockText {
    #[inline(always)]
    fn push(&mut self, cell: &[u8]) {
        let id = self.spellings.id(cell);
        self.ids.push(id);
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Block {
    pub(super) truth: BlockText,
    pub(super) prediction: BlockText,
    pub(super) split: BlockText,
    /// Row by row. A row that lacks one of its scores has NaN for all.
    #[serde(with = "raw")]
    pub(super) scores: Vec<f64>,
    #[serde(with = "raw")]
    pub(super) weights: Vec<f64>,
    /// The place of each row that is not on the line after the row before.
    pub(super) jumps: Vec<(u32, Place)>,
}

impl Block {
    pub fn rows(&self) -> usize {
        self.truth.ids.len()
    }
}

pub struct Loader<'a> {
    plan: &'a Plan,
    block: Block,
    next_place: Option<Place>,
    vector: Vec<u8>,
}

impl<'a> Loader<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self { plan, block: Block::default(), next_place: None, vector: Vec::new() }
    }

    /// Makes room, which spares the copying of growing.
    pub fn expect_rows(&mut self, rows: usize) {
        self.block.truth.ids.reserve(rows);
        self.block.prediction.ids.reserve(if self.plan.roles.prediction.is_empty() { 0 } else { rows });
        self.block.scores.reserve(rows * self.plan.scores_per_row());
    }

    /// Whether the block is large enough to be appended while it is still in the processor's cache.
    pub fn is_full(&self) -> bool {
        self.block.rows() + self.block.scores.len() > 1 << 18
    }

    pub fn take(&mut self) -> Block {
        self.next_place = None;
        std::mem::take(&mut self.block)
    }

    #[inline(always)]
    pub fn push(&mut self, row: &Row) -> Result<(), Cause> {
        let roles = &self.plan.roles;
        if self.next_place != Some(row.place) {
            self.block.jumps.push((self.block.rows() as u32, row.place));
        }
        self.next_place = Some(Place { line: row.place.line.wrapping_add(1), ..row.place });
        push_label(&mut self.block.truth, &roles.truth, row, &mut self.vector);
        push_label(&mut self.block.prediction, &roles.prediction, row, &mut self.vector);
        if let Some(column) = self.plan.split {
            self.block.split.push(row.cell(column));
        }
        match (&self.plan.score_cells, &roles.scores[..]) {
            (_, []) => {}
            (ScoreCells::Numbers, &[column]) => {
                self.block.scores.push(cell::number(row.cell(column)).unwrap_or(f64::NAN))
            }
            _ => self.push_scores(row)?,
        }
        if roles.weight.is_some() || roles.count.is_some() { self.push_weight(row) } else { Ok(()) }
    }

    fn push_scores(&mut self, row: &Row) -> Result<(), Cause> {
        let (scores, columns) = (&mut self.block.scores, &self.plan.roles.scores);
        let start = scores.len();
        match &self.plan.score_cells {
            ScoreCells::Numbers => {
                scores.extend(columns.iter().map(|&column| cell::number(row.cell(column)).unwrap_or(f64::NAN)))
            }
            ScoreCells::List(_) => {
                let list = row.cell(columns[0]);
                if !cell::numbers(list, scores) {
                    if memchr::memmem::find(list, b"...").is_some() {
                        return Err(Cause::ElidedList { line: row.place.line });
                    }
                    scores.truncate(start);
                }
            }
            ScoreCells::Named(names) => {
                let text = String::from_utf8_lossy(row.cell(columns[0]));
                let pairs =
                    cell::named_numbers(text.trim()).filter(|pairs| pairs.len() == names.len()).unwrap_or_default();
                let find = |(at, name): (usize, &String)| {
                    pairs.get(at).into_iter().chain(&pairs).find(|(each, _)| each == name)
                };
                scores.extend(names.iter().enumerate().filter_map(find).map(|(_, score)| score));
            }
        }
        let end = start + self.plan.scores_per_row();
        if scores.len() != end || scores[start..].iter().fold(false, |any, score| any | score.is_nan()) {
            scores.truncate(start);
            scores.resize(end, f64::NAN);
        }
        Ok(())
    }

    fn push_weight(&mut self, row: &Row) -> Result<(), Cause> {
        let (roles, line) = (&self.plan.roles, row.place.line);
        let text = |column| String::from_utf8_lossy(row.cell(column)).trim().chars().take(40).collect();
        let unlabelled = || roles.truth.iter().all(|&column| row.cell(column).trim_ascii().is_empty()).then_some(0.0);
        let mut weight = 1.0;
        if let Some(column) = roles.weight {
            let read = cell::number(row.cell(column)).filter(|weight| (0.0..1e30).contains(weight));
            weight *= read.or_else(unlabelled).ok_or_else(|| Cause::BadWeight { line, cell: text(column) })?;
        }
        if let Some(column) = roles.count {
            let read =
                cell::count(row.cell(column)).filter(|count| (0.0..1e15).contains(count) && count.fract() == 0.0);
            weight *= read.or_else(unlabelled).ok_or_else(|| Cause::BadCount { line, cell: text(column) })?;
        }
        self.block.weights.push(weight);
        Ok(())
    }
}

#[inline(always)]
fn push_label(text: &mut BlockText, columns: &[usize], row: &Row, vector: &mut Vec<u8>) {
    match columns {
        [] => {}
        &[column] => text.push(row.cell(column)),
        _ => text.push(as_vector(columns, row, vector)),
    }
}

/// A column per label, spelled as one 0/1 vector. It is blank if all cells are, or if one is neither yes nor no.
fn as_vector<'a>(columns: &[usize], row: &Row, vector: &'a mut Vec<u8>) -> &'a [u8] {
    vector.clear();
    vector.push(b'[');
    for &column in columns {
        let digit = match row.cell(column).trim_ascii() {
            b"0" | b"" | b"0.0" => b'0',
            b"1" | b"1.0" => b'1',
            other => match crate::spelling::raw_key(&String::from_utf8_lossy(other)).as_str() {
                "0" | "no" | "否" => b'0',
                "1" | "yes" | "是" | "x" | "X" => b'1',
                _ => return &[],
            },
        };
        vector.extend([digit, b' ']);
    }
    vector.push(b']');
    if columns.iter().all(|&column| row.cell(column).trim_ascii().is_empty()) { &[] } else { vector }
}

/// Sends a vector of numbers as its bytes, not one number at a time.
pub(super) mod raw {
    use bytemuck::Pod;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(values))
    }

    pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        <&[u8]>::deserialize(deserializer).map(bytemuck::pod_collect_to_vec)
    }
}
