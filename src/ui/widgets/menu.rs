//! A button that opens a panel under it.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDetailsElement, HtmlElement};

#[component]
pub fn Menu(
    label: Signal<String>,
    #[prop(default = "list")] class: &'static str,
    /// Its content is built only once it is reached for, and so costs a load or a slider nothing.
    #[prop(optional)]
    is_lazy: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let is_wanted = RwSignal::new(!is_lazy);
    view! {
        <details class="menu" on:toggle=keep_on_screen>
            <summary on:click=move |_| is_wanted.set(true)>{label}</summary>
            <div class=format!("popover {class}")>
                <Show when=move || is_wanted.get()>{children()}</Show>
            </div>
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

fn close_menus_unless(stays: impl Fn(&Element) -> bool) {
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
        // An item beside a refused number does nothing, and the refusal must stay in sight.
        let is_item = event_target::<Element>(&event).matches(".item:not(form:invalid *)").unwrap_or(false);
        close_menus_unless(|menu| !is_item && event.composed_path().includes(menu, 0));
    });
    window_event_listener(ev::keydown, |event| close_menus_unless(|_| event.key() != "Escape"));
}
