//! Gives a cell that is merged down several rows its value in each of them.

use super::RowBuffer;
use calamine::Dimensions;

/// The merges within one column, from the top down.
pub fn downward(mut merges: Vec<Dimensions>) -> Vec<Dimensions> {
    merges.retain(|merge| merge.start.1 == merge.end.1 && merge.start.0 < merge.end.0);
    merges.sort_by_key(|merge| merge.start.0);
    merges
}

/// Follows a sheet's merges down its rows.
pub struct Filler<'a> {
    ahead: &'a [Dimensions],
    /// Those that have begun, with their values.
    open: Vec<(Dimensions, Vec<u8>)>,
}

impl<'a> Filler<'a> {
    pub fn new(downward: &'a [Dimensions]) -> Self {
        Self { ahead: downward, open: Vec::new() }
    }

    /// `row` counts from 0.
    pub fn fill(&mut self, row: u32, cells: &mut RowBuffer) {
        self.open.retain(|(merge, _)| merge.end.0 >= row);
        self.open.iter().for_each(|(merge, value)| cells.set(merge.start.1 as usize, value));
        while let Some((merge, rest)) = self.ahead.split_first().filter(|(merge, _)| merge.start.0 <= row) {
            let value = cells.at_line(row).cell(merge.start.1 as usize);
            let overlaps = self.open.iter().any(|(open, _)| open.start.1 == merge.start.1);
            if merge.start.0 == row && !value.is_empty() && !overlaps {
                self.open.push((*merge, value.to_vec()));
            }
            self.ahead = rest;
        }
    }
}
