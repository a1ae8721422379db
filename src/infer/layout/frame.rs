//! Finds the header, and the first row of data.

use super::heading::{Heading, filled, is_rule};
use crate::infer::vocabulary::SUMMARY_WORDS;
use crate::problem::Cause;
use crate::read::{Frame, Line, Openers, Shape, Table, Top};

/// `header_line` is the user's choice, with 0 for no header.
pub fn table(top: &Top, header_line: Option<u32>) -> Result<Table, Cause> {
    let mut frame = frame(&top.lines, top.file.keys().map_or(header_line, |_| Some(0)));
    if let Some(keys) = top.file.keys() {
        frame.names.iter_mut().zip(keys).for_each(|(name, key)| name.clone_from(key));
    }
    Table::new(top, frame)
}

fn frame(lines: &[Line], chosen: Option<u32>) -> Frame {
    let heading = Heading::new(lines);
    let (header, first) = match chosen {
        Some(0) => (None, 0),
        Some(line) => {
            let header = lines.iter().position(|(each, _)| *each >= line);
            (header, header.map_or(lines.len(), |header| header + 1))
        }
        None => heading.header_and_first_row(),
    };
    let two_rows = header.filter(|_| chosen.is_none()).and_then(|header| heading.two_row_names(header, first));
    let one_row = || header.map(|header| (header, heading.names_in(&lines[header].1)));
    let (header, names) = two_rows.or_else(one_row).unzip();
    let mut names = names.unwrap_or_default();
    names.resize(names.len().max(heading.shapes.len()), String::new());
    let under_header = &lines[header.map_or(first, |header| header + 1)..first];
    if let [(_, cells)] = under_header
        && is_index_name(cells, names.len())
    {
        names[0].clone_from(&cells[0]);
    }
    Frame {
        header_line: header.map(|header| lines[header].0),
        first_line: lines.get(first).map_or(u32::MAX, |(line, _)| *line),
        skipped: under_header.iter().filter(|(_, cells)| !is_rule(cells)).map(|(line, _)| *line).collect(),
        shapes: (0..names.len()).map(|column| heading.shapes.get(column).copied().unwrap_or(Shape::Blank)).collect(),
        // A real summary would be in the second half.
        summary_words: summary_words(&lines[first..first.midpoint(lines.len())]),
        names,
    }
}

/// pandas prints the index's name on a line of its own.
pub fn is_index_name(cells: &[String], width: usize) -> bool {
    filled(cells) == 1 && !cells[0].is_empty() && !is_rule(cells) && cells.len() < width
}

/// None, if ordinary rows begin with one, as with a class `Average`.
fn summary_words(rows: &[Line]) -> Vec<String> {
    let words: Vec<String> = SUMMARY_WORDS.iter().map(|word| (*word).to_owned()).collect();
    let openers = Openers::new(&words);
    let begins_so = |(_, cells): &Line| {
        cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| openers.open(cell.as_bytes()))
    };
    if rows.iter().any(begins_so) { Vec::new() } else { words }
}
