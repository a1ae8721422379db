//! Objects that hold several tables or a matrix, rows of empty cells, and whole percentages.

use crate::harness::*;
use diagonal::settings::Answer;
use serde_json::{Value, json};

/// The first `wrong` rows are predicted wrongly.
fn pairs(rows: usize, wrong: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).map(move |row| (row % 2, (row + usize::from(row < wrong)) % 2))
}

fn records(rows: usize, wrong: usize) -> Value {
    pairs(rows, wrong).map(|(truth, predicted)| json!({"y_true": truth, "y_pred": predicted})).collect()
}

fn columns(rows: usize, wrong: usize) -> Value {
    let (truth, predicted): (Vec<_>, Vec<_>) = pairs(rows, wrong).unzip();
    json!({"y_true": truth, "y_pred": predicted})
}

#[track_caller]
fn assert_shows(visit: &mut Visit, rows: usize, accuracy: f64) {
    assert_none(&mismatches(&visit.json(), &json!({"rows.used": rows, "overall.accuracy": accuracy})));
}

#[test]
fn tables_in_one_object_are_not_pooled() {
    for table in [records, columns] {
        let objects = [
            (json!({"train": table(20_000, 0), "val": table(30, 9), "test": table(40, 4)}), "train"),
            (json!({"misclassified": table(20, 20), "predictions": table(40, 4)}), "misclassified"),
            (json!({"seed": 1, "rf": table(40, 4), "svm": table(40, 12)}), "svm"),
        ];
        for (object, other) in objects {
            for text in [format!("{object}"), format!("{object:#}")] {
                let mut visit = open(text);
                assert_shows(&mut visit, 40, 0.9);
                assert!(visit.notices().contains(other), "{}", visit.notices());
            }
        }
    }
}

#[test]
fn lists_that_may_be_parts_of_one_table_are_asked_about() {
    for wrong in [4, 36] {
        let files = [file(
            "a.json",
            json!({"correct_predictions": records(40 - wrong, 0), "wrong": records(wrong, wrong)}).to_string(),
        )];
        let visit = open_files(files.to_vec());
        assert_eq!(visit.question().1.len(), 3);
        assert_shows(&mut answer(&files, &visit, 0), 40, 1.0 - wrong as f64 / 40.0);
        assert_shows(&mut apply(&files, &visit, &Answer::Sheet("correct_predictions".into())), 40 - wrong, 1.0);
    }
}

#[test]
fn a_list_of_other_records_adds_no_rows() {
    let classes = json!([{"id": 0, "name": "cat"}, {"id": 1, "name": "dog"}]);
    assert_shows(&mut open(json!({"classes": classes, "items": records(40, 4)}).to_string()), 40, 0.9);
}

#[test]
fn a_square_beside_its_labels_is_a_matrix() {
    let mut object = json!({"matrix": [[6, 2], [0, 2]], "labels": ["stay", "leave"]});
    let shown = |object: &Value, expected| assert_none(&mismatches(&open(object.to_string()).json(), &expected));
    shown(&object, json!({"classes": ["stay", "leave"], "overall.accuracy": 0.8, "per_class.0.recall": 0.75}));
    object["axes"] = json!({"x": "Actual", "y": "Predicted"});
    shown(&object, json!({"per_class.0.recall": 1}));
}

#[test]
fn rows_of_empty_cells_count_amid_a_table_and_not_under_it() {
    let text = format!("true_labels,pred_labels\n{},\n,\n", ",\na;b,a;b\n,\nb,a\na,a\n".repeat(20));
    let mut visit = open(text.clone());
    assert!(visit.notices().contains("40"), "{}", visit.notices());
    assert_shows(&mut open_as(text, |settings| settings.meaning.not_missing.extend([String::new()])), 100, 0.8);
}

#[test]
fn whole_percentages_are_refused_where_the_file_calls_them_so() {
    let matrix = |corner: &str, last: u32| open(format!("{corner},a,b,c\na,66,33,0\nb,10,85,5\nc,0,12,{last}\n"));
    assert!(matrix("actual (%)", 87).message().contains("shares"));
    assert_shows(&mut matrix("actual", 89), 300, 0.8);
    assert_shows(&mut matrix("actual (%)", 189), 400, 0.85);
}
