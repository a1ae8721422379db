//! Lists as Python, NumPy, PyTorch or R print them, as a table: `y_true = [1, 0, 1]`.

use super::frame::Line;
use super::json_fields;
use super::printed_code::{changing_line, is_comment, is_r, targets, without_comments};
use super::printed_lists::{List, elements, lists};
use crate::problem::Cause;
use foldhash::{HashMap, HashSet};

/// More lists than this, all unnamed, are the lines of a one-column file.
const MOST_UNNAMED: usize = 3;

#[derive(Debug, PartialEq)]
pub struct Printed {
    pub names: Vec<String>,
    pub lines: Vec<Line>,
}

/// Whether the text could be printed lists: a bracket opens before any separator does.
pub fn may_be(head: &str) -> bool {
    let code = head.lines().map(str::trim).filter(|line| !is_comment(line));
    let before: String = code.flat_map(|line| line.chars().chain(['\n'])).take_while(|&c| c != '[').take(200).collect();
    let (above, line) = before.rsplit_once('\n').unwrap_or(("", &before));
    let has_separator = |text: &str| text.contains([',', ';', '\t', '|']);
    let is_table = has_separator(above) || (has_separator(line) && targets(line).is_none());
    let opens = head.contains('[') && before.len() < 200 && !is_table;
    opens || before.lines().next().is_some_and(is_r)
}

/// `None` if the text is something else after all.
pub fn read(text: &str) -> Result<Option<Printed>, Cause> {
    let text = &without_comments(text);
    let Some(mut lists) = lists(text)? else { return Ok(None) };
    if !are_data(&lists, text) {
        return Ok(None);
    }
    if let Some(list) = lists.iter().find(|list| list.elements.iter().any(|element| is_elided(element))) {
        return Err(Cause::ElidedList { line: list.line });
    }
    let computed = lists.iter().find(|list| list.is_computed).map(|list| list.line);
    if let Some(line) = computed.or_else(|| changing_line(text, &lists)) {
        return Err(Cause::ComputedList { line });
    }
    // pandas's `orient="split"` gives the names and the rows as two lists.
    let named = |name: &str| lists.iter().find(|list| list.name == name).map(|list| &list.elements[..]);
    if let Some((names, rows)) = named("columns").zip(named("data").and_then(rows_of)) {
        return Ok(Some(from_rows(&rows, Some(names))));
    }
    if let [list] = &lists[..]
        && let Some(rows) = rows_of(&list.elements)
    {
        // A few long lists in one are columns.
        let are_columns = rows.len() <= MOST_UNNAMED && rows.first().is_some_and(|row| row.len() > rows.len() + 1);
        return if are_columns {
            from_columns(vec![String::new(); rows.len()], &rows)
        } else {
            Ok(from_rows(&rows, None))
        }
        .map(Some);
    }
    let legends = take_legends(&mut lists);
    let (names, mut columns): (_, Vec<_>) = lists.into_iter().map(|list| (list.name, list.elements)).unzip();
    name_indexes(&mut columns, &legends);
    from_columns(names, &columns).map(Some)
}

fn are_data(lists: &[List], text: &str) -> bool {
    match lists {
        _ if lists.iter().all(|list| list.elements.is_empty()) => false,
        // One flat list among several lines is a bracket above or below a table, such as `[INFO]`.
        [list] if list.is_one_line && !list.elements[0].starts_with(['[', '(']) => {
            text.lines().filter(|line| !is_comment(line)).count() <= 2
        }
        _ => lists.len() <= MOST_UNNAMED || lists.iter().all(|list| !list.name.is_empty()),
    }
}

/// Takes out the lists that stand beside the columns, and give each value once or a name for each.
fn take_legends<'a>(lists: &mut Vec<List<'a>>) -> Vec<Vec<&'a str>> {
    let repeats = |list: &&List| list.elements.iter().collect::<HashSet<_>>().len() < list.elements.len();
    let length = |list: &List| list.elements.len();
    let rows = lists.iter().filter(repeats).map(length).max().or(lists.iter().map(length).max());
    let columns = || lists.iter().filter(|list| Some(length(list)) == rows);
    if columns().count() < 2 || columns().count() == lists.len() {
        return Vec::new();
    }
    let values: HashSet<&str> = columns().flat_map(|list| list.elements.iter().copied()).collect();
    let is_legend = |list: &List| {
        let gives_values = 2 * list.elements.iter().filter(|each| values.contains(*each)).count() >= length(list);
        Some(length(list)) != rows && length(list) > 0 && !repeats(&list) && (are_texts(&list.elements) || gives_values)
    };
    let mut are_legends = lists.iter().map(is_legend).collect::<Vec<_>>().into_iter();
    lists.extract_if(.., |_| are_legends.next() == Some(true)).map(|list| list.elements).collect()
}

