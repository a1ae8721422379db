//! Buttons.

use super::block;
use crate::ui::browser;
use crate::ui::callback::Handler;
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::{Event, File, HtmlInputElement};

/// For a button that is more than a label.
#[derive(Default)]
pub struct Button<'a> {
    /// "" for an ordinary button, or "primary", "link" or "item" (which closes its menu), among others.
    pub class: &'static str,
    pub is_pressed: Option<bool>,
    /// What a screen reader says in place of its face.
    pub spoken: Option<&'a str>,
    pub tooltip: Option<&'a str>,
    pub test_id: Option<&'static str>,
}

impl Button<'_> {
    pub fn showing(self, face: AnyView, on_click: impl Fn() + 'static) -> AnyView {
        self.element(face, Rc::new(move |()| on_click()))
    }

    fn labelled(self, label: &str, on_click: Handler) -> AnyView {
        self.element(label.to_owned().into_any(), on_click)
    }

    fn element(self, face: AnyView, on_click: Handler) -> AnyView {
        let pressed = self.is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" });
        let (spoken, tooltip) = (self.spoken.map(String::from), self.tooltip.map(String::from));
        view! {
            <button type="button" class=self.class aria-pressed=pressed aria-label=spoken title=tooltip
                data-testid=self.test_id on:click=move |_| on_click.run(())>
                {face}
            </button>
        }
        .into_any()
    }
}

pub fn button(class: &'static str, label: &str, on_click: impl Fn() + 'static) -> AnyView {
    fn boxed(class: &'static str, label: &str, on_click: Handler) -> AnyView {
        Button { class, ..Button::default() }.labelled(label, on_click)
    }
    boxed(class, label, Rc::new(move |()| on_click()))
}

/// A button whose face is only a sign.
pub fn sign_button(sign: &str, meaning: &str, on_click: impl Fn() + 'static) -> AnyView {
    let button = Button { class: "sign", spoken: Some(meaning), tooltip: Some(meaning), ..Button::default() };
    button.labelled(sign, Rc::new(move |()| on_click()))
}

pub fn toggle(label: &str, is_pressed: bool, on_click: impl Fn() + 'static) -> AnyView {
    Button { is_pressed: Some(is_pressed), ..Button::default() }.labelled(label, Rc::new(move |()| on_click()))
}

/// A row of buttons, one of which is pressed.
pub fn segments<T: Copy + PartialEq + 'static>(
    options: &[(T, &str)],
    chosen: T,
    on_choose: impl Fn(T) + Copy + 'static,
) -> AnyView {
    block("segments", options.iter().map(|&(value, label)| toggle(label, value == chosen, move || on_choose(value))))
}

pub fn file_button(
    class: &'static str,
    label: &str,
    test_id: &'static str,
    on_files: impl Fn(Vec<File>) + 'static,
) -> AnyView {
    fn boxed(class: &'static str, label: String, test_id: &'static str, on_files: Handler<Vec<File>>) -> AnyView {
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
    boxed(class, label.to_owned(), test_id, Rc::new(on_files))
}
