//! Every metric against scikit-learn. `scripts/answers.py` writes the answers.

use crate::harness::*;
use diagonal::analysis::View;
use diagonal::export::classification_report;
use diagonal::metrics::{Options, ZeroDivision};
use diagonal::settings::Roles;
use diagonal::settings::{LabelTask, MeaningChoices};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};

fn options(given: &Value) -> Options {
    Options {
        beta: given["beta"].as_f64().unwrap(),
        zero_division: match given["zero_division"].as_str().unwrap() {
            "zero" => ZeroDivision::Zero,
            "one" => ZeroDivision::One,
            _ => ZeroDivision::LeaveOut,
        },
        prevalence: given["prevalence"].as_f64(),
        left_out: serde_json::from_value(given["left_out"].clone()).unwrap(),
    }
}

fn faults(case: &Value) -> Vec<String> {
    let (csv, classes, task) =
        (case["csv"].as_str().unwrap(), case["classes"].as_u64().unwrap() as usize, case["task"].as_str().unwrap());
    let width = csv.lines().next().unwrap().split(',').count();
    let last_if = |weighting: &str| (case["weighting"] == weighting).then_some(width - 1);
    // So few rows cannot show all classes or what the columns are, so that is said.
    let mut visit = open_as(csv, |settings| {
        let scores = (2..width - usize::from(!case["weighting"].is_null())).collect();
        settings.roles = Some(Roles {
            truth: vec![0],
            prediction: vec![1],
            scores,
            weight: last_if("sample_weight"),
            count: last_if("count"),
            ..Roles::default()
        });
        settings.meaning = MeaningChoices {
            task: Some(match task {
                "multilabel" => LabelTask::Multilabel,
                "continuous" => LabelTask::Continuous,
                _ => LabelTask::OneLabel,
            }),
            cutoffs: vec![20.0],
            pairs: Some(Vec::new()),
            declared: (0..classes).map(|class| class.to_string()).collect(),
            ..MeaningChoices::default()
        };
    });
    if visit.state() != "ready" {
        return vec![visit.message()];
    }
    let view = View { options: options(&case["options"]), ..View::default() };
    let summary = visit.summary(view.clone());
    let mut faults = mismatches(&visit.json(), &case["expect"]);
    let text = classification_report(
        &summary,
        &view.options,
        &(0..classes).collect::<Vec<_>>(),
        2 + case["seed"].as_u64().unwrap() as usize % 3,
    );
    if text != case["text"] {
        faults.push(format!("the text is\n{text}not\n{}", case["text"].as_str().unwrap()));
    }
    faults
}

#[test]
fn every_metric_equals_scikit_learns() {
    let lines = BufReader::new(flate2::read::GzDecoder::new(
        std::fs::File::open(in_tests("answers/scikit-learn.jsonl.gz")).unwrap(),
    ))
    .lines();
    let cases: Vec<Value> = lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
    assert!(cases.len() >= 300);
    assert_none(
        &cases
            .iter()
            .flat_map(|case| {
                faults(case)
                    .into_iter()
                    .take(2)
                    .map(|fault| format!("seed {} ({}): {fault}", case["seed"], case["task"]))
            })
            .collect::<Vec<_>>(),
    );
}

/// To the digits that were published.
#[track_caller]
fn check_published(mut visit: Visit, expected: Value) {
    let json = visit.json();
    for (path, right) in expected.as_object().unwrap() {
        let (got, digits) =
            (look_up(&json, path), right.to_string().split_once('.').map_or(0, |(_, digits)| digits.len()));
        let rounded = got.as_f64().map_or(got, |value| json!(format!("{value:.digits$}").parse::<f64>().unwrap()));
        assert!(is_close(&rounded, right), "{path} is {rounded}, not {right}");
    }
}

#[test]
fn published_figures_are_reproduced() {
    check_published(
        open(std::fs::read(in_tests("cases/multilabel-index-lists.xlsx")).unwrap()),
        json!({"overall.accuracy": 0.704, "overall.micro.precision": 0.7960396, "overall.micro.recall": 0.7052632, "overall.micro.f1": 0.747907,
            "overall.micro.tp": 402, "overall.micro.fn": 168, "overall.micro.fp": 103}),
    );
    check_published(
        open("y_true = [1, 0, 0, 1]\ny_pred = [0, 0, 0, 1]"),
        json!({"confusion_matrix": [[2, 0], [1, 1]], "per_class.0.precision": 0.6667, "per_class.0.recall": 1, "per_class.1.precision": 1, "per_class.1.recall": 0.5}),
    );
    check_published(
        open("[[16,0,0],[0,18,1],[0,0,10]]"),
        json!({"overall.accuracy": 0.978, "overall.macro.recall": 0.982}),
    );
    check_published(
        open_as("30 20\n10 40", |settings| settings.matrix.tp_first = Some(true)),
        json!({"positive": "1", "overall.accuracy": 0.7, "per_class.0.recall": 0.6, "per_class.0.specificity": 0.8, "per_class.0.g_mean": 0.693, "overall.mcc": 0.408}),
    );
    // A value of exactly 20 is in the lower class.
    let cells = [("12.5,20\n", 47), ("20,20.1\n", 13), ("20.1,19.9\n", 2), ("31.2,27.4\n", 6)];
    let values: String = cells.iter().map(|(row, count)| row.repeat(*count)).collect();
    check_published(
        open_as(format!("y_true,y_pred\n{values}"), |settings| {
            (settings.meaning.task, settings.meaning.cutoffs) = (Some(LabelTask::Continuous), vec![20.0])
        }),
        json!({"confusion_matrix": [[47, 13], [2, 6]], "overall.accuracy": 0.779, "per_class.1.recall": 0.75}),
    );
}

/// Scores in thirds, among classes whose natural order is not scikit-learn's.
#[test]
fn top_k_accuracy_with_many_ties_equals_scikit_learns() {
    let json = open(std::fs::read(in_tests("answers/top-k-ties.csv")).unwrap()).json();
    assert_none(&mismatches(&json, &json!({"overall.top2_accuracy": 0.7959866220735786})));
}
