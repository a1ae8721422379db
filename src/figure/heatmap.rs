//! The confusion matrix.

use super::axes::ticks;
use super::grid::{Cells, ColourBar, Grid, MarginValues};
use super::sheet::{Sheet, or_default};
use super::text::isolated;
use super::{CellText, Colour, Geometry, Margins, Scale, Scene, Setting, Share, Style, Window};
use crate::analysis::Summary;
use crate::dataset::Task;
use crate::locale::Language;
use crate::metrics::{Average, Key, Metric, Options, Overall, Stat};
use crate::number;

/// With more classes than this, cells are too small for numbers at a usual width.
const MOST_FOR_LINEAR: usize = 20;

/// A matrix arranged for display: which class stands in each row and column.
pub struct Heatmap<'a> {
    summary: &'a Summary,
    style: &'a Style,
    /// The true classes, then the predicted ones; "none" is the class after the last.
    classes: [Vec<usize>; 2],
    places: [Vec<Option<usize>>; 2],
    sums: (Vec<f64>, Vec<f64>),
    total: f64,
}

impl<'a> Heatmap<'a> {
    /// `order` is from [`arrange`](super::arrange).
    pub fn new(summary: &'a Summary, style: &'a Style, order: &[usize]) -> Self {
        let (none, (has_column, has_row)) = (summary.classes.len(), summary.has_none());
        let classes = [has_row, has_column].map(|has_none| {
            order.iter().copied().filter(|&class| class < none).chain(has_none.then_some(none)).collect::<Vec<_>>()
        });
        let places = classes.each_ref().map(|classes| {
            let mut places = vec![None; none + 1];
            classes.iter().enumerate().for_each(|(at, &class)| places[class] = Some(at));
            places
        });
        Self {
            summary,
            style,
            classes,
            places,
            sums: summary.tally.matrix.margins(),
            total: summary.tally.matrix.total(),
        }
    }

    fn oriented<T>(&self, truth: T, predicted: T) -> (T, T) {
        if self.style.transposed { (predicted, truth) } else { (truth, predicted) }
    }

    /// Rows and columns.
    pub fn size(&self) -> (usize, usize) {
        self.oriented(self.classes[0].len(), self.classes[1].len())
    }

    /// The true and the predicted class of a cell.
    pub fn classes_at(&self, row: usize, column: usize) -> Option<(usize, usize)> {
        let (truth, predicted) = self.oriented(row, column);
        Some((*self.classes[0].get(truth)?, *self.classes[1].get(predicted)?))
    }

    pub fn place_of(&self, truth: usize, predicted: usize) -> Option<(usize, usize)> {
        Some(self.oriented((*self.places[0].get(truth)?)?, (*self.places[1].get(predicted)?)?))
    }

    /// Only rows of the multilabel heatmap add up to anything.
    fn share(&self) -> Share {
        if self.summary.task == Task::Multilabel && self.style.share != Share::Count {
            Share::OfTruth
        } else {
            self.style.share
        }
    }

    pub fn value(&self, share: Share, (truth, predicted): (usize, usize), weight: f64) -> f64 {
        weight
            / match share {
                Share::Count => 1.0,
                Share::OfTruth => self.sums.0[truth],
                Share::OfPrediction => self.sums.1[predicted],
                Share::OfAll => self.total,
            }
    }

    fn caption(&self, setting: &Setting, options: &Options, scale: Scale) -> Vec<String> {
        let (summary, language) = (self.summary, setting.language());
        let (report, mut parts) = (summary.report(options), setting.rows_caption(summary));
        let second = match summary.task {
            Task::Binary => summary.positive.map(|class| Key::Class(Stat::F1, class)),
            Task::Multiclass => Some(Key::Average(Stat::F1, Average::Macro)),
            Task::Multilabel => Some(Key::Average(Stat::F1, Average::Micro)),
        };
        for key in [Key::Overall(Overall::Accuracy)].into_iter().chain(second) {
            parts.extend(
                report
                    .get(key)
                    .map(|value| format!("{} {}", language.short_key(key, summary.task), number::decimal(value, 3))),
            );
        }
        parts.extend(summary.positive.map(|class| language.positive_is(&isolated(&summary.classes[class]))));
        parts.extend(language.thresholds(summary));
        if self.classes[0].len() < summary.classes.len() {
            parts.push(language.most_confused_of(self.style.most_confused.unwrap_or(0), summary.classes.len()));
        }
        parts.push(language.colour_caption(self.share(), scale));
        parts
    }

