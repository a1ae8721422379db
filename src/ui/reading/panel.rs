//! "How this file was read": the first rows with each column's role, and every guess, to be changed.

use super::bar::sheet_select;
use super::classes;
use crate::dataset::{LabelTask, Meaning, Reading, ScoreMeaning};
use crate::detect::Role;
use crate::table::{Combine, FormatChoices, Separator};
use crate::ui::state::{App, Target};
use crate::ui::widgets::{
    block, button, checkbox, heading, live, name, nothing, number_field, only_if, pager, section, select, table, text,
    unseen,
};
use crate::worker::Description;
use leptos::prelude::*;

const COLUMNS_A_PAGE: usize = 40;
const ENCODINGS: [&str; 12] = [
    "UTF-8",
    "GBK",
    "gb18030",
    "Big5",
    "Shift_JIS",
    "EUC-KR",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1256",
    "UTF-16LE",
    "UTF-16BE",
];

/// The first rows. With a `target`, each column's role can be changed.
pub fn preview(app: App, description: &Description, target: Option<Target>) -> AnyView {
    let (words, page, description) = (app.words(), RwSignal::new(0), description.clone());
    live(move || {
        let (sample, is_editable) = (&description.preview, description.matrix_rows_are_truth.is_none());
        let columns = page.get() * COLUMNS_A_PAGE..sample.names.len().min((page.get() + 1) * COLUMNS_A_PAGE);
        let title = |column: usize| {
            let role = target.filter(|_| is_editable).map_or_else(nothing, |target| {
                let roles = description.roles.clone();
                select(
                    &unseen(&words.role_of(&sample.title(column))),
                    Role::ALL.map(|role| (role, words.role(role).to_owned())),
                    &roles.of(column),
                    move |role| {
                        let mut roles = roles.clone();
                        roles.assign(column, role);
                        app.choose(target, |choices| choices.set_roles(roles));
                    },
                )
            });
            (
                block(
                    if description.roles.of(column) == Role::Unused || target.is_none() {
                        "stack"
                    } else {
                        "stack used"
                    },
                    vec![name(&sample.title(column)), role],
                ),
                None,
            )
        };
        let row = |(cells, line): (&Vec<String>, &u32)| {
            [text("muted", line.to_string())]
                .into_iter()
                .chain(cells[columns.clone()].iter().map(|cell| name(cell)))
                .collect::<Vec<_>>()
                .into()
        };
        let header = [(name(words.line()), None)].into_iter().chain(columns.clone().map(title)).collect();
        let rows =
            table("preview", words.first_rows(), header, sample.rows.iter().zip(&sample.lines).map(row).collect());
        (!sample.rows.is_empty()).then(|| {
            block(
                "stack",
                vec![rows, pager(words, page.get(), COLUMNS_A_PAGE, sample.names.len(), move |to| page.set(to))],
            )
        })
    })
}

/// The settings that decide which cells are read.
pub fn file_settings(app: App, target: Target, description: &Description) -> AnyView {
    let (words, format, chosen) =
        (app.words(), &description.format, StoredValue::new(description.choices.format.clone()));
    let sheet = format.sheet.clone();
    let set = move |change: &dyn Fn(&mut FormatChoices)| {
        let mut format = chosen.get_value();
        change(&mut format);
        app.choose(target, |choices| choices.set_format(format));
    };
    let encodings = ENCODINGS
        .into_iter()
        .chain(format.encoding.as_deref().filter(|name| !ENCODINGS.contains(name)))
        .map(|name| (Some(name.to_owned()), name.to_owned()));
    let separators = Separator::ALL.map(|separator| (Some(separator), words.separator(separator).to_owned()));
    let header_line = move |line: Option<f64>| {
        set(&|format| (format.header_line, format.sheet) = (line.map(|line| line as u32), sheet.clone()))
    };
    let truth_file = match &description.combine {
        Some(Combine::Join { truth, .. }) => {
            select(words.truth_file(), description.files.iter().cloned().enumerate(), truth, move |file| {
                app.choose(target, |choices| (choices.files.truth, choices.roles) = (Some(file), None));
            })
        }
        _ => nothing(),
    };
    let settings = vec![
        only_if(target == Target::Attempt, || sheet_select(app, target, description)),
        only_if(format.encoding.is_some(), || {
            select(words.encoding(), encodings, &format.encoding, move |name| {
                set(&|format| format.encoding.clone_from(&name))
            })
        }),
        only_if(format.separator.is_some(), || {
            select(words.separator_label(), separators, &format.separator, move |separator| {
                set(&|format| format.separator = separator)
            })
        }),
        format.header_line.map_or_else(nothing, |line| {
            number_field(words.header_line(), Some(line.into()), (0.0, 200.0), header_line)
        }),
        truth_file,
        button("link", words.detect_again(), move || app.choose(target, |choices| *choices = Default::default())),
    ];
    block("stack", vec![block("toolbar", settings), preview(app, description, Some(target))])
}

