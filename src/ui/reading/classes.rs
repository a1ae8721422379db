//! Renaming, merging and declaring classes, and matching scores to them.

use crate::dataset::Meaning;
use crate::session::Description;
use crate::settings::LabelTask;
use crate::ui::state::App;
use crate::ui::widgets::{
    Page, TableRow, block, checkbox, name, only_if, paragraph, select, stack, table, text_area, text_field, titles,
    unseen,
};
use leptos::prelude::*;

const CLASSES_A_PAGE: usize = 12;

/// One name a line, or a list as Python prints it.
pub fn listed_names(text: &str) -> Vec<String> {
    let text = text.trim();
    let names: Vec<&str> = if text.contains('\n') && !text.starts_with('[') {
        text.lines().collect()
    } else {
        text.trim_matches(['[', ']']).split([',', '，', '\t']).collect()
    };
    names.iter().map(|name| name.trim().trim_matches(['\'', '"']).to_owned()).filter(|name| !name.is_empty()).collect()
}

pub fn editor(app: App, description: &Description, reading: &Meaning, wanted_page: RwSignal<usize>) -> AnyView {
    let words = app.words();
    let page = Page::new(wanted_page.get(), CLASSES_A_PAGE, reading.classes.len());
    let mut header = vec![words.in_file(), words.shown_as(), words.unlabelled()];
    header.extend((!reading.score_classes.is_empty()).then(|| words.scores()));
    let rows = reading.classes[page.range()].iter().map(|class| class_row(app, description, reading, class));
    let list = [
        table("classes", words.classes(), titles(header), rows),
        page.pager(words, move |to| wanted_page.set(to)),
        paragraph("muted", words.same_name_merges()),
    ];
    let classes = reading.classes.clone();
    let name_all = move |text: String| app.reinterpret(|meaning| meaning.name_all(&classes, &listed_names(&text)));
    let declare = move |text: String| app.reinterpret(|meaning| meaning.declared = listed_names(&text));
    let more = [
        text_area(words.paste_names(), "", "cat\ndog\nfox", name_all),
        text_field(words.absent_classes(), &description.settings.meaning.declared.join(", "), "", declare),
    ];
    block("pair", [stack(list), stack(more)])
}

fn class_row(app: App, description: &Description, reading: &Meaning, class: &str) -> TableRow {
    let (words, renames) = (app.words(), &description.settings.meaning.renames);
    let renamed = renames.iter().find(|(old, _)| old == class).map(|(_, new)| new.as_str());
    let (typed, ticked) = (class.to_owned(), class.to_owned());
    let rename = move |new: String| {
        app.reinterpret(|meaning| meaning.rename(&typed, Some(new.trim()).filter(|new| !new.is_empty())))
    };
    let mark = move |is_marked: bool| app.reinterpret(|meaning| meaning.set_unlabelled(&ticked, is_marked));
    let mut cells = vec![
        text_field(unseen(&words.new_name_for(class)), renamed.unwrap_or_default(), class, rename),
        only_if(reading.task != LabelTask::Continuous, || {
            checkbox(
                unseen(&words.mark_unlabelled(class)),
                description.settings.meaning.unlabelled.iter().any(|each| each == class),
                mark,
            )
        }),
    ];
    if !reading.score_classes.is_empty() {
        cells.push(score_select(app, description, reading.score_classes.clone(), class.to_owned()));
    }
    TableRow::new("", name(class), cells)
}

/// Which of the scores is this class's. `owners` has the class of each.
fn score_select(
    app: App,
    Description { reading, preview, .. }: &Description,
    owners: Vec<String>,
    class: String,
) -> AnyView {
    let (words, own) = (app.words(), owners.iter().position(|owner| *owner == class));
    let title = |at: usize| match reading.roles.scores[..] {
        [column] => format!("{}[{at}]", preview.title(column)),
        ref columns => columns.get(at).map(|&column| preview.title(column)).unwrap_or_default(),
    };
    let none = own.is_none().then(|| (None, words.none().to_owned()));
    let options = none.into_iter().chain((0..owners.len()).map(|at| (Some(at), title(at))));
    select(unseen(&words.score_of(&class)), options, &own, move |chosen| {
        let mut owners = owners.clone();
        match (chosen, own) {
            (Some(chosen), Some(own)) => owners.swap(chosen, own),
            (Some(chosen), None) => owners[chosen] = class.clone(),
            (None, _) => {}
        }
        app.reinterpret(|meaning| meaning.score_classes = Some(owners));
    })
}
