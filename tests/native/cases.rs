//! Small files as tools and people save them, with scikit-learn's answers in `tests/cases/cases.json`.

use crate::harness::*;
use serde_json::Value;

fn faults(case: &Value) -> Vec<String> {
    let names = case["files"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    let mut visit =
        open_files(names.map(|name| file(name, std::fs::read(in_tests("cases").join(name)).unwrap())).collect());
    if !case["outcome"].as_str().unwrap().split("-or-").any(|outcome| outcome == visit.state()) {
        return vec![format!("{}: {}", visit.state(), visit.message())];
    } else if visit.state() != "ready" {
        let cause = visit.message().to_lowercase().replace(case["files"][0].as_str().unwrap(), "");
        let is_named =
            case["says"].as_array().is_none_or(|words| words.iter().any(|word| cause.contains(word.as_str().unwrap())));
        return if is_named { Vec::new() } else { vec![format!("the cause is not named: {cause}")] };
    }
    let json = visit.json();
    let mut faults = mismatches(&json, &case["expect"]);
    if case["notice"].as_bool().is_some_and(|wanted| wanted == json["notices"].as_array().unwrap().is_empty()) {
        faults.push(format!("notices: {}", json["notices"]));
    }
    faults
}

#[test]
fn every_case_gives_its_answer() {
    let cases: Vec<Value> = serde_json::from_slice(&std::fs::read(in_tests("cases/cases.json")).unwrap()).unwrap();
    assert!(cases.len() > 60);
    assert_none(
        &cases
            .iter()
            .flat_map(|case| faults(case).into_iter().map(|fault| format!("{}: {fault}", case["files"][0])))
            .collect::<Vec<_>>(),
    );
}
