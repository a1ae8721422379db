//! What leaves the page stays text, and what is meant to come back does.

use crate::harness::*;
use base64::prelude::*;
use diagonal::analysis::{Intervals, View};
use diagonal::export::{Context, Preferences, Results, Tabulation, TextTable, matrix_csv, with_dpi};
use diagonal::figure::{Palette, Style};
use diagonal::limits;
use diagonal::locale::Language;
use diagonal::metrics::{Level, Options, Overall, Stat};
use diagonal::problem::{Cause, Limit};
use diagonal::session::{Alone, Export, Setback};
use diagonal::worker::{Reply, Request};
use serde_json::{Value, json};
use std::io::{Read, Write};
use strum::IntoEnumIterator;

const AWKWARD: [&str; 8] = ["=1+1", "@cmd", "-x", "<b>&</b>", "a|b*c", "50% $_{x}\\", "say \"hi\", 猫", "[1]~^#"];

fn case(name: &str) -> Visit {
    open(std::fs::read(in_tests("cases").join(name)).unwrap())
}

fn awkward_classes() -> Visit {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["y_true", "y_pred"]).unwrap();
    for (at, name) in AWKWARD.iter().enumerate() {
        for predicted in [name, name, name, &AWKWARD[(at + 1) % AWKWARD.len()]] {
            csv.write_record([name, predicted]).unwrap();
        }
    }
    open(csv.into_inner().unwrap())
}

fn report(mut visit: Visit, stats: &[Stat], digits: Option<usize>, with_intervals: bool) -> TextTable {
    let summary = &visit.summary(View::default());
    let classes = &(0..summary.classes.len()).collect::<Vec<_>>();
    let how = Tabulation { classes, stats, digits, with_intervals, is_tuned: false, language: Language::English };
    Results { summary, options: &Options::default(), intervals: &Intervals::default() }.table(&how)
}

#[track_caller]
fn check_holds(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part} in\n{text}"));
}

