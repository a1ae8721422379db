//! Text, and the boxes that hold things.

use crate::ui::callback::Draw;
use leptos::prelude::*;

/// A part of the page that is drawn again when the signals that it reads change; nothing, while it gives `None`.
pub fn live(draw: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    fn boxed(draw: Draw<AnyView>) -> AnyView {
        (move || draw.run(()).unwrap_or_else(nothing)).into_any()
    }
    boxed(Box::new(move |()| draw()))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Keeps its place among its neighbours, so that they are patched and not replaced when it comes or goes.
pub fn only_if(is_shown: bool, draw: impl FnOnce() -> AnyView) -> AnyView {
    if is_shown { draw() } else { nothing() }
}

/// As `collect`, without the code that sizes each kind of iterator.
pub(super) fn gathered<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut all = Vec::new();
    items.into_iter().for_each(|item| all.push(item));
    all
}

/// Several things, with no element around them.
pub fn group(children: impl IntoIterator<Item = AnyView>) -> AnyView {
    gathered(children).into_any()
}

fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn block(class: &'static str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    div(class, gathered(children))
}

/// A block whose place or size comes from the data.
pub fn styled(class: &'static str, style: String, children: Vec<AnyView>) -> AnyView {
    // As an attribute it would be checked against the security policy, which is slow.
    view! { <div class=class prop:style=style>{children}</div> }.into_any()
}

/// Things side by side, wrapping where they must.
pub fn toolbar(children: impl IntoIterator<Item = AnyView>) -> AnyView {
    block("toolbar", children)
}

/// Things one under another.
pub fn stack(children: impl IntoIterator<Item = AnyView>) -> AnyView {
    block("stack", children)
}

/// Pushes the rest of a toolbar to its far end.
pub fn spring() -> AnyView {
    text("spring", "")
}

pub fn section(class: &'static str, name: &str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    fn element(class: &'static str, name: String, children: Vec<AnyView>) -> AnyView {
        view! { <section class=class aria-label=name>{children}</section> }.into_any()
    }
    element(class, name.to_owned(), gathered(children))
}

pub fn heading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

pub fn text(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

/// A name from the user's file, kept apart from the direction of the text around it.
pub fn name(name: &str) -> AnyView {
    view! { <bdi>{name.to_owned()}</bdi> }.into_any()
}

pub fn progress_bar(label: &str, share: f64) -> AnyView {
    view! { <progress aria-label=label.to_owned() max="1" value=share.to_string()></progress> }.into_any()
}
