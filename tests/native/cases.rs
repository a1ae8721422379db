//! Small files as tools and people save them, with scikit-learn's answers in `cases.json` beside them.

use crate::harness::*;
use serde_json::Value;

fn faults(folder: &str, case: &Value, respell: &dyn Fn(Vec<u8>) -> Vec<u8>) -> Vec<String> {
    let names = case["files"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    let files: Vec<_> =
        names.map(|name| file(name, respell(std::fs::read(in_tests(folder).join(name)).unwrap()))).collect();
    let mut visit = open_files(files.clone());
    let is_unasked = visit.state() != "ask";
    if !case["outcome"].as_str().unwrap().split("-or-").any(|outcome| outcome == visit.state()) {
        return vec![format!("{}: {}", visit.state(), visit.message())];
    } else if visit.state() == "ask" && case["expect"].is_object() {
        // The likeliest answer is the right one.
        visit = answer(&files, &visit, 0);
    } else if visit.state() != "ready" {
        let cause = visit.message().to_lowercase().replace(case["files"][0].as_str().unwrap(), "");
        let is_named =
            case["says"].as_array().is_none_or(|words| words.iter().any(|word| cause.contains(word.as_str().unwrap())));
        return if is_named { Vec::new() } else { vec![format!("the cause is not named: {cause}")] };
    }
    let json = visit.json();
    let mut faults = mismatches(&json, &case["expect"]);
    if is_unasked
        && case["notice"].as_bool().is_some_and(|wanted| wanted == json["notices"].as_array().unwrap().is_empty())
    {
        faults.push(format!("notices: {}", json["notices"]));
    }
    faults
}

#[track_caller]
fn check(folder: &str, is_wanted: impl Fn(&str) -> bool, respell: &dyn Fn(Vec<u8>) -> Vec<u8>) {
    let mut cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(in_tests(folder).join("cases.json")).unwrap()).unwrap();
    cases.retain(|case| is_wanted(case["files"][0].as_str().unwrap()));
    assert!(cases.len() > 30);
    let named = |case: &Value| {
        faults(folder, case, respell)
            .into_iter()
            .map(|fault| format!("{}: {fault}", case["files"][0]))
            .collect::<Vec<_>>()
    };
    assert_none(&cases.iter().flat_map(named).collect::<Vec<_>>());
}

#[test]
fn every_case_gives_its_answer() {
    check("cases", |_| true, &|bytes| bytes);
}

#[test]
fn every_file_that_invites_a_wrong_reading_gives_its_answer() {
    check("faults", |_| true, &|bytes| bytes);
}

#[test]
fn cases_give_the_same_answers_in_other_words_and_orders() {
    const TRUTHS: [&str; 8] = ["y_true", "label", "actual", "truth", "target", "gold", "obs", "true_label"];
    const PREDICTIONS: [&str; 6] = ["y_pred", "prediction", "predicted", "pred", "predict", "pred_label"];
    // The new class names sort as the old ones do.
    let wordings = [
        (["Ground Truth", "Model Output", "Probability"], ["ant", "bee", "elk", "yak"]),
        (["真实类别", "预测类别", "概率"], ["1号", "2号", "3号", "4号"]),
        (["wahreKlasse", "Vorhersage", "Wahrscheinlichkeit"], ["Bär", "Eule-2", "Löwe", "Roter Panda"]),
    ];
    let is_plain_table = |name: &str| {
        name.ends_with(".csv")
            && ["basic", "label", "multilabel", "score", "tool"].iter().any(|kind| name.starts_with(kind))
    };
    for (turn, ([truth, prediction, score], classes)) in wordings.into_iter().enumerate() {
        let reword = |cell: &str, is_header: bool| match cell {
            _ if is_header && TRUTHS.contains(&cell) => truth.to_owned(),
            _ if is_header && PREDICTIONS.contains(&cell) => prediction.to_owned(),
            "y_score" | "prob" if is_header => score.to_owned(),
            _ => {
                let (start, last) = cell.split_at(cell.rfind('_').map_or(0, |mark| mark + 1));
                let class = ["cat", "dog", "fox", "owl"].iter().position(|class| *class == last);
                start.to_owned() + class.map_or(last, |class| classes[class])
            }
        };
        check("cases", is_plain_table, &|bytes| {
            let mut writer = csv::Writer::from_writer(Vec::new());
            for (line, row) in
                csv::ReaderBuilder::new().has_headers(false).from_reader(&bytes[..]).records().enumerate()
            {
                let mut cells: Vec<String> = row.unwrap().iter().map(|cell| reword(cell, line == 0)).collect();
                if turn == 1 {
                    cells.reverse()
                } else {
                    cells.rotate_left(turn / 2)
                }
                writer.write_record(cells).unwrap();
            }
            writer.into_inner().unwrap()
        });
    }
}
