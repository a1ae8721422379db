//! The page's controls. They take plain values and hand generic code on at once, which keeps the download small.

mod fields;
mod overlays;
mod tables;

pub use fields::{
    ANY_NUMBER, checkbox, file_button, number_field, search_field, select, text_area, text_field, unseen,
};
pub use overlays::{close_menus_on_leaving, dialog, menu, settings_menu};
pub use tables::{TableRow, pager, table, titles};

use leptos::prelude::*;
use std::rc::Rc;

type Handler<T = ()> = Rc<dyn Fn(T)>;

/// A part of the page that is drawn again when the signals that it reads change; nothing, while it gives `None`.
pub fn live(draw: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    fn boxed(draw: Box<dyn Fn() -> Option<AnyView> + Send + Sync>) -> AnyView {
        (move || draw()).into_any()
    }
    boxed(Box::new(draw))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Keeps its place among its neighbours, so that they are patched and not replaced when it comes or goes.
pub fn only_if(is_shown: bool, draw: impl FnOnce() -> AnyView) -> AnyView {
    if is_shown { draw() } else { nothing() }
}

pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn section(class: &'static str, name: &str, children: Vec<AnyView>) -> AnyView {
    view! { <section class=class aria-label=name.to_owned()>{children}</section> }.into_any()
}

pub fn heading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

pub fn text(class: &'static str, text: impl Into<String>) -> AnyView {
    let text: String = text.into();
    view! { <span class=class>{text}</span> }.into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    let text: String = text.into();
    view! { <p class=class>{text}</p> }.into_any()
}

/// A name from the user's file, kept apart from the direction of the text around it.
pub fn name(name: &str) -> AnyView {
    view! { <bdi>{name.to_owned()}</bdi> }.into_any()
}

fn any_button(
    class: &'static str,
    label: String,
    pressed: Option<bool>,
    hint: Option<String>,
    on_click: Handler,
) -> AnyView {
    let pressed = pressed.map(|pressed| pressed.to_string());
    view! { <button type="button" class=class aria-pressed=pressed aria-label=hint.clone() title=hint on:click=move |_| on_click(())>{label}</button> }.into_any()
}

/// The class is "" for an ordinary button, or "primary", "link" or "item" (which closes its menu).
pub fn button(class: &'static str, label: &str, on_click: impl Fn() + 'static) -> AnyView {
    any_button(class, label.to_owned(), None, None, Rc::new(move |()| on_click()))
}

/// A button whose face is only a sign.
pub fn sign_button(sign: &str, meaning: &str, on_click: impl Fn() + 'static) -> AnyView {
    any_button("sign", sign.to_owned(), None, Some(meaning.to_owned()), Rc::new(move |()| on_click()))
}

pub fn toggle(label: &str, is_pressed: bool, on_click: impl Fn() + 'static) -> AnyView {
    any_button("", label.to_owned(), Some(is_pressed), None, Rc::new(move |()| on_click()))
}

/// A row of buttons, one of which is pressed.
pub fn segments<T: Copy + PartialEq + 'static>(
    options: &[(T, &str)],
    chosen: T,
    on_choose: impl Fn(T) + Copy + 'static,
) -> AnyView {
    block(
        "segments",
        options.iter().map(|&(value, label)| toggle(label, value == chosen, move || on_choose(value))).collect(),
    )
}

pub fn progress_bar(label: &str, share: f64) -> AnyView {
    view! { <progress aria-label=label.to_owned() max="1" value=share.to_string()></progress> }.into_any()
}
