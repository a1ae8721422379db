//! Which rows count, what the classes are called and in what order they stand, and where a score is cut.

use crate::harness::*;
use crate::made::{Made, Outcome::*};
use diagonal::analysis::View;
use diagonal::settings::{Answer, Filter, GroupBy, LabelTask, Settings};
use diagonal::worker::{Reply, Request};
use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

#[track_caller]
fn check(mut visit: Visit, expected: Value) {
    assert_none(&mismatches(&visit.json(), &expected));
}

#[test]
fn training_rows_are_never_pooled_unasked() {
    let (held_out, others) = (Made::new("cat,dog,fox", 40, 1), Made::new("cat,dog,fox", 70, 2));
    let splits: [(&str, &str, &[&str]); 12] = [
        ("split", "test", &["train", "val"]),
        ("set", "valid", &["train"]),
        ("Partition", "2_Testing", &["1_Training"]),
        ("cohort", "external", &["Training set"]),
        ("数据集", "测试集", &["训练集", "验证集"]),
        ("cohort", "External", &["Development"]),
        ("data", "validation", &["discovery"]),
        ("分组", "外部", &["训练集"]),
        ("data_split", "Test", &["Val"]),
        ("train_mask", "False", &["True"]),
        ("is_train", "0", &["1"]),
        ("is_valid", "True", &["False"]),
    ];
    for (column, shown, rest) in splits {
        let before: String = rest.iter().map(|value| others.lines("", &format!("<t>,<t>,{value}"))).collect();
        let files =
            [file("data.csv", held_out.lines(&format!("label,pred,{column}\n{before}"), &format!("<t>,<p>,{shown}")))];
        let mut visit = open_files(files.to_vec());
        assert_none(&held_out.faults(&mut visit, Labels));
        let remedies = visit.loaded().remarks[0].remedies.clone();
        assert_eq!(remedies.len(), rest.len() + 1);
        let mut pooled = apply(&files, &visit, &remedies[rest.len()]);
        assert!(pooled.notices().contains("counted together") && pooled.json()["rows"]["used"] == 40 + 70 * rest.len());
    }
    let parts = [("train_preds.csv", &others), ("test_preds.csv", &held_out)]
        .map(|(name, made)| file(name, made.lines("label,pred\n", "<t>,<p>")));
    assert_none(&held_out.faults(&mut open_files(parts.to_vec()), Labels));
    let side_by_side = held_out.csv(&["y_train=<t>", "y_train_pred=<t>", "y_test=<t>", "y_test_pred=<p>"]);
    assert_none(&held_out.faults(&mut open(side_by_side), Labels));
    // A train may be a vehicle.
    check(
        open(held_out.lines(&others.lines("label,pred,by\n", "<t>,<p>,train"), "<t>,<p>,bus")),
        json!({"rows.used": 110}),
    );
}

#[test]
fn models_in_a_long_table_are_not_pooled_and_slices_keep_the_filter() {
    let made = Made::new("cat,dog,fox", 60, 1);
    let mut visit =
        open(made.lines(&made.lines("model,site,label,pred\n", "rf,<city>,<t>,<p>"), "svm,<city>,<t>,<rival>"));
    assert_none(&made.faults(&mut visit, Labels));
    for (column, rows) in [(0, 120.0), (1, 60.0)] {
        let Reply::Slices(table) = visit.ask(Request::Slices { column }) else { panic!("no slices") };
        assert_eq!(table.rows.iter().map(|slice| slice.rows).sum::<f64>(), rows);
    }
}