fn are_texts(elements: &[&str]) -> bool {
    elements.iter().all(|element| element.starts_with(['\'', '"']))
}

/// Puts names in place of indexes, if every column holds indexes. Beside other columns the indexes stay, since those
/// may be laid out by them.
fn name_indexes<'a>(columns: &mut [Vec<&'a str>], legends: &[Vec<&'a str>]) -> Option<()> {
    let (texts, numbers): (Vec<_>, Vec<_>) = legends.iter().partition(|legend| are_texts(legend));
    let ([names], [] | [_]) = (&texts[..], &numbers[..]) else { return None };
    let index = |element: &str| element.trim_end_matches(".0").trim_end_matches('.').parse::<usize>().ok();
    let indexes: Vec<usize> = columns.iter().flatten().map(|element| index(element)).collect::<Option<_>>()?;
    let first = usize::from(indexes.contains(&names.len()));
    let keys: Vec<usize> = match numbers.first() {
        Some(keys) => keys.iter().map(|key| index(key)).collect::<Option<_>>()?,
        None => (first..first + names.len()).collect(),
    };
    let name_of: HashMap<usize, &str> = keys.iter().copied().zip(names.iter().copied()).collect();
    let named: Vec<&str> = indexes.iter().map(|index| name_of.get(index).copied()).collect::<Option<_>>()?;
    // With neither end in use, nothing tells whether the indexes count from 0 or from 1.
    let is_anchored = !numbers.is_empty() || first == 1 || indexes.contains(&0);
    (is_anchored && keys.len() == names.len())
        .then(|| columns.iter_mut().flatten().zip(named).for_each(|(cell, name)| *cell = name))
}

fn from_columns(names: Vec<String>, columns: &[Vec<&str>]) -> Result<Printed, Cause> {
    let lengths: Vec<usize> = columns.iter().map(Vec::len).collect();
    let rows = lengths.first().copied().unwrap_or(0);
    if lengths.iter().any(|&length| length != rows) {
        return Err(Cause::UnequalLists { lengths });
    }
    let row = |index: usize| columns.iter().map(|column| unquoted(column[index])).collect();
    Ok(Printed { names, lines: (1..).zip((0..rows).map(row)).collect() })
}

/// The cells of a list of lists, tuples or dicts, or of MATLAB's `[1 2; 3 4]`.
fn rows_of<'a>(items: &[&'a str]) -> Option<Vec<Vec<&'a str>>> {
    if items.iter().any(|item| item.ends_with(';')) {
        let rows = items.split_inclusive(|item| item.ends_with(';'));
        return Some(rows.map(|row| row.iter().map(|cell| cell.trim_end_matches(';')).collect()).collect());
    }
    items.iter().map(|row| Some(elements(row.strip_prefix(['[', '(', '{'])?)?.0)).collect()
}

/// A dict's keys name the columns, unless `names` do.
fn from_rows(rows: &[Vec<&str>], names: Option<&[&str]>) -> Printed {
    let key = |cell: &&str| cell.split_once("': ").map_or(String::new(), |(key, _)| key.replace('\'', ""));
    let value = |cell: &&str| unquoted(cell.split_once("': ").map_or(cell, |(_, value)| value));
    Printed {
        names: match names {
            Some(names) => names.iter().map(value).collect(),
            None => rows.iter().take(1).flatten().map(key).collect(),
        },
        lines: (1..).zip(rows.iter().map(|cells| cells.iter().map(value).collect())).collect(),
    }
}

fn is_elided(element: &str) -> bool {
    !element.starts_with(['\'', '"']) && element.contains("...")
}

fn unquoted(element: &str) -> String {
    let inner = ['\'', '"'].iter().find_map(|&quote| element.strip_prefix(quote)?.strip_suffix(quote));
    match inner {
        Some(_) if element.starts_with('"') && element.contains('\\') => {
            json_fields::cell(element).map_or_else(|_| element.to_owned(), String::from)
        }
        _ => inner.unwrap_or(element).to_owned(),
    }
}
