//! Intervals, tests and calibration against SciPy, statsmodels and slow obvious versions; slices, rows and rivals.

use crate::harness::*;
use diagonal::analysis::{Comparison, Intervals, Outcome, Selection, View};
use diagonal::metrics::{
    Areas, Average, Bootstrap, Calibration, Counts, Interval, Key, Level, MatrixCounter, Method, Options, Overall,
    REPLICATES, Ranked, Ranking, Report, Resampler, RowOrder, Stat, Tally, delong_paired, mcnemar,
};
use diagonal::problem::Cause;
use diagonal::session::{Export, RowPage, Work};
use diagonal::settings::{Filter, GroupBy, Settings};
use diagonal::worker::{Reply, Request};
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use strum::VariantArray;

fn stored<T: serde::de::DeserializeOwned>(key: &str) -> Vec<T> {
    let all: Value = serde_json::from_slice(&std::fs::read(in_tests("answers/statistics.json")).unwrap()).unwrap();
    let cases: Vec<T> = serde_json::from_value(all[key].clone()).unwrap();
    assert!(!cases.is_empty());
    cases
}

/// To eight figures, however small the value.
#[track_caller]
fn check(got: f64, right: f64) {
    assert!((got - right).abs() <= 1e-8 * right.abs() + 1e-15, "{got}, not {right}");
}

#[test]
fn wilson_intervals_equal_statsmodels() {
    for [hits, trials, low, high] in stored::<[f64; 4]>("wilson") {
        let interval = Interval::wilson(hits, trials, Level::NinetyFive).unwrap();
        check(interval.low, low);
        check(interval.high, high);
    }
    assert_eq!(Interval::wilson(0.0, 0.0, Level::NinetyFive), None);
}

#[test]
fn likelihood_ratio_intervals_equal_statsmodels() {
    for [tp, fp, fn_, tn, low, high] in stored::<[f64; 6]>("lr_positive") {
        // LR− is the LR+ of the opposite predictions.
        for (stat, counts) in
            [(Stat::LrPositive, Counts::new(tp, fp, fn_, tn)), (Stat::LrNegative, Counts::new(fn_, tn, tp, fp))]
        {
            let interval = Interval::of_counts(stat, &counts, Level::NinetyFive).unwrap();
            check(interval.low, low);
            check(interval.high, high);
        }
    }
}

#[test]
fn mcnemars_test_equals_statsmodels() {
    for [fixed, broken, p_value] in stored::<[f64; 3]>("mcnemar") {
        check(mcnemar(fixed, broken), p_value);
        check(mcnemar(broken, fixed), p_value);
    }
}

#[test]
fn calibration_equals_scikit_learns() {
    for case in stored::<std::collections::BTreeMap<String, Vec<f64>>>("calibration") {
        let rows = case["scores"].iter().zip(&case["truth"]).map(|(&score, &truth)| (score, truth == 1.0, 1.0));
        let calibration = Calibration::of(rows, 1.0);
        let bins: Vec<_> = calibration.bins.iter().filter(|bin| bin.weight > 0.0).collect();
        assert_eq!(bins.len(), case["means"].len());
        let mut gaps = 0.0;
        for ((bin, &mean), &share) in bins.iter().zip(&case["means"]).zip(&case["shares"]) {
            check(bin.mean_probability, mean);
            check(bin.share_positive, share);
            gaps += bin.weight * (share - mean).abs();
        }
        check(calibration.expected_error.unwrap(), gaps / case["truth"].len() as f64);
    }
}

