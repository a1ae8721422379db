//! However a table is saved and however its reading is shared out, it reads the same; and no bytes break a reader.

use crate::harness::*;
use diagonal::analysis::Selection;
use diagonal::cell;
use diagonal::infer;
use diagonal::problem::Finding;
use diagonal::read::{Dialect, File, Flow, Source, Top, split};
use diagonal::session::{Crew, Deliver, Export, RankedClass, Stretch, Unranked};
use diagonal::settings::Settings;
use diagonal::settings::{FormatChoices, Quotes, Separator};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::io::Write;
use std::rc::Rc;
use std::task::Poll;
use std::time::{Duration, Instant};

#[derive(Debug, Clone, Copy)]
struct Pieces {
    workers: usize,
    bytes: u64,
}

impl Crew for Pieces {
    fn workers(&self, _: &Rc<dyn Source>) -> usize {
        self.workers
    }

    fn piece_bytes(&self) -> u64 {
        self.bytes
    }

    /// Later workers are quicker, so that pieces come out of order.
    async fn read(&self, worker: usize, source: &Rc<dyn Source>, stretch: Stretch, deliver: &Deliver<'_>) {
        stretch.read(source, async |_| wait_turns(self.workers - worker).await, deliver).await;
    }

    /// Through bytes, as between workers. Every fifth class is lost on the way.
    async fn rank(&self, next: &dyn Fn() -> Option<Unranked>, keep: &dyn Fn(RankedClass)) {
        for (at, unranked) in std::iter::from_fn(next).enumerate() {
            let unranked: Unranked = postcard::from_bytes(&postcard::to_allocvec(&unranked).unwrap()).unwrap();
            wait_turns(self.workers).await;
            if at % 5 != 1 {
                keep(postcard::from_bytes(&postcard::to_allocvec(&unranked.rank()).unwrap()).unwrap());
            }
        }
    }

    async fn pause(&self) {
        wait_turns(2).await;
    }
}

async fn wait_turns(mut turns: usize) {
    std::future::poll_fn(|context| {
        context.waker().wake_by_ref();
        turns -= 1;
        if turns == 0 { Poll::Ready(()) } else { Poll::Pending }
    })
    .await
}

#[derive(Debug, Clone, Copy)]
struct Saving {
    separator: (u8, Separator),
    quotes_all: bool,
    crlf: bool,
    encoding: &'static str,
    gzipped: bool,
}

impl Saving {
    const PLAIN: Self =
        Self { separator: (b',', Separator::Comma), quotes_all: false, crlf: false, encoding: "utf-8", gzipped: false };

    fn save(self, rows: &[Vec<String>]) -> Vec<u8> {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.separator.0)
            .quote_style(if self.quotes_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary })
            .terminator(if self.crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') })
            .from_writer(Vec::new());
        writer.write_record(["样本编号", "备注说明", "真实标签", "预测标签"]).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let marked = format!("\u{feff}{text}");
        let bytes: Vec<u8> = match self.encoding {
            "utf-8" => text.into(),
            "utf-8 with a mark" => marked.into(),
            "utf-16le" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "utf-16be" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => encoding_rs::GBK.encode(&text).0.into(),
        };
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(&bytes).unwrap();
        if self.gzipped { packer.finish().unwrap() } else { bytes }
    }
}

fn savings() -> impl Strategy<Value = Saving> {
    let separators =
        vec![(b',', Separator::Comma), (b';', Separator::Semicolon), (b'\t', Separator::Tab), (b'|', Separator::Pipe)];
    let encodings = vec!["utf-8", "utf-8 with a mark", "utf-16le", "utf-16be", "gbk"];
    (select(separators), any::<[bool; 2]>(), select(encodings), prop::bool::weighted(0.15)).prop_map(
        |(separator, [quotes_all, crlf], encoding, gzipped)| Saving { separator, quotes_all, crlf, encoding, gzipped },
    )
}

/// An id, a note full of separators, quotes and line breaks, and two labels that are sometimes blank.
fn tables() -> impl Strategy<Value = Vec<Vec<String>>> {
    let note = vec(select(vec!["a", "文", " ", ",", ";", "\t", "|", "\"", "\n", "\r\n", "\\", "1,x,cat,cat\n"]), 0..7);
    let label = || select(vec!["cat", "cat", "big, dog", "big, dog", "狐狸", "狐狸", ""]);
    vec((note, label(), label()), 12..60).prop_map(|rows| {
        let row = |(id, (note, truth, predicted)): (usize, (Vec<&str>, &str, &str))| {
            vec![id.to_string(), note.concat(), truth.into(), predicted.into()]
        };
        rows.into_iter().enumerate().map(row).collect()
    })
}

