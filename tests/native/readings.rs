//! What holds of every reading, whatever the layout.

use crate::harness::*;
use crate::made::{Made, Outcome};
use diagonal::problem::Finding;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::TestRunner;
use serde_json::json;
use std::cell::Cell;

/// Whether the scores give a curve, the number of classes, and the columns.
const LAYOUTS: [(bool, usize, &str); 14] = [
    (false, 3, "y_true=<t> | y_pred=<p>"),
    (false, 2, "label=<t> | prediction=<p> | is_correct=<OK>"),
    (false, 3, "animal=<t> | predicted=<p>"),
    (false, 3, "text=<text> | gold=<t> | bert=<p>"),
    (false, 4, "真实标签=<t> | 预测标签=<p>"),
    (false, 3, "true_idx=<ti> | true_name=<t> | pred_idx=<pi> | pred_name=<p>"),
    (false, 3, "actual=<t> | predicted=<p> | confidence=<conf>"),
    (true, 2, "y_true=<t> | y_pred=<p> | y_score=<s1>"),
    (true, 2, "target=<ti> | probability=<s1>"),
    (true, 2, "relapse=<ti> | relapse_prob=<s1>"),
    (true, 2, "label=<t> | pred=<p> | confidence=<conf>"),
    (true, 3, "label=<ti> | prob_0=<s0> | prob_1=<s1> | prob_2=<s2>"),
    (true, 3, "y_true=<t> | y_pred=<p> | proba=[<list>]"),
    (true, 3, "label=<ti> | logits=[<l0>, <l1>, <l2>]"),
];

const STRANGERS: [&str; 11] = [
    "=<i>",
    "index=<i>",
    "id=<id>",
    "file=img<id>.png",
    "size=<age>",
    "weight=<age>",
    "sex=<bit>",
    "n=<small>",
    "married=<yes>",
    "site=<city>",
    "ratio=<unit>",
];

const AWKWARD_CLASSES: [&str; 9] = [
    "cat,dog,fox,owl",
    "0,1,2,3",
    "total,support,all,sum",
    "label,prediction,score,id",
    "None,Mild,Severe,Average",
    "train,test,valid,other",
    "F10,F11,F12,F13",
    "1:1,1:2,2:1,2:2",
    "red fox,red owl,big red owl,fox",
];

#[test]
fn unrelated_changes_give_the_same_result_or_a_question() {
    let (trials, questions) = (Cell::new(0), Cell::new(0));
    let columns =
        (select(&LAYOUTS[..]), subsequence(&STRANGERS[..], 0..5)).prop_flat_map(|((is_scored, classes, own), more)| {
            (Just((is_scored, classes)), Just(own.split(" | ").chain(more).collect::<Vec<_>>()).prop_shuffle())
        });
    let rows = prop_oneof![4 => 20..200usize, 1 => 1000..1500usize];
    let all = (columns, select(&AWKWARD_CLASSES[..]), rows, 0..3usize, any::<u32>());
    let outcome =
        TestRunner::new(seeded(400)).run(&all, |(((is_scored, classes), columns), names, rows, order, seed)| {
            let names: Vec<&str> = names.split(',').take(classes).collect();
            let mut made = Made::new(&names.join(","), rows, seed.into());
            made.rows.sort_by_key(|row| [0, row.truth, row.predicted][order]);
            let mut visit = open(made.csv(&columns));
            trials.update(|count| count + 1);
            if visit.state() == "ask" {
                questions.update(|count| count + 1);
                return Ok(());
            }
            let faults = made.faults(&mut visit, if is_scored { Outcome::Scored } else { Outcome::Labels });
            prop_assert!(faults.is_empty(), "{faults:?}");
            Ok(())
        });
    outcome.unwrap();
    assert!(questions.get() * 20 <= trials.get(), "{} questions in {}", questions.get(), trials.get());
}