#[test]
fn every_sheet_is_searched_and_the_test_rows_are_preferred() {
    let mut book = Workbook::new();
    for name in (0..35).map(|at| format!("Notes {at}")).chain(["train", "validation", "test"].map(String::from)) {
        let sheet = book.add_worksheet().set_name(&name).unwrap();
        sheet.write_row(0, 0, if name.starts_with("Notes") { ["Read", "me"] } else { ["label", "pred"] }).unwrap();
        (1..30).for_each(|row| _ = sheet.write_row(row, 0, [row % 2, row / 3 % 2]).unwrap());
    }
    let mut visit = open(book.save_to_buffer().unwrap());
    assert_eq!(visit.json()["source"]["sheet"], "test");
    assert_eq!(visit.loaded().remarks[0].remedies, ["validation", "train"].map(|sheet| Answer::Sheet(sheet.into())));
}

#[test]
fn one_order_serves_kappa_and_the_export() {
    let kappa = |visit: &mut Visit| visit.json()["overall"]["kappa_quadratic"].clone();
    let text = |classes: &str| Made::new(classes, 90, 4).lines("label,pred\n", "<t>,<p>");
    let right = kappa(&mut open(text("0,1,2")));
    for grades in ["low,medium,high", "none,mild,severe", "轻度,中度,重度", "stage II,stage IV,stage IX"] {
        check(
            open(text(grades)),
            json!({"classes": grades.split(',').collect::<Vec<_>>(), "overall.kappa_quadratic": right}),
        );
    }
    assert_eq!(kappa(&mut open(text("egg,chick,hen"))), Value::Null);
    let typed = open_as(text("egg,chick,hen"), |settings| {
        settings.meaning.order = ["egg", "chick", "hen"].map(String::from).into()
    });
    check(typed, json!({"classes": ["egg", "chick", "hen"], "overall.kappa_quadratic": right}));
}

#[test]
fn renaming_changes_no_number() {
    let layouts = [
        ("rural,urban", "label=<t> | pred=<p>", ["yes", "no"]),
        ("0,1", "label=<t> | score=<s1>", ["1", "0"]),
        ("no,yes", "label=<t> | pred=<p> | confidence=<conf>", ["positive", "negative"]),
        ("0,1,2", "label=<t> | p0=<s0> | p1=<s1> | p2=<s2>", ["zebra", "high"]),
        ("low,medium,high", "label=<t> | pred=<p>", ["z", "a"]),
    ];
    for (classes, layout, names) in layouts {
        let made = Made::new(classes, 80, 6);
        let mut visit = open(made.csv(&layout.split(" | ").collect::<Vec<_>>()));
        let mut view = View::default();
        view.thresholds.by_class.insert(made.classes[1].clone(), 0.3);
        visit.look(view.clone(), None);
        let (before, mut settings) = (visit.json(), Settings::default());
        made.classes.iter().zip(names).for_each(|(class, name)| settings.meaning.rename(class, Some(name)));
        visit.ask(Request::Reinterpret { settings, view });
        let after = visit.json();
        assert_eq!([&after["classes"][0], &after["classes"][1]], names);
        for key in ["overall", "confusion_matrix", "threshold"] {
            assert!(is_close(&after[key], &before[key]), "{layout}: {key}");
        }
        let place =
            |json: &Value| json["classes"].as_array().unwrap().iter().position(|class| *class == json["positive"]);
        assert_eq!(place(&after), place(&before));
    }
}

#[test]
fn two_ranges_with_one_name_merge() {
    let visit = open_as("y_true,y_pred\n1.5,2.5\n2.5,2.6\n3.5,1.2\n3.6,3.3\n", |settings| {
        (settings.meaning.task, settings.meaning.cutoffs) = (Some(LabelTask::Continuous), vec![2.0, 3.0]);
        ["≤ 2", "(2, 3]"].into_iter().for_each(|range| settings.meaning.rename(range, Some("low")));
    });
    check(visit, json!({"classes": ["low", "> 3"], "confusion_matrix": [[2, 0], [1, 1]]}));
}

