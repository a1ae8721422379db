//! The stated limits, from just below and just above.

use crate::harness::*;
use diagonal::dataset::Columns;
use diagonal::limits;
use diagonal::problem::{Cause, Limit};
use diagonal::read::{File, Source};
use diagonal::session::Setback;
use diagonal::settings::FormatChoices;
use diagonal::worker::{Reply, Request};
use std::rc::Rc;

fn limit_met(visit: &Visit) -> Option<Limit> {
    match &visit.reply {
        Reply::Loaded(_) => None,
        Reply::NotLoaded(Setback::Refuse(fault), _) if let Cause::Past(limit) = fault.cause => Some(limit),
        _ => panic!("{}", visit.message()),
    }
}

#[track_caller]
fn check(most: usize, limit: Limit, text: impl Fn(usize) -> String) {
    assert_eq!(limit_met(&open(text(most))), None);
    assert_eq!(limit_met(&open(text(most + 1))), Some(limit));
}

#[test]
fn classes() {
    check(limits::CLASSES, Limit::Classes, |classes| {
        (0..2 * classes).fold("label,pred\n".to_owned(), |text, row| text + &format!("c{0},c{0}\n", row / 2))
    });
}

#[test]
fn pairs_of_confused_labels() {
    let text = |missed: usize| {
        let list = |labels: std::ops::Range<usize>| format!("\"{:?}\"", labels.collect::<Vec<_>>());
        let all = list(0..9000);
        format!(
            "labels,predicted_labels\n[1],[1]\n\"[1, 2]\",[2]\n{},{}\n{all},{all}\n",
            list(0..missed),
            list(5000..9000)
        )
    };
    assert_eq!(limit_met(&open(text(20))), None);
    assert_eq!(limit_met(&open(text(limits::LABEL_PAIRS / 4000 + 1))), Some(Limit::LabelPairs));

    // Predictions from scores count too.
    let scored = |labels: usize| {
        let list = |is_low: bool| (0..labels).map(|label| u8::from((label < labels / 2) == is_low)).collect::<Vec<_>>();
        let scores: Vec<f64> = list(false).into_iter().map(|flag| 0.1 + 0.8 * f64::from(flag)).collect();
        format!("labels,scores\n\"{:?}\",\"{scores:?}\"\n\"{:?}\",\"{scores:?}\"\n", list(true), list(false))
    };
    assert_eq!(limit_met(&open(scored(20))), None);
    assert_eq!(limit_met(&open(scored(7000))), Some(Limit::LabelPairs));
}

#[test]
fn columns() {
    check(limits::COLUMNS, Limit::Columns, |columns| {
        let names: String = (2..columns).map(|at| format!(",x{at}")).collect();
        let rest = ",0.5".repeat(columns - 2);
        format!("label,pred{names}\na,a{rest}\nb,a{rest}\nb,b{rest}\n")
    });
}

#[test]
fn bytes_in_a_row() {
    let text = |bytes: usize| format!("label,pred,text\na,a,x\nb,a,y\nb,b,{}\na,b,z\n", "x".repeat(bytes - 4));
    assert_eq!(limit_met(&open(text(limits::ROW_BYTES))), None);
    // The reader has room for a line end of two bytes.
    assert_eq!(limit_met(&open(text(limits::ROW_BYTES + 2))), Some(Limit::RowBytes { line: 4 }));
}

#[test]
fn bytes_in_a_quoted_cell() {
    let text = |end: &str| {
        format!("label,pred,text\na,a,x\nb,a,y\nb,b,\"{}{end}\na,b,z\n", "some words\n".repeat(limits::ROW_BYTES / 10))
    };
    assert_eq!(limit_met(&open(text("\""))), Some(Limit::RowBytes { line: 4 }));
    assert!(open(text("")).message().contains("never closes"));
}

#[test]
fn repeated_lists() {
    assert_eq!(limit_met(&open("y_true = [1] * 99999999999\ny_pred = [1] * 99999999999")), Some(Limit::PrintedBytes));
}

