//! The page's controls. They take plain values and hand generic code on at once, which keeps the download small.

use super::browser;
use crate::number;
use leptos::prelude::*;
use leptos::{ev, html};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, File, HtmlDetailsElement, HtmlElement, HtmlInputElement};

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

pub fn progress_bar(label: &str, share: f64) -> AnyView {
    view! { <progress aria-label=label.to_owned() max="1" value=share.to_string()></progress> }.into_any()
}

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

pub struct TableRow {
    pub class: &'static str,
    /// The first cell heads the row.
    pub cells: Vec<AnyView>,
}

impl From<Vec<AnyView>> for TableRow {
    fn from(cells: Vec<AnyView>) -> Self {
        Self { class: "", cells }
    }
}

/// Each header cell comes with how its column is sorted, if it is.
pub fn table(
    class: &'static str,
    name: &str,
    header: Vec<(AnyView, Option<&'static str>)>,
    rows: Vec<TableRow>,
) -> AnyView {
    let row = |TableRow { class, cells }| {
        let mut cells = cells.into_iter();
        view! { <tr class=class><th scope="row">{cells.next()}</th>{cells.map(|cell| view! { <td>{cell}</td> }).collect::<Vec<_>>()}</tr> }
    };
    let header: Vec<_> =
        header.into_iter().map(|(cell, sort)| view! { <th scope="col" aria-sort=sort>{cell}</th> }).collect();
    let (frame, stop) = if class == "spoken" { ("unseen", None) } else { ("scroller", Some("0")) };
    view! {
        <div class=frame tabindex=stop role="group" aria-label=name.to_owned()>
            <table class=class><thead><tr>{header}</tr></thead><tbody>{rows.into_iter().map(row).collect::<Vec<_>>()}</tbody></table>
        </div>
    }
    .into_any()
}

pub fn titles<T: AsRef<str>>(titles: impl IntoIterator<Item = T>) -> Vec<(AnyView, Option<&'static str>)> {
    titles.into_iter().map(|title| (name(title.as_ref()), None)).collect()
}

/// Steps through `total` things, `per_page` at a time.
pub fn pager(
    words: crate::locale::Language,
    page: usize,
    per_page: usize,
    total: usize,
    go: impl Fn(usize) + Clone + 'static,
) -> AnyView {
    let (last, back) = (total.saturating_sub(1) / per_page, go.clone());
    only_if(last > 0, || {
        let range = text("muted", words.range_of(page * per_page + 1, total.min((page + 1) * per_page), total));
        block(
            "pager",
            vec![
                sign_button("‹", words.previous_page(), move || back(page.checked_sub(1).unwrap_or(last))),
                range,
                sign_button("›", words.next_page(), move || go((page + 1) % (last + 1))),
            ],
        )
    })
}
