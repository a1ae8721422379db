//! The text of scikit-learn's `classification_report`, byte for byte: its rounding, and its 0.00 for undefined values.

use crate::analysis::Summary;
use crate::dataset::Weighting;
use crate::metrics::{Average, Metric, Options, Overall, Stat};

const STATS: [Stat; 3] = [Stat::Precision, Stat::Recall, Stat::F1];

pub fn classification_report(summary: &Summary, options: &Options, order: &[usize], digits: usize) -> String {
    let report = summary.report(options);
    let classes: Vec<usize> =
        order.iter().copied().filter(|class| options.left_out.binary_search(class).is_err()).collect();
    let longest = classes.iter().map(|&class| summary.classes[class].chars().count()).max().unwrap_or(0);
    let width = longest.max("weighted avg".len()).max(digits);
    let value = |metric: Metric| {
        metric.ok().or(report.stand_in(Stat::F1)).map_or("nan".into(), |value| format!("{value:.digits$}"))
    };
    // NumPy's sums are floats with weights, and also where no row is right.
    let is_float =
        summary.weighting == Weighting::SampleWeights || (summary.tally.right == 0.0 && !report.is_multilabel());
    let support = |support: f64| if is_float { format!("{support:?}") } else { support.to_string() };
    let line = |name: &str, [a, b, c]: [String; 3], support: String| {
        format!("{name:>width$}  {a:>9} {b:>9} {c:>9} {support:>9}\n")
    };

    let mut text = line("", ["precision", "recall", "f1-score"].map(String::from), "support".into()) + "\n";
    for &class in &classes {
        text += &line(
            &summary.classes[class],
            STATS.map(|stat| value(report.class(stat, class))),
            support(summary.tally.counts[class].support()),
        );
    }
    text += "\n";
    let total = || support(report.pooled().support());
    let is_absent = |&class: &usize| report.class(Stat::F1, class).is_err();
    let is_accuracy = !summary.has_none().0 && options.left_out.iter().all(is_absent);
    for average in report.averages() {
        text += &match average {
            Average::Micro if is_accuracy => {
                line("accuracy", [String::new(), String::new(), value(report.overall(Overall::Accuracy))], total())
            }
            _ => {
                line(&format!("{} avg", average.id()), STATS.map(|stat| value(report.average(stat, average))), total())
            }
        };
    }
    text
}
