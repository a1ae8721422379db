//! Labelled inputs.

use super::{block, text};
use crate::number;
use crate::ui::browser;
use crate::ui::callback::Handler;
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::{Event, HtmlInputElement};

#[derive(Clone, Copy)]
pub struct Label<'a> {
    text: &'a str,
    is_seen: bool,
}

impl<'a> From<&'a str> for Label<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, is_seen: true }
    }
}

/// A label for screen readers alone, where a control's place makes plain what it is.
pub fn unseen(text: &str) -> Label<'_> {
    Label { text, is_seen: false }
}

impl Label<'_> {
    fn span(self) -> AnyView {
        text(if self.is_seen { "" } else { "unseen" }, self.text)
    }

    fn before(self, control: AnyView) -> AnyView {
        label_element("field", self.span(), control)
    }
}

fn label_element(class: &'static str, first: AnyView, second: AnyView) -> AnyView {
    view! { <label class=class>{first}{second}</label> }.into_any()
}

fn select_element(label: Label, names: Vec<String>, chosen: Option<usize>, on_choose: Handler<usize>) -> AnyView {
    let option = |(at, name): (usize, String)| {
        view! { <option value=at.to_string() prop:selected=Some(at) == chosen>{name}</option> }
    };
    let options: Vec<_> = names.into_iter().enumerate().map(option).collect();
    let on_change = move |event: Event| {
        if let Ok(at) = event_target_value(&event).parse() {
            on_choose.run(at);
        }
    };
    label.before(view! { <select on:change=on_change>{options}</select> }.into_any())
}

/// A list of values, each with its name.
pub fn select<'a, T: Clone + PartialEq + 'static>(
    label: impl Into<Label<'a>>,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: &T,
    on_choose: impl Fn(T) + 'static,
) -> AnyView {
    let (mut values, mut names) = (Vec::new(), Vec::new());
    options.into_iter().for_each(|(value, name)| {
        values.push(value);
        names.push(name);
    });
    let chosen = values.iter().position(|value| value == chosen);
    select_element(label.into(), names, chosen, Rc::new(move |at: usize| on_choose(values[at].clone())))
}

/// A list of values that never changes.
pub fn choice<'a, T: Copy + PartialEq, N: Into<String>>(
    label: impl Into<Label<'a>>,
    values: &'static [T],
    name: impl Fn(T) -> N,
    chosen: T,
    on_choose: impl Fn(T) + 'static,
) -> AnyView {
    let names = values.iter().map(|&value| name(value).into()).collect();
    let chosen = values.iter().position(|&value| value == chosen);
    select_element(label.into(), names, chosen, Rc::new(move |at: usize| on_choose(values[at])))
}

pub fn checkbox<'a>(label: impl Into<Label<'a>>, is_checked: bool, on_change: impl Fn(bool) + 'static) -> AnyView {
    fn boxed(label: Label, is_checked: bool, on_change: Handler<bool>) -> AnyView {
        let on_change = move |event: Event| on_change.run(event_target_checked(&event));
        let input = view! { <input type="checkbox" prop:checked=is_checked on:change=on_change /> };
        label_element("check", input.into_any(), label.span())
    }
    boxed(label.into(), is_checked, Rc::new(on_change))
}

/// An eager field reports every keystroke, and any other when the user has finished with it.
fn text_input(
    class: &'static str,
    value: &str,
    hint: &str,
    is_eager: bool,
    report: Handler<HtmlInputElement>,
) -> AnyView {
    let on_event = move |event: Event| {
        let (input, is_keystroke) = (event_target::<HtmlInputElement>(&event), event.type_() == "input");
        if is_keystroke {
            input.set_custom_validity("");
        }
        if is_keystroke == is_eager {
            report.run(input);
        }
    };
    view! {
        <input type="text" class=class prop:value=value.to_owned() placeholder=hint.to_owned() autocomplete="off"
            spellcheck="false" on:change=on_event.clone() on:input=on_event />
    }
    .into_any()
}

/// Reports its text when the user has finished with it.
pub fn text_field<'a>(
    label: impl Into<Label<'a>>,
    value: &str,
    hint: &str,
    on_change: impl Fn(String) + 'static,
) -> AnyView {
    let report = Rc::new(move |input: HtmlInputElement| on_change(input.value()));
    label.into().before(text_input("", value, hint, false, report))
}

/// Reports every keystroke.
pub fn search_field(label: &str, value: &str, on_input: impl Fn(String) + 'static) -> AnyView {
    let report = Rc::new(move |input: HtmlInputElement| on_input(input.value()));
    unseen(label).before(text_input("search", value, label, true, report))
}

pub const ANY_NUMBER: (f64, f64) = (f64::MIN, f64::MAX);

/// Reports a number within `bounds`, or `None` for a blank. Anything else is refused in place.
pub fn number_field<'a>(
    label: impl Into<Label<'a>>,
    value: Option<f64>,
    bounds: (f64, f64),
    on_change: impl Fn(Option<f64>) + 'static,
) -> AnyView {
    fn boxed(label: Label, value: Option<f64>, (low, high): (f64, f64), on_change: Handler<Option<f64>>) -> AnyView {
        let read = move |input: HtmlInputElement| match number::typed(&input.value()) {
            Some(value) if (low..=high).contains(&value) => on_change.run(Some(value)),
            _ if input.value().trim().is_empty() => on_change.run(None),
            _ => refuse_number(&input, (low, high)),
        };
        label.before(text_input("number", &value.map(number::exact).unwrap_or_default(), "", false, Rc::new(read)))
    }
    boxed(label.into(), value, bounds, Rc::new(on_change))
}

fn refuse_number(input: &HtmlInputElement, bounds @ (low, high): (f64, f64)) {
    let words = browser::page_language();
    let why = if bounds == ANY_NUMBER { words.type_a_number().into() } else { words.type_a_number_within(low, high) };
    input.set_custom_validity(&why);
    input.report_validity();
}

pub fn text_area<'a>(
    label: impl Into<Label<'a>>,
    value: &str,
    hint: &str,
    on_change: impl Fn(String) + 'static,
) -> AnyView {
    fn boxed(label: Label, value: &str, hint: &str, on_change: Handler<String>) -> AnyView {
        let area = view! {
            <textarea rows="5" spellcheck="false" prop:value=value.to_owned() placeholder=hint.to_owned()
                on:change=move |event| on_change.run(event_target_value(&event))></textarea>
        };
        block("stacked", [label.before(area.into_any())])
    }
    boxed(label.into(), value, hint, Rc::new(on_change))
}
