//! Datasets built by hand: the order of classes, and infinite scores.

use diagonal::analysis::{Aim, Evaluation, Focus, Intervals, Resampling, Summary, View, compare, most_confident};
use diagonal::dataset::{Dataset, Labels, Scores, Weighting};
use diagonal::export::{self, Context, Provenance, Results, Saved};
use diagonal::locale::Language;
use diagonal::metrics::{Average, Goal, Key, Level, Losses, Options, Overall, Ranked, Stat, Undefined};
use serde_json::Value;
use std::rc::Rc;

const INF: f64 = f64::INFINITY;
const WEIGHTED_KAPPAS: [Key; 2] = [Key::Overall(Overall::KappaLinear), Key::Overall(Overall::KappaQuadratic)];

fn dataset(keys: &[&str], truth: &[u16], predicted: &[u16], scores: Vec<Option<Vec<f64>>>) -> Dataset {
    let names: Vec<String> = keys.iter().map(|&key| key.to_owned()).collect();
    Dataset {
        classes: names.clone(),
        keys: names,
        spare_keys: Vec::new(),
        is_ranked: false,
        positive: (keys.len() == 2).then_some(1),
        labels: Labels::Single { truth: truth.into(), predicted: predicted.into() },
        scores: Scores {
            by_class: scores.into_iter().map(|scores| scores.map(Rc::new)).collect(),
            ..Scores::default()
        },
        weights: None,
        weighting: Weighting::None,
        cut: None,
        resting: vec![None; keys.len()],
    }
}

fn detailed() -> View {
    View { wants_details: true, ..View::default() }
}

fn summarise(dataset: Dataset) -> Summary {
    Evaluation::new(Rc::new(dataset)).summary(&detailed())
}

fn resample(summary: &Summary) -> Intervals {
    Resampling::of_counts(summary, &Options::default()).unwrap().finish(Level::default())
}

fn reopened(summary: &Summary) -> Summary {
    let link = Saved::new(summary, &detailed(), &Context::default(), Vec::new()).to_link().unwrap();
    Saved::from_link(&link).unwrap().result().0
}

fn exported(summary: &Summary) -> Value {
    let (context, options, intervals) = (Context::default(), &Options::default(), &resample(summary));
    let saved = Saved::new(summary, &detailed(), &context, Vec::new());
    let text = export::json(Results { summary, options, intervals }, &Provenance::default(), &context, &saved);
    serde_json::from_str(&text).unwrap()
}

/// Low, medium and high, shown in the order of `shown`.
fn grades(shown: [usize; 3], is_ranked: bool) -> Summary {
    let counts = [[8, 2, 0], [1, 6, 3], [1, 2, 7]];
    let id = |grade: usize| shown.iter().position(|&each| each == grade).unwrap() as u16;
    let cells = (0..9).flat_map(|at| vec![(id(at / 3), id(at % 3)); counts[at / 3][at % 3]]);
    let (truth, predicted): (Vec<u16>, Vec<u16>) = cells.unzip();
    let keys = shown.map(|grade| ["low", "medium", "high"][grade]);
    summarise(Dataset { is_ranked, ..dataset(&keys, &truth, &predicted, Vec::new()) })
}

#[test]
fn weighted_kappa_follows_the_order_of_rank() {
    let summary = grades([0, 1, 2], true);
    // The errors cost 10 steps, or 12 squared. By chance they would cost 80/3, or 40.
    for (key, right) in WEIGHTED_KAPPAS.into_iter().zip([0.625, 0.7]) {
        for summary in [&summary, &reopened(&summary)] {
            assert!((summary.report(&Options::default()).get(key).unwrap() - right).abs() < 1e-12);
            assert!(resample(summary).get(summary, &Options::default(), key).is_ok());
        }
    }
}