fn meaning_settings(app: App, description: &Description, reading: &Reading, classes: &[String]) -> AnyView {
    let (words, roles) = (app.words(), description.roles.clone());
    let set = move |change: &dyn Fn(&mut Meaning)| app.choose(Target::Shown, |choices| change(&mut choices.meaning));
    let is_rows = description.matrix_rows_are_truth.is_none();
    let tasks = [LabelTask::OneLabel, LabelTask::Multilabel, LabelTask::Continuous]
        .map(|task| (task, words.label_task(task).to_owned()));
    let meanings = classes
        .iter()
        .take(200)
        .cloned()
        .map(ScoreMeaning::Class)
        .chain((!roles.prediction.is_empty()).then_some(ScoreMeaning::Confidence));
    let meanings = meanings.map(|meaning| (Some(meaning.clone()), words.score_meaning(&meaning)));
    let weight = description.extras.possible_weight.filter(|_| roles.weight.is_none()).map_or_else(nothing, |column| {
        let roles = crate::detect::Roles { weight: Some(column), ..roles.clone() };
        button("", &words.use_as_weight(&description.preview.title(column)), move || {
            app.choose(Target::Shown, |choices| choices.roles = Some(roles.clone()))
        })
    });
    let settings = vec![
        only_if(is_rows, || {
            select(words.task(), tasks, &reading.task, move |task| set(&|meaning| meaning.task = Some(task)))
        }),
        only_if(reading.score.is_some(), || {
            select(words.score_is(), meanings, &reading.score, move |score| {
                set(&|meaning| meaning.score.clone_from(&score))
            })
        }),
        only_if(reading.counts_labels, || {
            number_field(
                words.number_of_labels(),
                Some(reading.classes.len() as f64),
                (0.0, crate::limits::CLASSES as f64),
                move |count| set(&|meaning| meaning.label_count = count.map(|count| count as usize)),
            )
        }),
        only_if(is_rows, || {
            checkbox(words.merge_spellings(), !description.choices.meaning.keep_apart, move |merges| {
                set(&|meaning| meaning.keep_apart = !merges)
            })
        }),
        only_if(!roles.prediction.is_empty(), || {
            button("", words.swap(), move || app.choose(Target::Shown, |choices| choices.set_roles(roles.swapped())))
        }),
        weight,
    ];
    block("toolbar", settings)
}

pub fn panel(app: App) -> AnyView {
    let (words, page) = (app.words(), RwSignal::new(0));
    live(move || {
        let (shown, summary) = (app.is_panel_open.get().then(|| app.shown.get())??, app.summary.get_untracked()?);
        let (description, reading) = (&shown.description, shown.reading.as_ref()?);
        let parts = vec![
            heading(words.columns()),
            file_settings(app, Target::Shown, description),
            meaning_settings(app, description, reading, &summary.classes),
            heading(words.classes()),
            classes::editor(app, description, reading, page),
        ];
        Some(section("card panel", words.reading_details(), parts))
    })
}
