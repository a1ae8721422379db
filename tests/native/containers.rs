//! The same rows in every container: typed, printed, JSON, workbooks, several files, ready matrices and label sets.

use crate::harness::*;
use crate::made::{Made, Outcome, Outcome::*};
use diagonal::session::Setback;
use diagonal::settings::Separator;
use diagonal::worker::Reply;
use rust_xlsxwriter::{Formula, Workbook, Worksheet};
use serde_json::{Value, json};

fn bits() -> Made {
    Made::new("0,1", 60, 1)
}

fn pets() -> Made {
    Made::new("cat,dog,fox", 60, 2)
}

fn start_of(text: &str) -> String {
    format!("{:?}", text.chars().take(70).collect::<String>())
}

#[track_caller]
fn check(texts: &[(Outcome, &Made, String)]) {
    let fault = |(outcome, made, text): &(Outcome, &Made, String)| {
        let fault = made.faults(&mut open(text.clone()), *outcome).pop()?;
        Some(format!("{}…{:?}: {fault}", start_of(text), text.lines().last().map(start_of)))
    };
    assert_none(&texts.iter().filter_map(fault).collect::<Vec<_>>());
}

/// Each text gives these values, or a question or refusal that holds these words.
#[track_caller]
fn check_values(texts: &[(&str, &Value)]) {
    let fault = |(text, expected): &(&str, &Value)| {
        let mut visit = open(*text);
        let fault = match (expected.as_str(), visit.state()) {
            (None, "ready") => mismatches(&visit.json(), expected).pop()?,
            (Some(words), state) if format!("{state}: {}", visit.message()).contains(words) => return None,
            (_, state) => format!("{state}: {}", visit.message()),
        };
        Some(format!("{}: {fault}", start_of(text)))
    };
    assert_none(&texts.iter().filter_map(fault).collect::<Vec<_>>());
}

#[test]
fn delimited_text() {
    let (bits, pets) = (&bits(), &pets());
    let plain = bits.lines("y_true,y_pred,y_score\n", "<t>,<p>,<s1>");
    let named = pets.lines("id,actual,predicted\n", "<i>,<t>,<p>");
    let with_head = |head: &str| (Scored, bits, head.to_owned() + &plain);
    let with_foot = |foot: &str| (Scored, bits, plain.clone() + foot);
    check(&[
        with_head("Results of run 7\n\n"),
        with_head("Test set predictions,,\nModel:,resnet,\n,,\n"),
        with_head("# model: resnet, seed: 3\n# date: 2024-01-02\n"),
        with_head("[INFO] predictions on the test set\n"),
        with_head("seed,42\nepochs,10\n\n"),
        with_foot("\nAccuracy,0.85,\nF1,0.8,\n"),
        with_foot("Total,31,28.7\n"),
        with_foot("Accuracy: 0.85\n"),
        with_foot("(60 rows)\n"),
        with_foot(",,\n,,\n\n\n"),
        with_foot("\u{1a}"),
        with_foot("0,"),
        (Labels, pets, named.clone() + "Total,60,60\n"),
        (Labels, pets, named.clone() + ",Accuracy,85%\n"),
        (Labels, pets, named.clone() + "\nExported by the lab,,\n"),
        (Labels, pets, named.clone() + "\n,precision,recall\ncat,0.8,0.7\ndog,0.6,0.9\n"),
        (Labels, pets, named.clone() + "\nclass,precision,recall,f1\ncat,0.8,0.7,0.75\ndog,0.6,0.9,0.72\n"),
        (Scored, bits, plain.replace('\n', "\r")),
        (Scored, bits, plain.replace('\n', "\r\r\n")),
        (Scored, bits, plain.replace('\n', ",\n")),
        (Scored, bits, plain.replace(',', " , ")),
        (Scored, bits, bits.lines("y_true,y_pred,y_score\n", "<t>,<p>,<s1>,")),
        (Scored, bits, bits.lines(",,y_true,,y_pred,y_score\n", ",,<t>,,<p>,<s1>")),
        (Scored, bits, bits.lines("\"y_true,y_pred,y_score\"\n", "\"<t>,<p>,<s1>\"")),
        (Scored, bits, bits.lines("Ist;Prognose;Score\n", "<t>;<p>;<,1>")),
        (Scored, bits, bits.lines("", "<t>;<,1>")),
        (Scored, bits, bits.lines("", "<t>\t<s1>")),
        (Scored, bits, bits.lines("", "<s1> <t>")),
        (Scored, bits, bits.lines("", "<i>,<t>,<p>,<s1>")),
        (Scored, bits, bits.lines("0,1\n", "<t>,<s1>")),
        (Asks, pets, pets.lines(",0,1\n", "<i>,<t>,<p>")),
        (Asks, pets, pets.lines("0,1\n", "<t>,<p>")),
        (Asks, pets, pets.lines("", "img<id>.jpg <t> <p>")),
        (
            Scored,
            bits,
            bits.lines("  inst#  actual  predicted error prediction\n", "  <i>  <t+>:<t>  <p+>:<p>  <plus>  <conf>"),
        ),
        (Labels, pets, pets.lines("   y_true y_pred\n", "<i>    <t>    <p>")),
        (Labels, pets, pets.lines("真实，预测\n", "<t>，<p>")),
        (Scored, pets, pets.lines("", "<ti>,<s0>,<s1>,<s2>")),
        (Scored, bits, bits.lines("\"obs\" \"pred\" \"prob\"\n", "\"<id>\" <t> <p> <s1>")),
        (
            Scored,
            bits,
            bits.lines("    y_true  y_pred   y_score\n", "<i>    <t>   <p>  <s1>") + "\n[60 rows x 3 columns]\n",
        ),
        (Labels, pets, pets.lines("True label    Predicted label\n", "<t>           <p>")),
        (Labels, pets, pets.lines("| actual | predicted |\n|:--|--:|\n", "| <t> | <p> |")),
        (Labels, pets, pets.lines("+---+---+\n|label|prediction|\n+---+---+\n", "|<t>|<p>|") + "+---+---+\n"),
        (Labels, pets, pets.lines(" actual | predicted\n--------+------\n", " <t> | <p>") + "(60 rows)\n"),
        (Labels, pets, pets.lines("text\tlabel\tpred\n", "\"Oh\" said <id>, 5\" tall\t<t>\t<p>")),
        (Labels, pets, pets.lines("text,label,pred\n", "one; two; <id>,<t>,<p>")),
        (Labels, pets, pets.lines("pet\tTree\tx\nd\td\tc\nclass\tmeta\t\n", "<t>\t<p>\t<real>")),
        (
            Labels,
            pets,
            pets.lines(
                "=== Predictions on test data ===\n\ninst#,actual,predicted,error,prediction\n",
                "<i>,<t+>:<t>,<p+>:<p>,<plus>,<conf>",
            ),
        ),
        (Labels, pets, format!("y_true,{}\ny_pred,{}\n", pets.joined("<t>", ","), pets.joined("<p>", ","))),
    ]);
}

