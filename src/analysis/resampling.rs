//! A bootstrap that runs one replicate at a time, so that the worker can answer the slider in between.

use super::evaluation::with_sides;
use super::{Evaluation, Intervals, Summary};
use crate::dataset::{Task, Weighting};
use crate::metrics::{
    Areas, Bootstrap, ClassId, Key, Level, Method, Options, REPLICATES, Ranking, Report, Resampler, RowOrder,
};
use std::rc::Rc;

const SEED: u64 = 20_270_101;

struct ResampledRows {
    evaluation: Rc<Evaluation>,
    orders: Vec<Option<RowOrder>>,
    /// The unit that each row is drawn with, and how many there are. Rows without a truth are in none.
    units: (Vec<u32>, usize),
}

pub struct Resampling {
    summary: Summary,
    options: Options,
    method: Method,
    rows: Option<ResampledRows>,
    /// The order in which the matrix's cells are drawn.
    cell_order: Vec<usize>,
    resampler: Resampler,
    bootstrap: Bootstrap,
}

/// By the file's own names, so that the same seed gives the same intervals however the classes are shown.
fn cell_order(summary: &Summary) -> Vec<usize> {
    let cells = &summary.tally.matrix.cells;
    let place = |class: ClassId| summary.scikit_places.get(usize::from(class)).copied().unwrap_or(ClassId::MAX);
    let mut order: Vec<usize> = (0..cells.len()).collect();
    order.sort_by_key(|&at| (place(cells[at].truth), place(cells[at].predicted)));
    order
}

impl Resampling {
    fn new(
        summary: &Summary,
        options: &Options,
        method: Method,
        rows: Option<ResampledRows>,
        keys: Option<&[Key]>,
    ) -> Option<Self> {
        let ranking = Ranking { classes: summary.ranking.classes.clone(), ..Ranking::default() };
        let bootstrap = Bootstrap::new(&Report { ranking: &ranking, ..summary.report(options) }, method, keys);
        let holds = summary.weighting != Weighting::SampleWeights;
        holds.then(|| Self {
            summary: summary.clone(),
            options: options.clone(),
            method,
            rows,
            cell_order: cell_order(summary),
            resampler: Resampler::new(SEED),
            bootstrap,
        })
    }

    /// Resamples the matrix. `None` with sample weights, and for multilabel, whose rows are not its cells.
    pub fn of_counts(summary: &Summary, options: &Options) -> Option<Self> {
        Self::new(summary, options, Method::CountBootstrap, None, None).filter(|_| summary.task != Task::Multilabel)
    }

    /// Resamples the rows, or whole groups if each row's is given.
    #[inline(never)]
    pub fn of_rows(
        evaluation: &Rc<Evaluation>,
        groups: Option<&[u32]>,
        summary: &Summary,
        options: &Options,
    ) -> Option<Self> {
        let dataset = &evaluation.dataset;
        let order = |class: usize| {
            dataset.class_scores(class).map(|scores| with_sides!(dataset, class, |sides| RowOrder::new(scores, sides)))
        };
        let (mut numbers, mut units) = (foldhash::HashMap::default(), 0);
        let mut unit = |row: usize| {
            let next = units;
            let unit = groups.map_or(next, |groups| *numbers.entry(groups[row]).or_insert(next));
            units += u32::from(unit == next);
            unit
        };
        let of_row = (0..dataset.rows()).map(|row| if dataset.has_truth(row) { unit(row) } else { u32::MAX }).collect();
        let rows = ResampledRows {
            evaluation: evaluation.clone(),
            orders: (0..dataset.classes.len()).map(order).collect(),
            units: (of_row, units as usize),
        };
        Self::new(
            summary,
            options,
            if groups.is_some() { Method::GroupBootstrap } else { Method::RowBootstrap },
            Some(rows),
            None,
        )
    }

    pub fn is_of_rows(&self) -> bool {
        self.rows.is_some()
    }

    pub fn progress(&self) -> f64 {
        self.bootstrap.replicates as f64 / REPLICATES as f64
    }

    pub fn add_replicate(&mut self) {
        let (tally, classes) = match &self.rows {
            None => (self.resampler.matrix(&self.summary.tally.matrix, &self.cell_order).into(), Vec::new()),
            Some(ResampledRows { evaluation, orders, units: (of_row, units) }) => {
                let counts = evaluation.dataset.weights();
                let weights: Vec<f64> = match counts.filter(|_| self.method == Method::RowBootstrap) {
                    Some(counts) => self.resampler.counts(
                        counts.iter().zip(of_row).map(|(&count, &unit)| if unit == u32::MAX { 0.0 } else { count }),
                    ),
                    None => {
                        let drawn = self.resampler.units(*units);
                        of_row
                            .iter()
                            .enumerate()
                            .map(|(row, &unit)| {
                                drawn.get(unit as usize).unwrap_or(&0.0) * counts.map_or(1.0, |counts| counts[row])
                            })
                            .collect()
                    }
                };
                let mut areas = vec![None; orders.len()];
                for (class, ranked) in orders
                    .iter()
                    .enumerate()
                    .filter_map(|(class, order)| Some((class, order.as_ref()?.ranked(&weights))))
                {
                    areas[class] = Some(Areas::of(&ranked));
                    if evaluation.dataset.positive.is_some() && orders[1 - class].is_none() {
                        areas[1 - class] = areas[class].map(|areas| areas.mirrored(&ranked));
                    }
                }
                (evaluation.count(&self.summary.thresholds, &self.options.left_out, Some(&weights)), areas)
            }
        };
        self.bootstrap.add(&Report {
            tally: &tally,
            ranking: &Ranking { classes, ..Ranking::default() },
            ..self.summary.report(&self.options)
        });
    }

    /// Runs the replicates that are left.
    pub fn finish(mut self, level: Level) -> Intervals {
        while self.bootstrap.replicates < REPLICATES {
            self.add_replicate();
        }
        Intervals { level, method: Some(self.method), resampled: self.bootstrap.intervals(level) }
    }
}

impl Intervals {
    /// For a few metrics, at once. A large matrix gets only the intervals that have a formula, which cost nothing.
    pub(super) fn of_counts(summary: &Summary, options: &Options, level: Level, keys: &[Key]) -> Self {
        let is_quick = summary.task != Task::Multilabel && summary.tally.matrix.cells.len() <= 150;
        let resampling =
            is_quick.then(|| Resampling::new(summary, options, Method::CountBootstrap, None, Some(keys))).flatten();
        resampling.map_or(Self { level, ..Self::default() }, |resampling| resampling.finish(level))
    }
}
