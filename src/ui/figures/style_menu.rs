//! The menu that sets how figures look, and the order of the classes.

use crate::analysis::Summary;
use crate::figure::{CellText, Chart, Margins, Order, Palette, Scale, Style, arrange};
use crate::locale::Language;
use crate::page::{Decisions, Shared, Shown, class_order, listed_names};
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::toaster::use_toaster;
use crate::ui::widgets::{Button, Checkbox, Menu, NumberField, Select, TextArea, TextField, named};
use crate::ui::words::say;
use leptos::prelude::*;
use strum::VariantArray;

/// The part of a style that a control shows and sets.
type StylePart<T> = fn(&mut Style) -> &mut T;

#[component]
pub fn StyleMenu(
    shown: Signal<Shared<Shown>>,
    summary: Signal<Shared<Summary>>,
    decisions: Signal<Decisions>,
) -> impl IntoView {
    let (actions, style) = (use_actions(), part(decisions, |decisions| decisions.style.clone()));
    let in_figures =
        move |title: fn(Language) -> &'static str| say(move |page| title(style.read().language.unwrap_or(page)));
    let typeface = |is_serif, language: Language| if is_serif { language.serif() } else { language.sans() };
    let own_language = |own: Option<Language>, page: Language| own.map_or(page.as_page(), Language::own_name);
    view! {
        <Menu class="style stack" label=say(Language::style) is_lazy=true>
            <div class="form">
                <StyleText style label=say(Language::title) hint=part(shown, |shown| shown.name.clone())
                    field=|style| &mut style.title />
                <StyleText style label=say(Language::curve_title) field=|style| &mut style.curve_title
                    hint=in_figures(|language| Chart::PrecisionRecall.title(language)) />
                <StyleText style label=say(Language::truth_axis) hint=in_figures(Language::true_label)
                    field=|style| &mut style.truth_title />
                <StyleText style label=say(Language::prediction_axis) hint=in_figures(Language::predicted_label)
                    field=|style| &mut style.prediction_title />
            </div>
            <div class="form">
                <StyleList style label=say(Language::colour_map) values=Palette::VARIANTS name=Palette::name
                    field=|style| &mut style.palette />
                <StyleList style label=say(Language::colour_scale) values=Scale::VARIANTS name=Scale::name
                    field=|style| &mut style.scale />
                <StyleList style label=say(Language::in_cells) values=CellText::VARIANTS name=CellText::name
                    field=|style| &mut style.cell_text />
                <StyleList style label=say(Language::in_margins) values=Margins::VARIANTS name=Margins::name
                    field=|style| &mut style.margins />
                <StyleList style label=say(Language::percent_digits) values=&[0, 1, 2, 3, 4]
                    name=|digits: usize, _| ["0", "1", "2", "3", "4"][digits] field=|style| &mut style.digits />
                <OrderSelect shown summary decisions />
                <StyleList style label=say(Language::typeface) values=&[false, true] name=typeface
                    field=|style| &mut style.serif />
                <NumberField label=say(Language::text_size) bounds=(5.0, 20.0) value=part(style, |style| Some(style.points))
                    on_change=move |points| actions.restyle(|style| style.points = points) />
                <StyleList style label=say(Language::figure_language) name=own_language field=|style| &mut style.language
                    values=&[None, Some(Language::English), Some(Language::Chinese)] />
            </div>
            <Show when=move || decisions.read().order() == Order::Typed>
                <TypedOrder shown summary style />
            </Show>
            <div class="form">
                <StyleTick style label=say(Language::show_title) field=|style| &mut style.shows_title />
                <StyleTick style label=say(Language::show_caption) field=|style| &mut style.shows_caption />
                <StyleTick style label=say(Language::show_colour_bar) field=|style| &mut style.shows_colour_bar />
                <StyleTick style label=say(Language::show_marker) field=|style| &mut style.shows_marker />
                <StyleTick style label=say(Language::transpose) field=|style| &mut style.transposed />
                <Show when=move || summary.read().positive.is_some()>
                    <StyleTick style label=say(Language::show_tags) field=|style| &mut style.tags />
                </Show>
            </div>
            <div class="toolbar">
                <Button class="link" label=say(Language::reset_style)
                    on_click=move || actions.restyle(|style| *style = Style::default()) />
            </div>
        </Menu>
    }
}

#[component]
fn StyleText(
    style: Signal<Style>,
    label: Signal<String>,
    hint: Signal<String>,
    field: StylePart<String>,
) -> impl IntoView {
    let actions = use_actions();
    view! {
        <TextField label hint value=move || field(&mut style.get()).clone()
            on_change=move |text| actions.restyle(|style| *field(style) = text) />
    }
}

#[component]
fn StyleTick(style: Signal<Style>, label: Signal<String>, field: StylePart<bool>) -> impl IntoView {
    let actions = use_actions();
    view! {
        <Checkbox label is_checked=move || *field(&mut style.get())
            on_change=move |is_on| actions.restyle(|style| *field(style) = is_on) />
    }
}

#[component]
fn StyleList<T: Copy + PartialEq + Send + Sync + 'static>(
    style: Signal<Style>,
    label: Signal<String>,
    values: &'static [T],
    name: fn(T, Language) -> &'static str,
    field: StylePart<T>,
) -> impl IntoView {
    let actions = use_actions();
    view! {
        <Select label options=named(values, move |language, value| name(value, language))
            value=move || *field(&mut style.get()) on_change=move |value| actions.restyle(|style| *field(style) = value) />
    }
}

fn names_of(summary: &Summary, order: Vec<usize>) -> Vec<String> {
    order.into_iter().map(|class| summary.classes[class].clone()).collect()
}

#[component]
fn OrderSelect(
    shown: Signal<Shared<Shown>>,
    summary: Signal<Shared<Summary>>,
    decisions: Signal<Decisions>,
) -> impl IntoView {
    let actions = use_actions();
    let options = move |language| {
        // A link has no file to take an order from, though it may have been made with one.
        let has_file_order = shown.read().has_rows() || decisions.read().order() == Order::AsInFile;
        let offered = Order::VARIANTS.iter().filter(|&&order| order != Order::AsInFile || has_file_order);
        offered.map(|&order| (order, order.name(language).to_owned())).collect()
    };
    let choose = move |order: Order| {
        let (shown, summary) = (shown.get(), summary.get());
        actions.decide_and_prefer(|decisions| {
            let on_screen =
                names_of(&summary, arrange(&summary, &Style { most_confused: None, ..decisions.style.clone() }));
            decisions.set_order(order, &on_screen, &summary.classes, shown.meaning.as_ref());
        });
    };
    view! { <Select label=say(Language::class_order) options value=move || decisions.read().order() on_change=choose /> }
}

#[component]
fn TypedOrder(shown: Signal<Shared<Shown>>, summary: Signal<Shared<Summary>>, style: Signal<Style>) -> impl IntoView {
    let (actions, toaster) = (use_actions(), use_toaster());
    let listed = move || summary.with(|summary| names_of(summary, class_order(summary, &style.read())).join("\n"));
    let set = move |text: String| {
        let (shown, summary) = (shown.get(), summary.get());
        actions.decide_and_prefer(|decisions| {
            let unknown = decisions.type_order(&listed_names(&text), &summary.classes, shown.meaning.as_ref());
            if !unknown.is_empty() {
                toaster.say(|language| language.no_such_classes(&language.list(&unknown)));
            }
        });
    };
    view! { <TextArea label=say(Language::typed_order) value=listed on_change=set /> }
}
