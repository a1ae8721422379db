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
    let Some(lists) = lists(text) else { return Ok(None) };
    if lists.is_empty() || (lists.len() > MOST_UNNAMED && lists.iter().any(|list| list.name.is_empty())) {
        return Ok(None);
    }
    if let Some(list) = lists.iter().find(|list| list.elements.iter().any(|element| is_elided(element))) {
        return Err(Cause::ElidedList { line: list.line });
    }
    if let [matrix] = &lists[..]
        && let Some(rows) = matrix.elements.iter().map(|row| elements(row.get(1..)?)).collect::<Option<Vec<_>>>()
    {
        let lines =
            (1..).zip(rows.iter().map(|(cells, _)| cells.iter().map(|cell| unquoted(cell)).collect())).collect();
        return Ok(Some(Printed { names: vec![String::new(); rows.first().map_or(0, |row| row.0.len())], lines }));
    }
    // A list of class names may stand beside the data.
    let lists: Vec<_> = match lists.iter().filter(|list| list.elements.len() == lists[0].elements.len()).count() {
        2.. => lists
            .iter()
            .filter(|list| {
                !["labels", "classes", "class_names", "target_names"].contains(&&*list.name)
                    || list.elements.len() == lists[0].elements.len()
            })
            .collect(),
        _ => lists.iter().collect(),
    };
    let lengths: Vec<usize> = lists.iter().map(|list| list.elements.len()).collect();
    if lengths.iter().any(|&length| length != lengths[0]) {
        return Err(Cause::UnequalLists { lengths });
    }
    let row = |index: usize| lists.iter().map(|list| unquoted(list.elements[index])).collect();
    let names = lists.iter().map(|list| list.name.clone()).collect();
    Ok(Some(Printed { names, lines: (1..).zip((0..lengths[0]).map(row)).collect() }))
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

fn lists(text: &str) -> Option<Vec<List<'_>>> {
    let (mut lists, mut rest, mut line) = (Vec::new(), text, 1);
    let is_r = text.contains("<- c(");
    while let Some(open) = rest.find(if is_r { '(' } else { '[' }) {
        let (elements, used) = elements(&rest[open + 1..])?;
        line += rest[..open].matches('\n').count() as u32;
        lists.push(List { name: name_before(&rest[..open]), line, elements });
        line += rest[open..open + used].matches('\n').count() as u32;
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
    let line = text.trim_end().lines().last().unwrap_or_default();
    let line = line.rsplit([')', ',', ';', '{']).next().unwrap_or_default();
    let name = match line.split_once(['=', ':', '<', '：']) {
        Some((name, _)) => name,
        None if line.ends_with('(') || is_comment(line) => "",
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
            ']' | ')' => {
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
