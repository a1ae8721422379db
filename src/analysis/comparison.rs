//! Other models on the same rows.

use super::evaluation::with_sides;
use super::{CurveLine, Evaluation, Focus, Summary, View};
use crate::dataset::{Dataset, Labels, Weighting};
use crate::metrics::{AucDifference, Options, RowOrder, delong_paired, mcnemar};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub name: String,
    pub summary: Summary,
    pub options: Options,
    /// The curve of the class in focus.
    pub line: Option<CurveLine>,
}

/// How a rival fares against the first model.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Versus {
    pub fixed: f64,
    pub broken: f64,
    /// Neither test holds with sample weights.
    pub mcnemar: Option<f64>,
    pub delong: Option<AucDifference>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// The model on the page comes first.
    pub models: Vec<Model>,
    /// For each of the others.
    pub versus: Vec<Versus>,
}

/// The first row whose truth is not the same in both, with the two truths.
pub fn align(first: &Dataset, second: &Dataset) -> Result<(), (usize, [String; 2])> {
    fn truth(dataset: &Dataset, row: usize) -> impl Iterator<Item = &str> {
        let classes = match &dataset.labels {
            Labels::Single { truth, .. } => &truth[row..=row],
            Labels::Sets { sets, truth, .. } => sets.get(truth[row] as usize).map_or(&[][..], Vec::as_slice),
        };
        classes.iter().filter_map(|&class| dataset.classes.get(usize::from(class))).map(String::as_str)
    }
    let differs =
        |row: &usize| first.has_truth(*row) != second.has_truth(*row) || !truth(first, *row).eq(truth(second, *row));
    (0..first.rows()).find(differs).map_or(Ok(()), |row| {
        Err((row, [first, second].map(|dataset| truth(dataset, row).collect::<Vec<_>>().join(", "))))
    })
}

/// The user's thresholds apply to the first model alone: they were set on its scale.
pub fn compare((name, first): (&str, &Evaluation), rivals: &[(&str, &Evaluation)], view: &View) -> Comparison {
    let classes = &first.dataset.classes;
    let focus = first.focus(view).or(first.dataset.positive.map(Focus::Class));
    let view_of = |rival: &Evaluation| {
        let focus = match focus {
            Some(Focus::Class(class)) => {
                rival.dataset.classes.iter().position(|name| *name == classes[class]).map(Focus::Class)
            }
            _ => Some(Focus::All),
        };
        View { focus, options: view.options.carried_over(classes, &rival.dataset.classes), ..View::default() }
    };
    let model = |name: &str, evaluation: &Evaluation, view: &View| Model {
        name: name.to_owned(),
        summary: evaluation.summary(&View { wants_details: false, ..view.clone() }),
        options: view.options.clone(),
        line: evaluation.with_focus(view, |subject, scored| evaluation.line(subject, scored)),
    };
    let mut models = vec![model(name, first, view)];
    let right = first.right_rows(&models[0].summary.thresholds);
    let holds = first.dataset.weighting != Weighting::SampleWeights;
    let versus = |&(name, rival): &(&str, &Evaluation)| {
        let own_view = view_of(rival);
        let model = model(name, rival, &own_view);
        let (mut fixed, mut broken) = (0.0, 0.0);
        for (row, (&before, after)) in
            right.iter().zip(rival.right_rows(&model.summary.thresholds)).enumerate().filter(|(_, (a, b))| *a != b)
        {
            *(if after && !before { &mut fixed } else { &mut broken }) +=
                first.dataset.weights().map_or(1.0, |weights| weights[row]);
        }
        let delong = match (focus, own_view.focus) {
            (Some(Focus::Class(class)), Some(Focus::Class(own))) if holds => {
                test_areas(&first.dataset, class, &rival.dataset, own)
            }
            _ => None,
        };
        models.push(model);
        Versus { fixed, broken, mcnemar: holds.then(|| mcnemar(fixed, broken)), delong }
    };
    let versus = rivals.iter().map(versus).collect();
    Comparison { models, versus }
}

/// DeLong's test, on the rows that both models scored.
fn test_areas(first: &Dataset, class: usize, second: &Dataset, own_class: usize) -> Option<AucDifference> {
    let (before, after) = (first.class_scores(class)?, second.class_scores(own_class)?);
    let count = |row: usize| {
        if before[row].is_nan() || after[row].is_nan() {
            0.0
        } else {
            first.weights().map_or(1.0, |weights| weights[row])
        }
    };
    let [first_order, second_order] =
        [before, after].map(|scores| with_sides!(first, class, |sides| RowOrder::new(scores, sides)));
    delong_paired(&first_order, &second_order, &(0..first.rows()).map(count).collect::<Vec<_>>())
}
