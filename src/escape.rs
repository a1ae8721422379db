//! Keeps users' text as text, wherever it goes.

use crate::number;

fn replace(text: &str, escaped: impl Fn(char) -> Option<String>) -> String {
    text.chars()
        .map(|c| {
            escaped(c)
                .unwrap_or_else(|| if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c }.into())
        })
        .collect()
}

/// For XML and HTML.
pub fn xml(text: &str) -> String {
    replace(text, |c| {
        ['&', '<', '>', '"'].iter().position(|&each| each == c).map(|at| ["&amp;", "&lt;", "&gt;", "&quot;"][at].into())
    })
}

pub fn markdown(text: &str) -> String {
    replace(text, |c| "\\`*_[]<>|~$&#!".contains(c).then(|| format!("\\{c}")))
}

pub fn latex(text: &str) -> String {
    replace(text, |c| {
        Some(match c {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{c}"),
            // After `\\`, these would be read as its arguments.
            '[' | ']' | '*' => format!("{{{c}}}"),
            '\\' => "\\textbackslash{}".into(),
            '~' => "\\textasciitilde{}".into(),
            '^' => "\\textasciicircum{}".into(),
            '<' | '>' | '|' => format!("${c}$"),
            '≥' => "$\\geq$".into(),
            '≤' => "$\\leq$".into(),
            'β' => "$\\beta$".into(),
            '−' => "$-$".into(),
            '±' => "$\\pm$".into(),
            '–' => "--".into(),
            _ => return None,
        })
    })
}

/// A cell of delimited text, which a spreadsheet will not run as a formula.
pub fn cell(text: &str, separator: char) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && number::parse(text).is_none()
        || text.starts_with(['\t', '\r']);
    let text = if is_formula { format!("'{text}") } else { text.to_owned() };
    if text.contains([separator, ';', '\t', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
