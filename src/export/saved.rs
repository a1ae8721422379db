//! A result without its rows, as a link holds it and as the JSON export carries it for reopening.
//!
//! This is a stored format. Whatever any release wrote must open:
//! `tests/stored` has a link and an export of each version.

use crate::analysis::{ScoreKind, Summary, View};
use crate::dataset::{Task, Weighting};
use crate::figure::Style;
use crate::limits;
use crate::locale::Language;
use crate::metrics::{
    Areas, Cell, ClassId, Counts, Level, Losses, Matrix, Metric, Options, Ranking, SetTally, Tally, Undefined,
};
use crate::problem::{Cause, Limit};
use crate::read::{self, Source};
use base64::prelude::*;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::io::Read;
use std::rc::Rc;

/// What the page knows that an export needs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Context {
    pub language: Language,
    pub name: String,
    pub style: Style,
    pub is_tuned: bool,
}

/// Average precision, ROC AUC and the AUC's variance.
type SavedAreas = [Option<f64>; 3];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct SavedLabels {
    /// TP, FP, FN and TN of each label.
    counts: Vec<[f64; 4]>,
    total: f64,
    exact: f64,
    overlap: f64,
    outcomes: Vec<([u16; 3], f64)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub name: String,
    task: Task,
    classes: Vec<String>,
    positive: Option<usize>,
    /// Read and used.
    rows: [f64; 2],
    weighting: Weighting,
    scores: ScoreKind,
    thresholds: Vec<Option<f64>>,
    pub is_tuned: bool,
    slice: Option<(String, String)>,
    /// Truth, prediction and count.
    cells: Vec<(ClassId, ClassId, f64)>,
    labels: Option<SavedLabels>,
    areas: Vec<Option<SavedAreas>>,
    micro_areas: Option<SavedAreas>,
    /// Log loss, Brier score, and top-2, top-3 and top-5 accuracy.
    losses: Option<[Option<f64>; 5]>,
    options: Options,
    level: Level,
    pub style: Style,
    pub notices: Vec<String>,
}

fn is_count(value: f64) -> bool {
    (0.0..1e40).contains(&value)
}

impl Saved {
    pub const VERSION: u32 = 1;
    pub(super) const NAME: &str = "diagonal";

    pub fn new(summary: &Summary, view: &View, context: &Context, notices: Vec<String>) -> Self {
        let Summary { tally, ranking, .. } = summary;
        let areas = |areas: &Areas| [areas.average_precision.ok(), areas.roc_auc.ok(), areas.auc_variance];
        let labels = |sets: &SetTally| SavedLabels {
            counts: tally.counts.iter().map(|counts| [counts.tp, counts.fp, counts.fn_, counts.tn]).collect(),
            total: tally.total,
            exact: tally.right,
            overlap: sets.overlap,
            outcomes: sets.outcomes.clone(),
        };
        Self {
            name: context.name.clone(),
            task: summary.task,
            classes: summary.classes.clone(),
            positive: summary.positive,
            rows: [summary.rows_read, summary.rows_used],
            weighting: summary.weighting,
            scores: summary.scores,
            thresholds: summary.thresholds.clone(),
            is_tuned: context.is_tuned,
            slice: summary.slice.clone(),
            cells: tally.matrix.cells.iter().map(|cell| (cell.truth, cell.predicted, cell.weight)).collect(),
            labels: tally.sets.as_ref().map(labels),
            areas: ranking.classes.iter().map(|each| each.as_ref().map(areas)).collect(),
            micro_areas: ranking.micro.as_ref().map(areas),
            losses: ranking
                .losses
                .map(|Losses { log_loss, brier, top_k: [a, b, c] }| [log_loss, brier, a, b, c].map(Result::ok)),
            options: view.options.clone(),
            level: view.level,
            style: context.style.clone(),
            notices,
        }
    }

    /// Without what the export says elsewhere: its notices, and the name, which is its file's.
    pub(super) fn for_export(&self) -> Self {
        Self { name: String::new(), notices: Vec::new(), ..self.clone() }
    }

    /// Whether it is whole and within bounds. It may have been edited by hand.
    fn is_sound(&self) -> bool {
        let (classes, is_multilabel) = (self.classes.len(), self.task == Task::Multilabel);
        let is_cell = |&(truth, predicted, count): &(ClassId, ClassId, f64)| {
            usize::from(truth) < classes + usize::from(is_multilabel)
                && usize::from(predicted) <= classes
                && is_count(count)
        };
        let is_sound = |labels: &SavedLabels| {
            labels.counts.len() == classes
                && labels.counts.iter().flatten().chain([&labels.total, &labels.exact]).all(|&count| is_count(count))
        };
        (1..=limits::CLASSES).contains(&classes)
            && self
                .positive
                .map_or(self.task != Task::Binary, |class| self.task == Task::Binary && classes == 2 && class < 2)
            && self.labels.as_ref().map_or(!is_multilabel, |labels| is_multilabel && is_sound(labels))
            && self.cells.iter().all(is_cell)
            && self.cells.is_sorted_by(|a, b| (a.0, a.1) < (b.0, b.1))
            && self.rows.iter().all(|&rows| is_count(rows))
            && self.areas.len() == classes
            && [0, if is_multilabel { classes } else { 1 }].contains(&self.thresholds.len())
            && self.options.left_out.iter().chain([&classes]).is_sorted_by(|a, b| a < b)
            && self.options.beta > 0.0
            && self.options.prevalence.is_none_or(|share| (0.0..=1.0).contains(&share))
    }

