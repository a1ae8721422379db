//! Menus and dialogs.

use super::elements::gathered;
use super::{block, heading, live, sign_button, spring, toolbar};
use crate::ui::callback::{Draw, effect};
use crate::ui::state::App;
use leptos::prelude::*;
use leptos::{ev, html};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDetailsElement, HtmlElement};

/// A button that opens a panel under it.
pub fn menu(class: &'static str, label: &str, content: impl IntoIterator<Item = AnyView>) -> AnyView {
    menu_element(class, label, gathered(content), None)
}

/// A menu of settings, which are built only once it is reached for.
pub fn settings_menu(label: &str, draw: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    fn boxed(label: &str, draw: Draw<AnyView>) -> AnyView {
        let is_wanted = RwSignal::new(false);
        let content = live(move || if is_wanted.get() { draw.run(()) } else { None });
        menu_element("style", label, vec![content], Some(is_wanted))
    }
    boxed(label, Box::new(move |()| draw()))
}

fn menu_element(class: &str, label: &str, content: Vec<AnyView>, was_clicked: Option<RwSignal<bool>>) -> AnyView {
    let on_click = move |_| {
        if let Some(was_clicked) = was_clicked.filter(|was_clicked| !was_clicked.get_untracked()) {
            was_clicked.set(true);
        }
    };
    view! {
        <details class="menu" on:click=on_click on:toggle=keep_on_screen>
            <summary>{label.to_owned()}</summary>
            <div class=format!("popover {class}")>{content}</div>
        </details>
    }
    .into_any()
}

/// Moves a menu's panel in from the left edge, wherever its button has wrapped to.
fn keep_on_screen(event: Event) {
    if let Some(panel) = event_target::<Element>(&event).last_element_child() {
        let _ = panel.remove_attribute("style");
        let shift = (8.0 - panel.get_bounding_client_rect().left()).max(0.0);
        let _ = panel.set_attribute("style", &format!("translate:{shift}px"));
    }
}

fn close_menus_unless(stays: &dyn Fn(&Element) -> bool) {
    let Ok(open) = document().query_selector_all("details.menu[open]") else { return };
    let menus = (0..open.length()).filter_map(|at| open.get(at)).map(JsCast::unchecked_into::<HtmlDetailsElement>);
    for menu in menus.filter(|menu| !stays(menu)) {
        let had_focus = menu.contains(document().active_element().as_deref());
        menu.set_open(false);
        if let Some(summary) = menu.first_element_child().filter(|_| had_focus) {
            let _ = summary.unchecked_into::<HtmlElement>().focus();
        }
    }
}

pub fn close_menus_on_leaving() {
    window_event_listener(ev::click, |event| {
        let is_item = event_target::<Element>(&event).class_list().contains("item");
        close_menus_unless(&|menu| !is_item && event.composed_path().includes(menu, 0));
    });
    window_event_listener(ev::keydown, |event| close_menus_unless(&|_| event.key() != "Escape"));
}

/// A modal dialog, open while `content` gives a title and a body. `close` must make it give none.
pub fn dialog(
    app: App,
    content: impl Fn() -> Option<(String, AnyView)> + Send + Sync + 'static,
    close: fn(App),
) -> AnyView {
    dialog_element(app, Box::new(move |()| content()), close)
}

fn dialog_element(app: App, content: Draw<(String, AnyView)>, close: fn(App)) -> AnyView {
    let (node, title) = (NodeRef::<html::Dialog>::new(), RwSignal::new(None::<String>));
    effect(move || match (node.get(), title.get()) {
        (Some(dialog), Some(title)) => {
            let _ = dialog.set_attribute("aria-label", &title);
            if !dialog.open() {
                let _ = dialog.show_modal();
            }
        }
        (Some(dialog), None) => dialog.close(),
        (None, _) => {}
    });
    let body = live(move || {
        let (name, body) = content.run(()).unzip();
        title.set(name.clone());
        let top = toolbar([heading(&name?), spring(), sign_button("✕", app.words().close(), move || close(app))]);
        Some(block("dialog-body", [top, body?]))
    });
    view! { <dialog node_ref=node on:close=move |_| close(app)>{body}</dialog> }.into_any()
}