    fn margins(&self, language: Language) -> Option<MarginValues> {
        let counts = &self.summary.tally.counts;
        let rate = |metric: Option<Metric>| {
            metric.and_then(Result::ok).map_or("–".into(), |value| number::percent(value, self.style.digits))
        };
        // The columns of the multilabel heatmap add up to nothing of meaning.
        let is_multilabel = self.summary.task == Task::Multilabel;
        let column_total = |class: usize| if is_multilabel { String::new() } else { number::count(self.sums.1[class]) };
        let (titles, values): ([&str; 2], [&dyn Fn(usize) -> String; 2]) = match self.style.margins {
            Margins::None => return None,
            Margins::Totals => ([language.total(); 2], [&|class| number::count(self.sums.0[class]), &column_total]),
            Margins::PrecisionRecall => (
                [language.short_stat(Stat::Recall), language.short_stat(Stat::Precision)],
                [&|class| rate(counts.get(class).map(|counts| counts.recall())), &|class| {
                    rate(counts.get(class).map(|counts| counts.precision()))
                }],
            ),
        };
        let [truths, predictions] =
            [0, 1].map(|side| self.classes[side].iter().map(|&class| values[side](class)).collect());
        let ((rows, columns), titles) = (self.oriented(truths, predictions), self.oriented(titles[0], titles[1]));
        Some(MarginValues { titles: [titles.0.into(), titles.1.into()], rows, columns })
    }

    pub fn draw(&self, setting: Setting, options: &Options, window: Option<Window>) -> (Scene, Geometry) {
        let (style, language, mut sheet) = (self.style, setting.language(), Sheet::new(setting));
        let colouring = Colouring::new(self, setting);
        let mut caption = self.caption(&setting, options, colouring.scale);
        caption.extend(window.map(|_| language.zoomed_in().to_owned()));
        sheet.heading(or_default(&style.title, setting.name), &caption);
        let [truths, predictions] = self
            .classes
            .each_ref()
            .map(|classes| classes.iter().map(|&class| language.class_name(self.summary, class)).collect());
        let (row_labels, column_labels) = self.oriented(truths, predictions);
        let titles = self.oriented(
            or_default(&style.truth_title, language.true_label()),
            or_default(&style.prediction_title, language.predicted_label()),
        );
        let margins =
            (window.map_or(self.size().0, |window| window.size) < 100).then(|| self.margins(language)).flatten();
        let grid = Grid {
            row_labels,
            column_labels,
            titles: titles.into(),
            window,
            margins,
            bar: style.shows_colour_bar.then(|| colouring.bar()),
        };
        let geometry = grid.draw(&mut sheet, &colouring);
        (sheet.finish(), geometry)
    }
}

/// How values become colours.
struct Colouring<'a> {
    heatmap: &'a Heatmap<'a>,
    scale: Scale,
    /// The ends of the colour bar.
    range: (f64, f64),
    colours: Vec<Colour>,
    empty: Colour,
    /// The diagonal, when only errors are coloured.
    neutral: Colour,
}

impl<'a> Colouring<'a> {
    fn new(heatmap: &'a Heatmap<'a>, Setting { style, theme, .. }: Setting) -> Self {
        let scale = match style.scale {
            Scale::Auto if heatmap.classes[0].len() > MOST_FOR_LINEAR => Scale::Log,
            Scale::Auto => Scale::Linear,
            chosen => chosen,
        };
        let colours = (0..ColourBar::STEPS)
            .map(|step| theme.ramp(style.palette, step as f64 / (ColourBar::STEPS - 1) as f64))
            .collect();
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
        colouring.range = (
            if scale == Scale::Log {
                10f64.powf((low / 2.5).min(high / 10.0).max(high / 1e6).log10().floor())
            } else {
                0.0
            },
            high,
        );
        if heatmap.share() == Share::Count && scale == Scale::Log && low >= 1.0 {
            colouring.range = (colouring.range.0.max(1.0), high.max(2.0));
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

    fn bar(&self) -> ColourBar {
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

impl Cells for Colouring<'_> {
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
            self.colours[(self.place(value) * (ColourBar::STEPS - 1) as f64).round() as usize]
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
        let count = number::count(if heatmap.summary.task == Task::Multilabel && weight >= 0.1 {
            (weight * 10.0).round() / 10.0
        } else {
            weight
        });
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
