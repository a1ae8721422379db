//! Labelled inputs.

use super::{Handler, block};
use crate::number;
use crate::ui::browser;
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::{File, HtmlInputElement};

fn labelled(label: &str, control: AnyView) -> AnyView {
    // A label that ends in a space is for screen readers alone.
    let class = if label.ends_with(' ') { "unseen" } else { "" };
    view! { <label class="field"><span class=class>{label.trim_end().to_owned()}</span>{control}</label> }.into_any()
}

/// A label that is not drawn, where a control's place makes plain what it is.
pub fn unseen(label: &str) -> String {
    format!("{label} ")
}

fn select_index(label: &str, labels: Vec<String>, chosen: Option<usize>, on_choose: Handler<usize>) -> AnyView {
    let option = |(at, label): (usize, String)| view! { <option value=at.to_string() prop:selected=Some(at) == chosen>{label}</option> };
    let options: Vec<_> = labels.into_iter().enumerate().map(option).collect();
    let on_change = move |event| event_target_value(&event).parse().into_iter().for_each(|at| on_choose(at));
    labelled(label, view! { <select on:change=on_change>{options}</select> }.into_any())
}

pub fn select<T: Clone + PartialEq + 'static>(
    label: &str,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: &T,
    on_choose: impl Fn(T) + 'static,
) -> AnyView {
    let (values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| value == chosen);
    select_index(label, labels, chosen, Rc::new(move |at| values.get(at).cloned().into_iter().for_each(&on_choose)))
}

pub fn checkbox(label: &str, is_checked: bool, on_change: impl Fn(bool) + 'static) -> AnyView {
    fn boxed(label: &str, is_checked: bool, on_change: Handler<bool>) -> AnyView {
        let class = if label.ends_with(' ') { "unseen" } else { "" };
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=is_checked on:change=move |event| on_change(event_target_checked(&event)) />
                <span class=class>{label.trim_end().to_owned()}</span>
            </label>
        }
        .into_any()
    }
    boxed(label, is_checked, Rc::new(on_change))
}

fn any_field(
    class: &'static str,
    label: &str,
    value: String,
    hint: String,
    is_eager: bool,
    on_change: Handler<HtmlInputElement>,
) -> AnyView {
    let on_input = on_change.clone();
    let input = view! {
        <input type="text" class=class prop:value=value placeholder=hint autocomplete="off" spellcheck="false"
            on:change=move |event| if !is_eager { on_change(event_target(&event)) }
            on:input=move |event| if is_eager { on_input(event_target(&event)) } else { event_target::<HtmlInputElement>(&event).set_custom_validity("") } />
    };
    labelled(label, input.into_any())
}

/// Reports its text when the user has finished with it.
pub fn text_field(label: &str, value: &str, hint: &str, on_change: impl Fn(String) + 'static) -> AnyView {
    any_field("", label, value.to_owned(), hint.to_owned(), false, Rc::new(move |input| on_change(input.value())))
}

/// Reports every keystroke.
pub fn search_field(label: &str, value: &str, on_input: impl Fn(String) + 'static) -> AnyView {
    any_field(
        "search",
        &unseen(label),
        value.to_owned(),
        label.to_owned(),
        true,
        Rc::new(move |input| on_input(input.value())),
    )
}

pub const ANY_NUMBER: (f64, f64) = (f64::MIN, f64::MAX);

/// Reports a number within `bounds`, or `None` for a blank. Anything else is refused in place.
pub fn number_field(
    label: &str,
    value: Option<f64>,
    bounds: (f64, f64),
    on_change: impl Fn(Option<f64>) + 'static,
) -> AnyView {
    fn boxed(label: &str, value: Option<f64>, (low, high): (f64, f64), on_change: Handler<Option<f64>>) -> AnyView {
        let read = move |input: HtmlInputElement| match (input.value().trim(), number::typed(&input.value())) {
            ("", _) => on_change(None),
            (_, Some(value)) if (low..=high).contains(&value) => on_change(Some(value)),
            _ => {
                let language = crate::locale::Language::of_tag(
                    &document().document_element().and_then(|root| root.get_attribute("lang")).unwrap_or_default(),
                );
                input.set_custom_validity(&if low == f64::MIN {
                    language.type_a_number().into()
                } else {
                    language.type_a_number_within(low, high)
                });
                input.report_validity();
            }
        };
        any_field("number", label, value.map(number::exact).unwrap_or_default(), String::new(), false, Rc::new(read))
    }
    boxed(label, value, bounds, Rc::new(on_change))
}

pub fn text_area(label: &str, value: &str, hint: &str, on_change: impl Fn(String) + 'static) -> AnyView {
    fn boxed(label: &str, value: String, hint: String, on_change: Handler<String>) -> AnyView {
        let area = view! { <textarea rows="5" spellcheck="false" prop:value=value placeholder=hint on:change=move |event| on_change(event_target_value(&event))></textarea> };
        block("stacked", vec![labelled(label, area.into_any())])
    }
    boxed(label, value.to_owned(), hint.to_owned(), Rc::new(on_change))
}

pub fn file_button(
    class: &'static str,
    label: &str,
    test_id: &'static str,
    on_files: impl Fn(Vec<File>) + 'static,
) -> AnyView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        on_files(browser::files(input.files()));
        // So that picking the same file again is a change.
        input.set_value("");
    };
    view! { <label class=class>{label.to_owned()}<input type="file" multiple class="unseen" data-testid=test_id on:change=on_change /></label> }.into_any()
}
