//! Fields that are typed in.

use super::{ChangesEnded, label_class};
use crate::number;
use crate::ui::words::use_language;
use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

/// Whether a field holds text that has not been handed on yet.
#[derive(Clone, Copy)]
struct Unsent(StoredValue<bool>);

impl Unsent {
    /// Has `show` put `value` in the field, but never over what the user is typing unless the value itself changes.
    fn following(value: Signal<String>, show: impl Fn(&str) + 'static) -> Self {
        let (ChangesEnded(changes), is_unsent) = (expect_context(), StoredValue::new(false));
        let value = Memo::new(move |_| value.get());
        Effect::new(move |last: Option<String>| {
            changes.track();
            let value = value.get();
            if last.as_ref() != Some(&value) || !is_unsent.get_value() {
                is_unsent.set_value(false);
                show(&value);
            }
            value
        });
        Self(is_unsent)
    }

    fn set(self, is_unsent: bool) {
        self.0.set_value(is_unsent);
    }

    /// Chromium reports a change as it removes a field, and by then the text is meant for a study that has gone.
    fn is_gone(self) -> bool {
        self.0.is_disposed()
    }
}

/// Reports its text when the user has finished with it.
#[component]
pub fn TextField(
    label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
    #[prop(optional, into)] hint: Signal<String>,
    #[prop(optional)] is_label_unseen: bool,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let unsent = Unsent::following(value, move |text| input.get().iter().for_each(|input| input.set_value(text)));
    let send = move |event: Event| {
        if !unsent.is_gone() {
            unsent.set(false);
            on_change.run(event_target_value(&event));
        }
    };
    view! {
        <label class="field">
            <span class=label_class(is_label_unseen)>{label}</span>
            <input type="text" node_ref=input placeholder=hint autocomplete="off" spellcheck="false"
                on:input=move |_| unsent.set(true) on:change=send />
        </label>
    }
    .into_any()
}

/// Reports its text when the user has finished with it.
#[component]
pub fn TextArea(
    label: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
    #[prop(optional, into)] value: Signal<String>,
    #[prop(optional)] hint: &'static str,
) -> impl IntoView {
    let area = NodeRef::<html::Textarea>::new();
    let unsent = Unsent::following(value, move |text| area.get().iter().for_each(|area| area.set_value(text)));
    let send = move |event: Event| {
        if !unsent.is_gone() {
            unsent.set(false);
            on_change.run(event_target_value(&event));
        }
    };
    view! {
        <label class="field stacked">
            <span>{label}</span>
            <textarea rows="5" node_ref=area placeholder=hint spellcheck="false"
                on:input=move |_| unsent.set(true) on:change=send></textarea>
        </label>
    }
    .into_any()
}

#[component]
pub fn SearchField(label: Signal<String>, #[prop(into)] on_input: Callback<String>) -> impl IntoView {
    view! {
        <input type="text" class="search" aria-label=label placeholder=label autocomplete="off" spellcheck="false"
            on:input=move |event| on_input.run(event_target_value(&event)) />
    }
    .into_any()
}

/// Reports a number within its bounds. Anything else is refused in place, and stops a form from being sent.
#[component]
pub fn NumberField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<Option<f64>>,
    #[prop(into)] on_change: Callback<f64>,
    /// Without it, a field that is left blank shows its value again.
    #[prop(optional, into)]
    on_clear: Option<Callback<()>>,
    #[prop(optional)] bounds: Option<(f64, f64)>,
    #[prop(optional)] is_count: bool,
    #[prop(optional)] is_label_unseen: bool,
) -> impl IntoView {
    let (language, input) = (use_language(), NodeRef::<html::Input>::new());
    let text = Signal::derive(move || value.get().map(number::exact).unwrap_or_default());
    let unsent = Unsent::following(text, move |text| {
        if let Some(input) = input.get() {
            input.set_value(text);
            input.set_custom_validity("");
        }
    });
    let read = move |typed: &str| {
        let number = if is_count { number::typed_count(typed) } else { number::typed(typed) };
        number.filter(|number| bounds.is_none_or(|(low, high)| (low..=high).contains(number)))
    };
    // At each keystroke, since a field that is typed back to what it held reports no change.
    let check = move |event: Event| {
        let (input, words) = (event_target::<HtmlInputElement>(&event), language.get());
        unsent.set(true);
        input.set_custom_validity(&match bounds {
            _ if input.value().trim().is_empty() || read(&input.value()).is_some() => String::new(),
            _ if is_count => words.type_a_count().to_owned(),
            Some((low, high)) => words.type_a_number_within(low, high),
            None => words.type_a_number().to_owned(),
        });
    };
    let send = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if unsent.is_gone() || !input.report_validity() {
            return;
        }
        unsent.set(false);
        match (read(&input.value()), on_clear) {
            (Some(number), _) => on_change.run(number),
            (None, Some(on_clear)) => on_clear.run(()),
            (None, None) => input.set_value(&text.get()),
        }
    };
    view! {
        <label class="field">
            <span class=label_class(is_label_unseen)>{label}</span>
            <input type="text" class="number" node_ref=input autocomplete="off" spellcheck="false"
                on:input=check on:change=send />
        </label>
    }
    .into_any()
}