/// For each positive and each negative, the share of the other side that it is rightly ranked against.
fn placements(scores: &[f64], sides: &[bool]) -> [Vec<f64>; 2] {
    let of_side = |side: bool| scores.iter().zip(sides).filter(move |row| *row.1 == side).map(|row| *row.0);
    let win = |high: f64, low: f64| if high == low { 0.5 } else { f64::from(high > low) };
    [
        of_side(true).map(|own| mean(&of_side(false).map(|other| win(own, other)).collect::<Vec<_>>())).collect(),
        of_side(false).map(|own| mean(&of_side(true).map(|other| win(other, own)).collect::<Vec<_>>())).collect(),
    ]
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// DeLong's covariance of two areas, from their placements.
fn covariance(first: &[Vec<f64>; 2], second: &[Vec<f64>; 2]) -> f64 {
    let of_side = |(a, b): (&Vec<f64>, &Vec<f64>)| {
        let products: f64 = a.iter().zip(b).map(|(x, y)| (x - mean(a)) * (y - mean(b))).sum();
        products / (a.len() * (a.len() - 1)) as f64
    };
    first.iter().zip(second).map(of_side).sum()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn delong_equals_the_comparison_of_every_pair(mut rows in prop::collection::vec((any::<bool>(), [0..12, 0..12], 1..4usize), 4..40)) {
        (0..4).for_each(|row| rows[row].0 = row < 2);
        let counts: Vec<f64> = rows.iter().map(|row| row.2 as f64).collect();
        let repeated: Vec<_> = rows.iter().flat_map(|row| vec![*row; row.2]).collect();
        let scores = |rows: &[(bool, [i32; 2], usize)], model: usize| -> Vec<f64> {
            rows.iter().map(|row| f64::from(row.1[model])).collect()
        };
        let sides = || rows.iter().map(|row| Some(row.0));
        let [a, b] = [0, 1].map(|model| placements(&scores(&repeated, model), &repeated.iter().map(|row| row.0).collect::<Vec<_>>()));

        let ranked = Ranked::new(&scores(&rows, 0), sides(), Some(&counts));
        for areas in [Areas::of(&ranked), Areas::of(&ranked).mirrored(&ranked)] {
            prop_assert!((areas.roc_auc.unwrap() - mean(&a[0])).abs() < 1e-12);
            prop_assert!((areas.auc_variance.unwrap() - covariance(&a, &a)).abs() < 1e-12);
        }

        let [first, second] = [0, 1].map(|model| RowOrder::new(&scores(&rows, model), sides()));
        let paired = delong_paired(&first, &second, &counts).unwrap();
        let variance = covariance(&a, &a) + covariance(&b, &b) - 2.0 * covariance(&a, &b);
        prop_assert!((paired.difference - (mean(&b[0]) - mean(&a[0]))).abs() < 1e-12);
        prop_assert!((paired.standard_error.powi(2) - variance).abs() < 1e-12);
        for level in Level::VARIANTS {
            let is_significant = paired.p_value < f64::from(100 - level.percent()) / 100.0;
            prop_assert_eq!(is_significant, paired.difference.abs() > level.z() * paired.standard_error + 1e-15);
        }
    }
}

#[test]
fn bootstrap_intervals_cover_at_about_their_stated_rate() {
    const STUDIES: usize = 400;
    const ROWS: usize = 300;
    // A hundred equally likely cases.
    let population: Vec<(u16, u16)> = [[40, 6, 4], [5, 22, 3], [2, 4, 14]]
        .into_iter()
        .zip(0..)
        .flat_map(|(row, truth)| row.into_iter().zip(0..).flat_map(move |(cases, class)| vec![(truth, class); cases]))
        .collect();
    let tally = |rows: &[(u16, u16)]| {
        let mut counter = MatrixCounter::new(3, rows.len());
        rows.iter().for_each(|&(truth, predicted)| counter.add(truth, predicted, 1.0));
        Tally::from(counter.finish())
    };
    let keys = [
        Key::Class(Stat::F1, 2),
        Key::Average(Stat::F1, Average::Macro),
        Key::Overall(Overall::Mcc),
        Key::Overall(Overall::Kappa),
    ];
    let (ranking, options, whole) = (&Ranking::default(), &Options::default(), tally(&population));
    let (mut random, mut covered) = (Xoshiro256PlusPlus::seed_from_u64(1), [0; 4]);
    for study in 0..STUDIES {
        let sample = tally(&[(); ROWS].map(|()| population[random.random_range(0..population.len())]));
        let mut bootstrap = Bootstrap::new(
            &Report { tally: &sample, ranking, options, is_ranked: false },
            Method::CountBootstrap,
            Some(&keys),
        );
        let (mut resampler, order) = (Resampler::new(study as u64), Vec::from_iter(0..sample.matrix.cells.len()));
        for _ in 0..REPLICATES {
            bootstrap.add(&Report {
                tally: &resampler.matrix(&sample.matrix, &order).into(),
                ranking,
                options,
                is_ranked: false,
            });
        }
        for ((key, interval), covered) in bootstrap.intervals(Level::NinetyFive).into_iter().zip(&mut covered) {
            let truth = Report { tally: &whole, ranking, options, is_ranked: false }.get(key).unwrap();
            *covered += usize::from((interval.low..=interval.high).contains(&truth));
        }
    }
    // Three standard errors either side of 95% of 400.
    assert!(covered.iter().all(|covered| (367..=393).contains(covered)), "{covered:?} of {STUDIES}");
}

struct Case {
    site: &'static str,
    is_ill: bool,
    /// Of two models, the second being the better.
    scores: [f64; 2],
}

impl Case {
    fn is_right(&self, model: usize) -> bool {
        (self.scores[model] >= 0.5) == self.is_ill
    }
}

fn cases() -> Vec<Case> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let case = |row: usize| {
        let is_ill = random.random_bool(0.4);
        let score = |lift: u32| f64::from(random.random_range(1..1000 - lift) + lift * u32::from(is_ill)) / 1000.0;
        Case { site: ["north", "south", "west"][row % 3], is_ill, scores: [150, 400].map(score) }
    };
    (0..300).map(case).collect()
}

