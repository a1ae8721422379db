//! The settings that decide which cells are read.

use super::{JoinEditor, Preview};
use crate::locale::{Language, Titles};
use crate::page::{Shared, WhichFiles};
use crate::read::Combine;
use crate::session::Description;
use crate::settings::{Answer, FormatChoices, NamePart, Pairing, Quotes, Roles, Separator, Settings};
use crate::ui::actions::{Actions, use_actions};
use crate::ui::part;
use crate::ui::widgets::{Button, Checkbox, NumberField, Select, named};
use crate::ui::words::say;
use leptos::prelude::*;

const LAST_HEADER_LINE: f64 = 200.0;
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

fn change_format(actions: Actions, files: WhichFiles, change: impl FnOnce(&mut FormatChoices)) {
    actions.choose(files, |settings| {
        let mut format = settings.format.clone();
        change(&mut format);
        settings.set_format(format);
    });
}

/// `None`, and then each of `values`.
fn or_unset<T: Copy>(values: &[T]) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.iter().copied().map(Some))
}

#[component]
pub fn FileSettings(description: Signal<Shared<Description>>, files: WhichFiles) -> impl IntoView {
    let (actions, format) = (use_actions(), part(description, |description| description.format.clone()));
    let set_header = move |line: Option<u32>| {
        change_format(actions, files, |chosen| (chosen.header_line, chosen.sheet) = (line, format.get().sheet));
    };
    let quotes = |language: Language| {
        let name = |quotes: Option<Quotes>| quotes.map_or(language.as_detected(), |quotes| language.quotes(quotes));
        or_unset(&Quotes::ALL).map(|quotes| (quotes, name(quotes).to_owned())).collect()
    };
    view! {
        <div class="toolbar">
            {(files == WhichFiles::Attempted).then(|| view! { <SheetSelect description files /> })}
            <Show when=move || format.read().encoding.is_some()>
                <EncodingSelect description files />
            </Show>
            <Show when=move || format.read().separator.is_some()>
                <Select label=say(Language::separator_label) options=named(&Separator::ALL, Language::separator)
                    value=move || format.read().separator.unwrap_or(Separator::None)
                    on_change=move |separator| change_format(actions, files, |chosen| chosen.separator = Some(separator)) />
                <Select label=say(Language::quotes_label) options=quotes
                    value=move || description.read().settings.format.quotes
                    on_change=move |quotes| change_format(actions, files, |chosen| chosen.quotes = quotes) />
            </Show>
            <Show when=move || format.read().header_line.is_some()>
                <NumberField label=say(Language::header_line) bounds=(0.0, LAST_HEADER_LINE)
                    value=part(format, |format| format.header_line.map(f64::from))
                    on_change=move |line: f64| set_header(Some(line as u32)) on_clear=move || set_header(None) />
            </Show>
            <Button class="link" label=say(Language::detect_again)
                on_click=move || actions.choose(files, |settings| *settings = Settings::default()) />
        </div>
        <JoinSettings description files />
        <Preview description files />
        <PartsOfCells description files />
    }
    .into_any()
}

#[component]
pub fn SheetSelect(description: Signal<Shared<Description>>, files: WhichFiles) -> impl IntoView {
    let actions = use_actions();
    let options = move |_| description.read().sheets.iter().map(|sheet| (sheet.clone(), sheet.clone())).collect();
    view! {
        <Show when=move || { description.read().sheets.len() > 1 }>
            <Select label=say(Language::sheet) options
                value=move || description.read().format.sheet.clone().unwrap_or_default()
                on_change=move |sheet| actions.answer(files, Answer::Sheet(sheet)) />
        </Show>
    }
}

#[component]
pub fn EncodingSelect(description: Signal<Shared<Description>>, files: WhichFiles) -> impl IntoView {
    let actions = use_actions();
    let used = part(description, |description| description.format.encoding.clone().unwrap_or_default());
    let options = move |_| {
        let other = Some(used.get()).filter(|used| !ENCODINGS.contains(&used.as_str()));
        ENCODINGS.map(String::from).into_iter().chain(other).map(|name| (name.clone(), name)).collect()
    };
    view! {
        <Select label=say(Language::encoding) options value=move || used.get()
            on_change=move |name| change_format(actions, files, |chosen| chosen.encoding = Some(name)) />
    }
}

#[component]
fn JoinSettings(description: Signal<Shared<Description>>, files: WhichFiles) -> impl IntoView {
    let actions = use_actions();
    let join = part(description, |description| match &description.combine {
        Some(Combine::Join { truth, pairing }) => Some((*truth, *pairing != Pairing::RowOrder)),
        _ => None,
    });
    let names = move |_| description.read().files.iter().cloned().enumerate().collect();
    let fates = |language: Language| {
        let name = |keeps: Option<bool>| match keeps {
            Some(keeps) => language.answer(&Answer::KeepUnpaired(keeps), &Titles::default()),
            None => language.as_detected().to_owned(),
        };
        or_unset(&[true, false]).map(|keeps| (keeps, name(keeps))).collect()
    };
    view! {
        <Show when=move || join.read().is_some()>
            <div class="toolbar">
                <Select label=say(Language::truth_file) options=names value=move || join.get().map_or(0, |(truth, _)| truth)
                    on_change=move |file| actions.answer(files, Answer::TruthFile(file)) />
                <JoinEditor description files />
                <Show when=move || join.get().is_some_and(|(_, is_by_id)| is_by_id)>
                    <Select label=say(Language::unpaired_rows) options=fates
                        value=move || description.read().settings.files.keeps_unpaired
                        on_change=move |keeps| actions.choose(files, |settings| settings.files.keeps_unpaired = keeps) />
                </Show>
            </div>
        </Show>
    }
}

/// For a truth that stands in a file's name, and a prediction that ends a text.
#[component]
fn PartsOfCells(description: Signal<Shared<Description>>, files: WhichFiles) -> impl IntoView {
    let (actions, roles) = (use_actions(), part(description, |description| description.reading.roles.clone()));
    let set = move |roles: Roles| actions.answer(files, Answer::Roles(roles));
    let parts =
        |language: Language| or_unset(&NamePart::ALL).map(|part| (part, language.name_part(part).to_owned())).collect();
    view! {
        <Show when=move || roles.read().truth.len() == 1>
            <div class="toolbar">
                <Select label=say(Language::truth_is) options=parts value=move || roles.read().truth_part
                    on_change=move |truth_part| set(Roles { truth_part, ..roles.get() }) />
                <Show when=move || roles.read().prediction.len() == 1>
                    <Checkbox label=say(Language::answer_ends_text) is_checked=move || roles.read().answer_ends_text
                        on_change=move |answer_ends_text| set(Roles { answer_ends_text, ..roles.get() }) />
                </Show>
            </div>
        </Show>
    }
}
