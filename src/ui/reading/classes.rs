//! Renaming, merging and declaring classes, and matching scores to them.

use crate::dataset::{LabelTask, Meaning, Reading};
use crate::ui::state::{App, Target};
use crate::ui::widgets::{
    TableRow, block, checkbox, name, only_if, pager, paragraph, select, table, text_area, text_field, titles, unseen,
};
use crate::worker::Description;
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

pub fn editor(app: App, description: &Description, reading: &Reading, page_signal: RwSignal<usize>) -> AnyView {
    let (words, meaning) = (app.words(), &description.choices.meaning);
    let set = move |change: &dyn Fn(&mut Meaning)| app.choose(Target::Shown, |choices| change(&mut choices.meaning));
    let page = page_signal.get().min(reading.classes.len().saturating_sub(1) / CLASSES_A_PAGE);
    let has_scores = !reading.score_classes.is_empty();
    let score_title = |at: usize| match description.roles.scores[..] {
        [column] => format!("{}[{at}]", description.preview.title(column)),
        ref columns => columns.get(at).map(|&column| description.preview.title(column)).unwrap_or_default(),
    };
    let row = |class: &String| {
        let renamed = meaning.renames.iter().find(|(old, _)| old == class).map(|(_, new)| new.as_str());
        let (typed, ticked, matched, owners) =
            (class.clone(), class.clone(), class.clone(), reading.score_classes.clone());
        let own_score = owners.iter().position(|owner| owner == class);
        let scores = own_score
            .is_none()
            .then(|| (None, words.none().to_owned()))
            .into_iter()
            .chain((0..owners.len()).map(|at| (Some(at), score_title(at))));
        let match_score = move |chosen: Option<usize>| {
            let mut owners = owners.clone();
            match chosen.zip(own_score) {
                Some((chosen, own)) => owners.swap(chosen, own),
                None => chosen.into_iter().for_each(|chosen| owners[chosen].clone_from(&matched)),
            }
            set(&|meaning| meaning.score_classes = Some(owners.clone()));
        };
        let mut cells = vec![
            name(class),
            text_field(&unseen(&words.new_name_for(class)), renamed.unwrap_or_default(), class, move |new| {
                set(&|meaning| meaning.rename(&typed, Some(new.trim()).filter(|new| !new.is_empty())))
            }),
            only_if(reading.task != LabelTask::Continuous, || {
                checkbox(&unseen(&words.mark_unlabelled(class)), renamed == Some(""), move |is_unlabelled| {
                    set(&|meaning| meaning.rename(&ticked, is_unlabelled.then_some("")))
                })
            }),
        ];
        cells.extend(has_scores.then(|| select(&unseen(&words.score_of(class)), scores, &own_score, match_score)));
        TableRow::from(cells)
    };
    let header = titles(
        [words.in_file(), words.shown_as(), words.unlabelled()].into_iter().chain(has_scores.then(|| words.scores())),
    );
    let rows = reading.classes.iter().skip(page * CLASSES_A_PAGE).take(CLASSES_A_PAGE).map(row).collect();
    let classes = reading.classes.clone();
    let name_all = move |text: String| set(&|meaning| meaning.name_all(&classes, &listed_names(&text)));
    let list = vec![
        table("classes", words.classes(), header, rows),
        pager(words, page, CLASSES_A_PAGE, reading.classes.len(), move |to| page_signal.set(to)),
        paragraph("muted", words.same_name_merges()),
    ];
    let more = vec![
        text_area(words.paste_names(), "", "cat\ndog\nfox", name_all),
        text_field(words.absent_classes(), &meaning.declared.join(", "), "", move |text| {
            set(&|meaning| meaning.declared = listed_names(&text))
        }),
    ];
    block("pair", vec![block("stack", list), block("stack", more)])
}