/// One model's file. Row `id` is on line `id + 2`.
fn csv_of<'a>(cases: impl IntoIterator<Item = (usize, &'a Case)>, model: usize) -> String {
    let line = |(id, case): (usize, &Case)| {
        let score = case.scores[model];
        format!("{id},{},{},{},{score}\n", case.site, u8::from(case.is_ill), u8::from(score >= 0.5))
    };
    "id,site,y_true,y_pred,y_score\n".to_owned() + &cases.into_iter().map(line).collect::<String>()
}

fn resampled(visit: &mut Visit, group: Option<usize>) -> Intervals {
    visit.ask(Request::Resample { group });
    let Some(Work::Finished(intervals)) = visit.session.work(|| false) else { panic!("no intervals") };
    intervals
}

#[test]
fn resampling_whole_groups_undoes_the_false_certainty_of_repeated_rows() {
    let cases = cases();
    let width = |visit: &mut Visit, group, stat| {
        let (intervals, summary) = (resampled(visit, group), visit.summary(View::default()));
        let interval = intervals.get(&summary, &Options::default(), Key::Class(stat, 1)).unwrap();
        interval.high - interval.low
    };
    let mut once = open(csv_of(cases.iter().enumerate(), 0));
    let mut four_times = open(csv_of(cases.iter().enumerate().flat_map(|case| [case; 4]), 0));
    // Recall and ROC AUC have formulas, so this also sets the bootstrap against Wilson's interval and DeLong's.
    for stat in [Stat::Recall, Stat::RocAuc, Stat::AveragePrecision] {
        let honest = width(&mut once, None, stat);
        let [by_row, by_group] = [None, Some(0)].map(|group| width(&mut four_times, group, stat) / honest);
        assert!((0.42..0.58).contains(&by_row) && (0.85..1.15).contains(&by_group), "{stat:?}: {by_row}, {by_group}");
    }
}

#[test]
fn sample_weights_get_no_intervals() {
    let rows = "1,1,0.5\n1,0,1.5\n0,0,2.5\n0,1,0.25\n".repeat(5);
    let weighted = open(format!("y_true,y_pred,sample_weight\n{rows}")).json();
    assert_eq!(weighted["overall"]["intervals"], json!({}));
    let plain = open(format!("y_true,y_pred\n{}", "1,1\n1,0\n0,0\n0,1\n".repeat(5))).json();
    assert_eq!(plain["overall"]["intervals"]["accuracy"]["method"], "wilson");
    assert_eq!(plain["overall"]["intervals"]["mcc"]["method"], "count_bootstrap");
}

