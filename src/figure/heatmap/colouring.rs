//! What each cell of the matrix shows: its colour and its text.

use super::Heatmap;
use crate::dataset::Task;
use crate::figure::axes::ticks;
use crate::figure::grid::{ColourBar, GridCells};
use crate::figure::{CellText, Colour, Scale, Setting, Share};
use crate::number;

/// With more classes than this, cells are too small for numbers at a usual width.
const MOST_FOR_LINEAR: usize = 20;

pub struct Colouring<'a> {
    heatmap: &'a Heatmap<'a>,
    pub scale: Scale,
    /// The ends of the colour bar.
    range: (f64, f64),
    colours: Vec<Colour>,
    empty: Colour,
    /// The diagonal, when only errors are coloured.
    neutral: Colour,
}

impl<'a> Colouring<'a> {
    pub fn new(heatmap: &'a Heatmap<'a>, Setting { style, theme, .. }: Setting) -> Self {
        let scale = match style.scale {
            Scale::Auto if heatmap.classes[0].len() > MOST_FOR_LINEAR => Scale::Log,
            Scale::Auto => Scale::Linear,
            chosen => chosen,
        };
        let colours = ColourBar::steps(|place| theme.ramp(style.palette, place));
        let mut colouring =
            Self { heatmap, scale, range: (0.0, 1.0), colours, empty: theme.empty(style.palette), neutral: theme.rule };
        let (mut low, mut high) = (f64::MAX, 0.0f64);
        colouring.each(&mut |row, column, value| {
            if !colouring.is_neutral(row, column) {
                (low, high) = (low.min(value), high.max(value));
            }
        });
        let is_whole_scale =
            matches!(heatmap.share(), Share::OfTruth | Share::OfPrediction) && scale != Scale::ErrorsOnly;
        let high = if is_whole_scale || high == 0.0 { 1.0 } else { high };
        colouring.range = (0.0, high);
        if scale == Scale::Log {
            // A power of ten, from one to six decades below the top.
            let bottom = 10f64.powf((low / 2.5).min(high / 10.0).max(high / 1e6).log10().floor());
            let is_whole_counts = heatmap.share() == Share::Count && low >= 1.0;
            colouring.range = if is_whole_counts { (bottom.max(1.0), high.max(2.0)) } else { (bottom, high) };
        }
        colouring
    }

    fn is_neutral(&self, row: usize, column: usize) -> bool {
        self.scale == Scale::ErrorsOnly && row == column
    }

    fn place(&self, value: f64) -> f64 {
        let (low, high) = self.range;
        if self.scale == Scale::Log { (value / low).ln() / (high / low).ln() } else { value / high }.clamp(0.0, 1.0)
    }

    pub fn bar(&self) -> ColourBar {
        let ((low, high), is_count) = (self.range, self.heatmap.share() == Share::Count);
        let values = match self.scale {
            Scale::Log => (0..9).map(|power| low * 10f64.powi(power)).filter(|&value| value <= high * 1.0001).collect(),
            _ if high == 1.0 && !is_count => vec![0.0, 0.25, 0.5, 0.75, 1.0],
            _ => ticks(0.0, high, 6)
                .into_iter()
                .filter(|value| !is_count || high < 1.0 || value.fract() == 0.0)
                .collect(),
        };
        let label = |value: f64| if is_count { number::count(value) } else { number::count(value * 100.0) + "%" };
        ColourBar {
            colours: self.colours.clone(),
            ticks: values.into_iter().map(|value| (self.place(value), label(value))).collect(),
        }
    }
}

impl GridCells for Colouring<'_> {
    fn each(&self, visit: &mut dyn FnMut(usize, usize, f64)) {
        let (heatmap, share) = (self.heatmap, self.heatmap.share());
        for cell in &heatmap.summary.tally.matrix.cells {
            let classes = (cell.truth.into(), cell.predicted.into());
            if let Some((row, column)) = heatmap.place_of(classes.0, classes.1) {
                visit(row, column, heatmap.value(share, classes, cell.weight));
            }
        }
    }

    fn colour(&self, row: usize, column: usize, value: f64) -> Colour {
        if self.is_neutral(row, column) {
            self.neutral
        } else {
            self.colours[(self.place(value) * (self.colours.len() - 1) as f64).round() as usize]
        }
    }

    fn empty_colour(&self) -> Colour {
        self.empty
    }

    fn text(&self, row: usize, column: usize) -> (String, Option<String>) {
        let (heatmap, style) = (self.heatmap, self.heatmap.style);
        let classes = heatmap.classes_at(row, column).unwrap_or_default();
        let weight = heatmap.summary.tally.matrix.get(classes.0, classes.1);
        let percent = |share| {
            Some(heatmap.value(share, classes, weight))
                .filter(|value| !value.is_nan())
                .map_or("–".into(), |value| number::percent(value, style.digits))
        };
        // Shared-out errors are fractions, of which one decimal says enough.
        let is_shared_out = heatmap.summary.task == Task::Multilabel && weight >= 0.1;
        let count = number::count(if is_shared_out { (weight * 10.0).round() / 10.0 } else { weight });
        match (style.cell_text, heatmap.share()) {
            (CellText::Count, _) | (CellText::Both, Share::Count) => (count, None),
            (CellText::Share, Share::Count) => (percent(Share::OfTruth), None),
            (CellText::Share, share) => (percent(share), None),
            (CellText::Both, share) => (count, Some(percent(share))),
        }
    }

    fn tag(&self, row: usize, column: usize) -> Option<&'static str> {
        let (positive, (truth, predicted)) =
            (self.heatmap.summary.positive.filter(|_| self.heatmap.style.tags)?, self.heatmap.classes_at(row, column)?);
        (predicted < 2)
            .then(|| [["TN", "FP"], ["FN", "TP"]][usize::from(truth == positive)][usize::from(predicted == positive)])
    }
}
