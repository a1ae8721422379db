//! The report's settings.

use crate::metrics::{Level, Stat, ZeroDivision};
use crate::ui::state::App;
use crate::ui::widgets::{block, checkbox, choice, number_field, settings_menu, stack};
use leptos::prelude::*;
use strum::{IntoEnumIterator, VariantArray};

impl App {
    fn show_column(self, stat: Stat, is_shown: bool) {
        self.prefer(|preferences| {
            preferences.columns.retain(|&each| each != stat);
            preferences.columns.extend(is_shown.then_some(stat));
        });
    }
}

pub fn columns_menu(app: App) -> AnyView {
    let words = app.words();
    settings_menu(words.columns(), move || {
        let (preferences, options) = (app.preferences.read(), app.options.get());
        let tick = |stat: Stat| {
            let label = words.column_heading(stat, &options);
            checkbox(label.as_str(), preferences.columns.contains(&stat), move |is_on| app.show_column(stat, is_on))
        };
        let intervals = checkbox(words.show_intervals(), preferences.table_intervals, move |is_shown| {
            app.prefer(|preferences| preferences.table_intervals = is_shown)
        });
        Some(stack([intervals, block("form", Stat::iter().map(tick))]))
    })
}

pub fn options_menu(app: App) -> AnyView {
    let words = app.words();
    let set_digits = move |digits| app.prefer(|preferences| preferences.digits = digits);
    let set_level = move |level| {
        app.prefer(|preferences| preferences.level = level);
        app.look(|view| view.level = level);
    };
    let set_rule = move |rule| app.look(|view| view.options.zero_division = rule);
    let set_beta = move |beta: Option<f64>| app.look(|view| view.options.beta = beta.unwrap_or(view.options.beta));
    let set_prevalence = move |prevalence: Option<f64>| {
        app.look(|view| view.options.prevalence = prevalence);
        app.show_column(Stat::PpvAtPrevalence, prevalence.is_some());
        app.show_column(Stat::NpvAtPrevalence, prevalence.is_some());
    };
    settings_menu(words.options(), move || {
        let (options, level) = (app.options.get(), app.preferences.read().level);
        let rule_name = |rule| words.zero_division(rule);
        let fields = [
            choice(words.digits(), &[1, 2, 3, 4, 5, 6], |digits| digits.to_string(), app.digits(), set_digits),
            choice(
                words.confidence_level(),
                Level::VARIANTS,
                |level| format!("{}%", level.percent()),
                level,
                set_level,
            ),
            choice(words.undefined_in_averages(), ZeroDivision::VARIANTS, rule_name, options.zero_division, set_rule),
            number_field(words.beta(), Some(options.beta), (0.01, 100.0), set_beta),
            number_field(words.prevalence(), options.prevalence, (0.0, 1.0), set_prevalence),
        ];
        Some(block("form", fields))
    })
}
