//! The cells that each format gives, before anything is made of them.

use crate::harness::file;
use diagonal::problem::{Cause, Foreign};
use diagonal::read::{File, Fingerprint, Flow};
use diagonal::settings::{FormatChoices, Quotes};
use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet};
use std::io::{Cursor, Read, Write};
use std::rc::Rc;

fn opened(bytes: impl Into<Vec<u8>>, quotes: Option<Quotes>) -> Result<Rc<File>, Cause> {
    File::open(file("data", bytes), &FormatChoices { quotes, ..FormatChoices::default() }, false)
}

/// Each row with `|` between its cells, under the keys if there are any.
fn rows_of(file: &File) -> Result<Vec<String>, Cause> {
    let mut all: Vec<String> = file.keys().map(|keys| keys.join("|")).into_iter().collect();
    file.scan(file.sheets().first().map(String::as_str), &mut |rows| {
        all.extend((0..rows.count).map(|at| rows.row(at).to_strings().join("|")));
        Ok(Flow::Continue)
    })?;
    Ok(all)
}

fn rows(bytes: impl Into<Vec<u8>>) -> Result<Vec<String>, Cause> {
    rows_of(&*opened(bytes, None)?)
}

#[test]
fn quotes_are_guessed_from_the_rows_that_they_give() {
    for (plain, odd, quotes) in [
        ("w\tO\tO\n", "\"\tO\tO\nx\tB\tO\n\n\"\tB\tB\n", Quotes::Ordinary),
        ("w NN O O\n", "\" \" O O\nx NN B O\n", Quotes::Ordinary),
        ("w,O,O\n", "\",O,O\n\",B,B\n", Quotes::Ordinary),
        ("w\tO\tO\n", "\"Never closed\tO\tO\n", Quotes::Ordinary),
        ("v\tw\tO\tO\n", "\"Opens here\tand closes here\"\tO\tO\n", Quotes::Ordinary),
        ("w,1,0\n", "\"a \\\"b, c\\\" d\",1,1\n", Quotes::Backslashed),
        ("w,1,0\n", "\"5\\\"\",1,1\n", Quotes::Backslashed),
        ("w,1,0\n", "\"C:\\\",1,1\n", Quotes::Doubled),
    ] {
        for above in [0, 3, 20_000] {
            let text = plain.repeat(above) + odd + &plain.repeat(5);
            let file = opened(text.clone(), None).unwrap();
            assert_eq!(file.format().quotes, Some(quotes), "{odd:?} under {above}");
            assert_eq!(rows_of(&file).unwrap().len(), text.lines().count(), "{odd:?} under {above}");
        }
    }
}

#[test]
fn a_cell_of_several_lines_stays_one() {
    for (plain, odd) in [("w,1,0\n", "\"a, b, c\nd\",1,0\n"), ("1\t0\tw\n", "1\t0\t\"a\nb\"\n")] {
        assert_eq!(rows(plain.repeat(9) + odd + plain).unwrap().len(), 11);
    }
}

#[test]
fn chosen_quotes_are_kept() {
    let text = "w\tO\n\"\tO\nx\tB\n\"\tB\n";
    for (quotes, count) in [(Quotes::Doubled, 2), (Quotes::Backslashed, 2), (Quotes::Ordinary, 4)] {
        let file = opened(text, Some(quotes)).unwrap();
        assert_eq!((file.format().quotes, rows_of(&file).unwrap().len()), (Some(quotes), count));
    }
}

#[test]
fn quotes_far_into_a_large_file_swallow_no_row() {
    let text = format!("{}\tO\tO\n", "w".repeat(500)).repeat(5000) + "\"\tO\tO\nx\tB\tO\n\"\tB\tB\n";
    let file = opened(text, None).unwrap();
    let cause = rows_of(&file).unwrap_err();
    assert_eq!(cause, Cause::RowsInQuotes { line: 5001 });
    assert_eq!(file.better_quotes(&cause), Some(Quotes::Ordinary));

    let text = format!("{},1,0\n", "w".repeat(500)).repeat(5000) + "\"a \\\"b, c\\\" d\",1,1\n";
    let cause = Cause::TooManyCells { line: 5001, found: 4, expected: 3 };
    assert_eq!(opened(text, None).unwrap().better_quotes(&cause), Some(Quotes::Backslashed));
}

