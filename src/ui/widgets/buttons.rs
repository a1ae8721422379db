//! Buttons.

use crate::locale::Language;
use crate::ui::browser;
use crate::ui::words::use_language;
use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_click: Callback<()>,
    /// "primary", "link" or "item" (which closes its menu), among others.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    view! { <button type="button" class=class data-testid=test_id on:click=move |_| on_click.run(())>{label}</button> }
        .into_any()
}

/// A button whose face is only a sign.
#[component]
pub fn SignButton(sign: &'static str, meaning: Signal<String>, #[prop(into)] on_click: Callback<()>) -> impl IntoView {
    view! {
        <button type="button" class="sign" aria-label=meaning title=meaning on:click=move |_| on_click.run(())>
            {sign}
        </button>
    }
    .into_any()
}

/// A row of buttons, one of which is pressed.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    options: impl Fn(Language) -> Vec<(T, &'static str)> + Send + Sync + 'static,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_change: impl Fn(T) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let language = use_language();
    let (options, value) = (Memo::new(move |_| options(language.get())), Memo::new(move |_| value()));
    let segment = move |(each, label): (T, &'static str)| {
        let is_pressed = (each == value.get()).to_string();
        view! { <button type="button" aria-pressed=is_pressed on:click=move |_| on_change(each)>{label}</button> }
    };
    view! { <div class="segments">{move || options.get().into_iter().map(segment).collect_view()}</div> }.into_any()
}

#[component]
pub fn FileButton(
    label: Signal<String>,
    test_id: &'static str,
    #[prop(into)] on_files: Callback<Vec<File>>,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let on_change = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        on_files.run(browser::files(input.files()));
        // So that picking the same file again is a change.
        input.set_value("");
    };
    view! {
        <label class=class>
            {label}
            <input type="file" multiple class="unseen" data-testid=test_id on:change=on_change />
        </label>
    }
    .into_any()
}