fn at_site(site: &str) -> Settings {
    Settings { filters: Some(vec![Filter { by: GroupBy::Column(1), value: site.into() }]), ..Settings::default() }
}

#[test]
fn a_slice_is_the_file_of_its_rows_alone() {
    let cases = cases();
    let mut visit = open(csv_of(cases.iter().enumerate(), 0));
    let Reply::Slices(table) = visit.ask(Request::Slices { column: 1 }) else { panic!("no slices") };
    assert_eq!(table.rows.iter().map(|row| &row.value).collect::<Vec<_>>(), ["north", "south", "west"]);
    let mut accuracies = Vec::new();
    for row in &table.rows {
        let mut alone = open(csv_of(cases.iter().enumerate().filter(|(_, case)| case.site == row.value), 0));
        let summary = alone.summary(View::default());
        assert_eq!(row.rows, 100.0);
        for (&key, (value, interval)) in table.keys.iter().zip(&row.metrics) {
            check(value.unwrap(), summary.report(&Options::default()).get(key).unwrap());
            assert!(
                interval.is_some_and(|interval| (interval.low..interval.high).contains(&value.unwrap())),
                "{key:?}"
            );
        }
        accuracies.push(summary.tally.right / 100.0);
        visit.ask(Request::Reinterpret { settings: at_site(&row.value), view: View::default() });
        let (filtered, alone) = (visit.json(), alone.json());
        assert_eq!(filtered["slice"], json!({"column": "site", "value": row.value}));
        assert!(["confusion_matrix", "per_class", "overall"].iter().all(|key| is_close(&filtered[key], &alone[key])));
    }
    let (average, deviation) = table.mean_and_deviation(0).unwrap();
    check(average, mean(&accuracies));
    check(deviation.powi(2), accuracies.iter().map(|accuracy| (accuracy - average).powi(2)).sum::<f64>() / 2.0);
    assert!(table.worst_first(0).is_sorted_by_key(|row| row.metrics[0].0.unwrap()));
}

/// The ids of all the selected rows, page by page, each checked against its line.
fn ids_behind(visit: &mut Visit, selection: Selection) -> Vec<usize> {
    let mut ids = Vec::new();
    loop {
        let Reply::Rows(page) = visit.ask(Request::Rows { selection, page: ids.len() / RowPage::ROWS }) else {
            panic!("no rows")
        };
        assert!(!page.rows.is_empty());
        for (place, _, cells) in page.rows {
            ids.push(cells[0].parse().unwrap());
            assert_eq!(ids.last(), Some(&(place.line as usize - 2)));
        }
        if ids.len() >= page.total {
            return ids;
        }
    }
}

#[test]
fn the_rows_behind_a_number_come_with_the_surest_first() {
    let cases = cases();
    let mut visit = open(csv_of(cases.iter().enumerate(), 0));
    let ids = |is_wanted: &dyn Fn(&Case) -> bool, order: f64| {
        let mut ids: Vec<usize> = (0..cases.len()).filter(|&id| is_wanted(&cases[id])).collect();
        ids.sort_by(|&a, &b| (order * cases[a].scores[0]).total_cmp(&(order * cases[b].scores[0])));
        ids
    };
    let false_alarms = ids(&|case| !case.is_ill && !case.is_right(0), -1.0);
    assert!(false_alarms.len() > RowPage::ROWS);
    assert_eq!(ids_behind(&mut visit, Selection::Cell(0, 1)), false_alarms);
    let misses = ids(&|case| case.is_ill && !case.is_right(0), 1.0);
    assert_eq!(ids_behind(&mut visit, Selection::Class(1, Outcome::Fn)), misses);
    assert_eq!(ids_behind(&mut visit, Selection::Mistakes).len(), false_alarms.len() + misses.len());

    let saved = visit.text(Export::RowsCsv(Selection::Cell(1, 0)));
    assert_eq!(saved.lines().next(), Some("line,id,site,y_true,y_pred,y_score"));
    assert_eq!(saved.lines().count(), misses.len() + 1);

    let mut view = View::default();
    view.thresholds.by_class.insert("1".into(), 0.7);
    visit.ask(Request::Reinterpret { settings: at_site("west"), view });
    let moved = ids(&|case| case.site == "west" && !case.is_ill && case.scores[0] >= 0.7, -1.0);
    assert_eq!(ids_behind(&mut visit, Selection::Cell(0, 1)), moved);
    assert_eq!(ids_behind(&mut visit, Selection::AtThreshold(Outcome::Fp)), moved);
}

