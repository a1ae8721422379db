//! The confusion matrix.

mod colouring;

use super::grid::{LabelledGrid, MarginValues};
use super::sheet::{Sheet, or_default};
use super::text::isolated;
use super::{Geometry, Margins, Scale, Scene, Setting, Share, Style, Window};
use crate::analysis::Summary;
use crate::dataset::Task;
use crate::locale::Language;
use crate::metrics::{Metric, Options, Stat};
use crate::number;
use colouring::Colouring;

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

    fn share(&self) -> Share {
        self.style.share.or_offered(self.summary.task == Task::Multilabel)
    }

    /// The shares that the cell of a true and a predicted class has.
    pub fn shares(&self, classes: (usize, usize)) -> Vec<(Share, f64)> {
        let weight = self.summary.tally.matrix.get(classes.0, classes.1);
        let shares =
            Share::offered(self.summary.task == Task::Multilabel).iter().filter(|&&share| share != Share::Count);
        shares.map(|&share| (share, self.value(share, classes, weight))).filter(|(_, value)| !value.is_nan()).collect()
    }

    fn value(&self, share: Share, (truth, predicted): (usize, usize), weight: f64) -> f64 {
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
        for key in summary.main_metrics().brief {
            if let Ok(value) = report.get(key) {
                parts.push(format!("{} {}", language.short_key(key, summary.task), number::decimal(value, 3)));
            }
        }
        parts.extend(summary.positive.map(|class| language.positive_is(&isolated(&summary.classes[class]))));
        parts.extend(language.thresholds(summary));
        if self.classes[0].len() < summary.classes.len() {
            parts.push(language.most_confused_of(self.style.most_confused.unwrap_or(0), summary.classes.len()));
        }
        parts.push(language.colour_caption(self.share().caption(language), scale.caption(language)));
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
        let [truth_title, prediction_title] = setting.axis_titles();
        let titles = self.oriented(truth_title, prediction_title).into();
        let rows_in_view = window.map_or(self.size().0, |window| window.size);
        let margins = if rows_in_view < 100 { self.margins(language) } else { None };
        let bar = style.shows_colour_bar.then(|| colouring.bar());
        let grid = LabelledGrid { row_labels, column_labels, titles, window, margins, bar };
        let geometry = grid.draw(&mut sheet, &colouring);
        (sheet.finish(), geometry)
    }
}
