//! Percentile intervals from resampled data. The seed is fixed, so the same file gives the same intervals.

use super::{Interval, Key, Level, Method, Overall, Report, Stat, radix};
use strum::IntoEnumIterator;

pub const REPLICATES: usize = 1000;
const MOST_CLASSES_IN_FULL: usize = 100;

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
        let stats = Stat::iter().filter(|stat| {
            stat.definition().has_interval() && (method != Method::CountBootstrap || !stat.needs_scores())
        });
        let is_main = |stat: &Stat| match stat {
            Stat::F1 => true,
            // Their formula does not hold for groups.
            Stat::Precision | Stat::Recall if method == Method::GroupBootstrap => true,
            _ => classes <= MOST_CLASSES_IN_FULL,
        };
        let by_class =
            stats.clone().filter(is_main).flat_map(|stat| (0..classes).map(move |class| Key::Class(stat, class)));
        let averages = stats.flat_map(|stat| report.averages().map(move |average| Key::Average(stat, average)));
        let overall = Overall::iter().filter(|overall| overall.definition().has_interval()).map(Key::Overall);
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
