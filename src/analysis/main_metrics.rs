//! The few metrics that sum a result up, wherever there is no room for all.

use crate::dataset::Task;
use crate::metrics::{Average, Key, Overall, Stat};

const ACCURACY: Key = Key::Overall(Overall::Accuracy);
const MACRO_F1: Key = Key::Average(Stat::F1, Average::Macro);
const MICRO_F1: Key = Key::Average(Stat::F1, Average::Micro);
const ONE_LABEL: [Key; 4] = [ACCURACY, MACRO_F1, Key::Overall(Overall::BalancedAccuracy), Key::Overall(Overall::Mcc)];

pub struct MainMetrics {
    /// Of the whole result.
    pub general: Vec<Key>,
    /// Of the positive class, if there is one.
    pub of_positive: Vec<Key>,
    /// What a figure's caption has room for.
    pub brief: [Key; 2],
    /// The columns of a table of slices.
    pub by_slice: Vec<Key>,
    /// Average precision and ROC AUC, whether or not there are scores.
    pub areas: [Key; 2],
}

impl MainMetrics {
    pub fn new(task: Task, positive: Option<usize>, has_scores: bool) -> Self {
        let own = |stat| positive.map_or(Key::Average(stat, Average::Macro), |class| Key::Class(stat, class));
        let [precision, recall, specificity, f1] =
            [Stat::Precision, Stat::Recall, Stat::Specificity, Stat::F1].map(own);
        let areas = [Stat::AveragePrecision, Stat::RocAuc].map(own);
        let with_auc = |keys: &[Key]| keys.iter().copied().chain(has_scores.then(|| own(Stat::RocAuc))).collect();
        match task {
            Task::Binary => Self {
                general: ONE_LABEL.into(),
                of_positive: with_auc(&[precision, recall, specificity, f1]),
                brief: [ACCURACY, f1],
                by_slice: with_auc(&[ACCURACY, recall, specificity, precision, f1]),
                areas,
            },
            Task::Multiclass => Self {
                general: ONE_LABEL.into(),
                of_positive: Vec::new(),
                brief: [ACCURACY, MACRO_F1],
                by_slice: with_auc(&ONE_LABEL),
                areas,
            },
            Task::Multilabel => Self {
                general: vec![
                    ACCURACY,
                    MICRO_F1,
                    MACRO_F1,
                    Key::Average(Stat::F1, Average::Samples),
                    Key::Overall(Overall::HammingLoss),
                    Key::Overall(Overall::HammingScore),
                ],
                of_positive: Vec::new(),
                brief: [ACCURACY, MICRO_F1],
                by_slice: with_auc(&[ACCURACY, MICRO_F1, MACRO_F1]),
                areas,
            },
        }
    }

    pub fn headline(&self) -> Vec<Key> {
        [&self.general[..], &self.of_positive].concat()
    }
}