fn scraps() -> impl Strategy<Value = Vec<u8>> {
    let words = "y_true y_pred score prob_a prob_b count sample_weight id total a b 0 1 2 -1 0.5 0.25 1e308 nan 是 é % = : \
        [ ] ( ) { } \" ' \\ # ... tensor( <- c( \"a\": {\"label\": NaN sep= ``` \u{feff}";
    let gaps = [",", ",", ",", "\n", "\n", "\r", "\t", ";", " ", "|"];
    let scrap = prop_oneof![
        12 => select(words.split(' ').collect::<Vec<_>>()).prop_map(|word| word.as_bytes().to_vec()),
        8 => select(gaps.to_vec()).prop_map(|gap| gap.as_bytes().to_vec()),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    vec(scrap, 0..50).prop_map(|scraps| scraps.concat())
}

/// Results, a question or a refusal, soon.
fn settles(files: Vec<Rc<dyn Source>>) -> bool {
    let start = Instant::now();
    let visit = open_files(files);
    (visit.state() == "ready" || !visit.message().is_empty()) && start.elapsed() < Duration::from_secs(5)
}

fn small_cases() -> Vec<Vec<u8>> {
    let mut paths: Vec<_> = std::fs::read_dir(in_tests("cases")).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).filter(|bytes| (1..12_000).contains(&bytes.len())).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn cells_read_back_as_the_csv_crate_wrote_them(rows in tables(), saving in savings()) {
        let opened = File::open(file("data", saving.save(&rows)), &FormatChoices::default(), true).unwrap();
        let table = infer::layout::table(&Top::read(&opened, None).unwrap(), None).unwrap();
        prop_assert_eq!(table.format().separator, Some(saving.separator.1));
        let mut read = Vec::new();
        table.scan(&mut |row| {
            read.push(row.cells().map(|cell| String::from_utf8(cell.to_vec()).unwrap()).collect::<Vec<_>>());
            Ok(Flow::Continue)
        }).unwrap();
        prop_assert_eq!(read, rows);
    }

    #[test]
    fn json_lines_do_not_depend_on_pieces(
        rows in tables(), gaps in vec(select(vec!["\n", "\n", "\n", "\r\n", "\n\n", " "]), 60), is_pretty: bool, is_tidy: bool,
        workers in 1..5usize, bytes in 8..400u64,
    ) {
        let record = |(row, gap): (&Vec<String>, &&str)| {
            let record = serde_json::json!({"id": row[0], "note": {"text": row[1]}, "label": row[2], "prediction": row[3]});
            // A nested object may begin a line too.
            (if is_pretty { format!("{record:#}").replace(": {", ":\n{") } else { record.to_string() }) + gap
        };
        let gaps = if is_tidy { vec!["\n"; gaps.len()] } else { gaps };
        let text = rows.iter().zip(&gaps).map(record).collect::<String>().trim_end().to_owned();
        let (mut whole, mut pieced) = (open(text.clone()), open_with(vec![file("data.csv", text)], Settings::default(), &Pieces { workers, bytes }));
        prop_assert_eq!(pieced.results(), open(Saving::PLAIN.save(&rows)).results());
        prop_assert_eq!(&pieced.loaded().remarks, &whole.loaded().remarks);
        let mistakes = Export::RowsCsv(Selection::Mistakes);
        prop_assert_eq!(pieced.text(mistakes), whole.text(mistakes));
    }

    #[test]
    fn results_and_notice_lines_do_not_depend_on_saving_or_pieces(
        rows in tables(), saving in savings(), workers in 1..5usize, bytes in 8..400u64,
    ) {
        let mut plain = open(Saving::PLAIN.save(&rows));
        let mut pieced = open_with(vec![file("data.csv", saving.save(&rows))], Settings::default(), &Pieces { workers, bytes });
        prop_assert_eq!(pieced.results(), plain.results());
        prop_assert_eq!(&pieced.loaded().remarks, &plain.loaded().remarks);
        if let Some(first) = rows.iter().position(|row| row[2].is_empty()) {
            let line = 2 + first + rows[..first].iter().map(|row| row[1].matches('\n').count()).sum::<usize>();
            prop_assert_eq!(pieced.loaded().remarks[0].notice.places[0].line as usize, line);
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_cell_parses_or_is_refused(bytes in scraps()) {
        let text = String::from_utf8_lossy(&bytes);
        prop_assert!(cell::number(&bytes).into_iter().chain(cell::grouped_number(&bytes, ',')).all(f64::is_finite));
        prop_assert!(cell::items(&text).into_iter().flatten().all(|item| text.contains(&*item) || text.contains('\\')));
        prop_assert!(cell::named_numbers(&text).into_iter().flatten().all(|(_, value)| !value.is_nan()));
        let mut numbers = Vec::new();
        cell::numbers(&bytes, &mut numbers);
        prop_assert!(numbers.len() <= bytes.len());
        prop_assert_eq!(cell::plain(&format!(" {text} ")), cell::plain(&text));
    }

    #[test]
    fn any_text_settles(head in select(vec!["", "y_true,y_pred\n", "label,score\n1,", ",a,b\na,1,", "y = [", "{\"y\":"]), bytes in scraps()) {
        prop_assert!(settles(vec![file("data", [head.as_bytes(), &bytes].concat())]));
    }

    #[test]
    fn any_two_files_settle(truth in scraps(), predictions in scraps()) {
        prop_assert!(settles(vec![file("truth", truth), file("pred", predictions)]));
    }
}

#[test]
fn areas_do_not_depend_on_who_sorts_a_class() {
    let header: String = (0..9).map(|class| format!(",prob_{class}")).collect();
    let row = |row: usize| {
        let scores: String =
            (0..9).map(|class| format!(",0.{:03}", (row * row + 7 * class * row + class) % 997)).collect();
        format!("{}{scores}\n", if row % 100 == 7 { String::new() } else { (row % 9).to_string() })
    };
    let text = format!("label{header}\n") + &(0..12_000).map(row).collect::<String>();
    let crew = Pieces { workers: 3, bytes: 50_000 };
    let mut shared = open_with(vec![file("data.csv", text.clone())], Settings::default(), &crew);
    // Weights of 1 take another way to the same areas.
    let mut weighted = open(text.replace('\n', ",1\n").replacen(",1\n", ",sample_weight\n", 1));
    assert_eq!(shared.results(), open(text).results());
    assert_eq!(shared.json()["overall"]["roc_auc"], weighted.json()["overall"]["roc_auc"]);
}

#[test]
fn any_damaged_case_settles() {
    let damage = (select(small_cases()), any::<prop::sample::Index>(), 0..40usize, scraps());
    proptest!(seeded(1000), |((mut bytes, at, lost, scrap) in damage)| {
        let at = at.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + lost), scrap);
        prop_assert!(settles(vec![file("data", bytes)]));
    });
}

