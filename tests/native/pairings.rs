//! Which rows of two files belong together, and which class a name or a text speaks of.

use crate::harness::*;
use diagonal::locale::{Language, Titles};
use diagonal::read::Source;
use diagonal::settings::{Answer, Roles};
use std::rc::Rc;

fn csv(header: &str, rows: impl Iterator<Item = usize>, line: impl Fn(usize) -> String) -> String {
    rows.fold(format!("{header}\n"), |text, row| text + &line(row) + "\n")
}

fn truth(row: usize) -> usize {
    row % 2
}

/// Wrong in one row of five.
fn predicted(row: usize) -> usize {
    truth(row) ^ usize::from(row.is_multiple_of(5))
}

/// A file of true labels and a shuffled one of predictions. In each id, `#` stands for the row's number.
fn two_files(rows: usize, [(ours, our_id), (theirs, their_id)]: [(&str, &str); 2]) -> Vec<Rc<dyn Source>> {
    let line = |id: &str, row: usize, class: usize| format!("{},{class}", id.replace('#', &row.to_string()));
    let shuffled = (0..rows).map(|at| (at * 7919 + 1) % rows);
    vec![
        file("truth.csv", csv(&format!("{ours},label"), 0..rows, |row| line(our_id, row, truth(row)))),
        file("pred.csv", csv(&format!("{theirs},pred"), shuffled, |row| line(their_id, row, predicted(row)))),
    ]
}

#[track_caller]
fn accuracy(mut visit: Visit) -> f64 {
    visit.json()["overall"]["accuracy"].as_f64().unwrap()
}

#[test]
fn ids_pair_without_their_folders_and_extensions() {
    for ids in [
        [("name", "P#.jpg"), ("path", "data/test/P#.jpg")],
        [("image", "P#.jpg"), ("image_id", "P#")],
        [("id", "#"), ("scan", "C:\\scans\\#.nii.gz")],
    ] {
        assert_eq!(accuracy(open_files(two_files(100, ids))), 0.8, "{ids:?}");
    }
}

#[test]
fn ids_that_disagree_bring_a_question_whose_cards_all_open() {
    let cases = [
        (20_000, [("code", "#"), ("item", "#")], 2),
        (100, [("path", "train/#.png"), ("path", "test/#.png")], 2),
        (100, [("code", "a#"), ("item", "b#")], 1),
    ];
    for (rows, ids, cards) in cases {
        let files = two_files(rows, ids);
        let visit = open_files(files.clone());
        let accuracies: Vec<f64> =
            (0..visit.question().1.len()).map(|card| accuracy(answer(&files, &visit, card))).collect();
        assert_eq!(accuracies.len(), cards, "{ids:?}");
        assert!(cards == 1 || accuracies[0] == 0.8, "{ids:?}");
    }
}

#[test]
fn a_negated_score_name_is_the_other_class() {
    for (name, classes) in [
        ("prob_non_cancer", ["normal", "cancer"]),
        ("prob_noncancer", ["normal", "cancer"]),
        ("probNotSpam", ["ham", "spam"]),
        ("prob_not_spam", ["not spam", "spam"]),
        ("非肿瘤概率", ["正常", "肿瘤"]),
        ("无病变概率", ["正常", "病变"]),
    ] {
        let line = |row| format!("{},{}", classes[truth(row)], [0.9, 0.2][predicted(row)] - row as f64 / 1000.0);
        assert_eq!(accuracy(open(csv(&format!("label,{name}"), 0..100, line))), 0.8, "{name}");
    }
}

#[test]
fn a_minus_beside_a_plus_is_a_prediction() {
    for classes in [["Negative", "Positive"], ["0", "1"], ["阴性", "阳性"]] {
        let line = |row| format!("{},{}", classes[truth(row)], ["-", "+"][predicted(row)]);
        assert_eq!(accuracy(open(csv("truth,pred", 0..100, line))), 0.8, "{classes:?}");
    }
}

#[test]
fn a_card_names_the_grade_that_it_cuts_at() {
    let grades = ["1", "2", "3", "4a", "4b", "4c", "5"];
    let line = |row: usize| format!("{},{}", ["benign", "malignant"][usize::from(row % 7 >= 3)], grades[row % 7]);
    let files = [file("data.csv", csv("pathology,BIRADS", 0..70, line))];
    let roles = Roles { truth: vec![0], scores: vec![1], ..Roles::default() };
    let visit = apply(&files, &open_files(files.to_vec()), &Answer::Roles(roles));
    let mut cards = visit.question().1.iter().map(|card| Language::English.answer(&card.answer, &Titles::default()));
    let card = cards.position(|words| words == "Positive from 4a").unwrap();
    assert_eq!(accuracy(answer(&files, &visit, card)), 1.0);
}

#[test]
fn a_text_that_denies_one_of_two_classes_gives_the_other() {
    let line = |row| {
        let (label, said) = (["safe", "toxic"][truth(row)], ["not toxic", "toxic"][predicted(row)]);
        format!("{label},On reflection comment {row} is {said}")
    };
    let visit = open_as(csv("label,model_output", 0..100, line), |settings| {
        settings.roles =
            Some(Roles { truth: vec![0], prediction: vec![1], answer_ends_text: true, ..Roles::default() });
    });
    assert_eq!(accuracy(visit), 0.8);
}

#[test]
fn rows_that_are_set_aside_need_no_predictions() {
    let line = |row| format!("P{row},{},{}", truth(row), if row < 80 { "train" } else { "test" });
    let open_from = |first: usize| {
        let predictions = csv("id,pred", first..120, |row| format!("P{row},{}", predicted(row)));
        open_files(vec![file("labels.csv", csv("id,label,split", 0..120, line)), file("pred.csv", predictions)])
    };
    let mut visit = open_from(80);
    assert!(!visit.notices().contains("no partner"));
    assert_eq!(accuracy(visit), 0.8);
    assert!(open_from(82).notices().contains("2 rows of true labels have no partner"));
    assert!(open_from(90).message().contains("no row for 10 of"));
}
