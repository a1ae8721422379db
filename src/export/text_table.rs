//! A table of text, in the formats that papers and spreadsheets take.

use crate::escape;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct TextTable {
    pub header: Vec<String>,
    /// The first column names the row, and the rest are values.
    pub rows: Vec<Vec<String>>,
    pub averages: Vec<Vec<String>>,
    /// What a reader needs to know about the values.
    pub note: String,
}

fn joined(cells: &[String], escaped: impl Fn(&str) -> String, separator: &str) -> String {
    cells.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(separator)
}

impl TextTable {
    fn body(&self) -> impl Iterator<Item = &Vec<String>> {
        self.rows.iter().chain(&self.averages)
    }

    /// A name, then its values.
    pub(super) fn row(name: &str, values: impl IntoIterator<Item = String>) -> Vec<String> {
        std::iter::once(name.to_owned()).chain(values).collect()
    }

    pub fn markdown(&self) -> String {
        let line = |cells: &Vec<String>| format!("| {} |\n", joined(cells, escape::markdown, " | "));
        let rule = format!("|:--|{}\n", "--:|".repeat(self.header.len().saturating_sub(1)));
        format!(
            "{}{rule}{}\n{}\n",
            line(&self.header),
            self.body().map(line).collect::<String>(),
            escape::markdown(&self.note)
        )
    }

    pub fn latex(&self) -> String {
        let lines = |rows: &[Vec<String>]| {
            rows.iter().map(|cells| joined(cells, escape::latex, " & ") + " \\\\\n").collect::<String>()
        };
        let averages =
            if self.averages.is_empty() { String::new() } else { format!("\\midrule\n{}", lines(&self.averages)) };
        format!(
            "% \\usepackage{{booktabs}}\n\\begin{{table}}\n\\centering\n\\caption{{{}}}\n\\begin{{tabular}}{{l{}}}\n\\toprule\n{}\\midrule\n{}{averages}\\bottomrule\n\\end{{tabular}}\n\\end{{table}}\n",
            escape::latex(&self.note),
            "r".repeat(self.header.len().saturating_sub(1)),
            lines(std::slice::from_ref(&self.header)),
            lines(&self.rows),
        )
    }

    pub fn delimited(&self, separator: char) -> String {
        let line =
            |cells: &Vec<String>| joined(cells, |cell| escape::cell(cell, separator), &separator.to_string()) + "\n";
        line(&self.header) + &self.body().map(line).collect::<String>()
    }

    /// A three-line table, for pasting into Word or Excel. Rules are on the cells, since Word drops those on rows.
    pub fn html(&self) -> String {
        const THICK: &str = "1.5pt solid black";
        let row = |cells: &Vec<String>, top: &str, bottom: &str| {
            let cell = |(at, text): (usize, &String)| {
                // Excel must not take a name for a formula, a date or a number.
                let (align, format) = if at == 0 { ("left", ";mso-number-format:'\\@'") } else { ("right", "") };
                format!(
                    "<td style=\"border:none;border-top:{top};border-bottom:{bottom};padding:2pt 6pt;text-align:{align}{format}\">{}</td>",
                    escape::xml(text)
                )
            };
            format!("<tr>{}</tr>", cells.iter().enumerate().map(cell).collect::<String>())
        };
        let last = self.body().count().saturating_sub(1);
        let body: String = self
            .body()
            .enumerate()
            .map(|(at, cells)| row(cells, "none", if at == last { THICK } else { "none" }))
            .collect();
        let (header, note) = (row(&self.header, THICK, "0.75pt solid black"), escape::xml(&self.note));
        format!(
            "<meta charset=\"utf-8\"><table style=\"border-collapse:collapse;border:none\">{header}{body}</table><p style=\"mso-number-format:'\\@'\">{note}</p>"
        )
    }
}
