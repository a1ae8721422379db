//! Finds the lists in printed text or code, with their names. Lists that are repeated and added, as in
//! `[1] * 5 + [0] * 5`, are worked out.

use super::printed_code::{self as code, Quoting};
use crate::limits;
use crate::problem::{Cause, Limit};

pub struct List<'a> {
    pub name: String,
    pub line: u32,
    pub is_one_line: bool,
    pub elements: Vec<&'a str>,
    /// Code makes something else of these elements.
    pub is_computed: bool,
}

/// `None` if a bracket never closes, or the lists are cells of a delimited table.
pub fn lists(text: &str) -> Result<Option<Vec<List<'_>>>, Cause> {
    let (mut lists, mut rest, mut line) = (Vec::new(), text, 1);
    let is_r = code::is_r(text);
    // Names that have been given ahead of their lists, the next one last.
    let mut names: Vec<String> = Vec::new();
    let mut room = limits::PRINTED_BYTES;
    while let Some(open) = if is_r { rest.find("c(").map(|call| call + 1) } else { rest.find('[') } {
        let Some((elements, used)) = elements(&rest[open + 1..]) else { return Ok(None) };
        let (before, mut after) = (&rest[..open], &rest[open + 1 + used..]);
        line += before.matches('\n').count() as u32;
        // In a notebook, `In [3]: y_test` names the list after `Out[3]:`.
        if before.ends_with("Out") || before.ends_with("In ") {
            names = vec![name_before(before.trim_end_matches("Out").trim_start_matches(':'))];
        } else if is_r || !code::is_subscript(before, &elements) {
            let (before, times) = if is_r { (before, None) } else { count_before(before) };
            let mut sum = Sum { elements: Vec::new(), room: &mut room };
            let first = Term { elements, times: times.unwrap_or(1) };
            after = if is_r { sum.add(first).map(|()| after) } else { sum.read(first, after) }?;
            let written = &rest[open..rest.len() - after.len()];
            let is_computed =
                code::computes_before(before) || code::computes_within(written, is_r) || code::computes_after(after);
            let own = match code::targets(before.lines().next_back().unwrap_or_default()) {
                Some(targets) => {
                    names = targets.into_iter().rev().map(String::from).collect();
                    String::new()
                }
                None => name_before(before.trim_start_matches(':')),
            };
            let name = Some(own).filter(|own| !own.is_empty()).or(names.pop()).unwrap_or_default();
            lists.push(List { name, line, is_one_line: !written.contains('\n'), elements: sum.elements, is_computed });
        }
        line += rest[open..rest.len() - after.len()].matches('\n').count() as u32;
        rest = after;
        // What follows on the line must close the call or go on to the next list, not to another cell.
        let after = after.trim_start_matches([')', ' ']);
        if after.starts_with(['\t', '|'])
            || after.strip_prefix(',').is_some_and(|next| next.starts_with(|c: char| c.is_ascii_digit()))
        {
            return Ok(None);
        }
    }
    Ok(Some(lists))
}

struct Term<'a> {
    elements: Vec<&'a str>,
    times: u64,
}

struct Sum<'a, 'b> {
    elements: Vec<&'a str>,
    /// The bytes that repeats may yet add, were they written out.
    room: &'b mut u64,
}

impl<'a> Sum<'a, '_> {
    /// Adds `term` and those that follow it in `rest`, and gives the text after them.
    fn read(&mut self, mut term: Term<'a>, mut rest: &'a str) -> Result<&'a str, Cause> {
        loop {
            while let Some((times, after)) = rest.trim_start_matches(' ').strip_prefix('*').and_then(leading_count) {
                (term.times, rest) = (term.times.saturating_mul(times), after);
            }
            self.add(term)?;
            let Some(next) = next_term(rest) else { return Ok(rest) };
            (term, rest) = next;
        }
    }

    fn add(&mut self, Term { elements, times }: Term<'a>) -> Result<(), Cause> {
        let bytes: u64 = elements.iter().map(|element| (element.len() + ", ".len()) as u64).sum();
        let added = bytes.saturating_mul(times.saturating_sub(1));
        *self.room = self.room.checked_sub(added).ok_or(Cause::Past(Limit::PrintedBytes))?;
        (0..if elements.is_empty() { 0 } else { times }).for_each(|_| self.elements.extend(&elements));
        Ok(())
    }
}

/// The term in `+ [0]` or `+ 5 * [0]`, and the text after it.
fn next_term(text: &str) -> Option<(Term<'_>, &str)> {
    let is_gap = |c: char| c.is_whitespace() || c == '\\';
    let text = text.trim_start_matches(is_gap).strip_prefix('+')?.trim_start_matches(is_gap);
    let (times, text) = match leading_count(text) {
        Some((times, rest)) => (times, rest.trim_start().strip_prefix('*')?.trim_start()),
        None => (1, text),
    };
    let (elements, used) = elements(text.strip_prefix('[')?)?;
    Some((Term { elements, times }, &text[1 + used..]))
}

/// The whole number that `text` begins with, and the text after it.
fn leading_count(text: &str) -> Option<(u64, &str)> {
    let text = text.trim_start_matches(' ');
    let (digits, rest) = text.split_at(text.find(|c: char| !code::is_in_name(c) && c != '.').unwrap_or(text.len()));
    Some((digits.replace('_', "").parse().ok()?, rest))
}

/// Parts `y = 5 *` into `y =` and 5.
fn count_before(text: &str) -> (&str, Option<u64>) {
    let Some(product) = text.trim_end_matches(' ').strip_suffix('*').map(str::trim_end) else { return (text, None) };
    let before = product.trim_end_matches(|c: char| code::is_in_name(c) || c == '.');
    leading_count(&product[before.len()..]).map_or((text, None), |(times, _)| (before, Some(times)))
}

/// The name in `y_true = np.array(`, `"y_true": ` or `y_true <- c`.
fn name_before(text: &str) -> String {
    let mut lines = text.trim_end().lines().rev();
    let line = lines.next().unwrap_or_default();
    let asked_for = lines.next().and_then(|line| line.strip_prefix(">>>")).unwrap_or_default();
    let line = line.rsplit([')', ',', ';', '{']).next().unwrap_or_default();
    let name = match line.split_once(['=', ':', '<', '：']) {
        Some((name, _)) => name,
        None if line.ends_with('(') || code::is_comment(line) => asked_for,
        None => line,
    };
    name.trim_matches(|c: char| !c.is_alphanumeric()).to_owned()
}

/// The elements up to the bracket that closes a list, and the bytes used with it.
pub fn elements(text: &str) -> Option<(Vec<&str>, usize)> {
    let (mut commas, mut spaces, mut depth, mut quoting) = (Vec::new(), Vec::new(), 0, Quoting::default());
    for (at, c) in text.char_indices() {
        match c {
            _ if quoting.takes(c) => {}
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