    fn from_json(json: &[u8]) -> Option<Self> {
        serde_json::from_slice(json).ok().filter(Self::is_sound)
    }

    pub fn result(&self) -> (Summary, Options, Level) {
        let cells = self.cells.iter().map(|&(truth, predicted, weight)| Cell { truth, predicted, weight }).collect();
        let matrix = Matrix { classes: self.classes.len(), cells };
        let tally = match self.labels.clone() {
            None => matrix.into(),
            Some(SavedLabels { counts, total, exact, overlap, outcomes }) => {
                let counts = counts.into_iter().map(|[tp, fp, fn_, tn]| Counts::new(tp, fp, fn_, tn)).collect();
                Tally { matrix, counts, total, right: exact, sets: Some(SetTally { overlap, outcomes }) }
            }
        };
        let areas = |[precision, auc, auc_variance]: SavedAreas| Areas {
            average_precision: precision.ok_or(Undefined::NeverTrue),
            roc_auc: auc.ok_or(if precision.is_some() { Undefined::AlwaysTrue } else { Undefined::NeverTrue }),
            auc_variance,
        };
        let losses = |[log_loss, brier, top_k @ ..]: [Option<f64>; 5]| {
            let loss = |value: Option<f64>| -> Metric { value.ok_or(Undefined::NoProbabilities) };
            Losses {
                log_loss: loss(log_loss),
                brier: loss(brier),
                top_k: top_k.map(|value| value.ok_or(Undefined::NotApplicable)),
            }
        };
        let summary = Summary {
            task: self.task,
            classes: self.classes.clone(),
            positive: self.positive,
            rows_read: self.rows[0],
            rows_used: self.rows[1],
            weighting: self.weighting,
            scores: self.scores,
            thresholds: self.thresholds.clone(),
            slice: self.slice.clone(),
            tally,
            ranking: Ranking {
                classes: self.areas.iter().map(|each| each.map(areas)).collect(),
                micro: self.micro_areas.map(areas),
                losses: self.losses.map(losses),
            },
        };
        (summary, self.options.clone(), self.level)
    }

    /// The URL's fragment: the version, a dot, and zlib-packed JSON, whose checksum shows any damage.
    /// `None` if it is too long.
    pub fn to_link(&self) -> Option<String> {
        // Through a `Value`, as the export goes, so that the writing is compiled once.
        let (json, mut packed) = (serde_json::to_value(self).ok()?.to_string(), Vec::new());
        if json.len() as u64 > limits::LINK_UNPACKED_BYTES {
            return None;
        }
        ZlibEncoder::new(json.as_bytes(), Compression::best()).read_to_end(&mut packed).ok()?;
        Some(format!("v{}.{}", Self::VERSION, BASE64_URL_SAFE_NO_PAD.encode(packed)))
            .filter(|link| link.len() <= limits::LINK_CHARS)
    }

    #[inline(never)]
    pub fn from_link(fragment: &str) -> Result<Self, Cause> {
        let (version, data) = fragment.strip_prefix('v').and_then(|rest| rest.split_once('.')).ok_or(Cause::BadLink)?;
        if version.parse::<u32>().or(Err(Cause::BadLink))? > Self::VERSION {
            return Err(Cause::NewerFormat);
        } else if fragment.len() > limits::LINK_CHARS {
            return Err(Cause::Past(Limit::Link));
        }
        let (packed, mut json) = (BASE64_URL_SAFE_NO_PAD.decode(data).or(Err(Cause::BadLink))?, Vec::new());
        ZlibDecoder::new(&packed[..])
            .take(limits::LINK_UNPACKED_BYTES + 1)
            .read_to_end(&mut json)
            .or(Err(Cause::BadLink))?;
        Self::from_json(&json).ok_or(Cause::BadLink)
    }

    /// `None` if the file is not one of our JSON exports.
    #[inline(never)]
    pub fn from_export(source: &Rc<dyn Source>) -> Result<Option<Self>, Cause> {
        #[derive(Deserialize)]
        struct Document {
            version: u32,
            notices: Vec<String>,
            saved: Box<RawValue>,
        }
        let head: String = String::from_utf8_lossy(&read::read_start(source, 100)?).split_whitespace().collect();
        if !head.contains(&format!(r#""format":"{}""#, Self::NAME)) {
            return Ok(None);
        }
        let document: Document =
            serde_json::from_slice(&read::read_start(source, limits::HELD_BYTES)?).or(Err(Cause::BadExport))?;
        if document.version > Self::VERSION {
            return Err(Cause::NewerFormat);
        }
        let saved = Self::from_json(document.saved.get().as_bytes()).ok_or(Cause::BadExport)?;
        Ok(Some(Self { notices: document.notices, ..saved }))
    }
}