#[test]
fn markup_is_told_in_any_case_and_encoding() {
    for start in
        ["<HTML xmlns:o='x'>", "\r\n  <table border=1>", "<?xml version='1.0'?><Workbook>", "<meta charset=utf-8>"]
    {
        let marked = format!("\u{feff}{start}<tr><td>1</td></tr>");
        for bytes in [start.into(), marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into_bytes()] {
            assert_eq!(rows(bytes), Err(Cause::NotATable(Foreign::Markup)), "{start}");
        }
    }
    assert_eq!(rows("<s>\tO\tO\nw\tB\tO\n").unwrap(), ["<s>|O|O", "w|B|O"]);
}

fn workbook(write: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut book = Workbook::new();
    write(book.add_worksheet());
    book.save_to_buffer().unwrap()
}

fn replaced(book: Vec<u8>, old: &str, new: &str) -> Vec<u8> {
    let (mut book, mut copy) =
        (zip::ZipArchive::new(Cursor::new(book)).unwrap(), zip::ZipWriter::new(Cursor::new(Vec::new())));
    let mut found = false;
    for at in 0..book.len() {
        let (mut part, mut xml) = (book.by_index(at).unwrap(), String::new());
        part.read_to_string(&mut xml).unwrap();
        found |= xml.contains(old);
        copy.start_file(part.name().unwrap(), zip::write::SimpleFileOptions::default()).unwrap();
        copy.write_all(xml.replace(old, new).as_bytes()).unwrap();
    }
    assert!(found, "{old}");
    copy.finish().unwrap().into_inner()
}

#[test]
fn the_general_format_is_no_date_in_any_language() {
    let book = workbook(|sheet| {
        for (format, column) in ["G/通用格式", "G/標準", "Standard", "yyyy-mm-dd"].into_iter().zip(0..) {
            sheet.write_number_with_format(0, column, 45_000, &Format::new().set_num_format(format)).unwrap();
        }
    });
    assert_eq!(rows(book).unwrap(), ["45000|45000|45000|2023-03-15"]);
}

#[test]
fn an_odd_dimension_or_error_is_no_damage() {
    let book = workbook(|sheet| {
        sheet.write_column(0, 0, ["a", "b", "c", "d"]).unwrap();
        sheet.write_formula(2, 2, Formula::new("=1/0").set_result("#DIV/0!")).unwrap();
    });
    for (old, new, error) in
        [("A1:C4", "", "#DIV/0!"), ("#DIV/0!", "#SPILL!", "#SPILL!"), ("#DIV/0!", "Err:502", "#VALUE!")]
    {
        assert_eq!(rows(replaced(book.clone(), old, new)).unwrap(), ["a", "b", &format!("c||{error}"), "d"]);
    }
}

#[test]
fn a_cell_merged_down_has_its_value_in_each_row() {
    let book = workbook(|sheet| {
        sheet.merge_range(0, 0, 0, 1, "across", &Format::new()).unwrap();
        sheet.merge_range(1, 0, 3, 0, "down", &Format::new()).unwrap();
        sheet.write_column(1, 1, [1, 2, 3, 4]).unwrap();
    });
    assert_eq!(rows(book).unwrap(), ["across", "down|1", "down|2", "down|3", "|4"]);
}

