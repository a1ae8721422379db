//! Lists as Python, NumPy, PyTorch or R print them, as a table: `y_true = [1, 0, 1]`.

use super::frame::Line;
use crate::problem::Cause;

/// More lists than this, all unnamed, are the lines of a one-column file.
const MOST_UNNAMED: usize = 3;

#[derive(Debug, PartialEq)]
pub struct Printed {
    pub names: Vec<String>,
    pub lines: Vec<Line>,
}

struct List<'a> {
    name: String,
    line: u32,
    is_one_line: bool,
    elements: Vec<&'a str>,
}

/// Whether the text could be printed lists: a bracket opens before any separator does.
pub fn may_be(head: &str) -> bool {
    let code = head.lines().map(str::trim).filter(|line| !is_comment(line));
    let before: String = code.flat_map(|line| line.chars().chain(['\n'])).take_while(|&c| c != '[').take(200).collect();
    let opens = head.contains('[') && before.len() < 200 && !before.contains([',', ';', '\t', '|']);
    opens || before.lines().next().is_some_and(|line| line.contains("<- c("))
}

fn is_comment(line: &str) -> bool {
    line.is_empty() || ["#", "import ", "from ", "```"].iter().any(|start| line.starts_with(start))
}

/// `None` if the text is something else after all.
pub fn read(text: &str) -> Result<Option<Printed>, Cause> {
    let Some(mut lists) = lists(text) else { return Ok(None) };
    if !are_data(&lists, text) {
        return Ok(None);
    }
    if let Some(list) = lists.iter().find(|list| list.elements.iter().any(|element| is_elided(element))) {
        return Err(Cause::ElidedList { line: list.line });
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
    drop_class_names(&mut lists);
    let (names, columns): (_, Vec<_>) = lists.into_iter().map(|list| (list.name, list.elements)).unzip();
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

/// A shorter list of the classes' names may stand beside the data.
fn drop_class_names(lists: &mut Vec<List>) {
    let longest = lists.iter().map(|list| list.elements.len()).max();
    let is_full = |list: &List| Some(list.elements.len()) == longest;
    if lists.iter().filter(|list| is_full(list)).count() > 1 {
        lists.retain(|list| is_full(list) || !["label", "class", "name"].iter().any(|word| list.name.contains(word)));
    }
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
        Some(_) if element.contains("\\u") => serde_json::from_str(element).unwrap_or_else(|_| element.to_owned()),
        _ => inner.unwrap_or(element).to_owned(),
    }
}

/// `None` if a bracket never closes, or the lists are cells of a delimited table.
fn lists(text: &str) -> Option<Vec<List<'_>>> {
    let (mut lists, mut rest, mut line) = (Vec::new(), text, 1);
    let is_r = text.contains("<- c(");
    let mut name = String::new();
    while let Some(open) = if is_r { rest.find("c(").map(|call| call + 1) } else { rest.find('[') } {
        let (elements, used) = elements(&rest[open + 1..])?;
        let (before, inner_lines) = (&rest[..open], rest[open..=open + used].matches('\n').count() as u32);
        line += before.matches('\n').count() as u32;
        // In a notebook, `In [3]: y_test` names the list after `Out[3]:`.
        if before.ends_with("Out") || before.ends_with("In ") {
            name = name_before(before.trim_end_matches("Out").trim_start_matches(':'));
        } else {
            let own = Some(name_before(before.trim_start_matches(':'))).filter(|own| !own.is_empty());
            let name = own.unwrap_or(std::mem::take(&mut name));
            lists.push(List { name, line, is_one_line: inner_lines == 0, elements });
        }
        line += inner_lines;
        rest = &rest[open + 1 + used..];
        // What follows on the line must close the call or go on to the next list, not to another cell.
        let after = rest.lines().next().unwrap_or_default().trim_start_matches([')', ' ']);
        if after.starts_with(['\t', '|'])
            || after.strip_prefix(',').is_some_and(|next| next.starts_with(|c: char| c.is_ascii_digit()))
        {
            return None;
        }
    }
    Some(lists)
}

/// The name in `y_true = np.array(`, `"y_true": ` or `y_true <- c`.
fn name_before(text: &str) -> String {
    let mut lines = text.trim_end().lines().rev();
    let line = lines.next().unwrap_or_default();
    let asked_for = lines.next().and_then(|line| line.strip_prefix(">>>")).unwrap_or_default();
    let line = line.rsplit([')', ',', ';', '{']).next().unwrap_or_default();
    let name = match line.split_once(['=', ':', '<', '：']) {
        Some((name, _)) => name,
        None if line.ends_with('(') || is_comment(line) => asked_for,
        None => line,
    };
    name.trim_matches(|c: char| !c.is_alphanumeric()).to_owned()
}

/// The elements up to the bracket that closes a list, and the bytes used with it.
fn elements(text: &str) -> Option<(Vec<&str>, usize)> {
    let (mut commas, mut spaces, mut depth, mut quote) = (Vec::new(), Vec::new(), 0, None);
    for (at, c) in text.char_indices() {
        match c {
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != c),
            '\'' | '"' => quote = Some(c),
            '[' | '(' | '{' => depth += 1,
            ']' | ')' | '}' if depth > 0 => depth -= 1,
            ']' | ')' | '}' => {
                let cuts = if commas.is_empty() { spaces } else { commas };
                let starts = [0].into_iter().chain(cuts.iter().map(|cut: &std::ops::Range<usize>| cut.end));
                let ends = cuts.iter().map(|cut| cut.start).chain([at]);
                let parts = starts.zip(ends).map(|(start, end)| text[start..end].trim());
                return Some((parts.filter(|part| !part.is_empty()).collect(), at + 1));
            }
            ',' | '，' if depth == 0 => commas.push(at..at + c.len_utf8()),
            _ if depth == 0 && c.is_whitespace() => spaces.push(at..at + c.len_utf8()),
            _ => {}
        }
    }
    None
}