#[test]
fn typed_counts_are_taken_as_they_stand() {
    for [a, b, c] in [["AML", "CML", "ALL"], ["1", "1.0", "NA"], ["cat", "Cat", "Total"], ["y_true", "y_pred", "a|b"]] {
        let text = format!("true/predicted,{a},{b},{c}\n{a},5,1,6\n{b},2,7,9\n{c},7,8,15\n");
        let expected =
            json!({"classes": [a, b, c], "confusion_matrix": [[5, 1, 6], [2, 7, 9], [7, 8, 15]], "notices": []});
        check(open_as(text, |settings| settings.matrix.is_typed = true), expected);
    }
}

#[test]
fn a_tie_is_negative_whichever_class_is_called_positive() {
    let text = "y_true,y_score\n0,0.5\n0,0.25\n1,0.5\n1,0.75\n1,0.504\n";
    check(open(text), json!({"confusion_matrix": [[2, 0], [1, 2]], "threshold": 0.501}));
    check(
        open_as(text, |settings| settings.meaning.positive = Some("0".into())),
        json!({"confusion_matrix": [[2, 0], [1, 2]]}),
    );
    check(open("y_true,prob_0\n0,0.5\n0,0.75\n1,0.5\n1,0.25\n"), json!({"confusion_matrix": [[2, 0], [1, 1]]}));
    check(open("y_true,logit\n0,0\n0,-1.5\n1,0\n1,2.5\n"), json!({"confusion_matrix": [[2, 0], [1, 1]]}));
    check(
        open("true_a,true_b,prob_a,prob_b\n1,1,0.5,0.9\n0,1,0.5,0.8\n1,0,0.7,0.1\n"),
        json!({"overall.micro.tp": 3, "overall.micro.fp": 0}),
    );
}

#[test]
fn minus_infinity_is_the_lowest_score() {
    let text = "y_true,y_pred,log_prob\n0,0,-inf\n1,0,-inf\n0,0,-2.5\n1,1,-0.1\n";
    check(open(text), json!({"overall.roc_auc": 0.625, "notices": []}));
}

#[test]
fn classes_pair_unasked_only_where_their_words_leave_one_way() {
    let pairs = [
        ("0,1", "No,Yes"),
        ("negative,neutral,positive", "neg,neu,pos"),
        ("0,1,2", "A,B,C"),
        ("1,2,3", "1 star,2 stars,3 stars"),
    ];
    for (truths, predictions) in pairs {
        let (made, other) = (Made::new(truths, 60, 5), Made::new(predictions, 60, 5));
        let rows: String =
            made.rows.iter().map(|row| format!("{},{}\n", made.fill("<t>", row), other.fill("<p>", row))).collect();
        let mut visit = open(format!("label,pred\n{rows}"));
        assert_none(&made.faults(&mut visit, Labels));
        assert!(visit.notices().contains("name their classes differently"));
    }
    let half_shared = "good,up\nneutral,neutral\nbad,down\n".repeat(9);
    assert_eq!(open(format!("label,pred\n{half_shared}")).state(), "ask");
}

#[test]
fn a_matrix_is_found_within_a_printed_report() {
    let reports = [
        "Confusion Matrix and Statistics\n\n          Reference\nPrediction  a  b  c\n   a 50  9  0\n   b  3 31  2\n   c  1  4 20\n\nOverall Statistics\n   Accuracy : 0.84\n   95% CI : (0.76, 0.9)\n",
        "Model: resnet, seed 3\nClass order: a, b, c\nConfusion matrix:\n[[50  3  1]\n [ 9 31  4]\n [ 0  2 20]]\n\nAccuracy: 0.84\n",
        "|===|\n| |a|b|c|\n|===|\n|a|50|3|1|\n|===|\n|b|9|31|4|\n|===|\n|c|0|2|20|\n|===|",
        ",a,b,c,class.error\na,50,3,1,0.07\nb,9,31,4,0\nc,0,2,20,1",
        "Actual,Predicted_0,Predicted_1,Predicted_2\nClass 0,50,3,1\nClass 1,9,31,4\nClass 2,0,2,20",
    ];
    for report in reports {
        check(open(report), json!({"confusion_matrix": [[50, 3, 1], [9, 31, 4], [0, 2, 20]]}));
    }
}

