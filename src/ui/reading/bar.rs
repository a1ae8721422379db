use super::{cutoff_editor, panel};
use crate::detect::{Role, Roles};
use crate::table::FormatChoices;
use crate::ui::state::{App, Target};
use crate::ui::widgets::{block, button, live, nothing, only_if, section, select, text, toggle};
use crate::worker::Description;
use leptos::prelude::*;

/// In a wide file, the lists leave out the scores' own columns and stop here. The panel has them all.
const MOST_LISTED: usize = 300;

/// A list each for the truth, the prediction and the scores.
pub fn role_selects(
    app: App,
    description: &Description,
    roles: &Roles,
    on_change: impl Fn(Roles) + Copy + 'static,
) -> Vec<AnyView> {
    let (words, preview) = (app.words(), &description.preview);
    let label = |columns: &[usize]| match columns {
        [] => words.none().to_owned(),
        &[column] => preview.title(column),
        _ => format!("{} … ({})", preview.title(columns[0]), columns.len()),
    };
    let singles = || {
        (0..preview.names.len())
            .filter(|column| roles.scores.len() < 20 || roles.scores.binary_search(column).is_err())
            .take(MOST_LISTED)
            .map(|column| vec![column])
    };
    let list = |name: &str, role: Role, current: &Vec<usize>, sets: &[Vec<usize>]| {
        let mut options: Vec<Vec<usize>> = (role != Role::Truth)
            .then(Vec::new)
            .into_iter()
            .chain(sets.iter().filter(|set| set.len() > 1).cloned())
            .chain(singles())
            .collect();
        if !options.contains(current) {
            options.insert(0, current.clone());
        }
        let (roles, models) = (roles.clone(), description.extras.models.clone());
        select(name, options.into_iter().map(|columns| (columns.clone(), label(&columns))), current, move |columns| {
            on_change(roles.replaced(role, &columns, &models))
        })
    };
    vec![
        list(words.truth(), Role::Truth, &roles.truth, &[]),
        list(words.prediction(), Role::Prediction, &roles.prediction, &[]),
        list(words.scores(), Role::Score, &roles.scores, &description.extras.score_sets),
    ]
}

pub fn sheet_select(app: App, target: Target, description: &Description) -> AnyView {
    only_if(description.sheets.len() > 1, || {
        let sheets = description.sheets.iter().map(|sheet| (Some(sheet.clone()), sheet.clone()));
        select(app.words().sheet(), sheets, &description.format.sheet, move |sheet| {
            app.choose(target, |choices| choices.set_format(FormatChoices { sheet, ..FormatChoices::default() }))
        })
    })
}

pub fn bar(app: App) -> AnyView {
    let words = app.words();
    let choose = move |change: &dyn Fn(&mut crate::worker::Choices)| app.choose(Target::Shown, change);
    let columns = live(move || {
        let shown = app.shown.get().filter(|shown| shown.reading.is_some())?;
        let description = &shown.description;
        let selects = match description.matrix_rows_are_truth {
            Some(is_truth) => {
                let options = [(true, words.rows_true().to_owned()), (false, words.rows_predicted().to_owned())];
                vec![select(words.matrix_rows(), options, &is_truth, move |is_truth| {
                    choose(&|choices| choices.matrix.rows_are_truth = Some(is_truth))
                })]
            }
            None => role_selects(app, description, &description.roles, move |roles| {
                choose(&|choices| choices.set_roles(roles.clone()))
            }),
        };
        Some(block("contents", [sheet_select(app, Target::Shown, description)].into_iter().chain(selects).collect()))
    });
    let facts = live(move || {
        let (shown, summary) = (app.shown.get()?, app.summary.get_untracked()?);
        let positive = summary.positive.filter(|_| shown.reading.is_some()).map_or_else(nothing, |class| {
            let classes = summary.classes.iter().map(|name| (name.clone(), name.clone()));
            select(words.positive_class(), classes, &summary.classes[class], move |name| {
                choose(&|choices| choices.meaning.positive = Some(name.clone()))
            })
        });
        let slice = summary.slice.as_ref().map_or_else(nothing, |(column, value)| {
            let label = format!("{column} = {}", words.slice_name(value));
            if shown.reading.is_some() {
                button("chip", &words.only_slice(&label), move || choose(&|choices| choices.slice = None))
            } else {
                text("chip", label)
            }
        });
        Some(block(
            "contents",
            vec![positive, slice, text("muted", words.facts(&summary, &shown.description, shown.reading.as_ref()))],
        ))
    });
    let opener = live(move || {
        app.has_rows().then(|| {
            toggle(words.how_read(), app.is_panel_open.get(), move || {
                app.is_panel_open.update(|is_open| *is_open = !*is_open)
            })
        })
    });
    let cutoffs = live(move || {
        let shown = app.shown.get()?;
        let editor = cutoff_editor(
            app,
            shown.reading.as_ref()?.histogram.as_ref()?,
            shown.description.choices.meaning.cutoffs.clone(),
            true,
            move |cutoffs| {
                choose(&|choices| choices.meaning.cutoffs.clone_from(&cutoffs));
            },
        );
        Some(section("card", words.cutoffs(), vec![editor]))
    });
    block(
        "contents",
        vec![
            section("toolbar reading", words.how_read(), vec![columns, facts, text("spring", ""), opener]),
            panel::panel(app),
            cutoffs,
        ],
    )
}