/// Columns that look like labels, scores or counts, beside a reading that does not need them.
const SPARE: [&str; 8] = [
    "svm_pred=<rival>",
    "svm_prob=<unit>",
    "annotator_label=<rival>",
    "label_name=class <t>",
    "correct=<ok>",
    "bleu_score=<unit>",
    "weight=<age>",
    "count=<small>",
];

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_telling_column_is_used_or_accounted_for(spare in subsequence(&SPARE[..], 1..5), is_scored: bool, seed: u32) {
        let own = &["y_true=<t>", "y_pred=<p>", "y_prob=<s1>"][..2 + usize::from(is_scored)];
        let files = [file("data.csv", Made::new("0,1", 200, seed.into()).csv(&[own, &spare].concat()))];
        let mut visit = open_files(files.to_vec());
        if visit.state() == "ask" {
            // Beside raw scores, only the user knows whether `count` counts rows.
            prop_assert!(is_scored && spare.contains(&SPARE[7]));
            visit = answer(&files, &visit, 1);
        }
        let reading = visit.description().reading.clone();
        let (used, set_aside) = (reading.roles.columns(), reading.spare.iter().map(|(column, _)| *column));
        let mut accounted: Vec<usize> = used.into_iter().chain(set_aside).collect();
        accounted.sort();
        prop_assert_eq!(accounted, (0..own.len() + spare.len()).collect::<Vec<_>>());
        // Those that could change the matrix are pointed out.
        let notices = visit.notices();
        // With no other scores, `svm_prob` may be those of `y_pred`.
        prop_assert_eq!(notices.contains("2 models"), spare.contains(&SPARE[0]) || (is_scored && spare.contains(&SPARE[1])));
        prop_assert_eq!(notices.contains("annotator_label"), spare.contains(&SPARE[2]));
        prop_assert_eq!(notices.contains("counts once"), spare.contains(&SPARE[6]) || spare.contains(&SPARE[7]));
    }

    /// Each row is blanked in one way or none, and is in the training rows or not.
    #[test]
    fn every_row_is_used_or_told_of_truly(fates in prop::collection::vec((0..12u8, any::<bool>()), 60..120), has_predictions: bool, has_split: bool) {
        let made = Made::new("0,1", fates.len(), 3);
        let mut text = format!("y_true,y_score{}{}\n", if has_predictions { ",y_pred" } else { "" }, if has_split { ",split" } else { "" });
        for (row, &(fate, is_test)) in made.rows.iter().zip(&fates) {
            let cell = |lacks: u8, key| if fate == lacks { "NA" } else { key };
            let cells = [cell(0, if fate == 1 { "-100" } else { "<t>" }), cell(2, "<s1>"), cell(3, "<p>"), if is_test { "test" } else { "train" }];
            let is_there = [true, true, has_predictions, has_split];
            let cells: Vec<&str> = cells.into_iter().zip(is_there).filter(|(_, is_there)| *is_there).map(|(cell, _)| cell).collect();
            text += &(made.fill(&cells.join(","), row) + "\n");
        }
        let mut visit = open(text);
        let shown = |wanted: &[u8]| fates.iter().filter(|(fate, is_test)| wanted.contains(fate) && (*is_test || !has_split)).count();
        let told = |is_it: fn(&Finding) -> bool| {
            visit.loaded().remarks.iter().filter(|remark| is_it(&remark.notice.finding)).map(|remark| remark.notice.rows).sum::<usize>()
        };
        let set_aside = told(|finding| matches!(finding, Finding::HeldOut { .. }));
        let unlabelled = told(|finding| matches!(finding, Finding::NoTruth { .. }));
        let wrong = told(|finding| matches!(finding, Finding::NoPrediction { .. } | Finding::NoScoreToPredictFrom { .. }));
        prop_assert_eq!(told(|finding| *finding == Finding::NoScore), if has_predictions { shown(&[2]) } else { 0 });
        prop_assert_eq!((unlabelled, wrong), (shown(&[0, 1]), shown(&[2 + u8::from(has_predictions)])));
        let json = visit.json();
        prop_assert_eq!(&json["rows"]["used"], &json!(fates.len() - set_aside - unlabelled));
        prop_assert_eq!(json["unanswered"].as_array().unwrap().iter().map(|rows| rows.as_u64().unwrap()).sum::<u64>(), wrong as u64);
    }
}