#[track_caller]
fn check_comparison(reply: Reply, cases: &[&Case]) -> Comparison {
    let Reply::Comparison(comparison) = reply else { panic!("{reply:?}") };
    let only = |model: usize| cases.iter().filter(|case| case.is_right(model) && !case.is_right(1 - model)).count();
    let (versus, fixed, broken) = (comparison.versus[0], only(1) as f64, only(0) as f64);
    assert_eq!((versus.fixed, versus.broken, versus.mcnemar), (fixed, broken, Some(mcnemar(fixed, broken))));
    let sides: Vec<bool> = cases.iter().map(|case| case.is_ill).collect();
    let [before, after] = [0, 1]
        .map(|model| mean(&placements(&cases.iter().map(|case| case.scores[model]).collect::<Vec<_>>(), &sides)[0]));
    check(versus.delong.unwrap().difference, after - before);
    comparison
}

#[test]
fn a_second_file_is_compared_row_for_row_by_id() {
    let cases = cases();
    let mut visit = open(csv_of(cases.iter().enumerate(), 0));
    let reply = visit.ask_with(Request::Compare, vec![file("rival.csv", csv_of(cases.iter().enumerate().rev(), 1))]);
    let comparison = check_comparison(reply, &cases.iter().collect::<Vec<_>>());
    assert_eq!(comparison.models.iter().map(|model| &model.name).collect::<Vec<_>>(), ["data.csv", "rival.csv"]);
    let fixed: Vec<usize> = (0..cases.len()).filter(|&id| cases[id].is_right(1) && !cases[id].is_right(0)).collect();
    assert_eq!(ids_behind(&mut visit, Selection::Changed { rival: 0, fixed: true }), fixed);

    visit.ask(Request::Reinterpret { settings: at_site("south"), view: View::default() });
    check_comparison(
        visit.ask(Request::Compare),
        &cases.iter().filter(|case| case.site == "south").collect::<Vec<_>>(),
    );
}

#[test]
fn models_in_one_file_are_compared() {
    let cases = cases();
    let line = |case: &Case| {
        let [a, b] = case.scores.map(|score| format!("{},{score}", u8::from(score >= 0.5)));
        format!("{},{a},{b}\n", u8::from(case.is_ill))
    };
    let mut visit =
        open("y_true,pred_old,prob_old,pred_new,prob_new\n".to_owned() + &cases.iter().map(line).collect::<String>());
    check_comparison(visit.ask(Request::Compare), &cases.iter().collect::<Vec<_>>());
}

#[test]
fn a_rival_with_another_truth_is_refused_at_its_line() {
    let mut cases = cases();
    let mut visit = open(csv_of(cases.iter().enumerate(), 0));
    cases[40].is_ill ^= true;
    let reply = visit.ask_with(Request::Compare, vec![file("rival.csv", csv_of(cases.iter().enumerate(), 1))]);
    let Reply::Failed(fault) = reply else { panic!("it was compared") };
    assert!(matches!(fault.cause, Cause::TruthsDiffer { line: 42, .. }), "{fault:?}");
    assert_eq!(fault.file, "rival.csv");
}
