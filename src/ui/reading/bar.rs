//! The line above the results: which columns were used, and what they hold.

use super::{choice_button, cutoff_editor, panel};
use crate::session::Description;
use crate::settings::FormatChoices;
use crate::settings::{Role, Roles};
use crate::ui::callback::Handler;
use crate::ui::state::{App, Target};
use crate::ui::widgets::{choice, group, live, nothing, only_if, section, select, spring, text, toggle};
use leptos::prelude::*;
use std::rc::Rc;

/// In a wide file, the lists leave out the scores' own columns and stop here. The panel has them all.
const MOST_LISTED: usize = 300;

/// A list each for the truth, the prediction and the scores.
pub fn role_selects(
    app: App,
    description: &Description,
    roles: &Roles,
    on_change: impl Fn(Roles) + 'static,
) -> AnyView {
    let (words, on_change): (_, Handler<Roles>) = (app.words(), Rc::new(on_change));
    let list = |label, role| role_select(app, label, role, description, roles, on_change.clone());
    group([
        list(words.truth(), Role::Truth),
        list(words.prediction(), Role::Prediction),
        list(words.scores(), Role::Score),
    ])
}

fn role_select(
    app: App,
    label: &str,
    role: Role,
    Description { preview, reading, .. }: &Description,
    roles: &Roles,
    on_change: Handler<Roles>,
) -> AnyView {
    let (current, sets) = match role {
        Role::Truth => (&roles.truth, &[][..]),
        Role::Prediction => (&roles.prediction, &[][..]),
        _ => (&roles.scores, &reading.score_sets[..]),
    };
    let is_listed = |column: &usize| roles.scores.len() < 20 || roles.scores.binary_search(column).is_err();
    let mut options = if role == Role::Truth { Vec::new() } else { vec![Vec::new()] };
    options.extend(sets.iter().filter(|set| set.len() > 1).cloned());
    options.extend((0..preview.names.len()).filter(is_listed).take(MOST_LISTED).map(|column| vec![column]));
    if !options.contains(current) {
        options.insert(0, current.clone());
    }
    let named = |columns: Vec<usize>| {
        let name = match columns[..] {
            [] => app.words().none().to_owned(),
            [column] => preview.title(column),
            [first, ..] => format!("{} … ({})", preview.title(first), columns.len()),
        };
        (columns, name)
    };
    let (roles, models) = (roles.clone(), reading.models.clone());
    let on_choose = move |columns: Vec<usize>| on_change.run(roles.replaced(role, &columns, &models));
    select(label, options.into_iter().map(named), current, on_choose)
}

pub fn sheet_select(app: App, target: Target, description: &Description) -> AnyView {
    only_if(description.sheets.len() > 1, || {
        let sheets = description.sheets.iter().map(|sheet| (Some(sheet.clone()), sheet.clone()));
        select(app.words().sheet(), sheets, &description.format.sheet, move |sheet| {
            app.choose(target, |settings| settings.set_format(FormatChoices { sheet, ..FormatChoices::default() }))
        })
    })
}

pub fn bar(app: App) -> AnyView {
    let words = app.words();
    let opener = live(move || {
        let is_open = app.is_panel_open.get();
        app.has_rows().then(|| toggle(words.how_read(), is_open, move || app.is_panel_open.set(!is_open)))
    });
    let line = [live(move || columns(app)), live(move || facts(app)), spring(), opener];
    group([section("toolbar reading", words.how_read(), line), panel::panel(app), live(move || cutoffs(app))])
}

fn columns(app: App) -> Option<AnyView> {
    let (words, shown) = (app.words(), app.shown.get().filter(|shown| shown.meaning.is_some())?);
    let description = &shown.description;
    let lists = match description.matrix_rows_are_truth {
        Some(is_truth) => {
            let name = |is_truth| if is_truth { words.rows_true() } else { words.rows_predicted() };
            choice(words.matrix_rows(), &[true, false], name, is_truth, move |is_truth| {
                app.choose(Target::Shown, |settings| settings.matrix.rows_are_truth = Some(is_truth))
            })
        }
        None => role_selects(app, description, &description.reading.roles, move |roles| {
            app.choose(Target::Shown, |settings| settings.set_roles(roles))
        }),
    };
    Some(group([sheet_select(app, Target::Shown, description), lists]))
}

fn facts(app: App) -> Option<AnyView> {
    let (words, shown, summary) = (app.words(), app.shown.get()?, app.summary.get_untracked()?);
    let positive = summary.positive.filter(|_| shown.meaning.is_some()).map_or_else(nothing, |class| {
        let classes = summary.classes.iter().map(|name| (name.clone(), name.clone()));
        select(words.positive_class(), classes, &summary.classes[class], move |name| {
            app.reinterpret(|meaning| meaning.positive = Some(name))
        })
    });
    let slice = summary.slice.as_ref().map_or_else(nothing, |(column, value)| {
        let label = format!("{column} = {}", words.slice_name(value));
        match shown.meaning {
            Some(_) => choice_button(app, Target::Shown, "chip", &words.only_slice(&label), |all| {
                all.filters = Some(Vec::new())
            }),
            None => text("chip", &label),
        }
    });
    let description = &shown.description;
    let (roles, combine) = (&description.reading.roles, description.combine.as_ref());
    let facts = words.facts(&summary, roles, combine, &description.titles(), shown.meaning.as_ref());
    Some(group([positive, slice, text("muted", &facts)]))
}

fn cutoffs(app: App) -> Option<AnyView> {
    let shown = app.shown.get()?;
    let (histogram, cutoffs) =
        (shown.meaning.as_ref()?.histogram.as_ref()?, &shown.description.settings.meaning.cutoffs);
    let set = move |cutoffs| app.reinterpret(|meaning| meaning.cutoffs = cutoffs);
    Some(section("card", app.words().cutoffs(), [cutoff_editor(app, histogram, cutoffs.clone(), true, set)]))
}
