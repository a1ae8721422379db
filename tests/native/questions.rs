//! Questions: each comes with cards that tell the truth, and none is a dead end.

use crate::harness::*;
use crate::made::{Made, Outcome::*};
use diagonal::problem::Question;
use diagonal::read::Source;
use diagonal::session::Alone;
use diagonal::settings::{Answer, Pairing, Roles, Settings};
use serde_json::json;
use std::rc::Rc;

type Files = Vec<Rc<dyn Source>>;

fn table(classes: &str, layout: &str) -> Files {
    vec![file("data.csv", Made::new(classes, 120, 9).csv(&layout.split(" | ").collect::<Vec<_>>()))]
}

fn texts(files: &[(&str, &str)]) -> Files {
    files.iter().map(|(name, text)| file(name, *text)).collect()
}

/// Follows every card to its end. No question comes twice on the way, and each small matrix is the one that then opens.
fn follow_all(files: &Files, visit: &Visit, asked: &[&Question]) {
    let (question, candidates) = visit.question();
    assert!(!asked.contains(&question) && !candidates.is_empty(), "{question:?} after {asked:?}");
    for (card, candidate) in candidates.iter().enumerate() {
        let mut next = answer(files, visit, card);
        let Some(glimpse) = &candidate.glimpse else {
            follow_all(files, &next, &[asked, &[question]].concat());
            continue;
        };
        let expected = json!({"rows.used": glimpse.rows, "overall.accuracy": glimpse.right / glimpse.rows, "confusion_matrix.0.1": glimpse.counts[0][1]});
        assert_none(&mismatches(&next.json(), &expected));
    }
}

#[test]
fn every_card_leads_to_the_result_that_it_shows() {
    let pets = Made::new("cat,dog,fox", 60, 2);
    let epochs = ["1", "2"].map(|epoch| pets.lines("", &format!("{epoch},<t>,<p>"))).concat();
    let drops = [
        table("cat,dog,fox", "alpha=<t> | beta=<p>"),
        table("0,1", "smoker=<bit> | married=<p> | age=<age> | target=<t>"),
        table("cat,dog,fox", "label=<t> | pred=<pi>"),
        table("rural,urban", "label=<t> | score=<%1>"),
        table("cat,dog,fox", "label=<t> | probs=[<s0>, <s1>]"),
        table("cat,dog,fox", "file=<t>_<id>.jpg | pred=<p>"),
        table("yes,no", "gold=<t> | output=Step <id> is long, so the answer is <p>."),
        table("0,1", "actual=<real> | predicted=<real>1"),
        texts(&[("m.csv", "50,3\n9,31")]),
        texts(&[("m.csv", ",a,b,Total\na,50,3,54\nb,9,31,40\nTotal,59,34,94")]),
        texts(&[("m.csv", ",a,b\na,50,3\nb,9,31\n\n,a,b\na,20,4\nb,5,11")]),
        texts(&[("1.csv", ",a,b\na,50,3\nb,9,31"), ("2.csv", ",b,c\nb,20,4\nc,5,11")]),
        texts(&[("data.csv", "label,pred\n0,0\n1,1\n0,1\n-1,1\n")]),
        texts(&[("data.csv", &format!("epoch,label,pred\n{epochs}"))]),
        texts(&[("a.csv", &pets.lines("id,label\n", "<i>,<t>")), ("b.csv", &pets.lines("id,label\n", "<i>,<p>"))]),
    ];
    for files in drops {
        follow_all(&files, &open_files(files.clone()), &[]);
    }
}

#[test]
fn the_first_card_is_the_likeliest_reading() {
    let layouts = [
        "=<t> | =<p>",
        "path=val/<t>/<id>.jpg | prediction=<p>",
        "image=<id>_<t>.png | pred=<p>",
        "question=<text> | answer=<t> | response=It could be a dog, as in <id>. Final answer: <p>",
        "label=<t> | pred=<pi>",
    ];
    for layout in layouts {
        let (made, files) = (Made::new("cat,dog,fox", 120, 9), table("cat,dog,fox", layout));
        let visit = open_files(files.clone());
        assert!(!visit.question().1.is_empty(), "{layout}");
        assert_none(&made.faults(&mut answer(&files, &visit, 0), Labels));
    }
}

fn with_score(files: &Files) -> Visit {
    let roles = Roles { truth: vec![0], scores: vec![1], ..Roles::default() };
    open_with(files.clone(), Settings { roles: Some(roles), ..Settings::default() }, &Alone)
}

#[test]
fn a_chosen_score_may_hold_grades() {
    for [low, middle, high] in [["low", "medium", "high"], ["3", "4a", "4b"], ["2", "3", "5"]] {
        let rows = format!("0,{low}\n0,{low}\n0,{middle}\n1,{middle}\n1,{high}\n0,{high}\n1,{high}\n");
        let files = texts(&[("data.csv", &format!("cancer,reader\n{rows}"))]);
        let visit = with_score(&files);
        follow_all(&files, &visit, &[]);
        let expected = json!({"confusion_matrix": [[2, 2], [0, 3]], "overall.roc_auc": 9.5 / 12.0});
        assert_none(&mismatches(&answer(&files, &visit, 0).json(), &expected));
    }
}

