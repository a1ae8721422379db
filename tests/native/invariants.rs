//! What must hold of every metric, whatever the rows.

use crate::harness::*;
use diagonal::analysis::{Aim, Summary, View};
use diagonal::metrics::{Average, Better, Counts, Goal, Key, Options, Overall, Ranked, SetCounter, Stat, rounded_cut};
use diagonal::number;
use diagonal::settings::Roles;
use diagonal::settings::{LabelTask, MeaningChoices, ScoreMeaning};
use proptest::collection::vec;
use proptest::prelude::*;
use strum::IntoEnumIterator;

const NAMES: [&str; 4] = ["a", "b", "c", "d"];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    Binary,
    Multiclass,
    Multilabel,
}

/// The truth and the prediction are a class, or in multilabel a bit for each label.
#[derive(Debug, Clone)]
struct Row {
    truth: usize,
    predicted: usize,
    scores: [u8; 4],
    count: usize,
}

fn tables() -> impl Strategy<Value = (Kind, Vec<Row>)> {
    let row = (0..16usize, 0..16usize, [1..16u8, 1..16, 1..16, 1..16], 1..5usize)
        .prop_map(|(truth, predicted, scores, count)| Row { truth, predicted, scores, count });
    (prop::sample::select(&[Kind::Binary, Kind::Multiclass, Kind::Multilabel][..]), vec(row, 4..30))
}

fn labels(bits: usize) -> Vec<u16> {
    (0..4).filter(|label| bits >> label & 1 == 1).collect()
}

/// With every metric worked out. `names` are what the file calls the classes.
fn evaluate(kind: Kind, rows: &[Row], names: [&str; 4], is_counted: bool) -> Summary {
    let (classes, scored) = if kind == Kind::Binary { (2, 1..2) } else { (4, 0..4) };
    let cell = |value: usize| match kind {
        Kind::Multilabel => {
            let quoted: Vec<String> = labels(value).iter().map(|&at| format!("'{}'", names[usize::from(at)])).collect();
            format!("\"[{}]\"", quoted.join(", "))
        }
        _ => names[value % classes].to_owned(),
    };
    let titles: String = names[scored.clone()].iter().map(|name| format!(",prob_{name}")).collect();
    let mut csv = format!("y_true,y_pred,times{titles}\n");
    for row in rows {
        let whole = if kind == Kind::Multiclass { row.scores.iter().sum() } else { 16 };
        let scores: String = row.scores[scored.clone()]
            .iter()
            .map(|&score| format!(",{}", f64::from(score) / f64::from(whole)))
            .collect();
        csv += &format!("{},{},{}{scores}\n", cell(row.truth), cell(row.predicted), row.count);
    }
    let mut visit = open_as(csv, |settings| {
        settings.roles = Some(Roles {
            truth: vec![0],
            prediction: vec![1],
            scores: (3..3 + scored.len()).collect(),
            weight: None,
            count: is_counted.then_some(2),
            ..Roles::default()
        });
        settings.meaning = MeaningChoices {
            task: Some(if kind == Kind::Multilabel { LabelTask::Multilabel } else { LabelTask::OneLabel }),
            positive: (kind == Kind::Binary).then(|| names[1].to_owned()),
            score: (kind == Kind::Binary).then(|| ScoreMeaning::Class(names[1].to_owned())),
            pairs: Some(Vec::new()),
            declared: names[..classes].iter().map(|&name| name.to_owned()).collect(),
            ..MeaningChoices::default()
        };
    });
    visit.loaded();
    visit.summary(View { wants_details: true, ..View::default() })
}

