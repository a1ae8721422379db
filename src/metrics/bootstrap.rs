//! Percentile intervals from resampled data. The seed is fixed, so the same file gives the same intervals.

use super::radix;
use super::{Average, Interval, Key, Level, Matrix, Method, Overall, Report, Stat};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rand_distr::{Binomial, Distribution};

pub const REPLICATES: usize = 1000;

pub struct Resampler(Xoshiro256PlusPlus);

impl Resampler {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// How often each of `units` is drawn in as many draws.
    pub fn units(&mut self, units: usize) -> Vec<f64> {
        let mut drawn = vec![0.0; units];
        (0..units).for_each(|_| drawn[self.0.random_range(0..units as u32) as usize] += 1.0);
        drawn
    }

    /// The same for rows that are grouped into `counts`, at a cost that does not grow with the rows.
    pub fn counts(&mut self, counts: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
        let mut mass: f64 = counts.clone().sum();
        let mut draws = mass.round() as u64;
        let draw = |count: f64| {
            let drawn = Binomial::new(draws, (count / mass).min(1.0))
                .map_or(0, |binomial| if count > 0.0 { binomial.sample(&mut self.0) } else { 0 });
            (draws, mass) = (draws - drawn, mass - count);
            drawn as f64
        };
        counts.map(draw).collect()
    }

    pub fn matrix(&mut self, matrix: &Matrix) -> Matrix {
        let drawn = self.counts(matrix.cells.iter().map(|cell| cell.weight));
        let cells = matrix
            .cells
            .iter()
            .zip(drawn)
            .filter(|(_, weight)| *weight > 0.0)
            .map(|(cell, weight)| super::Cell { weight, ..*cell });
        Matrix { classes: matrix.classes, cells: cells.collect() }
    }
}

/// Gathers the metrics of one replicate after another.
pub struct Bootstrap {
    method: Method,
    values: Vec<(Key, Vec<f64>)>,
    pub replicates: usize,
}

impl Bootstrap {
    /// Follows `only` these metrics, or all that `report` has a value for; with very many classes, the main ones of each.
    pub fn new(report: &Report, method: Method, only: Option<&[Key]>) -> Self {
        let classes = report.tally.counts.len();
        let stats = Stat::ALL
            .into_iter()
            .filter(|stat| !stat.is_count() && (method != Method::CountBootstrap || !stat.needs_scores()));
        let is_main =
            |stat: &Stat| classes <= 100 || *stat == Stat::F1 || (method == Method::GroupBootstrap && *stat < Stat::F1);
        let by_class =
            stats.clone().filter(is_main).flat_map(|stat| (0..classes).map(move |class| Key::Class(stat, class)));
        let averages = stats.flat_map(|stat| Average::ALL.map(|average| Key::Average(stat, average)));
        let overall = Overall::ALL
            .into_iter()
            .filter(|&overall| overall != Overall::Correct && overall < Overall::LogLoss)
            .map(Key::Overall);
        let keys = by_class
            .chain(averages)
            .chain(overall)
            .filter(|key| only.is_none_or(|only| only.contains(key)) && report.get(*key).is_ok());
        Self { method, values: keys.map(|key| (key, Vec::new())).collect(), replicates: 0 }
    }

    pub fn add(&mut self, replicate: &Report) {
        self.values.iter_mut().for_each(|(key, values)| values.extend(replicate.get(*key)));
        self.replicates += 1;
    }

    /// In order of key. A metric that was mostly undefined, or never varied, gets no interval.
    pub fn intervals(mut self, level: Level) -> Vec<(Key, Interval)> {
        self.values.retain(|(_, values)| values.len() * 2 > self.replicates);
        self.values.sort_by_key(|(key, _)| *key);
        let tail = f64::from(100 - level.percent()) / 200.0;
        let interval = |(key, values): (Key, Vec<f64>)| {
            let values = radix::rising(&values);
            let quantile = |share: f64| {
                let place = share * (values.len() - 1) as f64;
                let (below, above) = (values[place.floor() as usize], values[place.ceil() as usize]);
                below + (above - below) * place.fract()
            };
            let (low, high) = (quantile(tail), quantile(1.0 - tail));
            (high - low > 1e-12).then_some((key, Interval { low, high, method: self.method }))
        };
        self.values.into_iter().filter_map(interval).collect()
    }
}