#[test]
fn class_names_stay_text_in_markup() {
    let table = report(awkward_classes(), &[Stat::Recall], Some(2), false);
    check_holds(
        &table.markdown(),
        &[r"| \<b\>\&\</b\> | 0.75 |", r"| a\|b\*c | 0.75 |", r"| 50% \$\_{x}\\ |", r"| \[1\]\~^\# |"],
    );
    check_holds(
        &table.latex(),
        &[
            r"$<$b$>$\&$<$/b$>$ & 0.75 \\",
            r"a$|$b{*}c &",
            r"50\% \$\_\{x\}\textbackslash{} &",
            r"{[}1{]}\textasciitilde{}\textasciicircum{}\# &",
        ],
    );
    check_holds(
        &table.html(),
        &[">&lt;b&gt;&amp;&lt;/b&gt;</td>", ">say &quot;hi&quot;, 猫</td>", r#"'\@'">=1+1</td>"#],
    );
}

#[test]
fn no_cell_of_delimited_text_is_a_formula() {
    let (mut visit, table) = (awkward_classes(), report(awkward_classes(), &[Stat::Recall], None, false));
    let texts = [
        (table.delimited(','), b','),
        (table.delimited('\t'), b'\t'),
        (matrix_csv(&visit.summary(View::default()), &[0, 1, 2, 3, 4, 5, 6, 7]), b','),
        (visit.text(Export::RowsCsv(diagonal::analysis::Selection::Mistakes)), b','),
    ];
    for (text, separator) in texts {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(text.as_bytes());
        let rows: Vec<csv::StringRecord> = reader.records().map(Result::unwrap).collect();
        let cells: Vec<&str> = rows.iter().flatten().collect();
        assert!(!cells.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{text}");
        assert!(AWKWARD.iter().all(|name| cells.iter().any(|cell| cell.trim_start_matches('\'') == *name)), "{text}");
    }
}

#[test]
fn tables_carry_their_intervals_and_name_the_method() {
    let visit = || open(format!("y_true,y_pred\n{}{}{}", "1,1\n".repeat(7), "1,0\n".repeat(3), "0,0\n".repeat(20)));
    let rounded = report(visit(), &[Stat::Recall, Stat::Support], Some(3), true);
    assert_eq!(rounded.rows[1], ["1", "0.700 (0.397–0.892)", "10"]);
    check_holds(&rounded.note, &["n = 30", "95% CI", "Wilson"]);
    let full = report(visit(), &[Stat::Recall, Stat::Support], None, true);
    assert_eq!(full.header.len(), 5);
    assert!(full.rows[1][2].starts_with("0.39677814746") && full.rows[1][3].starts_with("0.89220873259"));
}

#[test]
fn the_curve_csv_has_every_corner() {
    let mut visit = open("y_true,y_score\n1,0.9\n0,0.8\n1,0.7\n0,0.7\n0,0.2\n0,0.1\n");
    assert_eq!(
        visit.text(Export::CurveCsv),
        "threshold,tp,fp,precision,recall,false_positive_rate\n0.9,1,0,1,0.5,0\n0.7,2,2,0.5,1,0.5\n"
    );
}

#[test]
fn a_png_has_its_resolution_recorded_once() {
    let mut png = Vec::new();
    png::Encoder::new(&mut png, 2, 1).write_header().unwrap().write_image_data(&[10, 200]).unwrap();
    let twice = with_dpi(&with_dpi(&png, 72.0), 300.0);
    assert_eq!(twice.windows(4).filter(|name| name == b"pHYs").count(), 1);
    let (mut reader, mut pixels) = (png::Decoder::new(std::io::Cursor::new(twice)).read_info().unwrap(), [0; 2]);
    reader.next_frame(&mut pixels).unwrap();
    assert_eq!((reader.info().pixel_dims.unwrap().xppu, pixels), (11_811, [10, 200]));
}

#[test]
fn the_matrix_csv_reopens_as_the_same_matrix() {
    let names = [
        "basic-binary.csv",
        "basic-multiclass.csv",
        "label-blank-predictions.csv",
        "score-weights.csv",
        "label-none-is-a-class.csv",
    ];
    for mut visit in names.map(case).into_iter().chain([awkward_classes()]) {
        let summary = visit.summary(View::default());
        let csv = matrix_csv(&summary, &(0..summary.classes.len()).collect::<Vec<_>>());
        let (before, after) = (visit.json(), open(csv.as_str()).json());
        for path in ["classes", "confusion_matrix", "unanswered", "overall.mcc", "overall.macro.f1"] {
            assert!(
                is_close(&look_up(&after, path), &look_up(&before, path)),
                "{path} is {} from\n{csv}",
                look_up(&after, path)
            );
        }
    }
}

fn open_link(fragment: &str) -> Visit {
    start(Request::OpenLink(fragment.into()), Vec::new(), &Alone)
}

#[test]
fn a_link_and_an_export_reopen_the_same() {
    let names = [
        "basic-binary.csv",
        "basic-multiclass.csv",
        "multilabel-wide-scores.csv",
        "label-blank-predictions.csv",
        "label-one-class.csv",
        "score-weights.csv",
        "counts-group-by.csv",
    ];
    for mut visit in names.map(case).into_iter().chain([awkward_classes()]) {
        let classes = visit.summary(View::default()).classes;
        let mut view = View::default();
        view.thresholds.by_class.insert(classes[classes.len() - 1].clone(), 0.3);
        view.options = Options {
            beta: 0.5,
            prevalence: Some(0.02),
            left_out: Vec::from_iter((classes.len() > 2).then_some(1)),
            ..view.options
        };
        visit.look(view, None);
        let mut exported = open_files(vec![file("result.json", visit.text(Export::Json))]);
        assert_eq!(exported.results(), visit.results());
        assert_eq!(exported.json()["notices"], visit.json()["notices"]);
        assert_eq!(open_link(&visit.text(Export::Link)).results(), visit.results());
    }
}

fn unpack(link: &str) -> Value {
    let (packed, mut json) = (BASE64_URL_SAFE_NO_PAD.decode(&link[3..]).unwrap(), String::new());
    flate2::read::ZlibDecoder::new(&packed[..]).read_to_string(&mut json).unwrap();
    serde_json::from_str(&json).unwrap()
}

fn pack(json: &Value) -> String {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
    packer.write_all(json.to_string().as_bytes()).unwrap();
    format!("v1.{}", BASE64_URL_SAFE_NO_PAD.encode(packer.finish().unwrap()))
}

#[test]
fn a_link_holds_the_style_and_nothing_of_the_rows() {
    let mut visit = open(format!("id,y_true,y_pred\n{}secret,,a\n", "secret,a,a\nsecret,b,a\nsecret,b,b\n".repeat(9)));
    assert!(!visit.loaded().remarks.is_empty());
    let style = Style { title: "图 1".into(), palette: Palette::Viridis, transposed: true, ..Style::default() };
    let context = Context { name: "trial".into(), style, is_tuned: true, ..Context::default() };
    let Reply::Link(link) = visit.ask(Request::Export(Export::Link, context.clone())) else { panic!("no link") };
    assert!(!unpack(&link).to_string().contains("secret"));
    assert_eq!(open_link(&link).loaded().saved, Some((context, Vec::new())));
}

#[track_caller]
fn refusal(visit: Visit) -> Cause {
    let Reply::NotLoaded(Setback::Refuse(fault), _) = visit.reply else { panic!("it was not refused") };
    fault.cause
}

#[test]
fn a_damaged_link_is_refused() {
    let link = case("basic-binary.csv").text(Export::Link);
    for at in 0..link.len() {
        assert_eq!(refusal(open_link(&link[..at])), Cause::BadLink, "cut at {at} of {}", link.len());
    }
    let original = open_link(&link).loaded().clone();
    for at in 3..link.len() {
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        let visit = open_link(&format!("{}{other}{}", &link[..at], &link[at + 1..]));
        // A few bits of packed data are padding, and change nothing.
        assert!(visit.state() == "error" || *visit.loaded() == original, "changed at {at}");
    }
    assert_eq!(refusal(open_link(&link.replacen("v1", "v2", 1))), Cause::NewerFormat);
    assert_eq!(refusal(open_link(&format!("{link}{}", "A".repeat(limits::LINK_CHARS)))), Cause::Past(Limit::Link));
}

#[test]
fn a_link_that_makes_no_sense_is_refused() {
    let saved = unpack(&case("basic-binary.csv").text(Export::Link));
    assert_eq!(open_link(&pack(&saved)).state(), "ready");
    let edits = [
        ("/classes", json!([])),
        ("/positive", json!(2)),
        ("/task", json!("multilabel")),
        ("/cells", json!([[5, 0, 1]])),
        ("/cells", json!([[0, 0, -1]])),
        ("/cells", json!([[1, 1, 1], [0, 0, 1]])),
        ("/areas", json!([])),
        ("/is_ranked", json!("yes")),
        ("/thresholds", json!([0.1, 0.2, 0.3])),
        ("/options/left_out", json!([7])),
        ("/options/beta", json!(-1)),
        ("/options/prevalence", json!(3)),
        ("/name", json!("x".repeat(limits::LINK_UNPACKED_BYTES as usize))),
    ];
    for (path, value) in edits {
        let mut edited = saved.clone();
        *edited.pointer_mut(path).unwrap() = value;
        let visit = open_link(&pack(&edited));
        assert_eq!(visit.state(), "error", "{path}");
        assert_eq!(refusal(visit), Cause::BadLink);
    }
}

#[test]
fn a_result_too_large_for_a_link_goes_as_an_export() {
    let rows: String = (0..20_000u64).map(|row| format!("c{},c{}\n", row % 200, row * row % 19_997 % 200)).collect();
    let mut visit = open(format!("y_true,y_pred\n{rows}"));
    assert_eq!(visit.ask(Request::Export(Export::Link, Context::default())), Reply::TooLargeForLink);
    let mut exported = open_files(vec![file("result.json", visit.text(Export::Json))]);
    assert_eq!(exported.summary(View::default()).tally, visit.summary(View::default()).tally);
}

#[test]
fn a_damaged_export_is_refused() {
    let export = case("basic-binary.csv").text(Export::Json);
    assert_eq!(refusal(open(&export[..export.len() / 2])), Cause::BadExport);
    assert_eq!(refusal(open(export.replacen("\"version\": 1", "\"version\": 2", 1))), Cause::NewerFormat);
}

/// The places where `now` has lost or changed something of `then`. Keys may be added.
fn changes(now: &Value, then: &Value, path: &str) -> Vec<String> {
    match then {
        Value::Object(keys) => {
            keys.iter().flat_map(|(key, then)| changes(&now[key], then, &format!("{path}.{key}"))).collect()
        }
        Value::Array(items) if now.as_array().is_some_and(|now| now.len() == items.len()) => {
            items.iter().enumerate().flat_map(|(at, then)| changes(&now[at], then, &format!("{path}.{at}"))).collect()
        }
        _ => Vec::from_iter((!is_close(now, then)).then(|| format!("{path} is {now}, not {then}"))),
    }
}

/// Users have these. Add files for each new version, and never rewrite one.
#[test]
fn links_and_exports_of_every_version_open() {
    for version in 1..=diagonal::export::Saved::VERSION {
        for task in ["binary", "multilabel"] {
            let [link, export] = ["link", "json"].map(|ending| {
                std::fs::read_to_string(in_tests(&format!("stored/v{version}-{task}.{ending}"))).unwrap()
            });
            let mut then: Value = serde_json::from_str(&export).unwrap();
            then.as_object_mut()
                .unwrap()
                .retain(|key, _| !["version", "source", "notices", "saved"].contains(&key.as_str()));
            assert_eq!(then["task"], task);
            for mut visit in [open_link(link.trim()), open(export)] {
                assert_none(&changes(&visit.json(), &then, task));
            }
        }
    }
}

#[test]
fn a_link_that_does_not_say_whether_classes_are_ranked_keeps_its_weighted_kappa() {
    let mut saved = unpack(
        &open(format!("y_true,y_pred\n{}", "cat,cat\ndog,dog\nfox,fox\nfox,cat\n".repeat(5))).text(Export::Link),
    );
    let kappa = |saved: &Value| {
        open_link(&pack(saved)).summary(View::default()).report(&Options::default()).overall(Overall::KappaQuadratic)
    };
    assert!(kappa(&saved).is_err());
    saved.as_object_mut().unwrap().remove("is_ranked").unwrap();
    // The mean squared distance is 1, and would be 13/8 by chance.
    assert!((kappa(&saved).unwrap() - 5.0 / 13.0).abs() < 1e-12);
}

#[test]
fn stored_preferences_open_whole_and_are_written_as_they_were() {
    let stored = std::fs::read_to_string(in_tests("stored/v1-preferences.json")).unwrap();
    let preferences = Preferences::from_json(&stored);
    assert_eq!((preferences.level, preferences.style.palette), (Level::NinetyNine, Palette::Viridis));
    let [now, then] = [preferences.to_json(), stored].map(|json| serde_json::from_str::<Value>(&json).unwrap());
    assert_none(&changes(&now, &then, "preferences"));
}

#[test]
fn preferences_that_are_partial_or_damaged_fall_back() {
    for json in ["", "{", "{}", r#"{"level":"80%"}"#] {
        assert_eq!(Preferences::from_json(json), Preferences::default(), "{json}");
    }
    let odd = Preferences::from_json(r#"{"digits":99,"columns":["mcc","later"],"style":{"points":900},"later":1}"#);
    let style = Style { points: 20.0, ..Style::default() };
    assert_eq!(odd, Preferences { digits: 6, columns: vec![Stat::Mcc], style, ..Preferences::default() });
}

#[test]
fn no_two_metrics_share_a_stored_name() {
    assert!(Stat::iter().all(|stat| Stat::with_id(stat.definition().id) == Some(stat)));
    let ids: std::collections::BTreeSet<&str> = Overall::iter().map(|overall| overall.definition().id).collect();
    assert_eq!(ids.len(), Overall::iter().count());
}
