//! The report's settings.

use crate::analysis::View;
use crate::export::Preferences;
use crate::locale::Language;
use crate::metrics::{Level, Options, Stat, ZeroDivision};
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::preferences::use_preferences;
use crate::ui::widgets::{Checkbox, Menu, NumberField, Select, named};
use crate::ui::words::say;
use leptos::prelude::*;
use strum::{IntoEnumIterator, VariantArray};

fn show_column(preferences: &mut Preferences, stat: Stat, is_shown: bool) {
    preferences.columns.retain(|&each| each != stat);
    preferences.columns.extend(is_shown.then_some(stat));
}

#[component]
pub fn ColumnsMenu(options: Signal<Options>) -> impl IntoView {
    let preferences = use_preferences();
    let tick = move |stat: Stat| {
        view! {
            <Checkbox label=say(move |language| language.column_heading(stat, &options.read()))
                is_checked=move || preferences.read().columns.contains(&stat)
                on_change=move |is_shown| show_column(&mut preferences.write(), stat, is_shown) />
        }
    };
    view! {
        <Menu class="style stack" label=say(Language::columns) is_lazy=true>
            <Checkbox label=say(Language::show_intervals) is_checked=move || preferences.read().table_intervals
                on_change=move |is_shown| preferences.write().table_intervals = is_shown />
            <div class="form">{Stat::iter().map(tick).collect_view()}</div>
        </Menu>
    }
}

#[component]
pub fn OptionsMenu(view: Signal<View>) -> impl IntoView {
    let (actions, preferences) = (use_actions(), use_preferences());
    let set_level = move |level| {
        preferences.write().level = level;
        actions.look(|view| view.level = level);
    };
    let set_prevalence = move |prevalence: Option<f64>| {
        actions.look(|view| view.options.prevalence = prevalence);
        for stat in [Stat::PpvAtPrevalence, Stat::NpvAtPrevalence] {
            show_column(&mut preferences.write(), stat, prevalence.is_some());
        }
    };
    view! {
        <Menu class="style" label=say(Language::options) is_lazy=true>
            <div class="form">
                <Select label=say(Language::digits) options=named(&[1, 2, 3, 4, 5, 6], |_, digits: usize| digits.to_string())
                    value=move || preferences.read().digits on_change=move |digits| preferences.write().digits = digits />
                <Select label=say(Language::confidence_level) value=move || view.read().level on_change=set_level
                    options=named(Level::VARIANTS, |_, level| format!("{}%", level.percent())) />
                <Select label=say(Language::undefined_in_averages) options=named(ZeroDivision::VARIANTS, Language::zero_division)
                    value=move || view.read().options.zero_division
                    on_change=move |rule| actions.look(|view| view.options.zero_division = rule) />
                <NumberField label=say(Language::beta) bounds=(0.01, 100.0) value=part(view, |view| Some(view.options.beta))
                    on_change=move |beta| actions.look(|view| view.options.beta = beta) />
                <NumberField label=say(Language::prevalence) bounds=(0.0, 1.0) value=part(view, |view| view.options.prevalence)
                    on_change=move |share| set_prevalence(Some(share)) on_clear=move || set_prevalence(None) />
            </div>
        </Menu>
    }
}
