//! The menu that sets how figures look.

use crate::figure::{CellText, Chart, Margins, Order, Palette, Scale, Style};
use crate::locale::Language;
use crate::ui::reading::listed_names;
use crate::ui::state::App;
use crate::ui::widgets::{
    block, button, checkbox, choice, number_field, only_if, settings_menu, stack, text_area, text_field, toolbar,
};
use leptos::prelude::*;
use strum::VariantArray;

pub fn style_menu(app: App) -> AnyView {
    let words = app.words();
    let is_binary = Memo::new(move |_| app.summary.get().is_some_and(|summary| summary.positive.is_some()));
    settings_menu(words.style(), move || {
        let mut style = app.style.get();
        let typed_order = only_if(style.order == Order::Typed, || {
            let set = move |text: String| app.restyle(|style| style.listed = listed_names(&text));
            text_area(words.typed_order(), &style.listed.join("\n"), "", set)
        });
        let reset = button("link", words.reset_style(), move || app.restyle(|style| *style = Style::default()));
        Some(stack([
            title_fields(app, &mut style),
            lists(app, &style),
            typed_order,
            ticks(app, &mut style, is_binary.get()),
            toolbar([reset]),
        ]))
    })
}

/// The part of a style that a control shows and sets.
type Field<T> = fn(&mut Style) -> &mut T;

fn setter<T>(app: App, field: Field<T>) -> impl Fn(T) {
    move |value| app.restyle(|style| *field(style) = value)
}

fn title_fields(app: App, style: &mut Style) -> AnyView {
    let (words, defaults) = (app.words(), style.language.unwrap_or(app.words()));
    let mut title =
        |label: &str, hint: &str, field: Field<String>| text_field(label, field(style), hint, setter(app, field));
    let fields = [
        title(words.title(), &app.name(), |style| &mut style.title),
        title(words.curve_title(), Chart::PrecisionRecall.title(defaults), |style| &mut style.curve_title),
        title(words.truth_axis(), defaults.true_label(), |style| &mut style.truth_title),
        title(words.prediction_axis(), defaults.predicted_label(), |style| &mut style.prediction_title),
    ];
    block("form", fields)
}

fn list<T: Copy + PartialEq>(
    app: App,
    label: &str,
    values: &'static [T],
    name: fn(T, Language) -> &'static str,
    field: Field<T>,
) -> AnyView {
    let chosen = *field(&mut app.style.get());
    choice(label, values, |value| name(value, app.words()), chosen, setter(app, field))
}

fn lists(app: App, style: &Style) -> AnyView {
    let words = app.words();
    let languages = &[None, Some(Language::English), Some(Language::Chinese)];
    let digits = |digits: usize, _| ["0", "1", "2", "3", "4"][digits];
    let typeface = |is_serif, words: Language| if is_serif { words.serif() } else { words.sans() };
    let language = |own: Option<Language>, words: Language| own.map_or(words.as_page(), Language::own_name);
    let set_points = move |points: Option<f64>| app.restyle(|style| style.points = points.unwrap_or(style.points));
    let fields = [
        list(app, words.colour_map(), Palette::VARIANTS, Palette::name, |style| &mut style.palette),
        list(app, words.colour_scale(), Scale::VARIANTS, Scale::name, |style| &mut style.scale),
        list(app, words.in_cells(), CellText::VARIANTS, CellText::name, |style| &mut style.cell_text),
        list(app, words.in_margins(), Margins::VARIANTS, Margins::name, |style| &mut style.margins),
        list(app, words.percent_digits(), &[0, 1, 2, 3, 4], digits, |style| &mut style.digits),
        choice(
            words.class_order(),
            Order::VARIANTS,
            |order| order.name(words),
            style.order,
            move |to| set_order(app, to),
        ),
        list(app, words.typeface(), &[false, true], typeface, |style| &mut style.serif),
        number_field(words.text_size(), Some(style.points), (5.0, 20.0), set_points),
        list(app, words.figure_language(), languages, language, |style| &mut style.language),
    ];
    block("form", fields)
}

/// A typed order starts as the one on the screen.
fn set_order(app: App, order: Order) {
    let listed = match app.summary.get().filter(|_| order == Order::Typed) {
        Some(summary) => app.all_classes_in_order().iter().map(|&class| summary.classes[class].clone()).collect(),
        None => Vec::new(),
    };
    app.restyle(|style| (style.order, style.listed) = (order, listed));
}

fn ticks(app: App, style: &mut Style, is_binary: bool) -> AnyView {
    let words = app.words();
    let mut tick = |label: &str, field: Field<bool>| checkbox(label, *field(style), setter(app, field));
    let fields = [
        tick(words.show_title(), |style| &mut style.shows_title),
        tick(words.show_caption(), |style| &mut style.shows_caption),
        tick(words.show_colour_bar(), |style| &mut style.shows_colour_bar),
        tick(words.show_marker(), |style| &mut style.shows_marker),
        tick(words.transpose(), |style| &mut style.transposed),
        only_if(is_binary, || tick(words.show_tags(), |style| &mut style.tags)),
    ];
    block("form", fields)
}
