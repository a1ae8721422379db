//! Menus and dialogs.

use super::{block, heading, live, sign_button, text};
use leptos::prelude::*;
use leptos::{ev, html};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDetailsElement, HtmlElement};

/// A button that opens a panel under it.
pub fn menu(class: &'static str, label: &str, content: Vec<AnyView>) -> AnyView {
    let panel = NodeRef::<html::Div>::new();
    // Keeps the panel on the screen, wherever its button has wrapped to.
    let on_toggle = move |_| {
        if let Some(panel) = panel.get_untracked() {
            let style = HtmlElement::style(&panel);
            let _ = style.remove_property("translate");
            let _ = style
                .set_property("translate", &format!("{}px", (8.0 - panel.get_bounding_client_rect().left()).max(0.0)));
        }
    };
    view! { <details class="menu" on:toggle=on_toggle><summary>{label.to_owned()}</summary><div class=format!("popover {class}") node_ref=panel>{content}</div></details> }.into_any()
}

/// A menu of settings, which are built only once it is reached for.
pub fn settings_menu(label: &str, draw: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    fn boxed(label: &str, is_wanted: RwSignal<bool>, content: AnyView) -> AnyView {
        view! { <div class="contents" on:click=move |_| is_wanted.maybe_update(|is_wanted| !std::mem::replace(is_wanted, true))>{menu("style", label, vec![content])}</div> }.into_any()
    }
    let is_wanted = RwSignal::new(false);
    boxed(label, is_wanted, live(move || is_wanted.get().then(&draw)?))
}

pub fn close_menus_on_leaving() {
    let close_unless = |stays: &dyn Fn(&Element) -> bool| {
        let open = document().query_selector_all("details.menu[open]").ok();
        let menus = open
            .iter()
            .flat_map(|list| (0..list.length()).filter_map(|at| list.get(at)))
            .map(JsCast::unchecked_into::<HtmlDetailsElement>);
        for menu in menus.filter(|menu| !stays(menu)) {
            let had_focus = menu.contains(document().active_element().as_deref());
            menu.set_open(false);
            menu.first_element_child()
                .filter(|_| had_focus)
                .and_then(|summary| summary.unchecked_into::<HtmlElement>().focus().ok());
        }
    };
    window_event_listener(ev::click, move |event| {
        let is_item = event_target::<Element>(&event).class_list().contains("item");
        close_unless(&|menu| !is_item && event.composed_path().includes(menu, 0));
    });
    window_event_listener(ev::keydown, move |event| close_unless(&|_| event.key() != "Escape"));
}

/// A modal dialog, open while `content` gives a title and a body.
pub fn dialog(
    close_label: &'static str,
    content: impl Fn() -> Option<(String, AnyView)> + Send + Sync + 'static,
    on_close: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let (node, title) = (NodeRef::<html::Dialog>::new(), RwSignal::new(None::<String>));
    Effect::new(move || match (node.get(), title.read().is_some()) {
        (Some(dialog), true) if !dialog.open() => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        _ => {}
    });
    let body = live(move || {
        let (name, body) = content().unzip();
        title.set(name.clone());
        Some(block(
            "dialog-body",
            vec![
                block("toolbar", vec![heading(&name?), text("spring", ""), sign_button("✕", close_label, on_close)]),
                body?,
            ],
        ))
    });
    view! { <dialog node_ref=node aria-label=move || title.get() on:close=move |_| on_close()>{body}</dialog> }
        .into_any()
}