#[test]
fn quotes_that_first_come_late_in_a_large_file_are_read() {
    let rows = "a plain review that is long enough to fill some room,1,1\n".repeat(40_000);
    check(
        open(format!("text,label,pred\n{rows}\"say \\\"no, thanks\\\", he\",0,1\n")),
        json!({"confusion_matrix": [[0, 1], [0, 40_000]]}),
    );
}

#[test]
fn one_hot_outputs_are_one_models_scores() {
    let rows = "0,1.0,0.0,0.0\n1,0.0,1.0,0.0\n2,0.0,0.0,1.0\n2,0.0,1.0,0.0\n".repeat(5);
    for stem in ["prediction", "prob"] {
        let visit = open(format!("target,{stem}_0,{stem}_1,{stem}_2\n{rows}"));
        check(visit, json!({"confusion_matrix": [[5, 0, 0], [0, 5, 0], [0, 5, 5]]}));
    }
}

#[test]
fn a_total_in_words_is_no_row() {
    let rows = Made::new("cat,dog", 40, 1).lines("case,label,pred\n", "c<id>,<t>,<p>");
    check(open(rows + "TOTAL,31/40 right,acc = 77.5%\n"), json!({"rows.used": 40, "classes": ["cat", "dog"]}));
}

#[test]
fn a_model_that_seldom_answers_is_a_model() {
    let made = Made::new("cat,dog,fox", 90, 1);
    let line = |(at, row)| made.fill(if at % 4 == 0 { "<t>,<p>,<rival>\n" } else { "<t>,,<rival>\n" }, row);
    let visit = open(format!("real,Prints,Spectra\n{}", made.rows.iter().enumerate().map(line).collect::<String>()));
    assert_eq!(visit.description().reading.roles.prediction, [1]);
}

#[test]
fn rows_are_not_set_aside_on_a_name_alone() {
    let (many, few) = (Made::new("cat,dog,fox", 90, 1), Made::new("cat,dog,fox", 30, 2));
    let split = |column: &str, [first, second]: [&str; 2]| {
        open(few.lines(
            &many.lines(&format!("label,pred,{column}\n"), &format!("<t>,<p>,{first}")),
            &format!("<t>,<p>,{second}"),
        ))
    };
    check(split("valid", ["True", "False"]), json!({"rows.used": 120}));
    check(split("stage", ["primary", "metastatic"]), json!({"rows.used": 120}));
    assert_eq!(split("test", ["0", "1"]).state(), "ask");
    assert_eq!(split("model", ["gpt4", "llama"]).state(), "ask");
    let forgeries = "original,0,0\nswap,1,1\noriginal,0,1\nswap,1,0\n".repeat(9);
    assert_eq!(open(format!("method,label,pred\n{forgeries}")).state(), "ask");
}

#[test]
fn a_filter_that_this_file_has_no_rows_for_gives_way_to_the_inferred_one() {
    let made = Made::new("cat,dog,fox", 60, 1);
    let text = made.lines(&made.lines("model,label,pred\n", "rf,<t>,<p>"), "knn,<t>,<rival>");
    let earlier = Filter { by: GroupBy::Column(0), value: "svm".into() };
    assert_none(&made.faults(&mut open_as(text, |settings| settings.filters = Some(vec![earlier])), Labels));
}

#[test]
fn counts_stand_beside_the_classes_numbers_and_names() {
    let cells = |model: &str| {
        format!("{model},0,cat,0,cat,50\n{model},0,cat,1,dog,3\n{model},1,dog,0,cat,9\n{model},1,dog,1,dog,31\n")
    };
    let visit =
        open(format!("model,true_label,true_class,pred_label,pred_class,count\n{}{}", cells("rf"), cells("svm")));
    check(visit, json!({"confusion_matrix": [[50, 3], [9, 31]]}));
}
