//! "How this file was read": the first rows with each column's role, and every guess, to be changed.

use super::bar::sheet_select;
use super::{choice_button, classes};
use crate::dataset::{Meaning, Spare};
use crate::limits;
use crate::read::Combine;
use crate::session::Description;
use crate::settings::Settings;
use crate::settings::{FormatChoices, Separator};
use crate::settings::{LabelTask, ScoreMeaning};
use crate::settings::{Role, Roles};
use crate::ui::state::{App, Target};
use crate::ui::widgets::{
    Page, TableRow, block, checkbox, choice, heading, live, name, nothing, number_field, only_if, section, select,
    stack, table, text, titles, toolbar, unseen,
};
use leptos::prelude::*;

const COLUMNS_A_PAGE: usize = 40;
/// The classes that are offered as the owner of a lone score.
const MOST_OWNERS: usize = 200;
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
    let (words, wanted, description) = (app.words(), RwSignal::new(0), Box::new(description.clone()));
    live(move || {
        let sample = Some(&description.preview).filter(|sample| !sample.rows.is_empty())?;
        let page = Page::new(wanted.get(), COLUMNS_A_PAGE, sample.names.len());
        let mut header = titles([words.line()]);
        header.extend(page.range().map(|column| (column_title(app, &description, column, target), None)));
        let rows = sample.rows.iter().zip(&sample.lines).map(|(cells, line)| {
            TableRow::new("", text("muted", &line.to_string()), cells[page.range()].iter().map(|cell| name(cell)))
        });
        Some(stack([table("preview", words.first_rows(), header, rows), page.pager(words, move |to| wanted.set(to))]))
    })
}

fn column_title(app: App, description: &Description, column: usize, target: Option<Target>) -> AnyView {
    let (words, title, role) = (app.words(), description.preview.title(column), description.reading.roles.of(column));
    let list = target.filter(|_| description.matrix_rows_are_truth.is_none()).map_or_else(nothing, |target| {
        let roles = description.reading.roles.clone();
        choice(
            unseen(&words.role_of(&title)),
            &Role::ALL,
            |role| words.role(role),
            role,
            move |role| {
                let mut roles = roles.clone();
                roles.assign(column, role);
                app.choose(target, |settings| settings.set_roles(roles));
            },
        )
    });
    block(if role == Role::Unused || target.is_none() { "stack" } else { "stack used" }, [name(&title), list])
}

/// The settings that decide which cells are read.
pub fn file_settings(app: App, target: Target, description: &Description) -> AnyView {
    let (words, format) = (app.words(), &description.format);
    let set = move |change: &dyn Fn(&mut FormatChoices)| {
        app.choose(target, |settings| {
            let mut format = settings.format.clone();
            change(&mut format);
            settings.set_format(format);
        })
    };
    let encoding = format.encoding.as_deref().map_or_else(nothing, |used| {
        let names = ENCODINGS.iter().copied().chain((!ENCODINGS.contains(&used)).then_some(used));
        let options = names.map(|name| (Some(name.to_owned()), name.to_owned()));
        select(words.encoding(), options, &format.encoding, move |name| set(&|format| format.encoding = name.clone()))
    });
    let separator = format.separator.map_or_else(nothing, |used| {
        let choose = move |separator| set(&|format| format.separator = Some(separator));
        choice(words.separator_label(), &Separator::ALL, |separator| words.separator(separator), used, choose)
    });
    let header_line = format.header_line.map_or_else(nothing, |line| {
        let sheet = format.sheet.clone();
        number_field(words.header_line(), Some(line.into()), (0.0, 200.0), move |line| {
            set(&|format| (format.header_line, format.sheet) = (line.map(|line| line as u32), sheet.clone()))
        })
    });
    let truth_file = match &description.combine {
        Some(Combine::Join { truth, .. }) => {
            select(words.truth_file(), description.files.iter().cloned().enumerate(), truth, move |file| {
                app.choose(target, |settings| (settings.files.truth, settings.roles) = (Some(file), None));
            })
        }
        _ => nothing(),
    };
    let sheet = only_if(target == Target::Attempt, || sheet_select(app, target, description));
    let reset = choice_button(app, target, "link", words.detect_again(), |all| *all = Settings::default());
    let settings = toolbar([sheet, encoding, separator, header_line, truth_file, reset]);
    stack([settings, preview(app, description, Some(target))])
}

fn meaning_settings(app: App, description: &Description, reading: &Meaning, classes: &[String]) -> AnyView {
    let (words, roles) = (app.words(), &description.reading.roles);
    let (is_rows, has_predictions) = (description.matrix_rows_are_truth.is_none(), !roles.prediction.is_empty());
    let task = only_if(is_rows, || {
        let tasks = &[LabelTask::OneLabel, LabelTask::Multilabel, LabelTask::Continuous];
        let set = move |task| app.reinterpret(|meaning| meaning.task = Some(task));
        choice(words.task(), tasks, |task| words.label_task(task), reading.task, set)
    });
    let score = reading.score.as_ref().map_or_else(nothing, |score| {
        let owners = classes.iter().take(MOST_OWNERS).cloned().map(ScoreMeaning::Class);
        let meanings = owners.chain(has_predictions.then_some(ScoreMeaning::Confidence));
        let options = meanings.map(|meaning| (meaning.clone(), words.score_meaning(&meaning)));
        select(words.score_is(), options, score, move |score| app.reinterpret(|meaning| meaning.score = Some(score)))
    });
    let label_count = only_if(reading.counts_labels, || {
        let (count, bounds) = (reading.classes.len() as f64, (0.0, limits::CLASSES as f64));
        number_field(words.number_of_labels(), Some(count), bounds, move |count| {
            app.reinterpret(|meaning| meaning.label_count = count.map(|count| count as usize))
        })
    });
    let merge = only_if(is_rows, || {
        checkbox(words.merge_spellings(), !description.settings.meaning.keep_apart, move |merges| {
            app.reinterpret(|meaning| meaning.keep_apart = !merges)
        })
    });
    let swap = only_if(has_predictions, || {
        let swapped = roles.swapped();
        choice_button(app, Target::Shown, "", words.swap(), move |all| all.set_roles(swapped.clone()))
    });
    let weight = description
        .reading
        .spare
        .iter()
        .find(|(_, why)| *why == Spare::Amount)
        .map(|(column, _)| *column)
        .filter(|_| roles.weight.is_none())
        .map_or_else(nothing, |column| {
            let label = words.use_as_weight(&description.preview.title(column));
            let weighted = Roles { weight: Some(column), ..roles.clone() };
            choice_button(app, Target::Shown, "", &label, move |all| all.roles = Some(weighted.clone()))
        });
    toolbar([task, score, label_count, merge, swap, weight])
}

pub fn panel(app: App) -> AnyView {
    let (words, page) = (app.words(), RwSignal::new(0));
    live(move || {
        let (shown, summary) = (app.is_panel_open.get().then(|| app.shown.get())??, app.summary.get_untracked()?);
        let (description, reading) = (&shown.description, shown.meaning.as_ref()?);
        let parts = [
            heading(words.columns()),
            file_settings(app, Target::Shown, description),
            meaning_settings(app, description, reading, &summary.classes),
            heading(words.classes()),
            classes::editor(app, description, reading, page),
        ];
        Some(section("card panel", words.reading_details(), parts))
    })
}