#[test]
fn headers_in_two_rows() {
    let (bits, pets) = (&bits(), &pets());
    check(&[
        (
            Scored,
            bits,
            bits.lines("序号,真实值,森林,,XGBoost,\n,,预测,概率,预测,概率\n", "<i>,<t>,<p>,<s1>,<rival>,<unit>"),
        ),
        (Scored, bits, bits.lines(",label,label,proba,proba\n,pred,true,0,1\n", "<i>,<p>,<t>,<s0>,<s1>")),
        (Scored, pets, pets.lines("id,Truth,Probability,,\n,,fox,cat,dog\n", "<i>,<t>,<s2>,<s0>,<s1>")),
        (Labels, pets, pets.lines(",Predicted,,Actual,\nid,class,name,class,name\n", "<i>,<pi>,<p>,<ti>,<t>")),
        (Labels, pets, pets.lines("Image,Predicted,True\nname,label,label\n", "<i>.png,<p>,<t>")),
        (Labels, pets, pets.lines("seed,42\ntruth,pred,x,x\n", "<t>,<p>,<real>,<age>")),
    ]);
    let rare_class_first = pets.lines("truth,pred\nheart disease,heart disease\n", "<t>,<p>");
    check_values(&[
        (&rare_class_first, &json!({"rows.used": 61})),
        ("Actual,Predicted,\n,no,yes\nno,19,13\nyes,2,50\n", &json!({"confusion_matrix": [[19, 13], [2, 50]]})),
    ]);
}

#[test]
fn classes_that_read_like_names_are_no_header_of_a_single_column() {
    for classes in ["no,yes", "__label__a1,__label__b2,__label__c3", "class_a,class_b,class_c"] {
        let made = Made::new(classes, 60, 4);
        for header in ["", "label\n"] {
            let files =
                [("gold.txt", "<t>"), ("pred.txt", "<p>")].map(|(name, row)| file(name, made.lines(header, row)));
            assert_none(&made.faults(&mut open_files(files.to_vec()), Labels));
        }
    }
}

#[test]
fn a_refusal_tells_what_is_known_of_the_format() {
    let format = |visit: Visit| match visit.reply {
        Reply::NotLoaded(Setback::Refuse(_), Some(description)) => description.format,
        _ => panic!("not refused"),
    };
    let rows = bits().lines("y_true;y_pred\n", "<t>;<p>");
    for last_rows in ["1;\"0\n1;1\n", "1;0;1;1\n1;1\n"] {
        let format = format(open(rows.clone() + last_rows));
        assert_eq!((format.encoding.as_deref(), format.separator), (Some("UTF-8"), Some(Separator::Semicolon)));
    }
    assert_eq!(format(open_as(rows.clone(), |settings| settings.format.header_line = Some(99))).header_line, Some(99));
    assert_eq!(format(open("%PDF-1.7")).encoding, None);

    let unmarked_utf16: Vec<u8> = rows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(format(open(unmarked_utf16.clone())).encoding.is_some());
    let mut visit = open_as(unmarked_utf16, |settings| settings.format.encoding = Some("UTF-16LE".into()));
    assert_none(&bits().faults(&mut visit, Labels));
}

