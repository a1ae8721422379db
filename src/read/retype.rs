//! Short texts that are tables to the eye but not by any separator, typed out again with one.

use super::report;

const SEPARATORS: [char; 5] = ['\t', ',', ';', '，', ' '];

/// `None` if the text needs no such help.
pub fn retyped(text: &str) -> Option<String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let filled: Vec<&str> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
    let each = |change: &dyn Fn(&str) -> String| Some(lines.iter().map(|line| change(line) + "\n").collect());
    if filled.len() < 2 {
        None
    } else if let Some(table) =
        weka_matrix(&filled).or_else(|| stood_upright(&filled)).or_else(|| report::counts_alone(&lines))
    {
        Some(table)
    } else if text.contains("inst# ") && text.contains(" predicted error ") {
        // Weka's mark on a wrong row would shift the cells after it.
        each(&|line| line.replacen(" error ", " ", 1).replacen(" + ", " ", 1))
    } else if !text.contains(['\t', ',', ';']) && filled.iter().all(|line| line.contains('，')) {
        each(&|line| line.replace('，', ","))
    } else if filled.iter().all(|line| is_one_quoted_cell(line)) && !text.contains('[') {
        // A spreadsheet that expected another separator has saved each line as one cell.
        each(&|line| line.replace('"', ""))
    } else if !text.contains(['\t', ',', ';', '|', '[']) && is_aligned(&filled) {
        each(&|line| aligned_cells(line).collect::<Vec<_>>().join("\t"))
    } else {
        None
    }
}

fn is_one_quoted_cell(line: &str) -> bool {
    line.contains(',') && line.starts_with('"') && line.ends_with('"') && line.matches('"').count() == 2
}

fn aligned_cells(line: &str) -> impl Iterator<Item = &str> {
    line.split("  ").map(str::trim).filter(|cell| !cell.is_empty())
}

/// Whether wide gaps part the columns, and single spaces are within names. The header may lack the index's name.
fn is_aligned(lines: &[&str]) -> bool {
    let width = aligned_cells(lines[1]).count();
    let fits = |header: usize| header == width || header + 1 == width;
    let has_spaced_cell = lines[1..].iter().flat_map(|line| aligned_cells(line)).any(|cell| cell.contains(' '));
    width > 1
        && lines[1..].iter().all(|line| aligned_cells(line).count() == width)
        && fits(aligned_cells(lines[0]).count())
        && (has_spaced_cell || !fits(lines[0].split_whitespace().count()))
}

/// Two or three long lines are columns lying down, as in `y_true: 1, 0, 1, 1, 0`. Unlike a header, the first repeats itself.
fn stood_upright(lines: &[&str]) -> Option<String> {
    let separator = SEPARATORS.into_iter().find(|&mark| lines.len() < 4 && lines[0].contains(mark))?;
    let column = |line: &&'_ str| {
        let line = line.replacen([':', '=', '：'], &separator.to_string(), 1);
        line.split(separator).map(str::trim).filter(|cell| !cell.is_empty()).map(String::from).collect::<Vec<_>>()
    };
    let columns: Vec<Vec<String>> = lines.iter().map(column).collect();
    let first = &columns[0];
    let distinct = first.iter().collect::<foldhash::HashSet<_>>().len();
    let is_even = columns.iter().all(|column| column.len() == first.len());
    let is_plain = !lines.iter().any(|line| line.contains(['[', '(', '{', '|', '"']));
    let row = |at: usize| columns.iter().map(|column| &*column[at]).collect::<Vec<_>>().join("\t") + "\n";
    (is_even && is_plain && first.len() > 4 && distinct + 2 <= first.len()).then(|| (0..first.len()).map(row).collect())
}

/// Rows such as `50 3 | a = yes`, under `a b <-- classified as`.
fn weka_matrix(lines: &[&str]) -> Option<String> {
    let header = lines.iter().position(|line| line.ends_with("<-- classified as"))?;
    let rows = lines[header + 1..].iter().map_while(|line| {
        let (counts, class) = line.split_once('|')?;
        Some((counts, class.split_once("= ")?.1))
    });
    let names = rows.clone().fold("actual".to_owned(), |names, (_, class)| names + "\t" + class);
    Some(rows.fold(names, |text, (counts, class)| {
        counts.split_whitespace().fold(text + "\n" + class, |text, count| text + "\t" + count)
    }))
}
