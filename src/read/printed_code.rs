//! The code around printed lists: comments, assignments, and whatever would make a list other than it is written.

use super::printed_lists::List;
use foldhash::HashSet;

/// Calls that give the elements as they are, in lower case. Any whose name ends in `tensor` does too.
const WRAPPERS: [&str; 16] = [
    "array",
    "asarray",
    "list",
    "tuple",
    "series",
    "dataframe",
    "index",
    "categorical",
    "constant",
    "matrix",
    "mat",
    "factor",
    "numeric",
    "integer",
    "character",
    "dict",
];
const HARMLESS_METHODS: [&str; 12] =
    ["tolist", "numpy", "cpu", "cuda", "to", "detach", "copy", "float", "ravel", "flatten", "values", "reshape(-1"];
/// Calls that stand for several elements.
const GENERATORS: [&str; 7] = ["rep(", "seq(", "range(", "repeat(", "repmat(", "zeros(", "ones("];

/// Follows a text in and out of its strings.
#[derive(Default)]
pub struct Quoting {
    quote: Option<char>,
    is_escaped: bool,
}

impl Quoting {
    /// Whether the next character, `c`, belongs to a string.
    pub fn takes(&mut self, c: char) -> bool {
        match self.quote {
            None if c == '\'' || c == '"' => self.quote = Some(c),
            None => return false,
            Some(quote) if c == quote && !self.is_escaped => self.quote = None,
            Some(_) => self.is_escaped = c == '\\' && !self.is_escaped,
        }
        true
    }
}

pub fn is_r(text: &str) -> bool {
    text.contains("<- c(")
}

pub fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub fn is_comment(line: &str) -> bool {
    line.is_empty() || ["#", "//", "%", "import ", "from ", "```"].iter().any(|start| line.starts_with(start))
}

/// The text with its comments left out, and its lines where they were.
pub fn without_comments(text: &str) -> String {
    let (mut code, mut is_in_block) = (String::with_capacity(text.len()), false);
    for line in text.lines() {
        // Python's triple quotes serve to comment out several lines.
        let marks = ["\"\"\"", "'''"].map(|mark| line.matches(mark).count());
        let is_edge = ["\"\"\"", "'''"]
            .iter()
            .any(|mark| line.trim().starts_with(mark) || (is_in_block && line.trim().ends_with(mark)));
        if is_edge {
            is_in_block ^= (marks[0] + marks[1]) % 2 == 1;
        } else if !is_in_block && !is_comment(line.trim_start()) {
            code.push_str(&line[..comment_start(line).unwrap_or(line.len())]);
        }
        code.push('\n');
    }
    code
}

/// A `#` may also be part of a bare element, as in `[C#, #N/A]`.
fn comment_start(line: &str) -> Option<usize> {
    let (mut quoting, mut depth, mut last) = (Quoting::default(), 0, ' ');
    for (at, c) in line.char_indices() {
        match c {
            _ if quoting.takes(c) => {}
            '[' => depth += 1,
            ']' => depth -= 1,
            '#' if !last.is_alphanumeric() && (depth <= 0 || line[at + 1..].starts_with(' ')) => return Some(at),
            '%' | '/' if depth <= 0 && line[..at].trim_end().ends_with(';') => return Some(at),
            _ => {}
        }
        last = c;
    }
    None
}

/// The names in `y_true, y_pred = `.
pub fn targets(line: &str) -> Option<Vec<&str>> {
    let (names, value) = line.split_once('=')?;
    let names: Vec<&str> = names.split(',').map(|name| name.trim_matches([' ', '(', ')'])).collect();
    let is_name =
        |name: &&str| name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    (names.len() > 1 && names.iter().all(is_name) && !value.contains([',', ';', '\t', '|'])).then_some(names)
}

/// Whether a bracket picks from what stands before it, as in `y[0]` and `p[:, 1]`.
pub fn is_subscript(before: &str, elements: &[&str]) -> bool {
    before.ends_with(|c| is_in_name(c) || c == ')') && elements.len() <= 2
}

