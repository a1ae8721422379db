//! Lists and ticks.

use super::{ChangesEnded, label_class};
use crate::locale::Language;
use crate::ui::words::use_language;
use leptos::prelude::*;

/// The options of a list whose values never change.
pub fn named<T: Copy + Sync, N: Into<String>>(
    values: &'static [T],
    name: impl Fn(Language, T) -> N + Send + Sync,
) -> impl Fn(Language) -> Vec<(T, String)> + Send + Sync {
    move |language| values.iter().map(|&value| (value, name(language, value).into())).collect()
}

/// A list of values, each with its name.
#[component]
pub fn Select<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: Signal<String>,
    options: impl Fn(Language) -> Vec<(T, String)> + Send + Sync + 'static,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_change: impl Fn(T) + Send + Sync + 'static,
    #[prop(optional)] is_label_unseen: bool,
) -> impl IntoView {
    let language = use_language();
    let options = Memo::new(move |_| options(language.get()));
    let names = Signal::derive(move || options.read().iter().map(|(_, name)| name.clone()).collect());
    let chosen = Memo::new(move |_| {
        let value = value();
        options.read().iter().position(|(each, _)| *each == value)
    });
    let on_choose = Callback::new(move |at: usize| {
        if let Some((value, _)) = options.with(|options| options.get(at).cloned()) {
            on_change(value);
        }
    });
    view! { <SelectByPlace label names chosen on_choose is_label_unseen /> }
}

/// The element itself knows only the places of its options.
#[component]
fn SelectByPlace(
    label: Signal<String>,
    names: Signal<Vec<String>>,
    chosen: Memo<Option<usize>>,
    on_choose: Callback<usize>,
    is_label_unseen: bool,
) -> impl IntoView {
    let ChangesEnded(changes) = expect_context();
    let options = move || {
        changes.track();
        let chosen = chosen.get();
        let option = |(at, name)| view! { <option value=at prop:selected={Some(at) == chosen}>{name}</option> };
        names.get().into_iter().enumerate().map(option).collect_view()
    };
    let on_change = move |event| {
        if let Ok(at) = event_target_value(&event).parse() {
            on_choose.run(at);
        }
    };
    view! {
        <label class="field">
            <span class=label_class(is_label_unseen)>{label}</span>
            <select on:change=on_change>{options}</select>
        </label>
    }
    .into_any()
}

#[component]
pub fn Checkbox(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] is_checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    #[prop(optional)] is_label_unseen: bool,
) -> impl IntoView {
    let (ChangesEnded(changes), is_checked) = (expect_context(), Memo::new(move |_| is_checked.get()));
    let checked = move || {
        changes.track();
        is_checked.get()
    };
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=checked on:change=move |event| on_change.run(event_target_checked(&event)) />
            <span class=label_class(is_label_unseen)>{label}</span>
        </label>
    }
    .into_any()
}