#[test]
fn names_in_no_known_order_have_no_weighted_kappa() {
    let summary = grades([2, 0, 1], false);
    let overall = &exported(&summary)["overall"];
    for key in WEIGHTED_KAPPAS {
        for summary in [&summary, &reopened(&summary)] {
            assert_eq!(summary.report(&Options::default()).get(key), Err(Undefined::NoClassOrder));
        }
        assert_eq!((overall.get(key.id()), overall["intervals"].get(key.id())), (Some(&Value::Null), None));
    }
    assert!(overall["kappa"].is_number());
    assert!(Language::English.undefined(Undefined::NoClassOrder).contains("set the class order"));

    let two = summarise(dataset(&["cat", "dog"], &[0, 0, 1, 1], &[0, 1, 1, 1], Vec::new()));
    assert_eq!(WEIGHTED_KAPPAS.map(|key| two.report(&Options::default()).get(key)), [Ok(0.5); 2]);
}

#[test]
fn reordering_classes_changes_no_interval() {
    let [first, second] = [[0, 1, 2], [1, 2, 0]].map(|shown| grades(shown, false));
    let keys = [Key::Overall(Overall::Mcc), Key::Overall(Overall::Kappa), Key::Average(Stat::F1, Average::Macro)];
    let intervals = |summary: &Summary| {
        let intervals = resample(summary);
        keys.map(|key| intervals.get(summary, &Options::default(), key).unwrap())
    };
    for other in [&second, &reopened(&second)] {
        for (a, b) in intervals(&first).into_iter().zip(intervals(other)) {
            assert!((a.low - b.low).abs() < 1e-12 && (a.high - b.high).abs() < 1e-12, "{a:?} and {b:?}");
        }
    }
}

#[test]
fn top_k_ties_go_by_scikit_learns_order_of_the_files_names() {
    // All scores tie, so the top two are the last two in that order. The classes have 1, 2 and 4 rows.
    let cases =
        [(["9", "10", "11"], 6.0), (["c9", "c10", "c11"], 5.0), (["b", "a", "C"], 3.0), (["-1", "-2", "0.5"], 5.0)];
    for (keys, right) in cases {
        for shown in [[0, 1, 2], [2, 0, 1], [2, 1, 0]] {
            let truth = [0, 1, 1, 2, 2, 2, 2].map(|class| shown.iter().position(|&each| each == class).unwrap() as u16);
            let tied = dataset(&shown.map(|class| keys[class]), &truth, &truth, vec![Some(vec![0.25; 7]); 3]);
            let renamed = Dataset { classes: ["z", "y", "x"].map(String::from).into(), ..tied };
            let top2 = summarise(renamed).report(&Options::default()).overall(Overall::Top2Accuracy);
            assert_eq!(top2, Ok(right / 7.0), "{keys:?} shown as {shown:?}");
        }
    }
}

const TRUTH: [u16; 8] = [1, 0, 1, 0, 1, 0, 1, 0];
const SCORES: [f64; 8] = [INF, INF, 2.0, 1.0, -1.0, -3.0, -INF, -INF];

fn binary(scores: [f64; 8]) -> Evaluation {
    Evaluation::new(Rc::new(dataset(&["0", "1"], &TRUTH, &[1, 1, 1, 1, 0, 0, 0, 0], vec![None, Some(scores.into())])))
}

fn tamed(score: f64) -> f64 {
    score.clamp(-99.0, 99.0)
}

#[test]
fn infinite_scores_rank_as_the_lowest_and_the_highest() {
    let summary = binary(SCORES).summary(&detailed());
    assert_eq!(summary, binary(SCORES.map(tamed)).summary(&detailed()));
    assert_eq!(exported(&summary)["overall"]["roc_auc"], 9.0 / 16.0);
    assert_eq!(reopened(&summary), summary);

    let columns = [[-INF, 0.0, -1.0, -INF], [INF, -INF, -2.0, -1.0], [-1.0, -INF, -INF, -2.0]];
    let [infinite, finite] = [|score| score, tamed as fn(f64) -> f64].map(|change| {
        let scores = columns.iter().map(|column| Some(column.map(change).into())).collect();
        summarise(dataset(&["a", "b", "c"], &[0, 0, 1, 2], &[1, 0, 0, 1], scores))
    });
    assert_eq!(infinite, finite);
    assert_eq!(infinite.report(&Options::default()).overall(Overall::Top2Accuracy), Ok(0.75));
}