/// Every metric but those `ignored` is the same in both, where `place` finds the first's classes in the second.
#[track_caller]
fn check_same(first: &Summary, second: &Summary, place: impl Fn(usize) -> usize, ignored: &[Overall]) {
    let options = Options { prevalence: Some(0.1), ..Options::default() };
    let by_class = |stat| (0..first.classes.len()).map(move |class| Key::Class(stat, class));
    let keys = Stat::iter()
        .flat_map(|stat| by_class(stat).chain(Average::iter().map(move |average| Key::Average(stat, average))))
        .chain(Overall::iter().filter(|overall| !ignored.contains(overall)).map(Key::Overall));
    assert!(first.report(&options).has_scores());
    assert_eq!(first.rows_used, second.rows_used);
    for key in keys {
        let own = if let Key::Class(stat, class) = key { Key::Class(stat, place(class)) } else { key };
        match (first.report(&options).get(key), second.report(&options).get(own)) {
            (Ok(a), Ok(b)) => assert!((a - b).abs() < 1e-9, "{key:?} is {a} and {b}"),
            (a, b) => assert_eq!(a, b, "{key:?}"),
        }
    }
}

/// A score, whether the row is positive, and its weight.
type Scored = (f64, bool, f64);

/// With ties, both zeros, neighbouring floats and every magnitude.
fn scores() -> impl Strategy<Value = f64> + Clone {
    prop_oneof![
        4 => (-8..8).prop_map(|step| f64::from(step) / 8.0),
        2 => 0.0..1.0,
        2 => (0..3u64).prop_map(|ulps| f64::from_bits(0.3f64.to_bits() + ulps)),
        1 => Just(-0.0),
        1 => (-1.0..1.0, -30..30).prop_map(|(digits, power): (f64, i32)| digits * 10f64.powi(power)),
    ]
}

/// Both sides have a row. Half of the cases have weights.
fn scored_rows() -> impl Strategy<Value = Vec<Scored>> {
    (vec((scores(), any::<bool>(), 1..9), 2..40), any::<bool>()).prop_map(|(mut rows, is_weighted)| {
        (rows[0].1, rows[1].1) = (true, false);
        let weight = |quarters| if is_weighted { f64::from(quarters) / 4.0 } else { 1.0 };
        rows.into_iter().map(|(score, side, quarters)| (score, side, weight(quarters))).collect()
    })
}

fn rank(rows: &[Scored]) -> Ranked {
    let (scores, weights): (Vec<f64>, Vec<f64>) = rows.iter().map(|row| (row.0, row.2)).unzip();
    let is_weighted = weights.iter().any(|&weight| weight != 1.0);
    Ranked::new(&scores, rows.iter().map(|row| Some(row.1)), is_weighted.then_some(&weights[..]))
}

fn recount(rows: &[Scored], threshold: f64) -> Counts {
    let sum = |side: bool, is_flagged: bool| {
        rows.iter().filter(|row| row.1 == side && (row.0 >= threshold) == is_flagged).map(|row| row.2).sum()
    };
    Counts::new(sum(true, true), sum(false, true), sum(true, false), sum(false, false))
}

fn goals() -> impl Strategy<Value = Goal> {
    let share = || (1..=20).prop_map(|twentieths| f64::from(twentieths) / 20.0);
    prop_oneof![
        (0.2..4.0).prop_map(Goal::FBeta),
        Just(Goal::Youden),
        share().prop_map(Goal::Recall),
        share().prop_map(Goal::Precision),
        share().prop_map(Goal::Specificity),
        (0.1..10.0).prop_map(|cost| Goal::Cost(1.0, cost)),
    ]
}

