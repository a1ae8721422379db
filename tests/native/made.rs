//! A made-up model's output, written out in any layout, and the numbers that it must give.

use crate::harness::*;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct MadeRow {
    pub id: usize,
    pub truth: usize,
    pub predicted: usize,
    pub scores: Vec<f64>,
    /// Uniform numbers, for columns that have nothing to do with the model.
    noise: [f64; 4],
}

#[derive(Clone)]
pub struct Made {
    pub classes: Vec<String>,
    pub rows: Vec<MadeRow>,
}

impl Made {
    /// `classes` are parted by commas. Of two, the second is the positive one.
    pub fn new(classes: &str, rows: usize, mut seed: u64) -> Self {
        let classes: Vec<String> = classes.split(',').map(String::from).collect();
        let mut uniform = || {
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (seed >> 11) as f64 / (1u64 << 53) as f64
        };
        let row = |id| {
            let truth = if id < classes.len() { id } else { (uniform().powf(1.5) * classes.len() as f64) as usize };
            let odds = |class| (4.0 * uniform() + if class == truth { 1.7 } else { 0.0 }).exp();
            let odds: Vec<f64> = (0..classes.len()).map(odds).collect();
            let scores: Vec<f64> =
                odds.iter().map(|each| (each / odds.iter().sum::<f64>() * 1e6).round() / 1e6).collect();
            let predicted = (0..scores.len()).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap();
            MadeRow { id, truth, predicted, scores, noise: [(); 4].map(|()| uniform()) }
        };
        Self { rows: (0..rows).map(row).collect(), classes }
    }

    /// Fills each `<key>` of the template.
    pub fn fill(&self, template: &str, row: &MadeRow) -> String {
        let mut parts = template.split('<');
        let start = parts.next().unwrap().to_owned();
        parts.fold(start, |text, part| {
            let (key, rest) = part.split_once('>').unwrap();
            text + &self.value(key, row) + rest
        })
    }

    fn value(&self, key: &str, row: &MadeRow) -> String {
        let MadeRow { id, truth, predicted, scores, noise } = row;
        let (classes, is_right) = (&self.classes, truth == predicted);
        let list = |item: &dyn Fn(usize) -> String, gap| (0..classes.len()).map(item).collect::<Vec<_>>().join(gap);
        let rival = if noise[3] < 0.6 { *truth } else { (noise[2] * classes.len() as f64) as usize };
        let pick = |words: &[&str], at: usize| words[(noise[at] * words.len() as f64) as usize].to_owned();
        let score = || scores[key[1..].parse::<usize>().unwrap()];
        match key {
            "i" => id.to_string(),
            "id" => (10_000 + id * 7919 % 1_000_003).to_string(),
            "t" => classes[*truth].clone(),
            "p" => classes[*predicted].clone(),
            "P" => classes[*predicted].to_uppercase(),
            "ti" => truth.to_string(),
            "pi" => predicted.to_string(),
            "t+" => (truth + 1).to_string(),
            "p+" => (predicted + 1).to_string(),
            "pb" => ["False", "True"][*predicted].into(),
            "onehot" => list(&|class| u8::from(class == *truth).to_string(), ", "),
            "rival" => classes[rival].clone(),
            "second" => classes[(predicted + 1) % classes.len()].clone(),
            "conf" => scores[*predicted].to_string(),
            "conf%" => format!("{:.4}", 100.0 * scores[*predicted]),
            "own" => scores[*truth].to_string(),
            "margin" => format!("{:.7}", (scores[1] / scores[0]).ln()),
            "list" => list(&|class| scores[class].to_string(), ", "),
            "spaced" => list(&|class| scores[class].to_string(), " "),
            "dict" => list(&|class| format!("\"{}\": {}", classes[class], scores[class]), ", "),
            "records" => list(&|at| format!("{{\"label\": \"{}\", \"score\": {}}}", classes[at], scores[at]), ", "),
            "ok" => u8::from(is_right).to_string(),
            "OK" => ["False", "True"][usize::from(is_right)].into(),
            "plus" => ["+", ""][usize::from(is_right)].into(),
            "unit" => format!("{:.4}", noise[0]),
            "real" => format!("{:.2}", noise[1] * 90.0 - 20.0),
            "age" => format!("{:.0}", 18.0 + noise[2] * 60.0),
            "bit" => pick(&["0", "1"], 0),
            "small" => pick(&["1", "2", "3"], 1),
            "city" => pick(&["Pune", "Lyon", "Kobe", "Graz"], 2),
            "yes" => pick(&["Yes", "No"], 1),
            "text" => format!("{} {id}, \"so\" to say", pick(&["A note on", "More about"], 0)),
            _ if key.starts_with('s') => score().to_string(),
            _ if key.starts_with('%') => format!("{:.4}", 100.0 * score()),
            _ if key.starts_with(',') => score().to_string().replace('.', ","),
            _ if key.starts_with('l') => format!("{:.7}", score().ln()),
            _ if key.starts_with('h') => u8::from(key[1..] == truth.to_string()).to_string(),
            _ => panic!("no key {key}"),
        }
    }