/// Whether the code that leads up to a list does more than wrap it.
pub fn computes_before(before: &str) -> bool {
    let statement = before.trim_end().rsplit(['\n', ',', ';', ':', '{']).next().unwrap_or_default();
    let Some((target, value)) = statement.rsplit_once('=').or(statement.rsplit_once("<-")) else {
        return statement.ends_with('+')
            || (statement.ends_with('*') && statement.trim() != "*")
            || statement.contains(".extend(");
    };
    // What is left after the last parenthesis is nothing, R's `c`, or the end of an arrow.
    let (calls, last) = value.rsplit_once('(').unwrap_or(("", value));
    target.ends_with(['+', '-', '*', '/'])
        || !["", "c", ">"].contains(&last.trim())
        || !calls.split('(').all(is_wrapper)
}

fn is_wrapper(call: &str) -> bool {
    let name = call.trim().rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    call.trim().chars().all(|c| is_in_name(c) || c == '.')
        && (name.is_empty() || name.ends_with("tensor") || WRAPPERS.contains(&name.as_str()))
}

/// Whether there is a comprehension, or an expression that stands for several elements, within the brackets.
pub fn computes_within(written: &str, is_r: bool) -> bool {
    let (mut quoting, mut depth, mut bare) = (Quoting::default(), 0, String::new());
    for c in written.chars().filter(|&c| !quoting.takes(c)) {
        depth += i32::from("[(".contains(c)) - i32::from("])".contains(c));
        bare.push(if depth > 0 { c } else { ' ' });
    }
    let has_word = |word| bare.split_whitespace().any(|each| each == word);
    (bare.contains("for") && has_word("for") && has_word("in"))
        || (bare.contains(" else ") && has_word("if"))
        || bare.contains('*')
        || (is_r && bare.contains(':'))
        || bare.match_indices('+').any(|(at, _)| bare[..at].trim_end().ends_with([']', ')']))
        || GENERATORS.iter().any(|call| bare.contains(call))
}

/// Whether an operator, a subscript or a method follows a list, or a call that wraps it.
pub fn computes_after(after: &str) -> bool {
    let end = after.find(['\n', '[', ';']).map_or(after.len(), |end| end + usize::from(after[end..].starts_with('[')));
    after[..end].split(')').any(|next| {
        let is_method = next.strip_prefix('.').is_some_and(|name| {
            let is_it = |method| name.strip_prefix(method).is_some_and(|rest| !rest.starts_with(is_in_name));
            name.starts_with(char::is_alphabetic) && !HARMLESS_METHODS.into_iter().any(is_it)
        });
        let word = next.trim();
        // TensorFlow closes what it prints with `>`.
        let is_operator =
            word.starts_with(['+', '-', '*', '/', '>', '<', '=', '!', '&', '^', '@']) && ![">", ">,"].contains(&word);
        next.starts_with('[') || is_method || is_operator || word.starts_with("if ") || word.starts_with("for ")
    })
}

/// The first line that changes one of `lists`, as `y[0] = 1`, `y.append(1)` and `y = y[:5]` do.
pub fn changing_line(text: &str, lists: &[List]) -> Option<u32> {
    let list_lines: HashSet<u32> = lists.iter().map(|list| list.line).collect();
    let (mut known, mut ahead) = (HashSet::default(), lists.iter().peekable());
    text.lines().zip(1..).find_map(|(code, line)| {
        while let Some(list) = ahead.next_if(|list| list.line < line) {
            known.insert(list.name.as_str());
        }
        let code = code.trim().trim_start_matches(">>> ");
        let (name, rest) = code.split_at(code.find(|c| !is_in_name(c)).filter(|&end| end > 0)?);
        let rest = Some(rest.trim_start()).filter(|_| known.contains(name))?;
        let changes = if let Some(value) = rest.strip_prefix('=').or(rest.strip_prefix("<-")) {
            let is_wrapped = value
                .split_once(name)
                .is_some_and(|(calls, after)| calls.split('(').all(is_wrapper) && !computes_after(after));
            !is_wrapped && !list_lines.contains(&line)
        } else {
            let mutators = [
                "+=",
                "-=",
                "*=",
                "/=",
                ".append(",
                ".extend(",
                ".insert(",
                ".pop(",
                ".remove(",
                ".sort(",
                ".reverse(",
            ];
            mutators.iter().any(|start| rest.starts_with(start))
                || (rest.starts_with('[') && (rest.contains('=') || rest.contains("<-")))
        };
        changes.then_some(line)
    })
}
