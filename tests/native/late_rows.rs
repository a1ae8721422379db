//! A guess made from the first rows must hold for the whole file, or be revised.

use crate::harness::*;
use crate::made::{Made, MadeRow, Outcome::*};
use diagonal::analysis::Selection;
use diagonal::session::Export;
use serde_json::json;

const EARLY: usize = 100_000;

#[test]
fn sorted_files_read_as_shuffled_ones_do() {
    let layouts = [
        ("0,1", "y_true=<t> | y_pred=<p> | y_score=<s1>"),
        ("0,1", "target=<t> | prediction=<s1>"),
        ("0,1", "smoker=<bit> | relapse=<t> | prediction_label=<p> | prediction_score=<conf>"),
        ("0,1", "label=<t> | pred=<p> | toxicity=<s1>"),
        ("rural,urban", "area=<t> | pred=<p> | prob=<s1>"),
        ("cat,dog,fox", "pet=<t> | cat=<s0> | dog=<s1> | fox=<s2>"),
        ("cat,dog,fox", "label=<t> | logit_cat=<l0> | logit_dog=<l1> | logit_fox=<l2>"),
        ("cat,dog,fox", "label=<t> | pred=<p> | probs=[<list>]"),
        ("cat,dog,fox", "true_cat=<h0> | true_dog=<h1> | true_fox=<h2> | p_cat=<s0> | p_dog=<s1> | p_fox=<s2>"),
    ];
    let keys: [fn(&MadeRow) -> f64; 4] =
        [|row| row.truth as f64, |row| row.predicted as f64, |row| row.scores[1], |row| -row.scores[1]];
    let mut faults = Vec::new();
    for (classes, layout) in layouts {
        let mut made = Made::new(classes, 6000, 5);
        for (order, key) in keys.iter().enumerate() {
            made.rows.sort_by(|a, b| key(a).total_cmp(&key(b)));
            let found = made.faults(&mut open(made.csv(&layout.split(" | ").collect::<Vec<_>>())), Scored);
            faults.extend(found.iter().map(|fault| format!("{layout}, order {order}: {fault}")));
        }
    }
    assert_none(&faults);
}

#[test]
fn late_rows_change_the_reading() {
    let late = [
        ("label,pred", "a,a\nb,a", "c,c", json!({"classes": ["a", "b", "c"], "task": "multiclass"})),
        ("label,pred", "a,a\nb,a", "a|b,b", json!({"classes": ["a", "b"], "task": "multilabel"})),
        ("label,pred", "1,1\n2,1", "\"[1, 2]\",2", json!({"task": "multilabel"})),
        ("label,pred", "1,1\n0,1", "unsure,unsure", json!({"classes": ["0", "1", "unsure"]})),
        ("label,pred", "1,1\n0,0", "1,0.75\n0,0.25", json!({"classes": ["0", "1"], "overall.roc_auc": 1})),
        ("label,prob", "1,1\n0,0", "1,0.75\n0,0.25", json!({"classes": ["0", "1"], "overall.roc_auc": 1})),
        ("label,pred,score", "1,1,1.0\n0,0,0.0", "1,1,0.75\n0,0,0.25", json!({"overall.roc_auc": 1})),
        ("label,pred,score", "1,1,\n0,0,", "1,1,0.75\n0,0,0.25", json!({"overall.roc_auc": 1})),
        ("label,pred", ",1\n,0", "1,1\n0,1", json!({"rows.used": 2, "overall.accuracy": 0.5})),
        ("label,pred,split", "1,1,train\n0,1,train", "1,1,test", json!({"notices.length": 1})),
    ];
    let mut faults = Vec::new();
    for (head, early, last, expected) in late {
        let mut visit = open(format!("{head}\n{}{last}\n", format!("{early}\n").repeat(EARLY / 2)));
        let found = if visit.state() == "ready" { mismatches(&visit.json(), &expected) } else { vec![visit.message()] };
        faults.extend(found.iter().map(|fault| format!("{head} {early:?} {last:?}: {fault}")));
    }
    assert_none(&faults);
}

#[test]
fn the_first_text_that_is_not_ascii_may_come_late() {
    let late = "新冠肺炎,新冠肺炎\n细菌性肺炎,新冠肺炎\n".repeat(3);
    let text = format!("label,pred\n{}{late}", "normal-lung,normal-lung\n".repeat(EARLY));
    for encoding in [encoding_rs::GBK, encoding_rs::UTF_8] {
        let json = open(encoding.encode(&text).0).json();
        assert_eq!(json["classes"], json!(["normal-lung", "新冠肺炎", "细菌性肺炎"]));
        assert_eq!(json["source"]["encoding"], encoding.name());
    }
}

#[test]
fn rows_are_found_again_under_a_long_preamble() {
    let preamble = format!("{}\n", "A remark that goes on and on ".repeat(12)).repeat(30) + "seed,1,lr,2,a,b,c\n";
    let rows: String =
        (0..300).map(|row| format!("{row},{},{}\n", ["cat", "dog"][row % 2], ["cat", "dog"][row % 3 % 2])).collect();
    let mut visit = open(preamble + "id,label,prediction\n" + &rows);
    let mistakes = visit.text(Export::RowsCsv(Selection::Mistakes));
    assert_eq!(mistakes.lines().nth(1), Some("36,3,dog,cat"));
}