    /// `head`, then the template once for each row.
    pub fn lines(&self, head: &str, template: &str) -> String {
        self.rows.iter().fold(head.to_owned(), |text, row| text + &self.fill(template, row) + "\n")
    }

    pub fn joined(&self, template: &str, gap: &str) -> String {
        self.rows.iter().map(|row| self.fill(template, row)).collect::<Vec<_>>().join(gap)
    }

    /// Columns are given as `name=template`, and are written as the csv crate quotes them.
    pub fn csv(&self, columns: &[&str]) -> Vec<u8> {
        let columns: Vec<_> = columns.iter().map(|column| column.split_once('=').unwrap()).collect();
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(columns.iter().map(|(name, _)| name.replace('≡', "="))).unwrap();
        for row in &self.rows {
            writer.write_record(columns.iter().map(|(_, template)| self.fill(template, row))).unwrap();
        }
        writer.into_inner().unwrap()
    }

    fn count(&self, test: impl Fn(&MadeRow) -> bool) -> f64 {
        self.rows.iter().filter(|row| test(row)).count() as f64
    }

    fn auc(&self, class: usize) -> f64 {
        let scores = |own| self.rows.iter().filter(move |row| (row.truth == class) == own).map(|row| row.scores[class]);
        let mut others: Vec<f64> = scores(false).collect();
        others.sort_by(f64::total_cmp);
        let below = |own| others.partition_point(|&s| s < own) + others.partition_point(|&s| s <= own);
        scores(true).map(below).sum::<usize>() as f64 / (2 * others.len() * scores(true).count()) as f64
    }

    /// Macro recall tells truth from prediction, and the AUC whether each score went to its class.
    fn expected(&self, is_scored: bool) -> Value {
        let classes = self.classes.len();
        let mean = |of: &dyn Fn(usize) -> f64| (0..classes).map(of).sum::<f64>() / classes as f64;
        let hits = |class| self.count(|row| row.truth == class && row.predicted == class);
        json!({
            "rows.used": self.rows.len(),
            "classes.length": classes,
            "overall.accuracy": self.count(|row| row.truth == row.predicted) / self.rows.len() as f64,
            "overall.macro.recall": mean(&|class| hits(class) / self.count(|row| row.truth == class)),
            "overall.roc_auc": is_scored.then(|| mean(&|class| self.auc(class))),
        })
    }

    pub fn faults(&self, visit: &mut Visit, outcome: Outcome) -> Vec<String> {
        match (outcome, visit.state()) {
            (Outcome::Asks, "ask") => Vec::new(),
            (Outcome::Labels | Outcome::Scored, "ready") => {
                let json = visit.json();
                let faults = mismatches(&json, &self.expected(outcome == Outcome::Scored));
                faults.into_iter().take(1).map(|fault| format!("{fault} {}", read_as(&json))).collect()
            }
            (_, "ready") => vec![format!("no question {}", read_as(&visit.json()))],
            (_, state) => vec![format!("{state}: {}", visit.message())],
        }
    }
}

fn read_as(json: &Value) -> String {
    let source = &json["source"];
    format!("(read as {} {} {} {})", source["truth"], source["prediction"], source["scores"], source["score_meaning"])
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    /// The right matrix, and no curve.
    Labels,
    Scored,
    Asks,
}