#[test]
fn delongs_test_keeps_rows_whose_scores_are_opposite_infinities() {
    let test = |scores: [f64; 8]| {
        let (first, rival) = (binary(scores), binary(scores.map(|score| -score)));
        compare(("a", &first), &[("b", &rival)], &View::default()).versus[0].delong.unwrap()
    };
    assert_eq!(test(SCORES), test(SCORES.map(tamed)));
}

#[test]
fn the_slider_stays_finite_and_its_histogram_holds_every_row() {
    let view = View::default();
    for scores in [SCORES, [-INF; 8], [INF; 8], SCORES.map(|score| score * INF)] {
        let evaluation = binary(scores);
        let plot = evaluation.plot(&view, &evaluation.summary(&view)).unwrap();
        let (low, high) = plot.range();
        assert!(-4.0 < low && low < high && high < 3.0, "{low} to {high}");
        let (positives, negatives): (Vec<f64>, Vec<f64>) = plot.histogram(20).into_iter().unzip();
        assert_eq!([positives.iter().sum::<f64>(), negatives.iter().sum()], [4.0, 4.0]);
        assert!(evaluation.point(&view).unwrap().threshold.unwrap().is_finite());
        let best = [Goal::Youden, Goal::FBeta(1.0), Goal::Cost(1.0, 9.0), Goal::Cost(9.0, 1.0)].map(Aim::Best);
        for aim in plot.steps.iter().map(|step| Aim::Near(step.threshold)).chain(best) {
            assert!(evaluation.pursue(aim, &view).unwrap().by_class["1"].is_finite(), "{aim:?}");
        }
    }
    // No threshold flags the positive whose score is −∞.
    assert_eq!(binary(SCORES).pursue(Aim::Best(Goal::Recall(1.0)), &view), None);
}

#[test]
fn a_preset_for_all_classes_counts_the_negatives_that_no_threshold_can_clear() {
    // Both others are always flagged for the first row, and a cut at 1 adds the three hits at no further cost.
    let scores = vec![Some(vec![1.0, 0.0, 0.0]), Some(vec![INF, 1.0, 0.0]), Some(vec![INF, 0.0, 1.0])];
    let evaluation = Evaluation::new(Rc::new(dataset(&["a", "b", "c"], &[0, 1, 2], &[1, 1, 2], scores)));
    let view = View { focus: Some(Focus::All), ..View::default() };
    assert_eq!(evaluation.pursue(Aim::Best(Goal::Cost(9.0, 1.0)), &view).unwrap().all, Some(1.0));
    assert_eq!(evaluation.pursue(Aim::Best(Goal::Specificity(0.9)), &view), None);
}

#[test]
fn an_infinite_probability_counts_as_none_or_certain() {
    let rank = |scores: [f64; 3]| Ranked::new(&scores, [true, false, true].into_iter().map(Some), None);
    let [infinite, finite] = [[-INF, INF, 0.5], [0.0, 1.0, 0.5]].map(rank);
    assert_eq!(Losses::binary(&infinite, 1.0), Losses::binary(&finite, 1.0));
    let calibration = |ranked: &Ranked| diagonal::metrics::Calibration::of(ranked.rows(), 1.0);
    assert_eq!(calibration(&infinite), calibration(&finite));
}

#[test]
fn the_curve_csv_has_no_infinite_threshold() {
    let csv = binary(SCORES).with_ranked(&View::default(), export::curve_csv).unwrap();
    let starts: Vec<Vec<&str>> = csv.lines().skip(1).map(|line| line.split(',').take(3).collect()).collect();
    assert_eq!(starts, [["", "1", "1"], ["2", "2", "1"], ["-1", "3", "2"], ["", "4", "4"]]);
}

#[test]
fn a_row_with_the_lowest_score_comes_before_one_with_none() {
    let rows = most_confident(vec![(0, f64::NAN), (1, -INF), (2, 0.5), (3, INF)], 0..4);
    assert_eq!(rows.iter().map(|row| row.0).collect::<Vec<_>>(), [3, 2, 1, 0]);
}