#[test]
fn printed_lists() {
    let (bits, pets) = (&bits(), &pets());
    let [t, p, s] = ["<t>", "<p>", "<s1>"].map(|key| bits.joined(key, ", "));
    let [words, guesses] = ["'<t>'", "'<p>'"].map(|key| pets.joined(key, ", "));
    check(&[
        (Labels, bits, format!("y_true = [{t}]\ny_pred = [{p}]")),
        (Labels, bits, format!("[{t}]\n[{p}]")),
        (Labels, bits, format!("([{t}], [{p}])")),
        (Labels, bits, format!("[[{t}], [{p}]]")),
        (Labels, bits, format!("{t}\n{p}\n")),
        (Labels, bits, format!("y_true: {t}\ny_pred: {p}\n")),
        (Labels, bits, format!("Predicted: [{p}]\nActual: [{t}]\n")),
        (Labels, bits, format!("y_true = [{t}]  # the truth, as given\ny_pred = [{p}]  # the model's")),
        (Labels, bits, format!("y_true = [{t}];\ny_pred = [{p}];")),
        (Labels, bits, format!(">>> y_test\narray([{t}])\n>>> y_pred\narray([{p}], dtype=int64)")),
        (Labels, bits, format!("In [3]: y_test\nOut[3]: array([{t}])\n\nIn [4]: y_pred\nOut[4]: array([{p}])")),
        (Labels, bits, format!("真实标签：[{t}]\n预测标签：[{p}]")),
        (Labels, bits, format!("actual <- c({t})\npredicted <- factor(c({p}))")),
        (
            Scored,
            bits,
            format!(
                "import numpy as np\ny = np.array([{t}])\nscores = np.array([{s}])\nprint(roc_auc_score(y, scores))"
            ),
        ),
        (Scored, bits, format!("tensor([{t}], device='cuda:0')\ntensor([{s}], device='cuda:0')")),
        (Scored, bits, format!("[{}]\n[{}]\n[{}]", t.replace(", ", ". "), p.replace(", ", "\n "), s.replace(',', ""))),
        (
            Scored,
            bits,
            format!("labels = [{}]\nprobs = [{}]", bits.joined("np.int64(<t>)", ", "), bits.joined("[<s1>]", ",\n")),
        ),
        (Labels, pets, format!("y_true = [{words}]\ny_pred = [{guesses}]\nlabels = ['cat', 'dog', 'fox']")),
        (Labels, pets, format!("labels = ['cat', 'dog', 'fox']\ny_true = [{words}]\ny_pred = [{guesses}]")),
        (Labels, pets, format!("[{}]\n[{}]", words.replace(',', ""), guesses.replace(',', ""))),
        (Labels, pets, format!("[{}]", pets.joined("('<t>', '<p>')", ", "))),
        (Labels, pets, format!("[{}]", pets.joined("{'label': '<t>', 'pred': '<p>'}", ", "))),
        (Labels, pets, format!("{{'y_true': [{words}], 'y_pred': [{guesses}]}}")),
        (
            Scored,
            pets,
            format!("y_true = [{}]\ny_score = [{}]", pets.joined("<ti>", ", "), pets.joined("[<list>]", ",\n")),
        ),
    ]);
    check_values(&[
        ("array([1, 0, 1, ..., 0, 1, 1])\narray([1, 1, 1, ..., 0, 0, 1])", &json!("cut short")),
        (
            "   y_true  y_pred\n0  1  1\n1  0  1\n2  0  0\n..  ...  ...\n98  1  0\n99  1  1\n\n[100 rows x 2 columns]",
            &json!("cut short"),
        ),
        (r#"{"columns": ["y_true", "y_pred"], "data": []}"#, &json!("is empty")),
        ("y_true = [1, 0, 1]\ny_pred = [1, 0]", &json!("different lengths")),
        ("y_true = [0, 1]\ny_pred = [1, 1]", &json!({"confusion_matrix": [[0, 1], [0, 1]]})),
        ("y_true = [0, 1, 2]\ny_pred = [0, 2, 1]", &json!({"rows.used": 3, "classes.length": 3})),
        ("y_true,y_pred\n1,1\n", &json!({"rows.used": 1})),
        ("actual,predicted\ncat,cat\ndog,cat\n", &json!({"confusion_matrix": [[1, 0], [1, 0]]})),
        ("gold,bert\n0,1\n1,1\n", &json!({"confusion_matrix": [[0, 1], [0, 1]]})),
    ]);
}

#[test]
fn json_records() {
    let (bits, pets) = (&bits(), &pets());
    let record = r#"{"id": <i>, "label": "<t>", "pred": "<p>"}"#;
    let by_index = |key: &str| pets.joined(&format!(r#""<i>":"<{key}>""#), ",");
    check(&[
        (Labels, pets, pets.lines("", record)),
        (Labels, pets, pets.lines("// run 7\n", record)),
        (Labels, pets, format!("[{}]", pets.joined(record, ","))),
        (Labels, pets, format!("[\n{}\n]", pets.joined(&record.replace(", ", ",\n  "), ",\n"))),
        (Labels, pets, format!(r#"{{"model": {{"name": "x"}}, "results": [{}]}}"#, pets.joined(record, ","))),
        (Labels, pets, format!(r#"{{"label":{{{}}},"pred":{{{}}}}}"#, by_index("t"), by_index("p"))),
        (Labels, pets, format!("{{{}}}", pets.joined(r#""<id>.jpg": {"label": "<t>", "pred": "<p>"}"#, ","))),
        (Labels, pets, format!(r#"{{"columns":["label","pred"],"data":[{}]}}"#, pets.joined(r#"["<t>","<p>"]"#, ","))),
        (
            Labels,
            pets,
            format!(
                r#"{{"y_true": [{}], "y_pred": [{}], "accuracy": 0.8}}"#,
                pets.joined("<ti>", ","),
                pets.joined("<pi>", ",")
            ),
        ),
        (
            Labels,
            pets,
            pets.lines("", r#"{"doc": {"q": "why <id>", "gold": "<t>"}, "filtered_resps": ["<p>"], "acc": <ok>.0}"#),
        ),
        (Labels, pets, pets.lines("", r#"{"gold": "<t>", "prediction": {"label": "<p>", "score": <conf>}}"#)),
        (Labels, pets, pets.lines("", r#"{"gold": <ti>, "result": {"pred": <pi>, "ms": <age>}}"#)),
        (Scored, pets, pets.lines("", r#"{"label": "<t>", "probs": {<dict>}, "loss": NaN}"#)),
        (Scored, pets, pets.lines("", r#"{"label": <ti>, "logits": [<l0>, <l1>, <l2>], "input_ids": [101, <age>]}"#)),
        (Scored, bits, bits.lines("", r#"{"label": <t>, "score": <s1>, "tokens": ["a", "b<id>"]}"#)),
    ]);
}

#[test]
fn ready_matrices() {
    let three = &json!({"confusion_matrix": [[50, 3, 1], [9, 31, 4], [0, 2, 20]]});
    let two = &json!({"confusion_matrix": [[50, 3], [9, 31]]});
    check_values(&[
        (",a,b,c\na,50,3,1\nb,9,31,4\nc,0,2,20", three),
        ("\ta\tb\tc\na\t50\t3\t1\nb\t9\t31\t4\nc\t\t2\t20", three),
        (",a,b,c\na,50,3,1\nb,9,31,4\nc,-,2,20", three),
        ("a,b,c\na,50,3,1\nb,9,31,4\nc,0,2,20", three),
        (",a,b,c\nc,0,2,20\na,50,3,1\nb,9,31,4", three),
        ("50 3 1\n9 31 4\n0 2 20", three),
        ("50,3,1,54\n9,31,4,44\n0,2,20,22\n59,36,25,120", three),
        ("50,3,1,54\n9,31,4,44\n0,2,20,22", &json!("ask")),
        ("0,1,2\n50,3,1\n9,31,4\n0,2,20", three),
        ("array([[50,  3,  1],\n       [ 9, 31,  4],\n       [ 0,  2, 20]])", three),
        ("Confusion matrix:\n[[50  3  1]\n [ 9 31  4]\n [ 0  2 20]]", three),
        ("tensor([[50., 3., 1.],\n [9., 31., 4.],\n [0., 2., 20.]])", three),
        ("cm = [50 3 1; 9 31 4; 0 2 20]", three),
        ("y_true,a,b,c,All\na,50,3,1,54\nb,9,31,4,44\nc,0,2,20,22\nAll,59,36,25,120", three),
        ("y_pred,a,b,c\na,50,9,0\nb,3,31,2\nc,1,4,20", three),
        (
            "Predicted   a   b   c  All\nActual\na  50  3  1  54\nb  9  31  4  44\nc  0  2  20  22\nAll  59  36  25  120",
            three,
        ),
        ("col_0   0   1   2\nrow_0\n0  50  3  1\n1  9  31  4\n2  0  2  20", three),
        ("Actual   0   1   2\nPredicted\n0  50  9  0\n1  3  31  2\n2  1  4  20", three),
        (
            "          Reference\nPrediction  a  b  c\n         a 50  9  0\n         b  3 31  2\n         c  1  4 20",
            three,
        ),
        ("      actual\n       a  b  c\n  a 50  9  0\n  b  3 31  2\n  c  1  4 20", three),
        (",,Predicted,,\n,,a,b,c\nActual,a,50,3,1\n,b,9,31,4\n,c,0,2,20", three),
        (",,Actual,,\n,,a,b,c\nPredicted,a,50,9,0\n,b,3,31,2\n,c,1,4,20", three),
        ("Predicted \\ Actual,a,b,c\na,50,9,0\nb,3,31,2\nc,1,4,20", three),
        ("Row Labels,a,b,c,Grand Total\na,50,3,1,54\nb,9,31,4,44\nc,,2,20,22\nGrand Total,59,36,25,120", three),
        (",a,b,c,Summe\na,50,3,1,54\nb,9,31,4,44\nc,0,2,20,22\nSumme,59,36,25,120", three),
        (",a,b,c,Recall\na,50,3,1,92.6%\nb,9,31,4,70.5%\nc,0,2,20,90.9%\nPrecision,84.7%,86.1%,80%,", three),
        ("\"\",a,b,c,class.error\na,50,3,1,0.07\nb,9,31,4,0.3\nc,0,2,20,0.09", three),
        (",true a,true b,true c\npred. a,50,9,0\npred. b,3,31,2\npred. c,1,4,20", three),
        ("  a  b  c   <-- classified as\n 50  3  1 |  a = cat\n  9 31  4 |  b = dog\n  0  2 20 |  c = fox", three),
        ("真实\\预测,猫,狗,鸟,合计\n猫,50,3,1,54\n狗,9,31,4,44\n鸟,0,2,20,22\n合计,59,36,25,120", three),
        (",Predicted No,Predicted Yes\nActual No,50,3\nActual Yes,9,31", two),
        (
            "          Predicted 0  Predicted 1\nActual 0           50            3\nActual 1            9           31",
            two,
        ),
        (",ALL,AML\nALL,50,3\nAML,9,31", two),
        (",0,1,\n0,50,3,\n1,9,31,", two),
        (",pred_0,pred_1\ntrue_0,50,3\ntrue_1,9,31", two),
        (",Actual Negative,Actual Positive\nPredicted Negative,50,9\nPredicted Positive,3,31", two),
        (",False,True\nFalse,50,3\nTrue,9,31", two),
        ("| | no | yes |\n|--|--|--|\n| **no** | 50 | 3 |\n| **yes** | 9 | 31 |", two),
        ("\"\",\"Prediction\",\"Reference\",\"Freq\"\n1,a,a,50\n2,b,a,3\n3,a,b,9\n4,b,b,31", two),
        ("actual,predicted,count,\n0,0,50,\n0,1,3,\n1,0,9,\n1,1,31,", two),
        ("actual,predicted,n\n0,0,50\n0,1,3\n1,0,9\n1,1,31", two),
        ("actual,predicted,count(*)\n0,0,50\n0,1,3\n1,0,9\n1,1,31", two),
        ("actual,predicted,cases\n0,0,50\n0,1,3\n1,0,9\n1,1,31", two),
        ("actual,predicted,num_images\n0,0,50\n0,1,3\n1,0,9\n1,1,31", two),
        ("actual,predicted,0\n0,0,50\n0,1,3\n1,0,9\n1,1,31", two),
        ("actual,predicted,count,share\n0,0,50,0.538\n0,1,3,0.032\n1,0,9,0.097\n1,1,31,0.333", two),
        (",a,b\na,\"1,200\",3\nb,9,31", &json!({"rows.used": 1243})),
        (";a;b\na;1.200;3\nb;9;31", &json!({"rows.used": 1243})),
        (",a,b\na,50,3\nb,9,31\nc,1,2", &json!({"rows.used": 96, "classes.length": 3})),
        ("[[50  3]\n [ 9 31]]", &json!("ask")),
        ("50\t3\n9\t31", &json!("ask")),
        ("TP,FP,FN,TN\n31,3,9,50", two),
        ("metric,value\ntrue positives,31\nfalse positives,3\nfalse negatives,9\ntrue negatives,50", two),
        ("model,tn,fp,fn,tp\na,50,3,9,31\nb,40,13,2,38", &json!("ask")),
        (",a,b\na,0.9,0.1\nb,0.25,0.75", &json!("shares")),
        (",a,b\na,90%,10%\nb,25%,75%", &json!("shares")),
        (
            ",precision,recall,f1-score,support\n0,0.8,0.9,0.85,53\n1,0.9,0.8,0.85,40\naccuracy,0.87,0.87,0.87,0.87",
            &json!("ask"),
        ),
    ]);
}

#[test]
fn counts_may_be_grouped_by_a_number_too() {
    let cells = |year: u32| format!("0,0,{year},50\n0,1,{year},3\n1,0,{year},9\n1,1,{year},38\n");
    let text = format!("y_true,y_pred,year,count\n{}{}", cells(2023), cells(2024));
    check_values(&[
        (&text, &json!({"confusion_matrix": [[100, 6], [18, 76]]})),
        (&(text.clone() + "1,1,2024,7\n"), &json!({"confusion_matrix": [[2, 2], [2, 3]]})),
    ]);
}

#[test]
fn sets_of_labels() {
    let sets =
        &json!({"task": "multilabel", "classes.length": 3, "overall.accuracy": 0.5, "overall.micro.recall": 4.0 / 6.0});
    let table = |head: &str, cells: [&str; 4]| {
        let [ab, a, c, bc] = cells;
        format!("{head}\n{ab}\t{ab}\n{a}\t{a}\n{c}\t{a}\n{bc}\t{c}\n")
    };
    let lists = [
        ["[0, 1]", "[0]", "[2]", "[1, 2]"],
        ["[0 1]", "[0]", "[2]", "[1 2]"],
        ["(0, 1)", "(0,)", "(2,)", "(1, 2)"],
        ["{'x', 'y z'}", "{'x'}", "{'w'}", "{'y z', 'w'}"],
        ["[1. 1. 0.]", "[1. 0. 0.]", "[0. 0. 1.]", "[0. 1. 1.]"],
        ["tensor([1, 1, 0])", "tensor([1, 0, 0])", "tensor([0, 0, 1])", "tensor([0, 1, 1])"],
        ["[True, True, False]", "[True, False, False]", "[False, False, True]", "[False, True, True]"],
        ["1 1 0", "1 0 0", "0 0 1", "0 1 1"],
        ["1,1,0", "1,0,0", "0,0,1", "0,1,1"],
        ["0 1", "0", "2", "1 2"],
        ["0, 1", "0", "2", "1, 2"],
        ["red, tall", "red", "wet", "tall, wet"],
        ["red;tall", "red", "wet", "tall;wet"],
        ["红、高", "红", "湿", "高、湿"],
    ]
    .map(|cells| table("labels\tpredictions", cells));
    let heads = [
        "a,b,c,a_pred,b_pred,c_pred",
        "y_true_0,y_true_1,y_true_2,y_pred_0,y_pred_1,y_pred_2",
        "label1,label2,label3,pred1,pred2,pred3",
        "Mass,Hernia,Edema,Mass_pred,Hernia_pred,Edema_pred",
        "真实_甲,真实_乙,真实_丙,预测_甲,预测_乙,预测_丙",
    ]
    .map(|head| format!("{head}\n1,1,0,1,1,0\n1,0,0,1,0,0\n0,0,1,1,0,0\n0,1,1,0,0,1\n"));
    let others = [
        "id,a,b,c,p_c,p_b,p_a\n1,1,1,0,.1,.8,.9\n2,1,0,0,.2,.1,.7\n3,0,0,1,.3,.2,.6\n4,0,1,1,.9,.4,.1",
        "tags,a,b,c\na|b,.9,.8,.1\na,.7,.1,.2\nc,.6,.2,.3\nb|c,.1,.4,.9",
        "y_true = [[1,1,0],[1,0,0],[0,0,1],[0,1,1]]\ny_pred = [[1,1,0],[1,0,0],[1,0,0],[0,0,1]]",
        "y_true = [[1,1,0],[1,0,0],[0,0,1],[0,1,1]]\ny_score = [[.9,.8,.1],[.7,.1,.2],[.6,.2,.3],[.1,.4,.9]]",
    ];
    let texts = lists.iter().chain(&heads).map(String::as_str).chain(others);
    check_values(&texts.map(|text| (text, sets)).collect::<Vec<_>>());
}

#[test]
fn several_files() {
    let (bits, pets) = (&bits(), &pets());
    let backwards = |made: &Made| Made { rows: made.rows.iter().rev().cloned().collect(), ..made.clone() };
    let half = |at: usize| Made { rows: pets.rows[at * 30..][..30].to_vec(), ..pets.clone() };
    // The second file lists the rows backwards wherever there is an id to join on.
    let pair = |outcome, made: &Made, names: [&'static str; 2], [first, second]: [(&str, &str); 2]| {
        let other = if second.1.contains("<i") { backwards(made) } else { made.clone() };
        (outcome, made.clone(), names, [made.lines(first.0, first.1), other.lines(second.0, second.1)])
    };
    let kaggle = ["solution.csv", "submission.csv"];
    let drops = [
        pair(
            Labels,
            bits,
            kaggle,
            [("PassengerId,Survived,Usage\n", "<id>,<t>,Public"), ("PassengerId,Survived\n", "<id>,<p>")],
        ),
        pair(Scored, bits, kaggle, [("id,target\n", "<i>,<t>"), ("id,target\n", "<i>,<s1>")]),
        pair(Scored, bits, kaggle, [("key,Exited\n", "k<i>,<t>"), ("key,Exited\n", "k<i>,<s1>")]),
        pair(Scored, pets, kaggle, [("img,class\n", "<i>.jpg,<t>"), ("img,cat,dog,fox\n", "<i>.jpg,<s0>,<s1>,<s2>")]),
        pair(
            Scored,
            pets,
            kaggle,
            [("id,cat,dog,fox\n", "<i>,<h0>,<h1>,<h2>"), ("id,cat,dog,fox\n", "<i>,<s0>,<s1>,<s2>")],
        ),
        pair(
            Labels,
            pets,
            ["test.csv", "out.csv"],
            [("id,age,city,label\n", "<id>,<age>,<city>,<t>"), ("ID,prediction\n", "<id>,<p>")],
        ),
        pair(
            Labels,
            pets,
            ["test.csv", "predictions.csv"],
            [("image_id,breed\n", "<id>,<t>"), ("ImageId,breed\n", "<id>,<p>")],
        ),
        pair(Labels, pets, ["gt.txt", "result.txt"], [("", "<id>.jpg <t>"), ("", "<id>.jpg <p>")]),
        pair(Labels, pets, ["gold.tsv", "system.tsv"], [("", "<id>\t<t>"), ("", "<id>\t<p>")]),
        pair(Labels, pets, ["y_test.csv", "y_pred.csv"], [("0\n", "<t>"), ("0\n", "<p>")]),
        pair(Labels, pets, ["y_test.csv", "y_pred.csv"], [("pet\n", "<t>"), ("", "<p>")]),
        pair(Labels, pets, ["标签.csv", "预测.csv"], [("编号,类别\n", "<i>,<t>"), ("编号,类别\n", "<i>,<p>")]),
        pair(Labels, bits, ["y_test.csv", "y_pred.csv"], [("target\n", "<t>"), ("0\n", "<p>")]),
        pair(
            Scored,
            pets,
            ["y_test.csv", "y_pred.csv"],
            [("0,1,2\n", "<h0>,<h1>,<h2>"), ("0,1,2\n", "<s0>,<s1>,<s2>")],
        ),
        (
            Labels,
            pets.clone(),
            ["gold.json", "pred.json"],
            [(pets, "t"), (&backwards(pets), "p")]
                .map(|(made, key)| format!("{{{}}}", made.joined(&format!(r#""q<i>": "<{key}>""#), ", "))),
        ),
        pair(Scored, bits, ["labels.txt", "scores.txt"], [("", "<t>"), ("", "<s1>")]),
        pair(Scored, pets, ["labels.txt", "probs.txt"], [("", "<ti>"), ("", "<spaced>")]),
        pair(
            Labels,
            pets,
            ["dev.jsonl", "preds.jsonl"],
            [("", r#"{"uid":"u<i>","label":"<t>"}"#), ("", r#"{"uid":"u<i>","label":"<p>"}"#)],
        ),
        pair(Asks, pets, ["a.csv", "b.csv"], [("id,label\n", "<i>,<t>"), ("id,label\n", "<i>,<p>")]),
        pair(Asks, pets, ["a.csv", "b.csv"], [("y,pred\n", "<t>,<p>"), ("y,pred\n", "<t>,<rival>")]),
        pair(Asks, pets, ["y_test.csv", "y_pred.csv"], [(",y\n", "<id>,<t>"), (",0\n", "<i>,<p>")]),
        (
            Labels,
            pets.clone(),
            ["fold1.csv", "fold2.csv"],
            [half(0).lines("y,pred\n", "<t>,<p>"), half(1).lines("pred,y\n", "<p>,<t>")],
        ),
        (
            Labels,
            pets.clone(),
            ["a.csv", "b.csv"],
            [half(0).lines("y,pred\n", "<t>,<p>"), half(1).lines("y,pred\n", "<t>,<p>")],
        ),
    ];
    let mut faults = Vec::new();
    for (outcome, made, names, texts) in drops {
        let found = [[0, 1], [1, 0]].into_iter().find_map(|order| {
            made.faults(&mut open_files(order.map(|at| file(names[at], texts[at].clone())).to_vec()), outcome).pop()
        });
        faults.extend(found.map(|fault| format!("{names:?} {}: {fault}", start_of(&texts[0]))));
    }
    assert_none(&faults);
}

#[test]
fn rows_that_one_file_lacks_are_reported() {
    let drop = |predictions: &str| {
        open_files(vec![file("truth.csv", "id,label\n1,a\n2,b\n3,a\n4,b\n"), file("pred.csv", predictions)])
    };
    let json = drop("id,label\n4,b\n9,a\n1,a\n2,b\n").json();
    assert_none(&mismatches(&json, &json!({"rows.used": 4, "overall.accuracy": 0.75, "notices.length": 2})));
    assert!(drop("label\na\nb\na\n").message().contains("4 rows and the other 3"));
    assert!(drop("id,label\n5,a\n6,b\n").message().contains("no id in common"));
    assert!(drop("id,label\n2,a\n2,b\n1,a\n").message().contains("line 3"));
}

fn put(sheet: &mut Worksheet, top: u32, left: u16, text: &str) {
    for (line, row) in text.lines().zip(top..) {
        for (cell, column) in line.split(',').zip(left..).filter(|(cell, _)| !cell.is_empty()) {
            match (cell.parse::<f64>(), cell.parse::<bool>()) {
                (Ok(number), _) => sheet.write(row, column, number),
                (_, Ok(truth)) => sheet.write(row, column, truth),
                _ if cell.starts_with('=') => sheet.write(row, column, Formula::new(cell)),
                _ => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
}

/// Each block of text has its sheet, top row and left column.
fn workbook(blocks: &[(usize, u32, u16, &str)]) -> Visit {
    let mut book = Workbook::new();
    for &(sheet, top, left, text) in blocks {
        if sheet == book.worksheets().len() {
            book.add_worksheet();
        }
        put(&mut book.worksheets_mut()[sheet], top, left, text);
    }
    open(book.save_to_buffer().unwrap())
}

#[test]
fn workbooks() {
    let made = Made::new("false,true", 60, 3);
    let table = &made.lines("id,actual,predicted,score\n", "<i>,<t>,<pi>,<s1>");
    let matrix = ",0,1\n0,20,3\n1,4,33";
    let books: [&[(usize, u32, u16, &str)]; 9] = [
        &[(0, 4, 2, table), (0, 0, 0, "Results\nMade on Monday")],
        &[(0, 0, 0, table), (0, 1_048_575, 16_383, "x")],
        &[(0, 0, 0, table), (0, 0, 16_383, "x")],
        &[(0, 0, 0, table), (0, 1, 6, "Accuracy,0.85\nRecall,0.7")],
        &[(0, 0, 0, table), (0, 0, 6, ",Predicted 0,Predicted 1\nActual 0,20,3\nActual 1,4,33")],
        &[(0, 0, 0, table), (0, 63, 0, "TP,33\nFP,3\nFN,4\nTN,20")],
        &[(0, 0, 0, table), (0, 63, 0, matrix)],
        &[(0, 1, 0, table), (0, 0, 0, "Case,Labels,,Model")],
        &[(0, 0, 0, "Read me"), (1, 0, 0, matrix), (2, 0, 0, "metric,value\nf1,0.8"), (3, 0, 0, table)],
    ];
    let fault = |(at, blocks)| made.faults(&mut workbook(blocks), Scored).pop().map(|fault| format!("{at}: {fault}"));
    assert_none(&books.into_iter().enumerate().filter_map(fault).collect::<Vec<_>>());

    for stand_in in ["", "0"] {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet().set_formula_result_default(stand_in);
        put(sheet, 0, 0, &made.lines("actual,score,predicted\n", "<t>,<s1>,=B2>0.5"));
        let message = open(book.save_to_buffer().unwrap()).message();
        assert!(message.contains("“predicted” has formulas with no stored values (line 2)"), "{stand_in:?}: {message}");
    }
}

#[test]
fn missing_values_and_notices() {
    let rows = "a,a\nb,b\na,b\nb,b\n";
    let with = |more: &str| format!("label,pred\n{rows}{more}");
    let numbered = |more: &str| format!("label,pred\n0,0\n1,1\n0,1\n1,1\n{more}");
    let gives = |used: usize, right: f64, notices: usize| json!({"rows.used": used, "overall.accuracy": right / used as f64, "notices.length": notices});
    check_values(&[
        (&with(""), &gives(4, 3.0, 0)),
        (&with("NA,a\n#N/A,b\nnull,a\n,a\n"), &gives(4, 3.0, 1)),
        (&with("a,NaN\nb,\na,None\n"), &gives(7, 3.0, 1)),
        (&with("a,\n"), &gives(5, 3.0, 1)),
        (&with("a\n"), &gives(5, 3.0, 1)),
        (&with("a"), &gives(4, 3.0, 1)),
        (&with("\nb,a\n"), &gives(5, 3.0, 0)),
        (&with("None,None\nNone,a\n"), &gives(6, 4.0, 0)),
        (&with("None,a\nNone,b\n"), &gives(4, 3.0, 1)),
        (&with("a,Answer: a\n"), &gives(5, 3.0, 1)),
        (&numbered("1,error\n"), &gives(5, 3.0, 0)),
        (&numbered("-100,1\n"), &gives(4, 3.0, 1)),
        (&numbered("1,1,1\n0,0\n"), &json!("Line 6 has 3 cells")),
        ("label,pred,sample_weight\n1,1,2\n0,1,-1\n", &json!("weight on line 3")),
        ("label,pred\n1,\n0,\n", &json!("no values")),
        ("labels,preds\n[0 1 0 2],[0 1 1 2]\n[2 2],[2 0]\n", &json!("many rows")),
        ("%PDF-1.7\n", &json!("PDF")),
        ("\n \n", &json!("empty")),
    ]);
}

#[test]
fn classes_chosen_for_scores_go_by_the_names_that_indexes_took() {
    let made = pets();
    let text = made.lines("label,cat,dog,fox\n", "<ti>,<s1>,<s0>,<s2>");
    let mut visit =
        open_as(text, |settings| settings.meaning.score_classes = Some(["dog", "cat", "fox"].map(String::from).into()));
    assert_none(&made.faults(&mut visit, Scored));
}