#[test]
fn printed_lists() {
    check(limits::PRINTED_BYTES as usize, Limit::PrintedBytes, |bytes| {
        let lists = "y_true = [1, 0, 1]\ny_pred = [1, 1, 1]\n";
        lists.to_owned() + &" ".repeat(bytes - lists.len())
    });
}

/// Files this large take too long to make, so the check that loading calls is tried alone.
#[test]
fn rows_and_scores() {
    assert_eq!(Columns::check_size(limits::ROWS, 1), Ok(()));
    assert_eq!(Columns::check_size(limits::ROWS + 1, 1), Err(Cause::Past(Limit::Rows)));
    assert_eq!(Columns::check_size(limits::SCORES / 1000, 1000), Ok(()));
    assert_eq!(Columns::check_size(limits::SCORES / 1000 + 1, 1000), Err(Cause::Past(Limit::Scores)));
}

/// A file of this size whose every line is `1,0`.
struct Endless(u64);

impl Source for Endless {
    fn name(&self) -> &str {
        "endless.csv"
    }

    fn size(&self) -> u64 {
        self.0
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> std::io::Result<usize> {
        buffer.iter_mut().zip(offset..).for_each(|(byte, at)| *byte = b"1,0\n"[at as usize % 4]);
        Ok(buffer.len())
    }
}

#[test]
fn bytes_of_text() {
    let refusal = |size| File::open(Rc::new(Endless(size)), &FormatChoices::default(), false).err();
    assert_eq!(refusal(limits::TEXT_BYTES), None);
    assert_eq!(refusal(limits::TEXT_BYTES + 1), Some(Cause::Past(Limit::TextBytes)));
}

#[test]
fn a_workbook_once_unpacked() {
    let book = std::fs::read(in_tests("cases/basic-multiclass.xlsx")).unwrap();
    // The zip's directory states each part's size. The theme, which is never read, is said to take up the rest.
    let entries = || (0..book.len() - 60).filter(|&at| book[at..].starts_with(b"PK\x01\x02"));
    let size = |entry: usize| u32::from_le_bytes(book[entry + 24..entry + 28].try_into().unwrap());
    let theme = entries().find(|entry| book[entry + 46..].starts_with(b"xl/theme")).unwrap();
    let others: u32 = entries().filter(|&entry| entry != theme).map(size).sum();
    let unpacking_to = |bytes: u64| {
        let mut book = book.clone();
        book[theme + 24..theme + 28].copy_from_slice(&(bytes as u32 - others).to_le_bytes());
        limit_met(&open(book))
    };
    assert_eq!(unpacking_to(limits::HELD_BYTES), None);
    assert_eq!(unpacking_to(limits::HELD_BYTES + 1), Some(Limit::HeldBytes));
}

fn is_refused(reply: Reply, limit: Limit) -> bool {
    matches!(reply, Reply::Failed(fault) if fault.cause == Cause::Past(limit))
}

#[test]
fn slices() {
    let reply = |sites: usize| {
        let text = (0..2 * sites)
            .fold("label,pred,site\n".to_owned(), |text, row| text + &format!("{},1,s{}\n", row % 2, row / 2));
        open(text).ask(Request::Slices { column: 2 })
    };
    assert!(matches!(reply(limits::SLICES), Reply::Slices(_)));
    assert!(is_refused(reply(limits::SLICES + 1), Limit::Slices));
}

#[test]
fn models() {
    let text = "label,pred\n1,1\n0,1\n0,0\n";
    let reply = |models: usize| {
        open(text).ask_with(Request::Compare, (1..models).map(|model| file(&format!("{model}.csv"), text)).collect())
    };
    assert!(matches!(reply(limits::MODELS), Reply::Comparison(_)));
    assert!(is_refused(reply(limits::MODELS + 1), Limit::Models));
}
