use diagonal::analysis::{Aim, View};
use diagonal::export::Context;
use diagonal::locale::Language;
use diagonal::problem::Question;
use diagonal::read::{MemoryFile, Source};
use diagonal::session::{Alone, Crew, Export, Loaded, Session, Setback, Viewed};
use diagonal::session::{Candidate, Description};
use diagonal::settings::Answer;
use diagonal::settings::Settings;
use diagonal::worker::{Reply, Request, respond};
use serde_json::Value;
use std::path::PathBuf;
use std::rc::Rc;

pub fn in_tests(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

pub fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Rc<dyn Source> {
    Rc::new(MemoryFile { name: name.into(), bytes: bytes.into() })
}

/// A session that has been given files, as the page would see it.
pub struct Visit {
    pub session: Session,
    pub reply: Reply,
}

pub fn open(text: impl Into<Vec<u8>>) -> Visit {
    open_files(vec![file("data.csv", text)])
}

pub fn open_files(files: Vec<Rc<dyn Source>>) -> Visit {
    open_with(files, Settings::default(), &Alone)
}

pub fn open_as(text: impl Into<Vec<u8>>, choose: impl FnOnce(&mut Settings)) -> Visit {
    let mut settings = Settings::default();
    choose(&mut settings);
    open_with(vec![file("data.csv", text)], settings, &Alone)
}

pub fn open_with(files: Vec<Rc<dyn Source>>, settings: Settings, crew: &impl Crew) -> Visit {
    start(Request::Open { settings, chinese: false, view: View::default() }, files, crew)
}

pub fn start(request: Request, files: Vec<Rc<dyn Source>>, crew: &impl Crew) -> Visit {
    let mut session = Session::default();
    let reply = pollster::block_on(respond(&mut session, request, files, crew));
    Visit { session, reply }
}

impl Visit {
    pub fn state(&self) -> &'static str {
        match &self.reply {
            Reply::Loaded(_) => "ready",
            Reply::NotLoaded(Setback::Ask(..), _) => "ask",
            _ => "error",
        }
    }

    pub fn message(&self) -> String {
        match &self.reply {
            Reply::NotLoaded(Setback::Ask(question, _), _) => Language::English.question(question),
            Reply::NotLoaded(Setback::Refuse(fault), _) => Language::English.fault(fault),
            _ => String::new(),
        }
    }

    #[track_caller]
    pub fn loaded(&self) -> &Loaded {
        let Reply::Loaded(loaded) = &self.reply else { panic!("{}: {}", self.state(), self.message()) };
        loaded
    }

    pub fn ask(&mut self, request: Request) -> Reply {
        self.ask_with(request, Vec::new())
    }

    pub fn ask_with(&mut self, request: Request, files: Vec<Rc<dyn Source>>) -> Reply {
        pollster::block_on(respond(&mut self.session, request, files, &Alone))
    }

    pub fn look(&mut self, view: View, aim: Option<Aim>) -> Viewed {
        let Reply::Viewed(viewed) = self.ask(Request::View { view, aim }) else { panic!("no view") };
        *viewed
    }

    #[track_caller]
    pub fn text(&mut self, export: Export) -> String {
        self.loaded();
        let (Reply::File { text, .. } | Reply::Link(text)) = self.ask(Request::Export(export, Context::default()))
        else {
            panic!("no export")
        };
        text
    }

    #[track_caller]
    pub fn json(&mut self) -> Value {
        serde_json::from_str(&self.text(Export::Json)).unwrap()
    }

    /// The export without what depends on how the file was saved.
    #[track_caller]
    pub fn results(&mut self) -> Value {
        let mut json = self.json();
        json.as_object_mut().unwrap().retain(|key, _| !["source", "notices"].contains(&key.as_str()));
        json
    }
}

/// Follows a path such as `overall.macro.f1`, `per_class.0.recall` or `classes.length`.
pub fn look_up(value: &Value, path: &str) -> Value {
    let Some(key) = path.split('.').next().filter(|key| !key.is_empty()) else { return value.clone() };
    let rest = path.get(key.len() + 1..).unwrap_or_default();
    match (key, value) {
        ("length", Value::Array(items)) => items.len().into(),
        ("sorted", Value::Array(items)) => {
            let mut items = items.clone();
            items.sort_by_key(Value::to_string);
            items.into()
        }
        (_, Value::Array(items)) => look_up(&items[key.parse::<usize>().unwrap()], rest),
        _ => look_up(&value[key], rest),
    }
}

/// Equal, with numbers to 1e-9.
pub fn is_close(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => {
            a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= 1e-9 * b.abs().max(1.0))
        }
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_close(a, b)),
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| is_close(a, b)))
        }
        _ => a == b,
    }
}

/// Each path in `expected` whose value is not in `json`.
pub fn mismatches(json: &Value, expected: &Value) -> Vec<String> {
    let paths = expected.as_object().into_iter().flatten().map(|(path, right)| (path, look_up(json, path), right));
    paths
        .filter(|(_, got, right)| !is_close(got, right))
        .map(|(path, got, right)| format!("{path} is {got}, not {right}"))
        .collect()
}

#[track_caller]
pub fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(60)].join("\n"));
}

/// Property tests are seeded, and keep no files of past failures.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

impl Visit {
    /// The summary under `view`, whether or not that has changed it.
    #[track_caller]
    pub fn summary(&mut self, view: View) -> diagonal::analysis::Summary {
        let changed = self.look(view, None).summary;
        if let (Reply::Loaded(loaded), Some(_)) = (&mut self.reply, &changed) {
            loaded.viewed.summary = changed;
        }
        self.loaded().viewed.summary.clone().unwrap()
    }
}

impl Visit {
    #[track_caller]
    pub fn question(&self) -> (&Question, &[Candidate]) {
        let Reply::NotLoaded(Setback::Ask(question, candidates), _) = &self.reply else {
            panic!("{}: {}", self.state(), self.message())
        };
        (question, candidates)
    }

    #[track_caller]
    pub fn description(&self) -> &Description {
        match &self.reply {
            Reply::NotLoaded(_, Some(description)) => description,
            _ => &self.loaded().description,
        }
    }

    /// The notices, in English.
    #[track_caller]
    pub fn notices(&mut self) -> String {
        self.json()["notices"].to_string()
    }
}

/// Opens the files again with one more answer.
pub fn apply(files: &[Rc<dyn Source>], visit: &Visit, answer: &Answer) -> Visit {
    let mut settings = visit.description().settings.clone();
    settings.apply(answer.clone());
    open_with(files.to_vec(), settings, &Alone)
}

/// Clicks one of the question's cards.
#[track_caller]
pub fn answer(files: &[Rc<dyn Source>], visit: &Visit, card: usize) -> Visit {
    apply(files, visit, &visit.question().1[card].answer)
}
