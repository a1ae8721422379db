//! A result without its rows, as a link holds it and as the JSON export carries it for reopening.

use super::stored_options::StoredOptions;
use super::stored_style::StoredStyle;
use super::words::{StoredLevel, StoredScoreKind, StoredTask, StoredWeighting};
use crate::analysis::{Summary, View};
use crate::export::Context;
use crate::limits;
use crate::metrics::{
    Areas, Cell, ClassId, Counts, Level, Losses, Matrix, Options, Ranking, SetTally, Tally, Undefined,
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
    name: String,
    task: StoredTask,
    classes: Vec<String>,
    /// Results from before this was stored gave weighted kappa for any classes.
    #[serde(default = "always")]
    is_ranked: bool,
    /// Only where the classes do not stand in scikit-learn's order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scikit_places: Option<Vec<ClassId>>,
    positive: Option<usize>,
    /// Read and used.
    rows: [f64; 2],
    weighting: StoredWeighting,
    scores: StoredScoreKind,
    thresholds: Vec<Option<f64>>,
    is_tuned: bool,
    slice: Option<(String, String)>,
    /// Truth, prediction and count.
    cells: Vec<(ClassId, ClassId, f64)>,
    labels: Option<SavedLabels>,
    areas: Vec<Option<SavedAreas>>,
    micro_areas: Option<SavedAreas>,
    /// Log loss, Brier score, and top-2, top-3 and top-5 accuracy.
    losses: Option<[Option<f64>; 5]>,
    options: StoredOptions,
    level: StoredLevel,
    style: StoredStyle,
    pub notices: Vec<String>,
}

fn always() -> bool {
    true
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
            task: summary.task.into(),
            classes: summary.classes.clone(),
            is_ranked: summary.is_ranked,
            scikit_places: (!summary.scikit_places.is_sorted()).then(|| summary.scikit_places.clone()),
            positive: summary.positive,
            rows: [summary.rows_read, summary.rows_used],
            weighting: summary.weighting.into(),
            scores: summary.scores.into(),
            thresholds: summary.thresholds.clone(),
            is_tuned: context.is_tuned,
            slice: summary.slice.clone(),
            cells: tally.matrix.cells.iter().map(|cell| (cell.truth, cell.predicted, cell.weight)).collect(),
            labels: tally.sets.as_ref().map(labels),
            areas: ranking.classes.iter().map(|each| each.as_ref().map(areas)).collect(),
            micro_areas: ranking.micro.as_ref().map(areas),
            losses: ranking.losses.map(|Losses { log_loss, brier, top2, top3, top5 }| {
                [log_loss, brier, top2, top3, top5].map(Result::ok)
            }),
            options: view.options.clone().into(),
            level: view.level.into(),
            style: context.style.clone().into(),
            notices,
        }
    }

    /// Without what the export says elsewhere: its notices, and the name, which is its file's.
    pub(super) fn for_export(&self) -> Self {
        Self { name: String::new(), notices: Vec::new(), ..self.clone() }
    }

    /// Whether it is whole and within bounds. It may have been edited by hand.
    fn is_sound(&self) -> bool {
        let (classes, is_multilabel) = (self.classes.len(), self.task == StoredTask::Multilabel);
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
            && self.positive.map_or(self.task != StoredTask::Binary, |class| {
                self.task == StoredTask::Binary && classes == 2 && class < 2
            })
            && self.labels.as_ref().map_or(!is_multilabel, |labels| is_multilabel && is_sound(labels))
            && self.cells.iter().all(is_cell)
            && self.cells.is_sorted_by(|a, b| (a.0, a.1) < (b.0, b.1))
            && self.rows.iter().all(|&rows| is_count(rows))
            && self.areas.len() == classes
            && self.scikit_places.as_ref().is_none_or(|places| places.len() == classes)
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
        let losses = |[log_loss, brier, top2, top3, top5]: [Option<f64>; 5]| {
            let [log_loss, brier] = [log_loss, brier].map(|value| value.ok_or(Undefined::NoProbabilities));
            let [top2, top3, top5] = [top2, top3, top5].map(|value| value.ok_or(Undefined::NotApplicable));
            Losses { log_loss, brier, top2, top3, top5 }
        };
        let summary = Summary {
            task: self.task.into(),
            classes: self.classes.clone(),
            is_ranked: self.is_ranked,
            scikit_places: self.scikit_places.clone().unwrap_or_else(|| (0..self.classes.len() as ClassId).collect()),
            positive: self.positive,
            rows_read: self.rows[0],
            rows_used: self.rows[1],
            weighting: self.weighting.into(),
            scores: self.scores.into(),
            thresholds: self.thresholds.clone(),
            slice: self.slice.clone(),
            tally,
            ranking: Ranking {
                classes: self.areas.iter().map(|each| each.map(areas)).collect(),
                micro: self.micro_areas.map(areas),
                losses: self.losses.map(losses),
            },
        };
        (summary, self.options.clone().into(), self.level.into())
    }

    pub fn context(&self) -> Context {
        Context {
            name: self.name.clone(),
            style: self.style.clone().into(),
            is_tuned: self.is_tuned,
            ..Context::default()
        }
    }

    /// The URL's fragment: the version, a dot, and zlib-packed JSON, whose checksum shows any damage.
    /// `None` if it is too long.
    pub fn to_link(&self) -> Option<String> {
        let (json, mut packed) = (serde_json::to_string(self).ok()?, Vec::new());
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
        struct ReopenedExport {
            version: u32,
            notices: Vec<String>,
            saved: Box<RawValue>,
        }
        let head: String = String::from_utf8_lossy(&read::read_start(source, 100)?).split_whitespace().collect();
        if !head.contains(&format!(r#""format":"{}""#, Self::NAME)) {
            return Ok(None);
        }
        let document: ReopenedExport =
            serde_json::from_slice(&read::read_start(source, limits::HELD_BYTES)?).or(Err(Cause::BadExport))?;
        if document.version > Self::VERSION {
            return Err(Cause::NewerFormat);
        }
        let saved = Self::from_json(document.saved.get().as_bytes()).ok_or(Cause::BadExport)?;
        Ok(Some(Self { notices: document.notices, ..saved }))
    }
}
