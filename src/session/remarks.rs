//! The notices on a result. Each derives from what the reading set aside or assumed, and comes with ways to undo that.

use super::rows::Analysed;
use super::store::Store;
use super::{Description, Remark};
use crate::analysis::Summary;
use crate::dataset::{Meaning, Origin};
use crate::metrics::{Options, Stat};
use crate::problem::{Finding, Notice};
use crate::read::Combine;
use crate::settings::{Answer, Pairing, Role, ScoreMeaning};

const MOST_REMEDIES: usize = 3;

pub fn remarks(store: &Store, rows: &Analysed, summary: &Summary, options: &Options) -> Vec<Remark> {
    let (columns, of_files) = (&store.opened.columns, &store.opened.scanned.notices);
    let unpaired = store.opened.unpaired(rows.filtered.rows.as_deref());
    let remark = |notice: Notice, index| Remark {
        remedies: remedies(&notice.finding, &rows.description, &rows.meaning),
        notice,
        rows: index,
    };
    // Rows that another file lacks are told of once, whatever the task.
    let is_told = |notice: &Notice| {
        let is_blank = matches!(
            notice.finding,
            Finding::NoPrediction { .. } | Finding::NoScore | Finding::NoScoreToPredictFrom { .. }
        );
        is_blank && unpaired.iter().any(|each| each.rows == notice.rows)
    };
    let on_rows = rows.notes.iter().enumerate().filter_map(|(index, note)| {
        let notice = note.notice(columns, |row| rows.shows(row)).filter(|notice| !is_told(notice))?;
        Some(remark(notice, (note.rows.is_some() && columns.origin == Origin::Rows).then_some(index)))
    });
    let on_whole = rows
        .description
        .reading
        .findings()
        .into_iter()
        .chain(on_result(summary, options, &rows.description))
        .map(Notice::from);
    let others = unpaired.iter().chain(of_files).cloned().chain(on_whole).map(|notice| remark(notice, None));
    rows.filtered.remarks.iter().cloned().chain(on_rows).chain(others).collect()
}

fn on_result(summary: &Summary, options: &Options, description: &Description) -> impl Iterator<Item = Finding> {
    let (report, tally) = (summary.report(options), &summary.tally);
    let auc = summary.positive.and_then(|class| report.class(Stat::RocAuc, class).ok());
    let has_no_hit = tally.counts.iter().all(|counts| counts.tp == 0.0) && tally.right == 0.0;
    let by_chance: f64 =
        tally.counts.iter().map(|counts| counts.support() * (counts.tp + counts.fp) / tally.total).sum();
    let is_by_order = matches!(description.combine, Some(Combine::Join { pairing: Pairing::RowOrder, .. }));
    let is_at_chance = tally.total >= 50.0 && (tally.right - by_chance).abs() < 0.1 * (tally.total - by_chance);
    let findings = [
        (auc.is_some_and(|auc| auc < 0.5), Finding::WorseThanChance),
        (has_no_hit, Finding::NoRowRight),
        (is_by_order && is_at_chance, Finding::AtChanceByRowOrder),
    ];
    findings.into_iter().filter_map(|(holds, finding)| holds.then_some(finding))
}

fn remedies(finding: &Finding, description: &Description, meaning: &Meaning) -> Vec<Answer> {
    let (reading, roles) = (&description.reading, &description.reading.roles);
    let mut remedies = match finding {
        Finding::NoTruth { words } | Finding::NoPrediction { words } => {
            words.iter().cloned().map(Answer::IsClass).collect()
        }
        Finding::OtherSheets { others, .. } => others.iter().cloned().map(Answer::Sheet).collect(),
        Finding::Unpaired { is_kept, .. } => vec![Answer::KeepUnpaired(!is_kept)],
        Finding::Merged { .. } => vec![Answer::KeepApart],
        Finding::NearMiss { spelling, class } => {
            vec![Answer::Merge { spelling: spelling.clone(), class: class.clone() }]
        }
        Finding::Paired { .. } => vec![Answer::Pairs(Vec::new())],
        Finding::RolesAssumed { .. } => vec![Answer::Roles(roles.swapped())],
        Finding::OtherModels { .. } => reading.models.iter().cloned().map(Answer::Model).collect(),
        Finding::UnusedLabels { columns } if roles.truth.len() == 1 => {
            [Role::Truth, Role::Prediction].map(|role| Answer::Use(role, vec![columns[0]], roles.clone())).into()
        }
        Finding::UnusedScores { columns } => {
            let sets = reading.score_sets.iter().filter(|set| columns.contains(&set[0]));
            sets.map(|set| Answer::Use(Role::Score, set.clone(), roles.clone())).collect()
        }
        &Finding::UnusedAmount { column } => {
            [Role::Weight, Role::Count].map(|role| Answer::Use(role, vec![column], roles.clone())).into()
        }
        Finding::RowsAreTruth => vec![Answer::RowsAreTruth(false)],
        Finding::WorseThanChance => match (&meaning.score, &meaning.keys[..], &description.settings.meaning.positive) {
            (Some(ScoreMeaning::Class(owner)), [first, second], positive) => {
                let other = if owner == first { second } else { first };
                vec![if positive.as_ref() == Some(other) {
                    Answer::Score(ScoreMeaning::Class(other.clone()))
                } else {
                    Answer::LowerIsPositive { positive: owner.clone(), negative: other.clone() }
                }]
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };
    remedies.truncate(MOST_REMEDIES);
    remedies
}