#[test]
fn a_chosen_score_may_sit_beside_a_third_truth() {
    let rows = "benign,0.1\nbenign,0.6\nbenign,0.2\nmalignant,0.9\nmalignant,0.4\nunsure,0.5\n";
    let files = texts(&[("data.csv", &format!("pathology,marker\n{rows}"))]);
    let visit = with_score(&files);
    follow_all(&files, &visit, &[]);
    let expected =
        json!({"rows": {"read": 6, "used": 5}, "positive": "malignant", "confusion_matrix": [[2, 1], [1, 1]]});
    assert_none(&mismatches(&answer(&files, &visit, 0).json(), &expected));
}

#[test]
fn rows_that_another_file_lacks_are_told_of_alike_for_every_task() {
    let tasks = [
        ("label", ["a", "b"], ["a", "b"]),
        ("prob", ["0", "1"], ["0.2", "0.9"]),
        ("label", ["a|b", "b"], ["a|b", "b"]),
    ];
    for (column, truths, answers) in tasks {
        let lines = |ids: &mut dyn Iterator<Item = usize>, cells: [&str; 2]| {
            ids.map(|id| format!("s{id},{}\n", cells[id % 2])).collect::<String>()
        };
        let truth = format!("id,label\n{}", lines(&mut (0..40).chain([7]), truths));
        let drop = |rows: usize| {
            texts(&[
                ("truth.csv", &truth),
                ("pred.csv", &format!("id,{column}\n{}", lines(&mut (0..rows).rev().chain([99]), answers))),
            ])
        };
        let mut visit = open_files(drop(38));
        assert_none(&mismatches(
            &visit.json(),
            &json!({"rows.used": 41, "overall.accuracy": 39.0 / 41.0, "notices.length": 3}),
        ));
        for words in [
            "2 rows of true labels have no partner",
            "1 row of true labels has the id of an earlier",
            "1 row of pred.csv has an id with no",
        ] {
            assert!(visit.notices().contains(words), "{}", visit.notices());
        }
        // The truth may be that of all rows, and the predictions those of the test rows.
        let files = drop(20);
        assert_none(&mismatches(
            &answer(&files, &open_files(files.clone()), 0).json(),
            &json!({"rows.used": 21, "overall.accuracy": 1}),
        ));
    }
}

#[test]
fn files_can_be_joined_on_any_columns() {
    let files = texts(&[
        ("truth.csv", "id,code,label\n1,x,a\n2,y,b\n3,z,a\n"),
        ("pred.csv", "id,code,pred\n1,y,b\n2,z,a\n3,x,a\n"),
    ]);
    let visit = open_files(files.clone());
    assert_eq!(apply(&files, &visit, &Answer::Pairing(Pairing::Ids(vec![1, 1]))).json()["overall"]["accuracy"], 1.0);
    assert_eq!(apply(&files, &visit, &Answer::Pairing(Pairing::RowOrder)).json()["overall"]["accuracy"], 1.0 / 3.0);
}

#[test]
fn ids_that_count_from_other_starts_bring_a_question() {
    let pets = Made::new("cat,dog,fox", 60, 2);
    let from_one: String = pets.rows.iter().map(|row| format!("{},{}\n", row.id + 1, pets.fill("<p>", row))).collect();
    let files = texts(&[
        ("truth.csv", &pets.lines("id,label\n", "<i>,<t>")),
        ("pred.csv", &format!("ImageId,Label\n{from_one}")),
    ]);
    assert_none(&pets.faults(&mut answer(&files, &open_files(files.clone()), 1), Labels));
}

#[test]
fn free_text_and_whole_measurements_are_not_taken_for_classes() {
    let lines = |line: &dyn Fn(usize) -> String| (0..80).map(line).collect::<String>();
    let answers = open(format!("answer,prediction\n{}", lines(&|row| format!("w{row},w{}\n", row + row % 2 * 1000))));
    assert!(matches!(answers.question().0, Question::AreClasses { .. }));
    let ages = open(format!(
        "true_age,predicted_age\n{}",
        lines(&|row| format!("{},{}\n", 20 + row / 2, 18 + row / 2 + row % 5))
    ));
    assert!(matches!(ages.question().0, Question::WhereToCutValues { .. }));
}

#[test]
fn a_label_that_was_appended_may_be_the_prediction() {
    assert_eq!(open_files(table("cat,dog,fox", "creature=<t> | class_label=<p>")).state(), "ask");
    assert_eq!(open_files(table("cat,dog,fox", "label=<t> | my_net=<p>")).state(), "ready");
}

#[test]
fn the_same_ids_under_each_value_of_any_column_bring_a_question() {
    let made = Made::new("cat,dog,fox", 40, 1);
    let text = made.lines(&made.lines("id,setup,label,pred\n", "<i>,rules,<t>,<p>"), "<i>,both,<t>,<rival>");
    let files = texts(&[("data.csv", &text)]);
    assert_none(&made.faults(&mut answer(&files, &open_files(files.clone()), 0), Labels));
}

#[test]
fn a_score_that_runs_against_its_class_brings_a_question() {
    let files = table("0,1", "label=<t> | score=<s0>");
    assert!(matches!(open_files(files).question().0, Question::WhoseScore { .. }));
}