#[test]
fn long_runs_of_one_mark_settle() {
    for run in ["[", "{\"a\":", "\"", "\"\" ", ",", " ", "\n", "a ", "[1]\n", "(", "1,", "a=[1]", "{\"a\":1}", "x|"] {
        for head in ["", "label,pred\na,a\nb,"] {
            assert!(settles(vec![file("data", head.to_owned() + &run.repeat(100_000))]), "{head}{run}");
        }
    }
}

/// Mostly even rows with no quotes, which are cut many at a time, and now and then one that is not.
fn nearly_even_text() -> impl Strategy<Value = String> {
    let cell = select(vec!["1", "0.25", "cat", "", "a rather long cell, without its comma", "狐"])
        .prop_map(|cell| cell.replace(',', ""));
    let odd = prop::option::weighted(
        0.7,
        (any::<prop::sample::Index>(), select(vec![",", "\n", "\r", "\r\n", ",\"a,\nb\",", ""])),
    );
    (1..14usize, select(vec!["\n", "\r\n"]), vec(cell, 30..3000), odd, any::<bool>()).prop_map(
        |(width, end, cells, odd, is_ended)| {
            let mut lines: Vec<String> = cells.chunks_exact(width).map(|row| row.join(",")).collect();
            if let Some((at, odd)) = odd {
                *at.get_mut(&mut lines) += odd;
            }
            lines.join(end) + if is_ended { end } else { "" }
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn rows_cut_many_at_a_time_are_the_csv_crates(text in nearly_even_text()) {
        let mut theirs = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
        let theirs: Vec<Vec<String>> = theirs.deserialize().map(Result::unwrap).collect();
        let mut ours = Vec::new();
        let dialect = Dialect::new(Separator::Comma, Quotes::Doubled);
        split::scan(&mut text.as_bytes(), dialect, 1, &mut |row| {
            // The csv crate passes over empty lines.
            ours.extend(Some(row.to_strings()).filter(|cells| cells != &[""]));
            Ok(Flow::Continue)
        }).unwrap();
        prop_assert_eq!(ours, theirs);
    }
}

#[test]
fn late_quotes_and_keys_do_not_depend_on_pieces() {
    let padding = "x".repeat(1000);
    let late_quotes =
        format!("token\tlabel\tpred\n{}\"\ta\ta\nw\tb\ta\n\"\tb\tb\n", format!("{padding}\ta\tb\n").repeat(2200));
    let record = |more: &str| format!("{{\"text\": \"{padding}\", \"label\": 1, \"pred\": 0{more}}}\n");
    let late_keys = record("").repeat(2200) + &record(", \"extra\": 1").repeat(40);
    for bytes in [3000, 10_007, 1 << 22] {
        let visit =
            |text: &str| open_with(vec![file("data", text)], Settings::default(), &Pieces { workers: 3, bytes });
        let mut quoted = visit(&late_quotes);
        assert!(quoted.message().contains("line 2202 encloses") || quoted.json()["rows"]["used"] == 2203);
        let keyed = visit(&late_keys);
        let notices = keyed.loaded().remarks.iter().map(|remark| &remark.notice);
        let late = notices.filter(|notice| notice.finding == Finding::LateKey { key: "extra".into() });
        assert_eq!(late.map(|notice| (notice.rows, notice.places[0].line)).collect::<Vec<_>>(), [(40, 2201)]);
    }
}
