use crate::figure::{CellText, Chart, Margins, Order, Palette, Scale, Style};
use crate::locale::Language;
use crate::ui::reading::listed_names;
use crate::ui::state::App;
use crate::ui::widgets::{
    block, button, checkbox, number_field, only_if, select, settings_menu, text_area, text_field,
};
use leptos::prelude::*;

pub fn style_menu(app: App) -> AnyView {
    let words = app.words();
    let is_binary = Memo::new(move |_| app.summary.read().as_ref().is_some_and(|summary| summary.positive.is_some()));
    settings_menu(words.style(), move || {
        let mut style = app.style.get();
        let figure_words = style.language.unwrap_or(words);
        let typed_order = only_if(style.order == Order::Typed, || {
            text_area(words.typed_order(), &style.listed.join("\n"), "", move |text| {
                app.restyle(|style| style.listed = listed_names(&text))
            })
        });
        let lists = vec![
            select(
                words.colour_map(),
                Palette::ALL.map(|palette| (palette, words.palette(palette).to_owned())),
                &style.palette,
                move |palette| app.restyle(|style| style.palette = palette),
            ),
            select(
                words.colour_scale(),
                [Scale::Auto, Scale::Linear, Scale::Log, Scale::ErrorsOnly]
                    .map(|scale| (scale, words.scale(scale).to_owned())),
                &style.scale,
                move |scale| app.restyle(|style| style.scale = scale),
            ),
            select(
                words.in_cells(),
                [CellText::Both, CellText::Count, CellText::Share].map(|text| (text, words.cell_text(text).to_owned())),
                &style.cell_text,
                move |text| app.restyle(|style| style.cell_text = text),
            ),
            select(
                words.in_margins(),
                [Margins::Totals, Margins::PrecisionRecall, Margins::None]
                    .map(|margins| (margins, words.margins(margins).to_owned())),
                &style.margins,
                move |margins| app.restyle(|style| style.margins = margins),
            ),
            select(
                words.percent_digits(),
                (0..=4).map(|digits| (digits, digits.to_string())),
                &style.digits,
                move |digits| app.restyle(|style| style.digits = digits),
            ),
            select(
                words.class_order(),
                [Order::Natural, Order::AsInFile, Order::Support, Order::Recall, Order::Clustered, Order::Typed]
                    .map(|order| (order, words.order(order).to_owned())),
                &style.order,
                move |order| {
                    let listed = app.summary.get().map(|summary| {
                        app.all_classes_in_order().into_iter().map(|class| summary.classes[class].clone()).collect()
                    });
                    app.restyle(|style| {
                        (style.order, style.listed) =
                            (order, listed.filter(|_| order == Order::Typed).unwrap_or_default())
                    });
                },
            ),
            select(
                words.typeface(),
                [(false, words.sans().to_owned()), (true, words.serif().to_owned())],
                &style.serif,
                move |serif| app.restyle(|style| style.serif = serif),
            ),
            number_field(words.text_size(), Some(style.points), (5.0, 20.0), move |points| {
                app.restyle(|style| style.points = points.unwrap_or(style.points))
            }),
            select(
                words.figure_language(),
                [(None, words.as_page().to_owned())].into_iter().chain(
                    [Language::English, Language::Chinese]
                        .map(|language| (Some(language), language.own_name().to_owned())),
                ),
                &style.language,
                move |language| app.restyle(|style| style.language = language),
            ),
        ];
        let mut title = |label, default: &str, field: fn(&mut Style) -> &mut String| {
            text_field(label, field(&mut style), default, move |text| app.restyle(|style| *field(style) = text))
        };
        let titles = vec![
            title(words.title(), &app.name(), |style| &mut style.title),
            title(words.curve_title(), figure_words.chart_title(Chart::PrecisionRecall), |style| {
                &mut style.curve_title
            }),
            title(words.truth_axis(), figure_words.true_label(), |style| &mut style.truth_title),
            title(words.prediction_axis(), figure_words.predicted_label(), |style| &mut style.prediction_title),
        ];
        let mut tick = |label, field: fn(&mut Style) -> &mut bool| {
            checkbox(label, *field(&mut style), move |is_on| app.restyle(|style| *field(style) = is_on))
        };
        let ticks = vec![
            tick(words.show_title(), |style| &mut style.shows_title),
            tick(words.show_caption(), |style| &mut style.shows_caption),
            tick(words.show_colour_bar(), |style| &mut style.shows_colour_bar),
            tick(words.show_marker(), |style| &mut style.shows_marker),
            tick(words.transpose(), |style| &mut style.transposed),
            only_if(is_binary.get(), || tick(words.show_tags(), |style| &mut style.tags)),
        ];
        let reset = button("link", words.reset_style(), move || app.restyle(|style| *style = Style::default()));
        Some(block(
            "stack",
            vec![
                block("form", titles),
                block("form", lists),
                typed_order,
                block("form", ticks),
                block("toolbar", vec![reset]),
            ],
        ))
    })
}