/// From the textbook formulas. Higher is better, and `None` falls short of the requirement.
fn merit(goal: Goal, Counts { tp, fp, fn_, tn, .. }: Counts) -> Option<f64> {
    let (recall, specificity) = (tp / (tp + fn_), tn / (tn + fp));
    match goal {
        Goal::FBeta(beta) => Some(tp / (tp + (beta * beta * fn_ + fp) / (1.0 + beta * beta))),
        Goal::Youden => Some(recall + specificity - 1.0),
        Goal::Recall(least) => (recall >= least).then_some(specificity),
        Goal::Precision(least) => (tp / (tp + fp) >= least).then_some(recall),
        Goal::Specificity(least) => (specificity >= least).then_some(recall),
        Goal::Cost(of_fp, of_fn) => Some(-of_fp * fp - of_fn * fn_),
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_order_of_rows_does_not_matter(
        ((kind, rows), shuffled) in tables().prop_flat_map(|table| (Just(table.clone()), Just(table.1).prop_shuffle())),
        is_counted: bool,
    ) {
        let [first, second] = [rows, shuffled].map(|rows| evaluate(kind, &rows, NAMES, is_counted));
        check_same(&first, &second, |class| class, &[]);
    }

    #[test]
    fn the_names_of_classes_do_not_matter(
        (kind, rows) in tables(),
        names in Just(["zebra", "item 10", "item 9", "猫"]).prop_shuffle(),
    ) {
        let [first, second] = [NAMES, names].map(|names| evaluate(kind, &rows, names, false));
        // Ties for top-k follow the file's names, as in scikit-learn.
        let ordered = [Overall::Top2Accuracy, Overall::Top3Accuracy];
        let place = |class: usize| second.classes.iter().position(|name| name == names[class]).unwrap();
        check_same(&first, &second, place, &ordered);
    }

    #[test]
    fn every_metric_keeps_to_its_declared_range_and_direction((kind, rows) in tables()) {
        let mended: Vec<Row> = rows.iter().map(|row| Row { predicted: row.truth, ..row.clone() }).collect();
        let [summary, perfect] = [rows, mended].map(|rows| Summary { is_ranked: true, ..evaluate(kind, &rows, NAMES, true) });
        let options = Options { prevalence: Some(0.1), ..Options::default() };
        let by_class = Stat::iter().flat_map(|stat| (0..summary.classes.len()).map(move |class| Key::Class(stat, class)));
        for key in by_class.chain(Overall::iter().map(Key::Overall)) {
            let Ok(value) = summary.report(&options).get(key) else { continue };
            prop_assert!((key.range().start() - 1e-9..=key.range().end() + 1e-9).contains(&value), "{key:?} is {value}");
            let gain = perfect.report(&options).get(key).map_or(0.0, |best| best - value);
            let loss = match key.better() {
                Better::Higher => -gain,
                Better::Lower => gain,
                Better::Neither => gain.abs(),
            };
            prop_assert!(loss < 1e-9, "{key:?} gains {gain} from perfect predictions");
        }
    }

    #[test]
    fn a_preset_is_the_best_of_all_finite_thresholds_among_infinite_scores(
        mut rows in scored_rows(),
        changes in vec((any::<prop::sample::Index>(), prop::sample::select(&[f64::INFINITY, f64::NEG_INFINITY][..])), 1..6),
        goal in goals(),
    ) {
        changes.iter().for_each(|(row, score)| row.get_mut(&mut rows).0 = *score);
        let cuts = rows.iter().map(|row| row.0).filter(|score| score.is_finite()).chain([f64::MAX]);
        let best = cuts.filter_map(|cut| merit(goal, recount(&rows, cut))).reduce(f64::max);
        let ranked = rank(&rows);
        let threshold = goal.best_cut(&ranked).map(|cut| rounded_cut(cut, &[&ranked]));
        prop_assert!(threshold.is_none_or(f64::is_finite));
        let found = threshold.map(|threshold| merit(goal, recount(&rows, threshold)).unwrap());
        prop_assert_eq!(found.is_some(), best.is_some());
        prop_assert!(found.zip(best).is_none_or(|(found, best)| (found - best).abs() < 1e-12), "{found:?}, not {best:?}");
    }

    #[test]
    fn a_count_is_that_many_rows((kind, rows) in tables()) {
        let repeated: Vec<Row> = rows.iter().flat_map(|row| vec![row.clone(); row.count]).collect();
        check_same(&evaluate(kind, &rows, NAMES, true), &evaluate(kind, &repeated, NAMES, false), |class| class, &[]);
    }

    #[test]
    fn the_sweep_is_a_recount_at_any_threshold(rows in scored_rows(), thresholds in vec(scores(), 8)) {
        let ranked = rank(&rows);
        for threshold in rows.iter().map(|row| row.0).chain(thresholds) {
            prop_assert_eq!(ranked.at(threshold), recount(&rows, threshold));
        }
        let mut distinct: Vec<f64> = rows.iter().filter(|row| row.1).map(|row| row.0).collect();
        distinct.sort_by(|a, b| b.total_cmp(a));
        distinct.dedup();
        prop_assert_eq!(ranked.steps().map(|step| step.threshold).collect::<Vec<_>>(), distinct);
        for step in ranked.steps() {
            let (at, above) = (recount(&rows, step.threshold), recount(&rows, step.threshold.next_up()));
            prop_assert_eq!([step.tp, step.fp, step.tp_above, step.fp_above], [at.tp, at.fp, above.tp, above.fp]);
        }
    }

    #[test]
    fn a_preset_is_the_best_of_all_thresholds(rows in scored_rows(), goal in goals()) {
        let cuts = rows.iter().map(|row| row.0).chain([f64::INFINITY]);
        let best = cuts.filter_map(|cut| merit(goal, recount(&rows, cut))).reduce(f64::max);
        let found = goal.best_cut(&rank(&rows)).map(|cut| merit(goal, recount(&rows, cut)).unwrap());
        prop_assert_eq!(found.is_some(), best.is_some());
        prop_assert!(found.zip(best).is_none_or(|(found, best)| (found - best).abs() < 1e-12), "{found:?}, not {best:?}");
    }

    #[test]
    fn a_rounded_threshold_flags_the_same_rows(rows in scored_rows()) {
        let ranked = rank(&rows);
        for cut in rows.iter().map(|row| row.0).chain([f64::INFINITY]) {
            let typed = number::typed(&number::exact(rounded_cut(cut, &[&ranked]))).unwrap();
            prop_assert_eq!(recount(&rows, typed), recount(&rows, cut));
        }
    }

    #[test]
    fn a_displayed_threshold_typed_back_gives_the_same_counts(rows in scored_rows(), goal in goals()) {
        let lines: String = rows.iter().map(|row| format!("{},{:?},{}\n", u8::from(row.1), row.0, row.2)).collect();
        let open = || open_as(format!("y_true,y_score,weight\n{lines}"), |settings| {
            settings.roles = Some(Roles { truth: vec![0], scores: vec![1], weight: Some(2), ..Roles::default() });
            settings.meaning.score = Some(ScoreMeaning::Class("1".into()));
            settings.meaning.cut = Some(0.5);
        });
        let preset = open().look(View::default(), Some(Aim::Best(goal)));
        let best = goal.best_cut(&rank(&rows));
        prop_assert_eq!(preset.found.unwrap().is_some(), best.is_some());
        let point = preset.point.unwrap();
        prop_assert_eq!(point.counts, recount(&rows, best.unwrap_or(0.5)));
        let mut view = View::default();
        view.thresholds.by_class.insert("1".into(), number::typed(&number::exact(point.threshold.unwrap())).unwrap());
        prop_assert_eq!(open().summary(view).tally.counts[1], point.counts);
    }

    #[test]
    fn each_row_of_the_multilabel_heatmap_sums_to_its_support((_, rows) in tables()) {
        let mut counter = SetCounter::new(4, &[], rows.len());
        rows.iter().for_each(|row| counter.add(&labels(row.truth), &labels(row.predicted), row.count as f64));
        let matrix = counter.finish().matrix;
        for label in 0..4 {
            let having = |bits: fn(&Row) -> usize| {
                rows.iter().filter(|row| bits(row) >> label & 1 == 1).map(|row| row.count as f64).sum::<f64>()
            };
            prop_assert!((matrix.row(label).iter().sum::<f64>() - having(|row| row.truth)).abs() < 1e-9);
            prop_assert_eq!(matrix.get(label, label), having(|row| row.truth & row.predicted));
        }
    }
}
