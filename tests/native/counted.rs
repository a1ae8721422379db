//! Rows that DuckDB and Spark have counted with the queries in docs/large-data.md. `scripts/counted.py` runs those.

use crate::harness::*;
use serde_json::Value;

fn results(name: &str) -> Value {
    let mut visit = open(std::fs::read(in_tests("counted").join(name)).unwrap());
    let json = visit.json();
    assert_eq!(json["notices"], serde_json::json!([]), "{name}");
    json
}

#[track_caller]
fn check(query: &str, paths: &[&str]) {
    let raw = results("raw.csv");
    for engine in ["duckdb", "spark"] {
        let counted = results(&format!("{engine}-{query}.csv"));
        assert_eq!(counted["weighting"], "counts");
        for path in paths {
            let (got, right) = (look_up(&counted, path), look_up(&raw, path));
            assert!(!right.is_null() && is_close(&got, &right), "{engine}: {path} is {got}, not {right}");
        }
    }
}

#[test]
fn counts_of_labels_give_the_matrix_and_its_metrics() {
    let intervals = ["per_class.1.intervals.recall", "overall.intervals.mcc"];
    check(
        "labels",
        &[&["rows", "classes", "confusion_matrix", "overall.mcc", "overall.macro.f1"][..], &intervals].concat(),
    );
}

/// The raw scores have as many decimals as the query keeps, so rounding loses nothing here.
#[test]
fn counts_of_scores_give_the_whole_report() {
    check("scores", &["rows", "classes", "positive", "confusion_matrix", "per_class", "overall"]);
}