#[test]
fn json_fields_become_columns() {
    for (record, names, cells) in [
        (r#"{"t": "a\ud83d", "\udc00": ["\ud83d\ude00\ud83d"]}"#, "t|\u{fffd}", "a\u{fffd}|[\"😀\u{fffd}\"]"),
        (r#"{"a": {"b": {"c": "x", "d": [1, 2]}}}"#, "a.b.c|a.b.d", "x|[1, 2]"),
        (r#"{"a": [{"won": 1}], "b": {"x": 1, "y": 0.5}}"#, "a.won|b.x|b.y", "1|1|0.5"),
        (r#"{"a": {"p": {"x": 0.2, "y": 0.8}}}"#, "a.p", r#"{"x": 0.2, "y": 0.8}"#),
        (r#"{"a": [{"label": "x", "score": 0.8}]}"#, "a", r#"[{"label": "x", "score": 0.8}]"#),
        (r#"{"a": [{"x": 1}, {"x": 2}]}"#, "a", r#"[{"x": 1}, {"x": 2}]"#),
    ] {
        assert_eq!(rows(format!("{record}\n{record}\n")).unwrap(), [names, cells, cells]);
    }
    assert_eq!(rows("{\"a\": 1}\n".repeat(1500) + "{\"a\": 1, \"b\": 2}\n").unwrap()[0], "a|b");
}

#[test]
fn printed_lists_are_read_as_code_would() {
    for text in [
        "a = [1, 1, 0]\n# b = [0, 0, 0]\nb = [1, 0, 0]  # was [1, 1, 1]",
        "a = [1, 1, 0]\n\"\"\"\nb = [0, 0, 0]\n\"\"\"\nb = [1, 0, 0]\nprint(a[0])",
        "a, b = [1, 1, 0], [1, 0, 0]",
        "a, b = np.array([1, 1, 0]), np.array([1, 0, 0])",
        "a = [1]*2 + [0]\nb = np.array(1 * [1] + 2 * [0])\na = np.array(a)",
    ] {
        assert_eq!(rows(text), Ok(["a|b", "1|1", "1|0", "0|0"].map(String::from).into()), "{text}");
    }
    for lists in ["a = [1, 1, 0]\nb = [1, 0, 0]", "a = [2, 2, 1]\nb = [2, 1, 1]"] {
        assert_eq!(rows(format!("{lists}\nc = ['no', 'go']")).unwrap(), ["a|b", "go|go", "go|no", "no|no"]);
    }
}

#[test]
fn no_expression_is_half_read() {
    for code in [
        "[1, 0, 0][::-1]",
        "[1 - x for x in a]",
        "[1, 0, 0] * n",
        "np.array([1, 0, 0]) * 2",
        "1 - np.array([1, 0, 0])",
        "np.array([.1, .2, .7]) > .5",
        "np.roll([1, 0, 0], 1)",
        "a[:1] + [1, 0, 0]",
        "[*a, 0, 1]",
        "([1] + [0]) * 2",
        "np.array([1, 0, 0]).cumsum()",
    ] {
        assert_eq!(rows(format!("a = [1, 1, 0]\nb = {code}")), Err(Cause::ComputedList { line: 2 }), "{code}");
    }
    for code in ["b[0] = 0", "b.reverse()", "b = b[::-1]", "b += [1]"] {
        assert_eq!(
            rows(format!("a = [1, 1, 0]\nb = [1, 0, 0]\n{code}")),
            Err(Cause::ComputedList { line: 3 }),
            "{code}"
        );
    }
}

#[test]
fn a_fingerprint_sees_any_byte_of_a_medium_file_and_reads_little_of_a_large_one() {
    let of = |size: u64, changed: Option<u64>| {
        let mut read = 0;
        let fingerprint = Fingerprint::of(size, |range| {
            read += range.end - range.start;
            Ok(range.map(|at| u8::from(Some(at) == changed)).collect())
        });
        (fingerprint.unwrap(), read)
    };
    assert_ne!(of(5_000_001, None), of(5_000_001, Some(3_333_333)));
    assert_ne!(of(9 << 30, None), of(9 << 30, Some((9 << 30) - 1)));
    assert!(of(9 << 30, None).1 <= 2 << 20);
}
